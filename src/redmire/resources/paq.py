"""PAQ resource packs: reading one, extracting one and packing a folder.

A pack is the bytes `paq\\0` and then, to the end of the file: a NUL-terminated path, a u32 size, that many bytes.
"""

import io
import os
import struct
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import MAX_FILE_SIZE, check_regular, check_size, read_file, replacing
from redmire.resources.names import (
    MAX_PATH_BYTES,
    check_portable,
    fold,
    is_junk,
    lookup_key,
    safe_pack_path,
    split_ending,
    with_slashes,
)

MAGIC = b"paq\0"
MAX_ENTRIES = 100_000
_SIZE = struct.Struct("<I")


class PaqEntry(NamedTuple):
    name: str
    size: int


class Paq:
    """A validated pack. Only its index is in memory; of two entries with one name, the later counts."""

    def __init__(self, path: Path) -> None:
        with explained(f"Cannot open the pack '{path}'"):
            check_regular(path)
            self.path = path.absolute()
            with path.open("rb") as file:
                self._fingerprint = _fingerprint(file)
                self._index = {lookup_key(entry.name): (entry, offset) for entry, offset in _scan(file)}

    @property
    def entries(self) -> list[PaqEntry]:
        """The files in the pack's order, named with `/`."""
        return [entry for entry, _ in self._index.values()]

    def read(self, name: str, limit: int = MAX_FILE_SIZE) -> bytes:
        if lookup_key(name) not in self._index:
            raise NotFound(f"the pack '{self.path}' has no file '{name}'")
        entry, offset = self._index[lookup_key(name)]
        check_size(entry.size, limit)
        # Opened for each read, so that the pack can be rebuilt while the game runs, on Windows too.
        with explained(f"the pack '{self.path}'"):
            if not self.path.is_file():
                raise ResourceError("it has vanished since it was opened")
            with self.path.open("rb") as file:
                file.seek(offset)
                data = file.read(entry.size)
                if _fingerprint(file) != self._fingerprint:
                    raise ResourceError("it has changed since it was opened; set it again")
        return data

    def find_ending(self, name: str, endings: Sequence[str]) -> str | None:
        return next((ending for ending in endings if lookup_key(name + ending) in self._index), None)

    def names(self, prefix: str) -> list[str]:
        start = fold(with_slashes(prefix))
        return [entry.name for key, (entry, _) in self._index.items() if key.startswith(start) and not is_junk(key)]


def _fingerprint(file: BinaryIO) -> tuple[int, int, int]:
    status = os.fstat(file.fileno())
    return status.st_ino, status.st_size, status.st_mtime_ns


def _scan(file: BinaryIO) -> Iterator[tuple[PaqEntry, int]]:
    """Yield each entry and the offset of its contents, which are skipped."""
    end = os.fstat(file.fileno()).st_size
    if file.read(len(MAGIC)) != MAGIC:
        raise ResourceError("it is not a PAQ file (it does not start with 'paq\\0')")
    count = 0
    while file.tell() < end:
        count += 1
        _check_count(count)
        entry = _read_header(file)
        offset = file.tell()
        if entry.size > end - offset:
            raise ResourceError(f"it is truncated: '{entry.name}' needs {entry.size:,} bytes, {end - offset:,} remain")
        with explained(f"'{entry.name}'"):
            check_size(entry.size, MAX_FILE_SIZE)
        yield entry, offset
        file.seek(offset + entry.size)


def _read_header(file: BinaryIO) -> PaqEntry:
    start = file.tell()
    path, terminator, rest = file.read(MAX_PATH_BYTES + 1 + _SIZE.size).partition(b"\0")
    if len(path) > MAX_PATH_BYTES:
        raise ResourceError(f"the path at byte {start} is too long (the limit is {MAX_PATH_BYTES} bytes)")
    if not terminator or len(rest) < _SIZE.size:
        raise ResourceError(f"it is truncated in the header of the entry at byte {start}")
    file.seek(start + len(path) + len(terminator) + _SIZE.size)
    return PaqEntry(safe_pack_path(_decode_path(path)), _SIZE.unpack_from(rest)[0])


def _decode_path(path: bytes) -> str:
    try:
        return path.decode("utf-8")
    except UnicodeDecodeError:
        # Classic packs were made on Windows.
        return path.decode("cp1252", errors="replace")


def _check_count(count: int) -> None:
    if count > MAX_ENTRIES:
        raise ResourceError(f"it has too many files (the limit is {MAX_ENTRIES:,})")


class _Output(NamedTuple):
    """A file that extraction writes: an entry as it is, or a JAZ entry converted to PNG."""

    name: str
    source: str

    def contents(self, paq: Paq) -> bytes:
        if self.name == self.source:
            return paq.read(self.source)
        from redmire.resources.jaz import decode_jaz

        png = io.BytesIO()
        decode_jaz(paq.read(self.source)).save(png, "PNG")
        return png.getvalue()


def extract(
    paq_path: Path, folder: Path, png: bool = False, check_replacing: Callable[[Path, bytes], None] | None = None
) -> list[str]:
    """Write a pack's files under `folder`, with `png` also a PNG beside each JAZ, and return their names.

    Everything is checked first, so a bad pack writes nothing. `check_replacing` gets each file that exists already
    and its new contents, and may raise ResourceError.
    """
    paq = Paq(paq_path)
    outputs = [_Output(entry.name, entry.name) for entry in paq.entries] + (_conversions(paq) if png else [])
    file_keys = {fold(output.name) for output in outputs}
    for output in outputs:
        with explained(f"Cannot extract '{output.source}'"):
            check_portable(output.name, file_keys)
            _check_destination(folder, output.name, paq)
            if output.name != output.source:
                output.contents(paq)
        if check_replacing and (folder / output.name).exists():
            check_replacing(folder / output.name, output.contents(paq))
    with explained(f"Cannot create '{folder}'"):
        folder.mkdir(parents=True, exist_ok=True)
    for output in outputs:
        target = folder / output.name
        with explained(f"Cannot write '{target}'"):
            target.parent.mkdir(parents=True, exist_ok=True)
            with replacing(target, durable=False) as file:
                file.write(output.contents(paq))
    return [output.name for output in outputs]


def _conversions(paq: Paq) -> list[_Output]:
    """Return a PNG for each JAZ, unless the pack has one of that name already."""
    split = [(entry.name, *split_ending(entry.name, [".jaz"])) for entry in paq.entries if not is_junk(entry.name)]
    return [
        _Output(f"{stem}.png", name) for name, stem, ending in split if ending and not paq.find_ending(stem, [".png"])
    ]


def _check_destination(folder: Path, name: str, paq: Paq) -> None:
    """Refuse a file that would be written through a link, or where something else is in the way."""
    target = folder / name
    path = folder
    for part in name.split("/"):
        if not path.exists():
            return
        if not path.is_dir():
            raise ResourceError(f"'{path}' is not a folder")
        path /= part
        # Comparing resolved paths catches Windows junctions as well.
        if path.is_symlink() or path.resolve().parent != path.parent.resolve():
            raise ResourceError(f"'{path}' is a link, which could lead out of the target folder")
    if target.exists():
        with explained(f"'{target}'"):
            check_regular(target)
        if target.samefile(paq.path):
            raise ResourceError("it would overwrite the pack itself")


def pack(folder: Path, paq_path: Path) -> list[str]:
    """Pack every file under `folder` and return their names. The same files always give the same bytes."""
    with explained(f"Cannot pack '{folder}'"):
        sources = _sources(folder, paq_path)
    with explained(f"Cannot write '{paq_path}'"), replacing(paq_path) as file:
        file.write(MAGIC)
        for name, path in sources.items():
            with explained(f"cannot read '{path}'"):
                data = read_file(path, MAX_FILE_SIZE)
            file.write(_encode_path(name) + b"\0" + _SIZE.pack(len(data)))
            file.write(data)
    return list(sources)


def _sources(folder: Path, paq_path: Path) -> dict[str, Path]:
    """Return the files to pack, by entry name and sorted by it."""
    found: dict[str, tuple[str, Path]] = {}
    for path in _files_under(folder):
        with explained(f"'{path}'"):
            check_regular(path)
            if paq_path.exists() and path.samefile(paq_path):
                continue
            check_size(path.stat().st_size, MAX_FILE_SIZE)
        name = safe_pack_path(path.relative_to(folder).as_posix())
        if fold(name) in found:
            raise ResourceError(f"'{name}' and '{found[fold(name)][0]}' would have the same name in a pack")
        found[fold(name)] = name, path
        _check_count(len(found))
    return dict(sorted(found.values()))


def _files_under(folder: Path) -> Iterator[Path]:
    pending = [folder]
    while pending:
        for path in pending.pop().iterdir():
            if not path.is_dir():
                yield path
            elif path.is_symlink():
                raise ResourceError(f"'{path}' is a link to a folder")
            else:
                pending.append(path)


def _encode_path(name: str) -> bytes:
    r"""Return the path as the classic packs spell it, with `\`."""
    try:
        path = name.replace("/", "\\").encode()
    except UnicodeEncodeError as error:
        raise ResourceError(f"the path {name!r} is not valid Unicode") from error
    if len(path) > MAX_PATH_BYTES:
        raise ResourceError(f"the path '{name}' is too long (the limit is {MAX_PATH_BYTES} bytes)")
    return path
