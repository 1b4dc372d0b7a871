"""The instruments that give each chapter its own colour."""

from functools import cache

import numpy as np

from tools.sound.foley import burst, knock
from tools.sound.instruments import SIDES, amplifier, plucked_string, steady, sung
from tools.sound.processing import bandpass, drive, highpass, lowpass, sweep, vowel
from tools.sound.signals import Signal, decay, drop, hold, layer, noise, pulse, saw, sine, times, unit, wander
from tools.sound.song import Note

ORGAN_STOPS = ((0.5, 0.5), (1, 1), (2, 0.8), (3, 0.45), (4, 0.45), (6, 0.25), (8, 0.2))  # pitch ratio and strength


def _slid(hertz: float, seconds: float, start: float, time_constant: float) -> Signal:
    """A sung pitch that is reached slowly, from `start` times itself."""
    return sung(hertz, seconds) * drop(seconds, start, 1, time_constant)


@cache
def banjo(note: Note) -> Signal:
    seconds = note.seconds + 0.3
    string = unit(plucked_string(note.hertz, seconds, 2.6, "banjo"))
    head = highpass(string, 350, 1) + 1.2 * bandpass(string, 1400, 3600, 1)
    return layer(drive(head, 1.6) * hold(seconds, 0.001, 0.2), 0.3 * knock(0.03, 420)) * (0.6 if note.muted else 1)


@cache
def fiddle(note: Note) -> Signal:
    seconds = note.seconds + 0.06
    bow = saw(sung(note.hertz, seconds) * (1 + 0.002 * wander(seconds, 40, note.hertz)))
    bow += 0.06 * noise(seconds, note.hertz)
    body = bandpass(bow, 260, 620, 1) + 0.7 * bandpass(bow, 950, 1350, 1) + 1.1 * bandpass(bow, 2200, 3300, 1)
    return lowpass(body, 6000) * hold(seconds, 0.025, 0.08)


@cache
def harmonica(note: Note) -> Signal:
    seconds = note.seconds + 0.05
    reed = pulse(_slid(note.hertz, seconds, 0.97, 0.05), 0.28) + 0.1 * noise(seconds, note.hertz)
    cupped_hands = 1900 + 700 * np.sin(2 * np.pi * 3.8 * times(seconds))
    return lowpass(drive(sweep(reed, cupped_hands, 2), 1.8), 5500) * hold(seconds, 0.025, 0.07)


@cache
def organ(note: Note) -> Signal:
    seconds = note.seconds + 0.07
    sides = [
        layer(*(strength * sine(steady(note.hertz * ratio * detune, seconds)) for ratio, strength in ORGAN_STOPS))
        for detune in (0.9985, 1.0015)
    ]
    return np.stack([lowpass(drive(side, 1.4), 6000) for side in sides]) * hold(seconds, 0.012, 0.07)


@cache
def oud(note: Note) -> Signal:
    seconds = note.seconds + 0.25
    course = unit(layer(*(plucked_string(note.hertz, seconds, 2.2, side) for side in SIDES)))
    bowl = drive(course + 0.8 * bandpass(course, 180, 420, 1), 1.5) * hold(seconds, 0.001, 0.22)
    return layer(bowl, 0.25 * burst(0.012, 1500, 5000)) * (0.6 if note.muted else 1)


@cache
def shawm(note: Note) -> Signal:
    seconds = note.seconds + 0.03
    reed = pulse(sung(note.hertz, seconds), 0.17) + 0.05 * noise(seconds, note.hertz)
    return lowpass(0.4 * reed + vowel(reed, "eh", 0.8), 5500) * hold(seconds, 0.014, 0.05)


@cache
def dulcimer(note: Note) -> Signal:
    seconds = note.seconds + 0.45
    sides = [highpass(plucked_string(note.hertz, seconds, 1.3, side), 700, 1) for side in SIDES]
    return np.stack(sides) * hold(seconds, 0.001, 0.42) * (0.6 if note.muted else 1)


@cache
def flute(note: Note) -> Signal:
    seconds = note.seconds + 0.1
    pitch = 0.5 * note.hertz + 0.5 * sung(note.hertz, seconds)
    breath = bandpass(noise(seconds, note.hertz), note.hertz, 4 * note.hertz) * drop(seconds, 0.6, 0.15, 0.05)
    return (sine(pitch) + 0.3 * sine(2 * pitch) + 0.14 * sine(3 * pitch) + breath) * hold(seconds, 0.05, 0.14)


@cache
def wolf(note: Note) -> Signal:
    """A voice that swoops up to each note."""
    seconds = note.seconds + 0.12
    pitch = _slid(note.hertz, seconds, 0.88, min(0.05, note.seconds / 10))
    throat = sine(pitch) + 0.35 * sine(2 * pitch) + 1.4 * vowel(saw(pitch), "ah", 0.75)
    return drive(throat, 1.5) * hold(seconds, 0.04, 0.16)


@cache
def icicle(note: Note) -> Signal:
    seconds = note.seconds + 0.7
    pitch, envelope = steady(note.hertz, seconds), decay(seconds, 0.002)
    return sine(pitch * (1 + 1.6 * envelope**2 * sine(4 * pitch))) * envelope * (0.55 if note.muted else 1)


@cache
def marimba(note: Note) -> Signal:
    seconds = note.seconds + 0.45
    pitch, envelope = steady(note.hertz, seconds), decay(seconds, 0.002)
    bar = sine(pitch) * envelope + 0.5 * sine(3.99 * pitch) * envelope**3 + 0.15 * sine(9.2 * pitch) * envelope**8
    return layer(bar, 0.2 * knock(0.02, 900)) * (0.55 if note.muted else 1)


@cache
def slide_guitar(note: Note) -> Signal:
    seconds = note.seconds + 0.1
    pitch = _slid(note.hertz, seconds, 0.92, min(0.06, note.seconds / 10))
    string = sweep(saw(pitch), drop(seconds, 4200, 1300, 0.3)) * drop(seconds, 1, 0.2, 0.5)
    return amplifier(layer(string, 0.4 * burst(0.012, 1000, 4000)), 2.5) * hold(seconds, 0.004, 0.14)


@cache
def piano(note: Note) -> Signal:
    seconds = note.seconds + 1.2
    time = times(seconds)
    # Stiff strings stretch their partials sharp.
    partials = (
        np.sin(2 * np.pi * note.hertz * detune * number * np.sqrt(1 + 0.0003 * number**2) * time)
        * np.exp(-time * (0.7 + 0.6 * number))
        / number**1.3
        for number in range(1, 10)
        for detune in (0.9994, 1.0006)
    )
    return layer(*partials) * hold(seconds, 0.003, 1.0) * (0.6 if note.muted else 1)
