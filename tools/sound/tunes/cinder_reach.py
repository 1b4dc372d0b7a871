"""Cinder Reach: an armoured advance in F minor, in threes and twos, for low brass, organ, war drums and gong."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import bowed, brass, choir, drone, guitars, lead_guitar, picked_bass
from tools.sound.regional_instruments import organ
from tools.sound.song import Song

EMBERS, COLUMN, FIRESTORM, ASH, ERUPTION, END = 0, 4, 12, 20, 24, 32

EMBERS_HARMONY = "Fm Fm Gb C"
THEME_HARMONY = "Fm Fm Db C Fm Gb C Fm"
FIRESTORM_HARMONY = "Bbm Fm Gb Db Bbm Fm Db C"
ASH_HARMONY = "Db Bbm Gb C"
HARMONY = f"{EMBERS_HARMONY} {THEME_HARMONY} {FIRESTORM_HARMONY} {ASH_HARMONY} {THEME_HARMONY}"

THEME = (
    "F3:3 F3:3 Ab3:2 C4:6 B3:2 | C4:3 Ab3:3 G3:2 F3:6 r:2 | F3:3 F3:3 Ab3:2 Db4:6 Eb4:2 |"
    "E4:3 Db4:3 Bb3:2 C4:6 r:2 | F4:3 F4:3 Eb4:2 C4:6 Ab3:2 | Gb4:3 Gb4:3 F4:2 Db4:6 Bb3:2 |"
    "C4:3 E4:3 G4:2 Bb4:3 Ab4:3 G4:2 | F4:12 r:4"
)
BLAZE = (
    "F5:8 Db5:3 Eb5:3 F5:2 | Ab5:6 G5:2 F5:4 C5:4 | Db5:8 Bb4:3 Db5:3 Gb5:2 | F5:12 Eb5 Db5 C5 Db5 |"
    "Bb4:3 Db5:3 F5:2 Bb5:8 | C6:6 Bb5:2 Ab5:4 F5:4 | Ab5:3 F5:3 Db5:2 F5:3 Ab5:3 Db6:2 | C6:8 G5:2 E5:2 C5:2 r:2"
)
SMOKE = "F4:3 F4:3 Ab4:2 Db5:8 | Db5:3 C5:3 Bb4:2 F4:8 | Gb4:3 Gb4:3 Bb4:2 Db5:8 | C5:6 G4:2 E4:4 r:4"
TREAD = "1:3 1:3 1m 1m 1:3 1m 1m 1m 8:2 | 1:3 1:3 1m 1m 1:2 r:2 1m 1m 1m 1m"
SPARKS = "1 5 8 1 5 8 10 8 12 10 8 10 8 5 3 5"


def compose() -> Song:
    song = Song(tempo=112, bars=END, loudness=-13, hall_seconds=2.3, loops=True)
    _band(song)
    _voices(song)
    _drums(song)
    return song


def _band(song: Song) -> None:
    riffs, bass = song.track(-3, reverb=0.06), song.track(-4)
    parts = (
        (COLUMN, THEME_HARMONY, TREAD),
        (FIRESTORM, FIRESTORM_HARMONY, "1:6 1m 1m 1:4 1m 1m 1m 1m"),
        (ERUPTION, THEME_HARMONY, TREAD),
    )
    for bar, harmony, figure in parts:
        riffs.play(guitars, bar, figured(harmony, figure, "C2"))
        bass.play(picked_bass, bar, figured(harmony, figure, "C2"), transpose=-12)
    bass.play(picked_bass, EMBERS, figured(EMBERS_HARMONY, TREAD, "C1"))
    song.track(-5, reverb=0.3).play(bowed, EMBERS, figured(EMBERS_HARMONY, "1:3 1:3 5m 5m 8:3 5m 3m 5m 1:2", "C3"))
    song.track(-7).play(drone, ASH, figured(ASH_HARMONY, "1:16", "F1"))
    pipes = song.track(-7.5, reverb=0.5)
    pipes.play(organ, FIRESTORM, figured(FIRESTORM_HARMONY, SPARKS, "F3"))
    pipes.play(organ, ERUPTION, figured(THEME_HARMONY, SPARKS, "C4"))


def _voices(song: Song) -> None:
    horns = song.track(1, reverb=0.35)
    horns.play(brass, COLUMN, THEME)
    horns.play(brass, ERUPTION, THEME, transpose=12)
    tubas = song.track(-4, reverb=0.35)
    tubas.play(brass, EMBERS, figured(EMBERS_HARMONY, "1+5:3 1+5:3 r:10", "F2"))
    tubas.play(brass, ERUPTION, THEME)
    song.track(0, pan=0.15, reverb=0.3, echo=0.25).play(lead_guitar, FIRESTORM, BLAZE)
    song.track(-2.5, reverb=0.7, echo=0.15).play(organ, ASH, SMOKE)
    song.track(-6, reverb=0.6).play(choir, FIRESTORM + 4, excerpt(voiced(HARMONY, "Ab3"), FIRESTORM + 4, END))


def _drums(song: Song) -> None:
    war_drums, gongs, fire = (
        song.track(-3, reverb=0.35),
        song.track(-7, reverb=0.4),
        song.track(-11, pan=-0.4, reverb=0.5),
    )
    for bar in (EMBERS, ASH):
        war_drums.hit(drums.war_drum(), bar, "X..x..o.X.......|X..x..o.X...o.x.", times=2)
        fire.hit(percussion.flare(2 * song.bar_seconds), bar, "X...............|................", times=2)
    for bar in (EMBERS, ASH, ERUPTION):
        gongs.hit(percussion.gong(87.3), bar, "X...............")
    shells = song.track(-12, pan=0.5, reverb=0.3)
    for bar, bars in ((EMBERS, FIRESTORM), (ERUPTION, 8)):
        shells.hit(drums.anvil(698), bar, "......x.......X.", times=bars)
    kit = drums.Kit(song, boom=0.32, snare_hertz=160, level=-0.5)
    kit.groove(COLUMN, 7, kick="X..X..xx...x.x..", snare="........X.......", open_hat="x...x...x...x...")
    kit.groove(FIRESTORM, 7, kick="X.....xxX.x...xx", snare="....X.......X...", hat="X.o.x.o.X.o.x.o.")
    kit.groove(ERUPTION, 7, kick="X..X..xxX..X..xx", snare="....X.......X...", open_hat="X.o.x.o.X.o.x.o.")
    kit.tom_fill(FIRESTORM - 1, ASH - 1, END - 1)
    kit.snare_roll(ERUPTION - 1)
    kit.crash(COLUMN, FIRESTORM, FIRESTORM + 4, ERUPTION, ERUPTION + 4)
