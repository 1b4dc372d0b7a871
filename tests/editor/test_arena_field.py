"""The editor's picture of an arena and its routes, judged against real runs."""

import numpy as np
import pytest
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.editor.arena_field import ArenaField, uses_of
from redmire.editor.routes import edge_starts, routes_of
from redmire.editor.tile_map import Box, TileMap
from redmire.editor.tile_shapes import line, rectangle
from redmire.sim.header import RunHeader
from redmire.sim.run import Run
from redmire.sim.tiles import TILE_SIZE, Tile

CONTENT = builtin_content()
OPEN = replace(CONTENT.modes["survival"], terrain="open", arena=(640, 640))
ROOM = rectangle((20, 20), Box(6, 6, 9, 9), 1)


def routes_in(field):
    return routes_of(field.run, edge_starts(field.run.world.width, field.run.world.height))


@pytest.mark.parametrize("arena", ["last_bastion", "the_labyrinth", "the_sump"])
def test_a_field_has_the_tiles_and_bodies_of_a_real_run(arena):
    use = uses_of(arena, CONTENT)[0]
    real = Run(RunHeader(use.place[1], seed=7, arena=arena if use.mode.any_arena else None), CONTENT).world
    field = ArenaField(CONTENT, use.mode, 7)
    shown = field.run.world
    assert (np.where(field.cut_off, Tile.ROCK, shown.tiles["kind"]) == real.tiles["kind"]).all()
    for bodies in ("players", "allies"):
        assert getattr(shown, bodies)[["x", "y"]].tolist() == getattr(real, bodies)[["x", "y"]].tolist()


@pytest.mark.parametrize("arena", ["last_bastion", "the_labyrinth", "three_bridges", "ghost_town"])
def test_no_route_passes_through_what_cannot_be_broken(arena):
    field = ArenaField(CONTENT, uses_of(arena, CONTENT)[0].mode, 1)
    routes = routes_in(field)
    columns, rows = (np.linspace(routes.tails, routes.heads, 20).reshape(-1, 2) // TILE_SIZE).astype(int).T
    assert len(routes.tails) > 100
    assert (field.layout.kinds[rows, columns] < Tile.RUIN).all()


def test_routes_gnaw_the_only_door_and_a_shut_room_cuts_all_else_off():
    shut = TileMap.blank(20, 20).with_start((10, 10)).painted(ROOM, Tile.WALL)
    field = ArenaField(CONTENT, OPEN, 1, shut.painted(line((20, 20), (6, 9), (6, 9)), Tile.BARRICADE))
    assert (routes_in(field).gnawed.tolist(), field.cut_off.sum()) == ([[9.5 * TILE_SIZE, 6.5 * TILE_SIZE]], 0)
    field.lay(CONTENT, OPEN, 1, shut)
    assert (len(routes_in(field).gnawed), field.cut_off.sum()) == (0, 20 * 20 - 9 * 9)


def test_cells_are_found_on_a_stretched_map_and_on_one_amid_features():
    stretched = ArenaField(CONTENT, replace(OPEN, arena=(1920, 1920)), 1, TileMap.blank(20, 20))
    amid = ArenaField(CONTENT, CONTENT.modes["siege"], 1)
    assert (stretched.layout.scale, min(amid.layout.corner) > 0) == (3, True)
    for field in (stretched, amid):
        x, y, width, height = field.span_of(Box(4, 7, 1, 1))
        assert field.cell_at(x, y) == field.cell_at(x + width - 1, y + height - 1) == (4, 7)


def test_a_map_without_any_floor_can_still_be_shown():
    for tile in (Tile.WALL, Tile.LAVA, Tile.BARREL):
        field = ArenaField(CONTENT, OPEN, 1, TileMap(np.full((20, 20), tile, np.uint8)))
        assert (field.run.world.tiles["kind"] == tile).sum() == 20 * 20 - 1
        assert np.isfinite(routes_in(field).tails).all()
