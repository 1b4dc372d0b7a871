"""An arena's map as a grid that never changes. Each edit returns a new one.

    tiles, flaws = read_map(arena.map)
    tiles = tiles.painted(line(tiles.shape, (2, 3), (2, 9)), Tile.WALL)
    document.set(("arenas", "yard", "map"), tiles.text)

A cell is the row and the column of one character. The start is always floor, and painting goes round it.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from redmire.content.arenas import LARGEST_MAP, MAP_CHARACTERS, SMALLEST_MAP, START
from redmire.sim.landscape import Kinds, middle_floor
from redmire.sim.tiles import Tile

Cell = tuple[int, int]
Cells = NDArray[np.bool_]  # It says of each cell of a map whether it is meant.

CHARACTERS = {Tile[name.upper()]: character for character, name in MAP_CHARACTERS.items() if character != START}
_CODES = np.array([ord(CHARACTERS[tile]) for tile in Tile], np.uint8)


class Box(NamedTuple):
    """A rectangle of cells."""

    top: int
    left: int
    rows: int
    columns: int

    @classmethod
    def between(cls, first: Cell, second: Cell) -> "Box":
        (top, bottom), (left, right) = (sorted(pair) for pair in zip(first, second, strict=True))
        return cls(top, left, bottom - top + 1, right - left + 1)

    @property
    def slices(self) -> tuple[slice, slice]:
        """Indexing with these leaves out whatever lies outside the map."""
        bottom, right = max(self.top + self.rows, 0), max(self.left + self.columns, 0)
        return slice(max(self.top, 0), bottom), slice(max(self.left, 0), right)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.rows and 0 <= cell[1] - self.left < self.columns

    def moved(self, down: int, right: int) -> "Box":
        return self._replace(top=self.top + down, left=self.left + right)

    def within(self, shape: Cell) -> "Box | None":
        """Return the part that lies on a map of that shape, if any does."""
        top, left = max(self.top, 0), max(self.left, 0)
        rows, columns = min(self.top + self.rows, shape[0]) - top, min(self.left + self.columns, shape[1]) - left
        return Box(top, left, rows, columns) if rows > 0 and columns > 0 else None


@dataclass(frozen=True, eq=False)
class TileMap:
    kinds: Kinds
    start: Cell | None = None

    @classmethod
    def blank(cls, rows: int, columns: int) -> "TileMap":
        return cls(np.zeros((rows, columns), np.uint8))

    @property
    def shape(self) -> Cell:
        return self.kinds.shape[0], self.kinds.shape[1]

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.shape)

    @property
    def text(self) -> str:
        codes = np.pad(_CODES[self.kinds], ((0, 0), (0, 1)), constant_values=ord("\n"))
        if self.start:
            codes[self.start] = ord(START)
        return codes.tobytes().decode()

    @property
    def start_in_play(self) -> Cell:
        """A map without any floor cannot be played, but it must still be shown."""
        has_floor = (self.kinds == Tile.FLOOR).any()
        return self.start or middle_floor(self.kinds if has_floor else np.zeros_like(self.kinds))

    def painted(self, cells: Cells, tile: Tile) -> "TileMap":
        return self._with(np.where(cells, np.uint8(tile), self.kinds), self.start)

    def with_start(self, cell: Cell) -> "TileMap":
        return self._with(self.kinds.copy(), cell) if self.box.contains(cell) else self

    def piece(self, box: Box) -> "TileMap":
        """Return what lies in a box. Any part of it outside this map is floor."""
        return TileMap.blank(box.rows, box.columns).with_piece(self, (-box.top, -box.left))

    def cleared(self, box: Box) -> "TileMap":
        kinds = self.kinds.copy()
        kinds[box.slices] = Tile.FLOOR
        return TileMap(kinds, None if self.start and box.contains(self.start) else self.start)

    def with_piece(self, piece: "TileMap", corner: Cell) -> "TileMap":
        """Lay a piece over the map. Its start counts only if the map has none."""
        kinds, (top, left) = self.kinds.copy(), corner
        if covered := Box(top, left, *piece.shape).within(self.shape):
            kinds[covered.slices] = piece.kinds[covered.moved(-top, -left).slices]
        brought = piece.start and (piece.start[0] + top, piece.start[1] + left)
        return self._with(kinds, self.start or (brought if brought and self.box.contains(brought) else None))

    def flipped(self, *, upside_down: bool = False) -> "TileMap":
        (rows, columns), start = self.shape, self.start
        if upside_down:
            return TileMap(self.kinds[::-1], start and (rows - 1 - start[0], start[1]))
        return TileMap(self.kinds[:, ::-1], start and (start[0], columns - 1 - start[1]))

    def turned(self) -> "TileMap":
        """Turn it clockwise by a quarter."""
        return TileMap(self.kinds.T, self.start and (self.start[1], self.start[0])).flipped()

    @staticmethod
    def _with(kinds: Kinds, start: Cell | None) -> "TileMap":
        if start:
            kinds[start] = Tile.FLOOR
        return TileMap(kinds, start)


class Reading(NamedTuple):
    tiles: TileMap  # It has floor wherever the text has a flaw.
    flaws: Cells  # These are wrong characters, the missing ends of short rows, and any start after the first.


def read_map(text: str) -> Reading:
    """Read any text as a map of an allowed size. What lies past the largest size is left out."""
    tiles, flaws = read_piece(text)
    rows, columns = (max(side, SMALLEST_MAP) for side in tiles.shape)
    missing = (0, rows - tiles.shape[0]), (0, columns - tiles.shape[1])
    return Reading(tiles.piece(Box(0, 0, rows, columns)), np.pad(flaws, missing, constant_values=True))


def read_piece(text: str) -> Reading:
    """Read a part of a map, which may be as small as one character."""
    lines = [line[:LARGEST_MAP] for line in text.split()[:LARGEST_MAP]] or [" "]
    width = max(map(len, lines))
    joined = "".join(line.ljust(width) for line in lines)
    codes = np.frombuffer(joined.encode("ascii", "replace"), np.uint8).reshape(len(lines), width)
    kinds, flaws = np.zeros(codes.shape, np.uint8), np.ones(codes.shape, bool)
    for tile in Tile:
        kinds[matching := codes == _CODES[tile]], flaws[matching] = tile, False
    start = divmod(joined.index(START), width) if START in joined else None
    if start:
        flaws[start] = False
    return Reading(TileMap(kinds, start), flaws)
