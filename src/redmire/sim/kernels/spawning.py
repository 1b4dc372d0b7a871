"""Brings creatures into the pool."""

from redmire.sim.kernels.basics import clamp, direction, emit, polar, random
from redmire.sim.kernels.jit import helper
from redmire.sim.kernels.world import MARGIN, NOBODY, Creature, WorldRecord
from redmire.sim.layout import MAX_CREATURES, EventKind
from redmire.sim.records import TICKS_PER_SECOND

PACE_SCATTER = 0.2
SPILL_SPEED = 220.0  # at which offspring leave their parent


@helper
def add_creature(world: WorldRecord, kind_index: int, x: float, y: float, toughness: float, haste: float) -> bool:
    """Add a creature at the end of the pool, unless that is full."""
    status, rules, kind = world.status, world.rules, world.creature_kinds[kind_index]
    if status.creature_count == MAX_CREATURES:
        if status.ticks >= status.next_full_report:
            status.next_full_report = status.ticks + TICKS_PER_SECOND
            emit(world, EventKind.POOL_FULL, x, y, NOBODY, kind_index)
        return False
    creature = world.creatures[status.creature_count]
    status.creature_count += 1
    status.last_uid += 1
    # What cannot walk in must start inside. The jitter keeps any two from sharing a point and never parting.
    inset = -MARGIN if kind.speed > 0 else kind.radius
    creature.x = creature.prev_x = clamp(x, inset, rules.width - inset) + random(world) - 0.5
    creature.y = creature.prev_y = clamp(y, inset, rules.height - inset) + random(world) - 0.5
    creature.facing_x, creature.facing_y, _ = polar(rules.width / 2 - creature.x, rules.height / 2 - creature.y)
    creature.kind, creature.uid, creature.radius = kind_index, status.last_uid, kind.radius
    creature.health = creature.max_health = kind.health * toughness
    creature.pace = haste * (1 + (random(world) - 0.5) * PACE_SCATTER)
    creature.phase = random(world)
    creature.dash_timer = kind.dash.interval * random(world)
    creature.spit_timer = kind.spit.interval * random(world)
    creature.brood_timer = kind.brood.interval * random(world)
    creature.flash = creature.age = creature.push_x = creature.push_y = creature.blocked = creature.bite_timer = 0.0
    creature.burning = creature.poisoned = creature.chilled = creature.frozen = 0.0
    creature.burn_rate = creature.poison_rate = 0.0
    creature.last_chain, creature.attacker = 0, NOBODY
    if kind.boss:
        event = emit(world, EventKind.BOSS, creature.x, creature.y, NOBODY, kind_index)
        event.radius, event.uid = kind.radius, creature.uid
    return True


@helper
def add_offspring(world: WorldRecord, parent: Creature, kind_index: int, count: int) -> bool:
    """Spill creatures as tough as their parent around it. Returns whether any found room."""
    toughness = parent.max_health / world.creature_kinds[parent.kind].health
    turn = random(world)
    for index in range(count):
        dx, dy = direction(turn + index / count)
        if not add_creature(
            world, kind_index, parent.x + dx * parent.radius, parent.y + dy * parent.radius, toughness, 1.0
        ):
            return index > 0
        child = world.creatures[world.status.creature_count - 1]
        child.facing_x, child.facing_y, child.push_x, child.push_y = dx, dy, dx * SPILL_SPEED, dy * SPILL_SPEED
    return True
