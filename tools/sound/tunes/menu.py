"""The menu theme: a slow lament in D minor that gathers drums and guitars, then sinks back to where it began."""

from tools.sound import drums
from tools.sound.foley import whoosh
from tools.sound.instruments import bell, choir, clean_guitar, drone, guitars, lead_guitar, pad
from tools.sound.song import Song

THEME, SWELL, OUTRO, END = 4, 12, 20, 23

OPENING_CHORDS = "D3+A3+F4:16 | D3+Bb3+Eb4:16"
OPENING_PICKING = "D3:2 A3:2 D4:2 F4:2 E4:2 D4:2 A3:4 | D3:2 Bb3:2 Eb4:2 G4:2 F4:2 Eb4:2 Bb3:4"
CHORDS = (
    "D3+A3+F4:16 | D3+Bb3+F4:16 | D3+Bb3+G4:16 | C#3+A3+E4:16 |"
    "D3+A3+F4:16 | Eb3+Bb3+G4:16 | D3+Bb3+G4:16 | C#3+A3+E4:16"
)
ROOTS = "D2:16 | Bb1:16 | G1:16 | A1:16 | D2:16 | Eb2:16 | G1:16 | A1:16"
PICKING = (
    "D3:2 A3:2 D4:2 F4:2 E4:2 D4:2 A3:4 | Bb2:2 F3:2 Bb3:2 D4:2 F4:2 D4:2 Bb3:4 |"
    "G2:2 D3:2 G3:2 Bb3:2 D4:2 Bb3:2 G3:4 | A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:4 |"
    "D3:2 A3:2 D4:2 F4:2 E4:2 D4:2 A3:4 | Eb3:2 Bb3:2 Eb4:2 G4:2 F4:2 Eb4:2 Bb3:4 |"
    "G2:2 D3:2 G3:2 Bb3:2 D4:2 Bb3:2 G3:4 | A2:2 E3:2 A3:2 C#4:2 E4:2 G4:2 E4:4"
)
MELODY = (
    "A4:6 D5:2 F5:4 E5:4 | D5:12 r:2 C5:2 | Bb4:6 D5:2 G5:4 F5:4 | E5:12 r:4 |"
    "F5:6 E5:2 D5:4 A5:4 | G5:8 Bb5:4 G5:4 | D5:6 Eb5:2 D5:4 Bb4:4 | C#5:8 A4:8"
)
DOOM_CHORDS = (
    "D2:12 d2:2 d2:2 | Bb2:12 bb2:2 bb2:2 | G2:12 g2:2 g2:2 | A2:16 |"
    "D2:12 d2:2 d2:2 | Eb2:12 eb2:2 eb2:2 | G2:12 g2:2 g2:2 | A2:16"
)


def compose() -> Song:
    song = Song(tempo=72, bars=END, loudness=-15, hall_seconds=3.6)
    _harmony(song)
    _melody(song)
    _percussion(song)
    return song


def _harmony(song: Song) -> None:
    low, strings = song.track(-3), song.track(-6, reverb=0.5)
    picking = song.track(-4, pan=-0.25, reverb=0.4, echo=0.35)
    for bar, times in ((0, 2), (OUTRO, 1)):
        low.play(drone, bar, "D2:16 | D2:16", times=times)
        strings.play(pad, bar, OPENING_CHORDS, times=times)
        picking.play(clean_guitar, bar, OPENING_PICKING, times=times)
    low.play(drone, THEME, ROOTS, times=2)
    strings.play(pad, THEME, CHORDS)
    picking.play(clean_guitar, THEME, PICKING, times=2)
    song.track(-5, reverb=0.6).play(choir, SWELL, CHORDS)
    song.track(-3, reverb=0.15).play(guitars, SWELL, DOOM_CHORDS)
    low.play(drone, END - 1, "D2:16")
    strings.play(pad, END - 1, "D3+A3+E4+F4:16")


def _melody(song: Song) -> None:
    bells = song.track(-2, pan=0.2, reverb=0.6, echo=0.3)
    bells.play(bell, THEME, MELODY)
    bells.play(bell, OUTRO, "D5:16 | r:8 Eb5:8 | D5:16")
    song.track(-1.5, pan=0.1, reverb=0.5, echo=0.3).play(lead_guitar, SWELL, MELODY, transpose=-12)


def _percussion(song: Song) -> None:
    heart = song.track(-3, reverb=0.45)
    heart.hit(drums.war_drum(), 0, "X..o............", times=THEME)
    heart.hit(drums.war_drum(), THEME, "X..o....x..o....|X..o....x..o..o.", times=4)
    heart.hit(drums.war_drum(), OUTRO, "X..o............|x..o............|x...............")
    song.track(-13, pan=0.5, reverb=1.2, echo=0.5).hit(
        drums.anvil(294), 1, "............x...|................", times=5
    )
    wind = song.track(-15, pan=-0.4, reverb=1.0)
    for bar in (0, THEME + 4, OUTRO):
        wind.hit(whoosh(6.0, 300, 900, 450, 1200, 300, swell=0.5, resonance=5), bar, "X...............")
    kit = drums.Kit(song, boom=0.4, snare_hertz=160, level=-1)
    kit.tom_fill(SWELL - 1, OUTRO - 1)
    kit.groove(SWELL, 7, kick="X.....x.X.x.....", snare="....X.......X...", open_hat="x.o.x.o.x.o.x.o.")
    kit.crash(SWELL, SWELL + 4, OUTRO)
