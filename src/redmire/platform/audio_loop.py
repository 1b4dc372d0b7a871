"""One effect that goes round and round on a channel of its own, such as a horde's roar."""

from typing import Protocol

import pygame

from redmire.platform.audio_bank import Clip


class LoopingChannel(Protocol):
    def play(self, sound: pygame.mixer.Sound, loops: int, /) -> None: ...
    def stop(self) -> None: ...
    def set_volume(self, left: float, right: float, /) -> None: ...


class Loop:
    def __init__(self, share: float, channel: LoopingChannel) -> None:
        self._share, self._channel = share, channel
        self._clip: Clip | None = None

    def hold(self, clip: Clip | None, volume: float, pan: float) -> None:
        """Keep the clip playing at this volume and pan. None stops it."""
        is_new, self._clip = clip is not self._clip, clip
        if is_new:
            self._channel.stop()
        if clip:
            gain = self._share * volume
            self._channel.set_volume(gain * min(1, 1 - pan), gain * min(1, 1 + pan))
            if is_new:
                self._channel.play(clip.sound, -1)
