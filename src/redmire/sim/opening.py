"""Turns a header and the content into a run's settings and its first state."""

from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from redmire.content.mechanisms import Stats, Wave
from redmire.content.schema import Content, Mode
from redmire.sim.kernels.world import BASE_HEALTH, WORLD, Condition, Occasion, Stat
from redmire.sim.layout import LOOKS, PickupKind, Records
from redmire.sim.records import CustomRules, RunHeader

PLAYER_SPACING = 60.0


def require(name: str | None, table: Collection[str], what: str) -> str:
    """Return a name that is in the table, or raise ValueError."""
    if name is None or name not in table:
        raise ValueError(f"Unknown {what} {name!r}")
    return name


def settings_for(header: RunHeader, content: Content) -> tuple[Mode, tuple[Wave, ...]]:
    """The mode's tuning, as a quest or custom rules alter it, and the table of waves whose end wins the run."""
    if header.mode == "typo" and header.players != 1:
        raise ValueError("Typ-o-Shooter takes one player")
    if header.mode == "custom":
        rules = header.rules or CustomRules()
        return _custom_mode(rules, content), rules.waves
    mode = content.modes[header.mode]
    if header.mode != "quest":
        return mode, ()
    quest = content.quests[require(header.quest, content.quests, "quest")]
    return replace(
        mode,
        ground=content.chapters[quest.chapter].ground,
        start_weapon=quest.start_weapon,
        weapon_chance=mode.weapon_chance * quest.weapon_drops,
    ), quest.waves


def _custom_mode(rules: CustomRules, content: Content) -> Mode:
    for wave in rules.waves:
        require(wave.creature, content.creatures, "creature")
    mode = replace(
        content.modes["survival"],
        arena=rules.arena,
        ground=rules.ground,
        start_weapon=require(rules.start_weapon, content.weapons, "weapon"),
        perks=rules.perks,
    )
    if not rules.drops:
        mode = replace(mode, weapon_chance=0, bonus_chance=0)
    if not rules.survival_spawner:
        mode = replace(mode, streams=(), set_pieces=(), surge=None, health_growth=0, speed_growth=0)
    return mode


def available(unlocked: Iterable[str] | None, table: Collection[str], what: str) -> list[str]:
    """The ids that a header unlocks, in the table's order."""
    wanted = table if unlocked is None else {require(name, table, what) for name in unlocked}
    return [name for name in table if name in wanted]


def new_state(header: RunHeader, content: Content, mode: Mode) -> Records:
    """An array of one WORLD, ready for the first tick."""
    state = np.zeros(1, WORLD)
    world = state[0]
    packer = _Packer(content)
    powers = [*content.bonuses.values(), *content.perks.values()]
    packer.fill_all(world["creature_kinds"], content.creatures.values())
    packer.fill_all(world["weapon_kinds"], content.weapons.values())
    packer.fill_all(world["power_kinds"], powers)
    rules = world["rules"]
    packer.fill(rules, mode)
    rules["width"], rules["height"] = mode.arena
    rules["player_count"], rules["steered"] = header.players, header.mode != "typo"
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
    return state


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


class _Packer:
    """Copies content into records that have fields of the same names, turning names into indices."""

    def __init__(self, content: Content) -> None:
        self._names: dict[str, list[str]] = {
            "creature": list(content.creatures),
            "ring_weapon": list(content.weapons),
            "look": list(LOOKS),
            "when": [condition.name.lower() for condition in Condition],
            "on": [occasion.name.lower() for occasion in Occasion],
        }

    def fill_all(self, records: Records, entries: Iterable[Struct]) -> None:
        for record, entry in zip(records, entries, strict=False):
            self.fill(record, entry)

    def fill(self, record: Any, entry: Struct) -> None:
        for name in record.dtype.names:
            value = True if name == "present" else getattr(entry, name, None)
            if isinstance(value, Stats):
                record[name] = [getattr(value, stat.name.lower()) for stat in Stat]
            elif isinstance(value, Struct):
                self.fill(record[name], value)
            elif value is not None:
                record[name] = self._names[name].index(value) if isinstance(value, str) else value
