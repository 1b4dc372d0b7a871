"""The file that follows a live run: a save, then the stretches played since, each added as it is played.

Each entry is a u32 length, a u32 CRC-32 and that many bytes. Reading stops at one that a kill or a power cut tore.
"""

import struct
import zlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from redmire.storage.envelope import Envelope, decode, packed
from redmire.storage.save import Save, Standing, decode_save
from redmire.storage.summary import Summary
from redmire.storage.tape import Landmark, TimedCommands

SHORTCUT = Envelope("shortcut", version=1)  # a file beside the journal, rewritten now and then
_HEAD = struct.Struct("<II")


class Stretch(msgspec.Struct, frozen=True, array_like=True):
    """What a tape has gained, and how the run stands after it."""

    inputs: bytearray
    commands: TimedCommands
    checksums: list[str]
    landmarks: list[Landmark]
    final_checksum: str
    result: Summary
    standing: Standing


def entry(data: bytes) -> bytes:
    return _HEAD.pack(len(data), zlib.crc32(data)) + data


def opening_of(journal: bytes) -> Save:
    return decode_save(next(_entries(journal), b""))


def last_result_of(journal: bytes) -> Summary:
    stretches = list(_entries(journal))[1:]
    return decode(stretches[-1], Stretch).result if stretches else opening_of(journal).replay.result


def decode_journal(journal: bytes) -> Save:
    save = opening_of(journal)
    tape, result, standing = save.replay.read_tape(), save.replay.result, save.standing
    for data in list(_entries(journal))[1:]:
        stretch = decode(data, Stretch)
        tape.inputs += stretch.inputs
        tape.commands += stretch.commands
        tape.checksums += stretch.checksums
        tape.landmarks += stretch.landmarks
        tape.final_checksum, result, standing = stretch.final_checksum, stretch.result, stretch.standing
    return Save(standing, replace(save.replay, result=result, tape=packed(tape)))


def _entries(journal: bytes) -> Iterator[bytes]:
    start = 0
    while start + _HEAD.size <= len(journal):
        length, checksum = _HEAD.unpack_from(journal, start)
        start += _HEAD.size + length
        data = journal[start - length : start]
        if not data or zlib.crc32(data) != checksum:
            return
        yield data
