"""Reading a stranger's zip: its limits, and the paths that may come out of it. Errors are ResourceError."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import MAX_FILE_SIZE, MEBIBYTE, check_regular, check_size, describe_size
from redmire.resources.names import MAX_PATH_BYTES, check_portable, fold, is_junk, safe_pack_path, with_slashes

ENDING = ".zip"
MAX_FILES = 10_000
MAX_UNPACKED = 512 * MEBIBYTE
MAX_DEPTH = 32
TOO_MANY = f"it has too many files (the limit is {MAX_FILES:,})"
_MAX_INDEX = 4 * MEBIBYTE
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class _LimitedReader(io.BufferedReader):
    """zipfile takes the index in one read, and would spend many seconds on one of a million entries."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MAX_INDEX:
            raise ResourceError(TOO_MANY)
        return super().read(size)


@contextmanager
def opened(source: Path | bytes) -> Iterator[zipfile.ZipFile]:
    if isinstance(source, Path):
        check_regular(source)
    with _LimitedReader(io.FileIO(source) if isinstance(source, Path) else io.BytesIO(source)) as file:
        try:
            archive = zipfile.ZipFile(file)
        except _DAMAGE as error:
            raise ResourceError(f"it is no zip, or it is damaged or cut short ({error})") from error
        with archive:
            yield archive


def entries_of(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Return the zip's files without the junk, by safe path. Of two with one path the later counts."""
    entries = {}
    for entry in archive.infolist():
        name = _name_of(entry)
        if is_junk(name) or with_slashes(name).endswith("/"):
            continue
        entries[safe_pack_path(name)] = entry
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise ResourceError(f"'{name}' is a link")
        if entry.flag_bits & _ENCRYPTED:
            raise ResourceError(f"'{name}' needs a password")
        # zipfile unpacks the other methods without a bound.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ResourceError(f"'{name}' is not compressed with Deflate; zip it again, as with `redmire mod pack`")
    check_listing({name: entry.file_size for name, entry in entries.items()})
    return entries


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without the flag that says so, and Windows writes the DOS code page that zipfile assumes."""
    if entry.flag_bits & _UTF8_NAME or entry.orig_filename.isascii():
        return entry.orig_filename
    from bs4 import UnicodeDammit  # This is slow to import, so it is kept off the start-up path.

    return UnicodeDammit(entry.orig_filename.encode("cp437"), ["utf-8", "cp437"]).unicode_markup or ""


def check_listing(sizes: Mapping[str, int]) -> None:
    """Refuse files that are past a limit, or that some system could not hold side by side."""
    if len(sizes) > MAX_FILES:
        raise ResourceError(TOO_MANY)
    if (total := sum(sizes.values())) > MAX_UNPACKED:
        raise ResourceError(f"its files come to {describe_size(total)} (the limit is {describe_size(MAX_UNPACKED)})")
    spellings = {fold(name): name for name in sizes}
    for name, size in sizes.items():
        if len(name.encode(errors="replace")) > MAX_PATH_BYTES or name.count("/") > MAX_DEPTH:
            raise ResourceError(f"the path '{name[:60]}…' has over {MAX_PATH_BYTES} bytes or {MAX_DEPTH} folders")
        if spellings[fold(name)] != name:
            raise ResourceError(f"'{name}' and '{spellings[fold(name)]}' would be one file on Windows and macOS")
        with explained(f"'{name}'"):
            check_portable(safe_pack_path(name), spellings)
            check_size(size, MAX_FILE_SIZE)


def read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Read an entry in pieces, so that no more is unpacked than it says it has."""
    try:
        with archive.open(entry) as file:
            return b"".join(iter(lambda: file.read(MEBIBYTE), b""))
    except _DAMAGE as error:
        raise ResourceError(f"it is damaged ({error})") from error


def add(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    """Add a file with nothing of the time or the system, so that the same files always give the same zip."""
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
    archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
