"""Writes Ogg Vorbis files that are the same on every run."""

import io
import zlib
from pathlib import Path

import soundfile
from scipy.signal import resample_poly

from tools.sound.signals import RATE, Signal

BLOCK_FRAMES = 16384  # libsndfile overflows its stack on one huge write.
STREAM_SERIAL = b"RdMr"
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
HEADER_BYTES = 27
BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, samples: Signal, quality: float, rate: int = RATE) -> None:
    """`samples` has a row for each channel. `quality` runs from 0 (small) to 1."""
    if rate != RATE:
        samples = resample_poly(samples, rate, RATE, axis=1, padtype="wrap")
    encoded, level = io.BytesIO(), 1 - quality
    with soundfile.SoundFile(encoded, "w", rate, len(samples), "VORBIS", format="OGG", compression_level=level) as file:
        for start in range(0, samples.shape[1], BLOCK_FRAMES):
            file.write(samples[:, start : start + BLOCK_FRAMES].T)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(data: bytes) -> bytes:
    """libsndfile draws the stream's serial number from the clock; replace it on every page."""
    pages = []
    start = 0
    while start < len(data):
        table = start + HEADER_BYTES
        body = table + data[table - 1]
        end = body + sum(data[table:body])
        page = bytearray(data[start:end])
        page[SERIAL] = STREAM_SERIAL
        page[CHECKSUM] = bytes(4)
        page[CHECKSUM] = _page_checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)


def _page_checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    mirrored = zlib.crc32(page.translate(BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(BITS_REVERSED)
