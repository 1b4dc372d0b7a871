"""Slag March: an industrial stomp in C minor, with anvils, an acid bass, a choir and a double-time ending."""

from tools.sound import drums
from tools.sound.instruments import acid_bass, choir, guitars, pluck, siren_lead
from tools.sound.song import Song

MARCH, ANTHEM, FURNACE, LAST_ANTHEM, RUSH, END = 2, 10, 18, 22, 30, 34

ACID = "C2:2 c2 C3 r c2 Eb2:2 c2 c2 C3 c2 Gb2:2 F2:2 | C2:2 c2 C3 r c2 Db2:2 c2 Bb2 c2 G2 c2 Eb2 Db2:2"
STOMP = "C2:2 r:2 c2 c2 Eb2:2 r:2 c2 c2 Gb2:2 F2:2 | C2:2 r:2 c2 c2 Db2:2 r:2 c2 c2 r Eb2 Db2:2"
RUSH_RIFF = "C2 c2 c2 C2 c2 c2 Eb2:2 C2 c2 c2 c2 Gb2:2 F2:2 | C2 c2 c2 C2 c2 c2 Db2:2 C2 c2 c2 G2 c2 Eb2 Db2:2"
ANTHEM_ROOTS = ("C2", "Ab2", "F2", "G2", "C2", "Eb2", "Db2", "G2")
ANTHEM_CHORDS = (
    "G3+C4+Eb4:16 | Ab3+C4+Eb4:16 | Ab3+C4+F4:16 | G3+B3+D4:16 |"
    "G3+C4+Eb4:16 | G3+Bb3+Eb4:16 | Ab3+Db4+F4:16 | G3+B3+D4:16"
)
TAUNT = "G4:6 Eb4:2 C4:4 Gb4:2 F4:2 | Eb4:4 C4:2 Db4:6 C4:4 | G4:6 Bb4:2 C5:4 Gb4:2 F4:2 | G4:4 Eb4:2 Db4:2 C4:8"
ANTHEM_LINE = (
    "C5:4 G4:3 C5 Eb5:4 D5:2 C5:2 | Eb5:6 C5:2 Ab4:8 | F4:2 Ab4:2 C5:3 F5 F5:4 Eb5:2 C5:2 | D5:6 B4:2 G4:8 |"
    "C5:4 G4:3 C5 Eb5:4 F5:2 G5:2 | G5:6 F5:2 Eb5:4 Bb4:4 | Ab5:4 F5:3 Db5 F5:4 Eb5:2 Db5:2 | D5:4 B4:4 G4:4 B4:4"
)
ALARM = "C5 c4 G4 c4 C5 c4 Eb5 c4 C5 c4 G4 c4 Gb5 c4 F5 c4 | C5 c4 G4 c4 C5 c4 Db5 c4 C5 c4 G4 c4 Bb4 Eb5 Db5 c4"


def compose() -> Song:
    song = Song(tempo=102, bars=END + 1, loudness=-13, hall_seconds=2.2)
    _riffs(song)
    _voices(song)
    _machinery(song)
    _drums(drums.Kit(song, boom=0.38, snare_hertz=145, level=1))
    return song


def _on_each_root(bar: str) -> str:
    """The bar once for each of the anthem's roots, which fills in `open` and `muted`."""
    return "|".join(bar.format(open=root, muted=root.lower()) for root in ANTHEM_ROOTS)


def _riffs(song: Song) -> None:
    bass, riffs = song.track(-2), song.track(-1.5, reverb=0.08)
    for bar, times in ((0, 5), (FURNACE, 2), (RUSH, 2)):
        bass.play(acid_bass, bar, ACID, times=times)
    for bar in (ANTHEM, LAST_ANTHEM):
        bass.play(acid_bass, bar, _on_each_root("{muted}:2 {open} {muted} " * 4))
        riffs.play(guitars, bar, _on_each_root("{open}:6 {muted} {muted} {open}:4 {muted}:2 {muted}:2"))
    riffs.play(guitars, MARCH, STOMP, times=4)
    riffs.play(guitars, RUSH, f"{RUSH_RIFF} | {RUSH_RIFF} | C2:16")
    bass.play(acid_bass, END, "C2:8 r:8")


def _voices(song: Song) -> None:
    lead, voices = song.track(-1.5, pan=0.1, reverb=0.35, echo=0.3), song.track(-5, reverb=0.6)
    alarm = song.track(-7, pan=-0.45, reverb=0.2, echo=0.45)
    for bar in (ANTHEM, LAST_ANTHEM):
        lead.play(siren_lead, bar, ANTHEM_LINE)
        voices.play(choir, bar, ANTHEM_CHORDS)
    lead.play(siren_lead, MARCH + 4, TAUNT)
    lead.play(siren_lead, RUSH, f"{TAUNT} | C4:12 r:4", transpose=12)
    voices.play(choir, FURNACE, "C3+G3+C4:16 | C3+Ab3+Db4:16 | C3+G3+Eb4:16 | Db3+Ab3+F4:16")
    for bar in (FURNACE, RUSH):
        alarm.play(pluck, bar, ALARM, times=2)


def _machinery(song: Song) -> None:
    hammer, pipes = song.track(-7, pan=-0.3, reverb=0.5), song.track(-12, pan=0.6, reverb=0.3, echo=0.3)
    hammer.hit(drums.anvil(523), 0, "....X.......X...|....X.......X.x.", times=END // 2)
    for bar, times in ((0, 5), (FURNACE, 2), (RUSH, 2)):
        pipes.hit(drums.anvil(1175), bar, "..o...xo..o....x|..o...xo.x.o..oo", times=times)
    song.track(-13, pan=-0.6, reverb=0.3).hit(drums.steam(), 0, "..........X.....|......x.......X.", times=END // 2)
    song.track(-2, reverb=0.4).hit(drums.war_drum(), FURNACE, "X..x..x.X..o.xx.", times=3)


def _drums(kit: drums.Kit) -> None:
    backbeat = "....X.......X..."
    kit.groove(0, 1, kick="X.......X.......")
    kit.groove(MARCH, 7, kick="X.....x...XX....|X.....x...XX.x..", snare=backbeat, hat="X.xoX.x.X.xoX.xo")
    for bar in (ANTHEM, LAST_ANTHEM):
        kit.groove(bar, 7, kick="X.....xxX.....x.", snare=f"{backbeat}|....X..o.o..X..o", open_hat="X.o.x.o.X.o.x.o.")
    kit.groove(FURNACE, 3, hat="xoooxoooxoooxoxo")
    kit.groove(RUSH, 3, kick="X..xX...X..xX...", snare="..X...X...X...X.", open_hat="X...X...X...X...")
    kit.snare_roll(MARCH - 1, LAST_ANTHEM - 1)
    kit.tom_fill(ANTHEM - 1, FURNACE - 1, RUSH - 1, END - 1)
    kit.crash(*range(MARCH, END, 4))
    kit.finish(END)
