"""The ending: dawn in D flat major. Redmire's theme comes clean, and Gallows Meadow's leads the way home."""

from tools.sound import percussion
from tools.sound.arranging import excerpt, figured, voiced
from tools.sound.instruments import bell, choir, drone, pad
from tools.sound.regional_instruments import fiddle, flute, piano
from tools.sound.song import Song

FIRST_LIGHT, HOMEWARD, END = 0, 8, 16

HARMONY = "Db Db Gb Ab Db Gb Ebm Ab Db Bbm Gb Ab Bbm Gb Ab Db"

CLEAR_WATER = (
    "Ab4:2 Db5:6 F5:2 Eb5:2 Db5:4 | Ab5:6 Gb5:2 Ab5:4 F5:4 | Bb5:6 Ab5:2 Gb5:4 Db5:4 | Eb5:10 r:2 C5:2 Eb5:2 |"
    "F5:2 Ab5:6 C6:2 Db6:6 | Db6:4 Bb5:2 Ab5:2 Gb5:8 | Bb5:4 Gb5:2 Eb5:2 Gb5:3 F5 Eb5:4 | Eb5:4 C5:4 Ab4:6 r:2"
)
HAYMAKING = (
    "Db5:3 Db5 F5:2 Gb5:2 Ab5:6 Bb5:2 | F5:3 Eb5 Db5:2 C5:2 Bb4:6 r:2 | Bb4:3 Bb4 Db5:2 Eb5:2 Gb5:4 Bb5:4 |"
    "Ab5:6 F5:2 Eb5:6 r:2 | Db6:3 Db6 C6:2 Bb5:2 Ab5:2 Gb5:2 F5:4 | Db5:3 Gb5 Bb5:4 Ab5:2 Gb5:2 Db5:4 |"
    "Eb5:4 Ab5:3 Gb5 Eb5:4 C5:4 | Db5:12 r:4"
)
DESCANT = (
    "F3:8 Ab3:8 | Db4:12 F3:4 | Gb3:8 Bb3:8 | C4:12 Ab3:4 | Db4:8 Bb3:8 | Bb3:8 Db4:8 | C4:8 Ab3:4 Gb3:4 | F3:12 r:4"
)


def compose() -> Song:
    song = Song(tempo=76, bars=END, loudness=-15.5, hall_seconds=2.8, loops=True)
    ripples = figured(HARMONY, "1:2 5m:2 8m:2 10m:2 12:2 10m:2 8m:2 5m:2", "Gb2")
    song.track(-4, pan=-0.35, reverb=0.45).play(piano, FIRST_LIGHT, ripples)
    song.track(-8, reverb=0.7).play(pad, FIRST_LIGHT, voiced(HARMONY, "Ab3"))
    song.track(-10).play(drone, FIRST_LIGHT, figured(HARMONY, "1:16", "Gb1"))
    song.track(-0.5, pan=0.2, reverb=0.55, echo=0.15).play(piano, FIRST_LIGHT, CLEAR_WATER)
    song.track(-1, pan=0.2, reverb=0.6, echo=0.15).play(flute, HOMEWARD, HAYMAKING)
    song.track(-7.5, pan=-0.3, reverb=0.6).play(fiddle, HOMEWARD, DESCANT, transpose=12)
    song.track(-8, reverb=0.7).play(choir, HOMEWARD, excerpt(voiced(HARMONY, "Db4"), HOMEWARD, END))
    song.track(-11, pan=0.5, reverb=0.8).play(bell, HOMEWARD, "Db5+Ab5:16")
    for hertz, pan, pattern in ((2900, -0.8, "..........x....."), (3600, 0.8, "...x............")):
        bird = song.track(-19, pan=pan, reverb=0.6)
        for bar in (0, 3, 7, 11, 15):
            bird.hit(percussion.birdsong(hertz), bar, pattern)
    return song
