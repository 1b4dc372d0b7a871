"""Barricades and ramparts that break, and barrels that explode."""

from redmire.sim.dtypes import EventKind
from redmire.sim.kernels.core.basics import emit, polar
from redmire.sim.kernels.core.ground import centre_of, first_obstacle, tile_at
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.triggers import queue_effect
from redmire.sim.kernels.core.world import HARMS_ALL, NOBODY, WorldRecord
from redmire.sim.tiles import TILE_SIZE, Tile

BARREL_PUSH = 450.0


@helper
def batter(world: WorldRecord, tile: int, damage: float, attacker: int) -> None:
    """Damage a tile, if it is of a kind that breaks. A barrel's kills are the attacker's."""
    record = world.tiles[tile]
    if record.kind < Tile.RAMPART or record.kind >= Tile.RUIN:
        return
    record.health -= damage
    if record.health > 0:
        return
    x, y = centre_of(world, tile)
    emit(world, EventKind.TILE_BROKEN, x, y, attacker, record.kind)
    if record.kind == Tile.BARREL:
        blast = queue_effect(world, world.rules.blank_effect, x, y, attacker)
        blast.does.blast_radius, blast.does.blast_damage = world.arena.barrel_radius, world.arena.barrel_damage
        blast.does.blast_push, blast.harms = BARREL_PUSH, HARMS_ALL
    record.kind, record.health = 0, 0.0


@helper
def batter_around(
    world: WorldRecord, x: float, y: float, radius: float, damage: float, attacker: int, weakest: int
) -> None:
    """A blast, on the tiles from kind `weakest` on that it can see."""
    columns = world.rules.tile_columns
    first, last = tile_at(world, x - radius, y - radius), tile_at(world, x + radius, y + radius)
    for row in range(first // columns, last // columns + 1):
        for tile in range(row * columns + first % columns, row * columns + last % columns + 1):
            if weakest <= world.tiles[tile].kind < Tile.RUIN:
                centre_x, centre_y = centre_of(world, tile)
                dx, dy, distance = polar(centre_x - x, centre_y - y)
                if distance < radius + TILE_SIZE / 2:
                    obstacle, _ = first_obstacle(world, x, y, dx, dy, distance)
                    if obstacle == tile or obstacle == NOBODY:  # noqa: SIM109  (a tuple compiles slowly)
                        batter(world, tile, damage, attacker)
