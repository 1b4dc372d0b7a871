"""Beams and other weapons of light and force. A beam's shots overlap into one hum, so they have no attack."""

from tools.sound.effect import Catalogue
from tools.sound.foley import arcing, blast, chime, chimes, crackle, flutter, thump, whoosh, zap
from tools.sound.processing import bandpass, drive, lowpass
from tools.sound.signals import Signal, delayed, glide, hold, layer, noise, saw, sine

EFFECTS = Catalogue()


@EFFECTS.add(-24, room=0.12, wet=0.12)
def shot_laser() -> Signal:
    hertz = glide(0.14, 700, 660)
    ray = sine(hertz * (1 + 0.9 * sine(2 * hertz))) + 0.5 * lowpass(saw(hertz / 3), 900)
    return (ray + 0.25 * bandpass(noise(0.14, "laser"), 3000, 6000)) * hold(0.14, 0.02, 0.08)


@EFFECTS.add(-23, room=0.2, wet=0.2)
def shot_prism() -> Signal:
    rays = (glide(0.19, 1.03 * hertz, hertz, hertz) for hertz in (880, 1109, 1319))
    chord = layer(*(sine(hertz * (1 + 0.6 * sine(3.01 * hertz))) for hertz in rays))
    return (chord + 0.5 * sine(glide(0.19, 444, 440))) * hold(0.19, 0.02, 0.12)


@EFFECTS.add(-11.5, room=1.4, wet=0.35)
def shot_star_cannon() -> Signal:
    release = drive(layer(thump(0.7, 210, 36), zap(0.9, 3400, 110, 2.01, 1.1), 0.8 * blast(0.7, 9000, 700)), 3)
    sparkle = layer(chimes("A6 E6 D6 A5 E5", 0.05, 0.7), 0.6 * crackle(0.9, 110, 4000, 11000))
    return layer(release, delayed(0.04, 0.6 * sparkle))


@EFFECTS.add(-19, room=0.45, wet=0.25)
def shot_orbiters() -> Signal:
    hertz = glide(0.42, 290, 520, 590, 500)
    orb = flutter(sine(hertz * (1 + 0.5 * sine(1.5 * hertz))), 9, 26, depth=0.7) * hold(0.42, 0.03, 0.3)
    return layer(orb, 0.3 * chime(0.2, 1568), 0.35 * thump(0.07, 420, 210))


@EFFECTS.add(-15.5, room=0.6, wet=0.28)
def shot_ball_lightning() -> Signal:
    hertz = glide(0.7, 70, 125, 104, 92)
    ball = flutter(lowpass(saw(hertz) + saw(1.51 * hertz), 900), 24, 12, depth=0.7) * hold(0.7, 0.05, 0.5)
    sparks = layer(0.6 * arcing(0.6, 310), 0.5 * crackle(0.7, 120, 3000, 10000))
    return layer(0.7 * ball, delayed(0.05, sparks), 0.5 * zap(0.14, 260, 1300, 0.5, 0.8))


@EFFECTS.add(-14.5, room=0.9, wet=0.3)
def shot_vortex_gun() -> Signal:
    suction = flutter(whoosh(0.9, 180, 520, 2600, swell=0.6, resonance=8), 6, 30, depth=0.7)
    hollow = sine(glide(0.9, 150, 62, 44)) * hold(0.9, 0.02, 0.6)
    return drive(layer(0.8 * zap(0.2, 620, 120, 0.5, 1.5), suction, 0.7 * hollow), 1.6)
