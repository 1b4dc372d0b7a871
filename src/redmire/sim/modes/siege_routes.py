"""The way that a siege's creatures would take, for a preview. It works on a copy of the tiles."""

from collections.abc import Iterable

from redmire.sim.dtypes import Records
from redmire.sim.kernels.tick import rebuild_flow, relist_targets
from redmire.sim.spawner import Point
from redmire.sim.tiles import ARRIVED, MAX_TILES, TILE_SIZE, WAY_X, WAY_Y, Tile
from redmire.sim.world import World


def routes_from(
    worlds: Records, world: World, starts: Iterable[Point], wall_at: Point | None = None
) -> list[list[Point]]:
    """The middles of the tiles on the way from each start to its prey, if there were one more wall at that point."""
    record, rules = world.record, world.record["rules"]
    rows, columns = int(rules["tile_rows"]), int(rules["tile_columns"])
    plan = record["tiles"][MAX_TILES : MAX_TILES + rows * columns]
    plan["kind"], plan["way"] = record["tiles"]["kind"][: rows * columns], ARRIVED

    def tile_at(x: float, y: float) -> int:
        row, column = (min(max(int(at // TILE_SIZE) + 1, 1), most - 2) for at, most in ((y, rows), (x, columns)))
        return row * columns + column

    if wall_at:
        plan["kind"][tile_at(*wall_at)] = Tile.RAMPART
    lured = any(world.ally_kinds[ally["kind"]].lure for ally in world.allies if ally["alive"])
    relist_targets(worlds)
    rebuild_flow(worlds, MAX_TILES, int(world.status["living_players"]) if lured else 0)
    ways, strides = plan["way"].tolist(), (WAY_Y * columns + WAY_X).tolist()
    routes = []
    for start in starts:
        tiles = [int(record["refuges"][tile_at(*start)])]
        while ways[tiles[-1]] != ARRIVED:
            tiles.append(tiles[-1] + strides[ways[tiles[-1]]])
        routes.append([((tile % columns - 0.5) * TILE_SIZE, (tile // columns - 0.5) * TILE_SIZE) for tile in tiles])
    return routes
