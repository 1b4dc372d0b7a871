"""Pitched instruments: each turns a note into sound. Notes repeat a lot, so they are cached."""

from functools import cache

import numpy as np

from tools.sound.foley import burst, chime
from tools.sound.processing import bandpass, drive, highpass, lowpass, panned, sweep, vowel
from tools.sound.signals import (
    Signal,
    decay,
    dice,
    drop,
    frames,
    glide,
    hold,
    layer,
    pulse,
    saw,
    sine,
    times,
    unit,
    wander,
)
from tools.sound.song import Note

POWER_CHORD = (1, 1.498, 2)
SIDES = ("left", "right")


def steady(hertz: float, seconds: float) -> Signal:
    return np.full(frames(seconds), hertz)


def sung(hertz: float, seconds: float) -> Signal:
    """A pitch that slides up into the note and gains vibrato as it is held."""
    time = times(seconds)
    vibrato = 0.013 * np.clip((time - 0.16) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.6 * time)
    return hertz * (1 - 0.04 * np.exp(-time / 0.02) + vibrato)


def plucked_string(hertz: float, seconds: float, damping: float, side: str) -> Signal:
    """A plucked string, whose upper harmonics die first."""
    time = times(seconds)
    random = dice(hertz, side)
    angle = 2 * np.pi * hertz * random.uniform(0.997, 1.003) * time
    pick_position = random.uniform(0.11, 0.16)
    harmonics = [
        np.sin(np.pi * number * pick_position)
        / number
        * np.sin(number * angle + random.uniform(0, 2))
        * np.exp(-time * damping * (1 + 0.5 * number))
        for number in range(1, min(24, int(6000 / hertz)))
    ]
    return layer(*harmonics)


def _ensemble(hertz: float, seconds: float, side: str) -> Signal:
    """Three slightly detuned, drifting sawtooths."""
    random = dice(hertz, side)
    pitches = (hertz * (detune + 0.002 * wander(seconds, 3, hertz, side, detune)) for detune in (0.995, 1, 1.005))
    return layer(*(saw(pitch, random.random()) for pitch in pitches))


def amplifier(signal: Signal, gain: float) -> Signal:
    """Two overdriven stages and a speaker cabinet with scooped mids."""
    overdriven = drive(highpass(lowpass(drive(highpass(signal, 160, 1), gain) + 0.2, 5000), 60, 1), 3)
    speaker = lowpass(highpass(overdriven, 85), 4800, 4)
    return speaker - 0.45 * bandpass(speaker, 400, 900, 1) + 0.4 * bandpass(speaker, 1800, 3200, 1)


@cache
def guitars(note: Note) -> Signal:
    """Power chords on two guitars, one on each side; muted, they chug."""
    seconds = note.seconds + 0.012
    takes = []
    for side in SIDES:
        strings = layer(
            *(plucked_string(note.hertz * ratio, seconds, 9 if note.muted else 0.5, side) for ratio in POWER_CHORD)
        )
        amplified = amplifier(layer(strings, 0.2 * burst(0.012, 1200, 4000)), 26)
        if note.muted:
            amplified = sweep(amplified, drop(seconds, 5000, 900, 0.04)) * np.exp(-5 * times(seconds))
        takes.append(amplified * hold(seconds, 0.002, 0.02) * np.exp(-0.35 * times(seconds)))
    return panned(takes[0], -0.85) + panned(takes[1], 0.85)


@cache
def lead_guitar(note: Note) -> Signal:
    seconds = note.seconds + 0.03
    pitch = sung(note.hertz, seconds)
    string = lowpass(saw(pitch), 2500) + 0.5 * sine(2 * pitch) * np.minimum(1, times(seconds))
    return amplifier(layer(string, 0.6 * burst(0.015, 1000, 4000)), 6) * hold(seconds, 0.004, 0.05)


@cache
def picked_bass(note: Note) -> Signal:
    string = unit(plucked_string(note.hertz, note.seconds, 3 if note.muted else 0.6, "middle"))
    body = 0.7 * sine(steady(note.hertz, note.seconds)) + 0.6 * lowpass(drive(string, 4), 1800)
    return body * hold(note.seconds, 0.003, 0.02) * np.exp(-0.6 * times(note.seconds))


@cache
def synth_bass(note: Note) -> Signal:
    pitch = steady(note.hertz, note.seconds)
    cutoff = drop(note.seconds, 1300 if note.muted else 3400, 260, 0.05)
    growl = drive(sweep(saw(pitch) + 0.7 * saw(pitch * 2.008), cutoff, 1.6), 2.5)
    return (growl + 0.5 * sine(pitch)) * hold(note.seconds, 0.002, 0.02)


@cache
def acid_bass(note: Note) -> Signal:
    pitch = steady(note.hertz, note.seconds)
    cutoff = drop(note.seconds, 800, 180, 0.05) if note.muted else drop(note.seconds, 2800, 260, 0.11)
    squelch = lowpass(drive(sweep(pulse(pitch, 0.4), cutoff, 6), 3.5), 5000)
    return (0.8 * squelch + 0.6 * sine(pitch)) * hold(note.seconds, 0.003, 0.025)


@cache
def drone(note: Note) -> Signal:
    seconds = note.seconds + 0.4
    growl = sweep(_ensemble(note.hertz, seconds, "middle"), glide(seconds, 140, 480, 160), 2)
    return (0.35 * growl + sine(steady(note.hertz, seconds))) * hold(seconds, 0.25, 0.6)


@cache
def pad(note: Note) -> Signal:
    seconds = note.seconds + 0.6
    sides = [sweep(_ensemble(note.hertz, seconds, side), glide(seconds, 700, 2300, 900)) for side in SIDES]
    return np.stack(sides) * hold(seconds, 0.45, 0.8)


@cache
def choir(note: Note) -> Signal:
    seconds = note.seconds + 0.6
    sides = [vowel(_ensemble(note.hertz, seconds, side), name) for side, name in zip(SIDES, ("ah", "oh"), strict=True)]
    return np.stack(sides) * hold(seconds, 0.5, 0.8)


@cache
def pluck(note: Note) -> Signal:
    seconds = note.seconds + 0.2
    cutoff = drop(seconds, 1800 if note.muted else 6000, 500, 0.07)
    return sweep(pulse(steady(note.hertz, seconds), 0.3), cutoff, 2) * decay(seconds, 0.002)


@cache
def clean_guitar(note: Note) -> Signal:
    seconds = note.seconds + 1.0
    return plucked_string(note.hertz, seconds, 0.9, "middle") * hold(seconds, 0.003, 0.7)


@cache
def saw_lead(note: Note) -> Signal:
    seconds = note.seconds + 0.05
    pitch = sung(note.hertz, seconds)
    sides = [saw(pitch) + 0.7 * saw(pitch * detune, 0.2) + 0.4 * pulse(pitch / 2) for detune in (0.994, 1.006)]
    return np.stack([sweep(side, drop(seconds, 7500, 3200, 0.25), 1.3) for side in sides]) * hold(seconds, 0.006, 0.08)


@cache
def siren_lead(note: Note) -> Signal:
    """A hollow, overdriven voice that opens as it is held."""
    seconds = note.seconds + 0.04
    pitch = sung(note.hertz, seconds)
    reed = sweep(pulse(pitch) + 0.5 * saw(pitch * 1.004), drop(seconds, 900, 3000, 0.14), 3.5)
    return lowpass(drive(reed, 2.2), 6000) * hold(seconds, 0.012, 0.07)


@cache
def bell(note: Note) -> Signal:
    return chime(note.seconds + 2.2, note.hertz)


@cache
def brass(note: Note) -> Signal:
    """A section that lips up into the note, blares and settles."""
    seconds = note.seconds + 0.05
    time = times(seconds)
    blare = (1 - np.exp(-time / 0.03)) * (0.7 + 0.3 * np.exp(-time / 0.2))
    cutoff = 1.5 * note.hertz + (1500 + 4 * note.hertz) * blare
    pitch = 0.6 * note.hertz + 0.4 * sung(note.hertz, seconds)
    sides = [sweep(saw(pitch) + 0.35 * _ensemble(note.hertz, seconds, side), cutoff, 1.1) for side in SIDES]
    return np.stack([drive(side, 1.5) for side in sides]) * hold(seconds, 0.018, 0.08)


@cache
def bowed(note: Note) -> Signal:
    """Strings played with short, bouncing strokes."""
    seconds = note.seconds + 0.12
    sides = [lowpass(_ensemble(note.hertz, seconds, side), 1900 if note.muted else 3400) for side in SIDES]
    return np.stack(sides) * np.sqrt(decay(seconds, 0.012)) * hold(seconds, 0.006, 0.1) * (0.65 if note.muted else 1)
