"""Decodes a sound a little at a time. SDL can only decode all of it at once, which would hold up the game."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from redmire.platform.audio_files import FULL_SCALE, OGG_PAGE_START, SAMPLE_RATE
from redmire.resources.errors import ResourceError


class Decoder:
    """It keeps up to `seconds` of the sound, played `speed` times as fast. Damage within the file ends it early."""

    def __init__(self, data: bytes, seconds: float, speed: float = 1.0) -> None:
        try:
            container = av.open(io.BytesIO(data), "r", "ogg" if data.startswith(OGG_PAGE_START) else "wav")
            channels = min(2, container.streams.audio[0].channels)
        except (av.FFmpegError, IndexError, AttributeError, UnicodeError) as error:
            raise ResourceError("it cannot be decoded.") from error
        self._samples = np.zeros((round(seconds * SAMPLE_RATE), channels), np.int16)
        self._chunks = _chunks(container, channels, round(SAMPLE_RATE / speed))
        self.decoded = 0  # This counts frames.
        self.is_done = False

    def advance(self, frames: int) -> None:
        """Decode at least that many more frames, if there are any."""
        goal = self.decoded + frames
        while self.decoded < goal and not self.is_done:
            chunk, room = next(self._chunks, None), self._samples[self.decoded :]
            if chunk is not None:
                room[: len(chunk)] = chunk[: len(room)]
                self.decoded += min(len(chunk), len(room))
            self.is_done = chunk is None or self.decoded == len(self._samples)

    def read(self, start: int, frames: int) -> NDArray[np.float32]:
        """Return a column for each channel, from -1 to 1. Silence follows the end."""
        self.advance(start + frames - self.decoded)
        part = self._samples[start : start + frames]
        samples = np.zeros((frames, part.shape[1]), np.float32)
        np.multiply(part, np.float32(1 / FULL_SCALE), out=samples[: len(part)])
        return samples


def _chunks(container: InputContainer, channels: int, rate: int) -> Iterator[NDArray[np.int16]]:
    resampler = av.AudioResampler("s16", "mono" if channels == 1 else "stereo", rate)
    with container, suppress(av.FFmpegError, ValueError):
        for frame in chain(container.decode(audio=0), [None]):  # None flushes the resampler.
            for resampled in resampler.resample(frame):
                yield np.asarray(resampled.to_ndarray(), np.int16).reshape(-1, channels)
