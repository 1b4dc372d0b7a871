"""Expedition: coins, the bursts of statuses, the shop, and the calls that mark a wave's course."""

from functools import partial

from tools.sound.drums import field_snare, war_drum
from tools.sound.effect import Catalogue, SoundRecipe
from tools.sound.foley import (
    arcing,
    bubbles,
    burst,
    chime,
    chimes,
    clack,
    clang,
    clunk,
    crackle,
    flames,
    horns,
    jingle,
    knock,
    ratchet,
    rumble,
    splat,
    thump,
    whoosh,
)
from tools.sound.percussion import gong
from tools.sound.processing import lowpass
from tools.sound.siege import war_horn
from tools.sound.signals import Signal, delayed, drop, layer, note_hertz

EFFECTS = Catalogue()
# The scale has no semitones, so coins that ring together never clash.
COIN_NOTES = "A5 C6 D6 E6 G6 A6 C7 D7"


def coin(hertz: float) -> Signal:
    return lowpass(layer(0.5 * chime(0.05, 0.75 * hertz), delayed(0.028, chime(0.17, hertz))), 6000)


for step, note in enumerate(COIN_NOTES.split()):
    # The ear tires soonest of the highest notes, so those are the quietest.
    EFFECTS[f"coin_{step + 1}"] = SoundRecipe(partial(coin, note_hertz(note)), -19.5 - 0.3 * step, room=0.25, wet=0.15)


# A nova has no sharp attack and no deep bass, which are left to the guns.
@EFFECTS.add(-24, room=0.25)
def nova() -> Signal:
    return layer(burst(0.2, 180, 700, 0.008), 0.6 * thump(0.14, 260, 110))


@EFFECTS.add(-24, room=0.25)
def nova_burning() -> Signal:
    return flames(0.32, 400, 1700, 450, swell=0.2)


@EFFECTS.add(-25, room=0.3, wet=0.2)
def nova_chilled() -> Signal:
    return layer(crackle(0.24, 240, 2800, 8000), 0.3 * clang(0.2, 2794), 0.35 * burst(0.1, 500, 1500, 0.006))


@EFFECTS.add(-25, room=0.2)
def nova_shocked() -> Signal:
    return layer(lowpass(arcing(0.17, 120), 4500), 0.4 * crackle(0.2, 160, 2000, 6000))


@EFFECTS.add(-24.5, room=0.2)
def nova_poisoned() -> Signal:
    return layer(bubbles(0.2, 6, 240, 620), 0.3 * burst(0.26, 1500, 4500, 0.04))


@EFFECTS.add(-24.5, room=0.2)
def nova_bleeding() -> Signal:
    return lowpass(splat(0.2, 620), 3200)


@EFFECTS.add(-17, room=0.9, wet=0.3)
def massacre() -> Signal:
    """A whole crowd falling at once."""
    bodies = (
        delayed(0.05 * body + 0.006 * body**2, 0.85**body * splat(0.16, 420 + 170 * (body % 4))) for body in range(9)
    )
    return layer(lowpass(layer(*bodies), 3500), thump(0.5, 130, 42), 0.7 * rumble(1.0, 170))


@EFFECTS.add(-15.5, room=1.1, wet=0.35)
def ui_set_bonus() -> Signal:
    """It waits for the sound of the purchase that brought it."""
    chord = layer(0.7 * horns(0.8, "D3 A3 E4 A4"), 0.6 * chimes("A5 D6 E6 A6", 0.04, 0.9), 0.6 * clunk(294))
    return layer(
        0.3 * whoosh(0.36, 500, 6000, swell=0.8),
        delayed(0.12, 0.35 * ratchet(3, 0.07, 1175, 1760)),
        delayed(0.34, chord),
    )


@EFFECTS.add(-21, room=0.8, wet=0.3)
def ui_shop_open() -> Signal:
    return layer(
        0.4 * knock(0.1, 260),
        *(delayed(0.05 + 0.11 * swing, 0.6**swing * chimes("D6 A6", 0.03, 0.6)) for swing in range(3)),
    )


@EFFECTS.add(-18, room=0.45, wet=0.22)
def ui_shop_buy() -> Signal:
    drawer = layer(0.6 * clack(900), 0.7 * thump(0.13, 260, 90))
    return layer(drawer, delayed(0.04, 0.3 * jingle(0.14, 4)), delayed(0.07, 0.8 * chimes("A6 D7", 0.05, 0.45)))


@EFFECTS.add(-21, room=0.2)
def ui_shop_lock() -> Signal:
    return layer(
        0.5 * clack(2400), delayed(0.06, layer(clack(1100), 0.7 * thump(0.08, 340, 140), 0.3 * clang(0.16, 1650)))
    )


@EFFECTS.add(-20.5, room=0.3, wet=0.2)
def ui_shop_reroll() -> Signal:
    cards = (
        delayed(0.1 + 0.055 * card, layer(burst(0.04, 1500, 6000, 0.006), 0.6 * knock(0.05, 600 * 1.12**card)))
        for card in range(4)
    )
    return layer(0.5 * whoosh(0.18, 3000, 700, swell=0.3), *cards)


@EFFECTS.add(-19.5, room=0.35, wet=0.2)
def ui_shop_sell() -> Signal:
    return layer(0.7 * knock(0.09, 320), 0.5 * thump(0.1, 220, 90), delayed(0.06, jingle(0.32, 9)))


@EFFECTS.add(-16, room=0.8, wet=0.3)
def ui_shop_merge() -> Signal:
    first, second = (layer(clang(0.45, hertz), 0.8 * thump(0.14, 280, 80)) for hertz in (880, 1175))
    gleam = layer(0.5 * horns(0.5, "D4 A4"), 0.5 * chimes("D6 F#6 A6", 0.05, 0.6))
    return layer(0.7 * first, delayed(0.16, second), delayed(0.22, gleam))


@EFFECTS.add(-19, room=0.35, wet=0.2)
def ui_shop_route() -> Signal:
    """A map is unfolded and stamped."""
    paper = layer(crackle(0.16, 500, 1500, 6000), 0.5 * whoosh(0.16, 1200, 4000, swell=0.5))
    return layer(0.4 * paper, delayed(0.15, layer(knock(0.12, 230), thump(0.16, 220, 70))))


@EFFECTS.add(-18.5, room=0.4, wet=0.22)
def ui_shop_ready() -> Signal:
    return layer(
        0.7 * clack(950), delayed(0.09, layer(clack(1500), 0.6 * thump(0.1, 280, 100), 0.6 * horns(0.22, "A3 D4")))
    )


@EFFECTS.add(-16, room=1.5, wet=0.4)
def expedition_site() -> Signal:
    arrival = layer(0.7 * gong(147), 0.6 * war_drum(), 0.4 * horns(1.4, "D3 A3 E4"))
    return layer(0.6 * whoosh(0.9, 250, 2400, 500, swell=0.45, resonance=3), delayed(0.38, arrival))


@EFFECTS.add(-15.5, room=0.25, wet=0.2)
def wave_tick() -> Signal:
    return layer(0.6 * knock(0.07, 880), chime(0.24, 880), 0.5 * thump(0.08, 300, 130))


@EFFECTS.add(-14.5, room=0.4, wet=0.25)
def wave_tick_last() -> Signal:
    return layer(knock(0.07, 1175), chime(0.4, 1175), 0.5 * thump(0.08, 300, 130))


@EFFECTS.add(-14.5, room=1.0, wet=0.35)
def wave_horn() -> Signal:
    """It is heard twenty times in a run, so it is shorter than Siege's."""
    low, high = note_hertz("A2"), note_hertz("D3")
    call = war_horn(0.3, drop(0.3, 1.8 * low, 2 * low, 0.03))
    answer = layer(*(war_horn(0.95, drop(0.95, 0.9 * hertz, hertz, 0.04)) for hertz in (high, 2.003 * high)))
    return layer(0.5 * war_drum(), 0.8 * call, delayed(0.24, layer(0.6 * answer, 0.7 * war_drum())))


@EFFECTS.add(-12.5, room=1.8, wet=0.38)
def expedition_won() -> Signal:
    chords = (
        (0.0, 0.18, "D3 A3 D4"),
        (0.16, 0.18, "D3 A3 D4"),
        (0.32, 0.18, "D3 A3 D4"),
        (0.48, 0.7, "D3 A3 F4 A4"),
        (1.0, 0.65, "Bb2 F3 D4 Bb4"),
        (1.5, 0.3, "C3 G3 E4 G4"),
        (1.75, 0.3, "C3 G3 E4 C5"),
        (2.0, 2.6, "D2 D3 A3 F#4 A4 D5"),
    )
    fanfare = (delayed(at, layer(horns(length, notes), 0.2 * field_snare())) for at, length, notes in chords)
    drums = (delayed(at, 0.55 * war_drum()) for at in (0.48, 1.0, 1.5, 2.0))
    bells = layer(0.45 * chimes("D5 F#5 A5 D6 F#6 A6 D7", 0.11, 1.5), 0.2 * burst(2.2, 4000, 12000), 0.3 * gong(147))
    return layer(*fanfare, *drums, delayed(2.0, bells))
