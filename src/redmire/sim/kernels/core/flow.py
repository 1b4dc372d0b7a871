"""What creatures go for, and the flow field that leads there: integer distances, by Dijkstra's method with buckets."""

import math

import numpy as np

from redmire.content.schema import MAX_PLAYERS
from redmire.sim.dtypes import PLAYER_RADIUS
from redmire.sim.kernels.core.basics import quotient
from redmire.sim.kernels.core.ground import tile_at
from redmire.sim.kernels.core.jit import helper, inlined
from redmire.sim.kernels.core.world import BUCKETS, NOBODY, WorldRecord
from redmire.sim.tiles import ARRIVED, TILE_SIZE, WAY_X, WAY_Y, Tile

STRAIGHT, DIAGONAL = 5, 7
# By Tile, in tiles of floor: creatures break through rather than go thirty tiles round.
EFFORT = np.array([1, 2, 1, 10, 30, 30, 30, 0, 0, 0])
FAR = 1 << 30
CLEAR_SIGHT = 235
SMALL_ARENA = 8000  # tiles
PERIOD, LARGE_PERIOD = 10, 30  # ticks between two rebuilds


@helper
def list_targets(world: WorldRecord) -> None:
    """The living players, then the allies that lure."""
    scratch = world.scratch
    scratch.target_count = scratch.lure_count = 0
    for number in range(world.rules.player_count):
        player, target = world.players[number], scratch.targets[number]
        target.x, target.y, target.radius, target.lure = player.x, player.y, PLAYER_RADIUS, 0.0
        target.alive = player.alive
        if player.alive:
            scratch.live_targets[scratch.target_count] = number
            scratch.target_count += 1
    for place in range(world.status.ally_count):
        ally, target = world.allies[place], scratch.targets[MAX_PLAYERS + place]
        kind = world.ally_kinds[ally.kind]
        target.x, target.y, target.radius, target.lure = ally.x, ally.y, kind.radius, kind.lure
        target.alive = ally.alive
        if ally.alive and kind.lure > 0:
            scratch.live_targets[scratch.target_count] = MAX_PLAYERS + place
            scratch.target_count += 1
            scratch.lure_count += 1


@helper
def flow_is_due(world: WorldRecord) -> bool:
    period = PERIOD if world.rules.tile_rows * world.rules.tile_columns < SMALL_ARENA else LARGE_PERIOD
    return bool(world.rules.has_tiles and (world.status.flow_is_stale or world.status.ticks % period == 0))


@inlined
def _push(world: WorldRecord, tile: int, distance: int) -> None:
    scratch, bucket = world.scratch, distance & (BUCKETS - 1)
    scratch.distances[np.uint64(tile)] = distance
    entry = scratch.queue[np.uint64(scratch.queued)]
    entry.tile, entry.below = tile, scratch.buckets[bucket]
    scratch.buckets[bucket] = scratch.queued
    scratch.queued += 1


@inlined
def _sight(world: WorldRecord, base: int, tile: int) -> int:
    """A mix of the two neighbours towards the target, which casts shadows much as straight lines would."""
    columns, record = world.rules.tile_columns, world.tiles[base + tile]
    goal = world.scratch.targets[record.target].tile
    down = quotient(goal, columns) - quotient(tile, columns)
    across = goal - tile - down * columns
    if record.kind >= Tile.LAVA or record.way == ARRIVED:
        return 255 if record.way == ARRIVED else 0
    beside = world.tiles[base + tile + (1 if across > 0 else -1)].sight
    beyond = world.tiles[base + tile + (columns if down > 0 else -columns)].sight
    return quotient(abs(across) * beside + abs(down) * beyond, max(abs(across) + abs(down), 1))


@inlined
def _is_in_the_open(world: WorldRecord, tile: int) -> bool:
    kinds = 0
    for row in (tile - world.rules.tile_columns, tile, tile + world.rules.tile_columns):
        for other in (row - 1, row, row + 1):
            kinds |= world.tiles[np.uint64(other)].kind
    return kinds == Tile.FLOOR


@inlined
def _offer_in_the_open(world: WorldRecord, base: int, tile: int, distance: int) -> tuple[int, int, bool]:
    """As `_offer`, for most tiles, in half the time."""
    slope_x = slope_y = 0
    for way in range(ARRIVED):
        other = tile + WAY_Y[way] * world.rules.tile_columns + WAY_X[way]
        lead = distance - world.scratch.distances[np.uint64(other)]
        drop = max(lead, 0) * (2 if way < 4 else 1)
        slope_x, slope_y = slope_x + WAY_X[way] * drop, slope_y + WAY_Y[way] * drop
        if lead + (STRAIGHT if way < 4 else DIAGONAL) < 0:
            neighbour = world.tiles[np.uint64(base + other)]
            neighbour.way, neighbour.target = way ^ 2, world.tiles[np.uint64(base + tile)].target
            _push(world, other, distance + (STRAIGHT if way < 4 else DIAGONAL))
    return slope_x, slope_y, False


@inlined
def _offer(world: WorldRecord, base: int, tile: int, distance: int) -> tuple[int, int, bool]:
    """Offer its neighbours the way through a tile. Returns its slope, and whether it is tight."""
    columns, record, distances = world.rules.tile_columns, world.tiles[base + tile], world.scratch.distances
    slope_x = slope_y = 0
    tight = record.kind >= Tile.LAVA
    for way in range(ARRIVED):
        other = tile + WAY_Y[way] * columns + WAY_X[way]
        neighbour = world.tiles[base + other]
        tight |= neighbour.kind >= Tile.LAVA
        if neighbour.kind >= Tile.RUIN:
            continue
        if way >= 4 and (
            max(record.kind, neighbour.kind) >= Tile.RAMPART
            or world.tiles[base + tile + WAY_X[way]].kind >= Tile.LAVA
            or world.tiles[base + other - WAY_X[way]].kind >= Tile.LAVA
        ):
            continue
        offered = distance + (STRAIGHT if way < 4 else DIAGONAL) * EFFORT[neighbour.kind]
        if offered < distances[other]:
            neighbour.way, neighbour.target = way ^ 2, record.target
            _push(world, other, offered)
        elif distances[other] < distance:
            drop = (distance - distances[other]) * (2 if way < 4 else 1)
            slope_x, slope_y = slope_x + WAY_X[way] * drop, slope_y + WAY_Y[way] * drop
    return slope_x, slope_y, bool(tight)


@inlined
def _visit(world: WorldRecord, base: int, tile: int, distance: int) -> None:
    """Finish a tile whose distance is final."""
    record = world.tiles[np.uint64(base + tile)]
    if _is_in_the_open(world, base + tile):
        slope_x, slope_y, tight = _offer_in_the_open(world, base, tile, distance)
    else:
        slope_x, slope_y, tight = _offer(world, base, tile, distance)
    scale = 127 / math.sqrt(slope_x * slope_x + slope_y * slope_y + 1e-9)
    record.tight, record.slope_x, record.slope_y = tight, int(slope_x * scale), int(slope_y * scale)
    record.sight = _sight(world, base, tile)


@helper
def build_flow(world: WorldRecord, base: int, first_target: int) -> None:
    """Lead the tiles from `base` on to the live targets from `first_target` on. A lure has a head start."""
    scratch = world.scratch
    for tile in range(world.rules.tile_rows * world.rules.tile_columns):
        scratch.distances[tile] = FAR
        world.tiles[base + tile].sight = 0
    for bucket in range(BUCKETS):
        scratch.buckets[bucket] = NOBODY
    scratch.queued = 0
    for place in range(first_target, scratch.target_count):
        target = scratch.targets[scratch.live_targets[place]]
        tile = target.tile = tile_at(world, target.x, target.y)
        handicap = BUCKETS - 1 - int(target.lure * (STRAIGHT / TILE_SIZE))
        if handicap < scratch.distances[tile] and world.tiles[base + tile].kind < Tile.RUIN:
            world.tiles[base + tile].way, world.tiles[base + tile].target = ARRIVED, scratch.live_targets[place]
            _push(world, tile, handicap)
    distance = taken = 0
    while taken < scratch.queued:
        bucket = distance & (BUCKETS - 1)
        if scratch.buckets[bucket] == NOBODY:
            distance += 1
            continue
        entry = scratch.queue[scratch.buckets[bucket]]
        scratch.buckets[bucket] = entry.below
        taken += 1
        if scratch.distances[entry.tile] == distance:
            _visit(world, base, entry.tile, distance)
