"""Last Bastion: Siege's looping march in D minor. A bugle over field drums gathers into a defiant brass theme."""

from tools.sound import drums
from tools.sound.instruments import bowed, brass, choir, drone, guitars, lead_guitar, picked_bass
from tools.sound.song import Song

WATCH, MUSTER, ASSAULT, THEME, LULL, LAST_STAND, REGROUP, END = 0, 8, 24, 32, 48, 56, 72, 76

# The roots of each section, one to a bar. The theme ends by way of G major, in D major.
WATCH_ROOTS = "D2 D2 D2 Eb2 D2 D2 Bb1 A1"
MUSTER_ROOTS = "D2 D2 Eb2 D2 G2 Bb2 Eb2 A2"
ASSAULT_ROOTS = "D2 Eb2 F2 G2 Bb2 G2 A2 A2"
THEME_ROOTS = "D2 Bb2 F2 C3 G2 D2 Bb2 A2 D2 Bb2 F2 C3 G2 Bb2 C3 D3"
LULL_ROOTS = "Bb1 G1 D2 D2 Bb1 G1 A1 A1"
REGROUP_ROOTS = "D2 Bb2 Eb2 A2"

MUSTER_CHORDS = (
    "A3+D4+F4:16 | A3+D4+F4:16 | Bb3+Eb4+G4:16 | A3+D4+F4:16 |"
    "Bb3+D4+G4:16 | Bb3+D4+F4:16 | Bb3+Eb4+G4:16 | A3+C#4+E4:16"
)
ASSAULT_CHORDS = (
    "A3+D4+F4:16 | Bb3+Eb4+G4:16 | C4+F4+A4:16 | D4+G4+Bb4:16 |D4+F4+Bb4:16 | D4+G4+Bb4:16 | D4+E4+A4:16 | C#4+E4+A4:16"
)
THEME_CHORDS = (
    "A3+D4+F4:16 | Bb3+D4+F4:16 | A3+C4+F4:16 | G3+C4+E4:16 |"
    "G3+Bb3+D4:16 | F3+A3+D4:16 | F3+Bb3+D4:16 | E3+A3+C#4:16 |"
    "A3+D4+F4:16 | Bb3+D4+F4:16 | A3+C4+F4:16 | G3+C4+E4:16 |"
    "B3+D4+G4:16 | Bb3+D4+F4:16 | C4+E4+G4:16 | A3+D4+F#4:16"
)
LULL_CHORDS = (
    "F3+Bb3+D4:16 | G3+Bb3+D4:16 | F3+A3+D4:16 | F3+A3+D4:16 |F3+Bb3+D4:16 | G3+Bb3+D4:16 | A3+D4+E4:16 | A3+C#4+E4:16"
)
REGROUP_CHORDS = "A3+D4+F4:16 | Bb3+D4+F4:16 | Bb3+Eb4+G4:16 | A3+C#4+E4:8 r:8"

SEMITONE_OSTINATO = "D3:2 d3 d3 A3:2 d3 d3 Bb3:2 d3 d3 A3:2 d3 d3"
WATCH_OSTINATO = (
    f"{SEMITONE_OSTINATO} | {SEMITONE_OSTINATO} | {SEMITONE_OSTINATO} |"
    "Eb3:2 eb3 eb3 G3:2 eb3 eb3 Bb3:2 eb3 eb3 G3:2 eb3 eb3 |"
    f"{SEMITONE_OSTINATO} | {SEMITONE_OSTINATO} |"
    "D3:2 d3 d3 F3:2 d3 d3 Bb3:2 d3 d3 F3:2 d3 d3 | C#3:2 c#3 c#3 E3:2 c#3 c#3 A3 a3 G3 g3 F3 f3 E3 e3"
)
BUGLE = "r:16 | D4:3 D4 A4:12 | r:8 D4:3 D4 A4:4 | Bb4:12 G4:4 | A4:12 r:4 | D4:3 D4 A4:4 D5:8 | D5:8 Bb4:8 | A4:12 r:4"
MARCH = (
    "D3:4 D3:3 D3 F3:4 E3:3 D3 | A3:10 r:2 G3:3 A3 | Bb3:4 G3:3 G3 Eb3:4 F3:3 G3 | F3:3 E3 D3:8 r:4 |"
    "G3:4 G3:3 G3 Bb3:4 A3:3 G3 | D4:10 r:2 C4:3 D4 | Eb4:4 Bb3:3 Bb3 G3:4 A3:3 Bb3 | A3:6 E3:2 A3:4 r:4"
)
CLIMB = (
    "D4:3 D4 A4:6 r:2 F4:2 A4:2 | Eb4:3 Eb4 Bb4:6 r:2 G4:2 Bb4:2 | F4:3 F4 C5:6 r:2 A4:2 C5:2 |"
    "G4:3 G4 D5:6 r:2 Bb4:2 D5:2 | F5:6 D5:6 Bb4:4 | G5:6 D5:6 Bb4:4 | E5:3 E5:3 E5:2 D5:3 D5:3 D5:2 | C#5:8 A4:4 r:4"
)
THEME_LINE = (
    "D4:3 D4 A4:8 G4:2 A4:2 | Bb4:6 C5:2 D5:8 | C5:3 C5 A4:4 F4:4 A4:3 Bb4 | G4:12 E4:2 F4:2 |"
    "G4:3 G4 D5:8 C5:2 Bb4:2 | A4:6 G4:2 F4:4 D4:4 | F4:3 G4 Bb4:4 A4:4 G4:4 | A4:12 r:2 A3:2 |"
    "D4:3 D4 A4:8 G4:2 A4:2 | Bb4:6 C5:2 D5:4 E5:4 | F5:6 E5:2 C5:4 A4:4 | E5:6 D5:2 C5:4 G4:4 |"
    "B4:3 B4 D5:4 G5:8 | F5:6 E5:2 D5:4 F5:4 | G5:4 E5:3 D5 C5:4 E5:4 | D5:14 r:2"
)
THEME_ANSWER = (
    "F3:8 A3:4 D4:4 | D4:6 E4:2 F4:8 | F4:8 C4:8 | E4:4 C4:3 C4 G3:4 C4:4 |"
    "Bb3:8 D4:4 G4:4 | F4:6 E4:2 D4:4 A3:4 | D4:8 F4:4 D4:4 | C#4:4 E4:3 E4 C#4:4 A3:4 |"
    "F3:8 A3:4 D4:4 | D4:8 F4:4 G4:4 | A4:6 G4:2 F4:8 | G4:6 F4:2 E4:8 |"
    "D4:3 D4 G4:4 B4:8 | Bb4:8 F4:4 Bb4:4 | C5:4 G4:4 E4:4 G4:4 | F#4:4 A4:3 A4 F#4:6 r:2"
)
LAMENT = (
    "D4:6 F4:2 Bb4:8 | A4:4 G4:4 D4:8 | F4:6 E4:2 D4:8 | r:12 D4:3 E4 | F4:8 Bb4:8 | D5:8 Bb4:4 G4:4 | A4:16 | r:16"
)
RECALL = "D4:3 D4 A4:12 | F4:3 F4 Bb4:12 | Bb4:6 G4:2 Eb4:8 | E4:3 E4 A3:4 r:8"

CADENCE = "X..oX.o.X.ooX.o.|X..oX.o.XoooXoxx"
ROLL = "oooooooooooooooo|ooooxoxoxxxxXXXX"


def compose() -> Song:
    song = Song(tempo=126, bars=END, loudness=-13, hall_seconds=2.4, loops=True)
    _rhythm(song)
    _strings(song)
    _voices(song)
    _field_drums(song)
    _drums(drums.Kit(song, boom=0.26, snare_hertz=175, level=-0.5))
    return song


def _on_each(roots: str, bar: str) -> str:
    """The bar once for each of the roots, which fills in `open` and `muted`."""
    return "|".join(bar.format(open=root, muted=root.lower()) for root in roots.split())


def _rhythm(song: Song) -> None:
    riffs, bass, depths = song.track(-3.5, reverb=0.06), song.track(-4), song.track(-8, reverb=0.1)
    tread = "{open}:3 {muted} {muted}:2 {muted}:2 " * 2
    charge = "{open}:2 {muted} {muted} " * 4
    stand = "{open}:8 {open}:3 {muted} {muted}:2 {muted}:2"
    bass.play(picked_bass, MUSTER, _on_each(MUSTER_ROOTS, tread), transpose=-12)
    parts = (
        (MUSTER + 8, MUSTER_ROOTS, tread),
        (ASSAULT, ASSAULT_ROOTS, charge),
        (THEME, THEME_ROOTS, stand),
        (LAST_STAND, THEME_ROOTS, "{open}:4 {muted}:2 {muted} {muted} " * 2),
        (REGROUP, REGROUP_ROOTS, "{open}:8 r:8"),
    )
    for bar, roots, rhythm in parts:
        riffs.play(guitars, bar, _on_each(roots, rhythm))
        bass.play(picked_bass, bar, _on_each(roots, rhythm), transpose=-12)
    for bar, roots in ((WATCH, WATCH_ROOTS), (LULL, LULL_ROOTS)):
        depths.play(drone, bar, _on_each(roots, "{open}:16"))


def _strings(song: Song) -> None:
    strings = song.track(-6.5, reverb=0.3)
    gallop, tremolo = "{open}:2 {muted} {muted} " * 4, "{open} {muted} {muted} {muted} " * 4
    strings.play(bowed, WATCH, WATCH_OSTINATO)
    strings.play(bowed, MUSTER, _on_each(MUSTER_ROOTS, gallop), times=2, transpose=12)
    strings.play(bowed, ASSAULT, _on_each(ASSAULT_ROOTS, tremolo), transpose=24)
    strings.play(bowed, LULL + 4, _on_each(LULL_ROOTS.split(maxsplit=4)[-1], gallop), transpose=24)
    strings.play(bowed, LAST_STAND, _on_each(THEME_ROOTS, gallop), transpose=24)
    strings.play(bowed, REGROUP, _on_each(REGROUP_ROOTS, gallop), transpose=12)


def _voices(song: Song) -> None:
    lead, horns = song.track(0.5, reverb=0.35, echo=0.12), song.track(-3.5, reverb=0.4)
    distant, voices = song.track(-6, reverb=0.9, echo=0.35), song.track(-6, reverb=0.6)
    for bar, line in ((WATCH, BUGLE), (LULL, LAMENT), (REGROUP, RECALL)):
        distant.play(brass, bar, line)
    horns.play(brass, MUSTER, MARCH, times=2)
    horns.play(brass, MUSTER + 8, MARCH, transpose=12)
    horns.play(brass, THEME, THEME_LINE, transpose=-12)
    horns.play(brass, LAST_STAND, THEME_ANSWER)
    for bar, line in ((ASSAULT, CLIMB), (THEME, THEME_LINE), (LAST_STAND, THEME_LINE)):
        lead.play(brass, bar, line)
    song.track(-5, pan=0.3, reverb=0.3, echo=0.25).play(lead_guitar, LAST_STAND, THEME_LINE, transpose=12)
    chords = (
        (MUSTER + 8, MUSTER_CHORDS),
        (ASSAULT, ASSAULT_CHORDS),
        (THEME, THEME_CHORDS),
        (LULL, LULL_CHORDS),
        (LAST_STAND, THEME_CHORDS),
        (REGROUP, REGROUP_CHORDS),
    )
    for bar, score in chords:
        voices.play(choir, bar, score)


def _field_drums(song: Song) -> None:
    snares, war_drums = song.track(-8, pan=-0.25, reverb=0.4), song.track(-3, reverb=0.4)
    snare, war_drum = drums.field_snare(), drums.war_drum()
    for bar, bars in ((WATCH, ASSAULT), (LAST_STAND, END - 2 - LAST_STAND)):
        snares.hit(snare, bar, CADENCE, times=bars // 2)
    for bar in (THEME - 2, LAST_STAND - 2, END - 2):
        snares.hit(snare, bar, ROLL)
    war_drums.hit(war_drum, WATCH, "X.......x.......|X.......x.....o.", times=4)
    war_drums.hit(war_drum, MUSTER, "X.....o.X.......|X.....o.X...x.x.", times=4)
    war_drums.hit(war_drum, LULL, "x..o............", times=6)
    war_drums.hit(war_drum, REGROUP, "X.......x.....o.", times=4)


def _drums(kit: drums.Kit) -> None:
    backbeat, quarters, eighths = "....X.......X...", "X...x...X...x...", "X.o.x.o.X.o.x.o."
    kit.groove(MUSTER + 8, 7, kick="X..x....X..x....", snare=backbeat, hat=eighths)
    kit.groove(ASSAULT, 7, kick="X.xxX.xxX.xxX.xx", snare=backbeat, open_hat=quarters)
    for bar in (THEME, THEME + 8):
        kit.groove(bar, 7, kick="X.......X..x..x.", snare=backbeat, open_hat=eighths)
    for bar in (LAST_STAND, LAST_STAND + 8):
        kit.groove(bar, 7, kick="X.o...xxX.o...xx", snare=backbeat, open_hat=eighths)
    kit.tom_fill(MUSTER + 7, ASSAULT - 1, THEME + 7, LULL - 1, LAST_STAND + 7, REGROUP - 1)
    kit.snare_roll(THEME - 1, LAST_STAND - 1)
    kit.crash(MUSTER + 8, *range(ASSAULT, LULL + 1, 4), *range(LAST_STAND, REGROUP + 1, 4))
