"""What an arena is made of: the kinds of tile, the characters of a map, and the features that a seed scatters."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from redmire.content.mechanisms import Table

TileName = Literal["floor", "water", "ice", "lava", "rampart", "barricade", "barrel", "ruin", "wall", "rock"]
MAP_CHARACTERS: dict[str, TileName] = {
    **{".": "floor", "P": "floor", "~": "water", "*": "ice", "^": "lava", "+": "rampart"},
    **{"=": "barricade", "!": "barrel", "%": "ruin", "#": "wall", "O": "rock"},
}
START = "P"
SMALLEST_MAP, LARGEST_MAP = 8, 250  # characters on a side

Size = Annotated[int, Meta(ge=1, le=40)]


class Feature(Table, frozen=True, kw_only=True):
    """A shape that is scattered over an arena, `density` times in each square of 1000 units."""

    tile: TileName
    shape: Literal["patch", "line", "room"] = "patch"  # a room is four walls with gaps
    density: Annotated[float, Meta(ge=0, le=20)]
    size: tuple[Size, Size] = (1, 1)  # the least and the most tiles across


def map_faults(text: str) -> Iterator[str]:
    rows = text.split()
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            yield f"row {number} has {len(row)} characters, and the first has {len(rows[0])}"
        for character in sorted(set(row) - MAP_CHARACTERS.keys()):
            yield f"row {number} has {character!r}, which is none of {' '.join(MAP_CHARACTERS)}"
    if not all(SMALLEST_MAP <= side <= LARGEST_MAP for side in (len(rows), len(rows[0]) if rows else 0)):
        yield f"a map has {SMALLEST_MAP} to {LARGEST_MAP} rows, and as many columns"
    if text.count(START) > 1:
        yield f"a map has at most one {START}"
    if not (START in text or "." in text):
        yield "a map needs some floor"
