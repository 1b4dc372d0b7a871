"""Solid ground: which tile is where, moving without passing through walls, and lines of sight."""

import math

from redmire.sim.kernels.core.basics import clamp, polar, quotient
from redmire.sim.kernels.core.jit import helper, inlined
from redmire.sim.kernels.core.world import NOBODY, WorldRecord
from redmire.sim.tiles import TILE_SIZE, Tile

# Against walls a body counts as this wide, so that all fit a gap of one tile and none is thinner than a step.
THINNEST, WIDEST = 7.0, 13.0
LONGEST_STEP = 6.0
WADING_PACE = 0.55
HALF_TILE = TILE_SIZE / 2


@inlined
def _line_of(coordinate: float, lines: int) -> int:
    line = coordinate * (1 / TILE_SIZE)
    return int(min(line, lines - 3.0)) + 1 if line > 0 else 1  # inside the ring, even for nan


@inlined
def tile_at(world: WorldRecord, x: float, y: float) -> int:
    return int(_line_of(y, world.rules.tile_rows) * world.rules.tile_columns + _line_of(x, world.rules.tile_columns))


@helper
def centre_of(world: WorldRecord, tile: int) -> tuple[float, float]:
    row = quotient(tile, world.rules.tile_columns)
    return (tile - row * world.rules.tile_columns - 0.5) * TILE_SIZE, (row - 0.5) * TILE_SIZE


@helper
def ground_at(world: WorldRecord, x: float, y: float) -> int:
    return int(world.tiles[tile_at(world, x, y)].kind) if world.rules.has_tiles else 0


@helper
def _pushed_out(world: WorldRecord, x: float, y: float, radius: float, solid: int) -> tuple[float, float]:
    columns = world.rules.tile_columns
    column, row = _line_of(x, columns), _line_of(y, world.rules.tile_rows)
    tile, off_x, off_y = row * columns + column, x - (column - 0.5) * TILE_SIZE, y - (row - 0.5) * TILE_SIZE
    side_x, side_y = 1 if off_x > 0 else -1, 1 if off_y > 0 else -1
    gap_x, gap_y = HALF_TILE - abs(off_x), HALF_TILE - abs(off_y)
    beside, beyond = world.tiles[tile + side_x].kind >= solid, world.tiles[tile + side_y * columns].kind >= solid
    if beside and gap_x < radius:
        x -= side_x * (radius - gap_x)
    if beyond and gap_y < radius:
        y -= side_y * (radius - gap_y)
    if not (beside or beyond) and world.tiles[tile + side_x + side_y * columns].kind >= solid:
        away_x, away_y, distance = polar(gap_x, gap_y)
        if distance < radius:
            return x - side_x * away_x * (radius - distance), y - side_y * away_y * (radius - distance)
    return x, y


@helper
def slide(
    world: WorldRecord, x: float, y: float, dx: float, dy: float, radius: float, solid: int
) -> tuple[float, float]:
    """Move a body by (dx, dy) along the tiles from kind `solid` on, in steps too short to pass through one."""
    radius = clamp(radius, THINNEST, WIDEST)
    steps = 1 + int(min((abs(dx) + abs(dy)) * (1 / LONGEST_STEP), 1000.0))
    for _ in range(steps):
        x, y = _pushed_out(world, x + dx / steps, y + dy / steps, radius, solid)
    return x, y


@helper
def safe_place(world: WorldRecord, x: float, y: float) -> tuple[float, float]:
    """The point itself, or the nearest that a trooper can walk to and stand on."""
    if not world.rules.has_tiles:
        return x, y
    x, y = clamp(x, 1.0, world.rules.width - 1), clamp(y, 1.0, world.rules.height - 1)
    tile = tile_at(world, x, y)
    if world.tiles[tile].kind >= Tile.LAVA:
        (old_x, old_y), (new_x, new_y) = centre_of(world, tile), centre_of(world, world.refuges[tile])
        x, y = new_x + (x - old_x) / 2, new_y + (y - old_y) / 2
    return _pushed_out(world, x, y, WIDEST, Tile.RAMPART.value)


@helper
def first_obstacle(world: WorldRecord, x: float, y: float, dx: float, dy: float, length: float) -> tuple[int, float]:
    """The first tile that stops a shot along a unit vector, and how far off it is; NOBODY if none does."""
    if not world.rules.has_tiles:
        return NOBODY, length
    columns = world.rules.tile_columns
    column, row = _line_of(x, columns), _line_of(y, world.rules.tile_rows)
    tile, distance = row * columns + column, 0.0
    per_x, per_y = 1 / max(abs(dx), 1e-9), 1 / max(abs(dy), 1e-9)
    next_x = (column * TILE_SIZE - x if dx > 0 else x - (column - 1) * TILE_SIZE) * per_x
    next_y = (row * TILE_SIZE - y if dy > 0 else y - (row - 1) * TILE_SIZE) * per_y
    while distance <= length:
        if world.tiles[tile].kind >= Tile.BARRICADE:
            return tile, max(distance, 0.0)
        if next_x < next_y:
            tile, distance, next_x = tile + (1 if dx > 0 else -1), next_x, next_x + TILE_SIZE * per_x
        else:
            tile, distance, next_y = tile + (columns if dy > 0 else -columns), next_y, next_y + TILE_SIZE * per_y
    return NOBODY, length


@helper
def in_sight(world: WorldRecord, x: float, y: float, to_x: float, to_y: float) -> bool:
    if not world.rules.has_tiles:
        return True
    length = math.sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)) + 1e-9
    return first_obstacle(world, x, y, (to_x - x) / length, (to_y - y) / length, length)[0] == NOBODY
