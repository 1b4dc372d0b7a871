"""What creatures do besides biting: blocking, marking the ground, burrowing, healing and calling."""

from tools.sound.effect import Catalogue
from tools.sound.foley import (
    beep,
    blast,
    burst,
    chimes,
    clack,
    clang,
    crackle,
    cry,
    flutter,
    knock,
    rumble,
    thump,
    whoosh,
    zap,
)
from tools.sound.processing import drive, vowel
from tools.sound.signals import Signal, decay, delayed, glide, hold, layer, noise, saw, sine

EFFECTS = Catalogue()


@EFFECTS.add(-22, room=0.25, wet=0.2)
def blocked() -> Signal:
    glance = sine(glide(0.16, 3300, 2300)) * decay(0.16, 0.01)
    return layer(clang(0.26, 740), 0.5 * clang(0.18, 1130), 0.6 * clack(1900), 0.12 * glance)


@EFFECTS.add(-17.5, room=0.25, wet=0.15)
def warning() -> Signal:
    # Two soft-edged notes a tritone apart, which no reward or gadget uses.
    low, high = (
        layer(beep(length, hertz), 0.4 * beep(length, hertz / 2)) for length, hertz in ((0.09, 587), (0.15, 831))
    )
    return layer(low, delayed(0.1, high))


@EFFECTS.add(-13.5, room=0.8, wet=0.25)
def slam() -> Signal:
    impact = drive(layer(thump(0.5, 120, 40), blast(0.3, 1800, 110), 0.7 * burst(0.08, 250, 1400)), 4)
    stones = (delayed(at, (0.5 - at) * knock(0.07, hertz)) for at, hertz in ((0.16, 380), (0.25, 520), (0.33, 300)))
    return layer(impact, 0.5 * rumble(0.8, 130), delayed(0.03, 0.3 * crackle(0.5, 200, 350, 2400)), *stones)


@EFFECTS.add(-20, room=0.25)
def burrow() -> Signal:
    digging = flutter(whoosh(0.7, 1900, 800, 260, swell=0.15, resonance=1), 15, 9, depth=0.75)
    return layer(digging, 0.6 * rumble(0.75, 160), 0.5 * crackle(0.6, 260, 500, 3200))


@EFFECTS.add(-20, room=0.6, wet=0.35)
def blink() -> Signal:
    vanishing = zap(0.14, 2600, 420, 1.41, 0.5)[::-1]
    air = whoosh(0.14, 900, 7000, swell=0.9, resonance=5)
    return layer(
        0.7 * vanishing, 0.5 * air, delayed(0.16, layer(0.6 * zap(0.16, 1900, 700, 2.76, 0.3), thump(0.05, 600, 240)))
    )


@EFFECTS.add(-21, room=0.8, wet=0.35)
def mend() -> Signal:
    # Whole tones and a rattle, so that it is not taken for the trooper's own healing.
    chant = cry(0.6, 175, 196, 220, mouth=("oo", "oh"), rasp=0.1)
    rattle = flutter(burst(0.45, 3500, 8000, 0.05), 16, 16)
    return layer(0.4 * chant, 0.3 * rattle, delayed(0.05, 0.7 * chimes("Eb5 F5 G5 A5", 0.08, 0.35)))


@EFFECTS.add(-17, room=1.4, wet=0.45)
def howl() -> Signal:
    hertz = glide(1.4, 250, 440, 485, 495, 485, 460, 400, 310) * (1 + 0.012 * sine(glide(1.4, 5, 7)))
    voice = (sine(hertz) + 0.4 * sine(2 * hertz) + 0.3 * vowel(saw(hertz), "ah")) * hold(1.4, 0.15, 0.6)
    breath = vowel(noise(1.4, "howl"), "oo") * hold(1.4, 0.1, 0.9)
    return layer(voice, 0.5 * breath, 0.6 * cry(0.3, 120, 200, mouth=("ah", "oh"), rasp=1))


@EFFECTS.add(-11.5, room=1.5, wet=0.35)
def boss_phase() -> Signal:
    chest = cry(1.5, 62, 108, 116, 102, 58, mouth=("ah", "oh"), size=1.5, rasp=1)
    scream = flutter(cry(1.3, 170, 290, 310, 270, 150, mouth=("eh", "ah"), size=1.05, rasp=1), 34, 22, depth=0.5)
    return layer(0.8 * drive(thump(0.5, 140, 42), 2), chest, delayed(0.08, 0.6 * scream), 0.4 * rumble(1.8, 130))
