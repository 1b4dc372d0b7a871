"""A bot that backs away from the crowd, shoots the nearest creature and collects bonuses: redmire bot bot.py"""

import math

from redmire.bots import Action, Match

FAVOURITES = ("regrowth", "thick_skin", "hollow_points", "quick_hands", "hair_trigger", "long_legs")


def act(match: Match) -> Action:
    view = match.observe()
    if offer := view.perk_offer():
        match.pick_perk(next((perk for perk in offer if perk in FAVOURITES), offer[0]))
    me = view.players[0]
    near = view.near((me.x, me.y), 450, limit=12)

    # Each thing pushes or pulls, the harder the closer it is; the middle of the field always pulls a little.
    forces = [(creature.x, creature.y, -150.0) for creature in near]
    forces += [(item.x, item.y, 150.0) for item in view.pickups() if not item.is_weapon or me.weapon == "pistol"]
    move_x, move_y = (view.size[0] / 2 - me.x) / 900, (view.size[1] / 2 - me.y) / 900
    for x, y, pull in forces:
        distance = max(math.dist((x, y), (me.x, me.y)), 1)
        move_x += pull * (x - me.x) / distance**2
        move_y += pull * (y - me.y) / distance**2

    if not near:
        return Action((move_x, move_y), reload=me.ammo < me.clip)
    target = near[0]
    cornered = math.dist((target.x, target.y), (me.x, me.y)) < 60
    return Action((move_x, move_y), (target.x, target.y), fire=True, ability=cornered)
