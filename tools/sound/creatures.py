"""Hits on flesh and armour, and the voices of creatures."""

from tools.sound.effect import Catalogue
from tools.sound.foley import blast, bubbles, burst, clack, clang, crackle, cry, horns, rumble, splat, thump, whoosh
from tools.sound.processing import drive
from tools.sound.signals import Signal, decay, delayed, glide, layer, sine

EFFECTS = Catalogue()


@EFFECTS.add(-23, room=0.12)
def hit_flesh_1() -> Signal:
    return drive(layer(splat(0.13, 900), 0.7 * burst(0.03, 500, 2500)), 1.8)


@EFFECTS.add(-23, room=0.12)
def hit_flesh_2() -> Signal:
    return drive(layer(splat(0.17, 600), 0.6 * thump(0.1, 300, 105)), 1.8)


@EFFECTS.add(-23.5, room=0.12)
def hit_flesh_3() -> Signal:
    return drive(layer(splat(0.11, 1350), 0.5 * crackle(0.06, 200, 900, 3500)), 1.8)


@EFFECTS.add(-23, room=0.2)
def hit_armour_1() -> Signal:
    return layer(clack(1250), 0.6 * clang(0.16, 1720))


@EFFECTS.add(-23.5, room=0.25)
def hit_armour_2() -> Signal:
    ricochet = sine(glide(0.22, 4300, 2700, 2100)) * decay(0.22, 0.015)
    return layer(clack(1600), 0.4 * clang(0.11, 2250), 0.25 * ricochet)


@EFFECTS.add(-19)
def death_zombie_1() -> Signal:
    return layer(splat(0.3, 700), 0.7 * cry(0.6, 118, 104, 58, mouth=("ah", "oo"), size=1.15, rasp=0.8))


@EFFECTS.add(-19)
def death_zombie_2() -> Signal:
    groan = cry(0.48, 88, 132, 96, 62, mouth=("eh", "oh"), size=1.25, rasp=0.9)
    return layer(splat(0.26, 850), 0.7 * groan, delayed(0.25, 0.25 * bubbles(0.25, 9, 180, 420)))


@EFFECTS.add(-20)
def death_spider_1() -> Signal:
    shriek = cry(0.32, 1150, 1500, 620, mouth=("eh", "ah"), size=0.4, rasp=0.9) * sine(glide(0.32, 30, 14)) ** 2
    return layer(0.8 * splat(0.2, 1400), 0.6 * shriek, 0.6 * crackle(0.3, 110, 2000, 6500))


@EFFECTS.add(-20)
def death_spider_2() -> Signal:
    hiss = whoosh(0.36, 6500, 2400, swell=0.08, resonance=6) * sine(glide(0.36, 24, 10)) ** 2
    return layer(splat(0.22, 1150), 0.6 * hiss, 0.35 * cry(0.2, 1700, 800, mouth=("eh", "eh"), size=0.45))


@EFFECTS.add(-19.5)
def death_hound_1() -> Signal:
    return layer(splat(0.22, 800), 0.6 * cry(0.4, 480, 820, 560, 380, 260, mouth=("eh", "oo"), size=0.8, rasp=0.25))


@EFFECTS.add(-19.5)
def death_hound_2() -> Signal:
    snarl = cry(0.16, 170, 260, mouth=("oh", "ah"), size=0.9, rasp=1)
    whimper = cry(0.34, 760, 640, 350, mouth=("ah", "oo"), size=0.75, rasp=0.2)
    return layer(splat(0.24, 740), 0.7 * snarl, delayed(0.11, 0.5 * whimper))


@EFFECTS.add(-19)
def death_beetle_1() -> Signal:
    shell = drive(layer(clack(520), crackle(0.22, 260, 700, 4200)), 2.5)
    return layer(shell, delayed(0.05, 0.8 * splat(0.3, 560)))


@EFFECTS.add(-19)
def death_beetle_2() -> Signal:
    wings = cry(0.42, 105, 70, 34, mouth=("eh", "eh"), size=0.6, rasp=0.2)
    return layer(drive(layer(clack(690), crackle(0.16, 320, 1000, 5000)), 2.5), 0.7 * splat(0.25, 650), 0.4 * wings)


@EFFECTS.add(-20)
def death_worm_1() -> Signal:
    return layer(splat(0.36, 480), 0.7 * bubbles(0.35, 16, 200, 700))


@EFFECTS.add(-20)
def death_worm_2() -> Signal:
    squeal = cry(0.24, 620, 300, 150, mouth=("oo", "oh"), size=0.8, rasp=0.4)
    return layer(splat(0.28, 620), 0.6 * bubbles(0.25, 12, 350, 1100), 0.3 * squeal)


@EFFECTS.add(-19)
def death_other() -> Signal:
    return layer(splat(0.34, 760), 0.5 * crackle(0.14, 160, 800, 3500), 0.6 * thump(0.2, 170, 60))


@EFFECTS.add(-18, room=1.5, wet=0.5)
def wave() -> Signal:
    distant_horde = layer(
        *(cry(0.9, hertz, 1.2 * hertz, hertz, mouth=("oh", "oo"), size=1.3) for hertz in (74, 93, 118))
    )
    return layer(drive(thump(0.6, 120, 46), 2), 0.5 * horns(0.9, "D2 A2"), delayed(0.1, 0.2 * distant_horde))


@EFFECTS.add(-11.5, room=1.8, wet=0.4)
def boss_arrival() -> Signal:
    roar = cry(1.7, 52, 84, 78, 46, mouth=("oh", "ah"), size=1.7, rasp=1)
    footfall = drive(layer(thump(0.7, 130, 38), blast(0.5, 1500, 120)), 2.5)
    return layer(footfall, 0.7 * horns(2.0, "D2 A2 Eb3"), delayed(0.3, 0.7 * roar))


@EFFECTS.add(-11, room=1.8, wet=0.35)
def boss_death() -> Signal:
    roar = cry(1.9, 125, 150, 84, 52, 30, mouth=("ah", "oo"), size=1.6, rasp=1)
    collapse = drive(layer(thump(0.9, 120, 34), blast(0.9, 2500, 110), splat(0.7, 420)), 3)
    return layer(splat(0.5, 600), 0.8 * roar, 0.5 * rumble(2.6, 140), delayed(1.15, collapse))


@EFFECTS.add(-21)
def spit() -> Signal:
    return layer(whoosh(0.2, 700, 3400, 1700, swell=0.15, resonance=5), 0.6 * bubbles(0.14, 7, 300, 900))
