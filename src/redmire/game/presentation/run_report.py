"""What a run has to tell of itself besides its figures: what dealt the damage, and what killed a player."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from redmire.sim.dtypes import Cause, Source
from redmire.sim.modes.siege_levels import line_of
from redmire.translation import N_, _, pgettext

if TYPE_CHECKING:
    from redmire.sim.run import Run

_CAUSES = {
    Cause.LAVA: N_("Lava"),
    Cause.BARREL: N_("A barrel"),
    Cause.FRIEND: N_("Friendly fire"),
    Cause.PERK: N_("A perk's price"),
}
_ANY_ICON = "ui/crosshair"
_ICONS = {
    Source.FIRE: "icons/tag/fire",
    Source.POISON: "icons/tag/venom",
    Source.BLEEDING: "icons/tag/blood",
    Source.THORNS: "icons/perk/thorns",
}


class DamageShare(NamedTuple):
    source: str
    amount: float
    icon: str = _ANY_ICON
    is_gun: bool = False
    ally_sprite: str = ""  # If it is set, this ally is the picture.


def damage_sources(run: Run) -> dict[int, DamageShare]:
    """Return the name and picture of each of the damage records. An upgraded sentry goes by its first level."""
    world = run.world
    sources = {index: DamageShare(gun.shown_name, 0, gun.icon, True) for index, gun in enumerate(world.weapon_kinds)}
    for index, power in enumerate(world.powers, Source.POWERS):
        sources[index] = DamageShare(power.shown_name, 0, power.icon)
    allies, builds = run.content.allies, run.mode.siege.builds if run.mode.siege else ()
    first_levels = {name: allies[first] for first in builds for name in line_of(allies, first)}
    for index, kind in enumerate(world.ally_kinds):
        ally = first_levels.get(kind.id, kind)
        sources[Source.ALLIES + index] = share = DamageShare(ally.shown_name, 0, ally_sprite=ally.sprite)
        sources[len(run.content.weapons) + index] = share
    return sources | {
        int(source): DamageShare(name, 0, _ICONS.get(source, _ANY_ICON)) for source, name in _other_sources().items()
    }


def damage_by_source(run: Run, dealt: NDArray[np.float64] | None = None) -> list[DamageShare]:
    """Add up all players' damage, the greatest source first. Damage past a creature's health does not count.

    `dealt` takes the place of the whole run's records.
    """
    sources, dealt = damage_sources(run), run.world.status["damage"] if dealt is None else dealt
    totals: defaultdict[DamageShare, float] = defaultdict(float)
    for source in np.flatnonzero(dealt >= 1).tolist():
        totals[sources.get(source, DamageShare("", 0))] += float(dealt[source])
    damages = [share._replace(amount=amount) for share, amount in totals.items()]
    return sorted(damages, key=lambda damage: -damage.amount)


def killer_of(run: Run, player: int) -> str:
    """The name is empty if the player lives, or died of a command."""
    record = run.world.players[player]
    if record["alive"]:
        return ""
    cause = int(record["hurt_by"])
    return run.world.creature_kinds[cause].shown_name if cause >= 0 else _(_CAUSES.get(Cause(cause), ""))


def _other_sources() -> dict[Source, str]:
    return {
        Source.ABILITY: _("Abilities"),
        Source.FIRE: pgettext("a source of damage", "Fire"),
        Source.POISON: _("Poison"),
        Source.BLEEDING: _("Bleeding"),
        Source.AURA: _("Aura"),
        Source.THORNS: _("Thorns"),
        Source.OTHER: _("Bursts and barrels"),
    }
