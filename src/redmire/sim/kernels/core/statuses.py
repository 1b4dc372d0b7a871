"""Puts statuses on creatures. `creatures.movement` lets them take their course, and `harm.wound` reads two of them."""

from redmire.sim.dtypes import Ailment
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.world import Creature, Player, WorldRecord
from redmire.sim.kinds import Stat

BURN_SECONDS = 2.0
POISON_SECONDS = 5.0
MOST_DOSES = 6  # Poison adds up to this many times the dose in hand.
SHOCKED_DAMAGE = 1.3
MOST_BLEEDING = 1e12


@helper
def ailments_of(world: WorldRecord, creature: Creature) -> int:
    return int(
        Ailment.BURNING.value * (creature.burning > 0)
        + Ailment.CHILLED.value * (creature.chilled > 0)
        + Ailment.SHOCKED.value * (creature.shocked > 0)
        + Ailment.POISONED.value * (creature.poisoned > 0)
        + Ailment.BLEEDING.value * (creature.bleeding > 0)
        + Ailment.ELITE.value * (creature.elite > 0 or world.creature_kinds[creature.kind].boss)
    )


@helper
def inflict(creature: Creature, owner: Player, burn: float, poison: float, bleed: float, shock: float) -> None:
    """The stronger of two fires burns, doses of poison add up to a limit, and wounds add up without one."""
    if burn > 0:
        rate = burn * owner.stats[Stat.BURN_DAMAGE.value]
        creature.burn_rate = max(creature.burn_rate, rate) if creature.burning > 0 else rate
        creature.burning = BURN_SECONDS
    if poison > 0:
        dose = poison * owner.stats[Stat.POISON_DAMAGE.value]
        before = creature.poison_rate if creature.poisoned > 0 else 0.0
        creature.poison_rate, creature.poisoned = max(before, min(before + dose, MOST_DOSES * dose)), POISON_SECONDS
    creature.bleeding = min(creature.bleeding + bleed * owner.stats[Stat.BLEED_DAMAGE.value], MOST_BLEEDING)
    creature.shocked = max(creature.shocked, shock)
