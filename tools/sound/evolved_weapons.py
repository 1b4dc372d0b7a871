"""The evolved weapons: each keeps the voice of the one it grew from, with more weight and a ring of its own."""

from tools.sound.effect import Catalogue
from tools.sound.foley import chime, clack, clang, cry, flames, rumble, thump, whoosh
from tools.sound.processing import bandpass, drive, vowel
from tools.sound.signals import Signal, delayed, glide, hold, layer, noise, saw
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
