"""Iron Harvest: galloping metal in E Phrygian, with a twin-guitar chorus, a breakdown and a solo."""

from tools.sound.drums import Kit
from tools.sound.instruments import choir, guitars, lead_guitar, picked_bass
from tools.sound.song import Song

VERSE, CHORUS, BREAKDOWN, SOLO, LAST_CHORUS, OUTRO, END = 4, 20, 28, 32, 40, 48, 52

GALLOP = (
    "e2:2 e2 e2 e2:2 e2 e2 G2:2 e2 e2 F2:4 | e2:2 e2 e2 e2:2 e2 e2 Bb2:3 A2:3 G2:2 |"
    "e2:2 e2 e2 e2:2 e2 e2 G2:2 e2 e2 F2:4 | e2:2 e2 e2 D3:2 e2 e2 C3:2 B2:2 G2:2 F2:2"
)
CLIMB = (
    "A2:2 a2 a2 a2:2 a2 a2 C3:2 a2 a2 B2:4 | A2:2 a2 a2 a2:2 a2 a2 D3:3 C3:3 A2:2 |"
    "F2:2 f2 f2 f2:2 f2 f2 A2:2 f2 f2 C3:4 | B2:3 B2:3 B2:2 b2 b2 b2 b2 b2 b2 b2 b2"
)
CHORUS_RIFF = (
    "E2:12 e2:2 e2:2 | C3:12 c3:2 c3:2 | G2:12 g2:2 g2:2 | D3:8 D3:4 B2:4 |"
    "E2:12 e2:2 e2:2 | C3:12 c3:2 c3:2 | A2:8 F2:8 | B2:8 b2:2 b2:2 B2:4"
)
CHORUS_CHORDS = (
    "E3+B3+G4:16 | E3+C4+G4:16 | D3+B3+G4:16 | D3+A3+F#4:16 |"
    "E3+B3+G4:16 | E3+C4+G4:16 | E3+C4+A4:8 F3+C4+A4:8 | D#3+B3+F#4:16"
)
STOMP = "E2:3 e2 r:2 e2 e2 r:2 F2:4 e2 e2 | E2:3 e2 r:2 e2 e2 r:2 Bb2:3 A2:3"
STOMP_KICKS = "X..X..XX..X...XX|X..X..XX..X..X.."
CALL = (
    "B4:8 G4:2 A4:2 C5:4 | B4:8 Bb4:3 A4:3 G4:2 | E4:6 G4:2 B4:4 C5:4 | B4:4 D5:4 C5:2 B4:2 G4:2 F4:2 |"
    "E4:12 r:4 | r:4 E5:4 F5:3 E5:3 D5:2 | E5:8 B4:4 C5:4 | B4:12 r:4"
)
HOOK = (
    "E5:6 F#5:2 G5:4 B4:4 | C5:4 E5:4 G5:6 F#5:2 | G5:6 A5:2 B5:4 G5:4 | A5:4 F#5:4 D5:4 F#5:4 |"
    "E5:6 F#5:2 G5:4 B5:4 | C6:6 B5:2 G5:4 E5:4 | A5:6 G5:2 F5:4 E5:4 | D#5:8 F#5:8"
)
HOOK_HARMONY = (
    "B4:6 D5:2 E5:4 G4:4 | G4:4 C5:4 E5:6 D5:2 | D5:6 F#5:2 G5:4 D5:4 | F#5:4 D5:4 A4:4 D5:4 |"
    "B4:6 D5:2 E5:4 G5:4 | G5:6 G5:2 E5:4 C5:4 | E5:6 E5:2 C5:4 C5:4 | B4:8 D#5:8"
)
SOLO_LINE = (
    "E5:4 B4 C5 B4 G4 E4:2 G4:2 A4:2 C5:2 | B4:6 D5 E5 F5:3 E5:3 D5:2 |"
    "E5 B4 G4 B4 E5 B4 G4 B4 G5 E5 B4 E5 F5 C5 A4 C5 | E5:2 G5:2 A5:4 G5 F5 E5 D5 C5 B4 A4 G4 |"
    "A4:4 C5 E5 A5:6 G5:2 F#5:2 | E5 A5 E5 C5 E5 A5 E5 C5 A5:3 G5:3 E5:2 |"
    "F5 C5 A4 C5 F5 A5 F5 C5 A5:2 B5:2 C6:4 | B5:8 A5 G5 F#5 E5 D#5 C5 B4 D#5"
)


def compose() -> Song:
    song = Song(tempo=152, bars=END + 1, loudness=-13, hall_seconds=1.7)
    _rhythm(song)
    _leads(song)
    _drums(Kit(song, boom=0.17, snare_hertz=195))
    return song


def _rhythm(song: Song) -> None:
    riffs, bass = song.track(0, reverb=0.04), song.track(-3.5)
    riffs.play(guitars, 0, GALLOP)
    parts = (
        (VERSE, GALLOP, 3),
        (CHORUS - 4, CLIMB, 1),
        (CHORUS, CHORUS_RIFF, 1),
        (BREAKDOWN, STOMP, 2),
        (SOLO, f"{GALLOP} | {CLIMB}", 1),
        (LAST_CHORUS, CHORUS_RIFF, 1),
        (OUTRO, f"{GALLOP} | E2:16", 1),
    )
    for bar, riff, times in parts:
        riffs.play(guitars, bar, riff, times=times)
        bass.play(picked_bass, bar, riff, times=times, transpose=-12)
    voices = song.track(-8, reverb=0.5)
    for bar in (CHORUS, LAST_CHORUS):
        voices.play(choir, bar, CHORUS_CHORDS)


def _leads(song: Song) -> None:
    lead = song.track(-1, pan=-0.15, reverb=0.3, echo=0.28)
    for bar, line in ((VERSE + 4, CALL), (CHORUS, HOOK), (SOLO, SOLO_LINE), (LAST_CHORUS, HOOK), (OUTRO, "E5:16")):
        lead.play(lead_guitar, bar, line)
    song.track(-5, pan=0.5, reverb=0.3, echo=0.2).play(lead_guitar, LAST_CHORUS, HOOK_HARMONY)


def _drums(kit: Kit) -> None:
    backbeat, eighths, quarters = "....X.......X...", "X.x.X.x.X.x.X.x.", "X...x...X...x..."
    kit.groove(0, 3, kick="X.......X...X...", hat=quarters)
    for bar, bars in ((VERSE, 3), (VERSE + 4, 7), (SOLO, 7), (OUTRO, 3)):
        kit.groove(bar, bars, kick="X.xx..xxX.xx..x.", snare=backbeat, hat=eighths)
    kit.groove(CHORUS - 4, 3, kick="X...X...X...X...", snare="..X...X...X...X.", open_hat=quarters)
    kit.groove(CHORUS, 7, kick="X.x...x.X.x...x.", snare=backbeat, open_hat=eighths)
    kit.groove(BREAKDOWN, 4, kick=STOMP_KICKS, snare="........X.......", open_hat=quarters)
    kit.groove(LAST_CHORUS, 7, kick="XoxoXoxoXoxoXoxo", snare=backbeat, open_hat=eighths)
    kit.tom_fill(VERSE - 1, VERSE + 3, CHORUS - 5, BREAKDOWN - 1, OUTRO - 1, END - 1)
    kit.snare_roll(CHORUS - 1, LAST_CHORUS - 1)
    kit.crash(0, *range(VERSE, END, 4), BREAKDOWN + 2)
    kit.finish(END)
