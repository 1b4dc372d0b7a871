"""Brings creatures and allies into their pools. A creature that must come and finds no room waits for it."""

import math

from redmire.sim.dtypes import MAX_ALLIES, STAGES, Act, EventKind
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.kernels.core.basics import clamp, direction, emit, polar, random
from redmire.sim.kernels.core.ground import safe_place, slide
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.world import MARGIN, MAX_PLACES_WAITING, NOBODY, Creature, WorldRecord
from redmire.sim.tiles import Tile

PACE_SCATTER = 0.2
SPILL_SPEED = 220.0  # at which offspring leave their parent
FRAILEST_ELITE = 20.0  # health
PLACING_TRIES = 40
ENTRANCE_INSET = 170.0


@helper
def _usual_health(world: WorldRecord, creature: Creature) -> float:
    kind, odds = world.creature_kinds[creature.kind], world.mode.odds
    return float(
        kind.health * (odds.boss_health if kind.boss else odds.health) * world.elite_kinds[creature.elite].health
    )


@helper
def add_creature(world: WorldRecord, kind_index: int, x: float, y: float, toughness: float, haste: float) -> bool:
    """Add a creature at the end of the pool, unless that is full."""
    status, rules, kind = world.status, world.rules, world.creature_kinds[kind_index]
    if status.creature_count >= rules.most_creatures:
        if status.ticks >= status.next_full_report:
            status.next_full_report = status.ticks + TICKS_PER_SECOND
            emit(world, EventKind.POOL_FULL, x, y, NOBODY, kind_index)
        return False
    creature = world.creatures[status.creature_count]
    status.creature_count += 1
    status.last_uid += 1
    # What cannot walk in must start inside. The jitter keeps any two from sharing a point and never parting.
    inset = -MARGIN if kind.speed > 0 else kind.radius
    if kind.entrance > 0:
        inset = ENTRANCE_INSET
    x, y = safe_place(world, clamp(x, inset, rules.width - inset), clamp(y, inset, rules.height - inset))
    creature.x = creature.prev_x = x + random(world) - 0.5
    creature.y = creature.prev_y = y + random(world) - 0.5
    creature.facing_x, creature.facing_y, _ = polar(rules.width / 2 - creature.x, rules.height / 2 - creature.y)
    creature.kind, creature.uid, creature.elite = kind_index, status.last_uid, 0
    odds = world.mode.odds
    if odds.elites > 0 and kind.health >= FRAILEST_ELITE and not kind.boss and random(world) < odds.elites:
        creature.elite = min(1 + int(random(world) * rules.elite_count), rules.elite_count)
    elite = world.elite_kinds[creature.elite]
    creature.radius = kind.radius * elite.size * (1.0 if kind.boss else odds.size)
    creature.health = creature.max_health = _usual_health(world, creature) * toughness
    creature.pace = haste * (1 + (random(world) - 0.5) * PACE_SCATTER) * odds.speed * elite.speed
    creature.act = Act.ENTERING if kind.entrance > 0 else Act.WALKING
    creature.act_left, creature.stage, creature.turn = kind.entrance, 0, 0
    if kind.skilled and kind.entrance == 0:
        creature.act_left = 1 + random(world)
    creature.phase = random(world)
    creature.dash_timer = kind.dash.interval * random(world)
    creature.spit_timer = kind.spit.interval * random(world)
    creature.brood_timer = kind.brood.interval * random(world)
    creature.flash = creature.age = creature.push_x = creature.push_y = creature.blocked = creature.bite_timer = 0.0
    creature.burning = creature.poisoned = creature.chilled = creature.frozen = 0.0
    creature.burn_rate = creature.poison_rate = creature.cruise = creature.shocked = creature.bleeding = 0.0
    creature.last_chain, creature.attacker, creature.prey = 0, NOBODY, 0
    creature.gliding = creature.cadence = 0
    if kind.boss:
        event = emit(world, EventKind.BOSS, creature.x, creature.y, NOBODY, kind_index)
        event.radius, event.uid = kind.radius, creature.uid
    return True


@helper
def raise_around_players(
    world: WorldRecord, kind: int, near: float, far: float, toughness: float, haste: float
) -> bool:
    """Add a creature between two distances from a living player, and no nearer than `near` to any other."""
    rules = world.rules
    x = y = 0.0  # If no try fits, it comes from a corner.
    for _ in range(PLACING_TRIES):
        centre = world.players[int(random(world) * rules.player_count)]
        dx, dy = direction(random(world))
        distance = math.sqrt(near * near + (far * far - near * near) * random(world))
        try_x, try_y = centre.x + dx * distance, centre.y + dy * distance
        fits = centre.alive and 0 < try_x < rules.width and 0 < try_y < rules.height
        for number in range(rules.player_count):
            player = world.players[number]
            fits &= not player.alive or polar(player.x - try_x, player.y - try_y)[2] >= near - 1
        if fits:
            x, y = try_x, try_y
            break
    return add_creature(world, kind, x, y, toughness, haste)


@helper
def await_room(world: WorldRecord, kind: int, count: int, x: float, y: float, toughness: float, haste: float) -> None:
    """Once very many places wait, further creatures join the last place of their kind."""
    status = world.status
    if world.rules.version == 1:
        return
    if status.waiting_count >= MAX_PLACES_WAITING:
        for place in range(status.waiting_count - 1, -1, -1):
            if world.waiting[place].kind == kind:
                world.waiting[place].count += count
                return
    birth = world.waiting[min(status.waiting_count, len(world.waiting) - 1)]
    status.waiting_count = min(status.waiting_count + 1, len(world.waiting))
    birth.kind, birth.count, birth.x, birth.y, birth.toughness, birth.haste = kind, count, x, y, toughness, haste


@helper
def admit_waiting(world: WorldRecord) -> None:
    status = world.status
    while status.waiting_count > 0 and status.creature_count < world.rules.most_creatures:
        birth = world.waiting[status.waiting_count - 1]
        add_creature(world, birth.kind, birth.x, birth.y, birth.toughness, birth.haste)
        birth.count -= 1
        if birth.count <= 0:
            status.waiting_count -= 1


@helper
def add_offspring(
    world: WorldRecord, parent: Creature, at_x: float, at_y: float, kind_index: int, count: int, last_chance: bool
) -> bool:
    """Spill creatures around a point, as tough as their parent unless that has phases. Returns whether any found room.

    The rest wait for it, unless none did and the parent can try again.
    """
    has_phases = world.stage_kinds[parent.kind * STAGES + 1].present
    toughness = 1.0 if has_phases else parent.max_health / _usual_health(world, parent)
    turn = random(world)
    for index in range(count):
        dx, dy = direction(turn + index / count)
        x, y = at_x + dx * parent.radius, at_y + dy * parent.radius
        if world.rules.has_tiles:
            x, y = slide(world, at_x, at_y, x - at_x, y - at_y, parent.radius, Tile.RAMPART.value)
        if not add_creature(world, kind_index, x, y, toughness, 1.0):
            if last_chance or index > 0:
                await_room(world, kind_index, count - index, x, y, toughness, 1.0)
            return index > 0
        child = world.creatures[world.status.creature_count - 1]
        child.facing_x, child.facing_y, child.push_x, child.push_y = dx, dy, dx * SPILL_SPEED, dy * SPILL_SPEED
    return True


@helper
def add_ally(world: WorldRecord, kind_index: int, x: float, y: float, owner: int) -> int:
    """Returns its place, which it keeps; NOBODY if there are too many."""
    place, kind = 0, world.ally_kinds[kind_index]
    while place < world.status.ally_count and world.allies[place].alive:
        place += 1
    if place == MAX_ALLIES:
        return NOBODY
    world.status.ally_count = max(world.status.ally_count, place + 1)
    world.status.flow_is_stale |= kind.lure > 0
    ally = world.allies[place]
    x, y = safe_place(world, clamp(x, 0.0, world.rules.width), clamp(y, 0.0, world.rules.height))
    ally.x = ally.prev_x = ally.aim_x = x
    ally.y = ally.prev_y = ally.aim_y = y
    ally.facing_x, ally.facing_y, _ = polar(x - world.rules.width / 2, y - world.rules.height / 2)
    ally.kind, ally.owner, ally.health, ally.alive, ally.aiming = kind_index, owner, kind.health, True, False
    ally.age = ally.flash = ally.shot_timer = 0.0
    world.status.last_ally += 1
    ally.paid, ally.uid = 0, world.status.last_ally
    return place
