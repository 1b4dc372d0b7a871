"""What a player carries, as the HUD and the menus over a run tell it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from redmire.content.powers import Perk, Ware
from redmire.content.ratings import rating
from redmire.content.schema import Content, Weapon
from redmire.languages.formats import numeral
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
    record = run.world.players[player]
    return [gun_for(run, player, gun) for gun in (int(record["weapon"]), int(record["spare"])) if gun >= 0]


def gun_for(run: Run, player: int, weapon: int) -> Gun:
    """A player keeps the level of each kind of gun, even of one that they have put down."""
    record = run.world.players[player]
    level = (int(record["weapon_levels"][weapon]) + 1) * (run.mode.weapon_xp > 0)
    return Gun(run.world.weapon_kinds[weapon], level, float(record["training"][weapon]))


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
                    return _("Becomes {weapon} at level {level}").format(weapon=evolved.shown_name, level=rule.level)
                return _("Becomes {weapon} once in hand").format(weapon=evolved.shown_name)
            if lacks_level:
                return _("Becomes {weapon} at level {level} with {perk}").format(
                    weapon=evolved.shown_name, level=rule.level, perk=perk.shown_name
                )
            return _("Becomes {weapon} with {perk}").format(weapon=evolved.shown_name, perk=perk.shown_name)
    return ""


def evolution_by(run: Run, player: int, perk: str) -> str:
    """Say which carried gun this perk would evolve, if any."""
    for gun in guns_of(run, player):
        for evolved in run.content.weapons.values():
            if (rule := evolved.evolves) and (rule.weapon, rule.perk) == (gun.kind.id, perk) and gun.level:
                if gun.level < rule.level:
                    return _("Evolves your {weapon} at level {level}").format(
                        weapon=gun.kind.shown_name, level=rule.level
                    )
                return _("Evolves your {weapon}").format(weapon=gun.kind.shown_name)
    return ""


def compare_gun(run: Run, player: int, weapon: int) -> GunComparison:
    """Compare a gun on the ground with the one in hand, each as it would be for this player: levelled and evolved."""
    record, gun = run.world.players[player], gun_for(run, player, weapon)
    if weapon in (record["weapon"], record["spare"]):
        if not (run.mode.spare_weapon and 0 < gun.level < MAX_WEAPON_LEVEL):
            return GunComparison(_("A full clip"), 0)
        becomes = _once_in_hand(run, player, gun._replace(level=gun.level + 1)).kind
        evolving = _("+1 level: becomes {weapon}").format(weapon=becomes.shown_name)
        return GunComparison(_("+1 level") if becomes is gun.kind else evolving, 1)
    taken, held = (_once_in_hand(run, player, each) for each in (gun, guns_of(run, player)[0]))
    text, direction = _compared(strength(taken, run.content), strength(held, run.content))
    if taken.kind is not gun.kind:
        text = _("{comparison}, as {weapon}").format(comparison=text, weapon=taken.kind.shown_name)
    return GunComparison(text, direction)


def strength(gun: Gun, content: Content) -> float:
    """Rate a gun at its level, which adds to both its damage and its clip."""
    from redmire.sim.kernels.core.powers import LEVEL_GAIN  # the kernels are loaded once there is a run

    kind, gain = gun.kind, 1 + LEVEL_GAIN * max(gun.level - 1, 0)
    # A rating counts every sweep alike, but an evolved blade's worth is that it sweeps wider.
    origin = content.weapons[kind.evolves.weapon] if kind.evolves else kind
    wider = kind.sweep / origin.sweep if kind.sweep and origin.sweep else 1
    return rating(replace(kind, clip=round(kind.clip * gain)), content) * gain * wider


def _once_in_hand(run: Run, player: int, gun: Gun) -> Gun:
    """Return what the gun evolves into at once with this player's perks, or else the gun itself."""
    perks = run.world.perk_counts(player)
    for index, evolved in enumerate(run.content.weapons.values()):
        if (rule := evolved.evolves) and rule.weapon == gun.kind.id and gun.level >= rule.level and rule.perk in perks:
            return Gun(evolved, max(gun.level, gun_for(run, player, index).level), 0)
    return gun


def _compared(found: float, held: float) -> GunComparison:
    if abs(found - held) <= _NOTABLE_DIFFERENCE * held:
        return GunComparison(_("About as strong"), 0)
    if not held or found >= 2 * held:
        return GunComparison(_("Far stronger"), 1)
    share = numeral(abs(found / held - 1), ".0%")
    return (
        GunComparison(_("{share} stronger").format(share=share), 1)
        if found > held
        else GunComparison(_("{share} weaker").format(share=share), -1)
    )
