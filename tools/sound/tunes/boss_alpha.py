"""The Alpha: Howling Flats' theme hunted down over a breakbeat."""

from tools.sound import drums
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import bowed, brass, choir, guitars, saw_lead, synth_bass
from tools.sound.regional_instruments import icicle, wolf
from tools.sound.song import Song
from tools.sound.tunes.howling_flats import FROST, SECOND_WOLF, THEME, THEME_HARMONY

SCENT, HUNT, CIRCLING, KILL, END = 0, 8, 16, 24, 32

SCENT_HARMONY = "Bm Bm C Bm Bm Bm G F#"
CIRCLING_HARMONY = "Em C Em F# G A C F#"
HARMONY = f"{SCENT_HARMONY} {THEME_HARMONY} {CIRCLING_HARMONY} {THEME_HARMONY}"

SNARL = (
    "B4:2 F#5:4 B4:2 F5:2 E5:2 D5:2 E5:2 | B4:2 F#5:4 A5:2 F#5:6 r:2 |"
    "C5:2 G5:4 C5:2 F#5:2 E5:2 D5:2 C5:2 | B4:12 r:4 |"
    "B4:2 F#5:4 B4:2 F5:2 E5:2 D5:2 E5:2 | B4:2 F#5:4 A5:2 B5:6 r:2 |"
    "B5:3 G5:3 D5:2 G5:3 D5:3 B4:2 | A#4:4 C#5:4 F#5:6 r:2"
)
CHALLENGE = "E4:4 B4:12 | r:16 | G4:4 E5:12 | r:16 | G4:4 D5:12 | A4:4 E5:12 | C5:4 G5:12 | F#5:12 r:4"
REPLY = "r:16 | G4:2 G4 G4 E4:2 G4:2 C5:3 B4:3 G4:2 | r:16 | F#4:2 F#4 F#4 A#4:2 C#5:2 E5:3 C#5:3 A#4:2"


def compose() -> Song:
    song = Song(tempo=186, bars=END, loudness=-12.5, hall_seconds=2.3, loops=True)
    bounding = "1:3 1m 1m:2 1:4 1m:2 1m:2 8:2"
    song.track(-3.5).play(synth_bass, SCENT, figured(HARMONY, bounding, "E1"))
    riffs = song.track(-4, reverb=0.06)
    riffs.play(guitars, SCENT, excerpt(figured(HARMONY, bounding, "E2"), SCENT, CIRCLING))
    riffs.play(guitars, CIRCLING, figured(CIRCLING_HARMONY, "1:16 | 1m:2 1m 1m 1m:2 1m:2 1:3 1:3 1:2", "E2"))
    riffs.play(guitars, KILL, figured(THEME_HARMONY, "1:2 1m 1m " * 4, "E2"))
    song.track(-7.5, reverb=0.3).play(bowed, SCENT, figured(HARMONY, "8:2 5m 5m 10:2 5m 5m " * 2, "B2"))
    song.track(-9, pan=-0.5, reverb=0.4, echo=0.3).play(icicle, HUNT, excerpt(figured(HARMONY, FROST, "B3"), HUNT, END))
    teeth, leader = song.track(-0.5, reverb=0.25, echo=0.2), song.track(-1.5, pan=0.15, reverb=0.5, echo=0.2)
    teeth.play(saw_lead, SCENT, SNARL)
    teeth.play(saw_lead, CIRCLING, REPLY)
    for bar, line in ((HUNT, THEME), (CIRCLING, CHALLENGE), (KILL, THEME)):
        leader.play(wolf, bar, line)
    song.track(-4, reverb=0.35).play(brass, KILL, SECOND_WOLF, transpose=-12)
    song.track(-7, reverb=0.6).play(choir, CIRCLING + 4, excerpt(voiced(HARMONY, "B3"), CIRCLING + 4, END))
    _drums(drums.Kit(song, boom=0.2, snare_hertz=215))
    return song


def _drums(kit: drums.Kit) -> None:
    breakbeat = "....X..o.o..X...|....X..o....X.oo"
    for bar in (SCENT, HUNT):
        kit.groove(bar, 7, kick="X.........X.....|X.x.......Xx....", snare=breakbeat, hat="X.x.x.xoX.x.x.xo")
    kit.groove(CIRCLING, 7, kick="X.xxx.xx..xxx.xx", snare="........X.......", open_hat="X...x...X...x...")
    kit.groove(KILL, 7, kick="X.xxX.xxX.xxX.xx", snare=breakbeat, open_hat="X...x...X...x...")
    kit.tom_fill(HUNT - 1, CIRCLING - 1, END - 1)
    kit.snare_roll(KILL - 1)
    kit.crash(*range(SCENT, END, 4))
