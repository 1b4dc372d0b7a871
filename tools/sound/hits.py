"""Hits on other things than flesh, armour and stone. Each is made in three takes."""

from tools.sound.effect import Catalogue
from tools.sound.foley import bubbles, burst, crackle, knock, thump, whoosh
from tools.sound.processing import drive, highpass, lowpass
from tools.sound.signals import Signal, decay, delayed, glide, layer, sine

EFFECTS = Catalogue()


@EFFECTS.add(-24, room=0.1)
def hit_shell() -> Signal:
    crunch = crackle(0.09, 520, 2200, 7500)
    return drive(layer(0.7 * knock(0.035, 1900), delayed(0.006, crunch), 0.25 * thump(0.04, 520, 240)), 2.2)


@EFFECTS.add(-23.5, room=0.1)
def hit_slime() -> Signal:
    plop = sine(glide(0.09, 170, 480)) * decay(0.09, 0.003)
    return lowpass(layer(plop, delayed(0.02, 0.7 * bubbles(0.15, 7, 260, 720)), 0.3 * burst(0.06, 300, 1300)), 2600)


@EFFECTS.add(-23.5, room=0.16)
def hit_bone() -> Signal:
    return drive(layer(knock(0.07, 820), delayed(0.022, 0.6 * knock(0.05, 1170)), 0.4 * burst(0.015, 1500, 5000)), 2)


@EFFECTS.add(-24.5, room=0.55, wet=0.6)
def hit_spirit() -> Signal:
    # It has no blow at its start, since the shot meets nothing solid.
    sigh = highpass(whoosh(0.26, 3400, 1500, swell=0.15, resonance=9), 900)
    voices = (sine(glide(0.28, hertz, 0.8 * hertz)) * decay(0.28, 0.03) for hertz in (1245, 1319))
    return layer(sigh, 0.3 * layer(*voices))


@EFFECTS.add(-26, room=0.12)
def hit_wood() -> Signal:
    return layer(knock(0.1, 340), delayed(0.012, 0.3 * crackle(0.08, 200, 900, 3200)))
