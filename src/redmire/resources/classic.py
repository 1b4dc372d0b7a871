"""Recognises a pack in the classic's layout, which `classic.toml` describes."""

import functools
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from redmire.resources.art_layer import UNDESCRIBED, Layer, find_picture, read_picture
from redmire.resources.description import DescribedSheet, Description, read_description
from redmire.resources.errors import ResourceError
from redmire.resources.grids import BODY, Size, fits

if TYPE_CHECKING:
    from PIL.Image import Image

CLASSIC_DESCRIPTION = Path(__file__).with_name("classic.toml")
_SMALLEST_CELL = 8


@functools.cache
def classic_layout() -> Description:
    return read_description(CLASSIC_DESCRIPTION.read_bytes())


def classic_part_of(layers: Sequence[Layer], own: Description) -> Description:
    """Return what the classic's layout says of the pack's pictures, other than those that the pack describes itself.

    A pack in our layout may have creatures of the same names, so for those the picture decides.
    """
    layout = classic_layout()
    sheets = [each for each in layout.sheets if each.picture not in own.pictures and find_picture(layers, each.picture)]
    verdicts = {each.picture: _is_classic(layers, each) for each in sheets if each.walk}
    by_name = any(each.corpse is not None or not each.picture.startswith("game/") for each in sheets)
    if not (by_name or any(verdicts.values())):
        return UNDESCRIBED
    return Description((each for each in sheets if verdicts.get(each.picture) is not False), layout.tints)


def _is_classic(layers: Sequence[Layer], sheet: DescribedSheet) -> bool | None:
    """Return None if it fits neither layout. A sheet of ours may be square too, but its borders give it away."""
    with suppress(ResourceError):
        if (image := read_picture(layers, sheet.picture)) and image.width >= sheet.grid[0] * _SMALLEST_CELL:
            if fits(image.size, BODY) or _paint_on_borders(image, BODY) < _paint_on_borders(image, sheet.grid):
                return False
            return (fits(image.size, sheet.grid) and not image.getcolors(1)) or None
    return None


def _paint_on_borders(image: "Image", grid: Size) -> float:
    """Return the mean alpha along the lines between the rows."""
    alpha, lines = image.getchannel("A"), [row * image.height // grid[1] for row in range(1, grid[1])]
    return sum(sum(alpha.crop((0, y, image.width, y + 1)).tobytes()) for y in lines) / len(lines)
