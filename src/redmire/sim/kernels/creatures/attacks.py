"""What a creature does to the rest of the world after it has moved: bite, gnaw, spit and breed."""

from redmire.sim.dtypes import PLAYER_RADIUS, EventKind, Source
from redmire.sim.kernels.core.basics import emit, polar
from redmire.sim.kernels.core.breaking import batter
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.harm import hurt_player, knock, wound
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.spawning import add_offspring
from redmire.sim.kernels.core.weapons import has_room, spit_fan
from redmire.sim.kernels.core.world import NOBODY, Creature, Player, WorldRecord
from redmire.sim.kernels.creatures.movement import (
    BITE_INTERVAL,
    BITE_REACH,
    brake,
    may_be_lured,
    nearest_player,
    prey_of,
    tile_to_gnaw,
)
from redmire.sim.kernels.creatures.skills import use_skills
from redmire.sim.kinds import Stat

WEAKEST_GNAW = 3.0
THORNS_PUSH = 200.0
SPIT_OVERSHOOT = 1.4  # how far spit flies, in ranges
SPIT_RETRY = 0.2  # seconds, while a wall is in the way


@helper
def _bite(world: WorldRecord, creature: Creature, prey: Player, dx: float, dy: float) -> None:
    creature.bite_timer = creature.age + BITE_INTERVAL
    damage = world.creature_kinds[creature.kind].bite * world.elite_kinds[creature.elite].bite
    if not world.creature_kinds[creature.kind].boss:
        damage += world.mode.odds.bite
    hurt_player(world, prey, damage, dx, dy, creature.kind)
    if prey.stats[Stat.THORNS.value] > 0:
        wound(world, creature, prey.stats[Stat.THORNS.value], prey.number, Source.THORNS.value)
        knock(world, creature, -dx, -dy, THORNS_PUSH)


@helper
def _gnaw(world: WorldRecord, creature: Creature) -> None:
    tile = tile_to_gnaw(world, creature)
    if tile != NOBODY:
        creature.bite_timer = creature.age + BITE_INTERVAL
        x, y = creature.x + creature.facing_x * creature.radius, creature.y + creature.facing_y * creature.radius
        emit(world, EventKind.GNAW, x, y, NOBODY, creature.kind)
        batter(world, tile, max(world.creature_kinds[creature.kind].bite, WEAKEST_GNAW), NOBODY)


@helper
def _spit(world: WorldRecord, creature: Creature, dx: float, dy: float) -> None:
    spit = world.creature_kinds[creature.kind].spit
    creature.spit_timer = spit.interval
    x, y = creature.x + dx * creature.radius, creature.y + dy * creature.radius
    event = emit(world, EventKind.SPIT, x, y, NOBODY, creature.kind)
    event.dx, event.dy, event.uid = dx, dy, creature.uid
    lifetime = spit.range * SPIT_OVERSHOOT / spit.speed
    spit_fan(world, creature, x, y, dx * spit.speed, dy * spit.speed, spit.count, spit.fan, spit.damage, lifetime)


@helper
def attack(world: WorldRecord, creature: Creature) -> None:
    kind, player = world.creature_kinds[creature.kind], nearest_player(world, creature)
    if kind.skilled and use_skills(world, creature):
        brake(creature, world.status.step)
        return
    x, y = player.x, player.y
    dx, dy, distance = polar(x - creature.prev_x, y - creature.prev_y)
    if creature.age >= creature.bite_timer:
        touches = distance < creature.radius + PLAYER_RADIUS + BITE_REACH and kind.bite > 0
        if touches and (player.alive or world.mode.respawn == 0) and in_sight(world, creature.x, creature.y, x, y):
            _bite(world, creature, player, dx, dy)
        elif world.rules.has_tiles and kind.speed > 0 and not kind.flies:
            _gnaw(world, creature)
    if kind.spit.count > 0 and creature.spit_timer <= 0:
        if may_be_lured(world, creature, kind.flies):
            prey = prey_of(world, creature)
            x, y = prey.x, prey.y
            dx, dy, distance = polar(x - creature.prev_x, y - creature.prev_y)
        if not in_sight(world, creature.x, creature.y, x, y):
            creature.spit_timer = SPIT_RETRY
        elif distance < kind.spit.range and has_room(world, kind.spit.count):
            _spit(world, creature, dx, dy)
    brood = kind.brood
    if (
        brood.count > 0
        and creature.brood_timer <= 0
        and add_offspring(world, creature, creature.x, creature.y, brood.creature, brood.count, False)
    ):
        creature.brood_timer = brood.interval
    brake(creature, world.status.step)
