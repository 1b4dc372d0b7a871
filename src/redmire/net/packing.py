"""Makes records small for the way: all their first bytes, then all their second ones, compress far better."""

import zlib

import numpy as np
from msgspec.structs import replace

from redmire.net.errors import Misbehaved
from redmire.sim.dtypes import CREATURE
from redmire.storage.save import Save, decode_save, encode_save

_MOST_TICKS = 60 * 60 * 10  # One message holds at most this many ticks.
_RAW = -10  # To zlib this means a small window and no header.


def pack_inputs(inputs: bytes | bytearray, tick_size: int) -> bytes:
    return zlib.compress(_transposed(inputs, -1, tick_size), wbits=_RAW)


def unpack_inputs(packed: bytes, tick_size: int) -> bytes:
    stream = zlib.decompressobj(_RAW)
    try:
        inputs = stream.decompress(packed, _MOST_TICKS * tick_size)
    except zlib.error as error:
        raise Misbehaved("damaged inputs") from error
    if not stream.eof or len(inputs) % tick_size:
        raise Misbehaved("inputs of the wrong length")
    return _transposed(inputs, tick_size, -1)


def pack_save(save: Save) -> bytes:
    """Compress a save. This is slow for a large crowd, but it lets other threads run."""
    return encode_save(_with_creatures_transposed(save, -1, CREATURE.itemsize))


def unpack_save(packed: bytes) -> Save:
    """Raises ResourceError or ValueError. The snapshot has yet to be checked."""
    return _with_creatures_transposed(decode_save(packed), CREATURE.itemsize, -1)


def _with_creatures_transposed(save: Save, rows: int, columns: int) -> Save:
    if save.resume_snapshot is None:
        return save
    (keyframe,) = save.resume_snapshot.keyframes
    snapshot = keyframe.snapshot | {"creatures": _transposed(keyframe.snapshot.get("creatures", b""), rows, columns)}
    return replace(
        save, resume_snapshot=replace(save.resume_snapshot, keyframes=[replace(keyframe, snapshot=snapshot)])
    )


def _transposed(data: bytes | bytearray, rows: int, columns: int) -> bytes:
    return np.frombuffer(data, np.uint8).reshape(rows, columns).T.tobytes()
