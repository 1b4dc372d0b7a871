"""The raw noises that effects and drums are layered from. Each has a peak of about 1."""

import numpy as np

from tools.sound.processing import bandpass, drive, highpass, lowpass, sweep, vowel
from tools.sound.signals import (
    RATE,
    Signal,
    decay,
    delayed,
    dice,
    drop,
    frames,
    glide,
    hold,
    layer,
    noise,
    note_hertz,
    saw,
    sine,
    times,
    unit,
    wander,
)

METAL_PARTIALS = (1, 1.51, 2.32, 2.76, 3.87, 5.4, 6.79)


def burst(seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    """A band of noise that dies away."""
    return unit(bandpass(noise(seconds, low, high), low, high) * decay(seconds, attack))


def thump(seconds: float, start: float, end: float) -> Signal:
    """The low punch of a shot or a drum."""
    return sine(drop(seconds, start, end, seconds / 9)) * decay(seconds)


def blast(seconds: float, start: float, end: float) -> Signal:
    """Expanding gas: noise that darkens as it dies."""
    air = lowpass(noise(seconds, start, end), 500, 1)
    return unit(sweep(air, drop(seconds, start, end, seconds / 6)) * decay(seconds))


def rumble(seconds: float, top: float) -> Signal:
    rolling = 1 + 0.6 * wander(seconds, 11, top)
    return unit(bandpass(noise(seconds, top), 30, top) * rolling * decay(seconds, 0.04))


def whoosh(seconds: float, *cutoffs: float, swell: float = 0.3, resonance: float = 2.0) -> Signal:
    """Rushing air, loudest at the share `swell` of its length."""
    air = sweep(lowpass(noise(seconds, *cutoffs), 900, 1), glide(seconds, *cutoffs), resonance)
    return unit(highpass(air, 90) * hold(seconds, swell * seconds, (1 - swell) * seconds))


def clang(seconds: float, hertz: float) -> Signal:
    """Struck metal."""
    time, envelope = times(seconds), decay(seconds)
    partials = [
        np.sin(2 * np.pi * hertz * ratio * time) * envelope ** (1 + 0.3 * index) / (1 + 0.4 * index)
        for index, ratio in enumerate(METAL_PARTIALS)
        if hertz * ratio < 16000
    ]
    return unit(layer(*partials, burst(0.012, 1500, 9000)))


def clack(hertz: float) -> Signal:
    """A part of a mechanism reaching its stop."""
    return unit(layer(0.6 * clang(0.06, hertz), burst(0.035, hertz / 2, hertz * 3), 0.4 * thump(0.04, 400, 170)))


def crackle(seconds: float, per_second: float, low: float, high: float) -> Signal:
    """Scattered ticks: sparks, debris, breaking shell."""
    random = dice(seconds, per_second, low)
    ticks = np.zeros(frames(seconds))
    count = int(seconds * per_second)
    ticks[random.integers(0, len(ticks), count)] = random.uniform(-1, 1, count)
    grains = np.convolve(ticks, burst(0.006, low, high))[: len(ticks)]
    return unit(grains * np.sqrt(decay(seconds)))


def bubbles(seconds: float, count: int, low: float, high: float) -> Signal:
    """Something wet: short rising chirps that thin out."""
    random = dice(seconds, count, low)
    chirps = []
    for share in np.sort(random.random(count) ** 1.5):
        hertz, length = random.uniform(low, high), random.uniform(0.02, 0.06)
        chirp = sine(glide(length, hertz, 1.9 * hertz)) * decay(length, 0.002)
        chirps.append(delayed(share * seconds, (1 - 0.8 * share) * chirp))
    return unit(layer(*chirps))


def splat(seconds: float, hertz: float) -> Signal:
    """Flesh giving way."""
    tearing = sweep(noise(seconds, hertz), glide(seconds, 3 * hertz, hertz / 2), 3) * wander(seconds, 110, hertz) ** 2
    wet = bubbles(0.7 * seconds, int(35 * seconds), 0.3 * hertz, hertz)
    return unit(layer(unit(tearing * decay(seconds, 0.002)), 0.3 * wet, 0.6 * thump(0.09, 230, 80)))


def zap(seconds: float, start: float, end: float, ratio: float, depth: float) -> Signal:
    """An energy discharge: a falling tone, roughened by frequency modulation at `ratio` times its pitch."""
    hertz, envelope = drop(seconds, start, end, seconds / 5), decay(seconds)
    return sine(hertz * (1 + depth * np.sqrt(envelope) * sine(hertz * ratio))) * envelope


def arcing(seconds: float, hertz: float) -> Signal:
    """An electric arc: a ragged buzz full of sparks."""
    buzz = saw(hertz * 2 ** (0.7 * wander(seconds, 70, hertz))) ** 7
    sparks = buzz * (1 + 0.9 * noise(seconds, hertz)) * (0.6 + 0.4 * wander(seconds, 45, hertz))
    return unit(bandpass(drive(sparks, 6), 200, 9000) * np.sqrt(decay(seconds)))


def cry(seconds: float, *pitches: float, mouth: tuple[str, str], size: float = 1.0, rasp: float = 0.5) -> Signal:
    """A throat that moves from one vowel to another; `rasp` takes it from a clean call to a roar."""
    hertz = glide(seconds, *pitches) * (1 + 0.12 * rasp * wander(seconds, 55, *pitches))
    cords = saw(hertz) * (1 + rasp * sine(hertz / 2.03)) + 0.45 * rasp * noise(seconds, *pitches)
    closing = times(seconds) / seconds
    spoken = vowel(cords, mouth[0], size) * (1 - closing) + vowel(cords, mouth[1], size) * closing
    return lowpass(drive(spoken, 1 + 3 * rasp), 6000) * hold(seconds, min(0.12, seconds / 12), 0.65 * seconds)


def chime(seconds: float, hertz: float) -> Signal:
    """A small bell."""
    tone, envelope = np.full(frames(seconds), hertz), decay(seconds, 0.002)
    shimmer = 0.4 * sine(tone * 2.003) * envelope + (0.3 * sine(tone * 3.01) + 0.2 * sine(tone * 4.17)) * envelope**2
    return unit((sine(tone) + shimmer) * envelope)


def chimes(notes: str, gap: float, ring: float) -> Signal:
    """The named notes on bells, `gap` seconds apart."""
    return unit(layer(*(delayed(i * gap, chime(ring, note_hertz(note))) for i, note in enumerate(notes.split()))))


def horns(seconds: float, notes: str) -> Signal:
    """The named notes together on synthetic brass."""
    tones = [np.full(frames(seconds), note_hertz(note) * detune) for note in notes.split() for detune in (0.996, 1.004)]
    section = layer(*(saw(tone, 0.37 * index) for index, tone in enumerate(tones)))
    return unit(sweep(section, glide(seconds, 1400, 3200, 1500, 800, 400)) * hold(seconds, 0.025, 0.6 * seconds))


def ratchet(teeth: int, gap: float, first: float, last: float) -> Signal:
    """A pawl running over teeth `gap` seconds apart, whose pitch moves from `first` to `last`."""
    pitches = (first * (last / first) ** (tooth / (teeth - 1)) for tooth in range(teeth))
    return layer(*(delayed(tooth * gap, clack(hertz)) for tooth, hertz in enumerate(pitches)))


def clunk(hertz: float) -> Signal:
    """A heavy part dropping into its seat."""
    return drive(layer(thump(0.22, 190, 62), 0.7 * clack(2 * hertz), 0.4 * clang(0.3, hertz)), 2)


def knock(seconds: float, hertz: float) -> Signal:
    """Struck wood."""
    modes = (burst(seconds / ratio, 0.9 * hertz * ratio, 1.1 * hertz * ratio) / ratio for ratio in (1, 2.3, 3.9))
    return unit(layer(*modes, 0.4 * burst(0.01, 1200, 5000)))


def flutter(signal: Signal, *rates: float, depth: float = 1.0) -> Signal:
    """The signal chopped as by wings or blades, at a rate that passes through `rates`."""
    return signal * (1 - depth * sine(glide(len(signal) / RATE, *rates) / 2) ** 2)


def twang(seconds: float, hertz: float) -> Signal:
    """A string or a spring let go."""
    string = sweep(saw(drop(seconds, 1.35 * hertz, hertz, 0.02)), drop(seconds, 28 * hertz, 3 * hertz, seconds / 6), 2)
    return unit(string * decay(seconds))


def beep(seconds: float, hertz: float) -> Signal:
    """A gadget's signal."""
    tone = np.full(frames(seconds), hertz)
    return unit((sine(tone) + 0.2 * sine(2 * tone) + 0.15 * sine(3 * tone)) * hold(seconds, 0.004, 0.4 * seconds))


def motor(seconds: float, *pitches: float) -> Signal:
    """A small electric motor and its gears."""
    hertz = glide(seconds, *pitches)
    whine = bandpass(saw(hertz) + 0.5 * saw(2.51 * hertz) + 0.2 * noise(seconds, *pitches), 300, 4500)
    return unit(whine * hold(seconds, 0.15 * seconds, 0.3 * seconds))


def flames(seconds: float, *cutoffs: float, swell: float = 0.15) -> Signal:
    """A gout of fire."""
    roar = whoosh(seconds, *cutoffs, swell=swell, resonance=0.9) * (1 + 0.5 * wander(seconds, 45, *cutoffs))
    return unit(layer(drive(roar, 2), 0.45 * rumble(seconds, 190), 0.35 * crackle(seconds, 90, 1500, 6500)))


def jingle(seconds: float, count: int) -> Signal:
    """Coins falling on coins."""
    random = dice(seconds, count, "coins")
    shares = np.sort(random.random(count) ** 1.4)
    return unit(
        layer(*(delayed(at * seconds, (1 - 0.6 * at) * clang(0.16, random.uniform(2100, 3600))) for at in shares))
    )
