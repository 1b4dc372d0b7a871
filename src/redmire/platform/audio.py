"""Sound effects and music behind one object, which stays silent where there is no sound device.

audio = Audio(search, seed, device=True, warn=print, loaded=print)
audio.play("sfx/shot_pistol", volume=0.8, pan=-0.5)
audio.music.update(dt, in_game=True)  # each frame
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from redmire.platform.audio_files import ENDINGS, SoundFiles
from redmire.platform.audio_priority import INTERFACE_PREFIX, priority_of
from redmire.platform.music import Music
from redmire.resources.search import SearchPath

if TYPE_CHECKING:
    from redmire.platform.audio_device import Device
    from redmire.platform.mixdown import Mixdown

# There are few distinct pitches, so that each is resampled once and then found in the cache.
PITCH_VARIATIONS = (0.96, 0.98, 1.0, 1.02, 1.04)
# These are too rare to wear on the ear, and so long that resampling one would hold up its frame.
# Coins are here because they play a scale.
UNVARIED_PREFIXES = ("sfx/nuke", "sfx/boss_", "sfx/siege_", "sfx/wave_", "sfx/expedition_", "sfx/ui_set_", "sfx/coin")
SLOWEST_PITCH = 0.5
# While a warning sounds, the music and the loop lose these shares of their volume.
MUSIC_DIP, LOOP_DIP = 0.37, 0.5
DIP_RECOVERY_SECONDS = 0.25


class Audio:
    """Plays effects by asset id. `vary_pitch` and `time_scale` act on the effects started after they are set."""

    def __init__(
        self, search: SearchPath, seed: int, *, device: bool, warn: Callable[[str], None], loaded: Callable[[str], None]
    ) -> None:
        self.vary_pitch = True
        self.time_scale = 1.0
        self._search = search
        self._random = random.Random(seed)
        self._last_takes: dict[str, str] = {}
        self._volume = 1.0
        self._dip = 0.0
        self._suspended = False
        self._files = SoundFiles(search, warn, loaded)
        self._device: Device | Mixdown | None = _open_device(self._files, warn) if device else None
        self.music = Music(self._files, self._device)

    @property
    def audible(self) -> bool:
        """Whether an effect played now would be heard; callers may skip their work when it would not."""
        return self._device is not None and not self._suspended and self._volume > 0

    @property
    def volume(self) -> float:
        """The effects' volume, 0 to 1. It also acts on those that are playing."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))
        if self._device:
            self._device.voices.set_volume(self._volume)

    def record(self) -> Mixdown:
        """From now on, play into the object returned instead of to a device. The playlist begins empty."""
        from redmire.platform.mixdown import Mixdown

        self.close()
        self._device = mixdown = Mixdown(self._files)
        self.music = Music(self._files, mixdown)
        return mixdown

    def takes(self, sound_id: str) -> list[str]:
        """Return the ids of this sound's files, of which a missing sound has none. Never warns."""
        return self._files.takes(sound_id)

    def play(self, sound_id: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Start an effect at `volume` (0 to 1) and `pan` (-1 left to 1 right), in another take than last time."""
        take = self._next_take(sound_id)
        if self._device is None:
            self._files.check_effect(take)
        elif self.audible and volume > 0 and (effect := self._device.bank.get(take, self._pitch(sound_id))):
            self._device.voices.start(
                sound_id, effect, min(1.0, volume), min(1.0, max(-1.0, pan)), priority_of(sound_id)
            )

    def update(self, dt: float, loop_id: str, volume: float, pan: float) -> None:
        """Call this each frame, before the music's. It keeps one effect going round while `volume` is above 0."""
        if self._device is None or self._suspended:
            return
        self._dip = 1.0 if self._device.voices.is_warning else max(0.0, self._dip - dt / DIP_RECOVERY_SECONDS)
        self.music.duck = 1 - MUSIC_DIP * self._dip
        clip = self._device.bank.get(loop_id) if self.audible and volume > 0 else None
        self._device.loop.hold(clip, self._volume * volume * (1 - LOOP_DIP * self._dip), pan)

    def preload(self) -> Iterator[str]:
        """Load one effect each time that the iterator is advanced, and yield its id."""
        if self._device is None:
            return
        import_module("redmire.platform.music_decoder")  # Otherwise the first fight's tune would hold up a frame.
        names = self._search.names("sfx/")
        for sound_id in sorted({name.rpartition(".")[0] for name in names if name.lower().endswith(ENDINGS)}):
            self._device.bank.get(sound_id)
            yield sound_id

    def reload(self) -> None:
        """Take up a change of the search path: overridden effects, and the tune that is playing, change at once."""
        self._files.forget()
        if self._device:
            for sound_id in self._device.bank.reload():
                self._device.voices.stop(sound_id)
        self.music.reload()

    def suspend(self) -> None:
        """Hold effects and music where they are. Effects played before `resume` are dropped."""
        self._set_suspended(True)

    def resume(self) -> None:
        self._set_suspended(False)

    def close(self) -> None:
        """Release the device; the object goes on silently."""
        self.music.close()
        if self._device:
            self._device.close()
            self._device = None

    def _set_suspended(self, suspended: bool) -> None:
        if self._device and suspended != self._suspended:
            self._device.voices.set_paused(suspended)
            self.music.set_paused(suspended)
        self._suspended = suspended

    def _next_take(self, sound_id: str) -> str:
        takes = self.takes(sound_id) or [sound_id]
        if len(takes) == 1:
            return takes[0]
        last = self._last_takes.get(sound_id)
        take = self._last_takes[sound_id] = self._random.choice([take for take in takes if take != last])
        return take

    def _pitch(self, sound_id: str) -> float:
        if not self.vary_pitch:
            return 1.0
        pitch = 1.0 if sound_id.startswith(UNVARIED_PREFIXES) else self._random.choice(PITCH_VARIATIONS)
        if self.time_scale < 1 and not sound_id.startswith(INTERFACE_PREFIX):
            # The root keeps slowed shots recognisable; at their true speed they would be mere rumble.
            pitch *= round(float(max(SLOWEST_PITCH**2, self.time_scale) ** 0.5), 1)
        return pitch


def _open_device(files: SoundFiles, warn: Callable[[str], None]) -> Device | None:
    # Imported here so that the windowless console never loads pygame.
    import pygame

    from redmire.platform.audio_device import Device

    try:
        return Device(files)
    except pygame.error as error:
        warn(f"No sound device ({error}); playing without sound.")
        return None
