"""What kind of file something is, by its first bytes. Its name may be a slip."""

import re
from enum import Enum
from pathlib import Path

from redmire.resources.files import check_regular

_HEAD_BYTES = 512


class Kind(Enum):
    """Each value fits into "It is ..."."""

    EMPTY = "empty"
    PACK = "a resource pack"
    REPLAY = "a replay"
    SAVE = "a saved run"
    DATABASE = "a database"
    ZIP = "a zip"
    PNG = "a PNG picture"
    JPEG = "a JPEG picture"
    MP4 = "an MP4 video"
    OGG = "an Ogg sound"
    WAV = "a WAV sound"
    TEXT = "text"
    OTHER = "a file of another kind"


_SIGNATURES = {
    Kind.EMPTY: rb"\Z",
    Kind.PACK: rb"paq\0",
    Kind.REPLAY: rb"REDMIRE REPLAY\n",
    Kind.SAVE: rb"REDMIRE SAVE\n",
    Kind.DATABASE: rb"SQLite format 3\0",
    Kind.ZIP: rb"PK(\x03\x04|\x05\x06)",
    Kind.PNG: rb"\x89PNG",
    Kind.JPEG: rb"\xff\xd8\xff",
    Kind.MP4: rb"\0...ftyp",
    Kind.OGG: rb"OggS",
    Kind.WAV: rb"RIFF....WAVE",
    Kind.TEXT: rb"\xff\xfe|\xfe\xff|[^\0]+\Z",
}


def kind_of(data: bytes) -> Kind:
    head = data[:_HEAD_BYTES]
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, head, re.DOTALL)), Kind.OTHER)


def kind_of_file(path: Path) -> Kind:
    check_regular(path)
    with path.open("rb") as file:
        return kind_of(file.read(_HEAD_BYTES))
