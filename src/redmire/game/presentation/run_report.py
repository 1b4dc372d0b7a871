"""What a run has to tell of itself besides its figures: what dealt the damage, and what killed a player."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from redmire.sim.dtypes import Cause, Source

if TYPE_CHECKING:
    from redmire.sim.run import Run

_SOURCES = {
    **{Source.ABILITY: "Abilities", Source.FIRE: "Fire", Source.POISON: "Poison"},
    **{Source.AURA: "Aura", Source.THORNS: "Thorns", Source.OTHER: "Bursts and barrels"},
}
_CAUSES = {Cause.LAVA: "Lava", Cause.BARREL: "A barrel", Cause.FRIEND: "Friendly fire", Cause.PERK: "A perk's price"}


class DamageShare(NamedTuple):
    source: str
    amount: float


def damage_by_source(run: Run) -> list[DamageShare]:
    """Of all players together, the greatest first. Damage past a creature's health does not count."""
    world, dealt = run.world, run.world.status["damage"]
    names = {index: weapon.name for index, weapon in enumerate(world.weapon_kinds)}
    names |= {index: power.name for index, power in enumerate((*world.bonus_kinds, *world.perk_kinds), Source.POWERS)}
    names |= _SOURCES.items()
    damages = [
        DamageShare(names.get(source, ""), float(dealt[source])) for source in np.flatnonzero(dealt >= 1).tolist()
    ]
    return sorted(damages, key=lambda damage: -damage.amount)


def killer_of(run: Run, player: int) -> str:
    """Empty if they live, or died of a command."""
    record = run.world.players[player]
    if record["alive"]:
        return ""
    cause = int(record["hurt_by"])
    return run.world.creature_kinds[cause].name if cause >= 0 else _CAUSES.get(Cause(cause), "")
