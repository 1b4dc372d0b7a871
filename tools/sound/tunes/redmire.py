"""Redmire: a slow swamp blues in C sharp minor for slide guitar, in which the other chapters' themes surface."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import acid_bass, brass, choir, guitars, pad
from tools.sound.regional_instruments import fiddle, marimba, organ, shawm, slide_guitar, wolf
from tools.sound.song import Song
from tools.sound.tunes import cinder_reach, gallows_meadow, howling_flats, webbed_waste

MIST, WADING, BROOD, RISING, END = 0, 2, 10, 16, 24

THEME_HARMONY = "C#m C#m A G# C#m F#m D G#"
BROOD_HARMONY = "C#m C# F#m F#m A G#"
HARMONY = f"C#m C#m {THEME_HARMONY} {BROOD_HARMONY} {THEME_HARMONY}"

THEME = (
    "G#3:2 C#4:6 E4:2 D#4:2 C#4:4 | G#4:6 G4:2 G#4:4 E4:4 | A4:6 G#4:2 E4:4 C#4:4 | D#4:10 r:2 C4:2 D#4:2 |"
    "E4:2 G#4:6 B4:2 C#5:6 | C#5:4 A4:2 G#4:2 F#4:8 | A4:4 F#4:2 D4:2 F#4:3 E4 D4:4 | D#4:4 C4:4 G#3:6 r:2"
)
UNDERTOW = (
    "E3:8 G#3:8 | C#4:8 B3:4 G#3:4 | C#4:8 A3:8 | C4:6 G#3:2 F#3:4 G#3:4 |"
    "C#4:8 E4:8 | F#4:6 E4:2 C#4:4 A3:4 | D4:8 A3:8 | G#3:4 D#4:4 C4:6 r:2"
)
SURFACING = "A4:3 C#5:3 E5:2 A5:4 G#5:2 E5:2 | D#5:3 F#5:3 G#5:2 C6:6 r:2"
RIPPLES = "1:2 5m 8 r 5m 10:2 r 8m 5:2 8 5m 3:2"
OOZE = "1:3 1m r:2 8 1m r 1m 5:2 1:2 8m 5m"


def compose() -> Song:
    song = Song(tempo=86, bars=END, loudness=-13, hall_seconds=2.7, loops=True)
    _band(song)
    _voices(song)
    _brood(song)
    _drums(song)
    return song


def _band(song: Song) -> None:
    song.track(-3).play(acid_bass, MIST, figured(HARMONY, OOZE, "F#1"))
    song.track(-7, pan=-0.5, reverb=0.35, echo=0.3).play(marimba, MIST, figured(HARMONY, RIPPLES, "F#3"))
    song.track(-9.5, reverb=0.4).play(organ, WADING, voiced(THEME_HARMONY, "E3", "r:4 x:3 r:5 x:2 r x"))
    riffs = song.track(-3.5, reverb=0.1)
    riffs.play(guitars, BROOD, figured(BROOD_HARMONY, "1m 1m r 1m r:2 1m:2 r 1m 1m:2 1:4", "C#2"))
    riffs.play(guitars, RISING, figured(THEME_HARMONY, "1:6 1:3 1m 1m:2 1:4", "C#2"))
    song.track(-6.5, reverb=0.7).play(choir, BROOD, excerpt(voiced(HARMONY, "G#3"), BROOD, END))
    song.track(-9, reverb=0.6).play(pad, MIST, "C#3+G#3+E4:16 | C#3+G3+E4:16")


def _voices(song: Song) -> None:
    slide = song.track(-1, pan=0.2, reverb=0.4, echo=0.25)
    slide.play(slide_guitar, WADING, THEME)
    slide.play(slide_guitar, RISING - 2, SURFACING)
    slide.play(slide_guitar, RISING, THEME, transpose=12)
    song.track(-3.5, reverb=0.4).play(brass, RISING, UNDERTOW)


def _brood(song: Song) -> None:
    """The first bar of each earlier chapter's theme, on its own instrument."""
    quotations = (
        (gallows_meadow.THEME, fiddle, -6, -0.5),
        (webbed_waste.THEME, shawm, -5, 0.5),
        (howling_flats.THEME, wolf, -5, -0.3),
        (cinder_reach.THEME, brass, 13, 0.0),
    )
    for bar, (theme, instrument, transpose, pan) in enumerate(quotations, BROOD):
        song.track(-0.5, pan=pan, reverb=0.5, echo=0.2).play(instrument, bar, excerpt(theme, 0, 1), transpose=transpose)


def _drums(song: Song) -> None:
    for hertz, pan, pattern in (
        (104, 0.7, "......X.......x.|......X........."),
        (69, -0.7, "................|..........X.x..."),
    ):
        song.track(-13, pan=pan, reverb=0.4).hit(percussion.croak(hertz), MIST, pattern, times=BROOD // 2)
    song.track(-14, pan=0.4, reverb=0.5).hit(
        percussion.marsh_gas(), MIST, "..X.............|.........x......", times=END // 2
    )
    song.track(-17, pan=-0.3).hit(percussion.shaker(), MIST, "xoXo" * 4, times=END)
    song.track(-4, reverb=0.4).hit(drums.war_drum(), MIST, "X..o....X..o....", times=WADING)
    kit = drums.Kit(song, boom=0.38, snare_hertz=150, level=-1)
    kit.groove(WADING, 7, kick="X..x.....xX.....", snare="....X..o....X...|....X.......X..o")
    kit.groove(BROOD, 5, kick="Xx.x..x..xx.....", snare="....X.......X...", hat="XoxoXoxoXoxoXoxo")
    kit.groove(RISING, 7, kick="X..x..X..xX...xx", snare="....X.......X...", open_hat="X.o.x.o.X.o.x.o.")
    kit.tom_fill(BROOD - 1, END - 1)
    kit.snare_roll(RISING - 1)
    kit.crash(MIST, BROOD, RISING, RISING + 4)
