"""Black Current: dark synth in A minor over a four-to-the-floor kick, with a drop and a last chorus a tone up."""

from tools.sound.drums import Kit
from tools.sound.instruments import bell, pad, pluck, saw_lead, synth_bass
from tools.sound.song import Song

VERSE, CHORUS, BREAK, DROP, LAST_CHORUS, END = 4, 16, 24, 28, 36, 44
LIFT = 2  # semitones, from the drop onwards

VERSE_CHORDS = "A3+C4+E4:16 | A3+C4+F4:16 | A3+D4+F4:16 | G#3+B3+E4:16"
VERSE_ROOTS = ("A", "F", "D", "E")
VERSE_ARPEGGIOS = ("A3 E4 A4 C5", "F3 C4 F4 A4", "D4 F4 A4 D5", "E3 B3 E4 G#4")
CHORUS_CHORDS = (
    "A3+C4+F4:16 | B3+D4+G4:16 | C4+E4+A4:16 | C4+E4+G4:16 | A3+D4+F4:16 | Bb3+D4+F4:16 | A3+B3+E4:16 | G#3+B3+E4:16"
)
CHORUS_ROOTS = ("F", "G", "A", "C", "D", "Bb", "E", "E")
CHORUS_ARPEGGIOS = (
    "F4 A4 C5 F5",
    "G4 B4 D5 G5",
    "A4 C5 E5 A5",
    "G4 C5 E5 G5",
    "F4 A4 D5 F5",
    "F4 Bb4 D5 F5",
    "E4 A4 B4 E5",
    "E4 G#4 B4 E5",
)
DROP_BASS = (
    "A1:3 A1:3 a1 a1 C2:2 a1 a1 Bb1:2 Bb2:2 | A1:3 A1:3 a1 a1 Eb2:2 a1 D2:2 a1 C2:2 |"
    "A1:3 A1:3 a1 a1 C2:2 a1 a1 Bb1:2 Bb2:2 | A1:3 A1:3 a1 a1 E2 e2 E2 e2 G2 g2 G#2 g#2"
)
DROP_STABS = (
    "A4:2 r A4:2 r:3 C5:2 r:2 Bb4:4 | A4:2 r A4:2 r:3 Eb5:3 D5:3 C5:2 |"
    "A4:2 r A4:2 r:3 C5:2 r:2 F5:4 | E5:6 D5 C5 B4:4 G#4:4"
)
VERSE_LINE = (
    "E4:3 A4:3 B4:2 C5:6 B4:2 | A4:10 r:2 G4:2 A4:2 | F4:3 A4:3 D5:2 C5:4 A4:4 | B4:8 G#4:4 r:4 |"
    "E4:3 A4:3 B4:2 C5:6 D5:2 | F5:6 E5:2 C5:4 A4:4 | D5:3 E5:3 F5:2 E5:4 D5:4 | E5:12 r:4"
)
HOOK = (
    "A5:3 G5:3 F5:2 C5:6 F5:2 | G5:3 F5:3 E5:2 D5:6 B4:2 | C5:3 D5:3 E5:2 A5:6 G5:2 | E5:12 r:2 G5:2 |"
    "A5:3 G5:3 F5:2 D5:6 A5:2 | Bb5:3 A5:3 F5:2 D5:4 F5:4 | E5:8 A5:4 B5:4 | G#5:12 r:4"
)


def compose() -> Song:
    song = Song(tempo=126, bars=END + 1, loudness=-13, hall_seconds=2.6)
    _backing(song)
    _leads(song)
    _drums(Kit(song, boom=0.32, snare_hertz=175, level=0.5))
    return song


def _rolling(roots: tuple[str, ...]) -> str:
    """A bar of driving sixteenths on each root, jumping the octave off the beat."""
    bars = []
    for root in roots:
        low = 2 if root in "CD" else 1
        bars.append(f"{root.lower()}{low} {root.lower()}{low} {root}{low + 1} {root}{low} " * 4)
    return "|".join(bars)


def _arpeggiated(chords: tuple[str, ...]) -> str:
    """A bar of each four-note chord, accented in threes against the beat."""
    order = (3, 0, 1, 2, 0, 1, 3, 1, 0, 2, 0, 1, 3, 1, 2, 1)
    bars = []
    for notes in map(str.split, chords):
        bars.append(" ".join(notes[index] if index >= 2 else notes[index].lower() for index in order))
    return "|".join(bars)


def _backing(song: Song) -> None:
    bass, pads = song.track(-1), song.track(-6, reverb=0.4)
    arpeggios = song.track(-6, pan=-0.35, reverb=0.2, echo=0.5)
    bass.play(synth_bass, VERSE, _rolling(VERSE_ROOTS), times=3)
    bass.play(synth_bass, DROP, DROP_BASS, times=2, transpose=LIFT)
    for bar, times in ((0, 4), (BREAK, 1)):
        pads.play(pad, bar, VERSE_CHORDS, times=times)
        arpeggios.play(pluck, bar, _arpeggiated(VERSE_ARPEGGIOS), times=times)
    for bar, lift in ((CHORUS, 0), (LAST_CHORUS, LIFT)):
        bass.play(synth_bass, bar, _rolling(CHORUS_ROOTS), transpose=lift)
        pads.play(pad, bar, CHORUS_CHORDS, transpose=lift)
        arpeggios.play(pluck, bar, _arpeggiated(CHORUS_ARPEGGIOS), transpose=lift)
    bass.play(synth_bass, END, "A1:12 r:4", transpose=LIFT)
    pads.play(pad, END, "A3+C4+E4+B4:16", transpose=LIFT)
    bass.pump(0.6)
    pads.pump(0.75)


def _leads(song: Song) -> None:
    lead = song.track(-1.5, reverb=0.35, echo=0.3)
    lead.play(saw_lead, VERSE + 4, VERSE_LINE)
    lead.play(saw_lead, CHORUS, HOOK)
    lead.play(saw_lead, DROP, DROP_STABS, transpose=LIFT - 12)
    lead.play(saw_lead, DROP + 4, f"{DROP_STABS} | {HOOK} | A5:12 r:4", transpose=LIFT)
    bells = song.track(-5, pan=0.4, reverb=0.6, echo=0.4)
    bells.play(bell, BREAK, "E5:3 A5:3 B5:2 C6:8 | A5:16 | F5:3 A5:3 D6:2 C6:8 | B5:8 G#5:8")


def _drums(kit: Kit) -> None:
    floor, backbeat, offbeats = "X...X...X...X...", "....X.......X...", "..x...x...x...x."
    kit.groove(0, 3, kick="x.......x.......", hat=offbeats)
    kit.groove(VERSE, 4, kick=floor, hat="o.X.o.X.o.X.o.Xo")
    kit.groove(VERSE + 4, 7, kick=floor, snare=f"{backbeat}|....X.......X..o", hat="xoXoxoXoxoXoxoXo")
    for bar in (CHORUS, LAST_CHORUS):
        kit.groove(bar, 7, kick=floor, snare=backbeat, hat="xo.oxo.oxo.oxo.o", open_hat=offbeats)
    kit.groove(DROP, 4, kick="X..X..x.....X.x.", snare="........X.......", hat="x.x.x.xxx.x.xxxx")
    kit.groove(DROP + 4, 3, kick=floor, snare=backbeat, open_hat=offbeats)
    kit.snare_roll(VERSE - 1, DROP - 1, LAST_CHORUS - 1)
    kit.tom_fill(CHORUS - 1, BREAK - 1, END - 1)
    kit.crash(VERSE, VERSE + 4, *range(CHORUS, END, 4))
    kit.finish(END)
