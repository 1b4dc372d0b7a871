"""The Gravelord: Gallows Meadow's hoedown as a dance of death, with the chapel's organ in the lead."""

from tools.sound import drums
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import bell, brass, choir, guitars, picked_bass
from tools.sound.regional_instruments import banjo, fiddle, organ
from tools.sound.song import Song
from tools.sound.tunes.gallows_meadow import ANSWER, BANJO_ROLL, THEME, THEME_HARMONY

EXHUMATION, SERMON, REEL, JUDGEMENT, END = 0, 4, 12, 20, 28

EXHUMATION_HARMONY = "Gm Ab Gm D"
REEL_HARMONY = "Cm Gm Ab Gm Cm Eb D D"
HARMONY = f"{EXHUMATION_HARMONY} {THEME_HARMONY} {REEL_HARMONY} {THEME_HARMONY}"

TOCCATA = "8 5 10 5 8 5 3 5 1 5 3 5 8 5 10 12"
REEL_LINE = (
    "C5:2 Eb5 C5 G5:2 Eb5:2 C5:2 D5:2 Eb5:4 | D5:2 Bb4 D5 G5:2 D5:2 Bb4:2 A4:2 G4:4 |"
    "Ab4:2 C5 Ab4 Eb5:2 C5:2 Ab5:4 G5:2 Eb5:2 | G5:3 G5 F5:2 D5:2 Db5:2 C5:2 Bb4:4 |"
    "C5:2 Eb5 C5 G5:2 Eb5:2 C6:4 G5:4 | Bb5:2 G5 Bb5 G5:2 Eb5:2 Bb4:2 Eb5:2 G5:4 |"
    "A5:2 F#5 A5 F#5:2 D5:2 Eb5:2 D5:2 C5:2 A4:2 | D5:4 F#5:4 A5:6 r:2"
)


def compose() -> Song:
    song = Song(tempo=168, bars=END, loudness=-12.5, hall_seconds=2.0, loops=True)
    shovelling = figured(HARMONY, "1:2 1m 1m 1m:2 1:2 " * 2, "D2")
    song.track(-3.5, reverb=0.06).play(guitars, EXHUMATION, shovelling)
    song.track(-4).play(picked_bass, EXHUMATION, shovelling, transpose=-12)
    song.track(-7, pan=-0.55, reverb=0.2).play(banjo, SERMON, excerpt(figured(HARMONY, BANJO_ROLL, "D3"), SERMON, END))
    pipes, bow = song.track(0, reverb=0.45), song.track(-0.5, pan=0.25, reverb=0.3, echo=0.12)
    pipes.play(organ, EXHUMATION, figured(EXHUMATION_HARMONY, TOCCATA, "D4"))
    pipes.play(organ, SERMON, THEME)
    bow.play(fiddle, REEL, REEL_LINE)
    bow.play(fiddle, JUDGEMENT, THEME, transpose=12)
    song.track(-3, reverb=0.45).play(organ, JUDGEMENT, THEME)
    song.track(-4.5, reverb=0.35).play(brass, JUDGEMENT, ANSWER)
    song.track(-6.5, reverb=0.6).play(choir, REEL, excerpt(voiced(HARMONY, "A3"), REEL, END))
    chapel = song.track(-6, reverb=0.6)
    for bar in (EXHUMATION, EXHUMATION + 2, SERMON, JUDGEMENT):
        chapel.play(bell, bar, "G3+D4+Bb4:16")
    _drums(drums.Kit(song, boom=0.2, snare_hertz=195, level=-0.5))
    return song


def _drums(kit: drums.Kit) -> None:
    kit.groove(EXHUMATION, 3, kick="X.xxX.xxX.xxX.xx", snare="....X.......X...", open_hat="X...x...X...x...")
    kit.groove(SERMON, 7, kick="X.....x.X.x...x.", snare="....X.......X...", hat="X.o.x.o.X.o.x.o.")
    kit.groove(REEL, 7, kick="X...X...X...X...", snare="..X...X...X...Xo", hat="x.x.x.x.x.x.x.x.")
    kit.groove(JUDGEMENT, 7, kick="X.xxX.xxX.xxX.xx", snare="....X.......X...", open_hat="X.o.x.o.X.o.x.o.")
    kit.tom_fill(SERMON - 1, REEL - 1, END - 1)
    kit.snare_roll(JUDGEMENT - 1)
    kit.crash(*range(EXHUMATION, END, 4))
