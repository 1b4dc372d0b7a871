"""The system's fonts that stand in for ours, the best first."""

import subprocess
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from PIL import ImageFont

# These are fonts of Windows, macOS and Linux, each with the file of its bold face if that is another. Pillow looks
# for a bare name in the system's font folders.
_KNOWN = (
    ("segoeui.ttf", "segoeuib.ttf"),
    ("msyh.ttc", "msyhbd.ttc"),
    ("simsun.ttc", ""),
    ("YuGothM.ttc", "YuGothB.ttc"),
    ("malgun.ttf", "malgunbd.ttf"),
    ("LeelawUI.ttf", ""),
    ("seguisym.ttf", ""),
    ("Hiragino Sans GB.ttc", ""),
    ("AppleSDGothicNeo.ttc", ""),
    ("Arial Unicode.ttf", ""),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ("wqy-microhei.ttc", ""),
    ("wqy-zenhei.ttc", ""),
    ("DroidSansFallbackFull.ttf", ""),
    ("NanumGothic.ttf", ""),
)
_BOLD_STYLES = ("Bold", "W6")
_FONTCONFIG_SECONDS = 3


class FontFile(NamedTuple):
    path: str
    face: int = 0  # This is its place in a collection.
    weight: int | None = None  # Only a variable font has one.


def system_fonts(*, bold: bool) -> Iterator[FontFile]:
    """Each is looked for only when those before it have not served."""
    for regular, heavy in _KNOWN:
        if found := (bold and heavy and _installed(heavy, bold)) or _installed(regular, bold):
            yield found
    yield from _from_fontconfig(bold)


@cache
def _installed(name: str, bold: bool) -> FontFile | None:
    """Of a collection, take the face for Simplified Chinese, in the weight that is wanted."""
    path, fits = name, []
    for face in count():
        try:
            font = ImageFont.truetype(path, index=face)
        except OSError:
            break
        path, (family, style) = str(font.path), font.getname()
        fits.append((str(family).endswith(" SC"), (style in _BOLD_STYLES) == bold))
        if all(fits[-1]) or not name.endswith(".ttc"):
            break
    return FontFile(path, fits.index(max(fits))) if fits else None


@cache
def _from_fontconfig(bold: bool) -> list[FontFile]:
    """Linux has this list of all fonts that add letters to those before them."""
    pattern = "sans-serif:lang=zh-cn" + ":bold" * bold
    command = ["fc-match", "--sort", "--format", "%{outline} %{color} %{index} %{file}\n", pattern]
    try:
        listing = subprocess.run(command, capture_output=True, timeout=_FONTCONFIG_SECONDS, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    rows = (line.split(" ", 3) for line in listing.decode(errors="surrogateescape").splitlines())
    return [FontFile(row[3], int(row[2])) for row in rows if row[:2] == ["True", "False"]]
