"""Short phrases that the music plays for a level, a boss and a win. All are in D."""

from tools.sound import drums, percussion
from tools.sound.instruments import bell, bowed, brass, choir, guitars
from tools.sound.song import Song

DOWNBEAT = "X..............."


def level() -> Song:
    """It has no third, so it fits a major chord as well as a minor one."""
    song = Song(tempo=150, bars=1, loudness=-13, hall_seconds=1.6)
    song.track(0, reverb=0.5, echo=0.3).play(bell, 0, "D5 G5 A5 D6 A5 D6 A6:2 r:8")
    song.track(-2, reverb=0.4).play(brass, 0, "D4 r G4 r A4 r A4+D5:6 r:4")
    song.track(-6, reverb=0.4).hit(drums.war_drum(), 0, "x.....X.........")
    return song


def boss() -> Song:
    song = Song(tempo=112, bars=1, loudness=-12, hall_seconds=2.2)
    song.track(0, reverb=0.4).play(brass, 0, "D2+D3+A3:2 r D2+D3+A3:2 r Eb2+Eb3+Bb3:2 D2+D3+Ab3:8")
    song.track(-3, reverb=0.1).play(guitars, 0, "D2:2 r D2:2 r Eb2:2 D2:8")
    song.track(-6, reverb=0.5).play(bowed, 0, "r:8 " + "D5+Eb5 " * 8)
    song.track(-2, reverb=0.4).hit(drums.war_drum(), 0, "X..X..x.X.......")
    song.track(-7, reverb=0.4).hit(percussion.gong(73.4), 0, "........X.......")
    return song


def win() -> Song:
    """It sets out from the chord on which the results' fanfare ends."""
    song = Song(tempo=132, bars=3, loudness=-12.5, hall_seconds=2.6)
    song.track(0, reverb=0.4).play(brass, 0, "D4:3 D4 A4:4 F#4:3 A4 D5:4 | D5:4 B4:4 C#5:4 E5:4 | D5+F#5:14 r:2")
    song.track(-3, reverb=0.4).play(brass, 0, "D2+A3:16 | G2+G3:8 A2+A3:8 | D2+D3+A3:14 r:2")
    song.track(-4, reverb=0.6).play(choir, 0, "A3+D4+F#4:16 | B3+D4+G4:8 C#4+E4+A4:8 | D4+F#4+A4:16")
    song.track(-6, reverb=0.6, echo=0.3).play(bell, 2, "D5 F#5 A5 D6 F#6 A6:3 r:8")
    song.track(-8, reverb=0.4).hit(drums.field_snare(), 0, "X..oX.o.X.ooX.o.|ooooxoxoxxxxXXXX")
    song.track(-3, reverb=0.4).hit(drums.war_drum(), 0, f"{DOWNBEAT}|X.......X...x.x.|{DOWNBEAT}")
    song.track(-8, reverb=0.4).hit(percussion.gong(147), 2, DOWNBEAT)
    return song


STINGERS = {"level": level, "boss": boss, "win": win}
