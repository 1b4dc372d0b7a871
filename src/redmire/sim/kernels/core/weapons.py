"""A player's weapon: firing, spread and reloading."""

import math

from redmire.sim.dtypes import LOOKS, EventKind
from redmire.sim.kernels.core.basics import DEGREE, emit, faded, fan_offset, polar, random, rotated
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import LEVEL_GAIN
from redmire.sim.kernels.core.triggers import trigger
from redmire.sim.kernels.core.world import NOBODY, TICK, Creature, Player, Projectile, WorldRecord
from redmire.sim.kinds import Occasion, Stat

MUZZLE = 26.0  # from the trooper's centre
RECOIL_RECOVERY = 3.0  # the share that wears off in a second
MAX_SPREAD = 45.0  # degrees
SPEED_SCATTER = 0.2  # among the projectiles of one shot
MAX_EXTRA = 100.0  # shots, pierces or bounces from stats
SPIT_LOOK = LOOKS.index("spit")
SPIT_RADIUS = 6.0
RETURN_FLIGHT = 4.0  # the longest, in outward flights


@helper
def has_room(world: WorldRecord, count: int) -> bool:
    """Whatever would fire more projectiles than fit waits. Under the first rules it fired, and they were lost."""
    return bool(world.status.projectile_count + count <= world.rules.most_projectiles or world.rules.version == 1)


@helper
def new_projectile(world: WorldRecord, x: float, y: float, velocity_x: float, velocity_y: float) -> Projectile:
    """Add a projectile for the caller to describe. Ask `has_room` first."""
    shot = world.projectiles[world.status.projectile_count]
    if world.status.projectile_count < world.rules.most_projectiles:
        world.status.projectile_count += 1
    shot.x = shot.prev_x = x
    shot.y = shot.prev_y = y
    shot.velocity_x, shot.velocity_y, shot.age = velocity_x, velocity_y, 0.0
    shot.pierce = shot.bounces = shot.last_hit = 0
    shot.fiery = shot.harmless = shot.allied = shot.fixed = False
    shot.counted, shot.strength = True, 1.0
    return shot


@helper
def strengthen(shot: Projectile, factor: float) -> None:
    """Its impact too."""
    shot.damage *= factor
    shot.strength *= factor


@helper
def launch(world: WorldRecord, player: Player, weapon: int, x: float, y: float, dx: float, dy: float) -> Projectile:
    """Send off one projectile of a weapon, with the player's stats."""
    kind = world.weapon_kinds[weapon]
    speed = kind.speed
    if kind.projectiles > 1 and kind.fan == 0:
        speed *= 1 - SPEED_SCATTER * random(world)
    shot = new_projectile(world, x, y, dx * speed, dy * speed)
    shot.weapon, shot.owner, shot.look, shot.radius = weapon, player.number, kind.look, kind.radius
    shot.lifetime = kind.range / kind.speed * player.stats[Stat.RANGE.value] * (RETURN_FLIGHT if kind.returns else 1.0)
    shot.damage = kind.damage * player.stats[Stat.DAMAGE.value]
    shot.pierce = kind.pierce + int(min(player.stats[Stat.PIERCE.value], MAX_EXTRA))
    shot.bounces = kind.bounces + int(min(player.stats[Stat.BOUNCES.value], MAX_EXTRA))
    shot.fiery, shot.source = player.stats[Stat.BURN.value] > 0, weapon
    if weapon < world.rules.weapon_count:
        strengthen(shot, 1 + LEVEL_GAIN * player.weapon_levels[weapon])
    return shot


@helper
def flash_muzzle(world: WorldRecord, player: Player) -> tuple[float, float]:
    """Report a shot, and return where the muzzle is."""
    x, y = player.x + player.facing_x * MUZZLE, player.y + player.facing_y * MUZZLE
    if not in_sight(world, player.x, player.y, x, y):
        x, y = player.x, player.y
    event = emit(world, EventKind.SHOT, x, y, player.number, player.weapon)
    event.dx, event.dy = player.facing_x, player.facing_y
    return x, y


@helper
def spit_fan(
    world: WorldRecord, creature: Creature, x: float, y: float, velocity_x: float, velocity_y: float,
    count: int, fan: float, damage: float, lifetime: float,
) -> None:  # fmt: skip
    """A creature's shots."""
    for index in range(count):
        dx, dy = rotated(velocity_x, velocity_y, fan_offset(index, count, fan))
        shot = new_projectile(world, x, y, dx, dy)
        shot.weapon = shot.owner = NOBODY
        shot.look, shot.radius, shot.source = SPIT_LOOK, SPIT_RADIUS, creature.kind
        shot.damage, shot.lifetime = damage, lifetime


@helper
def fire_volley(
    world: WorldRecord, player: Player, weapon: int, x: float, y: float, spread: float, count: int, charge: float
) -> None:
    kind = world.weapon_kinds[weapon]
    for index in range(count):
        turn = fan_offset(index, count, kind.fan) + (random(world) - random(world)) * spread * DEGREE
        dx, dy = rotated(player.facing_x, player.facing_y, turn)
        shot = launch(world, player, weapon, x, y, dx, dy)
        shot.counted = False
        strengthen(shot, 1 + (kind.charge_damage - 1) * charge)
        shot.radius *= 1 + charge
        if kind.lobbed:
            shot.lifetime = min(shot.lifetime, polar(player.aim_x - x, player.aim_y - y)[2] / kind.speed)
    world.status.shots += count


@helper
def _shoot(world: WorldRecord, player: Player, spread: float, count: int) -> None:
    kind = world.weapon_kinds[player.weapon]
    x, y = flash_muzzle(world, player)
    fire_volley(world, player, player.weapon, x, y, spread, count, player.charge)
    player.recoil += kind.recoil
    player.shot_timer += 1 / kind.rate


@helper
def _is_let_off(world: WorldRecord, player: Player, fire: bool) -> bool:
    """Charge the weapon while the button is held."""
    if player.reloading and player.stats[Stat.BLOOD_AMMO.value] == 0:
        player.charge = 0.0
        return False
    if not fire:
        return bool(player.charge > 0)
    if player.charge == 0:
        emit(world, EventKind.CHARGE, player.x, player.y, player.number, player.weapon)
    gain = TICK * player.stats[Stat.FIRE_RATE.value] / world.weapon_kinds[player.weapon].charge
    player.charge = min(player.charge + gain, 1.0)
    return bool(player.charge >= 1)


@helper
def _pay_for_shot(world: WorldRecord, player: Player) -> bool:
    """Take a round, or health during a reload if a perk allows it."""
    if player.stats[Stat.ENDLESS_AMMO.value] > 0:
        return True
    if not player.reloading:
        player.ammo -= 1
        return True
    cost = player.stats[Stat.BLOOD_AMMO.value] / (
        world.weapon_kinds[player.weapon].rate * player.stats[Stat.FIRE_RATE.value]
    )
    if cost == 0 or player.health <= cost + 1:
        return False
    if not world.status.god:
        player.health -= cost
    return True


@helper
def _reload(world: WorldRecord, player: Player, asked: bool) -> None:
    if player.reloading:
        player.reload_progress += (
            TICK * player.stats[Stat.RELOAD_SPEED.value] / world.weapon_kinds[player.weapon].reload
        )
        if player.reload_progress >= 1 or player.stats[Stat.ENDLESS_AMMO.value] > 0:
            player.reloading, player.reload_progress, player.ammo = False, 0.0, player.clip
            emit(world, EventKind.RELOAD_DONE, player.x, player.y, player.number, player.weapon)
    elif player.ammo <= 0 or (asked and player.ammo < player.clip):
        player.reloading, player.ammo = True, 0
        emit(world, EventKind.RELOAD_START, player.x, player.y, player.number, player.weapon)
        trigger(world, player, Occasion.RELOAD, player.x, player.y)


@helper
def handle_weapon(world: WorldRecord, player: Player, fire: bool, reload: bool) -> None:
    world.status.weapon_ticks[player.weapon] += 1
    player.recoil = faded(player.recoil, RECOIL_RECOVERY * TICK)
    spread = min(
        (world.weapon_kinds[player.weapon].spread + player.recoil) * player.stats[Stat.SPREAD.value], MAX_SPREAD
    )
    player.spread = spread * DEGREE * math.tau
    # What is left over from one shot counts towards the next, so rates need not divide the tick.
    player.shot_timer = player.shot_timer - TICK * player.stats[Stat.FIRE_RATE.value] if player.shot_timer > 0 else 0.0
    count = world.weapon_kinds[player.weapon].projectiles * (
        1 + int(min(player.stats[Stat.EXTRA_SHOTS.value], MAX_EXTRA))
    )
    if world.weapon_kinds[player.weapon].charge > 0 and player.shot_timer <= 0:
        fire = _is_let_off(world, player, fire)
    if fire and player.shot_timer <= 0 and has_room(world, count):
        if _pay_for_shot(world, player):
            _shoot(world, player, spread, count)
        player.charge = 0.0
    _reload(world, player, reload)
