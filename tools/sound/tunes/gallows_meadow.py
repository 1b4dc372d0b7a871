"""Gallows Meadow: a graveyard hoedown in G minor, for banjo, fiddle, harmonica, boots and a chapel bell."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import bell, choir, clean_guitar, guitars, picked_bass
from tools.sound.regional_instruments import banjo, fiddle, flute, harmonica, marimba
from tools.sound.song import Song

HAYFIELD, VERSE, PROCESSION, KNELL, DANCE, END = 0, 4, 12, 20, 24, 32

HAYFIELD_HARMONY = "Gm Gm Eb D"
THEME_HARMONY = "Gm Gm Bb C Gm Eb D Gm"
PROCESSION_HARMONY = "Eb Bb F Gm Eb Bb Cm D"
KNELL_HARMONY = "Gm Ab Gm D"
HARMONY = f"{HAYFIELD_HARMONY} {THEME_HARMONY} {PROCESSION_HARMONY} {KNELL_HARMONY} {THEME_HARMONY}"

THEME = (
    "G4:3 G4 Bb4:2 C5:2 D5:6 F5:2 | D5:3 C5 Bb4:2 G4:2 D4:6 r:2 | F4:3 F4 Bb4:2 C5:2 D5:4 F5:4 |"
    "E5:6 D5:2 C5:6 r:2 | G5:3 G5 F5:2 D5:2 Db5:2 C5:2 Bb4:4 | G4:3 Bb4 Eb5:4 D5:2 C5:2 Bb4:4 |"
    "A4:4 D5:3 C5 A4:4 F#4:4 | G4:12 r:4"
)
ANSWER = (
    "Bb3:8 G4:8 | G4:6 D4:2 Bb3:8 | D4:8 F4:4 Bb4:4 | G4:8 E4:4 G4:4 |"
    "Bb4:8 G4:4 D4:4 | Eb4:8 G4:8 | F#4:8 D4:4 C4:4 | Bb3:4 D4:2 F4:2 G4:4 r:4"
)
HYMN = (
    "Bb4:6 C5:2 Bb4:4 G4:4 | F4:4 Bb4:4 D5:8 | C5:6 D5:2 C5:4 A4:4 | Bb4:3 A4 G4:8 r:2 F4:2 |"
    "G4:4 Bb4:4 Eb5:6 F5:2 | F5:6 D5:2 Bb4:8 | C5:4 Eb5:4 G5:4 Eb5:4 | D5:8 F#5:4 A5:2 r:2"
)
WHISTLE = "r:16 | r:4 G5:3 G5 Bb5:2 C6:2 D6:4 | Bb5:8 G5:8 | A5:12 r:4"
RATTLE = "G4:3 G4 Bb4:2 C5:2 D5:2 r:6 | Ab4:3 Ab4 C5:2 Db5:2 Eb5:2 r:6 | G5:3 G5 F5:2 D5:2 Db5:2 C5:2 Bb4:4 | A4:2 r:14"
BANJO_ROLL = "1 5m 8m 3 5m 8m 10 8m 1 5m 8m 3 5m 8m 5 8m | 1 5m 8m 10 8m 5m 12 8m 1 5m 8m 10 8m 5m 3 5m"


def compose() -> Song:
    song = Song(tempo=116, bars=END, loudness=-13, hall_seconds=1.9, loops=True)
    _band(song)
    _voices(song)
    _drums(song)
    return song


def _band(song: Song) -> None:
    picking = song.track(-4.5, pan=-0.45, reverb=0.2)
    picking.play(banjo, HAYFIELD, excerpt(figured(HARMONY, BANJO_ROLL, "D3"), HAYFIELD, KNELL))
    picking.play(banjo, DANCE, figured(THEME_HARMONY, BANJO_ROLL, "D3"))
    song.track(-3.5).play(picked_bass, HAYFIELD, figured(HARMONY, "1:3 r 5:3 r 1:3 r 5:2 3:2", "D1"))
    strums = song.track(-9, pan=0.55, reverb=0.25)
    strums.play(clean_guitar, VERSE, voiced(f"{THEME_HARMONY} {PROCESSION_HARMONY}", "G3", "r:2 x:2 " * 4))
    riffs = song.track(-4.5, reverb=0.08)
    riffs.play(guitars, PROCESSION, figured(PROCESSION_HARMONY, "1:12 1m:2 1m:2", "D2"))
    riffs.play(guitars, DANCE, figured(THEME_HARMONY, "1:3 1m 1m:2 1:2 " * 2, "D2"))


def _voices(song: Song) -> None:
    lead, reeds = song.track(0, pan=0.15, reverb=0.3, echo=0.1), song.track(-1.5, pan=-0.15, reverb=0.35, echo=0.15)
    for bar in (VERSE, DANCE):
        lead.play(fiddle, bar, THEME)
    reeds.play(harmonica, PROCESSION, HYMN)
    song.track(-5, pan=-0.3, reverb=0.3).play(harmonica, DANCE, ANSWER)
    song.track(-6, pan=0.3, reverb=0.8, echo=0.35).play(flute, HAYFIELD, WHISTLE)
    song.track(-2, pan=0.2, reverb=0.4, echo=0.3).play(marimba, KNELL, RATTLE)
    song.track(-7, reverb=0.6).play(choir, PROCESSION, excerpt(voiced(HARMONY, "G3"), PROCESSION, END))
    chapel = song.track(-7, reverb=0.7)
    for bar in (HAYFIELD, KNELL, KNELL + 2, DANCE):
        chapel.play(bell, bar, "G3+D4+Bb4:16")


def _drums(song: Song) -> None:
    boots, hands = song.track(-3, reverb=0.25), song.track(-9, pan=0.2, reverb=0.45)
    for bar in (HAYFIELD, KNELL):
        boots.hit(percussion.stomp(), bar, "X.......X.x.....", times=4)
    hands.hit(percussion.clap(), HAYFIELD, "....X.......X...", times=END)
    song.track(-14, pan=0.6, reverb=0.2).hit(percussion.bones(), VERSE, "..x...xo..x..oxo", times=END - VERSE)
    kit = drums.Kit(song, boom=0.24, snare_hertz=195, level=-1.5)
    kit.groove(VERSE, 7, kick="X...x...X...x...", snare="..o...oo..o...oo")
    kit.groove(PROCESSION, 7, kick="X.....x.X.x.....", snare="....X.......X...", open_hat="x...x...x...x...")
    kit.groove(DANCE, 7, kick="X...X...X...X...", snare="..X..oX...X..oXo", hat="x.o.x.o.x.o.x.o.")
    kit.tom_fill(PROCESSION - 1, KNELL - 1, END - 1)
    kit.snare_roll(DANCE - 1)
    kit.crash(HAYFIELD, PROCESSION, PROCESSION + 4, KNELL, DANCE, DANCE + 4)
