"""Weapons that are swung, drawn or thrown."""

from tools.sound.effect import Catalogue
from tools.sound.foley import (
    beep,
    blast,
    bubbles,
    burst,
    chime,
    clack,
    clang,
    clunk,
    crackle,
    flames,
    flutter,
    knock,
    motor,
    ratchet,
    thump,
    twang,
    whoosh,
)
from tools.sound.processing import bandpass, drive, highpass, lowpass
from tools.sound.signals import Signal, delayed, glide, hold, layer, noise, saw, wander

EFFECTS = Catalogue()


@EFFECTS.add(-18.5, room=0.2)
def shot_machete() -> Signal:
    swish = highpass(whoosh(0.19, 1100, 5200, 1800, swell=0.35, resonance=4), 500)
    return layer(swish, delayed(0.05, 0.13 * clang(0.25, 2950)))


@EFFECTS.add(-21.5, room=0.12, wet=0.1)
def shot_chainsaw() -> Signal:
    # Twice as long as the gap between shots, so that copies cross-fade into one running engine.
    firing = glide(0.17, 116, 124, 118) * (1 + 0.03 * wander(0.17, 90))
    engine = drive(bandpass(saw(firing) ** 5 * (1 + 0.5 * noise(0.17, "exhaust")), 130, 2600), 7)
    chain = bandpass(saw(9.3 * firing) * (1 + 0.6 * noise(0.17, "chain")), 2200, 6000)
    return lowpass(engine + 0.4 * chain, 6500) * hold(0.17, 0.03, 0.085)


@EFFECTS.add(-13.5, room=0.6, wet=0.22)
def shot_sledgehammer() -> Signal:
    blow = drive(layer(thump(0.45, 150, 42), 0.7 * knock(0.14, 210), 0.45 * clang(0.3, 340), blast(0.2, 2200, 160)), 3)
    rubble = delayed(0.04, 0.2 * crackle(0.4, 90, 500, 3000))
    return layer(0.5 * whoosh(0.14, 220, 800, 420, swell=0.6), delayed(0.085, layer(blow, rubble)))


@EFFECTS.add(-16.5, room=0.3)
def shot_longbow() -> Signal:
    arrow = flutter(bandpass(whoosh(0.36, 5200, 2300, swell=0.12, resonance=6), 1500, 9000), 75, 50, depth=0.5)
    return layer(twang(0.36, 128), 0.7 * knock(0.07, 420), delayed(0.02, 0.35 * arrow))


@EFFECTS.add(-19.5, room=0.2)
def shot_grenades() -> Signal:
    lever = layer(0.6 * clack(2500), 0.35 * clang(0.22, 3700))
    return layer(lever, delayed(0.04, whoosh(0.26, 330, 1050, 420, swell=0.4)))


@EFFECTS.add(-18, room=0.3)
def shot_firebombs() -> Signal:
    bottle = layer(chime(0.12, 1830), 0.6 * chime(0.09, 2710), 0.8 * bubbles(0.14, 6, 300, 650))
    return layer(0.4 * bottle, delayed(0.03, flutter(flames(0.55, 450, 1900, 700, swell=0.3), 11, 8, depth=0.6)))


@EFFECTS.add(-18.5, room=0.25)
def shot_boomerang() -> Signal:
    whirl = highpass(whoosh(0.52, 900, 1700, 1250, 800, swell=0.15, resonance=9), 400)
    return layer(0.35 * knock(0.05, 680), flutter(whirl, 19, 13))


@EFFECTS.add(-18.5, room=0.2)
def shot_mine_layer() -> Signal:
    planted = layer(thump(0.13, 240, 88), 0.6 * clack(560))
    return layer(planted, delayed(0.13, 0.2 * beep(0.04, 1760)), delayed(0.2, 0.2 * beep(0.06, 2349)))


@EFFECTS.add(-16.5, room=0.35, wet=0.2)
def shot_turret_thrower() -> Signal:
    catapult = drive(layer(clunk(190), 0.7 * twang(0.28, 74)), 1.5)
    return layer(catapult, delayed(0.14, 0.4 * motor(0.3, 330, 620, 660)), delayed(0.43, 0.55 * clack(1450)))


@EFFECTS.add(-15, room=0.45, wet=0.2)
def shot_harpoon() -> Signal:
    gas = drive(layer(thump(0.16, 300, 78), burst(0.13, 1500, 8000), 0.7 * clang(0.35, 610)), 2.5)
    return layer(gas, delayed(0.07, 0.3 * ratchet(13, 0.026, 2700, 1700)), 0.25 * whoosh(0.45, 4200, 1500, swell=0.15))
