"""The Spider Queen: Webbed Waste's dance as a tarantella, whose threes scuttle across the beat."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, tremolo, voiced
from tools.sound.instruments import choir, guitars, synth_bass
from tools.sound.regional_instruments import dulcimer, fiddle, oud, shawm
from tools.sound.song import Song
from tools.sound.tunes.webbed_waste import THEME, THEME_HARMONY

DESCENT, COURT, VENOM, FRENZY, END = 0, 4, 12, 20, 28
LIFT = 5  # semitones, for the frenzy

DESCENT_HARMONY = "F# G F# G"
VENOM_HARMONY = "Bm C Bm C Em G F# F#"
HARMONY = f"{DESCENT_HARMONY} {THEME_HARMONY} {VENOM_HARMONY}"
# The lifted theme, with a last bar that falls back to the first key.
FRENZY_HARMONY = "B B C B Em Am C G"

SCUTTLE = "8 5m 3m 8 5m 3m 10 8m 5m 10 8m 5m 12 10m 8 5m"
THREES = "1:2 1m 1:2 1m 1:2 1m 1:2 1m 1:2 1:2"
FANGS = "F#5:3 G5:3 F#5:3 C#5:3 A#4:4 | G5:3 A#5:3 G5:3 D5:3 B4:4"
POISON = (
    "B4:3 D5:3 F#5:3 F5:3 F#5:4 | G5:3 E5:3 C5:3 B4:3 C5:4 | B4:3 D5:3 F#5:3 A#5:3 B5:4 | C6:3 G5:3 E5:3 D#5:3 E5:4 |"
    "B5:3 G5:3 E5:3 F#5:3 G5:4 | D5:3 G5:3 B5:3 A#5:3 G5:4 | F#5:2 G5 F#5 E5:2 D5:2 C#5:2 B4:2 A#4:2 G4:2 | F#4:12 r:4"
)


def compose() -> Song:
    song = Song(tempo=174, bars=END, loudness=-12.5, hall_seconds=1.8, loops=True)
    harmony = f"{HARMONY} {FRENZY_HARMONY}"
    song.track(-4, reverb=0.06).play(guitars, DESCENT, figured(harmony, THREES, "E2"))
    song.track(-4).play(synth_bass, DESCENT, figured(harmony, THREES, "E1"))
    song.track(-6, reverb=0.3, echo=0.15).play(dulcimer, DESCENT, figured(harmony, SCUTTLE, "B3"))
    reed, lute = song.track(0, pan=0.2, reverb=0.3, echo=0.15), song.track(-4, pan=-0.45, reverb=0.25)
    for bar, line, lift in ((COURT, THEME, 0), (FRENZY, excerpt(THEME, 0, 7), LIFT)):
        reed.play(shawm, bar, line, transpose=lift)
        lute.play(oud, bar, tremolo(line), transpose=lift - 12)
    reed.play(shawm, END - 1, "B4:3 D5:3 G5:3 A#5:3 G5:4")
    sting = song.track(-1, pan=-0.2, reverb=0.35, echo=0.2)
    sting.play(fiddle, DESCENT, FANGS, times=2)
    sting.play(fiddle, VENOM, POISON)
    song.track(-7, reverb=0.6).play(choir, VENOM, excerpt(voiced(harmony, "A3"), VENOM, END))
    song.track(-9, pan=0.5, reverb=0.2).hit(percussion.goblet_rim(), DESCENT, "XooXooXooXooXoXo", times=END)
    _drums(drums.Kit(song, boom=0.19, snare_hertz=230, level=-0.5))
    return song


def _drums(kit: drums.Kit) -> None:
    kit.groove(DESCENT, 3, kick="X..X..X..X..X.X.", snare="......X.....X...", open_hat="x...x...x...x...")
    kit.groove(COURT, 7, kick="X..x..x.X.x.....", snare="....X.......X...", hat="X.o.x.o.X.o.x.o.")
    kit.groove(VENOM, 7, kick="X..X..X..X....x.", snare="......x.....X...", open_hat="x..x..x..x..x...")
    kit.groove(FRENZY, 7, kick="X...X...X...X...", snare="..X...X...X...X.", open_hat="x...x...x...x...")
    kit.tom_fill(COURT - 1, VENOM - 1, END - 1)
    kit.snare_roll(FRENZY - 1)
    kit.crash(*range(DESCENT, END, 4))
