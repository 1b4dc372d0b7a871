"""Mixes a layered tune half a bar at a time, so that its layers keep time to the sample."""

import numpy as np
from numpy.typing import NDArray

from redmire.platform.audio_files import SAMPLE_RATE
from redmire.platform.music_decoder import Decoder
from redmire.platform.music_score import LAYER_SECONDS_LIMIT, LayeredTune, Stinger

BLOCKS_PER_BAR = 2
JOIN_FRAMES = 350  # A layer comes in, or crosses to another bar, within this many.
SLACK = 0.3  # The pressure must be this share of a step under the step's own before the music eases off.
DECODE_AHEAD_FRAMES = 3000  # Each layer decodes this many a frame, which outruns the music even at 15 frames a second.
STINGER_SECONDS_LIMIT = 15


class Performance:
    """Raises ResourceError if a layer cannot be decoded."""

    def __init__(self, tune: LayeredTune) -> None:
        score = self._score = tune.score
        last_bar = max(passage.bar + passage.bars for passage in score.passages)
        self._layers = {
            name: Decoder(data, min(score.loops.get(name, last_bar) * score.bar_seconds + 1, LAYER_SECONDS_LIMIT))
            for name, data in tune.layers.items()
        }
        self._block_frames = score.bar_seconds / BLOCKS_PER_BAR * SAMPLE_RATE
        self._passage = 0
        self.take_up()

    @property
    def is_over(self) -> bool:
        return self._passage == len(self._score.passages)

    @property
    def is_stinging(self) -> bool:
        return self._stinger is not None

    def take_up(self) -> None:
        """Go on out of silence, from the start of the passage in which it was left."""
        self._passage %= len(self._score.passages)
        self._block = 0
        self._pressure = 0.0
        self._latest: dict[str, tuple[int, float]] = {}  # Each sounding layer has its next frame and its volume.
        self._stinger: tuple[Stinger, Decoder] | None = None
        self._stung_frames = 0

    def decode_ahead(self) -> None:
        for layer in self._layers.values():
            layer.advance(DECODE_AHEAD_FRAMES)

    def sting(self, stinger: Stinger, data: bytes) -> None:
        speed = 2 ** (self._score.semitones_from_d / 12) if stinger.in_key else 1
        self._stinger, self._stung_frames = (stinger, Decoder(data, STINGER_SECONDS_LIMIT, speed)), 0

    def next_block(self, pressure: float, *, loop: bool) -> NDArray[np.float32]:
        """Return stereo frames. `pressure` runs from 0 to 1, and is heeded on the bar lines."""
        passages = self._score.passages
        passage = passages[self._passage]
        volumes = self._volumes(self._score.mixes[passage.mix], pressure)
        place = passage.bar * BLOCKS_PER_BAR + self._block
        frames = self._frame_of(place + 1) - self._frame_of(place)
        mix, dip = self._stinger_block(frames)
        for name in self._layers:
            bars = self._score.loops.get(name)
            start = self._frame_of(self._block % (bars * BLOCKS_PER_BAR) if bars else place)
            self._add_layer(mix, name, start, dip * volumes.get(name, 0))
        self._block += 1
        if self._block == passage.bars * BLOCKS_PER_BAR:
            self._passage, self._block = (self._passage + 1) % len(passages) if loop else self._passage + 1, 0
        return mix * _ramp(1, 0, frames) if self.is_over else mix

    def _frame_of(self, block: int) -> int:
        return round(block * self._block_frames)

    def _volumes(self, steps: tuple[dict[str, float], ...], pressure: float) -> dict[str, float]:
        if self._block % BLOCKS_PER_BAR == 0:
            self._pressure = max(pressure, min(self._pressure, pressure + SLACK / len(steps)))
        return steps[min(int(self._pressure * len(steps)), len(steps) - 1)]

    def _stinger_block(self, frames: int) -> tuple[NDArray[np.float32], float]:
        mix = np.zeros((frames, 2), np.float32)
        if self._stinger is None:
            return mix, 1.0
        (stinger, decoder), start = self._stinger, self._stung_frames
        mix += decoder.read(start, frames)
        self._stung_frames += frames
        if decoder.is_done and self._stung_frames >= decoder.decoded:
            self._stinger = None
        return mix, stinger.dip if start < stinger.seconds * SAMPLE_RATE else 1.0

    def _add_layer(self, mix: NDArray[np.float32], name: str, start: int, volume: float) -> None:
        layer, frames = self._layers[name], len(mix)
        expected, before = self._latest.pop(name, (start, 0.0))
        if volume == before == 0:
            return
        # A layer comes in on the beat, but takes the whole block to die down.
        samples = layer.read(start, frames) * (volume if volume >= before else _ramp(before, volume, frames))
        rising = _ramp(0, 1, JOIN_FRAMES)
        samples[:JOIN_FRAMES] *= rising
        samples[:JOIN_FRAMES] += layer.read(expected, JOIN_FRAMES) * before * (1 - rising)
        mix += samples
        self._latest[name] = start + frames, volume


def _ramp(first: float, last: float, frames: int) -> NDArray[np.float32]:
    return np.linspace(first, last, frames, dtype=np.float32)[:, np.newaxis]
