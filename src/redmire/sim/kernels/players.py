"""Players: from input records to movement, aim and fire."""

from redmire.sim.kernels.basics import clamp, faded, polar
from redmire.sim.kernels.jit import helper
from redmire.sim.kernels.powers import refresh_stats, run_timers
from redmire.sim.kernels.weapons import handle_weapon
from redmire.sim.kernels.world import TICK, Player, WorldRecord
from redmire.sim.kinds import Stat
from redmire.sim.layout import PLAYER_RADIUS
from redmire.sim.records import FIRE, MOVE_SCALE, RELOAD

RUN_SPEED = 175.0
AGILITY = 0.24  # the share of the way that the velocity follows the stick in a tick
STRIDE = 76.0  # the distance of one walk cycle
SETTLE_SECONDS = 0.6  # until "still" holds in full
RUN_UP_SECONDS = 2.5  # until "running" does
FLASH_SECONDS = 0.35
MAX_TIME_SCALE = 2.0


@helper
def _move(world: WorldRecord, player: Player, stick_x: float, stick_y: float) -> None:
    dx, dy, tilt = polar(stick_x, stick_y)
    speed = RUN_SPEED * player.stats[Stat.SPEED] * min(tilt, 1.0)
    player.velocity_x = faded(player.velocity_x, AGILITY) + dx * speed * AGILITY
    player.velocity_y = faded(player.velocity_y, AGILITY) + dy * speed * AGILITY
    player.x = clamp(player.x + player.velocity_x * TICK, PLAYER_RADIUS, world.rules.width - PLAYER_RADIUS)
    player.y = clamp(player.y + player.velocity_y * TICK, PLAYER_RADIUS, world.rules.height - PLAYER_RADIUS)
    if tilt > 0:
        player.move_x, player.move_y, actual_speed = polar(player.velocity_x, player.velocity_y)
        phase = player.phase + actual_speed * TICK / STRIDE
        player.phase = phase - int(phase)
        player.stillness, player.momentum = 0.0, min(1.0, player.momentum + TICK / RUN_UP_SECONDS)
    else:
        player.stillness, player.momentum = min(1.0, player.stillness + TICK / SETTLE_SECONDS), 0.0


@helper
def aim_at(player: Player, x: float, y: float) -> float:
    """Turn the gun to a point, and return how far off that is."""
    player.aim_x, player.aim_y = x, y
    dx, dy, distance = polar(x - player.x, y - player.y)
    if distance > 1:
        player.facing_x, player.facing_y = dx, dy
    return distance


@helper
def update_players(world: WorldRecord) -> None:
    for number in range(world.rules.player_count):
        player, keys = world.players[number], world.inputs[number]
        player.prev_x, player.prev_y = player.x, player.y
        player.flash = max(0.0, player.flash - TICK / FLASH_SECONDS)
        if not player.alive:
            continue
        player.grace = max(0.0, player.grace - TICK)
        run_timers(world, player)
        refresh_stats(world, player)
        player.health = min(player.health + player.stats[Stat.REGENERATION] * TICK, player.max_health)
        if not world.mode.typing:
            _move(world, player, keys.move_x / MOVE_SCALE, keys.move_y / MOVE_SCALE)
            aim_at(player, keys.aim_x, keys.aim_y)
            handle_weapon(world, player, keys.buttons & FIRE != 0, keys.buttons & RELOAD != 0)


@helper
def set_pace(world: WorldRecord) -> None:
    """Slow or freeze the world if any living player's stats say so."""
    status = world.status
    status.time_scale, status.frozen = MAX_TIME_SCALE, False
    for number in range(world.rules.player_count):
        player = world.players[number]
        if player.alive:
            status.time_scale = min(status.time_scale, player.stats[Stat.TIME_SCALE])
            status.frozen |= player.stats[Stat.FREEZE] > 0
    if status.living_players == 0:
        status.time_scale = 1.0
    status.step = TICK * status.time_scale
