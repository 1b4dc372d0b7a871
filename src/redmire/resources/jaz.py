"""JAZ images: a JPEG for colour and run-length alpha, compressed together.

The file is a u8 method (1), a u32 packed size, a u32 unpacked size and a zlib stream. Unpacked, that is a u32 JPEG
length, the JPEG, then (count, alpha) byte pairs that cover the pixels in order.
"""

import struct
import zlib

import numpy as np
from PIL import Image

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import MAX_FILE_SIZE, check_size
from redmire.resources.pictures import decode_picture

ZLIB_METHOD = 1
_HEADER = struct.Struct("<BII")
_JPEG_LENGTH = struct.Struct("<I")
# Runs are expanded a batch at a time, so that surplus ones cost no memory.
_RUNS_PER_BATCH = 16_384


def decode_jaz(data: bytes) -> Image.Image:
    """Return the RGBA image in a JAZ file."""
    payload = memoryview(_unpack(data))
    if len(payload) < _JPEG_LENGTH.size:
        raise ResourceError("the JAZ data is truncated before its JPEG")
    jpeg_end = _JPEG_LENGTH.size + _JPEG_LENGTH.unpack_from(payload)[0]
    if jpeg_end > len(payload):
        raise ResourceError("the JAZ data is truncated within its JPEG")
    image = decode_picture(bytes(payload[_JPEG_LENGTH.size : jpeg_end]), ["JPEG"])
    image.putalpha(_expand_alpha(payload[jpeg_end:], image.width, image.height))
    return image


def _unpack(data: bytes) -> bytes:
    if len(data) < _HEADER.size:
        raise ResourceError("the JAZ header is truncated")
    method, packed_size, unpacked_size = _HEADER.unpack_from(data)
    if method != ZLIB_METHOD:
        raise ResourceError(f"the JAZ method is {method}, but only {ZLIB_METHOD} (zlib) is known")
    with explained("the unpacked JAZ data"):
        check_size(unpacked_size, MAX_FILE_SIZE)
    stream = memoryview(data)[_HEADER.size : _HEADER.size + packed_size]
    inflater = zlib.decompressobj()
    try:
        payload = inflater.decompress(stream, unpacked_size + 1)
    except zlib.error as error:
        raise ResourceError(f"the JAZ stream is damaged ({error})") from error
    if len(payload) > unpacked_size:
        raise ResourceError(f"the JAZ stream unpacks past its stated size of {unpacked_size:,} bytes")
    if len(stream) < packed_size or not inflater.eof:
        raise ResourceError("the JAZ stream is truncated")
    return payload


def _expand_alpha(pairs: memoryview, width: int, height: int) -> Image.Image:
    """Return the alpha channel. Pixels that no run covers are 0, and runs past the last pixel are ignored."""
    runs = np.frombuffer(pairs[: len(pairs) // 2 * 2], np.uint8).reshape(-1, 2)
    alpha = np.zeros(width * height, np.uint8)
    filled = 0
    for start in range(0, len(runs), _RUNS_PER_BATCH):
        counts, levels = runs[start : start + _RUNS_PER_BATCH].T
        expanded = np.repeat(levels, counts)[: alpha.size - filled]
        alpha[filled : filled + expanded.size] = expanded
        filled += expanded.size
        if filled == alpha.size:
            break
    return Image.fromarray(alpha.reshape(height, width))
