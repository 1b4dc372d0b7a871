"""Things on the players' side: they follow, shoot, go off, lure and are bitten. Their kills are their owner's."""

from redmire.sim.dtypes import EMERGE_SECONDS, EventKind
from redmire.sim.kernels.core.basics import DEGREE, direction, emit, fan_offset, polar, random, rotated
from redmire.sim.kernels.core.grid import gather
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.harm import hurt_ally, lose_ally
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.weapons import has_room, launch, strengthen
from redmire.sim.kernels.core.world import NOBODY, Ally, WorldRecord
from redmire.sim.kernels.creatures.movement import BITE_INTERVAL, BITE_REACH
from redmire.sim.kernels.players.targeting import SEARCH_TICKS, find_target
from redmire.sim.kinds import Stat

FLASH_SECONDS = 0.15
ORBIT_SECONDS, FOLLOW_RATE = 5.0, 4.0
GOLDEN_TURN = 0.381966
TURN_RATE = 14.0
ON_TARGET = 0.95  # cosine
MUZZLE_RADII = 1.5


@helper
def _follow(world: WorldRecord, ally: Ally, place: int) -> None:
    owner, distance = world.players[ally.owner], world.ally_kinds[ally.kind].follow
    dx, dy = direction(world.status.time / ORBIT_SECONDS + place * GOLDEN_TURN)
    share = min(1.0, FOLLOW_RATE * world.status.step)
    ally.x += (owner.x + dx * distance - ally.x) * share
    ally.y += (owner.y + dy * distance - ally.y) * share


@helper
def _meet_creatures(world: WorldRecord, ally: Ally) -> None:
    """Those that touch it stop and bite; those that come within its trigger set it off."""
    kind = world.ally_kinds[ally.kind]
    for found in range(gather(world, ally.x, ally.y, kind.trigger if kind.trigger > 0 else kind.radius + BITE_REACH)):
        creature = world.creatures[world.scratch.found[found]]
        bite = world.creature_kinds[creature.kind].bite
        if creature.age < EMERGE_SECONDS or creature.frozen > 0 or not ally.alive:
            continue
        if kind.trigger > 0:
            if in_sight(world, ally.x, ally.y, creature.x, creature.y):
                lose_ally(world, ally)
        elif bite > 0:
            creature.blocked = 2.0
            if creature.age >= creature.bite_timer and in_sight(world, ally.x, ally.y, creature.x, creature.y):
                creature.bite_timer = creature.age + BITE_INTERVAL
                hurt_ally(world, ally, bite)


@helper
def _fire(world: WorldRecord, ally: Ally, gun: int, distance: float) -> None:
    weapon, muzzle = world.weapon_kinds[gun], min(world.ally_kinds[ally.kind].radius * MUZZLE_RADII, distance)
    x, y = ally.x + ally.facing_x * muzzle, ally.y + ally.facing_y * muzzle
    if not in_sight(world, ally.x, ally.y, x, y):
        x, y = ally.x, ally.y
    event = emit(world, EventKind.ALLY_SHOT, x, y, ally.owner, gun)
    event.dx, event.dy = ally.facing_x, ally.facing_y
    for index in range(weapon.projectiles):
        stray = (random(world) - random(world)) * weapon.spread * DEGREE
        dx, dy = rotated(ally.facing_x, ally.facing_y, fan_offset(index, weapon.projectiles, weapon.fan) + stray)
        shot = launch(world, world.players[ally.owner], gun, x, y, dx, dy)
        shot.allied = True
        strengthen(shot, world.players[ally.owner].stats[Stat.ALLY_DAMAGE.value])
        if weapon.lobbed:
            shot.lifetime = max(distance - muzzle, 1.0) / weapon.speed
    ally.shot_timer += 1 / weapon.rate


@helper
def _man_gun(world: WorldRecord, ally: Ally, place: int) -> None:
    gun, step = world.rules.weapon_count + ally.kind, world.status.step
    weapon = world.weapon_kinds[gun]
    ally.shot_timer = ally.shot_timer - step if ally.shot_timer > 0 else 0.0
    settled = weapon.lobbed and (ally.aiming or ally.shot_timer > 0.3)
    if (world.status.ticks + place) % SEARCH_TICKS == 0 and not settled:
        target = find_target(world, ally.x, ally.y, gun, weapon.range)
        ally.aiming = target != NOBODY
        if ally.aiming:
            creature = world.creatures[target]
            _, _, distance = polar(creature.x - ally.x, creature.y - ally.y)
            lead = min(distance / weapon.speed, 1.0) / step
            ally.aim_x = creature.x + (creature.x - creature.prev_x) * lead
            ally.aim_y = creature.y + (creature.y - creature.prev_y) * lead
    if not ally.aiming:
        return
    dx, dy, distance = polar(ally.aim_x - ally.x, ally.aim_y - ally.y)
    on_target, turn = dx * ally.facing_x + dy * ally.facing_y, TURN_RATE * step
    if on_target > ON_TARGET:
        ally.facing_x, ally.facing_y = dx, dy
        if ally.shot_timer <= 0 and has_room(world, weapon.projectiles):
            _fire(world, ally, gun, distance)
            ally.aiming = not weapon.lobbed
    else:
        wish_x, wish_y = (dx, dy) if on_target > -0.9 else (-dy, dx)  # blending opposites would never turn it
        ally.facing_x, ally.facing_y, _ = polar(ally.facing_x + wish_x * turn, ally.facing_y + wish_y * turn)


@helper
def update_allies(world: WorldRecord) -> None:
    for place in range(world.status.ally_count):
        ally = world.allies[place]
        if not ally.alive:
            continue
        kind = world.ally_kinds[ally.kind]
        ally.prev_x, ally.prev_y = ally.x, ally.y
        ally.age += world.status.step
        ally.flash = max(0.0, ally.flash - world.status.step / FLASH_SECONDS)
        if kind.follow > 0:
            _follow(world, ally, place)
        if kind.gun.present:
            _man_gun(world, ally, place)
        if kind.health > 0 or kind.trigger > 0:
            _meet_creatures(world, ally)
        if 0 < kind.lifetime <= ally.age:
            lose_ally(world, ally)
