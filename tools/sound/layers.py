"""The layers that play with a fight's tune, or in its place, at other pressures.

The tune itself is the layer `band`. The `bed` and the `descant` follow its chords, and `drums` and `surge` are loops.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle, pairwise

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import pad, picked_bass
from tools.sound.song import Instrument, Song

LOOP_BARS = 4
LOUDNESS = -13
BASS_FIGURES = (
    "1:6 1m:2 r:4 1:4 | 1:6 1m:2 r:4 5m:2 1m:2",
    "1:3 1m:3 1m:2 1:3 1m:3 1m:2",
    "1:8 r:2 1m:2 5:4 | 1:8 r:2 1m:2 8m:2 5m:2",
)
# Each section takes the next of these. They keep to the chords' notes, so that they fit over the tune's own melody.
DESCANT_FIGURES = (
    "r:2 5m:2 8:2 10:4 8m:2 5m:2 8:2 | 12:6 10:2 8:4 r:4",
    "8:3 5m:3 10:2 8:3 5m:3 12:2 | 10:3 8m:3 5:2 8:6 r:2",
    "12 10m 8m 5m 10 8m 5m 3m 8:2 5m:2 10:4 | r:4 5m:2 8m:2 10:2 12:6",
    "r:4 8:2 8m 8m 10:4 12:4 | 10:2 8m:2 r:2 5:2 8:8",
    "5:2 8m 10m 12:2 10m 8m 5:2 8m 10m 12:4 | 12:3 10:3 8:2 r:8",
)


@dataclass(frozen=True)
class Layers:
    tempo: float
    key: str
    harmony: str  # It has a chord for each bar of the band.
    sections: tuple[int, ...]  # These are each section's first bar, and then the bar after the last.
    melodies: Mapping[int, str]  # The bed has these lines, by their first bars.
    voice: Instrument  # It plays those lines.
    colour: Instrument  # It plays the descant.
    kick: str
    snare: str = "....X.......X..."
    transpose: int = 0  # This moves the lines into the voice's range.

    @property
    def bars(self) -> int:
        return len(self.harmony.split())

    def songs(self) -> dict[str, Song]:
        return {"bed": self._bed(), "descant": self._descant(), "drums": self._drums(), "surge": self._surge()}

    def _song(self, bars: int, hall_seconds: float) -> Song:
        return Song(self.tempo, bars, loudness=LOUDNESS, hall_seconds=hall_seconds, loops=True)

    def _by_section(self, figures: tuple[str, ...], lowest: str) -> str:
        chords, spans = self.harmony.split(), pairwise(self.sections)
        return "|".join(
            figured(" ".join(chords[start:end]), figure, lowest)
            for (start, end), figure in zip(spans, cycle(figures), strict=False)
        )

    def _bed(self) -> Song:
        song = self._song(self.bars, 2.6)
        song.track(-3, reverb=0.5).play(pad, 0, voiced(self.harmony, "F3"))
        song.track(-2).play(picked_bass, 0, self._by_section(BASS_FIGURES, "E1"))
        melody = song.track(-2, pan=-0.15, reverb=0.55, echo=0.3)
        for bar, line in self.melodies.items():
            melody.play(self.voice, bar, excerpt(line, 0, self.bars - bar), transpose=self.transpose)
        return song

    def _descant(self) -> Song:
        song = self._song(self.bars, 1.8)
        song.track(0, reverb=0.3, echo=0.2).play(self.colour, 0, self._by_section(DESCANT_FIGURES, "A3"))
        return song

    def _drums(self) -> Song:
        song = self._song(LOOP_BARS, 1.6)
        kit = drums.Kit(song, boom=0.24, snare_hertz=185)
        kit.groove(0, LOOP_BARS - 1, kick=self.kick, snare=self.snare, hat="X.o.x.o.X.o.x.oo")
        kit.tom_fill(LOOP_BARS - 1)
        kit.crash(0)
        return song

    def _surge(self) -> Song:
        song = self._song(LOOP_BARS, 2.2)
        strokes = "X..x..x.X...x.x.|X..x..x.X..ox.xx|X..x..x.X...x.x.|X.x.X.x.XoxoXxXx"
        song.track(0, reverb=0.35).hit(drums.war_drum(), 0, strokes)
        rolls = "X.oox.ooX.oox.oo|X.oox.ooXooxooxo|X.oox.ooX.oox.oo|ooooxoxoxxxxXXXX"
        song.track(-4, reverb=0.35).hit(drums.field_snare(), 0, rolls)
        song.track(-10, reverb=0.3).hit(percussion.clap(), 0, "....X.......X...", times=LOOP_BARS)
        return song
