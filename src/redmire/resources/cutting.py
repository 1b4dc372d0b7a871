"""Makes a texture in the game's own layout from described pictures, so that nothing else needs to know their layout."""

import random
from collections.abc import Callable
from itertools import product

from PIL import Image

from redmire.resources.description import LARGEST_CELL, LARGEST_WHOLE, Cutting, DescribedSheet, Description, Tint
from redmire.resources.grids import WHOLE, Size, misfit

# These are in world units. `stamps` counts those on the square, and the renderer repeats a ground's tile.
_STAMPED_SQUARE, _STAMP, _TILE = 1024, 128, 330
_TILE_PIXELS = 384
_STAMP_TURNS = 24
_LARGEST_PICTURE = 2048, 2048

MaybePicture = Image.Image | None


def cut_texture(
    texture: str,
    description: Description,
    *,
    picture: Callable[[str], MaybePicture],
    below: Callable[[], MaybePicture],
    warn: Callable[[str], None],
) -> MaybePicture:
    """Return None if none of its pictures is there. What the description leaves out is taken from `below`."""
    cuttings = description.cuttings.get(texture, [])
    sources = {name: image for name in {each.sheet.picture for each in cuttings} if (image := picture(name))}
    if not (cuttings := [each for each in cuttings if each.sheet.picture in sources]):
        return None
    for sheet in (each.sheet for each in cuttings if each.needs_squares):
        if warning := misfit(sheet.picture, sources[sheet.picture].size, sheet.grid):
            warn(warning)
    for image in sources.values():
        image.thumbnail(_LARGEST_PICTURE)
    tint = description.tints.get(texture)
    if cuttings[0].grid == WHOLE:
        return _whole(texture, cuttings, sources, below, tint)
    return _sheet(cuttings, sources, below, tint)


def _sheet(
    cuttings: list[Cutting],
    sources: dict[str, Image.Image],
    below: Callable[[], MaybePicture],
    tint: Tint | None,
) -> Image.Image:
    columns, rows = cuttings[0].grid
    plan = {place: (each.sheet, cell) for each in cuttings for place, cell in each.cells.items()}
    rest = below() if len(plan) < columns * rows else None
    sides = [
        sources[sheet.picture].width // sheet.grid[0]
        for sheet, cell in plan.values()
        if cell is not None and not (rest and sheet.grid == WHOLE)
    ]
    side = min(max(8, *sides, rest.width // columns if rest else 0), LARGEST_CELL)
    size = columns * side, rows * side
    result = rest.resize(size, Image.Resampling.LANCZOS) if rest else Image.new("RGBA", size)
    for place, (sheet, cell) in plan.items():
        row, column = divmod(place, columns)
        box = column * side, row * side, (column + 1) * side, (row + 1) * side
        result.paste(0 if cell is None else _cell(sources[sheet.picture], sheet, cell, (side, side), tint), box)
    return result


def _whole(
    texture: str,
    cuttings: list[Cutting],
    sources: dict[str, Image.Image],
    below: Callable[[], MaybePicture],
    tint: Tint | None,
) -> Image.Image:
    """The last cell that is given is the texture. Stamps that come after it fall on it."""
    last = max((index for index, each in enumerate(cuttings) if each.cells), default=-1)
    if last < 0:
        result = below() or Image.new("RGBA", (1, 1), "black")
    else:
        sheet, _, cells = cuttings[last]
        source = sources[sheet.picture]
        width, height = (max(side // count, 1) for side, count in zip(source.size, sheet.grid, strict=True))
        result = _cell(
            source, sheet, cells[0] or 0, (height, width) if sheet.turn % 180 == 90 else (width, height), tint
        )
        result.thumbnail((LARGEST_WHOLE, LARGEST_WHOLE))
    if stamped := [each.sheet for each in cuttings[last + 1 :]]:
        tile, chance = result.convert("RGB").resize((_TILE_PIXELS, _TILE_PIXELS)), random.Random(texture)
        for sheet in stamped:
            side = min(round(_STAMP * _TILE_PIXELS / _TILE * sheet.scale), _TILE_PIXELS // 2)
            stamp = _tinted(_cropped(sources[sheet.picture], sheet.grid, 0).resize((side, side)), tint)
            _scatter(tile, stamp, round(sheet.stamps * (_TILE / _STAMPED_SQUARE) ** 2), chance)
        result = tile.convert("RGBA")
    return result


def _scatter(tile: Image.Image, stamp: Image.Image, count: int, chance: random.Random) -> None:
    """What passes one edge comes in at the other, so that the tile repeats without a seam."""
    angles = (chance.uniform(0, 360) for _ in range(min(count, _STAMP_TURNS)))
    turned = [stamp.rotate(angle, Image.Resampling.BILINEAR, expand=True) for angle in angles]
    for each in chance.choices(turned, k=count):
        x, y = chance.randrange(tile.width), chance.randrange(tile.height)
        for corner in product((x, x - tile.width), (y, y - tile.height)):
            tile.paste(each, corner, each)


def _cell(source: Image.Image, sheet: DescribedSheet, cell: int, size: Size, tint: Tint | None) -> Image.Image:
    """Return the cell, turned, stretched to the size and then scaled about its centre."""
    image = _cropped(source, sheet.grid, cell)
    image = image.rotate(-sheet.turn, Image.Resampling.BICUBIC, expand=sheet.turn % 90 == 0)
    width, height = (max(round(side * min(sheet.scale, 1)), 1) for side in size)
    margin = (1 - 1 / max(sheet.scale, 1)) / 2
    box = image.width * margin, image.height * margin, image.width * (1 - margin), image.height * (1 - margin)
    result = Image.new("RGBA", size)
    image = image.resize((width, height), Image.Resampling.BICUBIC, box)
    result.paste(image, ((size[0] - width) // 2, (size[1] - height) // 2))
    return _tinted(result, tint)


def _cropped(source: Image.Image, grid: Size, cell: int) -> Image.Image:
    row, column = divmod(cell, grid[0])
    width, height = max(source.width // grid[0], 1), max(source.height // grid[1], 1)
    left, top = column * source.width // grid[0], row * source.height // grid[1]
    return source.crop((left, top, left + width, top + height))


def _tinted(image: Image.Image, tint: Tint | None) -> Image.Image:
    return (
        image.point([min(round(level * share), 255) for share in (*tint, 1) for level in range(256)]) if tint else image
    )
