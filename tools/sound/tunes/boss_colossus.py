"""The Colossus: Cinder Reach's advance at a charge, with pistons for drums and a siren over them."""

from tools.sound import drums, percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import brass, choir, guitars, lead_guitar, picked_bass, siren_lead
from tools.sound.regional_instruments import organ
from tools.sound.song import Song
from tools.sound.tunes.cinder_reach import SPARKS, THEME, THEME_HARMONY

FOOTFALLS, CHARGE, OVERHEAT, MELTDOWN, END = 0, 4, 12, 16, 24

FOOTFALLS_HARMONY = "Fm Fm Fm Gb"
OVERHEAT_HARMONY = "Bbm B Db C"
HARMONY = f"{FOOTFALLS_HARMONY} {THEME_HARMONY} {OVERHEAT_HARMONY} {THEME_HARMONY}"

CRUSH = "1:2 1m 1:2 1m b2:2 1m 1m 1m 1m b5:2 4:2 | 1:2 1m 1:2 1m 1:2 1m 1m 1m 1m 1m 1m 1:2"
PISTONS = "1:2 1m 1:2 1m 1:2 1m 1m 1m 1m 1m 1m 1m 1m"
SIREN = "F5:6 Gb5:2 C5:4 B4:4 | C5:12 r:4 | F5:6 Gb5:2 Ab5:4 B5:4 | Bb5:8 Gb5:4 Db5:4"
PRESSURE = "Bb4:3 Bb4:3 Db5:2 F5:8 | B4:3 B4:3 D#5:2 F#5:8 | Db5:3 Db5:3 F5:2 Ab5:8 | G5:3 E5:3 G5:2 C6:6 r:2"


def compose() -> Song:
    song = Song(tempo=142, bars=END, loudness=-12.5, hall_seconds=2.1, loops=True)
    riff = f"{figured(FOOTFALLS_HARMONY, CRUSH, 'C2')} | {excerpt(figured(HARMONY, PISTONS, 'C2'), CHARGE, END)}"
    song.track(-2.5, reverb=0.06).play(guitars, FOOTFALLS, riff)
    song.track(-4).play(picked_bass, FOOTFALLS, riff, transpose=-12)
    horns, alarm = song.track(0, reverb=0.35), song.track(-1.5, pan=0.2, reverb=0.35, echo=0.2)
    horns.play(brass, CHARGE, THEME, transpose=12)
    horns.play(brass, MELTDOWN, THEME, transpose=12)
    tubas = song.track(-4, reverb=0.3)
    tubas.play(brass, CHARGE, THEME, transpose=-12)
    tubas.play(brass, OVERHEAT, voiced(OVERHEAT_HARMONY, "F3", "x:3 x:3 r:6 x:2 x:2"))
    alarm.play(siren_lead, FOOTFALLS, SIREN)
    alarm.play(siren_lead, OVERHEAT, PRESSURE)
    song.track(-4, pan=-0.35, reverb=0.3, echo=0.2).play(lead_guitar, MELTDOWN, THEME, transpose=24)
    song.track(-7.5, reverb=0.45).play(organ, OVERHEAT, excerpt(figured(HARMONY, SPARKS, "F3"), OVERHEAT, END))
    song.track(-7, reverb=0.6).play(choir, CHARGE, excerpt(voiced(HARMONY, "Ab3"), CHARGE, END))
    _drums(song)
    return song


def _drums(song: Song) -> None:
    song.track(-5, reverb=0.35).hit(drums.war_drum(), FOOTFALLS, "X.......x.......", times=END)
    song.track(-11, pan=0.5, reverb=0.3).hit(drums.anvil(523), FOOTFALLS, "...x..X.......x.", times=END)
    song.track(-14, pan=-0.6, reverb=0.2).hit(
        drums.steam(), FOOTFALLS, "................|..........X.....", times=END // 2
    )
    gongs = song.track(-7, reverb=0.4)
    for bar in (FOOTFALLS, MELTDOWN):
        gongs.hit(percussion.gong(87.3), bar, "X...............")
    kit = drums.Kit(song, boom=0.18, snare_hertz=160, level=-0.5)
    kit.groove(FOOTFALLS, 3, kick="X..X..X.xxxxX.X.", snare="....X.......X...", open_hat="X...x...X...x...")
    kit.groove(CHARGE, 7, kick="X..X..X.xxxxxxxx", snare="....X.......X...", hat="X.o.x.o.X.o.x.o.")
    kit.groove(OVERHEAT, 3, kick="X.x.X.x.X.x.X.x.", snare="X...X...X...X...", open_hat="..x...x...x...x.")
    kit.groove(MELTDOWN, 7, kick="XoxoXoxoXoxoXoxo", snare="....X.......X...", open_hat="X...x...X...x...")
    kit.tom_fill(CHARGE - 1, OVERHEAT - 1, END - 1)
    kit.snare_roll(MELTDOWN - 1)
    kit.crash(*range(FOOTFALLS, END, 4))
