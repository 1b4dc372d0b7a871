"""A sequencer and mixing desk for tunes in 4/4, on a grid of sixteenth notes.

Notes are written `E2` (one step), `E2:4` (four steps), `E2+G2+B2:16` (a chord) and `r:2` (a rest); a lower-case
letter plays the note muted. Drum patterns have a character a step: `X` hard, `x` medium, `o` soft, `.` silent.
In both, `|` divides the bars, and each bar is checked to hold sixteen steps.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from tools.sound.processing import echo, highpass, limit, loudness_curve, panned, reverb
from tools.sound.signals import RATE, Signal, decibels, dice, frames, hold, note_hertz

STEPS_PER_BAR = 16
STRENGTHS = {"X": 1.0, "x": 0.7, "o": 0.4}
TAIL_SECONDS = 3.0
SEAM_SECONDS = 0.008  # A loop passes through silence for an instant, so that no decoder can make it click.
ECHO_STEPS = 3
CEILING_DECIBELS = -3.0  # This leaves room for the encoder's overshoot.
LOUDNESS_WINDOW = 0.4
PRESENCE = 0.4  # This lifts the highs by about 3 dB.


@dataclass(frozen=True)
class Note:
    hertz: float
    seconds: float
    muted: bool


Instrument = Callable[[Note], Signal]


@dataclass
class Track:
    step_seconds: float
    samples: Signal  # stereo
    level: float
    pan: float
    reverb: float
    echo: float

    def play(self, instrument: Instrument, bar: int, score: str, *, times: int = 1, transpose: int = 0) -> None:
        """Play the score from the start of `bar` (counted from 0), `times` in a row."""
        for step, length, name in _notes(" | ".join([score] * times)):
            note = Note(note_hertz(name) * 2 ** (transpose / 12), length * self.step_seconds, name[0].islower())
            self._add(bar * STEPS_PER_BAR + step, instrument(note))

    def hit(self, drum: Signal, bar: int, pattern: str, *, times: int = 1) -> None:
        bars = pattern.split("|")
        if any(len(steps) != STEPS_PER_BAR for steps in bars):
            raise ValueError(f"A bar of '{pattern}' does not have {STEPS_PER_BAR} steps.")
        random = dice(bar, pattern)
        for step, mark in enumerate("".join(bars) * times):
            if mark != ".":
                self._add(bar * STEPS_PER_BAR + step, drum * STRENGTHS[mark] * random.uniform(0.88, 1))

    def pump(self, depth: float) -> None:
        """Duck on every beat, to make room for the kick drum."""
        since_beat = (np.arange(self.samples.shape[1]) / RATE + 0.01) % (4 * self.step_seconds)
        self.samples *= 1 - depth * np.minimum(1, since_beat / 0.01) * np.exp(-((since_beat / 0.13) ** 2))

    def _add(self, step: int, sound: Signal) -> None:
        stereo = sound if sound.ndim == 2 else panned(sound, self.pan)
        span = self.samples[:, frames(step * self.step_seconds) :][:, : stereo.shape[1]]
        span += stereo[:, : span.shape[1]]


class Song:
    def __init__(self, tempo: float, bars: int, *, loudness: float, hall_seconds: float, loops: bool = False) -> None:
        """A song that `loops` ends on its last bar line, and what rings on past that is heard over its start."""
        self.bar_seconds = 4 * 60 / tempo
        self._step_seconds = self.bar_seconds / STEPS_PER_BAR
        self._seconds = bars * self.bar_seconds + TAIL_SECONDS
        self._loudness = loudness
        self._hall_seconds = hall_seconds
        self._loops = loops
        self._tracks: list[Track] = []

    def track(self, level: float, *, pan: float = 0, reverb: float = 0, echo: float = 0) -> Track:
        """A new track. `level` is its loudness where it plays, in decibels relative to the other tracks."""
        self._tracks.append(Track(self._step_seconds, np.zeros((2, frames(self._seconds))), level, pan, reverb, echo))
        return self._tracks[-1]

    def mix(self) -> Signal:
        length = frames(self._seconds)
        master, to_hall, to_echo = np.zeros((2, length)), np.zeros(length), np.zeros(length)
        for track in self._tracks:
            stereo = _at_loudness(track.samples, track.level)
            master += stereo
            to_hall += track.reverb * stereo.mean(axis=0)
            to_echo += track.echo * stereo.mean(axis=0)
        master += echo(to_echo, ECHO_STEPS * self._step_seconds) + reverb(to_hall, self._hall_seconds)[:, :length]
        master += PRESENCE * highpass(master, 2200, 1)
        master = highpass(master, 30)
        if self._loops:
            master, tail = np.split(master, [frames(self._seconds - TAIL_SECONDS)], axis=1)
            master[:, : tail.shape[1]] += tail
        master = limit(_at_loudness(master, self._loudness), CEILING_DECIBELS, 0.012)
        if self._loops:
            return master * hold(self._seconds - TAIL_SECONDS, SEAM_SECONDS / 2, SEAM_SECONDS)
        return master * hold(self._seconds, 0.005, TAIL_SECONDS / 2)


def _at_loudness(stereo: Signal, level: float) -> Signal:
    """Scale the signal so that its louder passages are at `level`, however many rests lie between them."""
    curve = loudness_curve(stereo, LOUDNESS_WINDOW)[::100]
    return stereo * decibels(level - float(np.percentile(curve[curve > curve.max() - 15], 75)))


def _notes(score: str) -> Iterator[tuple[int, int, str]]:
    """Each note's first step, its length in steps and its name."""
    step = 0
    for number, bar in enumerate(score.split("|"), 1):
        for word in bar.split():
            chord, _, steps = word.partition(":")
            length = int(steps or 1)
            if chord != "r":
                yield from ((step, length, name) for name in chord.split("+"))
            step += length
        if step != number * STEPS_PER_BAR:
            raise ValueError(f"The bar '{bar.strip()}' does not have {STEPS_PER_BAR} steps.")
