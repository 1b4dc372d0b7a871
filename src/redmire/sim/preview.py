"""What a player's stats and tags would be with one thing more or less. The run is left exactly as it was."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from redmire.content.mechanisms import Stats
from redmire.content.powers import Power, Trait
from redmire.content.schema import Weapon

if TYPE_CHECKING:
    from redmire.sim.run import Run


class Sheet(NamedTuple):
    stats: dict[str, float]  # These go by the field names of `Stats`, without bonuses and the ability.
    tags: dict[str, int]
    traits: list[Trait]
    baseline: Stats  # These are the mode's own, before any site, danger or mutator.


def sheet_of(run: Run, player: int, gained: Power | Weapon | None = None) -> Sheet:
    """A weapon is gained as a mounted gun. With full mounts it would merge, and so changes nothing here."""

    def gain(record: Any) -> None:
        if isinstance(gained, Power):
            record["stacks"][run.world.powers.index(gained)] += 1
        elif gained and record["mount_count"] < run.world.mount_slots(player):
            record["mounts"][record["mount_count"]]["weapon"] = run.world.weapon_kinds.index(gained)
            record["mount_count"] += 1

    return _sheet_after(run, player, gain)


def sheet_without(run: Run, player: int, lost: Power | int) -> Sheet:
    """A number stands for the mounted gun in that place."""

    def lose(record: Any) -> None:
        if isinstance(lost, Power):
            record["stacks"][run.world.powers.index(lost)] -= 1
        else:
            record["mount_count"] -= 1
            record["mounts"][lost] = record["mounts"][record["mount_count"]]

    return _sheet_after(run, player, lose)


def _sheet_after(run: Run, player: int, change: Callable[[Any], None]) -> Sheet:
    from redmire.sim.kernels import steps as kernels  # The menus import this module before the kernels are loaded.

    world, scratch = run.world, run.world.record["scratch"]
    record, memory = world.players[player], world.players[player : player + 1].view("u1")
    kept, events = memory.copy(), int(scratch["event_count"])
    try:
        record["stacks"][: len(world.bonus_kinds)] = record["ability_left"] = 0
        change(record)
        for _ in range(2):  # What grows with speed or health sees those only in the second round.
            kernels.add_up_stats(run.worlds, player)
        return Sheet(
            dict(zip(Stats.__struct_fields__, record["stats"].tolist(), strict=True)),
            {tag: count for tag, count in zip(run.content.tags, record["tags"].tolist(), strict=False) if count},
            [power for power in world.held_powers(player) if isinstance(power, Trait)],
            run.content.modes.get(run.mode.id, run.mode).stats,  # A mod's own rules are no entry of the content.
        )
    finally:
        memory[:], scratch["event_count"] = kept, events
