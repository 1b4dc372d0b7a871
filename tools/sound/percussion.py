"""Hand percussion, and the weather and wildlife that tunes play as if they were drums."""

import numpy as np

from tools.sound.foley import bubbles, burst, clang, crackle, cry, flames, flutter, knock, thump, whoosh
from tools.sound.processing import drive
from tools.sound.signals import Signal, decay, delayed, glide, hold, layer, sine


def stomp() -> Signal:
    return drive(layer(thump(0.28, 140, 56), 0.6 * knock(0.1, 150)), 2)


def clap() -> Signal:
    hands = (delayed(0.009 * hand, burst(0.02, 800 + 100 * hand, 3200)) for hand in range(3))
    return layer(*hands, delayed(0.025, burst(0.14, 900, 3600)))


def bones() -> Signal:
    return layer(knock(0.05, 1150), delayed(0.012, 0.5 * knock(0.04, 1500)))


def shaker() -> Signal:
    return burst(0.08, 4500, 10000, 0.012)


def sleigh_bells() -> Signal:
    return layer(*(delayed(0.007 * bell, clang(0.18, hertz)) for bell, hertz in enumerate((3700, 4430, 4020, 4940))))


def goblet_bass() -> Signal:
    """The stroke at the middle of a goblet drum."""
    return drive(layer(thump(0.4, 150, 92), 0.3 * burst(0.03, 300, 1500)), 1.5)


def goblet_rim() -> Signal:
    return layer(knock(0.09, 740), 0.7 * burst(0.035, 2000, 7500), 0.3 * clang(0.08, 555))


def gong(hertz: float) -> Signal:
    bloom = burst(2.6, 500, 3800, 0.35)
    return layer(clang(2.8, hertz), 0.7 * clang(2.6, 2.02 * hertz), 0.4 * clang(2.2, 3.4 * hertz), 0.4 * bloom)


def wind(seconds: float) -> Signal:
    left = whoosh(seconds, 400, 1100, 700, 1500, 500, swell=0.4, resonance=6)
    return np.stack([left, whoosh(seconds, 550, 800, 1400, 900, 450, swell=0.6, resonance=6)])


def flare(seconds: float) -> Signal:
    return layer(flames(seconds, 300, 2400, 500, swell=0.4), 0.5 * crackle(seconds, 40, 1200, 6000))


def croak(hertz: float) -> Signal:
    return flutter(cry(0.24, hertz, 1.3 * hertz, mouth=("oh", "ah"), rasp=0.3), 38, 28)


def marsh_gas() -> Signal:
    return bubbles(0.5, 7, 170, 620)


def birdsong(hertz: float) -> Signal:
    chirp = sine(glide(0.07, hertz, 1.35 * hertz, 1.1 * hertz)) * hold(0.07, 0.015, 0.04)
    trill = flutter(sine(glide(0.3, 1.25 * hertz, hertz)), 24, 20) * decay(0.3, 0.04)
    return layer(chirp, delayed(0.13, chirp), delayed(0.3, trill))
