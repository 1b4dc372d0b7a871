"""A sound device that plays into an array, on a clock of its own: the sound of a video.

mixdown = audio.record()
audio.play("sfx/nuke")
samples = mixdown.take(735)  # the next 1/60 s
"""

import io
import os

import numpy as np
import pygame
from numpy.typing import NDArray

from redmire.platform.audio_bank import FULL_SCALE, SAMPLE_RATE, ClipBank
from redmire.platform.audio_device import EFFECTS_SHARE, MUSIC_SHARE, open_mixer
from redmire.platform.audio_files import SoundFiles
from redmire.platform.audio_voices import VOICE_LIMIT, Voices
from redmire.resources.errors import ResourceError

Samples = NDArray[np.float32]  # Each frame is a row of left and right, from -1 to 1.


class _Channel:
    """As much of pygame's Channel as `Voices` uses."""

    def __init__(self) -> None:
        self._gains = np.zeros(2, np.float32)
        self.stop()

    def play(self, sound: pygame.mixer.Sound) -> None:
        self._rest = np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2)

    def stop(self) -> None:
        self._rest = np.zeros((0, 2), np.int16)

    def set_volume(self, left: float, right: float) -> None:
        self._gains[:] = left / FULL_SCALE, right / FULL_SCALE

    def get_busy(self) -> bool:
        return len(self._rest) > 0

    def add_to(self, mix: Samples) -> None:
        part, self._rest = self._rest[: len(mix)], self._rest[len(mix) :]
        mix[: len(part)] += part * self._gains


class _Stream:
    """`Music` starts a tune that has ended again by itself, so none need loop."""

    def __init__(self) -> None:
        self.channel = _Channel()

    @property
    def playing(self) -> bool:
        return self.channel.get_busy()

    def play(self, data: bytes, *, loop: bool) -> None:
        try:
            self.channel.play(pygame.mixer.Sound(file=io.BytesIO(data)))
        except pygame.error as error:
            raise ResourceError(str(error)) from error

    def set_volume(self, volume: float) -> None:
        self.channel.set_volume(volume * MUSIC_SHARE, volume * MUSIC_SHARE)

    def set_paused(self, paused: bool) -> None:
        """Time passes only in `take`."""

    def stop(self) -> None:
        self.channel.stop()


class Mixdown:
    def __init__(self, files: SoundFiles) -> None:
        os.environ["SDL_AUDIODRIVER"] = "dummy"  # SDL is needed only for decoding.
        open_mixer()
        self._frames = 0
        self._channels = [_Channel() for _ in range(VOICE_LIMIT)]
        self.bank = ClipBank(files)
        self.voices = Voices(EFFECTS_SHARE, self._channels, lambda: self._frames / SAMPLE_RATE)
        self.stream = _Stream()

    def take(self, frames: int) -> Samples:
        mix = np.zeros((frames, 2), np.float32)
        for channel in (*self._channels, self.stream.channel):
            if channel.get_busy():
                channel.add_to(mix)
        self._frames += frames
        return mix

    def close(self) -> None:
        pygame.mixer.quit()
