"""A trooper's ability: its cooldown, and what it sets off."""

from redmire.sim.dtypes import EventKind, Source
from redmire.sim.kernels.core.basics import emit
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import refresh_stats
from redmire.sim.kernels.core.triggers import queue_effect, trigger
from redmire.sim.kernels.core.weapons import fire_volley, has_room
from redmire.sim.kernels.core.world import TICK, Player, WorldRecord
from redmire.sim.kinds import Occasion, Stat


@helper
def handle_ability(world: WorldRecord, player: Player, asked: bool) -> None:
    ability = world.troopers[player.number].ability
    player.ability_left = max(0.0, player.ability_left - TICK)
    if player.ability_wait > 0:
        player.ability_wait = max(
            0.0, player.ability_wait - TICK * player.stats[Stat.RECHARGE.value] / ability.cooldown
        )
        if player.ability_wait == 0:
            emit(world, EventKind.ABILITY_READY, player.x, player.y, player.number, -1)
    elif asked and ability.present:
        player.ability_wait, player.ability_left = 1.0, ability.duration
        refresh_stats(world, player)
        event = emit(world, EventKind.ABILITY, player.x, player.y, player.number, -1)
        event.dx, event.dy = player.move_x, player.move_y
        if ability.effect.present:
            queue_effect(world, ability.effect, player.x, player.y, player.number).source = Source.ABILITY
        if world.troopers[player.number].throws:
            count = world.weapon_kinds[ability.weapon].projectiles
            if has_room(world, count):
                fire_volley(world, player, ability.weapon, player.x, player.y, 0.0, count, 0.0)
        trigger(world, player, Occasion.ABILITY, player.x, player.y)
