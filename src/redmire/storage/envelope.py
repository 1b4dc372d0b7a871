"""What replays and saves are wrapped in: a signature, a format version, then one zlib stream of MessagePack."""

import struct
import zlib
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from redmire.resources.errors import ResourceError

RecordT = TypeVar("RecordT")

MAX_BYTES = 128 * 1024 * 1024  # This limit holds packed and unpacked. A day of four-player co-op is about this much.
_VERSION = struct.Struct("<I")


class Damaged(ResourceError):
    def __init__(self, cause: str, *, lead: str = "it is damaged: ") -> None:
        super().__init__(lead + cause)


@dataclass(frozen=True)
class Envelope:
    what: str
    version: int  # This version is written, and all up to it are read.

    @property
    def signature(self) -> bytes:
        return f"REDMIRE {self.what.upper()}\n".encode()

    def seal(self, record: object, level: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
        return self.signature + _VERSION.pack(self.version) + zlib.compress(msgspec.msgpack.encode(record), level)

    def version_of(self, data: bytes) -> int:
        if len(data) < len(self.signature) + _VERSION.size or not data.startswith(self.signature):
            raise Damaged(f"or not a Redmire {self.what}", lead="it is damaged, ")
        version: int = _VERSION.unpack_from(data, len(self.signature))[0]
        if not 1 <= version <= self.version:
            raise ResourceError(f"it has format {version}: it is damaged, or from a newer Redmire")
        return version

    def open(self, data: bytes, most_bytes: int | None = None) -> tuple[int, bytes]:
        """Return the format version and the MessagePack."""
        return self.version_of(data), _unpack(data[len(self.signature) + _VERSION.size :], most_bytes or MAX_BYTES)


def decode(data: bytes | msgspec.Raw, record: type[RecordT]) -> RecordT:
    try:
        return msgspec.msgpack.decode(data, type=record)
    except (ValueError, RecursionError) as error:
        raise Damaged(str(error)) from error


def packed(record: object) -> msgspec.Raw:
    """Encode a field that is to be decoded only when it is needed."""
    return msgspec.Raw(msgspec.msgpack.encode(record))


def _unpack(data: bytes, most_bytes: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(data, most_bytes)
    except zlib.error as error:
        raise Damaged(str(error)) from error
    if stream.unconsumed_tail:
        raise ResourceError(f"it unpacks to more than {most_bytes >> 20} MiB")
    if not stream.eof or stream.unused_data:
        raise Damaged("something follows its end" if stream.eof else "it is cut short")
    return unpacked
