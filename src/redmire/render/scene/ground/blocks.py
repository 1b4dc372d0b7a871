"""What stands on an arena's tiles, with its height and shadow, and the fence around every arena."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from redmire.render.scene.quads import Floats, heading, join, quads
from redmire.render.scene.sheets import BLOCK_CELL, BLOCK_GRID, BlockCell
from redmire.render.sprites import View
from redmire.sim.dtypes import EventKind, Records, pair
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.sim.world import World

WALL_HEIGHT = 12.0
TALL_SHADOW, LOW_SHADOW = (9.0, 9.0), (4.0, 5.0)
SHADOW_ALPHA = 0.42
FENCE_INSET = 7.0
STONE = (0.84, 0.84, 0.82)
STONES = {
    "meadow": (0.8, 0.83, 0.76),
    "desert": (1.0, 0.85, 0.64),
    "tundra": (0.72, 0.78, 0.9),
    "ashland": (0.82, 0.72, 0.68),
    "mire": (0.82, 0.9, 0.78),
}
_DAMAGE_STATES = 3


class BlockSprites(NamedTuple):
    under: Records  # These lie under the creatures.
    over: Records


class Blocks:
    """The blocks of one run's arena. What never breaks is laid out once."""

    def __init__(self, world: World, ground: str) -> None:
        self._tiles, self._arena = world.tiles, world.record["arena"]
        kinds, stone = self._tiles["kind"], STONES.get(ground, STONE)
        tall = kinds >= Tile.RUIN
        exposed = _places(tall & ~(_shifted(tall, 1, 0) & _shifted(tall, 0, 1) & _shifted(tall, 1, 1)))
        self._shadows = join([_block(BlockCell.SHADOW, exposed + TALL_SHADOW, alpha=SHADOW_ALPHA), _fence(world)])
        standing = join([*_masonry(kinds, stone), *_boulders(kinds == Tile.ROCK, stone)])
        self._standing = standing.take(np.argsort(standing["pos"][:, 1], kind="stable"))

    def sprites(self, view: View) -> BlockSprites:
        under = [_seen(self._shadows, view)]
        if self._tiles.size:
            under += self._breakables(view)
        return BlockSprites(join(under), _seen(self._standing, view))

    def _breakables(self, view: View) -> list[Records]:
        left, top = (max(int(edge // TILE_SIZE) - 1, 0) for edge in view[:2])
        window = self._tiles[top : top + int(view[3] // TILE_SIZE) + 4, left : left + int(view[2] // TILE_SIZE) + 4]
        breaks = (window["kind"] >= Tile.RAMPART) & (window["kind"] < Tile.RUIN)
        places, kinds = _places(breaks) + np.multiply((left, top), TILE_SIZE), window["kind"][breaks]
        is_rampart, is_barrel = kinds == Tile.RAMPART, kinds == Tile.BARREL
        full = np.where(is_rampart, self._arena["rampart_health"], self._arena["barricade_health"])
        damage = np.clip((1 - window["health"][breaks] / full) * _DAMAGE_STATES + 0.3, 0, _DAMAGE_STATES - 1).astype(
            int
        )
        cells = np.where(is_rampart, BlockCell.RAMPART, BlockCell.BARRICADE) + damage
        size = np.where(is_barrel, 0.7, 1) * BLOCK_CELL
        shadows = quads(BlockCell.SHADOW, places + LOW_SHADOW, size, grid=BLOCK_GRID, alpha=SHADOW_ALPHA * 0.8)
        return [shadows, _block(np.where(is_barrel, BlockCell.BARREL, cells), places)]


def rubble(events: Records) -> Records:
    """Return what the tiles that broke in these events leave on the ground."""
    broken = events.compress(events["kind"] == EventKind.TILE_BROKEN)
    return quads(
        BlockCell.RUBBLE, pair(broken, "x"), BLOCK_CELL, grid=BLOCK_GRID, facing=heading(broken["x"] + broken["y"])
    )


def _block(cell: ArrayLike, places: Floats, colour: ArrayLike = (1, 1, 1), alpha: float = 1) -> Records:
    return quads(cell, places, BLOCK_CELL, grid=BLOCK_GRID, colour=colour, alpha=alpha)


def _places(where: NDArray[np.bool_]) -> Floats:
    return np.asarray((np.argwhere(where)[:, ::-1] + 0.5) * TILE_SIZE)


def _shifted(where: NDArray[np.bool_], right: int, down: int) -> NDArray[np.bool_]:
    """Return for each tile, what holds of that neighbour."""
    return np.pad(where, 1)[1 + down : 1 + down + where.shape[0], 1 + right : 1 + right + where.shape[1]]


def _luck(places: Floats) -> Floats:
    return np.asarray(np.sin(places @ (12.9898, 78.233)) * 43758.5453 % 1)


def _masonry(kinds: NDArray[np.uint8], stone: tuple[float, float, float]) -> list[Records]:
    """Tops are raised, and a face shows under each that has nothing to its south."""
    built, ruined = (kinds == Tile.WALL) | (kinds == Tile.RUIN), kinds == Tile.RUIN
    sides = ((0, -1), (1, 0), (0, 1), (-1, 0))
    joins = np.sum([_shifted(built, *side) * (1 << bit) for bit, side in enumerate(sides)], axis=0)
    places, fronts = _places(built), built & ~_shifted(built, 0, 1)
    shade = np.outer(0.95 + 0.08 * _luck(places), stone)
    tops = _block(joins[built] + ruined[built] * BlockCell.RUIN_TOP, places - (0, WALL_HEIGHT), shade)
    face_cells = np.where(ruined[fronts], BlockCell.RUIN_FACE, BlockCell.WALL_FACE) + (_luck(_places(fronts)) > 0.5)
    return [tops, _block(face_cells, _places(fronts), stone)]


def _boulders(rock: NDArray[np.bool_], stone: tuple[float, float, float]) -> list[Records]:
    """Put a boulder on each tile, and a larger one wherever four meet, so that a mass of rock is no grid."""
    fours = rock & _shifted(rock, 1, 0) & _shifted(rock, 0, 1) & _shifted(rock, 1, 1)
    hidden = fours & _shifted(fours, -1, 0) & _shifted(fours, 0, -1) & _shifted(fours, -1, -1)
    sprites = []
    for places, size, lift in ((_places(rock & ~hidden), 1.08, 3), (_places(fours) + TILE_SIZE / 2, 1.62, 9)):
        luck = _luck(places)
        scatter = np.column_stack([luck * 7 % 1 - 0.5, luck * 13 % 1 - 0.5]) * 5 * size * size - (0, lift)
        sprites.append(
            quads(
                BlockCell.BOULDER + (luck * 4).astype(int),
                places + scatter,
                BLOCK_CELL * size * (0.94 + 0.16 * (luck * 31 % 1)),
                grid=BLOCK_GRID,
                facing=heading(luck * 17 % 1 - 0.5),
                colour=np.outer(0.82 + 0.22 * (luck * 53 % 1), stone),
            )
        )
    return sprites


def _fence(world: World) -> Records:
    runs = []
    for axis, (length, breadth) in enumerate(((world.width, world.height), (world.height, world.width))):
        along = np.arange(TILE_SIZE / 2, length + TILE_SIZE / 2, TILE_SIZE)
        for edge in (FENCE_INSET, breadth - FENCE_INSET):
            places = np.column_stack([along, np.full_like(along, edge)][:: 1 - 2 * axis])
            cells = BlockCell.FENCE + np.arange(len(along)) % 4
            runs.append(quads(cells, places, BLOCK_CELL, grid=BLOCK_GRID, facing=heading(axis * math.pi / 2)))
    # A piece is only as long as a tile, so the empty ends of its cell are left out.
    fence, share = join(runs), (TILE_SIZE + 2) / BLOCK_CELL
    fence["size"][:, 0] *= share
    fence["uv"][:, ::2] += np.array([1, -1]) * (1 - share) / 2 / BLOCK_GRID.columns
    return fence


def _seen(sprites: Records, view: View) -> Records:
    if not len(sprites):
        return sprites
    (x, y), (left, top, width, height) = sprites["pos"].T, view
    across, down = np.abs(x - left - width / 2), np.abs(y - top - height / 2)
    return sprites.compress((across < width / 2 + BLOCK_CELL) & (down < height / 2 + BLOCK_CELL))
