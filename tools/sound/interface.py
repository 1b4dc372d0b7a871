"""Menu sounds and the jingles that end a run."""

from tools.sound.effect import Catalogue
from tools.sound.foley import burst, chime, chimes, clack, clang, crackle, horns, knock, rumble, thump, whoosh
from tools.sound.processing import lowpass
from tools.sound.signals import Signal, delayed, glide, hold, layer, pulse

EFFECTS = Catalogue()


@EFFECTS.add(-28, room=0.15)
def ui_hover() -> Signal:
    return layer(0.6 * burst(0.014, 2000, 6000), chime(0.06, 1175), 0.4 * thump(0.035, 500, 290))


@EFFECTS.add(-20, room=0.3, wet=0.2)
def ui_click() -> Signal:
    return layer(clack(1300), 0.7 * thump(0.1, 300, 110), delayed(0.025, 0.4 * chimes("D5 A5", 0.035, 0.16)))


@EFFECTS.add(-21.5, room=0.3, wet=0.2)
def ui_back() -> Signal:
    return layer(0.8 * clack(760), 0.7 * thump(0.11, 220, 80), delayed(0.02, 0.4 * chimes("A4 D4", 0.05, 0.17)))


@EFFECTS.add(-25, room=0.3, wet=0.2)
def ui_slide() -> Signal:
    return layer(whoosh(0.3, 400, 2000, 900, swell=0.55), delayed(0.25, 0.45 * clack(540)))


@EFFECTS.add(-27, room=0.08)
def ui_type() -> Signal:
    return layer(clack(2100), delayed(0.018, 0.5 * clack(950)))


@EFFECTS.add(-20, room=0.2)
def ui_error() -> Signal:
    buzz = lowpass(pulse(glide(0.11, 147, 140)) + pulse(glide(0.11, 156, 148), 0.3), 1600) * hold(0.11, 0.004, 0.03)
    return layer(buzz, delayed(0.14, buzz))


@EFFECTS.add(-15.5, room=1.0, wet=0.35)
def ui_perk() -> Signal:
    stamp = layer(thump(0.3, 200, 58), 0.5 * clang(0.5, 587))
    return layer(stamp, 0.6 * horns(0.6, "D3 A3 E4"), 0.5 * chimes("A5 D6 E6 A6", 0.05, 0.5))


@EFFECTS.add(-13.5, room=1.6, wet=0.35)
def ui_win() -> Signal:
    chords = ((0.0, 0.3, "Bb2 F3 Bb3 D4"), (0.27, 0.3, "C3 G3 C4 E4"), (0.54, 1.7, "D2 D3 A3 D4 F#4 A4"))
    hits = (delayed(at, layer(horns(length, notes), 0.6 * thump(0.3, 170, 60))) for at, length, notes in chords)
    return layer(*hits, delayed(0.54, layer(0.4 * chimes("D5 A5 D6 F#6", 0.09, 1.2), 0.2 * burst(1.5, 4000, 12000))))


@EFFECTS.add(-14.5, room=2.0, wet=0.4)
def ui_lose() -> Signal:
    chords = ((0.0, 0.6, "G2 D3 Bb3"), (0.5, 0.6, "Eb2 Eb3 G3"), (1.0, 1.9, "D2 A2 D3 F3"))
    lament = (delayed(at, horns(length, notes)) for at, length, notes in chords)
    return layer(*lament, delayed(1.0, layer(0.5 * clang(2.0, 147), 0.7 * thump(0.7, 120, 37), 0.3 * rumble(2.0, 150))))


@EFFECTS.add(-15.5, room=1.3, wet=0.38)
def ui_achievement() -> Signal:
    medal = layer(0.7 * horns(0.9, "G3 D4 G4 B4"), chimes("G5 B5 D6 G6", 0.03, 1.1), 0.5 * thump(0.3, 190, 65))
    return layer(0.6 * chimes("D5 G5 A5", 0.1, 0.3), delayed(0.32, layer(medal, 0.15 * crackle(0.9, 70, 6000, 11000))))


@EFFECTS.add(-21, room=0.3, wet=0.2)
def ui_reroll() -> Signal:
    bounces = ((0.0, 900), (0.045, 1250), (0.1, 1020), (0.165, 1400), (0.245, 1120))
    tumble = (delayed(at, knock(0.06, hertz)) for at, hertz in bounces)
    return layer(*tumble, 0.3 * whoosh(0.28, 700, 3200, swell=0.5), delayed(0.3, 0.4 * chimes("A5 E6", 0.04, 0.2)))


@EFFECTS.add(-18, room=0.5, wet=0.25)
def ui_join() -> Signal:
    salute = layer(0.6 * horns(0.12, "A3 E4"), delayed(0.11, layer(0.7 * horns(0.36, "D4 A4"), 0.4 * chime(0.4, 1175))))
    return layer(0.7 * clack(1050), 0.6 * thump(0.12, 260, 100), delayed(0.03, salute))
