"""`sheets.toml`, in which a pack or mod says how its pictures are cut into the game's textures. See docs/art.md."""

import functools
import tomllib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import check_size
from redmire.resources.grids import BODY, DEATH_CELLS, WALK_CELLS, WHOLE, Size, usual_grid
from redmire.resources.images import texture_id
from redmire.resources.names import safe_pack_path
from redmire.resources.text import decode_text

DESCRIPTION_FILE = "sheets.toml"
DESCRIPTION_FORMAT = 1
MAX_DESCRIPTION_BYTES = 64 * 1024
MOST_SHEETS, MOST_TEXTURES, MOST_STAMPS = 200, 200, 4000
LARGEST_CELL, LARGEST_WHOLE = 256, 1024

_Id = Annotated[str, Meta(min_length=1, max_length=120)]
_Cell = Annotated[int, Meta(ge=0)]
_Span = tuple[_Cell, _Cell]
_Side = Annotated[int, Meta(ge=1, le=64)]
_Share = Annotated[float, Meta(ge=0, le=4)]
Tint = tuple[_Share, _Share, _Share]


class DescribedSheet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    picture: _Id
    grid: tuple[_Side, _Side] = WHOLE
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0
    scale: Annotated[float, Meta(ge=0.1, le=4)] = 1
    targets: tuple[_Id, ...] = msgspec.field(default=(), name="for")
    walk: _Span | None = None
    back: bool = False
    death: _Span | None = None
    corpse: _Cell | None = None
    cells: dict[_Cell, _Cell] = {}
    clear: _Span | None = None
    stamps: Annotated[int, Meta(ge=0, le=MOST_STAMPS)] = 0
    textures: dict[_Id, _Cell] = {}

    @property
    def is_body(self) -> bool:
        return (self.walk, self.death, self.corpse) != (None, None, None)


class _DescriptionFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    sheet: Annotated[list[DescribedSheet], Meta(max_length=MOST_SHEETS)] = []
    tints: dict[_Id, Tint] = {}


class Cutting(NamedTuple):
    """What one sheet gives to one texture."""

    sheet: DescribedSheet
    grid: Size  # This is the texture's.
    cells: dict[int, int | None]  # Each of the texture's cells gets one of the picture's, or is cleared.

    @property
    def needs_squares(self) -> bool:
        """A whole picture is stretched to fill a cell, and a whole texture may have any shape."""
        return WHOLE not in (self.grid, self.sheet.grid)


class Description:
    """Raises ResourceError if the sheets contradict themselves or pass a limit."""

    def __init__(self, sheets: Iterable[DescribedSheet] = (), tints: Mapping[str, Tint] | None = None) -> None:
        self.sheets = [msgspec.structs.replace(sheet, picture=_checked_id(sheet.picture)) for sheet in sheets]
        self.tints = {texture_id(name): tint for name, tint in (tints or {}).items()}
        self.pictures = {sheet.picture for sheet in self.sheets}
        cuttings: defaultdict[str, list[Cutting]] = defaultdict(list)
        for number, sheet in enumerate(self.sheets, 1):
            with explained(f"sheet {number} ('{sheet.picture}')"):
                for target, cutting in _cuttings_of(sheet):
                    cuttings[target].append(cutting)
                    _check_together(target, cuttings[target])
            if len(cuttings) > MOST_TEXTURES:
                raise ResourceError(f"it describes more than {MOST_TEXTURES} textures")
        self.cuttings = dict(cuttings)

    def made_from(self, pictures: Container[str]) -> set[str]:
        """Return the textures that it can make if only these pictures are there."""
        return {name for name, cuts in self.cuttings.items() if any(each.sheet.picture in pictures for each in cuts)}

    @property
    def most_pixels(self) -> int:
        """The textures that it makes have no more pixels than this."""
        grids = (cuttings[0].grid for cuttings in self.cuttings.values())
        return sum(LARGEST_WHOLE**2 if grid == WHOLE else grid[0] * grid[1] * LARGEST_CELL**2 for grid in grids)

    @functools.cached_property
    def uses(self) -> Counter[str]:
        """How many textures are cut from each picture."""
        return Counter(name for each in self.cuttings.values() for name in {cut.sheet.picture for cut in each})


@functools.lru_cache(256)
def read_description(data: bytes) -> Description:
    """Raises ResourceError, whose message leaves naming the file to the caller."""
    check_size(len(data), MAX_DESCRIPTION_BYTES)
    try:
        tables = tomllib.loads(decode_text(data))
        if tables.get("format") != DESCRIPTION_FORMAT:
            raise ResourceError(f"this Redmire reads only a file that begins with format = {DESCRIPTION_FORMAT}")
        file = msgspec.convert(tables, _DescriptionFile, str_keys=True)
    except (ValueError, msgspec.ValidationError) as error:
        raise ResourceError(str(error)) from error
    except RecursionError as error:
        raise ResourceError("it is nested too deeply") from error
    return Description(file.sheet, file.tints)


def _checked_id(name: str) -> str:
    return texture_id(safe_pack_path(name))


def _cuttings_of(sheet: DescribedSheet) -> list[tuple[str, Cutting]]:
    spans = (*(sheet.walk or ()), *(sheet.death or ()), sheet.corpse or 0)
    _check_cells((*spans, *sheet.cells.values(), *sheet.textures.values()), sheet.grid, "the picture")
    has_cells = sheet.is_body or bool(sheet.cells or sheet.clear)
    if has_cells + bool(sheet.stamps) != bool(sheet.targets):
        raise ResourceError("`for` goes with either `stamps`, or any of `walk`, `death`, `corpse`, `cells` and `clear`")
    found = [(_checked_id(name), Cutting(sheet, WHOLE, {0: cell})) for name, cell in sheet.textures.items()]
    for target in dict.fromkeys(map(_checked_id, sheet.targets)):
        grid = BODY if sheet.is_body else usual_grid(target) if has_cells else WHOLE
        if grid is None:
            raise ResourceError(f"'{target}' is no sheet; put it under `textures`")
        _check_cells((*sheet.cells, *(sheet.clear or ())), grid, f"'{target}'")
        found.append((target, Cutting(sheet, grid, _cells_of(sheet))))
    return found


def _check_cells(cells: Iterable[int], grid: Size, owner: str) -> None:
    if (last := max(cells, default=0)) >= grid[0] * grid[1]:
        raise ResourceError(f"{owner} has {grid[0]} x {grid[1]} cells, counted from 0, so it has no cell {last}")


def _check_together(target: str, cuttings: list[Cutting]) -> None:
    if cuttings[0].grid != cuttings[-1].grid:
        raise ResourceError(f"an earlier sheet gives '{target}' another grid")
    if sum(cutting.sheet.stamps for cutting in cuttings) > MOST_STAMPS:
        raise ResourceError(f"'{target}' gets more than {MOST_STAMPS:,} stamps")


def _cells_of(sheet: DescribedSheet) -> dict[int, int | None]:
    """A walk is sampled round its cycle, and a death from its first cell to its last."""
    cells: dict[int, int | None] = dict.fromkeys(_run_of(sheet.clear))
    if walk := _run_of(sheet.walk):
        walk += walk[-2:0:-1] if sheet.back else []
        cells |= {step: walk[step * len(walk) // WALK_CELLS] for step in range(WALK_CELLS)}
    if death := _run_of(sheet.death):
        stride = (len(death) - 1) / (DEATH_CELLS - 1)
        cells |= {WALK_CELLS + step: death[round(step * stride)] for step in range(DEATH_CELLS)}
    if sheet.corpse is not None:
        cells[WALK_CELLS + DEATH_CELLS - 1] = sheet.corpse
    return cells | sheet.cells


def _run_of(span: _Span | None) -> list[int]:
    if span is None:
        return []
    step = 1 if span[0] <= span[1] else -1
    return list(range(span[0], span[1] + step, step))
