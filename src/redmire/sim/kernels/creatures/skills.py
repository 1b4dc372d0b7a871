"""What a creature with attacks, phases, an entrance or throes does next. It marks the ground; `marks` does the rest."""

from redmire.content.attacks import MAX_ATTACKS
from redmire.sim.dtypes import MAX_MARKS, PLAYER_RADIUS, ROAR_SECONDS, STAGES, Act, EventKind
from redmire.sim.kernels.core.basics import clamp, direction, emit, fan_offset, polar, random, rotated
from redmire.sim.kernels.core.ground import in_sight, safe_place, slide
from redmire.sim.kernels.core.harm import hurt_player
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.world import NOBODY, Creature, WorldRecord
from redmire.sim.kernels.creatures.movement import BITE_INTERVAL, BITE_REACH, may_be_lured, nearest_player, prey_of
from redmire.sim.kinds import Move, Outline
from redmire.sim.tiles import Tile

BREATHER = 0.8  # after an entrance or a roar
CHARGE_CYCLES = 4.0  # of its legs, a second


@helper
def attack_number(creature: Creature) -> int:
    """Of the attack whose turn it is."""
    return int((creature.kind * STAGES + creature.stage) * MAX_ATTACKS + creature.turn)


@helper
def end_attack(world: WorldRecord, creature: Creature) -> None:
    creature.act, creature.act_left = Act.WALKING, world.attack_kinds[attack_number(creature)].rest
    creature.turn = (creature.turn + 1) % max(
        world.stage_kinds[creature.kind * STAGES + creature.stage].attack_count, 1
    )


@helper
def _mark_ground(world: WorldRecord, creature: Creature, prey_x: float, prey_y: float) -> None:
    number = attack_number(creature)
    attack, turn = world.attack_kinds[number], random(world)
    creature.facing_x, creature.facing_y, _ = polar(prey_x - creature.x, prey_y - creature.y)
    for index in range(attack.count):
        mark = world.marks[world.status.mark_count]
        world.status.mark_count += 1
        x, y = float(creature.x), float(creature.y)
        if attack.shape == Outline.CIRCLE and (attack.at_prey or index > 0):
            dx, dy = direction(turn + index / max(attack.count - 1, 1))
            reach = attack.scatter if index > 0 else 0.0
            x, y = (prey_x, prey_y) if attack.at_prey else (x, y)
            x, y = clamp(x + dx * reach, 0.0, world.rules.width), clamp(y + dy * reach, 0.0, world.rules.height)
            x, y = safe_place(world, x, y)
        mark.x, mark.y, mark.attack, mark.uid, mark.leads = x, y, number, creature.uid, index == 0
        mark.dx, mark.dy = rotated(creature.facing_x, creature.facing_y, fan_offset(index, attack.count, attack.fan))
        mark.time_left = mark.warning = attack.warning + index * attack.stagger
    creature.act = Act.WINDING_UP
    if attack.travel == Move.BURROW:
        creature.act = Act.UNDERGROUND
    elif attack.travel == Move.LEAP:
        creature.act = Act.LEAPING
    event = emit(world, EventKind.WARNING, creature.x, creature.y, NOBODY, creature.kind)
    event.uid, event.radius, event.amount = creature.uid, creature.radius, number


@helper
def _charge(world: WorldRecord, creature: Creature) -> None:
    attack, step, inset = world.attack_kinds[attack_number(creature)], world.status.step, creature.radius / 2
    dx, dy = creature.facing_x * attack.speed * step, creature.facing_y * attack.speed * step
    x, y = creature.x + dx, creature.y + dy
    if world.rules.has_tiles:
        x, y = slide(world, creature.x, creature.y, dx, dy, creature.radius, Tile.RAMPART.value)
    creature.x, creature.y = clamp(x, inset, world.rules.width - inset), clamp(y, inset, world.rules.height - inset)
    phase = creature.phase + CHARGE_CYCLES * step
    creature.phase = phase - int(phase)
    player = nearest_player(world, creature)
    dx, dy, distance = polar(player.x - creature.x, player.y - creature.y)
    if distance < creature.radius + PLAYER_RADIUS + BITE_REACH and creature.age >= creature.bite_timer:
        creature.bite_timer = creature.age + BITE_INTERVAL
        hurt_player(world, player, attack.damage, dx, dy, creature.kind)
    if creature.act_left <= 0:
        end_attack(world, creature)


@helper
def _choose(world: WorldRecord, creature: Creature) -> None:
    stage = creature.kind * STAGES + creature.stage
    following = world.stage_kinds[stage + (creature.stage + 1 < STAGES)]
    if creature.stage + 1 < STAGES and following.present and creature.health < creature.max_health * following.below:
        event = emit(world, EventKind.PHASE, creature.x, creature.y, NOBODY, creature.kind)
        event.uid, event.radius, event.amount = creature.uid, creature.radius, creature.stage
        creature.stage, creature.turn, creature.pace = creature.stage + 1, 0, creature.pace * following.speed
        creature.act, creature.act_left = Act.ROARING, ROAR_SECONDS
    elif creature.act_left <= 0 and world.stage_kinds[stage].attack_count > 0:
        attack, prey = world.attack_kinds[attack_number(creature)], nearest_player(world, creature)
        x, y = prey.x, prey.y
        if may_be_lured(world, creature, world.creature_kinds[creature.kind].flies):
            x, y = prey_of(world, creature).x, prey_of(world, creature).y
        inside = 0 < creature.x < world.rules.width and 0 < creature.y < world.rules.height
        if not inside or world.status.mark_count + attack.count > MAX_MARKS:
            return
        if polar(x - creature.x, y - creature.y)[2] > attack.range:
            if creature.act_left < -attack.rest:  # it does not wait for ever for this one to come into range
                end_attack(world, creature)
                creature.act_left = 0.0
        elif attack.at_prey or attack.damage == 0 or in_sight(world, creature.x, creature.y, x, y):
            _mark_ground(world, creature, x, y)


@helper
def use_skills(world: WorldRecord, creature: Creature) -> bool:
    """Returns whether it is too busy to bite, spit or breed."""
    dash = world.creature_kinds[creature.kind].dash
    if creature.act == Act.WALKING:
        if creature.dash_timer <= dash.interval:
            _choose(world, creature)
    elif creature.act == Act.CHARGING:
        _charge(world, creature)
    elif creature.act == Act.DYING and creature.act_left <= 0:
        creature.health, world.scratch.any_dead = 0.0, True
    elif creature.act >= Act.ENTERING and creature.act_left <= 0:
        creature.act, creature.act_left = Act.WALKING, BREATHER
    return bool(creature.act != Act.WALKING)
