"""Lays an arena out in tiles, from its map, its features and a seed. Whatever cannot be reached becomes rock."""

import functools
import hashlib
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from redmire.content.arenas import MAP_CHARACTERS, START, Feature
from redmire.content.schema import Arena
from redmire.sim.tiles import TILE_SIZE, Tile

Kinds = NDArray[np.uint8]  # a Tile for each row and column
Place = tuple[int, int]  # row, column
Item = TypeVar("Item")

_CLEARING = 4  # tiles around the start that no feature takes
_MOST_BARRELS = 4000
_GAP = 2  # tiles, in a room's wall


class Landscape(NamedTuple):
    kinds: Kinds  # with the ring of wall
    refuges: NDArray[np.int32]  # for each tile, the nearest where something can safely be put
    start: tuple[float, float]

    @property
    def size(self) -> tuple[int, int]:
        return (self.kinds.shape[1] - 2) * TILE_SIZE, (self.kinds.shape[0] - 2) * TILE_SIZE


class Layout(NamedTuple):
    """An arena's tiles as its map and features give them, before what is cut off becomes rock."""

    kinds: Kinds
    start: Place
    scale: int = 1  # A character of the map is this many tiles wide.
    corner: Place = (0, 0)  # The map begins at this tile.


class Dice:
    """Numbers that follow from a text alone, on any machine."""

    def __init__(self, seed: str) -> None:
        self._state = seed.encode()

    def below(self, limit: int) -> int:
        self._state = hashlib.blake2b(self._state, digest_size=8).digest()
        return int.from_bytes(self._state, "little") % limit

    def between(self, first: int, second: int) -> int:
        return min(first, second) + self.below(abs(second - first) + 1)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]


@functools.lru_cache(8)  # An expedition comes back to a site with each seek. Callers only read the result.
def lay_out(arena: Arena, size: tuple[int, int], seed: int) -> Landscape:
    characters = np.array([list(row) for row in arena.map.split() or [START]])
    return sealed(arrange(arena, *_kinds_of(characters), size, seed))


def sealed(layout: Layout) -> Landscape:
    kinds, (row, column) = layout.kinds, layout.start
    ringed = np.pad(kinds, 1, constant_values=Tile.WALL)
    ringed[1:-1, 1:-1][(kinds < Tile.RUIN) & ~reached(kinds, layout.start)] = Tile.ROCK
    return Landscape(ringed, _refuges(ringed), ((column + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE))


def arrange(arena: Arena, drawn: Kinds, start: Place, size: tuple[int, int], seed: int) -> Layout:
    """A map alone is enlarged by the whole number that brings it nearest `size`. Amid features it is not."""
    shape = max(size[1] // TILE_SIZE, drawn.shape[0]), max(size[0] // TILE_SIZE, drawn.shape[1])
    if arena.features or not arena.map:
        scattered = _scattered(arena.features, shape, seed if arena.seed is None else arena.seed)
        layout = _amid(scattered.copy(), drawn, start)
    else:
        scale = min((2 * wanted + side) // (2 * side) for wanted, side in zip(shape, drawn.shape, strict=True))
        layout = _enlarged(drawn, start, scale if arena.stretch else 1)
    layout.kinds.flat[np.flatnonzero(layout.kinds == Tile.BARREL)[_MOST_BARRELS:]] = Tile.FLOOR
    return layout


def middle_floor(kinds: Kinds) -> Place:
    """Return the floor nearest the middle, which is the start of a map without a P."""
    places = np.argwhere(kinds == Tile.FLOOR)
    row, column = places[np.abs(2 * places + 1 - kinds.shape).sum(axis=1).argmin()].tolist()
    return row, column


def reached(kinds: Kinds, start: Place) -> NDArray[np.bool_]:
    """Return what can be reached on foot, and by breaking what breaks."""
    return connected(kinds < Tile.RUIN, start)


def connected(where: NDArray[np.bool_], start: Place) -> NDArray[np.bool_]:
    """Return the part of `where` that hangs together with the start, side to side.

    It searches through the unbroken stretches of each row, of which there are far fewer than tiles.
    """
    begins = where & ~np.pad(where, ((0, 0), (1, 0)))[:, :-1]
    stretches = np.cumsum(begins).reshape(where.shape) * where
    meets = where[:-1] & where[1:] & (begins[:-1] | begins[1:])
    neighbours: list[list[int]] = [[] for _ in range(int(begins.sum()) + 1)]
    for upper, lower in zip(stretches[:-1][meets].tolist(), stretches[1:][meets].tolist(), strict=True):
        neighbours[upper].append(lower)
        neighbours[lower].append(upper)
    found, stack = [False] * len(neighbours), [int(stretches[start])]
    while stack:
        if not found[stretch := stack.pop()]:
            found[stretch] = True
            stack += neighbours[stretch]
    return np.asarray(np.array(found)[stretches] & where)


def _kinds_of(characters: NDArray[np.str_]) -> tuple[Kinds, Place]:
    kinds = np.zeros(characters.shape, np.uint8)
    for character, name in MAP_CHARACTERS.items():
        kinds[characters == character] = Tile[name.upper()]
    starts = [(row, column) for row, column in np.argwhere(characters == START).tolist()]
    return kinds, starts[0] if starts else middle_floor(kinds)


def _enlarged(small: Kinds, start: Place, scale: int) -> Layout:
    barrels, middle = small == Tile.BARREL, scale // 2
    kinds = np.where(barrels, 0, small).astype(np.uint8).repeat(scale, axis=0).repeat(scale, axis=1)
    kinds[middle::scale, middle::scale][barrels] = Tile.BARREL
    return Layout(kinds, (start[0] * scale + middle, start[1] * scale + middle), scale=scale)


@functools.lru_cache(2)  # The editor arranges the same features anew with each stroke on the map amid them.
def _scattered(features: tuple[Feature, ...], shape: Place, seed: int) -> Kinds:
    kinds, dice = np.zeros(shape, np.uint8), Dice(f"{seed}")
    for feature in features:
        for _ in range(round(feature.density * kinds.size * TILE_SIZE**2 / 1e6)):
            _scatter(kinds, feature, dice)
    return kinds


def _amid(kinds: Kinds, middle: Kinds, start: Place) -> Layout:
    top, left = (kinds.shape[0] - middle.shape[0]) // 2, (kinds.shape[1] - middle.shape[1]) // 2
    row, column = start[0] + top, start[1] + left
    kinds[max(row - _CLEARING, 0) : row + _CLEARING + 1, max(column - _CLEARING, 0) : column + _CLEARING + 1] = 0
    kinds[[0, -1]] = kinds[:, [0, -1]] = Tile.FLOOR
    kinds[top : top + middle.shape[0], left : left + middle.shape[1]] = middle
    if not reached(kinds, (row, column))[0, 0]:
        corridor = kinds[row, :column]  # the features have shut the start in
        corridor[corridor >= Tile.RUIN] = Tile.FLOOR
    return Layout(kinds, (row, column), corner=(top, left))


def _scatter(kinds: Kinds, feature: Feature, dice: Dice) -> None:
    height, width = dice.between(*feature.size), dice.between(*feature.size)
    if feature.shape == "line":
        covered = np.ones((1, width) if dice.below(2) else (height, 1), bool)
    elif feature.shape == "room":
        covered = np.ones((height, width), bool)
        covered[1:-1, 1:-1] = False
        for side in (covered[0], covered[-1], covered[:, 0], covered[:, -1]):
            gap = dice.below(len(side))
            side[gap : gap + _GAP + dice.below(2)] = False
    else:
        down, across = ((2 * np.arange(side) + 1 - side) * 100 // side for side in (height, width))
        lean = dice.between(-60, 60)
        covered = down[:, None] ** 2 + across**2 + down[:, None] * across * lean // 100 <= 9000
    top, left = (dice.below(max(room - side, 0) + 1) for room, side in zip(kinds.shape, covered.shape, strict=True))
    window = kinds[top : top + covered.shape[0], left : left + covered.shape[1]]
    window[covered[: window.shape[0], : window.shape[1]]] = Tile[feature.tile.upper()]


def _refuges(ringed: Kinds) -> NDArray[np.int32]:
    """Return for each tile the nearest one that is safe. Of two that are as near, the one that is found first wins."""
    steps, is_safe = np.array([-1, 1, -ringed.shape[1], ringed.shape[1]]), ringed.ravel() < Tile.LAVA
    origins = np.where(is_safe, np.arange(ringed.size), -1).astype(np.int32)
    front = np.flatnonzero(is_safe & ~np.logical_and.reduce([np.roll(is_safe, step) for step in steps]))
    while len(front):
        offered = (front[:, None] + steps).ravel()
        free = np.flatnonzero((offered >= 0) & (offered < ringed.size) & (origins.take(offered, mode="clip") < 0))
        firsts = free[np.sort(np.unique(offered[free], return_index=True)[1])]
        origins[offered[firsts]] = origins[front[firsts // len(steps)]]
        front = offered[firsts]
    return origins
