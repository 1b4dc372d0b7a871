"""Webbed Waste: a caravan dance in F sharp Phrygian dominant, for oud, shawm, goblet drum and a skittering dulcimer."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, tremolo, voiced
from tools.sound.instruments import bowed, drone, guitars, pad, synth_bass
from tools.sound.regional_instruments import dulcimer, fiddle, flute, oud, shawm
from tools.sound.song import Song

DUNES, CARAVAN, SKITTER, MIRAGE, SWARM, END = 0, 4, 12, 20, 28, 36

DUNES_HARMONY = "F# F# G F#"
THEME_HARMONY = "F# F# G F# Bm Em G F#"
SKITTER_HARMONY = "F# G F# Em F# G Em F#"
MIRAGE_HARMONY = "Bm Bm Em F# D Em G F#"
HARMONY = f"{DUNES_HARMONY} {THEME_HARMONY} {SKITTER_HARMONY} {MIRAGE_HARMONY} {THEME_HARMONY}"

THEME = (
    "F#4:2 G4 A#4 C#5:6 D5 C#5 B4:2 A#4:2 | B4 A#4 G4:2 A#4:4 F#4:6 r:2 | G4:2 A#4 B4 D5:6 E5 D5 C#5:2 B4:2 |"
    "C#5:3 D5 C#5:2 A#4:2 C#5:6 r:2 | F#5:4 E5 F#5 G5:2 F#5:4 D5:4 | E5:4 D5 E5 F#5:2 E5:4 B4:4 |"
    "D5:2 C#5 B4 D5:2 B4:2 A#4:2 G4:2 A#4:2 G4:2 | F#4:12 r:4"
)
PRELUDE = (
    "F#3:3 f#3 G3:2 F#3:2 r:2 C#3:2 E3:2 G3:2 | F#3:3 f#3 A#3:2 G3:2 F#3:4 r:4 |"
    "G3:3 g3 B3:2 G3:2 D4:2 C#4:2 B3:2 G3:2 | A#3 B3 A#3 G3 F#3:8 r:4"
)
LEGS = (
    "C#5 d5 c#5 a#4 C#5 d5 c#5 a#4 F#5 e5 d5 c#5 A#4:4 | D5 e5 d5 b4 D5 e5 d5 b4 G5 f#5 e5 d5 B4:4 |"
    "F#5 g5 f#5 c#5 F#5 g5 f#5 c#5 A#5 g5 f#5 e5 C#5:4 | B5 a#5 g5 f#5 G5 f#5 e5 d5 E5 d5 c#5 b4 G4:4"
)
CALL = "r:8 F#4:2 A#4:2 C#5:4 | D5:12 B4:4 | C#5:8 F#5:8 | G5:6 F#5:2 E5:8"
LAST_CALL = "F#5:6 E5:2 C#5:8 | D5:6 E5:2 G5:8 | G5:4 F#5:2 E5:2 B4:4 G4:4 | A#4:2 G4:2 F#4:8 r:4"
SHIMMER = (
    "B4:8 D5:4 F#5:4 | G5:2 F#5:10 E5:2 D5:2 | E5:8 G5:4 B5:4 | A#5:6 G5:2 F#5:8 |"
    "A5:6 G5:2 F#5:4 D5:4 | G5:6 F#5:2 E5:4 B4:4 | D5:4 E5:2 D5:2 B4:4 G4:4 | A#4:4 C#5:4 F#5:4 r:4"
)
DANCE_STEP = "1:2 1m:2 r:2 5m:2 1:3 1m 8:2 5m:2"


def compose() -> Song:
    song = Song(tempo=132, bars=END, loudness=-13, hall_seconds=2.2, loops=True)
    _band(song)
    _voices(song)
    _drums(song)
    return song


def _band(song: Song) -> None:
    bass, depths, riffs = song.track(-4), song.track(-7, reverb=0.1), song.track(-4.5, reverb=0.06)
    for bar, harmony in ((CARAVAN, THEME_HARMONY), (SKITTER, SKITTER_HARMONY), (SWARM, THEME_HARMONY)):
        bass.play(synth_bass, bar, figured(harmony, DANCE_STEP, "E1"))
    for bar, harmony in ((DUNES, DUNES_HARMONY), (MIRAGE, MIRAGE_HARMONY)):
        depths.play(drone, bar, figured(harmony, "1:16", "B1"))
    for bar, harmony in ((SKITTER, SKITTER_HARMONY), (SWARM, THEME_HARMONY)):
        riffs.play(guitars, bar, figured(harmony, "1:2 1:3 1m 1m:2 1:4 1m:2 1m 1m", "E2"))
    strings = song.track(-8, reverb=0.3)
    for bar in (CARAVAN, SWARM):
        strings.play(bowed, bar, voiced(THEME_HARMONY, "F#3", "r:2 x:2 r:2 x:2 r:4 x:2 r:2"))
    song.track(-9, reverb=0.6).play(pad, MIRAGE, excerpt(voiced(HARMONY, "A3"), MIRAGE, END))


def _voices(song: Song) -> None:
    lute, reed = song.track(-0.5, pan=-0.3, reverb=0.3, echo=0.1), song.track(-0.5, pan=0.2, reverb=0.35, echo=0.15)
    lute.play(oud, DUNES, PRELUDE)
    lute.play(oud, CARAVAN, THEME, transpose=-12)
    lute.play(oud, SWARM, tremolo(THEME), transpose=-12)
    song.track(-3.5, pan=0.3, reverb=0.4).play(fiddle, CARAVAN, THEME)
    reed.play(shawm, SKITTER, f"{CALL} | {LAST_CALL}")
    reed.play(shawm, SWARM, THEME)
    song.track(-5.5, reverb=0.6, echo=0.25).play(flute, MIRAGE, SHIMMER)
    web = song.track(-5, reverb=0.35, echo=0.2)
    web.play(dulcimer, SKITTER, LEGS)
    web.play(dulcimer, SKITTER + 4, excerpt(LEGS, 0, 2))
    web.play(dulcimer, SKITTER + 6, f"{excerpt(LEGS, 3, 4)} | {excerpt(LEGS, 2, 3)}")
    web.play(dulcimer, MIRAGE, figured(MIRAGE_HARMONY, "1m:2 5m 8m 10m:2 8m 5m 12m:2 10m 8m 5m:2 8m:2", "G3"))


def _drums(song: Song) -> None:
    song.track(-4.5, reverb=0.2).hit(
        percussion.goblet_bass(), DUNES, "X.......X.......|X.x.....X.......", times=END // 2
    )
    rim = song.track(-8, pan=0.4, reverb=0.25)
    rim.hit(percussion.goblet_rim(), DUNES, "..X.ooX...ooX.oo|....ooX..oxoXoxx", times=END // 2)
    song.track(-16, pan=-0.6).hit(percussion.shaker(), CARAVAN, "Xoxo" * 4, times=END - CARAVAN)
    sand = song.track(-13)
    for bar in (DUNES, MIRAGE):
        sand.hit(percussion.wind(4 * song.bar_seconds), bar, "X...............")
    kit = drums.Kit(song, boom=0.22, snare_hertz=230, level=-1.5)
    kit.groove(CARAVAN, 7, kick="X.......X.......")
    kit.groove(SKITTER, 7, kick="X..x..x.X.......", snare="....X.......X..o", hat="x.xox.xox.xox.xo")
    kit.groove(SWARM, 7, kick="X...X...X...X...", snare="..X...X.....X...", open_hat="..x...x...x...x.")
    kit.tom_fill(SKITTER - 1, MIRAGE - 1, END - 1)
    kit.snare_roll(SWARM - 1)
    kit.crash(DUNES, SKITTER, SKITTER + 4, MIRAGE, SWARM, SWARM + 4)
