"""The roar of a great horde, as a loop: throats, feet and claws, too many to tell apart."""

from collections.abc import Callable

import numpy as np

from tools.sound.foley import crackle, cry, thump
from tools.sound.processing import limit, loudness_curve, panned
from tools.sound.signals import RATE, Signal, decibels, dice, frames

SECONDS = 13
LOUDNESS = -12.5
CEILING_DECIBELS = -3.5
WARNING_BAND = (520, 950)  # The roar leaves a gap here, in which the warnings' notes lie.
GAP_DECIBELS = -11


def roar() -> Signal:
    random = dice("horde")

    def growl() -> Signal:
        hertz = random.uniform(55, 135)
        return cry(random.uniform(1.0, 2.4), hertz, 1.35 * hertz, 0.8 * hertz, mouth=("oh", "ah"), size=1.7, rasp=1)

    def scream() -> Signal:
        hertz = random.uniform(170, 520)
        return cry(random.uniform(0.5, 1.4), hertz, 1.4 * hertz, 0.7 * hertz, mouth=("eh", "ah"), size=0.75, rasp=0.9)

    def crowd(count: int, make: Callable[[], Signal]) -> Signal:
        stereo = np.zeros((2, frames(SECONDS)))
        for index in range(count):
            sound = panned(make() * random.uniform(0.4, 1), random.uniform(-1, 1))
            start = frames((index + random.random()) * SECONDS / count)
            stereo[:, (start + np.arange(sound.shape[1])) % stereo.shape[1]] += sound
        return stereo / float(stereo.std())

    feet = crowd(330, lambda: thump(0.16, random.uniform(120, 190), random.uniform(50, 80)))
    claws = crowd(50, lambda: crackle(random.uniform(0.4, 0.8), 300, 1800, 5500))
    stereo = crowd(70, growl) + 0.45 * crowd(60, scream) + 0.55 * feet + 0.12 * claws

    # The spectrum treats the sound as a loop, so this filter leaves no seam.
    hertz = np.fft.rfftfreq(stereo.shape[1], 1 / RATE)
    low, high = WARNING_BAND
    gains = np.interp(hertz, (20, 45, 0.8 * low, low, high, 1.25 * high), (-60, 0, 0, GAP_DECIBELS, GAP_DECIBELS, 0))
    stereo = np.fft.irfft(np.fft.rfft(stereo) * 10 ** (gains / 20), stereo.shape[1])
    stereo *= decibels(LOUDNESS - float(np.median(loudness_curve(stereo, 0.4))))
    return limit(stereo, CEILING_DECIBELS, 0.006)
