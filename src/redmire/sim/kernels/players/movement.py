"""Players: from input records to movement, aim and fire."""

from redmire.sim.dtypes import PLAYER_RADIUS, REVIVING_REACH, Cause, EventKind
from redmire.sim.inputs import ABILITY, FIRE, MOVE_SCALE, RELOAD, SWAP, TAKE
from redmire.sim.kernels.core.basics import clamp, emit, faded, polar
from redmire.sim.kernels.core.ground import WADING_PACE, ground_at, slide
from redmire.sim.kernels.core.harm import REVIVAL_GRACE, REVIVAL_HEALTH, hurt_player
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import refresh_stats, run_timers
from redmire.sim.kernels.core.weapons import handle_weapon
from redmire.sim.kernels.core.world import TICK, Player, WorldRecord
from redmire.sim.kernels.players.abilities import handle_ability
from redmire.sim.kernels.players.holster import evolve, swap
from redmire.sim.kernels.players.mounts import evolve_mounts
from redmire.sim.kernels.players.pickups import take_gun
from redmire.sim.kinds import Stat
from redmire.sim.tiles import Tile

RUN_SPEED = 175.0
AGILITY = 0.24  # the share of the way that the velocity follows the stick in a tick
AGILITY_ON_ICE = 0.03
LAVA_DAMAGE, LAVA_TICKS = 7.0, 15
LARGEST_STEPPED_OVER = 24.0  # an ally's radius
STRIDE = 76.0  # the distance of one walk cycle
SETTLE_SECONDS = 0.6  # until "still" holds in full
RUN_UP_SECONDS = 2.5  # until "running" does
FLASH_SECONDS = 0.35
MAX_TIME_SCALE = 2.0
EVOLVING_TICKS = 15  # between two checks


@helper
def _around_allies(world: WorldRecord, x: float, y: float) -> tuple[float, float]:
    for place in range(world.status.ally_count):
        ally = world.allies[place]
        kind = world.ally_kinds[ally.kind]
        if ally.alive and kind.radius > LARGEST_STEPPED_OVER and kind.follow == 0:
            dx, dy, distance = polar(x - ally.x, y - ally.y)
            if distance < kind.radius + PLAYER_RADIUS:
                x, y = ally.x + dx * (kind.radius + PLAYER_RADIUS), ally.y + dy * (kind.radius + PLAYER_RADIUS)
    return x, y


@helper
def _bring_back(world: WorldRecord, player: Player, share_of_health: float) -> None:
    player.alive, player.health, player.grace = True, player.max_health * share_of_health, REVIVAL_GRACE
    player.ammo, player.reload_progress, player.downtime, player.revival = player.clip, 0.0, 0.0, 0.0
    world.status.living_players += 1
    emit(world, EventKind.REVIVED, player.x, player.y, player.number, -1)


@helper
def _await_return(world: WorldRecord, player: Player) -> None:
    player.downtime += TICK
    if player.downtime >= world.mode.respawn:
        player.x = player.prev_x = world.rules.start_x
        player.y = player.prev_y = world.rules.start_y
        _bring_back(world, player, 1.0)


@helper
def _await_friend(world: WorldRecord, player: Player) -> None:
    change = -0.5  # what was begun fades slowly
    for number in range(world.rules.player_count):
        friend = world.players[number]
        if friend.alive and polar(friend.x - player.x, friend.y - player.y)[2] < REVIVING_REACH:
            change = 1.0
    player.revival = max(0.0, player.revival + change * TICK / world.mode.revive)
    if player.revival >= 1:
        world.status.revivals += 1
        _bring_back(world, player, REVIVAL_HEALTH)


@helper
def _dash(world: WorldRecord, player: Player, stick_x: float, stick_y: float) -> None:
    """Where the stick points, or else where the gun does."""
    speed = world.troopers[player.number].ability.dash
    if player.ability_left > 0 and speed > 0:
        dx, dy, tilt = polar(stick_x, stick_y)
        if tilt == 0:
            dx, dy, _ = polar(player.facing_x, player.facing_y)
        player.velocity_x, player.velocity_y = dx * speed, dy * speed


@helper
def walk(world: WorldRecord, player: Player, stick_x: float, stick_y: float, in_earnest: bool) -> None:
    """Unless it is `in_earnest`, only the player's own record changes."""
    dx, dy, tilt = polar(stick_x, stick_y)
    speed = RUN_SPEED * player.stats[Stat.SPEED.value] * min(tilt, 1.0)
    ground = ground_at(world, player.x, player.y)
    agility = AGILITY_ON_ICE if ground == Tile.ICE else AGILITY
    if ground == Tile.WATER or ground == Tile.RAMPART:
        speed *= WADING_PACE
    elif ground == Tile.LAVA and in_earnest and world.status.ticks % LAVA_TICKS == 0:
        hurt_player(world, player, LAVA_DAMAGE, 0.0, 0.0, Cause.LAVA.value)
    player.velocity_x = faded(player.velocity_x, agility) + dx * speed * agility
    player.velocity_y = faded(player.velocity_y, agility) + dy * speed * agility
    _dash(world, player, stick_x, stick_y)
    x, y = _around_allies(world, player.x + player.velocity_x * TICK, player.y + player.velocity_y * TICK)
    if world.rules.has_tiles:
        x, y = slide(world, player.x, player.y, x - player.x, y - player.y, PLAYER_RADIUS, Tile.BARRICADE.value)
        if ground == Tile.ICE:  # or a slide would go on pressing against the wall that it has met
            player.velocity_x, player.velocity_y = (x - player.x) / TICK, (y - player.y) / TICK
    player.x = clamp(x, PLAYER_RADIUS, world.rules.width - PLAYER_RADIUS)
    player.y = clamp(y, PLAYER_RADIUS, world.rules.height - PLAYER_RADIUS)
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
def _obey(world: WorldRecord, player: Player) -> None:
    keys = world.inputs[player.number]
    pressed, player.held = keys.buttons & ~player.held, keys.buttons
    walk(world, player, keys.move_x / MOVE_SCALE, keys.move_y / MOVE_SCALE, True)
    aim_at(player, keys.aim_x, keys.aim_y)
    handle_ability(world, player, pressed & ABILITY != 0)
    player.drawn = max(0.0, player.drawn - TICK)
    if pressed & TAKE:
        take_gun(world, player)
    if pressed & SWAP:
        swap(world, player)
    if world.mode.weapon_xp > 0 and world.status.ticks % EVOLVING_TICKS == 0:
        evolve(world, player)
        evolve_mounts(world, player)
    handle_weapon(world, player, keys.buttons & FIRE != 0, keys.buttons & RELOAD != 0)


@helper
def update_players(world: WorldRecord) -> None:
    for number in range(world.rules.player_count):
        player = world.players[number]
        player.prev_x, player.prev_y = player.x, player.y
        player.flash = max(0.0, player.flash - TICK / FLASH_SECONDS)
        if not player.alive and world.mode.respawn > 0:
            _await_return(world, player)
        if not player.alive and world.mode.revive > 0:
            _await_friend(world, player)
        if not player.alive:
            continue
        player.grace = max(0.0, player.grace - TICK)
        player.reprieve = max(0.0, player.reprieve - TICK)
        run_timers(world, player)
        refresh_stats(world, player)
        player.health = min(player.health + player.stats[Stat.REGENERATION.value] * TICK, player.max_health)
        if player.stats[Stat.DRAIN.value] > 0 and player.health > 1 and not world.status.god:
            player.health = max(player.health - player.stats[Stat.DRAIN.value] * TICK, 1.0)
        if not world.mode.typing:
            _obey(world, player)


@helper
def set_pace(world: WorldRecord) -> None:
    """Slow or freeze the world if any living player's stats say so."""
    status = world.status
    status.time_scale, status.frozen = MAX_TIME_SCALE, False
    for number in range(world.rules.player_count):
        player = world.players[number]
        if player.alive:
            status.time_scale = min(status.time_scale, player.stats[Stat.TIME_SCALE.value])
            status.frozen |= player.stats[Stat.FREEZE.value] > 0
    if status.living_players == 0:
        status.time_scale = 1.0
    status.step = TICK * status.time_scale
