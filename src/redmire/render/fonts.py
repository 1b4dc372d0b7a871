"""The font that draws a character: the face's own, or one of the system's for what that lacks."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal

import fontpkg
from PIL import ImageFont

Face = Literal["display", "body", "bold", "mono"]

_FAMILIES: dict[Face, tuple[str, int | None]] = {
    "display": ("Russo One", None),
    "body": ("Exo 2", 500),
    "bold": ("Exo 2", 700),
    "mono": ("JetBrains Mono", 400),
}
# These are fonts of Windows, macOS and Linux. Pillow looks for a bare name in the system's font folders.
_SYSTEM_FONTS = (
    "segoeui.ttf",
    "msyh.ttc",
    "YuGothM.ttc",
    "malgun.ttf",
    "LeelawUI.ttf",
    "seguisym.ttf",
    "Hiragino Sans GB.ttc",
    "AppleSDGothicNeo.ttc",
    "Arial Unicode.ttf",
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
    "NanumGothic.ttf",
)
_NO_CHARACTER = "\uffff"
_PROBE_PIXELS = 16


def font_for(character: str, face: Face, pixels: float) -> ImageFont.FreeTypeFont:
    family, weight = _FAMILIES[face]
    stand_in = None if character.isascii() else _stand_in(character, family)
    return _font(stand_in, None, pixels) if stand_in else _font(_path_of(family), weight, pixels)


@cache
def _path_of(family: str) -> str:
    return str(fontpkg.path(family))


@lru_cache(maxsize=96)
def _font(file: str, weight: int | None, pixels: float) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file, pixels, layout_engine=ImageFont.Layout.BASIC)
    if weight:
        font.set_variation_by_axes([weight])
    return font


@lru_cache(maxsize=8192)
def _stand_in(character: str, family: str) -> str | None:
    if _has(_path_of(family), character):
        return None
    return next((file for file in _system_files() if _has(file, character)), None)


def _has(file: str, character: str) -> bool:
    """A font draws all that it lacks alike."""
    font = _font(file, None, _PROBE_PIXELS)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_CHARACTER))


def _system_files() -> Iterator[str]:
    return filter(None, map(_installed, _SYSTEM_FONTS))


@cache
def _installed(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name).path)
    except OSError:
        return None
