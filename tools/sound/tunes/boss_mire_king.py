"""The Mire King: Redmire's blues at twice the pace, with the four fallen bosses' themes called back to fight."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import acid_bass, bowed, brass, choir, guitars
from tools.sound.regional_instruments import organ, shawm, slide_guitar, wolf
from tools.sound.song import Song
from tools.sound.tunes import cinder_reach, gallows_meadow, howling_flats, webbed_waste
from tools.sound.tunes.redmire import OOZE, THEME, THEME_HARMONY, UNDERTOW

WAKING, THRONE, VASSALS, DELUGE, END = 0, 4, 12, 20, 28

WAKING_HARMONY = "C#m D C#m G#"
VASSALS_HARMONY = "C#m C#m C# C# F#m D G#m G#m"
HARMONY = f"{WAKING_HARMONY} {THEME_HARMONY} {VASSALS_HARMONY} {THEME_HARMONY}"

PROCLAMATION = (
    "G#4:2 C#5:4 G#4:2 E5:2 D#5:2 C#5:4 | A4:2 D5:4 A4:2 F#5:2 E5:2 D5:4 |"
    "G#5:3 G5:3 G#5:2 E5:3 D#5:3 C#5:2 | C5:4 D#5:4 G#5:6 r:2"
)
CHURN = "1 1m 5m 1m 8 1m 5m 1m 10 8m 5m 8m 1 5m 8m 5m"


def compose() -> Song:
    song = Song(tempo=162, bars=END, loudness=-12.5, hall_seconds=2.4, loops=True)
    song.track(-3.5, reverb=0.06).play(guitars, WAKING, figured(HARMONY, "1:3 1m 1m 1m 1:3 1m 1m:2 1:2 1m 1m", "C#2"))
    song.track(-4).play(acid_bass, WAKING, figured(HARMONY, OOZE, "F#1"))
    song.track(-7, reverb=0.3).play(bowed, WAKING, figured(HARMONY, CHURN, "C#3"))
    song.track(-6, reverb=0.6).play(choir, WAKING, voiced(HARMONY, "B3"))
    horns, slide = song.track(0, reverb=0.35), song.track(0, pan=0.2, reverb=0.35, echo=0.2)
    horns.play(brass, WAKING, PROCLAMATION)
    horns.play(brass, DELUGE, THEME)
    for bar in (THRONE, DELUGE):
        slide.play(slide_guitar, bar, THEME, transpose=12)
    song.track(-4.5, reverb=0.4).play(brass, THRONE, UNDERTOW)
    song.track(-8, reverb=0.5).play(organ, DELUGE, figured(THEME_HARMONY, "8 10 12 10 " * 4, "A3"))
    _vassals(song)
    _drums(song)
    return song


def _vassals(song: Song) -> None:
    quotations = (
        (gallows_meadow.THEME, organ, 6),
        (webbed_waste.THEME, shawm, 7),
        (howling_flats.THEME, wolf, -5),
        (cinder_reach.THEME, brass, 15),
    )
    for index, (theme, instrument, transpose) in enumerate(quotations):
        vassal = song.track(0, reverb=0.4, echo=0.15)
        vassal.play(instrument, VASSALS + 2 * index, excerpt(theme, 0, 2), transpose=transpose)


def _drums(song: Song) -> None:
    gongs = song.track(-6.5, reverb=0.4)
    for bar in (WAKING, DELUGE):
        gongs.hit(percussion.gong(69.3), bar, "X...............")
    song.track(-5, reverb=0.35).hit(drums.war_drum(), VASSALS, "X.....x.....x...", times=8)
    kit = drums.Kit(song, boom=0.2, snare_hertz=165, level=-0.5)
    kit.groove(WAKING, 3, kick="X..xxxX..xx.X.xx", snare="....X.......X...", open_hat="X...x...X...x...")
    kit.groove(THRONE, 7, kick="X..x..X..xX...xx", snare="....X.......X...", hat="X.x.X.x.X.x.X.xo")
    kit.groove(VASSALS, 7, kick="X.x...x.X.x...x.", snare="....X..o....X.oo", open_hat="..x...x...x...x.")
    kit.groove(DELUGE, 7, kick="XoxoXoxoXoxoXoxo", snare="....X.......X...", open_hat="X.o.x.o.X.o.x.o.")
    kit.tom_fill(THRONE - 1, VASSALS - 1, END - 1)
    kit.snare_roll(DELUGE - 1)
    kit.crash(*range(WAKING, END, 4))
