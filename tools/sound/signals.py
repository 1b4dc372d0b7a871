"""Sources and envelopes. A signal is an array of samples, or two rows of them for stereo; times are in seconds."""

import zlib
from contextvars import ContextVar

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Signal = NDArray[np.float64]
NOTE_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# This joins the key of every generator, so that a further take of a recipe draws other noise.
TAKE_KEY: ContextVar[tuple[int, ...]] = ContextVar("take_key", default=())


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def note_hertz(name: str) -> float:
    """The frequency of a note such as `A4`, `F#2` or `Bb3`."""
    semitone = NOTE_LETTERS[name[0].upper()] + name[1:].count("#") - name[1:].count("b")
    return 440 * 2 ** ((semitone - 9) / 12 + int(name[-1]) - 4)


def dice(*key: object) -> np.random.Generator:
    """A generator seeded by the key alone, so that editing one sound leaves all the others as they are."""
    return np.random.default_rng(zlib.crc32(repr(key + TAKE_KEY.get()).encode()))


def noise(seconds: float, *key: object) -> Signal:
    return dice(seconds, *key).standard_normal(frames(seconds))


def wander(seconds: float, rate: float, *key: object) -> Signal:
    """A random curve between -1 and 1 that turns `rate` times a second."""
    points = dice(seconds, rate, *key).uniform(-1, 1, int(seconds * rate) + 2)
    return np.interp(times(seconds) * rate, np.arange(len(points)), points)


def glide(seconds: float, *stops: float) -> Signal:
    """A frequency that passes through evenly spaced stops."""
    return np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(stops)), np.log(stops)))


def drop(seconds: float, start: float, end: float, time_constant: float) -> Signal:
    """A frequency that falls quickly at first, like a struck skin's."""
    return end + (start - end) * np.exp(-times(seconds) / time_constant)


def sine(hertz: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def saw(hertz: Signal, phase: float = 0.5) -> Signal:
    """A sawtooth whose edges are rounded (polyBLEP) so that it does not alias."""
    step = hertz / RATE
    cycle = (np.cumsum(step) + phase) % 1
    after_edge = np.maximum(0, 1 - cycle / step)
    before_edge = np.maximum(0, 1 - (1 - cycle) / step)
    return np.asarray(2 * cycle - 1 + after_edge**2 - before_edge**2)


def pulse(hertz: Signal, width: float = 0.5) -> Signal:
    return saw(hertz, 0) - saw(hertz, width)


def decay(seconds: float, attack: float = 0.0005) -> Signal:
    """Rises in `attack`, then dies away exponentially to nothing."""
    time = times(seconds)
    return np.asarray(np.minimum(1, time / attack) * np.exp(-5 * time / seconds) * (1 - (time / seconds) ** 4))


def hold(seconds: float, attack: float, release: float) -> Signal:
    """Rises, stays level and falls, all within `seconds`."""
    time = times(seconds)
    return np.sin(np.pi / 2 * np.minimum(1, np.minimum(time / attack, (seconds - time) / release))) ** 2


def unit(signal: Signal) -> Signal:
    """The signal scaled to a peak of 1."""
    return signal / float(np.abs(signal).max())


def delayed(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), signal])


def layer(*signals: Signal) -> Signal:
    """The sum of mono signals of any lengths."""
    total = np.zeros(max(len(signal) for signal in signals))
    for signal in signals:
        total[: len(signal)] += signal
    return total
