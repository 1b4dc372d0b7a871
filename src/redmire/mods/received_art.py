"""A mod's pictures and sounds as one piece of data, and the folder in which a guest keeps those that it was sent."""

import hashlib
import math
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from redmire.platform.audio_files import EFFECT_SECONDS_LIMIT, SAMPLE_RATE
from redmire.platform.audio_files import ENDINGS as SOUND_ENDINGS
from redmire.resources.description import DESCRIPTION_FILE, Description, read_description
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import MEBIBYTE, check_size
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS, decode_image, texture_id
from redmire.resources.kinds import Kind, kind_of
from redmire.resources.names import check_portable, fold, is_junk, safe_pack_path, split_ending

FOLDER = "received-art"
MOST_FILES, LARGEST_FILE, LONGEST_NAME, DEEPEST_NAME = 1000, 8 * MEBIBYTE, 120, 8
MOST_PIXELS = 64 * 1024 * 1024  # This is for all of a mod's pictures together.
MOST_SECONDS = 600  # This is for all of its sounds.
LARGEST_FOLDER, MOST_KEPT = 256 * MEBIBYTE, 64
_FILES: "msgspec.msgpack.Decoder[dict[str, bytes]]" = msgspec.msgpack.Decoder(
    Annotated[dict[str, bytes], msgspec.Meta(max_length=MOST_FILES)]
)


def digest_of(packed: bytes) -> str:
    return hashlib.sha256(packed).hexdigest()[:32]


def folder_of(home: Path, digest: str) -> Path:
    return home / FOLDER / digest


def pack_art(assets: Iterable[Path], largest: int) -> tuple[bytes, list[str]]:
    """Return the packed files, or nothing if there are none, and why each other picture or sound was left out."""
    files, left_out, check = dict[str, bytes](), [], ArtCheck()
    for root in assets:
        for name in sorted(filter(is_art, Folder(root).names(""))):
            try:
                with explained(f"'{name}'"):
                    if not (root / name).resolve().is_relative_to(root.resolve()):
                        raise ResourceError("it links to a file outside the mod")
                    data = Folder(root).read(name, LARGEST_FILE)
                    size = len(data) + len(name.encode(errors="replace")) + 16  # Its lengths are packed too.
                    if size > largest or len(files) == MOST_FILES:
                        raise ResourceError("there is no room left for it")
                    check.file(fold(name), data)
                files[fold(name)], largest = data, largest - size
            except ResourceError as error:
                left_out.append(str(error))
    return msgspec.msgpack.encode(files) if files else b"", left_out


def keep_art(home: Path, digest: str, packed: bytes) -> None:
    """Check every file, and only then give them their folder. Raises ResourceError."""
    if digest_of(packed) != digest:
        raise ResourceError("they are not those that were offered")
    try:
        files, check = _FILES.decode(packed), ArtCheck()
    except ValueError as error:
        raise ResourceError("their list is damaged") from error
    for name, data in files.items():
        with explained(repr(name[:LONGEST_NAME])):
            check.file(name, data)
    target = folder_of(home, digest)
    with explained(f"Cannot write to '{target.parent}'"):
        target.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as staging:
            (whole := Path(staging) / digest).mkdir()
            for name, data in files.items():
                (whole / name).parent.mkdir(parents=True, exist_ok=True)
                (whole / name).write_bytes(data)
            if not target.is_dir():  # Another copy of the game may have been quicker.
                whole.rename(target)
        _forget_the_oldest(target.parent)


def is_kept(home: Path, digest: str) -> bool:
    """Asking counts as a use, which puts off the day when it is forgotten."""
    with suppress(OSError):
        os.utime(folder_of(home, digest))
    return folder_of(home, digest).is_dir()


class ArtCheck:
    """It decodes each file, and adds up the memory that they would all take.

    A description counts for the textures that it makes, and for its pictures once more for each of those.
    """

    def __init__(self) -> None:
        self._pixels, self._seconds = 0, 0.0
        self._sizes: Counter[str] = Counter()
        self._description = Description()

    def file(self, name: str, data: bytes) -> None:
        is_plain = name.isprintable() and len(name) <= LONGEST_NAME and name.count("/") < DEEPEST_NAME
        if not (is_plain and is_art(name) and name == fold(safe_pack_path(name))):
            raise ResourceError("that is no name for a picture or a sound effect")
        check_portable(name)
        check_size(len(data), LARGEST_FILE)
        if name == DESCRIPTION_FILE:
            description = read_description(data)
            reread = sum(self._sizes[picture] * uses for picture, uses in description.uses.items())
            self._add_pixels(description.most_pixels + reread)
            self._description = description
        elif ending := split_ending(name, IMAGE_ENDINGS)[1]:
            pixels = math.prod(decode_image(data, ending).size)
            self._add_pixels(pixels * (1 + self._description.uses[texture_id(name)]))
            self._sizes[texture_id(name)] += pixels
        else:
            if (seconds := self._seconds + _seconds_of(data)) > MOST_SECONDS:
                raise ResourceError(f"the sounds last more than {MOST_SECONDS} s in all")
            self._seconds = seconds

    def _add_pixels(self, pixels: int) -> None:
        if self._pixels + pixels > MOST_PIXELS:
            raise ResourceError(f"the pictures have more than {MOST_PIXELS:,} pixels in all")
        self._pixels += pixels


def is_art(name: str) -> bool:
    if fold(name) == DESCRIPTION_FILE:
        return True
    return fold(name).endswith((*IMAGE_ENDINGS, *SOUND_ENDINGS)) and not (
        is_junk(name) or fold(name).startswith("music/")
    )


def _seconds_of(data: bytes) -> float:
    """A small file can hold hours of silence, so the decoding stops just past the limit."""
    # This is imported here because a game without a window seldom needs FFmpeg.
    from redmire.platform.music_decoder import Decoder

    if kind_of(data) not in (Kind.OGG, Kind.WAV):
        raise ResourceError("it is not an Ogg Vorbis or WAV file")
    decoder = Decoder(data, EFFECT_SECONDS_LIMIT + 1)
    decoder.advance((EFFECT_SECONDS_LIMIT + 1) * SAMPLE_RATE)
    if not 0 < decoder.decoded <= EFFECT_SECONDS_LIMIT * SAMPLE_RATE:
        raise ResourceError(f"it is empty, or lasts more than {EFFECT_SECONDS_LIMIT} s")
    return decoder.decoded / SAMPLE_RATE


def _forget_the_oldest(parent: Path) -> None:
    size = 0
    for place, folder in enumerate(sorted(parent.iterdir(), key=lambda each: -each.stat().st_mtime)):
        size += sum(path.stat().st_size for path in folder.rglob("*"))
        if size > LARGEST_FOLDER or place >= MOST_KEPT:
            shutil.rmtree(folder, ignore_errors=True)
