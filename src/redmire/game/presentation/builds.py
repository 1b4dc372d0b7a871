"""What a player carries, as the HUD and the menus over a run tell it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from redmire.content.powers import Perk, Ware
from redmire.content.ratings import rating
from redmire.content.schema import Weapon
from redmire.sim.dtypes import MAX_WEAPON_LEVEL
from redmire.translation import _

if TYPE_CHECKING:
    from redmire.sim.run import Run

_NOTABLE_DIFFERENCE = 0.1  # ratings are too rough for less


class Gun(NamedTuple):
    kind: Weapon
    level: int  # 0 in a mode where guns have none
    training: float


class Mount(NamedTuple):
    kind: Weapon
    tier: int


class GunComparison(NamedTuple):
    text: str
    direction: int  # 1 for a gain, -1 for a loss


def guns_of(run: Run, player: int) -> list[Gun]:
    """Return the gun in hand, then the spare if there is one."""
    record, kinds, levelled = run.world.players[player], run.world.weapon_kinds, run.mode.weapon_xp > 0
    return [
        Gun(kinds[gun], (int(record["weapon_levels"][gun]) + 1) * levelled, float(record["training"][gun]))
        for gun in (int(record["weapon"]), int(record["spare"]))
        if gun >= 0
    ]


def mounts_of(run: Run, player: int) -> list[Mount]:
    mounts = run.world.mounts(player)[["weapon", "tier"]].tolist()
    return [Mount(run.world.weapon_kinds[weapon], tier) for weapon, tier in mounts]


def wares_of(run: Run, player: int) -> list[tuple[Ware, int]]:
    return [(run.content.wares[ware], count) for ware, count in run.world.ware_counts(player).items()]


def perks_of(run: Run, player: int) -> list[tuple[Perk, int]]:
    return [(run.content.perks[perk], count) for perk, count in run.world.perk_counts(player).items()]


def evolution_hint(run: Run, player: int, gun: Gun) -> str:
    """Say what the gun still lacks to evolve, or nothing if it never does."""
    for evolved in run.content.weapons.values():
        if (rule := evolved.evolves) and rule.weapon == gun.kind.id and gun.level:
            lacks_level, perk = gun.level < rule.level, run.content.perks[rule.perk]
            if rule.perk in run.world.perk_counts(player):
                if lacks_level:
                    return _("Becomes {weapon} at level {level}").format(weapon=evolved.name, level=rule.level)
                return _("Becomes {weapon} once in hand").format(weapon=evolved.name)
            if lacks_level:
                return _("Becomes {weapon} at level {level} with {perk}").format(
                    weapon=evolved.name, level=rule.level, perk=perk.name
                )
            return _("Becomes {weapon} with {perk}").format(weapon=evolved.name, perk=perk.name)
    return ""


def evolution_by(run: Run, player: int, perk: str) -> str:
    """Say which carried gun this perk would evolve, if any."""
    for gun in guns_of(run, player):
        for evolved in run.content.weapons.values():
            if (rule := evolved.evolves) and (rule.weapon, rule.perk) == (gun.kind.id, perk) and gun.level:
                if gun.level < rule.level:
                    return _("Evolves your {weapon} at level {level}").format(weapon=gun.kind.name, level=rule.level)
                return _("Evolves your {weapon}").format(weapon=gun.kind.name)
    return ""


def compare_gun(run: Run, player: int, weapon: int) -> GunComparison:
    """Compare a gun on the ground with the one in hand, at the levels that this player has with each."""
    from redmire.sim.kernels.core.powers import LEVEL_GAIN  # the kernels are loaded once there is a run

    record, kinds = run.world.players[player], run.world.weapon_kinds
    levels = record["weapon_levels"]
    if weapon in (record["weapon"], record["spare"]):
        gains = run.mode.spare_weapon and run.mode.weapon_xp and levels[weapon] < MAX_WEAPON_LEVEL - 1
        return GunComparison(_("+1 level"), 1) if gains else GunComparison(_("A full clip"), 0)
    found, held = (
        rating(kinds[gun], run.content) * (1 + LEVEL_GAIN * int(levels[gun])) for gun in (weapon, record["weapon"])
    )
    if abs(found - held) <= _NOTABLE_DIFFERENCE * held:
        return GunComparison(_("About as strong"), 0)
    if not held or found >= 2 * held:
        return GunComparison(_("Far stronger"), 1)
    share = f"{abs(found / held - 1):.0%}"
    return (
        GunComparison(_("{share} stronger").format(share=share), 1)
        if found > held
        else GunComparison(_("{share} weaker").format(share=share), -1)
    )
