"""The font that draws a character: the face's own, or one of the system's for what that lacks."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import Literal

import fontpkg
from PIL import ImageFont

from redmire.render.system_fonts import FontFile, system_fonts

Face = Literal["display", "body", "bold", "mono"]

_FAMILIES: dict[Face, tuple[str, int | None]] = {
    "display": ("Russo One", None),
    "body": ("Exo 2", 500),
    "bold": ("Exo 2", 700),
    "mono": ("JetBrains Mono", 400),
}
# Not all of our fonts have these, which differ from plain ones only in that no line ends at them.
LOOK_ALIKES = {"\xa0": " ", "\u2009": " ", "\u202f": " ", "\u2011": "-"}
_NO_CHARACTER = "\uffff"
_PROBE_PIXELS = 16


def font_for(character: str, face: Face, pixels: float) -> ImageFont.FreeTypeFont:
    return _font((not character.isascii() and _file_with(character, face)) or _own_file(face), pixels)


def can_draw(characters: Iterable[str]) -> bool:
    return all(each.isascii() or _file_with(LOOK_ALIKES.get(each, each), "body") for each in characters)


@cache
def _own_file(face: Face) -> FontFile:
    family, weight = _FAMILIES[face]
    return FontFile(str(fontpkg.path(family)), weight=weight)


@lru_cache(maxsize=192)
def _font(file: FontFile, pixels: float) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file.path, pixels, file.face, layout_engine=ImageFont.Layout.BASIC)
    if file.weight:
        font.set_variation_by_axes([file.weight])
    return font


@lru_cache(maxsize=16384)
def _file_with(character: str, face: Face) -> FontFile | None:
    own = [_own_file(face), _own_file("bold")] if face == "display" else [_own_file(face)]
    files = chain(own, system_fonts(bold=face in ("display", "bold")))
    return next((file for file in files if _has(file, character)), None)


def _has(file: FontFile, character: str) -> bool:
    probe = _probe(file)
    return probe is not None and bytes(probe[0].getmask(character)) != probe[1]


@cache
def _probe(file: FontFile) -> tuple[ImageFont.FreeTypeFont, bytes] | None:
    """Return the font with the picture that it draws for all that it lacks."""
    try:
        font = _font(file, _PROBE_PIXELS)
        return font, bytes(font.getmask(_NO_CHARACTER))
    except OSError:
        return None
