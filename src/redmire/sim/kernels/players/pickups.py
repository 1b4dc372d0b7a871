"""Weapons and bonuses on the ground: dropping, choosing and collecting them."""

from redmire.content.schema import MAX_ENTRIES
from redmire.sim.dtypes import MAX_PICKUPS, PICKUP_SECONDS, TAKING_REACH, PickupKind
from redmire.sim.kernels.core.basics import clamp, polar, random
from redmire.sim.kernels.core.ground import in_sight, safe_place
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import grant
from redmire.sim.kernels.core.world import NOBODY, TICK, Pickup, Player, WorldRecord
from redmire.sim.kernels.players.holster import equip, raise_level
from redmire.sim.kinds import Stat

REACH = 30.0
INSET = 30.0  # from the arena's edge
MAGNET_SPEED = 320.0
FIRST_WEAPON_KILLS = 2  # the first weapon drops for certain on this kill


@helper
def random_item(world: WorldRecord, kind: int, unwanted: int) -> int:
    """A random weapon or bonus by drop weight, other than `unwanted`; NOBODY if there is none."""
    chosen, total = NOBODY, 0.0
    for index in range(MAX_ENTRIES):
        weight = world.rules.drop_weights[kind, index]
        if weight > 0 and index != unwanted:
            total += weight
            if random(world) * total < weight:
                chosen = index
    return chosen


@helper
def add_pickup(world: WorldRecord, kind: int, index: int, x: float, y: float) -> bool:
    if index == NOBODY or world.status.pickup_count == MAX_PICKUPS:
        return False
    pickup = world.pickups[world.status.pickup_count]
    world.status.pickup_count += 1
    x, y = safe_place(world, clamp(x, INSET, world.rules.width - INSET), clamp(y, INSET, world.rules.height - INSET))
    pickup.x = pickup.prev_x = x
    pickup.y = pickup.prev_y = y
    pickup.kind, pickup.index, pickup.time_left = kind, index, PICKUP_SECONDS
    return True


@helper
def maybe_drop(world: WorldRecord, killer: Player, x: float, y: float) -> None:
    status, mode = world.status, world.mode
    if status.time < status.next_drop_time:
        return
    luck = killer.stats[Stat.DROPS.value]
    overdue = mode.weapon_chance > 0 and not status.weapon_dropped and status.kills >= FIRST_WEAPON_KILLS
    roll = random(world) / luck
    if overdue or roll < mode.weapon_chance:
        status.weapon_dropped = True
        add_pickup(world, PickupKind.WEAPON, random_item(world, PickupKind.WEAPON, killer.weapon), x, y)
    elif roll < mode.weapon_chance + mode.bonus_chance:
        add_pickup(world, PickupKind.BONUS, random_item(world, PickupKind.BONUS, NOBODY), x, y)
    else:
        return
    status.next_drop_time = status.time + mode.drop_gap / luck


@helper
def hand_over(world: WorldRecord, player: Player, kind: int, index: int) -> None:
    """Give a weapon, or else the power with that index."""
    if kind == PickupKind.WEAPON:
        equip(world, player, index)
    else:
        grant(world, player, index)


@helper
def _pick_up_gun(world: WorldRecord, player: Player, weapon: int) -> bool:
    """A second one of a kind raises the level of the first. Returns whether it was one."""
    twin = world.mode.spare_weapon and (weapon == player.weapon or weapon == player.spare)
    if twin:
        raise_level(world, player, weapon)
    equip(world, player, weapon)
    return bool(twin)


@helper
def take_gun(world: WorldRecord, player: Player) -> None:
    """The nearest in reach. With both slots full, the one in hand is left in its place."""
    best, nearest = NOBODY, TAKING_REACH
    for index in range(world.status.pickup_count):
        pickup = world.pickups[index]
        distance = polar(player.x - pickup.x, player.y - pickup.y)[2]
        if pickup.kind == PickupKind.WEAPON and pickup.time_left > 0 and distance < nearest:
            best, nearest = index, distance
    if best != NOBODY:
        pickup, in_hand, full = world.pickups[best], player.weapon, player.spare != NOBODY
        if _pick_up_gun(world, player, pickup.index) or not full:
            pickup.time_left = 0.0
        else:
            pickup.index, pickup.time_left = in_hand, PICKUP_SECONDS


@helper
def _collected(world: WorldRecord, pickup: Pickup) -> bool:
    for number in range(world.rules.player_count):
        player = world.players[number]
        if not player.alive:
            continue
        dx, dy, distance = polar(player.x - pickup.x, player.y - pickup.y)
        if distance < REACH and pickup.kind == PickupKind.BONUS:
            grant(world, player, pickup.index)
            return True
        if distance < REACH and player.spare == NOBODY:
            _pick_up_gun(world, player, pickup.index)
            return True
        pulled = pickup.kind == PickupKind.BONUS and distance < player.stats[Stat.MAGNET.value]
        if pulled and in_sight(world, pickup.x, pickup.y, player.x, player.y):
            pickup.x += dx * MAGNET_SPEED * TICK
            pickup.y += dy * MAGNET_SPEED * TICK
    return False


@helper
def update_pickups(world: WorldRecord) -> None:
    kept = 0
    for index in range(world.status.pickup_count):
        pickup = world.pickups[index]
        pickup.prev_x, pickup.prev_y = pickup.x, pickup.y
        pickup.time_left -= world.status.step
        if pickup.time_left > 0 and not _collected(world, pickup):
            world.pickups[kept] = pickup
            kept += 1
    world.status.pickup_count = kept
