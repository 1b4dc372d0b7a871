"""Howling Flats: a sleigh ride for dear life in B minor, with icicles, galloping strings and a theme that howls."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import bell, bowed, choir, drone, guitars, pad, saw_lead, synth_bass
from tools.sound.regional_instruments import icicle, wolf
from tools.sound.song import Song

SNOW, LONE_WOLF, CHASE, AURORA, GATHERING, PACK, END = 0, 4, 12, 20, 28, 32, 40

SNOW_HARMONY = "Bm Bm G F#"
THEME_HARMONY = "Bm G D A Bm G Em F#"
CHASE_HARMONY = "Em Em Bm Bm C C F# F#"
AURORA_HARMONY = "G A F#m Bm G A D D"
GATHERING_HARMONY = "Em G A F#"
HARMONY = f"{SNOW_HARMONY} {THEME_HARMONY} {CHASE_HARMONY} {AURORA_HARMONY} {GATHERING_HARMONY} {THEME_HARMONY}"

THEME = (
    "B4:4 F#5:10 E5:2 | D5:4 E5:2 D5:2 B4:8 | A4:4 A5:10 G5:2 | F#5:4 E5:10 r:2 |"
    "B4:4 F#5:6 A5:2 B5:4 | B5:6 A5:2 G5:4 D5:4 | E5:6 F#5:2 G5:4 E5:4 | F#5:6 C#5:2 A#4:6 r:2"
)
SECOND_WOLF = (
    "r:8 B4:4 D5:4 | B4:8 G4:4 D4:4 | r:4 F#4:4 D5:8 | C#5:8 A4:4 C#5:4 |"
    "D5:8 F#5:8 | G5:6 F#5:2 D5:4 B4:4 | G4:6 A4:2 B4:8 | A#4:8 F#4:6 r:2"
)
PURSUIT = (
    "E4:2 E4 F#4 G4:2 E4:2 B4:3 A4:3 G4:2 | F#4:2 G4:2 E4:8 r:4 | D4:2 D4 E4 F#4:2 D4:2 B4:3 A4:3 F#4:2 |"
    "E4:2 F#4:2 B3:8 r:4 | E4:2 E4 F#4 G4:2 E4:2 C5:3 B4:3 G4:2 | C5:3 D5:3 E5:2 G5:4 E5:4 |"
    "F#5:3 E5:3 C#5:2 A#4:3 B4:3 C#5:2 | F#5:12 r:4"
)
LIGHTS = (
    "D5:6 B4:2 D5:4 G5:4 | E5:12 C#5:4 | C#5:6 A4:2 C#5:4 F#5:4 | D5:12 B4:4 |"
    "B4:4 D5:4 G5:4 B5:4 | A5:6 G5:2 E5:8 | F#5:16 | r:16"
)
CALLS = "E4:4 B4:12 | G4:4 D5:12 | A4:4 E5:12 | C#5:4 F#5:8 r:4"
FROST = "8 5m 10m 8 5m 12m 10 8m 8 5m 10m 8 5m 12m 10 5m"
GALLOP = "1:2 1m 1m " * 4


def compose() -> Song:
    song = Song(tempo=144, bars=END, loudness=-13, hall_seconds=2.8, loops=True)
    _band(song)
    _voices(song)
    _drums(song)
    return song


def _band(song: Song) -> None:
    ice = song.track(-7.5, pan=-0.4, reverb=0.4, echo=0.35)
    frost = figured(HARMONY, FROST, "F#3")
    for start, end in ((SNOW, CHASE), (AURORA, END)):
        ice.play(icicle, start, excerpt(frost, start, end))
    bass, strings = song.track(-4), song.track(-6.5, reverb=0.3)
    for start, end in ((SNOW, AURORA), (GATHERING, END)):
        bass.play(synth_bass, start, excerpt(figured(HARMONY, GALLOP, "E1"), start, end))
    for start, end in ((LONE_WOLF + 4, AURORA), (GATHERING, END)):
        strings.play(
            bowed, start, excerpt(figured(HARMONY, "1:2 1m 1m 5:2 1m 1m 8:2 1m 1m 5:2 3m 3m", "B2"), start, end)
        )
    song.track(-7).play(drone, AURORA, figured(AURORA_HARMONY, "1:16", "F#1"))
    song.track(-7.5, reverb=0.6).play(pad, SNOW, voiced(HARMONY, "A3"))
    riffs = song.track(-5, reverb=0.08)
    riffs.play(guitars, CHASE, figured(CHASE_HARMONY, GALLOP, "E2"))
    riffs.play(guitars, PACK, figured(THEME_HARMONY, "1:8 1:4 1m:2 1m 1m", "E2"))


def _voices(song: Song) -> None:
    leader = song.track(-2, pan=0.15, reverb=0.5, echo=0.25)
    for bar, line in ((LONE_WOLF, THEME), (GATHERING, CALLS), (PACK, THEME)):
        leader.play(wolf, bar, line)
    song.track(-6.5, pan=-0.55, reverb=0.6).play(wolf, PACK, SECOND_WOLF)
    song.track(-0.5, reverb=0.3, echo=0.2).play(saw_lead, CHASE, PURSUIT)
    song.track(-2.5, pan=0.3, reverb=0.7, echo=0.3).play(bell, AURORA, LIGHTS)
    voices = song.track(-5, reverb=0.7)
    voices.play(choir, AURORA, LIGHTS, transpose=-12)
    voices.play(choir, PACK, voiced(THEME_HARMONY, "D4"))


def _drums(song: Song) -> None:
    sleigh = song.track(-15, pan=0.55, reverb=0.3)
    sleigh.hit(percussion.sleigh_bells(), SNOW, "X.oox.ooX.oox.oo", times=CHASE)
    sleigh.hit(percussion.sleigh_bells(), GATHERING, "X.oox.ooX.oox.oo", times=END - GATHERING)
    gale, paws = song.track(-11), song.track(-4, reverb=0.4)
    for bar in (SNOW, AURORA, AURORA + 4):
        gale.hit(percussion.wind(4 * song.bar_seconds), bar, "X...............")
    paws.hit(drums.war_drum(), SNOW, "X.....o.x.......", times=4)
    paws.hit(drums.war_drum(), AURORA + 4, "x.....o.........", times=4)
    paws.hit(drums.war_drum(), GATHERING, "X..ox...X..ox.o.", times=4)
    kit = drums.Kit(song, boom=0.25, snare_hertz=205, level=-1)
    kit.groove(LONE_WOLF, 7, kick="X.....x...x.....", snare="........X.......")
    kit.groove(CHASE, 7, kick="X.xx..xxX.xx..xx", snare="....X.......X...", hat="X.o.x.o.X.o.x.o.")
    kit.groove(PACK, 7, kick="X...X...X...X.xx", snare="....X.......X...", open_hat="..x...x...x...x.")
    kit.tom_fill(CHASE - 1, AURORA - 1, END - 1)
    kit.snare_roll(PACK - 1)
    kit.crash(SNOW, CHASE, CHASE + 4, AURORA, PACK, PACK + 4)
