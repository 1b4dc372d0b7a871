"""The effects that are playing: which of them get a mixer channel, and how loud, so that their sum does not clip.

Each effect knows the highest sample that it has yet to play. Whenever those add up to more than the effects' share
of full scale, all voices are ducked alike before the next one starts; the duck lifts again as they die away.
Warnings are served first, and the others are ducked to make way for them.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import pygame

from redmire.platform.audio_bank import Clip
from redmire.platform.audio_priority import Priority

VOICE_LIMIT = 20
VOICES_PER_CLIP = 3
DEVICE_LAG_SECONDS = 0.03  # The mixer may be this far behind the clock.
DUCK_RECOVERY_PER_SECOND = 2.0
WARNINGS_SHARE = 0.7  # Warnings may take this much of the effects' share.
DUCK_UNDER_A_WARNING = 0.75
NOISE_MARGIN = 1.7
WARNING_GAIN = 2.0  # They are this much louder than their files, wherever there is room.
FAINT = 0.05
GAIN_STEPS = 255  # This is SDL's resolution for each side.


class Channel(Protocol):
    def play(self, sound: pygame.mixer.Sound, /) -> None: ...
    def stop(self) -> None: ...
    def set_volume(self, left: float, right: float, /) -> None: ...
    def get_busy(self) -> bool: ...


@dataclass(eq=False)
class Voice:
    effect: str  # All takes of an effect have the same.
    clip: Clip
    channel: Channel
    left: float
    right: float
    priority: Priority
    started: float
    steps: tuple[int, int] | None = None  # The channel has these gains now.

    def peak(self, now: float) -> float:
        return max(self.left, self.right) * self.clip.peak_after(now - self.started - DEVICE_LAG_SECONDS)

    def set_gain(self, gain: float) -> None:
        steps = int(self.left * gain * GAIN_STEPS), int(self.right * gain * GAIN_STEPS)
        if steps != self.steps:
            self.steps = steps
            self.channel.set_volume(steps[0] / GAIN_STEPS, steps[1] / GAIN_STEPS)


class Voices:
    def __init__(self, gain: float, share: float, channels: Sequence[Channel], clock: Callable[[], float]) -> None:
        self._clock = clock
        self._gain, self._share = gain, share
        self._free = list(channels)
        self._playing: list[Voice] = []  # The oldest comes first.
        self._volume = 1.0
        self._duck = 1.0
        self._balanced_at = self._clock()
        self._paused_at: float | None = None

    @property
    def is_warning(self) -> bool:
        """Whether a warning is playing, and has more than its echo left."""
        now = self._clock()
        return any(voice.priority is Priority.WARNING and voice.peak(now) > FAINT for voice in self._playing)

    def channels_of(self, effect: str) -> list[Channel]:
        return [voice.channel for voice in self._playing if voice.effect == effect]

    def start(self, effect: str, clip: Clip, volume: float, pan: float, priority: Priority) -> None:
        """Play the effect, in place of another if need be; drop it if all the others matter more."""
        now = self._clock()
        self._release_finished()
        if not self._make_room(effect, priority, now):
            return
        left, right = volume * min(1, 1 - pan), volume * min(1, 1 + pan)
        voice = Voice(effect, clip, self._free.pop(), left, right, priority, now)
        self._playing.append(voice)
        self._balance(now)
        voice.channel.play(clip.sound)
        voice.started = self._clock()

    def stop(self, sound_id: str) -> None:
        for voice in [voice for voice in self._playing if voice.clip.id == sound_id]:
            self._release(voice)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._release_finished()
        self._balance(self._paused_at or self._clock())

    def set_paused(self, paused: bool) -> None:
        if paused:
            self._paused_at = self._clock()
            pygame.mixer.pause()
        elif self._paused_at is not None:
            for voice in self._playing:
                voice.started += self._clock() - self._paused_at
            self._paused_at = None
            pygame.mixer.unpause()

    def _make_room(self, effect: str, priority: Priority, now: float) -> bool:
        same = [voice for voice in self._playing if voice.effect == effect]
        if len(same) >= VOICES_PER_CLIP:
            self._release(same[0])
        elif not self._free:
            weakest = min(self._playing, key=lambda voice: (voice.priority, voice.peak(now)))
            if weakest.priority > priority:
                return False
            self._release(weakest)
        return True

    def _balance(self, now: float) -> None:
        recovered = self._duck + DUCK_RECOVERY_PER_SECOND * (now - self._balanced_at)
        gain = self._gain * self._volume
        scale = gain / self._share
        warnings = scale * _joint_peak([voice for voice in self._playing if voice.priority is Priority.WARNING], now)
        others = scale * _joint_peak([voice for voice in self._playing if voice.priority is not Priority.WARNING], now)
        warnings_gain = WARNINGS_SHARE / max(WARNINGS_SHARE / WARNING_GAIN, warnings)
        room = 1 - warnings * warnings_gain
        duck = room / max(room, others)
        self._duck = min(recovered, duck * DUCK_UNDER_A_WARNING if self.is_warning else duck)
        self._balanced_at = now
        for voice in self._playing:
            voice.set_gain(gain * (warnings_gain if voice.priority is Priority.WARNING else self._duck))

    def _release_finished(self) -> None:
        for voice in [voice for voice in self._playing if not voice.channel.get_busy()]:
            self._release(voice)

    def _release(self, voice: Voice) -> None:
        # Stopping a channel resets its gains, so it must be stopped before the next voice sets them.
        voice.channel.stop()
        self._playing.remove(voice)
        self._free.append(voice.channel)


def _joint_peak(voices: Sequence[Voice], now: float) -> float:
    """Voices of one effect may peak together. Many different effects add up as noise does, far below their sum."""
    peaks: dict[str, float] = {}
    for voice in voices:
        peaks[voice.effect] = peaks.get(voice.effect, 0) + voice.peak(now)
    return min(sum(peaks.values()), NOISE_MARGIN * math.hypot(*peaks.values()))
