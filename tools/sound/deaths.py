"""Two deaths for each of the species with a tactic of its own."""

from tools.sound.effect import Catalogue
from tools.sound.foley import (
    blast,
    bubbles,
    burst,
    chimes,
    clack,
    clang,
    clunk,
    crackle,
    cry,
    flutter,
    knock,
    splat,
    thump,
    whoosh,
    zap,
)
from tools.sound.processing import bandpass, drive, vowel
from tools.sound.signals import Signal, decay, delayed, glide, hold, layer, noise, saw, sine, unit, wander

EFFECTS = Catalogue()


def _buzz(seconds: float, *pitches: float) -> Signal:
    wings = saw(glide(seconds, *pitches) * (1 + 0.05 * wander(seconds, 30, *pitches)))
    return unit(bandpass(wings, 350, 4500) * hold(seconds, 0.008, 0.6 * seconds))


def _wail(seconds: float, *pitches: float) -> Signal:
    hertz = glide(seconds, *pitches) * (1 + 0.025 * sine(glide(seconds, 9, 6)))
    voices = sine(hertz) + 0.7 * sine(1.06 * hertz) + 0.4 * sine(1.41 * hertz)
    return unit((voices + 3 * vowel(noise(seconds, *pitches), "ah")) * hold(seconds, 0.04, 0.75 * seconds))


@EFFECTS.add(-21.5)
def death_bat_1() -> Signal:
    squeak = cry(0.15, 2300, 3100, 1700, mouth=("eh", "eh"), size=0.4, rasp=0.3)
    return layer(0.6 * splat(0.12, 1300), 0.5 * squeak, 0.7 * flutter(burst(0.32, 300, 1800, 0.02), 24, 13))


@EFFECTS.add(-21.5)
def death_bat_2() -> Signal:
    chitter = flutter(cry(0.22, 2900, 2400, 1400, mouth=("eh", "ah"), size=0.35, rasp=0.4), 28, 17)
    return layer(0.6 * splat(0.14, 1100), 0.6 * chitter, 0.6 * flutter(burst(0.26, 400, 2200, 0.02), 19, 11))


@EFFECTS.add(-21)
def death_wasp_1() -> Signal:
    return layer(0.7 * splat(0.13, 1500), 0.6 * crackle(0.08, 400, 2000, 7000), _buzz(0.4, 290, 250, 95))


@EFFECTS.add(-21)
def death_wasp_2() -> Signal:
    sputter = flutter(_buzz(0.42, 230, 360, 210, 120), 20, 8, depth=0.9)
    return layer(0.7 * splat(0.15, 1250), 0.5 * clack(1700), sputter)


@EFFECTS.add(-20.5, room=0.9, wet=0.45)
def death_wraith_1() -> Signal:
    return layer(_wail(0.65, 720, 840, 520, 270), 0.5 * whoosh(0.6, 5500, 700, swell=0.08, resonance=4))


@EFFECTS.add(-20.5, room=0.9, wet=0.45)
def death_wraith_2() -> Signal:
    return layer(
        _wail(0.6, 380, 560, 1150), 0.5 * whoosh(0.6, 900, 7000, swell=0.2, resonance=4), 0.4 * thump(0.12, 260, 90)
    )


@EFFECTS.add(-18)
def death_sandworm_1() -> Signal:
    bellow = flutter(cry(0.6, 210, 150, 60, mouth=("ah", "oo"), size=1.3, rasp=1), 26, 12, depth=0.6)
    return layer(splat(0.36, 430), 0.7 * bellow, delayed(0.15, 0.22 * burst(0.6, 2000, 7000, 0.1)))


@EFFECTS.add(-18)
def death_sandworm_2() -> Signal:
    screech = cry(0.42, 340, 480, 140, mouth=("eh", "oh"), size=1.1, rasp=1)
    collapse = layer(thump(0.25, 130, 50), 0.4 * crackle(0.4, 500, 1200, 5500))
    return layer(splat(0.3, 520), 0.55 * screech, delayed(0.26, 0.7 * collapse))


@EFFECTS.add(-18.5)
def death_shieldbearer_1() -> Signal:
    shield = layer(clang(0.35, 410), delayed(0.13, 0.5 * clang(0.3, 432)), delayed(0.21, 0.3 * clang(0.25, 420)))
    grunt = cry(0.28, 128, 76, mouth=("ah", "oo"), size=1.2, rasp=0.8)
    return layer(splat(0.24, 680), 0.6 * grunt, delayed(0.16, 0.8 * shield))


@EFFECTS.add(-18.5)
def death_shieldbearer_2() -> Signal:
    wobbling = flutter(clang(0.6, 520), 9, 30, depth=0.8)
    grunt = cry(0.32, 100, 122, 66, mouth=("oh", "oo"), size=1.25, rasp=0.9)
    return layer(splat(0.22, 780), 0.6 * grunt, delayed(0.12, layer(0.6 * clunk(290), 0.7 * wobbling)))


@EFFECTS.add(-19, room=0.5, wet=0.25)
def death_shaman_1() -> Signal:
    quaver = flutter(cry(0.5, 270, 330, 150, mouth=("eh", "oo"), size=0.95, rasp=0.5), 13, 8, depth=0.6)
    return layer(splat(0.22, 880), 0.7 * quaver, delayed(0.08, 0.35 * chimes("A5 G5 Eb5", 0.08, 0.3)))


@EFFECTS.add(-19, room=0.5, wet=0.25)
def death_shaman_2() -> Signal:
    beads = (
        delayed(0.16 + 0.055 * bead, 0.4 * knock(0.05, hertz)) for bead, hertz in enumerate((980, 1300, 820, 1120))
    )
    gasp = cry(0.4, 350, 240, 130, mouth=("ah", "oh"), size=0.9, rasp=0.7)
    return layer(splat(0.2, 960), 0.6 * gasp, 0.25 * zap(0.45, 1500, 300, 1.41, 0.4), *beads)


@EFFECTS.add(-19, room=0.5, wet=0.22)
def death_howler_1() -> Signal:
    return layer(splat(0.26, 700), 0.6 * cry(0.7, 330, 500, 470, 360, 170, mouth=("oh", "oo"), size=0.95, rasp=0.2))


@EFFECTS.add(-19, room=0.5, wet=0.22)
def death_howler_2() -> Signal:
    broken_off = cry(0.24, 280, 540, mouth=("oo", "ah"), size=0.9, rasp=0.3)
    rattle = flutter(cry(0.4, 160, 80, mouth=("ah", "oh"), size=1.1, rasp=1), 25, 14, depth=0.7)
    return layer(splat(0.22, 640), 0.6 * broken_off, delayed(0.18, 0.6 * rattle))


@EFFECTS.add(-19)
def death_toad_1() -> Signal:
    croak = flutter(cry(0.34, 120, 175, 85, mouth=("oh", "ah"), size=1.1, rasp=0.4), 36, 22)
    return layer(0.8 * splat(0.3, 520), croak, delayed(0.14, 0.45 * bubbles(0.3, 12, 180, 520)))


@EFFECTS.add(-19)
def death_toad_2() -> Signal:
    pop = sine(glide(0.07, 180, 620)) * decay(0.07, 0.003)
    deflating = flutter(cry(0.42, 210, 120, 60, mouth=("eh", "oo"), rasp=0.3), 44, 15)
    return layer(pop, delayed(0.03, 0.8 * splat(0.32, 600)), delayed(0.07, 0.8 * deflating))


@EFFECTS.add(-17, room=0.45, wet=0.2)
def death_brute_1() -> Signal:
    fall = drive(layer(thump(0.35, 120, 42), 0.5 * blast(0.2, 1100, 140)), 2)
    groan = cry(0.7, 78, 92, 42, mouth=("ah", "oo"), size=1.5, rasp=1)
    return layer(splat(0.36, 500), 0.8 * groan, delayed(0.42, 0.9 * fall))


@EFFECTS.add(-17, room=0.45, wet=0.2)
def death_brute_2() -> Signal:
    fall = drive(layer(0.6 * thump(0.18, 150, 60), delayed(0.16, thump(0.35, 110, 40))), 2)
    groan = cry(0.55, 112, 70, 48, mouth=("eh", "oh"), size=1.55, rasp=1)
    return layer(splat(0.3, 580), 0.5 * crackle(0.12, 240, 600, 2800), 0.8 * groan, delayed(0.3, 0.9 * fall))


@EFFECTS.add(-22.5, room=0.15)
def death_tick_1() -> Signal:
    pop = sine(glide(0.04, 520, 1500)) * decay(0.04, 0.001)
    return drive(layer(pop, 0.5 * crackle(0.05, 400, 2500, 8000), delayed(0.015, 0.6 * splat(0.13, 1700))), 1.8)


@EFFECTS.add(-22.5, room=0.15)
def death_tick_2() -> Signal:
    squirt = whoosh(0.13, 2200, 5200, swell=0.1, resonance=6)
    return drive(layer(0.7 * clack(2400), bubbles(0.07, 3, 600, 1200), delayed(0.02, 0.5 * squirt)), 1.8)
