"""Turns a recipe into a finished effect: in a room, at a set loudness, with clean ends."""

from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, replace

import numpy as np
from scipy.signal import resample_poly

from tools.sound.processing import bandpass, highpass, limit, loudness_curve, reverb
from tools.sound.signals import RATE, TAKE_KEY, Signal, decibels, hold

CEILING_DECIBELS = -2.5  # This leaves room for the encoder's overshoot.
SILENCE_DECIBELS = -50
LOUDNESS_WINDOW = 0.1
# Each further take has its length in hundredths, a band that is raised and one that is lowered.
RETAKES = {2: (104, (250, 700), (2200, 6000)), 3: (96, (1400, 3800), (200, 600))}
Recipe = Callable[[], Signal]


@dataclass(frozen=True)
class SoundRecipe:
    recipe: Recipe
    loudness: float  # This is in decibels, over its loudest tenth of a second.
    room: float  # seconds of reverberation
    wet: float
    take: int = 1

    def takes(self, name: str) -> dict[str, "SoundRecipe"]:
        """The effect three times over, by file name."""
        return {f"{name}/{take}": replace(self, take=take) for take in (1, *RETAKES)}

    def render(self) -> Signal:
        return copy_context().run(self._render)

    def _retake(self) -> Signal:
        TAKE_KEY.set((self.take,))
        length, raised, lowered = RETAKES[self.take]
        dry: Signal = resample_poly(self.recipe(), length, 100)
        return dry + 0.45 * bandpass(dry, *raised, 1) - 0.3 * bandpass(dry, *lowered, 1)

    def _render(self) -> Signal:
        dry = self.recipe() if self.take == 1 else self._retake()
        stereo = self.wet * reverb(dry, self.room)
        stereo[:, : len(dry)] += dry
        stereo = highpass(stereo, 28)
        stereo *= decibels(self.loudness - loudness_curve(stereo, LOUDNESS_WINDOW).max())
        stereo = limit(stereo, CEILING_DECIBELS, 0.004)
        length = np.flatnonzero(np.abs(stereo).max(axis=0) > decibels(SILENCE_DECIBELS))[-1]
        return stereo[:, :length] * hold(length / RATE, 0.0004, 0.02)


class Catalogue(dict[str, SoundRecipe]):
    """Effects by file name."""

    def add(self, loudness: float, room: float = 0.3, wet: float = 0.15) -> Callable[[Recipe], Recipe]:
        """Decorates a recipe, which gives the effect its name."""

        def register(recipe: Recipe) -> Recipe:
            self[recipe.__name__] = SoundRecipe(recipe, loudness, room, wet)
            return recipe

        return register
