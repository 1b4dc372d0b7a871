"""Replay files: a signature, the format version, then one zlib stream of MessagePack. Data only.

The outer record never changes with the rules, so an old replay still opens and shows its result; `tape` is read
only when the rules match.
"""

import struct
import zlib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file, replacing
from redmire.sim.records import INPUT, TICKS_PER_SECOND, RunCommand, RunHeader
from redmire.storage.summary import Summary

RecordT = TypeVar("RecordT")

FORMAT_VERSION = 1
ENDING = ".replay"
MAX_BYTES = 128 * 1024 * 1024  # packed or unpacked; a day of four-player co-op is about this much
_SIGNATURE = b"REDMIRE REPLAY\n"
_VERSION = struct.Struct("<I")


class ReplayError(ResourceError):
    """A replay cannot be opened or played here."""


class ModStamp(msgspec.Struct, frozen=True):
    """A mod that was running, with the content tables that it added."""

    id: str
    version: str
    digest: str
    tables: list[dict[str, Any]]


class Tape(msgspec.Struct):
    """What the simulation needs to play the run again."""

    header: RunHeader
    inputs: bytearray  # an INPUT record for each tick and player
    commands: list[tuple[Annotated[int, msgspec.Meta(ge=0)], RunCommand]]  # each with the ticks played before it
    checksums: list[str]  # after each whole second
    final_checksum: str = ""

    @property
    def ticks(self) -> int:
        return len(self.inputs) // (INPUT.itemsize * self.header.players)


class Replay(msgspec.Struct, frozen=True):
    rules_version: int
    content_digest: str
    mods: list[ModStamp]
    result: Summary
    tape: msgspec.Raw

    def read_tape(self) -> Tape:
        tape = _decode(self.tape, Tape)
        if len(tape.inputs) != self.result.ticks * INPUT.itemsize * tape.header.players:
            raise ReplayError("it is damaged: its inputs do not fit its length")
        if len(tape.checksums) != tape.ticks // TICKS_PER_SECOND:
            raise ReplayError("it is damaged: its checksums do not fit its length")
        when = [tick for tick, _ in tape.commands]
        if when != sorted(when) or max(when, default=0) > tape.ticks:
            raise ReplayError("it is damaged: its commands are out of order")
        return tape


def pack_tape(tape: Tape) -> msgspec.Raw:
    return msgspec.Raw(msgspec.msgpack.encode(tape))


def encode_replay(replay: Replay) -> bytes:
    return _SIGNATURE + _VERSION.pack(FORMAT_VERSION) + zlib.compress(msgspec.msgpack.encode(replay))


def decode_replay(data: bytes) -> Replay:
    start = len(_SIGNATURE) + _VERSION.size
    if len(data) < start or not data.startswith(_SIGNATURE):
        raise ReplayError("it is damaged, or not a Redmire replay")
    (version,) = _VERSION.unpack_from(data, len(_SIGNATURE))
    if version != FORMAT_VERSION:
        raise ReplayError(f"it has format {version}: it is damaged, or from a newer Redmire")
    return _decode(_unpack(data[start:]), Replay)


def save_replay(path: Path, replay: Replay) -> None:
    with explained(f"Cannot save the replay '{path}'"):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as file:
            file.write(encode_replay(replay))


def load_replay(path: Path) -> Replay:
    with explained(f"Cannot open the replay '{path}'"):
        return decode_replay(read_file(path, MAX_BYTES))


def _unpack(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed, MAX_BYTES)
    except zlib.error as error:
        raise ReplayError(f"it is damaged: {error}") from error
    if stream.unconsumed_tail:
        raise ReplayError(f"it unpacks to more than {MAX_BYTES >> 20} MiB")
    if not stream.eof or stream.unused_data:
        raise ReplayError("it is damaged: " + ("something follows its end" if stream.eof else "it is cut short"))
    return data


def _decode(data: bytes | msgspec.Raw, record: type[RecordT]) -> RecordT:
    try:
        return msgspec.msgpack.decode(data, type=record)
    except (ValueError, RecursionError) as error:
        raise ReplayError(f"it is damaged: {error}") from error
