"""What a creature does in a tick: suffer its ailments, steer, walk and attack."""

from redmire.sim.kernels.basics import clamp, emit, faded, fan_offset, polar, rotated
from redmire.sim.kernels.harm import hurt_player, knock, wound
from redmire.sim.kernels.jit import helper
from redmire.sim.kernels.spawning import add_offspring
from redmire.sim.kernels.weapons import new_projectile
from redmire.sim.kernels.world import NOBODY, Creature, CreatureKind, Player, WorldRecord
from redmire.sim.kinds import Stat
from redmire.sim.layout import EMERGE_SECONDS, LOOKS, PLAYER_RADIUS, EventKind

FLASH_SECONDS = 0.12
THAW_SECONDS = 0.1
CHILLED_PACE = 0.5
TURN_RATE = 7.0
FRICTION = 9.0  # on pushes
MAX_PUSH = 1500.0
ENTRY_DRIFT = 25.0
FLANK_NEAR, FLANK_FAR = 70.0, 320.0  # flanking fades out between these distances
ORBIT_BAND = 60.0
STRIDE = 3.2  # radii walked in one cycle
MAX_CYCLES, PULSE_CYCLES = 5.0, 0.6  # a second: of the fastest legs, and of a nest
BITE_REACH = 4.0
BITE_INTERVAL = 0.7
THORNS_PUSH = 200.0
SPIT_LOOK = LOOKS.index("spit")
SPIT_RADIUS = 6.0
SPIT_OVERSHOOT = 1.4  # how far spit flies, in ranges


@helper
def _suffer(creature: Creature, step: float) -> None:
    creature.age += step
    creature.flash = max(0.0, creature.flash - step / FLASH_SECONDS)
    creature.chilled = max(0.0, creature.chilled - step)
    creature.frozen = max(0.0, creature.frozen - step)
    if creature.burning > 0:
        creature.burning = max(0.0, creature.burning - step)
        creature.health -= creature.burn_rate * step
    if creature.poisoned > 0:
        creature.poisoned = max(0.0, creature.poisoned - step)
        creature.health -= creature.poison_rate * step


@helper
def _nearest_player(world: WorldRecord, creature: Creature) -> Player:
    best, best_distance = 0, 1e30
    for number in range(world.rules.player_count):
        player = world.players[number]
        dx, dy = player.x - creature.x, player.y - creature.y
        if player.alive and dx * dx + dy * dy < best_distance:
            best, best_distance = number, dx * dx + dy * dy
    return world.players[best]


@helper
def _steer(creature: Creature, kind: CreatureKind, dx: float, dy: float, distance: float, step: float) -> None:
    """Turn towards the prey, which lies along (dx, dy), or to one side of it."""
    forward, sideways = 1.0, kind.flank * clamp((distance - FLANK_NEAR) * (1 / (FLANK_FAR - FLANK_NEAR)), 0.0, 1.0)
    if kind.orbit > 0:
        forward = clamp((distance - kind.orbit) / ORBIT_BAND, -1.0, 1.0)
        sideways = 1.2 - abs(forward)
    if creature.uid & 1:
        sideways = -sideways
    wish_x, wish_y = dx * forward - dy * sideways, dy * forward + dx * sideways
    if wish_x * creature.facing_x + wish_y * creature.facing_y < -0.9:  # blending opposites would never turn it
        wish_x, wish_y = -creature.facing_y, creature.facing_x
    turn = TURN_RATE * step
    creature.facing_x, creature.facing_y, _ = polar(
        creature.facing_x + wish_x * turn, creature.facing_y + wish_y * turn
    )


@helper
def _choose_speed(creature: Creature, kind: CreatureKind, dx: float, dy: float, distance: float, step: float) -> float:
    """Steer or dash. The dash timer runs down through wind-up, dash and the rest before the next."""
    dash = kind.dash
    if dash.duration > 0:
        creature.dash_timer = max(0.0, creature.dash_timer - step)
        if creature.dash_timer == 0 and distance < dash.range:
            creature.dash_timer = dash.windup + dash.duration + dash.interval
        if creature.dash_timer > dash.duration + dash.interval:
            turn = 3 * TURN_RATE * step
            creature.facing_x, creature.facing_y, _ = polar(
                creature.facing_x + dx * turn, creature.facing_y + dy * turn
            )
            return 0.0
        if creature.dash_timer > dash.interval:
            return float(dash.speed)
    _steer(creature, kind, dx, dy, distance, step)
    if distance < creature.radius + PLAYER_RADIUS and kind.orbit == 0:
        return 0.0
    return float(kind.speed * creature.pace * max(0.0, 1 - creature.blocked))


@helper
def _walk(world: WorldRecord, creature: Creature, speed: float, step: float) -> None:
    x = creature.x + (creature.facing_x * speed + clamp(creature.push_x, -MAX_PUSH, MAX_PUSH)) * step
    y = creature.y + (creature.facing_y * speed + clamp(creature.push_y, -MAX_PUSH, MAX_PUSH)) * step
    # The edge lets no creature out, and draws in those outside, so that none can attack from off screen.
    drift, inset = ENTRY_DRIFT * step, creature.radius / 2
    creature.x = clamp(x, min(creature.x + drift, inset), max(creature.x - drift, world.rules.width - inset))
    creature.y = clamp(y, min(creature.y + drift, inset), max(creature.y - drift, world.rules.height - inset))


@helper
def _bite(world: WorldRecord, creature: Creature, prey: Player, dx: float, dy: float) -> None:
    creature.bite_timer = creature.age + BITE_INTERVAL
    hurt_player(world, prey, world.creature_kinds[creature.kind].bite, dx, dy)
    if prey.stats[Stat.THORNS] > 0:
        wound(creature, prey.stats[Stat.THORNS], prey.number)
        knock(creature, -dx, -dy, THORNS_PUSH)


@helper
def _spit(world: WorldRecord, creature: Creature, dx: float, dy: float) -> None:
    spit = world.creature_kinds[creature.kind].spit
    creature.spit_timer = spit.interval
    x, y = creature.x + dx * creature.radius, creature.y + dy * creature.radius
    event = emit(world, EventKind.SPIT, x, y, NOBODY, creature.kind)
    event.dx, event.dy, event.uid = dx, dy, creature.uid
    for index in range(spit.count):
        velocity_x, velocity_y = rotated(dx * spit.speed, dy * spit.speed, fan_offset(index, spit.count, spit.fan))
        shot = new_projectile(world, x, y, velocity_x, velocity_y)
        shot.weapon = shot.owner = NOBODY
        shot.look, shot.radius, shot.damage = SPIT_LOOK, SPIT_RADIUS, spit.damage
        shot.lifetime = spit.range * SPIT_OVERSHOOT / spit.speed


@helper
def _act(world: WorldRecord, creature: Creature, step: float) -> None:
    kind, prey = world.creature_kinds[creature.kind], _nearest_player(world, creature)
    dx, dy, distance = polar(prey.x - creature.x, prey.y - creature.y)
    cycles = PULSE_CYCLES
    if kind.speed > 0:
        speed = _choose_speed(creature, kind, dx, dy, distance, step) * (CHILLED_PACE if creature.chilled > 0 else 1.0)
        _walk(world, creature, speed, step)
        cycles = clamp(speed / (STRIDE * creature.radius), PULSE_CYCLES, MAX_CYCLES)
    phase = creature.phase + cycles * step
    creature.phase = phase - int(phase)
    if creature.age < EMERGE_SECONDS:
        return
    if (
        distance < creature.radius + PLAYER_RADIUS + BITE_REACH
        and kind.bite > 0
        and creature.age >= creature.bite_timer
    ):
        _bite(world, creature, prey, dx, dy)
    if kind.spit.count > 0:
        creature.spit_timer -= step
        if creature.spit_timer <= 0 and distance < kind.spit.range:
            _spit(world, creature, dx, dy)
    if kind.brood.count > 0:
        creature.brood_timer -= step
        if creature.brood_timer <= 0 and add_offspring(world, creature, kind.brood.creature, kind.brood.count):
            creature.brood_timer = kind.brood.interval


@helper
def update_creatures(world: WorldRecord) -> None:
    step = world.status.step
    for index in range(world.status.creature_count):
        creature = world.creatures[index]
        creature.prev_x, creature.prev_y = creature.x, creature.y
        _suffer(creature, step)
        if world.status.frozen:
            creature.frozen = THAW_SECONDS
        if creature.frozen == 0:
            _act(world, creature, step)
        creature.push_x = faded(creature.push_x, FRICTION * step)
        creature.push_y = faded(creature.push_y, FRICTION * step)
