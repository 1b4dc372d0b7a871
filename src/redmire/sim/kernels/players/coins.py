"""Money on the ground. Whoever fetches a coin, every player is paid."""

from redmire.sim.dtypes import MAX_COINS, EventKind
from redmire.sim.kernels.core.basics import clamp, emit, polar
from redmire.sim.kernels.core.ground import safe_place
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.triggers import trigger
from redmire.sim.kernels.core.world import NOBODY, TICK, Creature, WorldRecord
from redmire.sim.kinds import Occasion, Stat

REACH = 22.0
PULL_RANGE = 110.0  # The magnet stat adds to this.
PULL_SPEED = 520.0
INSET = 30.0
BOSS_SHARE = 0.25  # A boss drops this share of what is left of its wave's bounty.


@helper
def drop_money(world: WorldRecord, creature: Creature) -> None:
    status, rules = world.status, world.rules
    bounty = status.bounty_left * BOSS_SHARE if world.creature_kinds[creature.kind].boss else status.kill_bounty
    bounty = min(bounty, status.bounty_left)
    if bounty <= 0:
        return
    status.bounty_left -= bounty
    status.money_owed += bounty
    if status.money_owed < status.coin_value:
        return
    coin = world.coins[min(status.coin_count, MAX_COINS - 1)]
    if status.coin_count < MAX_COINS:  # Otherwise the last coin grows.
        status.coin_count += 1
        x, y = clamp(creature.x, INSET, rules.width - INSET), clamp(creature.y, INSET, rules.height - INSET)
        coin.x, coin.y = safe_place(world, x, y)
        coin.prev_x, coin.prev_y, coin.value, coin.age = coin.x, coin.y, 0.0, 0.0
    coin.value += status.money_owed
    status.money_owed = 0.0


@helper
def update_coins(world: WorldRecord) -> None:
    kept = 0
    for index in range(world.status.coin_count):
        coin = world.coins[index]
        coin.prev_x, coin.prev_y = coin.x, coin.y
        coin.age += world.status.step
        taker, nearest, way_x, way_y = NOBODY, 1e30, 0.0, 0.0
        for number in range(world.rules.player_count):
            player = world.players[number]
            dx, dy, distance = polar(player.x - coin.x, player.y - coin.y)
            if player.alive and distance < min(nearest, PULL_RANGE + player.stats[Stat.MAGNET.value]):
                taker, nearest, way_x, way_y = number, distance, dx, dy
        if nearest < REACH:
            for number in range(world.rules.player_count):
                world.players[number].money += coin.value * world.players[number].stats[Stat.MONEY.value]
            emit(world, EventKind.COIN, coin.x, coin.y, taker, NOBODY).amount = coin.value
            trigger(world, world.players[taker], Occasion.COIN, coin.x, coin.y)
        elif taker != NOBODY or not 0 < world.mode.odds.coin_life < coin.age:
            coin.x += way_x * PULL_SPEED * TICK
            coin.y += way_y * PULL_SPEED * TICK
            world.coins[kept] = coin
            kept += 1
    world.status.coin_count = kept
