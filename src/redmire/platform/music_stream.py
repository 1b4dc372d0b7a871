"""Plays a layered tune on one mixer channel, with one block of it always waiting behind the one that is heard."""

from __future__ import annotations

from collections import OrderedDict, deque
from typing import TYPE_CHECKING, Protocol

import numpy as np
import pygame
from numpy.typing import NDArray

from redmire.platform.audio_files import FULL_SCALE
from redmire.platform.music_score import LayeredTune, Stinger

if TYPE_CHECKING:
    from redmire.platform.music_performance import Performance

KEPT_PERFORMANCES = 3  # So a tune that one or two bosses broke into goes on where it was.
KNEE = 0.75  # Above this the sum of the layers is rounded off instead of clipped.


class QueueingChannel(Protocol):
    def queue(self, sound: pygame.mixer.Sound, /) -> None: ...
    def get_queue(self) -> pygame.mixer.Sound | None: ...
    def get_busy(self) -> bool: ...
    def set_volume(self, volume: float, /) -> None: ...
    def stop(self) -> None: ...


class LayeredStream:
    def __init__(self, share: float, channel: QueueingChannel) -> None:
        self._share, self._channel = share, channel
        self._kept: OrderedDict[int, Performance] = OrderedDict()  # The keys are checksums, the latest last.
        self._performance: Performance | None = None
        self._loop = False
        self._blocks: deque[pygame.mixer.Sound] = deque(maxlen=4)  # SDL's thread must not be the one to free them.

    @property
    def playing(self) -> bool:
        return self._performance is not None and (not self._performance.is_over or self._channel.get_busy())

    @property
    def is_stinging(self) -> bool:
        return self._performance is not None and self._performance.is_stinging

    def play(self, tune: LayeredTune, *, loop: bool) -> None:
        # The decoder's library is slow to load, and the menu has no need of it.
        from redmire.platform.music_performance import Performance

        self.stop()
        if tune.checksum not in self._kept:
            self._kept[tune.checksum] = Performance(tune)
        self._kept.move_to_end(tune.checksum)
        self._performance = self._kept[tune.checksum]
        self._performance.take_up()
        self._loop = loop
        if len(self._kept) > KEPT_PERFORMANCES:
            self._kept.popitem(last=False)

    def sting(self, stinger: Stinger, data: bytes) -> None:
        if self._performance:
            self._performance.sting(stinger, data)

    def feed(self, pressure: float) -> None:
        if (performance := self._performance) is None or performance.is_over:
            return
        performance.decode_ahead()
        if self._channel.get_queue() is None:
            block = _rounded_off(performance.next_block(pressure, loop=self._loop))
            self._blocks.append(pygame.mixer.Sound(buffer=(block * (FULL_SCALE - 1)).astype(np.int16).data))
            self._channel.queue(self._blocks[-1])

    def set_volume(self, volume: float) -> None:
        self._channel.set_volume(volume * self._share)

    def stop(self) -> None:
        self._performance = None
        # Stopping one block starts the one that waits.
        self._channel.stop()
        self._channel.stop()

    def forget(self) -> None:
        """Let every tune start from its beginning."""
        self._kept.clear()


def _rounded_off(block: NDArray[np.float32]) -> NDArray[np.float32]:
    over = np.abs(block) > KNEE
    peaks = block[over]
    block[over] = np.sign(peaks) * (KNEE + (1 - KNEE) * np.tanh((np.abs(peaks) - KNEE) / (1 - KNEE)))
    return block
