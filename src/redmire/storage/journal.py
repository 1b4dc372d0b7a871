"""The file that follows a live run: a save, then the stretches played since, each added as it is played.

Each entry is a u32 length, a u32 CRC-32 and that many bytes. A kill or a power cut can only tear the last one, so a
bad entry anywhere else means that the file is damaged.
"""

import struct
import zlib
from itertools import islice
from re import finditer
from typing import Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from redmire.storage.envelope import Envelope, decode, packed
from redmire.storage.run_info import RunInfo
from redmire.storage.save import SAVE, Format1Info, Save, decode_save
from redmire.storage.summary import Summary
from redmire.storage.tape import Landmark, TimedCommands

InfoT = TypeVar("InfoT", RunInfo, Format1Info)

RESUME_SNAPSHOT = Envelope("shortcut", version=1)  # This file lies beside the journal, and is rewritten now and then.
_HEAD = struct.Struct("<II")
_STRETCH_START = rb"\x97[\xc4-\xc6]"  # MessagePack writes a list of seven so, when its first item is bytes.
_MOST_STRETCHES_SOUGHT = 200


class Stretch(msgspec.Struct, Generic[InfoT], frozen=True, array_like=True):
    """What a tape has gained, and how the run stands after it."""

    inputs: bytearray
    commands: TimedCommands
    checksums: list[str]
    landmarks: list[Landmark]
    final_checksum: str
    result: Summary
    info: InfoT


class Journal(NamedTuple):
    save: Save  # This is the run as far as the file is whole.
    is_damaged: bool
    last_result: Summary  # In a damaged file this may be of a later moment than the save's.


def entry(data: bytes) -> bytes:
    return _HEAD.pack(len(data), zlib.crc32(data)) + data


def decode_journal(journal: bytes) -> Journal:
    """Raises ResourceError if not even its opening can be read."""
    entries, end = _entries_from(journal, 0)
    opening, *stretches = entries or [b""]
    save = decode_save(opening)
    stretch_type: type[Stretch[RunInfo] | Stretch[Format1Info]] = (
        Stretch[Format1Info] if SAVE.version_of(opening) == 1 else Stretch[RunInfo]
    )
    tape, result, info = save.replay.read_tape(), save.replay.result, save.info
    for data in stretches:
        stretch = decode(data, stretch_type)
        tape.inputs += stretch.inputs
        tape.commands += stretch.commands
        tape.checksums += stretch.checksums
        tape.landmarks += stretch.landmarks
        tape.final_checksum, result = stretch.final_checksum, stretch.result
        info = stretch.info.migrated(save.replay) if isinstance(stretch.info, Format1Info) else stretch.info
    save = Save(replace(save.replay, result=result, tape=packed(tape), info=info))
    if later := _entries_after_damage(journal, end):
        return Journal(save, True, decode(later[-1], stretch_type).result)
    return Journal(save, not _is_torn(journal[end:]), result)


def _entries_from(journal: bytes, start: int) -> tuple[list[bytes], int]:
    """Return the whole entries that follow each other from there, and where they end."""
    entries = []
    while start + _HEAD.size <= len(journal):
        length, checksum = _HEAD.unpack_from(journal, start)
        end = start + _HEAD.size + length
        if not length or end > len(journal) or zlib.crc32(data := journal[end - length : end]) != checksum:
            break
        entries.append(data)
        start = end
    return entries, start


def _entries_after_damage(journal: bytes, damage: int) -> list[bytes]:
    """The damage may be in a length, so the next entry has to be looked for."""
    for found in islice(finditer(_STRETCH_START, journal[damage + _HEAD.size :]), _MOST_STRETCHES_SOUGHT):
        if entries := _entries_from(journal, damage + found.start())[0]:
            return entries
    return []


def _is_torn(rest: bytes) -> bool:
    """Return whether this is an entry that was cut short. A power cut may also leave zeros in place of its end."""
    written = rest.rstrip(b"\0")
    return len(written) < _HEAD.size or len(written) < _HEAD.size + _HEAD.unpack_from(written)[0]
