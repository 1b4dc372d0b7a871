"""Lays an arena out in tiles, from its map, its features and a seed. Whatever cannot be reached becomes rock."""

import functools
import hashlib
from collections import deque
from collections.abc import Callable, Iterable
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
    """A map alone is enlarged by the whole number that brings it nearest `size`. Amid features it is not."""
    characters = np.array([list(row) for row in arena.map.split() or [START]])
    shape = max(size[1] // TILE_SIZE, characters.shape[0]), max(size[0] // TILE_SIZE, characters.shape[1])
    if arena.features or not arena.map:
        kinds, start = _generated(arena, characters, shape, Dice(f"{seed if arena.seed is None else arena.seed}"))
    else:
        scale = min((2 * wanted + side) // (2 * side) for wanted, side in zip(shape, characters.shape, strict=True))
        kinds, start = _enlarged(characters, scale if arena.stretch else 1)
    kinds.flat[np.flatnonzero(kinds == Tile.BARREL)[_MOST_BARRELS:]] = Tile.FLOOR
    ringed = np.pad(kinds, 1, constant_values=Tile.WALL)
    ringed[(ringed < Tile.RUIN) & ~_reached(ringed, (start[0] + 1, start[1] + 1))] = Tile.ROCK
    return Landscape(ringed, _refuges(ringed), ((start[1] + 0.5) * TILE_SIZE, (start[0] + 0.5) * TILE_SIZE))


def _kinds_of(characters: NDArray[np.str_]) -> tuple[Kinds, Place]:
    """Without a P, the start is the floor nearest the middle."""
    kinds = np.zeros(characters.shape, np.uint8)
    for character, name in MAP_CHARACTERS.items():
        kinds[characters == character] = Tile[name.upper()]
    places = np.argwhere(characters == (START if (characters == START).any() else "."))
    row, column = places[np.abs(2 * places + 1 - characters.shape).sum(axis=1).argmin()].tolist()
    return kinds, (row, column)


def _enlarged(characters: NDArray[np.str_], scale: int) -> tuple[Kinds, Place]:
    small, (row, column) = _kinds_of(characters)
    barrels, middle = small == Tile.BARREL, scale // 2
    kinds = np.where(barrels, 0, small).astype(np.uint8).repeat(scale, axis=0).repeat(scale, axis=1)
    kinds[middle::scale, middle::scale][barrels] = Tile.BARREL
    return kinds, (row * scale + middle, column * scale + middle)


def _generated(arena: Arena, characters: NDArray[np.str_], shape: Place, dice: Dice) -> tuple[Kinds, Place]:
    kinds = np.zeros(shape, np.uint8)
    for feature in arena.features:
        for _ in range(round(feature.density * kinds.size * TILE_SIZE**2 / 1e6)):
            _scatter(kinds, feature, dice)
    middle, (row, column) = _kinds_of(characters)
    top, left = (shape[0] - middle.shape[0]) // 2, (shape[1] - middle.shape[1]) // 2
    row, column = row + top, column + left
    kinds[max(row - _CLEARING, 0) : row + _CLEARING + 1, max(column - _CLEARING, 0) : column + _CLEARING + 1] = 0
    kinds[[0, -1]] = kinds[:, [0, -1]] = Tile.FLOOR
    kinds[top : top + middle.shape[0], left : left + middle.shape[1]] = middle
    if not _reached(np.pad(kinds, 1, constant_values=Tile.WALL), (row + 1, column + 1))[1, 1]:
        corridor = kinds[row, :column]  # the features have shut the start in
        corridor[corridor >= Tile.RUIN] = Tile.FLOOR
    return kinds, (row, column)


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


def _reached(ringed: Kinds, start: Place) -> NDArray[np.bool_]:
    """On foot, and breaking what breaks."""
    passable = (ringed < Tile.RUIN).ravel().tolist()
    origins = _spread(ringed, [start[0] * ringed.shape[1] + start[1]], passable.__getitem__)
    return (origins >= 0).reshape(ringed.shape)


def _refuges(ringed: Kinds) -> NDArray[np.int32]:
    return _spread(ringed, np.flatnonzero(ringed < Tile.LAVA).tolist(), lambda tile: 0 <= tile < ringed.size)


def _spread(ringed: Kinds, sources: Iterable[int], may_enter: Callable[[int], bool]) -> NDArray[np.int32]:
    """For each tile the nearest source, or -1."""
    stride, origins, queue = ringed.shape[1], [-1] * ringed.size, deque(sources)
    for source in queue:
        origins[source] = source
    while queue:
        tile = queue.popleft()
        for neighbour in (tile - 1, tile + 1, tile - stride, tile + stride):
            if may_enter(neighbour) and origins[neighbour] < 0:
                origins[neighbour] = origins[tile]
                queue.append(neighbour)
    return np.array(origins, np.int32)
