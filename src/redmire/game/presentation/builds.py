"""What a player carries, as the HUD and the menus over a run tell it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from redmire.content.ratings import rating
from redmire.content.schema import Perk, Weapon
from redmire.sim.dtypes import MAX_WEAPON_LEVEL

if TYPE_CHECKING:
    from redmire.sim.run import Run

_NOTABLE_DIFFERENCE = 0.1  # ratings are too rough for less


class Gun(NamedTuple):
    kind: Weapon
    level: int  # 0 in a mode where guns have none
    training: float


class Verdict(NamedTuple):
    text: str
    direction: int  # 1 for a gain, -1 for a loss


def guns_of(run: Run, player: int) -> list[Gun]:
    """The one in hand, then the spare if there is one."""
    record, kinds, levelled = run.world.players[player], run.world.weapon_kinds, run.mode.weapon_xp > 0
    return [
        Gun(kinds[gun], (int(record["weapon_levels"][gun]) + 1) * levelled, float(record["training"][gun]))
        for gun in (int(record["weapon"]), int(record["spare"]))
        if gun >= 0
    ]


def perks_of(run: Run, player: int) -> list[tuple[Perk, int]]:
    return [(run.content.perks[perk], count) for perk, count in run.world.perk_counts(player).items()]


def evolution_hint(run: Run, player: int, gun: Gun) -> str:
    """What the gun still lacks to evolve; empty if it never does."""
    for evolved in run.content.weapons.values():
        if (rule := evolved.evolves) and rule.weapon == gun.kind.id and gun.level:
            lacks = [f"at level {rule.level}"] if gun.level < rule.level else []
            if rule.perk not in run.world.perk_counts(player):
                lacks.append(f"with {run.content.perks[rule.perk].name}")
            return f"Becomes {evolved.name} {' '.join(lacks) or 'once in hand'}"
    return ""


def evolution_by(run: Run, player: int, perk: str) -> str:
    """Which carried gun this perk would evolve; empty if none."""
    for gun in guns_of(run, player):
        for evolved in run.content.weapons.values():
            if (rule := evolved.evolves) and (rule.weapon, rule.perk) == (gun.kind.id, perk) and gun.level:
                return f"Evolves your {gun.kind.name}" + (f" at level {rule.level}" if gun.level < rule.level else "")
    return ""


def verdict_on(run: Run, player: int, weapon: int) -> Verdict:
    """How a gun on the ground compares with the one in hand, with the levels that this player has with each."""
    from redmire.sim.kernels.core.powers import LEVEL_GAIN  # the kernels are loaded once there is a run

    record, kinds = run.world.players[player], run.world.weapon_kinds
    levels = record["weapon_levels"]
    if weapon in (record["weapon"], record["spare"]):
        gains = run.mode.spare_weapon and run.mode.weapon_xp and levels[weapon] < MAX_WEAPON_LEVEL - 1
        return Verdict("+1 level", 1) if gains else Verdict("A full clip", 0)
    found, held = (
        rating(kinds[gun], run.content) * (1 + LEVEL_GAIN * int(levels[gun])) for gun in (weapon, record["weapon"])
    )
    if abs(found - held) <= _NOTABLE_DIFFERENCE * held:
        return Verdict("About as strong", 0)
    if not held or found >= 2 * held:
        return Verdict("Far stronger", 1)
    return Verdict(f"{abs(found / held - 1):.0%} {'stronger' if found > held else 'weaker'}", 1 if found > held else -1)
