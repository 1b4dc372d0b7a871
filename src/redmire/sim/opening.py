"""Turns a header and the content into a run's first world."""

from collections.abc import Collection, Iterable

import numpy as np

from redmire.content.schema import Content, Mode
from redmire.sim.kernels.world import BASE_HEALTH, WORLD
from redmire.sim.kinds import pack, pack_all
from redmire.sim.layout import PickupKind, Records
from redmire.sim.modes import require
from redmire.sim.records import RunHeader

PLAYER_SPACING = 60.0


def available(unlocked: Iterable[str] | None, table: Collection[str], what: str) -> list[str]:
    """The ids that a header unlocks, in the table's order."""
    wanted = table if unlocked is None else {require(name, table, what) for name in unlocked}
    return [name for name in table if name in wanted]


def new_world(header: RunHeader, content: Content, mode: Mode) -> Records:
    """An array of one WORLD, ready for the first tick."""
    worlds = np.zeros(1, WORLD)
    world = worlds[0]
    powers = [*content.bonuses.values(), *content.perks.values()]
    pack_all(world["creature_kinds"], content.creatures.values(), content)
    pack_all(world["weapon_kinds"], content.weapons.values(), content)
    pack_all(world["power_kinds"], powers, content)
    rules = world["rules"]
    pack(world["mode"], mode, content)
    rules["width"], rules["height"] = mode.arena
    rules["player_count"] = header.players
    rules["bonus_count"], rules["power_count"] = len(content.bonuses), len(powers)
    dropping = mode.weapons or available(header.unlocked_weapons, content.weapons, "weapon")
    for index, weapon in enumerate(content.weapons.values()):
        rules["drop_weights"][PickupKind.WEAPON, index] = weapon.drop_weight * (weapon.id in dropping)
    for index, bonus in enumerate(content.bonuses.values()):
        rules["drop_weights"][PickupKind.BONUS, index] = bonus.drop_weight
    status = world["status"]
    status["random"], status["friendly_fire"] = header.seed, header.friendly_fire
    status["living_players"] = header.players
    _place_players(world["players"][: header.players], content, mode)
    return worlds


def _place_players(players: Records, content: Content, mode: Mode) -> None:
    numbers = np.arange(len(players))
    players["number"] = numbers
    players["x"] = players["prev_x"] = mode.arena[0] / 2 + (numbers - (len(players) - 1) / 2) * PLAYER_SPACING
    players["y"] = players["prev_y"] = players["aim_y"] = mode.arena[1] / 2
    players["aim_x"] = players["x"] + PLAYER_SPACING
    players["move_x"] = players["facing_x"] = players["level"] = players["alive"] = 1
    players["health"] = BASE_HEALTH * mode.stats.max_health
    players["weapon"] = list(content.weapons).index(mode.start_weapon)
    players["ammo"] = np.iinfo(np.int32).max  # cut to the clip with the first stats
    players["next_level_xp"] = mode.level_xp
