"""Turns a header and the content into a run's first world."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

import numpy as np

from redmire.content.attacks import MAX_ATTACKS, Phase
from redmire.content.choices import Elite, Trooper
from redmire.content.powers import Trait
from redmire.content.schema import Content, Entry, Mode
from redmire.sim.dtypes import MAX_CREATURES, MAX_PROJECTILES, STAGES, Cause, PickupKind, Records, most_creatures
from redmire.sim.header import RunHeader
from redmire.sim.kernels import steps as kernels
from redmire.sim.kernels.core.world import BASE_HEALTH, CELL, MARGIN, MAX_EFFECTS, MAX_HITS, NOBODY, WORLD
from redmire.sim.kinds import pack, pack_all
from redmire.sim.landscape import Landscape, lay_out
from redmire.sim.modes.choice import require, troopers_of
from redmire.sim.tiles import ARRIVED, TILE_SIZE, Tile

PLAYER_SPACING = 60.0
ARRIVAL_GRACE = 3.0  # seconds without harm
BARREL_HEALTH = 12.0
_ORDINARY = Elite(id="", name="", description="", health=1, xp=1)
_LIMITS = ("most_projectiles", "most_effects", "most_hits", "rewarded_kills")
_FIRST_LIMITS = (4095, 511, 64, 32)  # under the first rules, which dropped whatever went past them
_PRESENT_LIMITS = (MAX_PROJECTILES - 1, MAX_EFFECTS - 1, MAX_HITS, 2 * MAX_CREATURES)


def available(unlocked: Iterable[str] | None, table: Collection[str], what: str) -> list[str]:
    """The ids that a header unlocks, in the table's order."""
    wanted = table if unlocked is None else {require(name, table, what) for name in unlocked}
    return [name for name in table if name in wanted]


def new_world(header: RunHeader, content: Content, mode: Mode) -> Records:
    """An array of one WORLD, ready for the first tick."""
    worlds = np.zeros(1, WORLD)
    world = worlds[0]
    rules = world["rules"]
    pack_content(world, header, content, mode)
    rules["version"], rules["weapon_count"] = header.rules_version, len(content.weapons)
    rules["most_creatures"] = most_creatures(header.rules_version)
    for name, limit in zip(_LIMITS, _FIRST_LIMITS if header.rules_version == 1 else _PRESENT_LIMITS, strict=True):
        rules[name] = limit
    rules["width"], rules["height"] = mode.arena
    rules["start_x"], rules["start_y"] = mode.arena[0] / 2, mode.arena[1] / 2
    if mode.terrain:
        lay_tiles(world, content, mode, header.seed)
    for cells, side in (("columns", "width"), ("rows", "height")):
        world["scratch"][cells] = int(rules[side] + 2 * MARGIN) // CELL + 1
    status = world["status"]
    status["random"], status["friendly_fire"] = header.seed, header.friendly_fire
    status["living_players"] = header.players
    _place_players(world["players"][: header.players], content, mode, rules, _spacing(world, header.players))
    for number, trooper in enumerate(troopers_of(header, content)):
        _enlist(world, number, trooper, content, mode)
    for number in range(header.players):
        _give_start_powers(worlds, number, content, mode, troopers_of(header, content))
    for post in mode.allies:
        x, y = post.place[0] * rules["width"], post.place[1] * rules["height"]
        kernels.deploy(worlds, list(content.allies).index(post.ally), x, y, 0)
    return worlds


def add_player(worlds: Records, header: RunHeader, content: Content, mode: Mode) -> None:
    """The header's last one comes in mid-run, where a living one stands, with the experience of the one with least."""
    world, number = worlds[0], header.players - 1
    others, player = world["players"][:number], world["players"][number : number + 1]
    player.view(np.uint8)[:] = 0
    _place_players(player, content, mode, world["rules"], 0)
    friend, slowest = others[others["alive"].argmax()], others[others["xp"].argmin()]
    for field in ("x", "y", "prev_x", "prev_y", "aim_x", "aim_y"):
        player[field] = friend[field]
    for field in ("level", "xp", "level_xp", "next_level_xp"):
        player[field] = slowest[field]
    player["money"] = others["money"].min()
    player["number"], player["grace"], player["perks_due"] = number, ARRIVAL_GRACE, (slowest["level"] - 1) * mode.perks
    world["status"]["living_players"] += 1
    for trooper in troopers_of(header, content)[number:]:
        _enlist(world, number, trooper, content, mode)
    _give_start_powers(worlds, number, content, mode, troopers_of(header, content))


def pack_content(world: Any, header: RunHeader, content: Content, mode: Mode) -> None:
    """Also in mid-run, over content with the same entries, or for other players."""
    rules, troopers = world["rules"], troopers_of(header, content)
    powers = content.powers()
    tables: dict[str, Sequence[Entry]] = {
        "creature_kinds": list(content.creatures.values()),
        "weapon_kinds": content.all_weapons(),
        "ally_kinds": list(content.allies.values()),
        "power_kinds": powers,
        "elite_kinds": [_ORDINARY, *content.elites.values()],
        "troopers": troopers,
    }
    for name, entries in tables.items():
        world[name][: len(entries)].view(np.uint8)[:] = 0
        pack_all(world[name], entries, content)
    world["troopers"]["throws"][: len(troopers)] = [bool(each.ability and each.ability.weapon) for each in troopers]
    _pack_skills(world, content)
    _list_triggers(world, content)
    pack(world["mode"], mode, content)
    rules["player_count"] = header.players
    rules["bonus_count"], rules["power_count"] = len(content.bonuses), len(powers)
    rules["elite_count"] = len(content.elites)
    dropping = mode.weapons or available(header.unlocked_weapons, content.weapons, "weapon")
    for index, weapon in enumerate(content.weapons.values()):
        rules["drop_weights"][PickupKind.WEAPON, index] = weapon.drop_weight * (weapon.id in dropping)
    for index, bonus in enumerate(content.bonuses.values()):
        rules["drop_weights"][PickupKind.BONUS, index] = bonus.drop_weight


def tile_health(arena: Any, kind: Tile) -> float:
    """`arena` is the world's record of it."""
    healths = {Tile.RAMPART: arena["rampart_health"], Tile.BARRICADE: arena["barricade_health"]}
    return float(healths.get(kind, BARREL_HEALTH * (kind == Tile.BARREL)))


def _give_start_powers(worlds: Records, player: int, content: Content, mode: Mode, troopers: list[Trooper]) -> None:
    for perk in mode.start_perks:
        kernels.give(worlds, player, int(PickupKind.BONUS), len(content.bonuses) + list(content.perks).index(perk))
    first_trait = int(worlds[0]["rules"]["first_trait"])
    for trooper in troopers[player : player + 1]:
        for trait in (*trooper.traits, *(trooper.expedition_traits if mode.expedition else ())):
            kernels.give(worlds, player, int(PickupKind.BONUS), first_trait + list(content.traits).index(trait))


def _list_triggers(world: Any, content: Content) -> None:
    rules, tags = world["rules"], list(content.tags)
    rules["first_ware"] = len(content.bonuses) + len(content.perks)
    rules["first_trait"], rules["listener_counts"] = rules["first_ware"] + len(content.wares), 0
    for index, power in enumerate(content.powers()):
        record = world["power_kinds"][index]
        record["first_tag"] = tags.index(power.tags[0]) if power.tags else 0
        record["in_set"] = isinstance(power, Trait) and power.tag is not None
        if power.effect or power.per == "count":
            rules["listeners"][record["on"], rules["listener_counts"][record["on"]]] = index
            rules["listener_counts"][record["on"]] += 1


def _pack_skills(world: Any, content: Content) -> None:
    for index, creature in enumerate(content.creatures.values()):
        if creature.attacks or creature.phases or creature.entrance or creature.throes:
            world["creature_kinds"][index]["skilled"] = True
            for stage, phase in enumerate([Phase(below=1, attacks=creature.attacks), *creature.phases], index * STAGES):
                world["attack_kinds"][stage * MAX_ATTACKS :][:MAX_ATTACKS].view(np.uint8)[:] = 0
                pack(world["stage_kinds"][stage], phase, content)
                world["stage_kinds"][stage]["attack_count"] = len(phase.attacks)
                pack_all(world["attack_kinds"][stage * MAX_ATTACKS :], phase.attacks, content)


def _enlist(world: Any, number: int, trooper: Trooper, content: Content, mode: Mode) -> None:
    """Their gun comes along where any gun may drop. It replaces one that never drops, and is otherwise the spare."""
    player = world["players"][number]
    player["health"] *= trooper.stats.max_health
    if trooper.weapon and mode.spare_weapon and mode.weapon_chance and mode.start_weapon not in mode.weapons:
        slot = "spare" if content.weapons[mode.start_weapon].drop_weight else "weapon"
        if trooper.weapon != mode.start_weapon:
            player[slot] = list(content.weapons).index(trooper.weapon)


def move_to_start(world: Any) -> None:
    """Bring the players and their allies to the start of an arena that has just been laid, and clear its ground."""
    rules, status = world["rules"], world["status"]
    players, allies = world["players"][: rules["player_count"]], world["allies"][: status["ally_count"]]
    offsets = (np.arange(len(players)) - (len(players) - 1) / 2) * _spacing(world, len(players))
    players["x"] = players["prev_x"] = rules["start_x"] + offsets
    players["y"] = players["prev_y"] = rules["start_y"]
    for axis in ("x", "y", "prev_x", "prev_y"):
        allies[axis] = players[axis][allies["owner"]]
    status["pickup_count"] = 0


def lay_tiles(world: Any, content: Content, mode: Mode, seed: int) -> None:
    arena = content.arenas[mode.terrain or ""]
    pack(world["arena"], arena, content)
    lay_landscape(world, lay_out(arena, mode.arena, seed))


def lay_landscape(world: Any, landscape: Landscape) -> None:
    rules = world["rules"]
    rules["has_tiles"] = world["status"]["flow_is_stale"] = True
    rules["tile_rows"], rules["tile_columns"] = landscape.kinds.shape
    (rules["width"], rules["height"]), (rules["start_x"], rules["start_y"]) = landscape.size, landscape.start
    tiles = world["tiles"][: landscape.kinds.size]
    tiles["kind"], tiles["way"], world["refuges"][: len(tiles)] = landscape.kinds.ravel(), ARRIVED, landscape.refuges
    tiles["health"] = 0
    for kind in (Tile.RAMPART, Tile.BARRICADE, Tile.BARREL):
        tiles["health"][tiles["kind"] == kind] = tile_health(world["arena"], kind)


def _place_players(players: Records, content: Content, mode: Mode, rules: Any, spacing: float) -> None:
    numbers = np.arange(len(players))
    players["number"] = numbers
    players["x"] = players["prev_x"] = rules["start_x"] + (numbers - (len(players) - 1) / 2) * spacing
    players["y"] = players["prev_y"] = players["aim_y"] = rules["start_y"]
    players["aim_x"] = players["x"] + PLAYER_SPACING
    players["move_x"] = players["facing_x"] = players["level"] = players["alive"] = 1
    players["health"] = BASE_HEALTH * mode.stats.max_health
    players["weapon"] = list(content.weapons).index(mode.start_weapon)
    players["spare"], players["hurt_by"] = NOBODY, Cause.OTHER
    players["ammo"] = players["spare_ammo"] = np.iinfo(np.int32).max  # cut to the clip with the first stats
    players["next_level_xp"] = mode.level_xp


def _spacing(world: Any, players: int) -> float:
    """Unless the tiles beside the start are free, all stand within that one."""
    rules = world["rules"]
    if not rules["has_tiles"]:
        return PLAYER_SPACING
    start = int((rules["start_y"] // TILE_SIZE + 1) * rules["tile_columns"] + rules["start_x"] // TILE_SIZE + 1)
    beside = world["tiles"]["kind"][start - players // 2 : start + players // 2 + 1]
    return TILE_SIZE if (beside < Tile.LAVA).all() else 2.0
