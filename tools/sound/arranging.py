"""Writes scores: accompaniments from chord symbols, and quotations of a theme.

A harmony is chord symbols, one to a bar: `Gm Eb Dsus D`. A figure is a score whose notes are degrees of the bar's
chord, with `m` after a muted one: `1:2 1m 1m 5:4 1+3+5:8`.
"""

import math
import re
from functools import partial

from tools.sound.signals import note_hertz

PITCH_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
# Semitones above the root. A minor chord lowers the thirds, and a suspended one raises them.
DEGREES = {"1": 0, "b2": 1, "2": 2, "3": 4, "4": 5, "b5": 6, "5": 7, "b7": 10, "8": 12, "9": 14, "10": 16, "12": 19}
THIRDS = ("3", "10")
DEGREE = re.compile(r"(?<![:\w])(b?\d+)(m?)")


def figured(harmony: str, figure: str, lowest: str) -> str:
    """The figure, whose bars take turns, on each chord; the roots lie in the octave from `lowest` up."""
    figures, floor = figure.split("|"), _pitch(lowest)
    bars = []
    for index, chord in enumerate(harmony.split()):
        spell = partial(_spell, root=_at_or_above(_root(chord), floor), third=_third(chord))
        bars.append(DEGREE.sub(spell, figures[index % len(figures)]))
    return " | ".join(bars)


def voiced(harmony: str, lowest: str, rhythm: str = "x:16") -> str:
    """Each triad at every `x` of the rhythm, inverted into the octave from `lowest` up so that voices barely move."""
    bars = []
    for chord in harmony.split():
        pitches = (_root(chord) + interval for interval in (0, 4 + _third(chord), 7))
        bars.append(rhythm.replace("x", "+".join(_name(_at_or_above(pitch, _pitch(lowest))) for pitch in pitches)))
    return " | ".join(bars)


def excerpt(score: str, start: int, end: int) -> str:
    """The bars from `start` up to `end`, counted from 0."""
    return "|".join(score.split("|")[start:end])


def tremolo(score: str) -> str:
    """Each note struck again on every step that it lasts."""
    return re.sub(r"([A-G][#b]?\d):(\d+)", lambda note: " ".join([note[1]] * int(note[2])), score)


def _spell(degree: re.Match[str], root: int, third: int) -> str:
    name = _name(root + DEGREES[degree[1]] + (third if degree[1] in THIRDS else 0))
    return name.lower() if degree[2] else name


def _pitch(note: str) -> int:
    """Semitones above C0."""
    return round(12 * math.log2(note_hertz(note) / note_hertz("C0")))


def _root(chord: str) -> int:
    return _pitch(chord.removesuffix("m").removesuffix("sus") + "0")


def _third(chord: str) -> int:
    """Semitones from a major third to the chord's own."""
    return chord.endswith("sus") - chord.endswith("m")


def _at_or_above(pitch: int, floor: int) -> int:
    return floor + (pitch - floor) % 12


def _name(pitch: int) -> str:
    return f"{PITCH_NAMES[pitch % 12]}{pitch // 12}"
