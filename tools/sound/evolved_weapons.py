"""The evolved weapons: each keeps the voice of the one it grew from, with more weight and a ring of its own."""

from tools.sound.effect import Catalogue
from tools.sound.foley import (
    arcing,
    blast,
    bubbles,
    burst,
    chime,
    chimes,
    clack,
    clang,
    crackle,
    cry,
    flames,
    flutter,
    knock,
    rumble,
    thump,
    whoosh,
)
from tools.sound.processing import bandpass, drive, vowel
from tools.sound.signals import Signal, decay, delayed, glide, hold, layer, noise, saw
from tools.sound.weapons import gunshot

EFFECTS = Catalogue()


@EFFECTS.add(-15, room=0.6, wet=0.25)
def shot_peacemaker() -> Signal:
    shot = gunshot(0.22, crack=2700, bark=640, punch=78, grit=7)
    silver = layer(chime(0.36, 1175), 0.7 * chime(0.3, 1760))
    return layer(shot, 0.6 * silver, 0.5 * thump(0.2, 130, 50), delayed(0.09, 0.2 * clack(2900)))


@EFFECTS.add(-20, room=0.16)
def shot_hailstorm() -> Signal:
    shot = gunshot(0.075, crack=5000, bark=2100, punch=84, grit=4)
    return layer(shot, 0.6 * thump(0.08, 190, 66), 0.3 * clang(0.09, 4100))


@EFFECTS.add(-12.5, room=0.7, wet=0.25)
def shot_dragon_breath() -> Signal:
    throat = cry(0.5, 96, 118, 62, mouth=("ah", "oh"), size=1.4, rasp=1)
    fire = flames(0.7, 1500, 4200, 1400, 500, swell=0.2)
    return layer(gunshot(0.28, crack=1200, bark=300, punch=50, grit=5), delayed(0.03, layer(1.1 * fire, 0.45 * throat)))


@EFFECTS.add(-15.5, room=0.7, wet=0.3)
def shot_reaper() -> Signal:
    swing = whoosh(0.32, 380, 3300, 600, swell=0.3, resonance=5)
    souls = layer(*(cry(0.42, hertz, 0.8 * hertz, mouth=("oh", "oo"), rasp=0.2) for hertz in (220, 311)))
    edge = layer(clang(0.5, 1245), 0.7 * clang(0.45, 1262))
    return layer(swing, delayed(0.07, layer(0.18 * edge, 0.16 * souls, 0.45 * thump(0.25, 130, 52))))


@EFFECTS.add(-21.5, room=0.2, wet=0.18)
def shot_sunlance() -> Signal:
    chord = layer(*(saw(glide(0.16, 1.015 * hertz, hertz), hertz / 700) for hertz in (110, 165, 220, 277, 441)))
    glare = drive(chord + 2.5 * vowel(chord, "ah", 0.8), 2.5) + 0.5 * bandpass(noise(0.16, "sun"), 4500, 10000)
    return glare * hold(0.16, 0.025, 0.09)


@EFFECTS.add(-22, room=0.2)
def shot_inferno() -> Signal:
    jet = bandpass(whoosh(0.24, 2600, 4200, 2000, swell=0.2, resonance=1.5), 1200, 8000)
    furnace = drive(rumble(0.26, 120), 3) * hold(0.26, 0.03, 0.15)
    return layer(flames(0.26, 700, 1700, 520), 0.55 * furnace, 0.5 * jet)


@EFFECTS.add(-13, room=0.8, wet=0.28)
def shot_dead_hand() -> Signal:
    knell = layer(clang(0.8, 294), 0.6 * chime(0.7, 349))
    return layer(gunshot(0.28, crack=2000, bark=560, punch=58, grit=9), 0.7 * knell, 0.5 * thump(0.3, 120, 42))


@EFFECTS.add(-19.5, room=0.16)
def shot_leadstorm() -> Signal:
    # The second barrel falls halfway between two shots, which doubles the pitch of the roar.
    first, second = (gunshot(0.08, crack=crack, bark=260, punch=62, grit=7) for crack in (1300, 2600))
    return layer(first, delayed(0.021, 0.8 * second), 0.7 * thump(0.11, 150, 55))


@EFFECTS.add(-23, room=0.25, wet=0.25)
def shot_blizzard() -> Signal:
    gale = whoosh(0.26, 850, 1250, 950, swell=0.2, resonance=8)
    ice = layer(bandpass(whoosh(0.24, 8000, 5000, swell=0.15), 3000, 11000), 0.5 * crackle(0.24, 160, 5000, 9000))
    return layer(gale, 0.45 * ice, 0.3 * rumble(0.24, 220))


@EFFECTS.add(-16.5, room=0.7, wet=0.25)
def shot_thunderhead() -> Signal:
    thunder = drive(layer(blast(0.3, 2500, 160), rumble(0.5, 130)), 2.5)
    return layer(arcing(0.13, 230), burst(0.03, 2500, 12000), delayed(0.04, 0.8 * thunder))


@EFFECTS.add(-12.5, room=1.0, wet=0.28)
def shot_doomsday() -> Signal:
    launch = drive(layer(thump(0.55, 130, 34), blast(0.3, 2200, 140), 0.5 * clang(0.6, 147)), 4)
    return layer(launch, 0.7 * flames(0.95, 500, 1500, 700, 260, swell=0.12), 0.6 * rumble(1.0, 110))


@EFFECTS.add(-15.5, room=0.45, wet=0.2)
def shot_shredder() -> Signal:
    blades = []
    for index, hertz in enumerate((880, 1110, 1320)):
        teeth = flutter(bandpass(saw(glide(0.36, hertz, 1.3 * hertz, hertz)), 1800, 8000), 70, 45, depth=0.7)
        blades.append(delayed(0.045 * index, layer(0.6 * clack(hertz), 0.6 * teeth * decay(0.36, 0.015))))
    return layer(*blades, drive(thump(0.22, 190, 56), 2.5))


@EFFECTS.add(-23, room=0.25, wet=0.2)
def shot_miasma() -> Signal:
    breath = vowel(noise(0.28, "miasma"), "oh", 1.2) * hold(0.28, 0.05, 0.18)
    return layer(drive(breath, 1.5), 0.8 * bubbles(0.24, 7, 150, 420), 0.1 * burst(0.24, 3000, 6000, 0.04))


@EFFECTS.add(-17.5, room=0.7, wet=0.3)
def shot_halo() -> Signal:
    whirl = flutter(whoosh(0.42, 900, 3000, 1500, swell=0.25, resonance=6), 26, 16, depth=0.8)
    return layer(0.7 * whirl, 0.7 * chimes("D5 A5", 0.03, 0.5), 0.25 * clang(0.3, 2349))


@EFFECTS.add(-18.5, room=0.2)
def shot_porcupine() -> Signal:
    quills = (
        delayed(0.022 * index, layer(clack(hertz), knock(0.05, hertz / 2)))
        for index, hertz in enumerate((1500, 2100, 1800))
    )
    return layer(*quills, 1.4 * drive(thump(0.1, 380, 110), 2), delayed(0.03, 0.5 * burst(0.13, 4000, 10000, 0.01)))


@EFFECTS.add(-16.5, room=0.45, wet=0.2)
def shot_hornets() -> Signal:
    wings = layer(*(saw(glide(0.42, hertz, 1.5 * hertz, 1.35 * hertz)) for hertz in (185, 197)))
    buzz = drive(bandpass(wings, 350, 3200), 2) * decay(0.42, 0.05)
    pop = drive(layer(thump(0.1, 420, 120), burst(0.05, 700, 4000)), 2.5)
    return layer(pop, delayed(0.06, 0.8 * pop), 1.2 * buzz, 0.3 * whoosh(0.4, 1500, 5200, swell=0.15, resonance=3))
