"""A sound device that plays into an array, on a clock of its own: the sound of a video.

mixdown = audio.record()
audio.play("sfx/nuke")
samples = mixdown.take(735)  # the next 1/60 s
"""

import io
import os
from copy import copy

import numpy as np
import pygame
from numpy.typing import NDArray

from redmire.platform.audio_bank import ClipBank
from redmire.platform.audio_device import EFFECT_GAIN, EFFECTS_SHARE, LAYERS_SHARE, LOOP_SHARE, MUSIC_SHARE, open_mixer
from redmire.platform.audio_files import FULL_SCALE, SAMPLE_RATE, SoundFiles
from redmire.platform.audio_loop import Loop
from redmire.platform.audio_voices import VOICE_LIMIT, Voices
from redmire.platform.music_stream import LayeredStream
from redmire.resources.errors import ResourceError

Samples = NDArray[np.float32]  # Each frame is a row of left and right, from -1 to 1.


class _Channel:
    """As much of pygame's Channel as the game uses."""

    def __init__(self) -> None:
        self._gains = np.zeros(2, np.float32)
        self._next: pygame.mixer.Sound | None = None
        self._loops = 0
        self.stop()

    def play(self, sound: pygame.mixer.Sound, loops: int = 0) -> None:
        """With any `loops` it goes round until it is stopped."""
        self._rest = np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2)
        self._loops, self._next = loops, sound if loops else None

    def queue(self, sound: pygame.mixer.Sound) -> None:
        if self.get_busy():
            self._next = sound
        else:
            self.play(sound)

    def get_queue(self) -> pygame.mixer.Sound | None:
        return self._next

    def stop(self) -> None:
        self._rest, self._next = np.zeros((0, 2), np.int16), None

    def set_volume(self, left: float, right: float | None = None) -> None:
        self._gains[:] = left / FULL_SCALE, (left if right is None else right) / FULL_SCALE

    def get_busy(self) -> bool:
        return len(self._rest) > 0

    def add_to(self, mix: Samples) -> None:
        while len(mix) and self.get_busy():
            part, self._rest = self._rest[: len(mix)], self._rest[len(mix) :]
            mix[: len(part)] += part * self._gains
            mix = mix[len(part) :]
            if self._next and not self.get_busy():
                self.play(self._next, self._loops)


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
        effects, layers, loop = [_Channel() for _ in range(VOICE_LIMIT)], _Channel(), _Channel()
        self.bank = ClipBank(files)
        self.voices = Voices(EFFECT_GAIN, EFFECTS_SHARE, effects, lambda: self._frames / SAMPLE_RATE)
        self.stream = _Stream()
        self.layers = LayeredStream(LAYERS_SHARE, layers)
        self.loop = Loop(LOOP_SHARE, loop)
        self._channels = [*effects, layers, loop, self.stream.channel]

    def preview(self, effect: str, frames: int) -> Samples:
        """Return one effect's part in what `take` will return next, so that it can be measured against the rest."""
        part, own = np.zeros((frames, 2), np.float32), self.voices.channels_of(effect)
        for channel in self._channels:
            if channel in own:
                copy(channel).add_to(part)
        return part

    def take(self, frames: int) -> Samples:
        mix = np.zeros((frames, 2), np.float32)
        for channel in self._channels:
            channel.add_to(mix)
        self._frames += frames
        return mix

    def close(self) -> None:
        pygame.mixer.quit()
