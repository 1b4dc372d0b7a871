"""Turns a recipe into a finished effect: in a room, at a set loudness, with clean ends."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound.processing import highpass, limit, loudness_curve, reverb
from tools.sound.signals import RATE, Signal, decibels, hold

CEILING_DECIBELS = -2.5  # This leaves room for the encoder's overshoot.
SILENCE_DECIBELS = -50
LOUDNESS_WINDOW = 0.1
Recipe = Callable[[], Signal]


@dataclass(frozen=True)
class SoundRecipe:
    recipe: Recipe
    loudness: float  # This is in decibels, over its loudest tenth of a second.
    room: float  # seconds of reverberation
    wet: float

    def render(self) -> Signal:
        dry = self.recipe()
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
