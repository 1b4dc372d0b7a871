"""The drum kit, and the fills and accents that every tune uses."""

import numpy as np

from tools.sound.foley import blast, burst, clang, thump, whoosh
from tools.sound.processing import bandpass, drive, highpass, panned
from tools.sound.signals import Signal, decay, delayed, frames, layer, pulse, unit
from tools.sound.song import Song

CYMBAL_HERTZ = (205, 304, 370, 523, 540, 800)


def _cymbal(seconds: float, low: float) -> Signal:
    ringing = layer(*(pulse(np.full(frames(seconds), hertz * 1.7)) for hertz in CYMBAL_HERTZ))
    return unit(0.6 * unit(bandpass(ringing, low, 13000) * decay(seconds)) + burst(seconds, low, 13000))


def _tom(hertz: float) -> Signal:
    return drive(layer(thump(0.42, 1.8 * hertz, hertz), 0.35 * burst(0.05, 400, 4000)), 1.8)


class Kit:
    """Drums on their own tracks. `boom` is the kick's length in seconds, `level` the whole kit's loudness."""

    def __init__(self, song: Song, *, boom: float, snare_hertz: float, level: float = 0) -> None:
        beater = 0.45 * burst(0.014, 2000, 7000)
        rattle = layer(burst(0.26, 1100, 9000), delayed(0.008, 0.6 * burst(0.09, 500, 3500)))
        self._kick = drive(layer(thump(boom, 175, 49), beater), 2)
        self._snare = drive(layer(0.8 * thump(0.15, 1.6 * snare_hertz, snare_hertz), rattle), 2.2)
        self._hat, self._open_hat = _cymbal(0.07, 6500), _cymbal(0.3, 5500)
        self._crash = np.stack([_cymbal(2.4, 3000), _cymbal(2.4, 3400)])
        self._toms = [panned(_tom(hertz), pan) for hertz, pan in ((165, -0.5), (120, 0), (84, 0.5))]
        self._riser = highpass(whoosh(song.bar_seconds, 300, 1500, 9000, swell=0.95), 250)
        self._kicks = song.track(level - 1.5)
        self._snares = song.track(level - 3, reverb=0.28)
        self._hats = song.track(level - 13, pan=0.3, reverb=0.05)
        self._cymbals = song.track(level - 9, reverb=0.15)
        self._tom_track = song.track(level - 2, reverb=0.25)

    def groove(
        self, bar: int, bars: int, *, kick: str = "", snare: str = "", hat: str = "", open_hat: str = ""
    ) -> None:
        """Repeat the patterns, each of any number of bars, to fill exactly `bars`."""
        parts = (
            (self._kicks, self._kick, kick),
            (self._snares, self._snare, snare),
            (self._hats, self._hat, hat),
            (self._hats, self._open_hat, open_hat),
        )
        for track, drum, pattern in parts:
            if pattern:
                track.hit(drum, bar, "|".join((pattern.split("|") * bars)[:bars]))

    def crash(self, *bars: int) -> None:
        for bar in bars:
            self._cymbals.hit(self._crash, bar, "X...............")

    def tom_fill(self, *bars: int) -> None:
        for bar in bars:
            self.groove(bar, 1, kick="X..x..x.X.....x.", snare="....X.ox........", hat="x.x.x...........")
            for tom, pattern in zip(
                self._toms, ("........Xxx.....", "...........Xx...", ".............xXX"), strict=True
            ):
                self._tom_track.hit(tom, bar, pattern)

    def snare_roll(self, *bars: int) -> None:
        for bar in bars:
            self.groove(bar, 1, kick="X...X...X...X...", snare="o.o.o.ooxoxxxxXX")
            self._cymbals.hit(self._riser, bar, "X...............")

    def finish(self, bar: int) -> None:
        self.groove(bar, 1, kick="X...............", snare="X...............")
        self.crash(bar)


def war_drum() -> Signal:
    return drive(layer(thump(1.0, 125, 52), 0.6 * blast(0.35, 1800, 160)), 1.8)


def field_snare() -> Signal:
    """A marching drum, with a stick's grace note just ahead of each stroke."""
    stroke = layer(burst(0.16, 1500, 8000), 0.6 * burst(0.06, 500, 2200), 0.6 * thump(0.08, 380, 240))
    return drive(layer(0.35 * stroke, delayed(0.014, stroke)), 1.5)


def anvil(hertz: float) -> Signal:
    return drive(layer(clang(0.6, hertz), 0.6 * clang(0.3, hertz * 1.07), 0.5 * burst(0.04, 800, 6000)), 2)


def steam() -> Signal:
    return burst(0.45, 2500, 9000, 0.03)
