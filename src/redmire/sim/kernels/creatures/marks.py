"""Marks on the ground count down and land. Their creature's death takes them away, and what holds it holds them."""

from redmire.sim.dtypes import PLAYER_RADIUS, Act, EventKind
from redmire.sim.kernels.core.basics import DEGREE, direction, emit, polar
from redmire.sim.kernels.core.grid import gather
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.harm import hurt_ally, hurt_player
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.spawning import add_offspring
from redmire.sim.kernels.core.weapons import has_room, spit_fan
from redmire.sim.kernels.core.world import DISMISSED, NOBODY, AttackKind, Creature, Mark, WorldRecord
from redmire.sim.kernels.creatures.skills import end_attack
from redmire.sim.kinds import Move, Outline

GRAZE = PLAYER_RADIUS / 2  # a trooper who only touches a mark is spared
MAX_PACE = 2.5
SHOT_RANGE = 900.0


@helper
def covers(mark: Mark, attack: AttackKind, x: float, y: float, margin: float) -> bool:
    dx, dy, distance = polar(x - mark.x, y - mark.y)
    along, across = dx * mark.dx + dy * mark.dy, abs(dx * mark.dy - dy * mark.dx)
    if distance > attack.radius + margin:
        return False
    if attack.shape == Outline.LINE:
        return bool(along * distance > -margin and across * distance < attack.width / 2 + margin)
    if attack.shape == Outline.CONE:
        return along > direction(attack.arc * DEGREE / 2)[0] or distance < margin
    return bool(distance >= attack.hole - margin)


@helper
def _index_of(world: WorldRecord, uid: int) -> int:
    low, high = 0, world.status.creature_count
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if world.creatures[middle].uid < uid else (low, middle)
    return low if low < world.status.creature_count and world.creatures[low].uid == uid else NOBODY


@helper
def _hurt_within(world: WorldRecord, mark: Mark, attack: AttackKind, kind: int) -> None:
    for number in range(world.rules.player_count):
        player = world.players[number]
        if covers(mark, attack, player.x, player.y, GRAZE) and in_sight(world, mark.x, mark.y, player.x, player.y):
            dx, dy, _ = polar(player.x - mark.x, player.y - mark.y)
            hurt_player(world, player, attack.damage, dx, dy, kind)
    for place in range(world.status.ally_count):
        ally = world.allies[place]
        if covers(mark, attack, ally.x, ally.y, GRAZE) and in_sight(world, mark.x, mark.y, ally.x, ally.y):
            hurt_ally(world, ally, attack.damage)


@helper
def _help_within(world: WorldRecord, mark: Mark, attack: AttackKind) -> None:
    for found in range(gather(world, mark.x, mark.y, attack.radius)):
        other = world.creatures[world.scratch.found[found]]
        if other.uid != mark.uid and other.health > 0 and not world.creature_kinds[other.kind].boss:
            other.health = min(other.health + other.max_health * attack.heal, other.max_health)
            other.pace = max(other.pace, min(other.pace * (1 + attack.haste), MAX_PACE))


@helper
def _land(world: WorldRecord, mark: Mark, creature: Creature) -> None:
    attack = world.attack_kinds[mark.attack]
    event = emit(world, EventKind.ATTACK, mark.x, mark.y, NOBODY, creature.kind)
    event.uid, event.dx, event.dy, event.radius, event.amount = mark.uid, mark.dx, mark.dy, attack.radius, mark.attack
    if attack.shots > 0:
        fan = 360.0 if attack.shape == Outline.CIRCLE else attack.arc if attack.shape == Outline.CONE else 0.0
        if has_room(world, attack.shots):
            velocity_x, velocity_y = mark.dx * attack.speed, mark.dy * attack.speed
            lifetime = SHOT_RANGE / attack.speed
            spit_fan(
                world, creature, mark.x, mark.y, velocity_x, velocity_y, attack.shots, fan, attack.damage, lifetime
            )
    elif attack.damage > 0 and attack.travel != Move.CHARGE:
        _hurt_within(world, mark, attack, creature.kind)
    if attack.heal + attack.haste > 0:
        _help_within(world, mark, attack)
    if attack.summon.present:
        add_offspring(world, creature, mark.x, mark.y, attack.summon.creature, attack.summon.count, True)
    if not mark.leads:
        return
    if attack.travel == Move.CHARGE:
        creature.act, creature.act_left, creature.bite_timer = Act.CHARGING, attack.radius / attack.speed, 0.0
        creature.facing_x, creature.facing_y = mark.dx, mark.dy
        return
    if attack.travel != Move.STAY:
        creature.x = creature.prev_x = mark.x
        creature.y = creature.prev_y = mark.y
    end_attack(world, creature)
    if attack.dies:
        creature.health, creature.attacker, world.scratch.any_dead = 0.0, DISMISSED, True


@helper
def _counts_on(world: WorldRecord, mark: Mark) -> bool:
    index = _index_of(world, mark.uid)
    if index == NOBODY or world.creatures[index].act == Act.DYING:
        return False
    creature, step = world.creatures[index], world.status.step
    if creature.frozen > 0:
        return True
    if mark.time_left <= step:
        _land(world, mark, creature)
        return False
    if mark.leads and (creature.act == Act.LEAPING or creature.act == Act.UNDERGROUND):
        creature.x += (mark.x - creature.x) * step / mark.time_left
        creature.y += (mark.y - creature.y) * step / mark.time_left
    mark.time_left -= step
    return True


@helper
def update_marks(world: WorldRecord) -> None:
    kept = 0
    for index in range(world.status.mark_count):
        if _counts_on(world, world.marks[index]):
            world.marks[kept] = world.marks[index]
            kept += 1
    world.status.mark_count = kept
