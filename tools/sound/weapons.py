"""A shot for each weapon. The faster a weapon fires, the shorter and quieter its shot."""

from tools.sound.effect import Catalogue
from tools.sound.foley import arcing, blast, bubbles, burst, clack, clang, crackle, rumble, thump, whoosh, zap
from tools.sound.processing import bandpass, drive, lowpass
from tools.sound.signals import Signal, decay, delayed, glide, layer, saw, sine, wander

EFFECTS = Catalogue()


def gunshot(seconds: float, *, crack: float, bark: float, punch: float, grit: float) -> Signal:
    """The snap of the bullet, the bark of the barrel and the punch of the charge, each at its own frequency."""
    report = layer(
        0.9 * burst(0.3 * seconds, crack / 1.5, 2.5 * crack),
        0.9 * burst(0.45 * seconds, bark / 1.6, bark * 1.6),
        blast(seconds, 3 * crack, bark),
        0.7 * thump(0.55 * seconds, 3.2 * punch, punch),
    )
    # The snap goes on after the saturation, which would flatten it.
    return layer(drive(report, grit), burst(0.025, crack, 3 * crack))


@EFFECTS.add(-16, room=0.45, wet=0.2)
def shot_pistol() -> Signal:
    return layer(gunshot(0.19, crack=2100, bark=1050, punch=112, grit=3), delayed(0.07, 0.16 * clack(2300)))


@EFFECTS.add(-12.5, room=1.0, wet=0.3)
def shot_magnum() -> Signal:
    shot = gunshot(0.3, crack=2300, bark=820, punch=92, grit=8)
    return layer(shot, 0.45 * clang(0.7, 1480), delayed(0.14, 0.25 * bandpass(shot, 300, 2500)))


@EFFECTS.add(-19.5, room=0.2)
def shot_smg() -> Signal:
    return layer(gunshot(0.1, crack=3600, bark=1500, punch=135, grit=2.5), delayed(0.028, 0.25 * clack(3100)))


@EFFECTS.add(-17, room=0.4, wet=0.2)
def shot_rifle() -> Signal:
    return layer(gunshot(0.17, crack=3000, bark=480, punch=64, grit=4.5), delayed(0.045, 0.25 * clack(1350)))


@EFFECTS.add(-20, room=0.16)
def shot_minigun() -> Signal:
    motor = bandpass(saw(glide(0.09, 410, 400)), 700, 3500) * decay(0.09, 0.004)
    return layer(gunshot(0.085, crack=1700, bark=380, punch=88, grit=6), 0.5 * motor)


@EFFECTS.add(-12.5, room=1.3, wet=0.3)
def shot_marksman() -> Signal:
    shot = layer(gunshot(0.3, crack=4400, bark=1250, punch=70, grit=6), 0.5 * burst(0.09, 3500, 11000))
    bolt = layer(clack(1500), delayed(0.12, clack(1950)))
    return layer(shot, delayed(0.19, 0.16 * lowpass(shot, 1800)), delayed(0.36, 0.18 * bolt))


@EFFECTS.add(-13, room=0.7, wet=0.25)
def shot_shotgun() -> Signal:
    pump = layer(clack(820), 0.5 * burst(0.09, 900, 3500, 0.03), delayed(0.12, clack(1150)))
    pellets = 0.45 * burst(0.3, 2500, 10000)
    return layer(gunshot(0.38, crack=1500, bark=380, punch=54, grit=4), pellets, delayed(0.3, 0.45 * pump))


@EFFECTS.add(-11.5, room=0.9, wet=0.28)
def shot_sawn_off() -> Signal:
    second_barrel = gunshot(0.55, crack=1000, bark=240, punch=44, grit=6)
    return layer(gunshot(0.3, crack=1300, bark=330, punch=54, grit=5), delayed(0.022, second_barrel))


@EFFECTS.add(-15, room=0.4, wet=0.2)
def shot_auto_shotgun() -> Signal:
    shot = gunshot(0.24, crack=2100, bark=700, punch=66, grit=4)
    return layer(shot, 0.35 * crackle(0.14, 500, 1800, 6000), delayed(0.1, 0.35 * clack(980)))


@EFFECTS.add(-12.5, room=0.8, wet=0.25)
def shot_flak_cannon() -> Signal:
    shot = gunshot(0.4, crack=900, bark=290, punch=50, grit=4)
    return layer(shot, 0.9 * clang(0.7, 233), delayed(0.08, 0.35 * crackle(0.4, 130, 1200, 5000)))


@EFFECTS.add(-12.5, room=1.1, wet=0.3)
def shot_railgun() -> Signal:
    discharge = layer(zap(0.45, 5200, 160, 0.51, 0.7), thump(0.35, 220, 46), burst(0.05, 2500, 12000))
    return layer(drive(discharge, 3.5), 0.3 * clang(0.9, 1870), 0.25 * arcing(0.35, 190))


@EFFECTS.add(-19.5, room=0.18)
def shot_nailgun() -> Signal:
    piston = drive(layer(clack(1750), thump(0.06, 620, 190)), 2)
    return layer(piston, 0.3 * clang(0.13, 3350), delayed(0.012, 0.4 * burst(0.1, 4500, 11000, 0.008)))


@EFFECTS.add(-23, room=0.2)
def shot_flamethrower() -> Signal:
    # No attack to speak of: overlapping copies must join into one roar.
    roar = whoosh(0.3, 500, 1100, 380, swell=0.15, resonance=0.8) * (1 + 0.5 * wander(0.3, 60))
    return layer(drive(roar, 2), 0.5 * rumble(0.3, 170), 0.25 * crackle(0.28, 70, 1500, 6000))


@EFFECTS.add(-24, room=0.25, wet=0.25)
def shot_cryo_sprayer() -> Signal:
    jet = bandpass(whoosh(0.27, 7500, 4200, swell=0.15, resonance=3), 1500, 11000)
    return layer(jet, 0.3 * crackle(0.26, 110, 6500, 8500), 0.2 * whoosh(0.22, 900, 600, swell=0.2))


@EFFECTS.add(-18, room=0.35, wet=0.22)
def shot_plasma_rifle() -> Signal:
    return drive(layer(zap(0.2, 2100, 230, 1.41, 0.8), 0.7 * thump(0.11, 300, 90), 0.6 * burst(0.05, 1500, 7000)), 2.5)


@EFFECTS.add(-15.5, room=0.45, wet=0.25)
def shot_plasma_fan() -> Signal:
    bolts = (delayed(0.016 * index, zap(0.24, 3300 - 600 * index, 520 - 90 * index, 0.73, 0.6)) for index in range(4))
    return drive(layer(*bolts, 1.4 * thump(0.15, 260, 75), 1.3 * burst(0.14, 1200, 8000)), 2.5)


@EFFECTS.add(-12, room=1.0, wet=0.3)
def shot_plasma_cannon() -> Signal:
    throb = zap(0.75, 900, 62, 1.5, 2.2) * (1 + 0.5 * sine(glide(0.75, 34, 11)))
    return drive(layer(throb, thump(0.5, 170, 40), blast(0.45, 6000, 300)), 3.5)


@EFFECTS.add(-17.5, room=0.3, wet=0.2)
def shot_arc_rifle() -> Signal:
    return layer(arcing(0.2, 150), 0.7 * burst(0.02, 3000, 12000), 0.45 * thump(0.09, 380, 110))


@EFFECTS.add(-14, room=0.9, wet=0.3)
def shot_storm_coil() -> Signal:
    thunder = drive(layer(blast(0.4, 9000, 400), thump(0.3, 190, 52)), 3)
    return layer(arcing(0.42, 62), 0.8 * thunder, 0.3 * zap(0.3, 500, 1900, 0.26, 0.5), 0.4 * rumble(0.7, 200))


@EFFECTS.add(-13.5, room=0.7, wet=0.25)
def shot_rocket_launcher() -> Signal:
    exhaust = drive(whoosh(0.8, 1200, 3200, 1100, 450, swell=0.1, resonance=1), 2)
    launch = drive(layer(thump(0.3, 180, 48), blast(0.22, 3000, 250)), 3)
    return layer(launch, 0.55 * exhaust, 0.25 * crackle(0.7, 200, 500, 2500))


@EFFECTS.add(-15, room=0.6, wet=0.22)
def shot_seeker() -> Signal:
    whine = sine(glide(0.55, 900, 2100, 2500) * (1 + 0.03 * sine(glide(0.55, 22, 34)))) * decay(0.55, 0.08)
    launch = drive(layer(thump(0.16, 330, 85), burst(0.08, 400, 3000)), 2.5)
    return layer(launch, 0.6 * whoosh(0.6, 800, 3600, 5200, swell=0.15, resonance=4), 0.3 * whine)


@EFFECTS.add(-15, room=0.6, wet=0.22)
def shot_swarm_pod() -> Signal:
    rockets = []
    for index, hertz in enumerate((130, 155, 118, 170, 140)):
        pop = drive(layer(thump(0.08, 3 * hertz, hertz), burst(0.05, 4 * hertz, 4000)), 2)
        rockets.append(delayed(0.052 * index, layer(pop, 0.4 * whoosh(0.35, 30 * hertz, 9 * hertz, swell=0.1))))
    return layer(*rockets)


@EFFECTS.add(-15, room=0.6, wet=0.3)
def shot_repulsor() -> Signal:
    wave = whoosh(0.38, 2400, 420, 130, swell=0.05, resonance=7)
    return drive(layer(thump(0.42, 150, 42), 0.8 * wave, 0.5 * zap(0.35, 330, 85, 0.5, 1.2)), 2.2)


@EFFECTS.add(-16, room=0.45, wet=0.2)
def shot_saw_launcher() -> Signal:
    teeth = bandpass(saw(glide(0.5, 620, 900, 760, 640)), 1200, 7000) * (1 + 0.7 * sine(glide(0.5, 62, 40)))
    spring = drive(layer(clack(640), thump(0.14, 280, 85)), 2.5)
    return layer(spring, 0.7 * teeth * decay(0.5, 0.02), 0.4 * clang(0.5, 2480))


@EFFECTS.add(-20.5, room=0.15)
def shot_dart_gun() -> Signal:
    puff = layer(burst(0.06, 500, 1400, 0.003), 0.8 * thump(0.05, 900, 330))
    return layer(puff, 0.35 * sine(glide(0.11, 3400, 1900)) * decay(0.11, 0.01))


@EFFECTS.add(-23.5, room=0.2)
def shot_acid_sprayer() -> Signal:
    jet = bandpass(whoosh(0.24, 3200, 1800, swell=0.15, resonance=2), 700, 6000)
    return layer(0.6 * jet, 0.8 * bubbles(0.2, 9, 500, 1300), 0.25 * crackle(0.24, 260, 3000, 7000))
