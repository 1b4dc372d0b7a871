"""Adds a picture or a sound to a map's assets, in the place that suits the entry that is open."""

import io
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from redmire.content.errors import Place
from redmire.editor.shapes import shape_at
from redmire.editor.starters import slug_of
from redmire.mods.bundle import ASSETS
from redmire.mods.received_art import LARGEST_FILE, ArtCheck
from redmire.platform.audio_files import ENDINGS as SOUND_ENDINGS
from redmire.render.scene.sheets import ALLY_GRID, BODY_GRID, Grid
from redmire.resources.errors import explained
from redmire.resources.files import read_file, replacing
from redmire.resources.images import IMAGE_ENDINGS, decode_image
from redmire.translation import translatable

ART_ENDINGS = (*IMAGE_ENDINGS, *SOUND_ENDINGS)
_LARGEST_CELL, _BODY_SHARE = 256, 0.7


class AddedArt(NamedTuple):
    name: str  # This is the asset's id.
    field: str  # The entry can use it in this field, if there is one.
    value: str


def add_art(folder: Path, source: Path, entry: Place, is_taken: Callable[[str], bool]) -> AddedArt:
    """It gets an id that nothing has, so it replaces no other art. Raises ResourceError."""
    ending, table = source.suffix.lower(), str(entry[0])
    prefix, field, grid = _place_for(table, is_sound=ending in SOUND_ENDINGS)
    slug = slug_of(source.stem, "art")
    # A number at the end of a sound's name would make it a take of another.
    stems = ("my_" * count + slug for count in itertools.count())
    stem = next(each for each in stems if not is_taken(prefix + each))
    with explained(translatable("Cannot add '{path}'", path=source.name)):
        data = read_file(source, LARGEST_FILE)
        ArtCheck().file(prefix + stem + ending, data)
        if grid and not _is_sheet(image := decode_image(data, ending), grid):
            data, ending = _sheet_of(image, grid), ".png"
        target = folder / ASSETS / (prefix + stem + ending)
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as file:
            file.write(data)
    field = field if shape_at((*entry, field)) else ""
    return AddedArt(prefix + stem, field, stem if field == "species" else prefix + stem)


def _place_for(table: str, *, is_sound: bool) -> tuple[str, str, Grid | None]:
    if is_sound:
        return ("sfx/death_", "species", None) if table == "creatures" else ("sfx/", "sound", None)
    places: dict[str, tuple[str, str, Grid | None]] = {
        "creatures": ("game/", "sprite", BODY_GRID),
        "allies": ("allies/", "sprite", ALLY_GRID),
        "weapons": ("icons/weapon/", "icon", None),
        "modes": ("icons/mode/", "icon", None),
    }
    return places.get(table, ("icons/", "icon", None))


def _is_sheet(image: Image.Image, grid: Grid) -> bool:
    return image.width * grid.rows == image.height * grid.columns


def _sheet_of(picture: Image.Image, grid: Grid) -> bytes:
    """A single picture goes into every cell of a creature, and into the head of an ally."""
    side = min(_LARGEST_CELL, max(64, *picture.size))
    body = ImageOps.contain(picture.convert("RGBA"), (round(side * _BODY_SHARE),) * 2)
    sheet = Image.new("RGBA", (side * grid.columns, side * grid.rows))
    for cell in range(grid == ALLY_GRID, grid.columns * grid.rows):
        row, column = divmod(cell, grid.columns)
        sheet.paste(body, (column * side + (side - body.width) // 2, row * side + (side - body.height) // 2))
    sheet.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
