"""Explosions, pickups and what befalls the trooper."""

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
    crackle,
    cry,
    flutter,
    horns,
    motor,
    ratchet,
    rumble,
    splat,
    thump,
    whoosh,
    zap,
)
from tools.sound.processing import drive, highpass, sweep
from tools.sound.signals import Signal, decay, delayed, glide, hold, layer, saw, sine

EFFECTS = Catalogue()


def detonation(seconds: float, punch: float) -> Signal:
    front = layer(burst(0.03, 800, 9000), 1.4 * blast(seconds, 5500, 3 * punch), thump(0.6 * seconds, 3 * punch, punch))
    debris = delayed(0.1, 0.16 * crackle(seconds, 70, 600, 4500))
    return layer(drive(front, 4), 0.5 * rumble(1.5 * seconds, 4 * punch), debris)


def heartbeat() -> Signal:
    return drive(layer(thump(0.2, 110, 52), delayed(0.17, 0.7 * thump(0.22, 95, 46))), 2)


@EFFECTS.add(-16, room=0.6, wet=0.25)
def explosion_small() -> Signal:
    return detonation(0.4, 68)


@EFFECTS.add(-12, room=1.3, wet=0.3)
def explosion_large() -> Signal:
    return detonation(1.0, 44)


@EFFECTS.add(-9.5, room=2.2, wet=0.35)
def nuke() -> Signal:
    wind = whoosh(3.2, 300, 1500, 500, 160, swell=0.2, resonance=1.2)
    return layer(detonation(0.5, 60), delayed(0.12, detonation(2.6, 33)), 0.5 * wind, 0.3 * zap(1.2, 3000, 60, 0.5, 1))


@EFFECTS.add(-19, room=0.6, wet=0.3)
def lightning() -> Signal:
    return layer(burst(0.05, 2000, 12000), 0.8 * arcing(0.26, 96), 0.7 * crackle(0.3, 220, 1500, 9000))


@EFFECTS.add(-23, room=0.15)
def reload_start() -> Signal:
    return layer(0.7 * clack(1900), delayed(0.03, 0.35 * burst(0.16, 1200, 4500, 0.04)), delayed(0.14, clack(880)))


@EFFECTS.add(-20.5, room=0.18)
def reload_done() -> Signal:
    slide = layer(0.3 * burst(0.08, 2000, 6000, 0.03), delayed(0.055, layer(clack(1550), 0.25 * clang(0.14, 2600))))
    return layer(clack(720), 0.6 * thump(0.07, 260, 120), delayed(0.06, slide))


@EFFECTS.add(-17, room=0.3)
def weapon_pickup() -> Signal:
    rack = layer(clack(1050), 0.4 * burst(0.1, 1500, 5000, 0.04), delayed(0.11, clack(1500)))
    return layer(thump(0.14, 220, 80), 0.6 * clack(600), delayed(0.09, rack), delayed(0.2, 0.3 * clang(0.4, 1175)))


@EFFECTS.add(-17, room=0.7, wet=0.3)
def bonus() -> Signal:
    return layer(chimes("D5 A5 D6", 0.055, 0.4), 0.3 * whoosh(0.25, 900, 7000), 0.5 * thump(0.12, 260, 110))


@EFFECTS.add(-15, room=1.3, wet=0.45)
def bonus_freeze() -> Signal:
    ice = layer(crackle(1.1, 190, 3000, 10000), 0.5 * chimes("B6 F#6 C7 G6 D6", 0.06, 0.7))
    return layer(0.7 * ice, 0.6 * whoosh(1.0, 9000, 1300, swell=0.06, resonance=5), 0.7 * thump(0.3, 200, 60))


@EFFECTS.add(-15.5, room=0.8, wet=0.35)
def bonus_shield() -> Signal:
    field = layer(*(saw(glide(0.9, 0.5 * hertz, hertz, hertz, hertz)) for hertz in (110, 111.3, 165, 221)))
    rising = drive(sweep(field, glide(0.9, 250, 3600, 900), 5), 1.5) * hold(0.9, 0.06, 0.55)
    return layer(rising, delayed(0.22, 0.4 * clang(0.7, 880)))


@EFFECTS.add(-15, room=1.3, wet=0.4)
def bonus_slow_motion() -> Signal:
    winding_down = layer(*(saw(glide(1.3, hertz, hertz / 4, hertz / 8)) for hertz in (440, 523, 661)))
    darkened = drive(sweep(winding_down, glide(1.3, 5000, 180), 3), 1.5) * hold(1.3, 0.02, 0.9)
    return layer(darkened, 0.4 * whoosh(0.9, 4000, 200, swell=0.1), delayed(0.75, 0.7 * heartbeat()))


@EFFECTS.add(-17, room=0.7, wet=0.3)
def bonus_medkit() -> Signal:
    injector = layer(clack(1400), 0.5 * burst(0.25, 4000, 10000, 0.02))
    return layer(0.7 * injector, delayed(0.1, chimes("F4 A4 C5 F5", 0.07, 0.55)))


@EFFECTS.add(-13.5, room=1.3, wet=0.35)
def level_up() -> Signal:
    fanfare = layer(0.8 * horns(0.17, "A2 E3 A3"), delayed(0.15, horns(0.95, "D3 A3 D4 F#4")))
    return layer(fanfare, delayed(0.15, layer(0.55 * chimes("D5 F#5 A5 D6 A6", 0.06, 0.7), 0.6 * thump(0.4, 170, 55))))


@EFFECTS.add(-15.5, room=0.2)
def player_hurt_1() -> Signal:
    return layer(thump(0.15, 200, 65), 0.6 * splat(0.12, 800), 0.8 * cry(0.24, 175, 190, 120, mouth=("ah", "oh")))


@EFFECTS.add(-15.5, room=0.2)
def player_hurt_2() -> Signal:
    return layer(thump(0.15, 230, 70), 0.6 * splat(0.14, 950), 0.8 * cry(0.2, 205, 135, mouth=("eh", "oo"), rasp=0.4))


@EFFECTS.add(-12, room=1.6, wet=0.35)
def player_death() -> Signal:
    scream = cry(1.15, 210, 300, 265, 190, 95, mouth=("ah", "oh"), rasp=0.55)
    fall = drive(layer(thump(0.5, 140, 42), 0.5 * clack(480)), 2)
    ringing_ears = 0.04 * sine(glide(2.2, 2900, 2800)) * decay(2.2, 0.3)
    return layer(splat(0.45, 620), 0.8 * scream, ringing_ears, delayed(0.8, fall), delayed(1.4, 0.5 * heartbeat()))


@EFFECTS.add(-16, room=0.5, wet=0.25)
def bonus_drones() -> Signal:
    rotors = (
        delayed(0.1 * drone, motor(0.75, 0.4 * hertz, hertz, hertz)) for drone, hertz in enumerate((262, 330, 392))
    )
    calls = (delayed(0.4 + 0.09 * drone, beep(0.07, hertz)) for drone, hertz in enumerate((1047, 1319, 1568)))
    return layer(0.8 * clack(1100), 0.5 * flutter(layer(*rotors), 18, 60, depth=0.5), 0.4 * layer(*calls))


@EFFECTS.add(-15, room=0.7, wet=0.3)
def bonus_whirlwind() -> Signal:
    gale = flutter(whoosh(1.25, 300, 1300, 900, 2500, 1400, 600, swell=0.3, resonance=7), 5, 14, depth=0.7)
    return layer(gale, 0.3 * rumble(1.2, 220), 0.3 * chimes("D5 G5 D6", 0.055, 0.35))


@EFFECTS.add(-16.5, room=0.9, wet=0.35)
def bonus_lure() -> Signal:
    call = sine(glide(0.24, 620, 1050, 990, 780) * (1 + 0.02 * sine(glide(0.24, 22, 22)))) * hold(0.24, 0.02, 0.1)
    calls = (delayed(0.08 + 0.27 * index, 0.65**index * call) for index in range(3))
    return layer(thump(0.14, 250, 95), 0.6 * clack(800), 0.6 * layer(*calls))


@EFFECTS.add(-16.5, room=0.7, wet=0.3)
def bonus_whetstone() -> Signal:
    down, up = (
        highpass(whoosh(0.17, *cutoffs, swell=0.6, resonance=9), 1500) for cutoffs in ((4400, 2700), (2700, 6200))
    )
    edge = layer(clang(0.8, 1760), 0.6 * chime(0.7, 2637))
    return layer(0.5 * thump(0.1, 280, 120), 0.8 * down, delayed(0.18, up), delayed(0.32, 0.55 * edge))


@EFFECTS.add(-21, room=0.18)
def swap() -> Signal:
    strap = whoosh(0.13, 700, 2600, swell=0.5, resonance=1)
    return layer(0.5 * clack(1650), 0.45 * strap, delayed(0.1, layer(clack(940), 0.6 * thump(0.08, 240, 110))))


@EFFECTS.add(-18, room=0.2, wet=0.2)
def charge() -> Signal:
    hertz = glide(0.8, 130, 330, 990)
    coil = sine(hertz * (1 + 0.7 * sine(2.01 * hertz))) + 0.5 * sweep(saw(hertz / 2), 5 * hertz, 3)
    rising = flutter(coil, 10, 42, depth=0.5) * glide(0.8, 0.3, 1) * hold(0.8, 0.03, 0.04)
    return layer(rising, 0.3 * whoosh(0.8, 500, 6500, swell=0.93, resonance=4))


@EFFECTS.add(-16, room=0.8, wet=0.3)
def weapon_level() -> Signal:
    ring = layer(0.6 * clang(0.5, 1319), 0.7 * horns(0.45, "E3 B3 E4"), 0.7 * chimes("E5 B5 E6", 0.07, 0.5))
    return layer(0.6 * ratchet(3, 0.045, 1200, 1900), delayed(0.13, layer(0.7 * thump(0.15, 240, 90), ring)))


@EFFECTS.add(-12.5, room=1.7, wet=0.38)
def evolve() -> Signal:
    gathering = layer(
        0.6 * whoosh(0.6, 300, 7000, swell=0.92, resonance=4), 0.4 * chimes("E4 G4 A4 B4 D5 E5", 0.085, 0.3)
    )
    forged = drive(layer(thump(0.7, 170, 41), 0.7 * clang(1.2, 659), 0.5 * blast(0.4, 7000, 400)), 2)
    glory = layer(horns(1.5, "E2 E3 B3 E4 G#4 B4"), 0.45 * chimes("E5 G#5 B5 E6 G#6 B6", 0.07, 1.0))
    return layer(gathering, delayed(0.56, layer(0.8 * forged, glory)))


@EFFECTS.add(-16.5, room=0.7, wet=0.3)
def streak() -> Signal:
    stabs = ((0.0, 0.1, "G3 D4"), (0.09, 0.1, "Bb3 F4"), (0.18, 0.42, "C3 C4 G4 C5"))
    hits = (
        delayed(at, layer(drive(horns(length, notes), 3), 0.6 * thump(0.12, 220, 80))) for at, length, notes in stabs
    )
    return layer(*hits, delayed(0.18, 0.3 * burst(0.45, 4000, 11000)))
