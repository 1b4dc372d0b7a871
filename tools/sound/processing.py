"""Filters, distortion, rooms and level control."""

import numpy as np
from scipy import ndimage
from scipy import signal as dsp

from tools.sound.signals import RATE, Signal, decay, decibels, delayed, frames, layer, noise, unit

SWEEP_BLOCK = 64
VOWELS = {"ah": (730, 1090, 2440), "oh": (520, 840, 2410), "oo": (320, 870, 2240), "eh": (530, 1840, 2480)}


def _butterworth(signal: Signal, hertz: float | tuple[float, float], kind: str, order: int) -> Signal:
    return np.asarray(dsp.sosfilt(dsp.butter(order, hertz, kind, fs=RATE, output="sos"), signal))


def lowpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    return _butterworth(signal, hertz, "lowpass", order)


def highpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    return _butterworth(signal, hertz, "highpass", order)


def bandpass(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    return _butterworth(signal, (low, high), "bandpass", order)


def sweep(signal: Signal, cutoff: Signal, resonance: float = 0.8) -> Signal:
    """A resonant low-pass filter whose cutoff moves."""
    swept = np.empty_like(signal)
    state = np.zeros(2)
    for start in range(0, len(signal), SWEEP_BLOCK):
        block = slice(start, start + SWEEP_BLOCK)
        angle = 2 * np.pi * min(cutoff[start], 0.45 * RATE) / RATE
        cosine, damping = np.cos(angle), np.sin(angle) / (2 * resonance)
        zeros = (1 - cosine) * np.array([0.5, 1, 0.5])
        swept[block], state = dsp.lfilter(zeros, [1 + damping, -2 * cosine, 1 - damping], signal[block], zi=state)
    return swept


def vowel(signal: Signal, name: str, size: float = 1.0) -> Signal:
    """The signal as spoken by a throat `size` times a human's."""
    formants = (bandpass(signal, 0.88 * hertz / size, 1.14 * hertz / size, 1) for hertz in VOWELS[name])
    return layer(*formants)


def drive(signal: Signal, amount: float) -> Signal:
    """Saturation: 1 is gentle, 30 a guitar amplifier."""
    return unit(np.tanh(amount * unit(signal)))


def panned(signal: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.outer(np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)]), signal)


def reverb(signal: Signal, seconds: float) -> Signal:
    """The stereo reflections of a mono signal, `seconds` longer than it; the highs die first."""
    sides = []
    for side in ("left", "right"):
        hiss, envelope = noise(seconds, side), decay(seconds, 0.012)
        response = bandpass(hiss, 140, 1800) * envelope + 0.5 * bandpass(hiss, 1800, 7000) * envelope**2
        sides.append(dsp.oaconvolve(signal, delayed(0.012, response / np.linalg.norm(response))))
    return np.stack(sides)


def echo(signal: Signal, seconds: float, feedback: float = 0.5, repeats: int = 6) -> Signal:
    """Repeats of a mono signal that bounce from side to side and grow duller."""
    echoes = np.zeros((2, len(signal)))
    for repeat in range(repeats):
        signal = lowpass(delayed(seconds, signal)[: len(signal)], 4000, 1)
        echoes[repeat % 2] += signal * feedback**repeat
    return echoes


def loudness_curve(stereo: Signal, window: float) -> Signal:
    """Power over a moving window in decibels, weighted roughly as the ear (and ITU-R BS.1770) weighs it."""
    weighted = highpass(stereo, 60, 1)
    weighted += 0.58 * highpass(weighted, 1700, 1)
    power = ndimage.uniform_filter1d((weighted**2).mean(axis=0), frames(window), mode="constant")
    return np.asarray(10 * np.log10(np.maximum(power, 1e-12)))


def limit(stereo: Signal, ceiling_decibels: float, window: float) -> Signal:
    """Turn the signal down smoothly around each peak that would pass the ceiling."""
    size = frames(window) | 1
    needed = np.minimum(1, decibels(ceiling_decibels) / np.maximum(np.abs(stereo).max(axis=0), 1e-9))
    return np.asarray(stereo * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, size), size))
