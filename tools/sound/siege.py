"""Siege: building, the sentries, the fort under attack and the calls that begin and end a wave."""

from tools.sound.drums import field_snare, war_drum
from tools.sound.effect import Catalogue
from tools.sound.foley import arcing, blast, burst, chimes, clang, clunk, crackle, horns, knock, ratchet, thump, whoosh
from tools.sound.processing import bandpass, drive, lowpass, sweep, vowel
from tools.sound.signals import (
    Signal,
    decay,
    delayed,
    drop,
    glide,
    hold,
    layer,
    noise,
    note_hertz,
    pulse,
    saw,
    sine,
    unit,
    wander,
)

EFFECTS = Catalogue()


def scrape(seconds: float, start: float, end: float) -> Signal:
    """A claw that catches and slips as it is dragged."""
    catching = (0.5 + 0.5 * saw(glide(seconds, 130, 70))) ** 3
    grain = sweep(bandpass(noise(seconds, start, end), 500, 7000), glide(seconds, start, end), 4)
    return unit(grain * catching * hold(seconds, 0.008, 0.6 * seconds))


def war_horn(seconds: float, pitch: Signal) -> Signal:
    """A long animal horn, which brightens as it is blown harder."""
    lips = saw(pitch * (1 + 0.005 * wander(seconds, 14, pitch[0]))) + 0.12 * noise(seconds, pitch[0])
    bore = sweep(lips, glide(seconds, 450, 1500, 2100, 1900, 1500, 500), 1.5)
    return drive(bore + 1.5 * vowel(bore, "oh"), 2) * hold(seconds, 0.09, 0.3 * seconds)


@EFFECTS.add(-17, room=0.35, wet=0.2)
def build() -> Signal:
    return layer(0.55 * ratchet(6, 0.045, 1400, 1900), delayed(0.31, clunk(260)))


@EFFECTS.add(-16.5, room=0.6, wet=0.25)
def upgrade() -> Signal:
    pitch = glide(0.55, 220, 400, 587, 587)
    rising = unit(sweep(saw(pitch) + 0.6 * saw(1.498 * pitch), glide(0.55, 700, 4500), 2)) * hold(0.55, 0.1, 0.2)
    return layer(clunk(310), delayed(0.07, 0.5 * rising), delayed(0.42, 0.35 * chimes("A5 D6", 0.05, 0.4)))


@EFFECTS.add(-19, room=0.3, wet=0.2)
def repair() -> Signal:
    taps = (
        delayed(0.13 * index, layer(clang(0.2, hertz), 0.6 * thump(0.06, 380, 160)))
        for index, hertz in enumerate((990, 1050, 1175))
    )
    return layer(*taps, delayed(0.05, 0.25 * arcing(0.4, 120)))


@EFFECTS.add(-19, room=0.35, wet=0.2)
def sell() -> Signal:
    coins = (delayed(at, clang(0.28, hertz)) for at, hertz in ((0.0, 2350), (0.07, 3140), (0.12, 2640), (0.15, 3520)))
    return layer(0.7 * ratchet(4, 0.04, 1300, 750), 0.6 * thump(0.12, 220, 90), delayed(0.18, 0.45 * layer(*coins)))


@EFFECTS.add(-27, room=0.1)
def hit_wall_1() -> Signal:
    chip = layer(burst(0.03, 1300, 6000), 0.7 * burst(0.05, 450, 1300), 0.4 * thump(0.04, 420, 190))
    return layer(chip, delayed(0.015, 0.25 * crackle(0.09, 170, 1800, 6000)))


@EFFECTS.add(-27, room=0.1)
def hit_wall_2() -> Signal:
    chip = layer(burst(0.022, 2200, 8000), 0.7 * burst(0.04, 700, 2000), 0.3 * thump(0.035, 520, 250))
    return layer(chip, 0.2 * burst(0.1, 2500, 7000, 0.01), delayed(0.02, 0.2 * crackle(0.08, 130, 2600, 7000)))


@EFFECTS.add(-26, room=0.12)
def gnaw_1() -> Signal:
    """Claws on wood."""
    second = layer(0.5 * knock(0.07, 270), 0.8 * scrape(0.11, 1700, 900))
    return layer(0.7 * knock(0.08, 330), scrape(0.09, 2200, 1200), delayed(0.09, second))


@EFFECTS.add(-26, room=0.12)
def gnaw_2() -> Signal:
    """Claws on metal."""
    second = layer(0.25 * clang(0.13, 830), 0.8 * scrape(0.12, 2600, 3900))
    return layer(0.3 * clang(0.12, 690), scrape(0.08, 3600, 2400), delayed(0.075, second))


@EFFECTS.add(-15.5, room=0.55, wet=0.22)
def barricade_break() -> Signal:
    snaps = (
        delayed(at, layer(knock(0.16, hertz), burst(0.04, 4 * hertz, 7000)))
        for at, hertz in ((0.0, 240), (0.045, 390), (0.11, 190))
    )
    planks = (delayed(at, (0.8 - at) * knock(0.11, hertz)) for at, hertz in ((0.3, 310), (0.41, 430), (0.54, 350)))
    splinters = layer(crackle(0.4, 420, 900, 4500), 0.3 * crackle(0.7, 70, 1800, 7000))
    return layer(drive(layer(*snaps, 0.7 * thump(0.25, 170, 58)), 2.5), 0.7 * splinters, *planks)


@EFFECTS.add(-15, room=0.8, wet=0.28)
def ally_lost() -> Signal:
    pitch = glide(1.0, 560, 330, 140, 42)
    stutter = 0.6 + 0.4 * sine(glide(1.0, 30, 7))
    motor = drive(sweep(saw(pitch) + 0.6 * pulse(1.41 * pitch), 6 * pitch, 3), 2) * stutter * hold(1.0, 0.02, 0.5)
    failure = drive(layer(blast(0.25, 4500, 300), thump(0.25, 200, 60), 0.6 * clang(0.4, 415)), 2.5)
    return layer(failure, 0.4 * arcing(0.45, 85), delayed(0.05, 0.55 * motor), delayed(0.9, 0.4 * clunk(170)))


@EFFECTS.add(-15.5, room=0.35, wet=0.22)
def alarm() -> Signal:
    pitch = drop(0.25, 520, 880, 0.06)
    klaxon = bandpass(drive(pulse(pitch, 0.35) + 0.6 * saw(0.707 * pitch), 2), 400, 3200) * hold(0.25, 0.01, 0.04)
    return layer(*(delayed(0.31 * index, klaxon) for index in range(3)))


@EFFECTS.add(-13.5, room=1.2, wet=0.4)
def siege_horn() -> Signal:
    root, fifth = note_hertz("D3"), note_hertz("A3")
    low = war_horn(2.0, drop(2.0, 0.84 * root, root, 0.06))
    beneath = war_horn(2.0, drop(2.0, 0.44 * root, 0.501 * root, 0.08))
    high = war_horn(1.45, drop(1.45, root, fifth, 0.04))
    return layer(0.8 * war_drum(), 0.7 * low, 0.45 * beneath, delayed(0.55, 0.8 * high))


@EFFECTS.add(-15, room=1.0, wet=0.3)
def wave_cleared() -> Signal:
    chords = ((0.0, 0.15, "A3 D4"), (0.13, 0.15, "A3 E4"), (0.26, 0.4, "G2 B3 D4 G4"), (0.6, 1.1, "D3 A3 F#4 A4"))
    fanfare = (delayed(at, horns(length, notes)) for at, length, notes in chords)
    rest = layer(0.5 * thump(0.35, 160, 58), 0.3 * chimes("D5 F#5 A5", 0.1, 0.8))
    return layer(*fanfare, delayed(0.26, 0.3 * field_snare()), delayed(0.6, rest))


@EFFECTS.add(-24, room=0.07, wet=0.08)
def shot_sentry() -> Signal:
    # No ring, no bass and little treble: those are what pile up when dozens fire at once.
    report = layer(burst(0.055, 550, 1700), 0.55 * burst(0.016, 1600, 4200), 0.6 * thump(0.045, 480, 210))
    return lowpass(drive(report, 1.6), 5000)


@EFFECTS.add(-16.5, room=0.55, wet=0.22)
def shot_mortar() -> Signal:
    # A tube closed at one end rings at the odd harmonics.
    tube = layer(*(sine(number * drop(0.3, 175, 142, 0.04)) * decay(0.3) ** number / number for number in (1, 3, 5)))
    charge = drive(layer(thump(0.26, 150, 52), 0.6 * blast(0.14, 1500, 220)), 2)
    return layer(0.8 * charge, tube, 0.4 * burst(0.16, 380, 480), 0.08 * whoosh(0.45, 900, 1900, swell=0.15))
