"""Each trooper's ability, and the sign that it is ready again."""

from tools.sound.effect import Catalogue
from tools.sound.foley import (
    arcing,
    beep,
    blast,
    burst,
    chime,
    chimes,
    clack,
    clang,
    clunk,
    crackle,
    cry,
    flames,
    flutter,
    jingle,
    knock,
    motor,
    ratchet,
    rumble,
    thump,
    whoosh,
    zap,
)
from tools.sound.processing import drive, sweep
from tools.sound.signals import Signal, delayed, glide, hold, layer, saw, sine

EFFECTS = Catalogue()


@EFFECTS.add(-21, room=0.5, wet=0.25)
def ability_ready() -> Signal:
    return layer(0.5 * beep(0.06, 784), delayed(0.07, layer(0.4 * beep(0.08, 1175), chime(0.35, 1175))))


@EFFECTS.add(-16.5, room=0.3, wet=0.2)
def ability_ranger() -> Signal:
    push_off = layer(thump(0.1, 220, 90), 0.6 * crackle(0.1, 400, 800, 4000))
    skid = burst(0.16, 900, 4500, 0.03)
    return layer(0.6 * push_off, whoosh(0.32, 600, 4200, 900, swell=0.25, resonance=2.5), delayed(0.22, 0.2 * skid))


@EFFECTS.add(-16, room=0.35, wet=0.2)
def ability_engineer() -> Signal:
    legs = layer(0.5 * ratchet(3, 0.085, 900, 1350), 0.4 * motor(0.26, 240, 430))
    mast = layer(0.4 * motor(0.22, 480, 860), delayed(0.2, 0.7 * clunk(340)))
    awake = layer(beep(0.06, 1175), delayed(0.08, beep(0.1, 1568)))
    return layer(clunk(220), delayed(0.1, legs), delayed(0.36, mast), delayed(0.7, 0.25 * awake))


@EFFECTS.add(-17, room=0.3, wet=0.2)
def ability_grenadier() -> Signal:
    pin = layer(0.7 * clack(2900), 0.4 * burst(0.06, 3000, 8000, 0.02), delayed(0.05, 0.55 * clang(0.4, 2640)))
    throw = layer(whoosh(0.36, 280, 1500, 380, swell=0.35), 0.35 * cry(0.16, 150, 120, mouth=("ah", "oo")))
    return layer(pin, delayed(0.15, throw))


@EFFECTS.add(-15, room=0.8, wet=0.3)
def ability_guardian() -> Signal:
    field = layer(*(saw(glide(0.95, 0.94 * hertz, hertz, hertz, hertz)) for hertz in (73.4, 147.6, 220, 294.5)))
    hum = flutter(drive(sweep(field, glide(0.95, 400, 2200, 1100, 500), 4), 1.5), 14, 7, depth=0.4)
    return layer(clunk(147), 0.6 * clang(0.9, 440), 0.6 * hum * hold(0.95, 0.1, 0.55))


@EFFECTS.add(-16, room=1.0, wet=0.35)
def ability_medic() -> Signal:
    warmth = layer(*(sine(glide(0.95, hertz, hertz)) for hertz in (196, 294, 392.6, 494))) * hold(0.95, 0.2, 0.6)
    spray = burst(0.35, 3500, 9000, 0.04)
    return layer(0.3 * spray, 0.16 * warmth, delayed(0.06, 0.8 * chimes("G4 D5 G5 B5 D6", 0.075, 0.65)))


@EFFECTS.add(-15.5, room=1.3, wet=0.4)
def ability_hunter() -> Signal:
    ticks = (delayed(0.06 * tick + 0.032 * tick**2, knock(0.06 + 0.02 * tick, 1500 * 0.8**tick)) for tick in range(6))
    hertz = glide(1.2, 620, 170, 82, 55)
    sinking = (sine(hertz) + 0.5 * sine(1.505 * hertz)) * hold(1.2, 0.03, 0.8)
    return layer(*ticks, 0.3 * sinking, 0.4 * whoosh(0.8, 6000, 300, swell=0.1, resonance=3))


@EFFECTS.add(-13.5, room=0.8, wet=0.28)
def ability_pyro() -> Signal:
    ignition = drive(layer(thump(0.45, 130, 46), blast(0.4, 1400, 200)), 2)
    ring = flames(1.15, 400, 3600, 1700, 800, 350, swell=0.18)
    return layer(0.4 * clack(2600), delayed(0.04, layer(0.7 * ignition, 1.3 * ring)))


@EFFECTS.add(-12.5, room=0.8, wet=0.25)
def ability_brawler() -> Signal:
    stomp = drive(layer(thump(0.6, 170, 38), blast(0.35, 3000, 140), 0.6 * knock(0.12, 170)), 4)
    shout = cry(0.22, 135, 160, 105, mouth=("oo", "ah"), size=1.15, rasp=0.7)
    return layer(0.5 * shout, delayed(0.05, layer(stomp, 0.45 * rumble(0.9, 150), 0.25 * crackle(0.6, 110, 600, 4000))))


@EFFECTS.add(-14.5, room=1.3, wet=0.38)
def ability_warden() -> Signal:
    gale = whoosh(1.2, 700, 5200, 2600, 900, swell=0.15, resonance=6)
    frost = layer(crackle(0.9, 260, 3500, 11000), 0.7 * chimes("A6 E6 D6 A5", 0.07, 0.7))
    return layer(0.6 * thump(0.3, 190, 58), 0.5 * burst(0.06, 2500, 9000), gale, delayed(0.1, 0.5 * frost))


@EFFECTS.add(-15, room=0.5, wet=0.25)
def ability_courier() -> Signal:
    spark = drive(layer(burst(0.04, 2000, 12000), thump(0.14, 320, 80)), 3)
    return layer(spark, 0.7 * arcing(0.5, 210), 0.45 * zap(0.45, 300, 2400, 0.5, 0.4), whoosh(0.45, 700, 6000, 1800))


@EFFECTS.add(-16, room=0.6, wet=0.25)
def ability_quartermaster() -> Signal:
    whistle = flutter(sine(glide(0.34, 1500, 2093, 2093, 2093)), 34, 30, depth=0.45) * hold(0.34, 0.02, 0.08)
    return layer(0.4 * whistle, delayed(0.26, layer(0.7 * clunk(200), 0.7 * jingle(0.6, 16))))


@EFFECTS.add(-14.5, room=1.6, wet=0.45)
def ability_revenant() -> Signal:
    voices = (cry(1.15, low, 1.7 * low, 1.5 * low, 0.8 * low, mouth=("ah", "oo"), rasp=0.3) for low in (294, 311, 415))
    return layer(*voices, 0.7 * whoosh(0.9, 3000, 250, swell=0.5, resonance=4), 0.9 * thump(0.7, 110, 40))
