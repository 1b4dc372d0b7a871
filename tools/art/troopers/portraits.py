"""The troopers' busts for menus, from the front: x runs from -2 to 2, and the shoulders are at y = 1.3."""

import math
from collections.abc import Callable
from itertools import pairwise

from tools.art.creatures.anatomy import BONE, SIDES, between, horn, limb, reach
from tools.art.images import Field, with_shadow
from tools.art.lighting import Light
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Outline, Shape, box, capsule, ellipsoid, mirrored, plate, ring, rounded
from tools.art.troopers import wardrobe as wear
from tools.art.troopers.faces import INK, WHITE, add_bared_teeth, add_eyes, add_face
from tools.art.troopers.parts import ARMOUR, GUNMETAL, STEEL, SUIT, VENTED, add_crystal, lamp, paint_bolt, paint_cross

Bust = Callable[[Sculpture], None]
PIXELS = 192
SPAN = 4.2
STUDIO = Light(direction=(-0.5, -0.5, 0.75), ambient=0.36, diffuse=0.88, creases=0.6)


def _shell(right_half: Outline, top: float, bevel: float) -> Shape:
    return plate(rounded(mirrored(right_half)), top, bevel)


def _chest(model: Sculpture, material: Material) -> None:
    model.add(_shell([(0.5, 0.55), (1.55, 0.95), (1.8, 1.7), (1.2, 1.98), (0.3, 1.98)], 0.45, 0.5), material)


def _pads(model: Sculpture, material: Material) -> None:
    for side in SIDES:
        model.add(box((side * 1.52, 1.52, 0.55), (0.75, 0.6), 0.2, side * 0.8, 0.2), material)
        model.add(box((side * 1.32, 1.16, 0.75), (1.0, 0.68), 0.3, side * 0.45, 0.28), material)


def _lens(model: Sculpture, x: float, y: float, top: float, radius: float, colour: str, rim: Material) -> None:
    model.add(ellipsoid((x, y, top), (radius, radius, radius * 0.5)), Material(colour, gloss=1, glow=0.5))
    model.add(ring((x, y, top), radius, radius * 0.24), rim)
    model.paint(
        ellipsoid((x - radius * 0.3, y - radius * 0.35, 0), (radius * 0.3, radius * 0.16, 1), -0.7),
        lamp("#ffffff"),
        0.8,
    )


def ranger(model: Sculpture) -> None:
    blue = Material("#3c98f8", "#2c78d8", scale=0.6, gloss=0.7)
    _chest(model, SUIT)
    model.add(_shell([(0.2, 1.15), (0.95, 1.0), (0.9, 1.95), (0.2, 1.95)], 0.7, 0.25), ARMOUR)
    model.paint(box((0, 1.6, 0), (0.3, 0.7), 0.01), blue)
    _pads(model, blue)
    for side in SIDES:
        model.add(box((side * 1.1, -0.25, 0.9), (0.36, 0.8), 0.15, corner=0.16), GUNMETAL)
    model.add(ellipsoid((0, -0.55, 0.7), (1.12, 1.2, 0.8)), ARMOUR)
    model.paint(box((0, -1.3, 0), (0.36, 0.95), 0.01), blue)
    model.add(_shell([(0.3, 0.05), (1.1, -0.2), (0.9, 0.6), (0.35, 1.0)], 1.45, 0.4), ARMOUR)
    visor = [(0.2, -0.72), (1.0, -0.88), (0.95, -0.1), (0.45, 0.18), (0.1, 0.0)]
    model.add(_shell([(x * 1.08, (y + 0.35) * 1.22 - 0.35) for x, y in visor], 1.56, 0.14), wear.RUBBER)
    model.add(_shell(visor, 1.75, 0.3), Material("#ffb828", "#ff9818", scale=2, gloss=1, glow=0.4))
    model.paint(capsule((-0.72, -0.5, 0), (-0.25, -0.56, 0), 0.07, 0.03), lamp("#fff8d8"), 0.85)
    model.add(box((0, 0.56, 1.55), (0.62, 0.38), 0.1, corner=0.12), VENTED)


def engineer(model: Sculpture) -> None:
    beard = Material("#c86830", "#8c4018", scale=0.14, relief=0.2, gloss=0.15)
    model.add(capsule((1.5, 1, -0.2), (1.66, -1.45, -0.2), 0.07, 0.045), STEEL)
    model.add(ellipsoid((1.66, -1.5, 0), 0.15), lamp("#ff4030"))
    with model.placed(-1.35, 1, -1.72):
        model.add(box((0.5, 0, 0), (1.1, 0.24), 0.1), STEEL)
        for side in SIDES:
            horn(model, (1.0, 0, -0.1), side * 1.3, 0.75, 0.18, -side * 2.0, STEEL)
    _chest(model, wear.HI_VIS)
    model.paint(box((0, 1.6, 0), (0.8, 0.9), 0.01), wear.DENIM)
    for side in SIDES:
        model.paint(box((side * 1.0, 1.35, 0), (0.26, 1.3), 0.01), Material("#e8f0f0", glow=0.2))
    add_face(model, Material("#f4b890", "#e09c78", scale=0.8, gloss=0.25), 0.72)
    model.add(_shell([(0.1, 0.36), (0.6, 0.2), (0.92, -0.2), (0.88, 0.7), (0.3, 1.3)], 1.2, 0.3), beard)
    model.paint(ellipsoid((0, 0.47, 0), (0.26, 0.1, 1)), INK)
    for side in SIDES:
        horn(model, (side * 0.1, 0.27, 1.15), math.pi / 2 - side * 1.0, 0.6, 0.14, -side * 1.1, beard)
    model.add(box((0, -0.32, 1.12), (1.8, 0.2), 0.06), wear.LEATHER)
    for side in SIDES:
        _lens(model, side * 0.38, -0.3, 1.22, 0.27, "#48c8f0", wear.BRASS)
    model.add(_shell([(0.5, -1.8), (1.05, -1.35), (1.08, -0.7), (1.08, -0.7)], 1.45, 0.55), wear.HARD_HAT)
    model.add(box((0, -1.35, 1.55), (0.34, 1.02), 0.14, corner=0.12), wear.HARD_HAT)
    model.add(ellipsoid((0, -0.76, 1.35), (1.3, 0.17, 0.25)), wear.HARD_HAT)
    _lens(model, 0, -1.18, 1.62, 0.22, "#fffce0", GUNMETAL)


def grenadier(model: Sculpture) -> None:
    _chest(model, wear.KHAKI)
    _pads(model, wear.OLIVE)
    for side in SIDES:
        start, end = (side * 1.3, 0.98, 0.8 + 0.12 * side), (-side * 0.55, 1.7, 0.8 + 0.12 * side)
        for shell in range(7):
            x, y, z = between(start, end, shell / 6)
            with model.placed(x, y, -math.pi / 2 - side * 0.37), model.lifted(z):
                model.add(capsule((0.1, 0, 0), (0.24, 0, 0), 0.125, 0.09), wear.FUEL_TANK)
                model.add(box((-0.06, 0, 0.15), (0.44, 0.27), 0.13), wear.BRASS)
                model.add(box((-0.08, 0, 0.18), (0.17, 0.36), 0.04), wear.LEATHER)
    add_face(model, Material("#a86c48", "#8c5434", scale=0.8, gloss=0.35), 0.84)
    add_eyes(model, "#58341c", INK, 0.2)
    add_bared_teeth(model, 0.74, -0.1)
    model.add(capsule((0.28, 0.4, 1.2), (0.95, 0.56, 1.4), 0.09, 0.11), Material("#70401c"))
    model.add(ellipsoid((1.0, 0.57, 1.45), 0.115), lamp("#ff7020"))
    for side in SIDES:
        model.add(capsule((side * 0.92, -0.4, 0.95), (side * 0.98, 0.45, 0.9), 0.06), wear.KHAKI)
    with model.placed(angle=-0.08):
        pot = [(0.55, -1.85), (1.12, -1.35), (1.15, -0.6), (1.36, -0.25), (0.95, -0.3), (0.75, -0.66), (0.2, -0.62)]
        model.add(_shell(pot, 1.45, 0.3), wear.OLIVE)
        model.add(ellipsoid((0, -1.18, 1.2), (1.0, 0.6, 0.45)), wear.OLIVE, melt=0.2)
        model.paint(box((0, -0.88, 0), (2.3, 0.18), 0.01), wear.LEATHER)
        for y in (-1.52, -1.28):
            for side in SIDES:
                model.paint(capsule((0, y, 0), (side * 0.3, y + 0.18, 0), 0.06), wear.HARD_HAT)


def guardian(model: Sculpture) -> None:
    _chest(model, GUNMETAL)
    model.add(_shell([(0.3, -0.3), (1.25, -0.3), (1.2, 1.2), (0.3, 1.3)], 0.3, 0.2), GUNMETAL)
    helm = [(0.45, -1.6), (0.98, -1.2), (1.0, 0.3), (0.5, 0.85), (0.1, 0.9)]
    model.add(_shell(helm, 1.4, 0.75), wear.BLUED_STEEL)
    slit = [(0, -0.42), (0.8, -0.62), (0.76, -0.3), (0.14, -0.14), (0.11, 0.45)]
    model.paint(plate(mirrored([(x * 1.12 + 0.03, (y + 0.25) * 1.3 - 0.25) for x, y in slit]), 1, 0.01), INK)
    model.paint(plate(mirrored(slit), 1, 0.01), lamp("#60e8ff"))
    model.add(box((0, -1.22, 1.55), (0.28, 1.15), 0.12, corner=0.1), wear.BRASS)
    model.add(_shell([(0.2, 0.8), (1.15, 0.35), (1.1, 1.7), (0.3, 2.0)], 1.5, 0.3), wear.BLUED_STEEL)
    _lens(model, 0, 1.38, 1.52, 0.26, "#60e8ff", wear.BRASS)
    for side in SIDES:
        for vent in (0.42, 0.6):
            model.paint(capsule((side * vent, 0.05, 0), (side * vent, 0.34, 0), 0.04), INK)
        model.add(box((side * 1.55, 1.5, 1.3), (0.85, 0.8), 0.2, corner=0.2), wear.BLUED_STEEL)
        model.add(box((side * 1.45, 0.72, 1.55), (0.98, 1.35), 0.12, side * 0.1, 0.36), wear.BRASS)
        model.add(box((side * 1.45, 0.7, 1.85), (0.82, 1.16), 0.38, side * 0.1, 0.3), wear.BLUED_STEEL)
        for y in (0.4, 0.7, 1.0):
            model.add(ellipsoid((side * (1.52 - y * 0.1), y, 1.83), 0.07), STEEL)


def medic(model: Sculpture) -> None:
    hair = Material("#483040", "#281824", gloss=0.5)
    _chest(model, wear.WHITE_KIT)
    model.paint(plate(mirrored([(0.7, 0.6), (0.02, 1.7)]), 1, 0.01), wear.SCRUBS)
    _pads(model, wear.WHITE_KIT)
    for side in SIDES:
        paint_cross(model, side * 1.32, 1.16, 0.46, wear.CROSS)
        model.add(capsule((side * 0.8, -0.6, 0.55), (side * 0.82, 0.45, 0.45), 0.26, 0.2), hair)
    add_face(model, Material("#f0bc94", "#e4a884", scale=0.8, gloss=0.25), 0.58)
    add_eyes(model, "#28a078", hair, 0.04)
    mask = [(0.08, -0.16), (0.8, 0.02), (0.64, 0.6), (0.2, 0.95)]
    model.add(_shell(mask, 1.42, 0.42), wear.SCRUBS)
    for y in (0.2, 0.38, 0.56):
        model.paint(capsule((y * 0.4 - 0.55, y, 0), (0.55 - y * 0.4, y, 0), 0.018), INK, 0.3)
    helmet = [(0.55, -1.88), (1.1, -1.35), (1.14, -0.2), (0.86, -0.15), (0.78, -0.7), (0.2, -0.66)]
    model.add(_shell(helmet, 1.4, 0.28), wear.WHITE_KIT)
    model.add(ellipsoid((0, -1.22, 1.15), (0.98, 0.58, 0.45)), wear.WHITE_KIT, melt=0.2)
    paint_cross(model, 0, -1.24, 0.8, wear.CROSS)
    for side in SIDES:
        model.add(box((side * 1.08, -0.25, 1.45), (0.3, 0.56), 0.14, corner=0.14), wear.SCRUBS)


def hunter(model: Sculpture) -> None:
    _chest(model, wear.CLOAK)
    for row, y in enumerate((1.25, 0.9)):
        for tuft in range(-7, 8):
            root = (tuft * (0.19 - 0.01 * row), y - 0.004 * tuft**2, 0.45 + 0.15 * row)
            horn(model, root, math.pi / 2 - tuft * 0.17, 0.6, 0.19, 0.3 * math.sin(tuft * 5), wear.PELT)
    hood = [(0.02, -2.0), (0.7, -1.55), (1.2, -0.6), (1.35, 0.45), (0.3, 1.15)]
    model.add(_shell(hood, 1.1, 0.55), wear.CLOAK)
    opening = rounded(mirrored([(0.02, -1.05), (0.6, -0.85), (0.95, 0.1), (0.3, 0.95)]))
    model.paint(plate(opening, 1, 0.01), Material("#0c1410", gloss=0))
    limb(model, [(x, y, 1.08) for x, y in (*opening, opening[0])], [0.1] * (len(opening) + 1), wear.CLOAK)
    model.add(
        _shell([(0.06, -0.08), (0.8, 0.12), (0.6, 0.62), (0.02, 1.1)], 1.32, 0.3),
        Material("#b04830", "#80301c", scale=0.5),
    )
    for side in SIDES:
        for y in (0.25, 0.48):
            model.paint(capsule((side * 0.55, y, 0), (0, y + 0.2, 0), 0.012, 0.03), INK, 0.4)
        model.paint(plate([(side * 0.14, -0.24), (side * 0.64, -0.48), (side * 0.52, -0.2)], 1, 0.01), lamp("#ffe060"))
    for fang in range(-2, 3):
        angle = math.pi / 2 + fang * 0.26
        horn(model, reach((0, 0.3, 0.9), angle, 1.05), angle, 0.5 - 0.06 * abs(fang), 0.1, material=BONE)
    model.add(ellipsoid((0, 1.28, 1.05), 0.17), wear.BRASS)


def pyro(model: Sculpture) -> None:
    for side in SIDES:
        x = side * 1.38
        model.add(box((x, -1.15, -0.2), (0.2, 0.4), 0.08), wear.BRASS)
        model.add(box((x, -1.35, -0.1), (0.46, 0.14), 0.06, corner=0.06), wear.BRASS)
        model.add(capsule((x, -0.6, -0.4), (x, 1.0, -0.4), 0.48), wear.FUEL_TANK)
        model.paint(box((x, -0.45, 0), (0.96, 0.22), 0.01), wear.HARD_HAT)
    _chest(model, wear.FIREPROOF)
    _pads(model, wear.FIREPROOF)
    for side in SIDES:
        model.paint(box((side * 1.32, 1.16, 0), (0.2, 0.7), 0.01, side * 0.45), wear.HI_VIS)
    model.add(ellipsoid((0, -0.45, 0.5), (1.05, 1.25, 0.7)), wear.FIREPROOF)
    model.paint(box((0, -1.35, 0), (0.3, 0.8), 0.01), wear.HI_VIS)
    model.add(_shell([(0.3, -1.0), (1.0, -0.95), (0.9, 0.2), (0.3, 0.95)], 1.35, 0.45), wear.RUBBER)
    for step in range(7):
        model.add(
            ellipsoid((0.012 * step**2, 0.85 + 0.15 * step, 1.2 - 0.08 * step), (0.24, 0.11, 0.2), -0.1 * step),
            GUNMETAL,
        )
    for side in SIDES:
        _lens(model, side * 0.46, -0.42, 1.38, 0.33, "#ff8818", STEEL)
        model.add(capsule((side * 0.1, -0.6, 1.52), (side * 0.8, -0.86, 1.45), 0.11), wear.RUBBER)
        model.add(box((side * 0.74, 0.52, 1.5), (0.56, 0.6), 0.2, side * 0.55, 0.1), wear.BRASS)
        model.add(box((side * 0.95, 0.65, 1.55), (0.14, 0.66), 0.06, side * 0.55), GUNMETAL)
    model.add(box((0, 0.42, 1.65), (0.66, 0.66), 0.08, corner=0.33), VENTED)
    model.add(ring((0, 0.42, 1.65), 0.35, 0.07), STEEL)


def brawler(model: Sculpture) -> None:
    _chest(model, wear.TANNED)
    for side in SIDES:
        model.add(ellipsoid((side * 1.45, 1.38, 0.3), (0.52, 0.58, 0.45)), wear.TANNED, melt=0.05)
        model.add(box((side * 0.82, 1.36, 0.75), (0.5, 1.2), 0.16, side * 0.16, 0.12), wear.RUBBER)
        for y in (1.1, 1.4, 1.7):
            model.add(ellipsoid((side * (1.04 - y * 0.16), y, 0.75), 0.08), STEEL)
        for spike in range(2):
            horn(
                model,
                (side * (1.1 + 0.3 * spike), 0.85 + 0.1 * spike, 0.5),
                side * (0.4 + 0.35 * spike) - math.pi / 2,
                0.6,
                0.14,
                material=STEEL,
            )
    with model.placed(0, 0.15):
        add_face(model, wear.TANNED, 0.92)
        for side in SIDES:
            model.paint(
                plate([(side * 0.3, -0.15), (side * 0.62, -0.2), (side * 0.58, 0.28)], 1, 0.01), wear.CREST, 0.85
            )
        add_eyes(model, "#4878a8", Material("#481c1c"), 0.3)
        add_bared_teeth(model, 0.8, 0.06)
        model.paint(box((0.07, 0.395, 0), (0.12, 0.16), 0.01), wear.BRASS)
        model.add(box((0, -0.14, 1.27), (0.42, 0.14), 0.05, -0.2, 0.04), wear.WHITE_KIT)
        model.add(ring((-0.96, 0.15, 0.8), 0.12, 0.035), wear.BRASS)
        for y, top, length in ((-1.25, 0.8, 0.88), (-1.08, 1.05, 0.85), (-0.9, 1.15, 0.65)):
            for spike in (-2, 2, -1, 1, 0):
                root = (spike * 0.07, y - 0.03 * abs(spike), top)
                horn(model, root, spike * 0.24 - math.pi / 2, length - 0.1 * abs(spike), 0.15, material=wear.CREST)


def warden(model: Sculpture) -> None:
    beard = Material("#d4e0ec", "#98acc4", scale=0.14, relief=0.2, gloss=0.2)
    for side in SIDES:
        for x, lean, length in ((1.45, 0.42, 1.25), (1.1, 0.24, 2.7), (1.3, 0.3, 1.95)):
            add_crystal(model, (side * x, 1.05, -0.1 * length), side * lean - math.pi / 2, (length, 0.27), wear.ICE)
    _chest(model, wear.PARKA)
    for y in (1.3, 1.64):
        model.paint(box((0, y, 0), (3.8, 0.04), 0.01), INK, 0.45)
    model.add(_shell([(0.4, -1.95), (1.25, -1.3), (1.35, 0.4), (0.4, 1.1)], 0.7, 0.4), wear.PARKA)
    add_face(model, Material("#d89878", "#c88068", scale=0.8, gloss=0.25), 0.74)
    for tuft in range(34):
        angle = tuft * math.tau / 34
        place = (1.02 * math.cos(angle), 1.12 * math.sin(angle) - 0.14, 1.0 + 0.05 * (tuft % 2))
        model.add(ellipsoid(place, (0.27 + 0.04 * (tuft % 3), 0.16, 0.2), angle + 0.3), wear.SNOW_FUR, melt=0.06)
    model.add(box((0, -0.95, 1.18), (1.4, 0.42), 0.12, corner=0.2), Material("#284878", "#182c50", "ribs", 0.14, 0.2))
    add_eyes(model, "#40c0f8", beard, 0.18)
    for icicle in (-2, 2, -1, 1, 0):
        root = (icicle * 0.22, 0.7 - 0.08 * abs(icicle), 1.3 - 0.03 * abs(icicle))
        add_crystal(model, root, math.pi / 2 - icicle * 0.06, (1.15 - 0.17 * abs(icicle), 0.13), wear.ICE)
    model.add(_shell([(0.1, 0.3), (0.55, 0.2), (0.82, -0.05), (0.72, 0.7), (0.25, 1.15)], 1.42, 0.25), beard)
    model.paint(ellipsoid((0, 0.48, 0), (0.22, 0.06, 1)), INK)
    for side in SIDES:
        horn(model, (side * 0.1, 0.28, 1.38), math.pi / 2 - side * 1.2, 0.62, 0.13, side * 0.9, wear.SNOW_FUR)


def courier(model: Sculpture) -> None:
    hair = Material("#30283c", "#181420", gloss=0.6)
    _chest(model, wear.VIOLET)
    model.add(box((0, 1.45, 0.55), (2.1, 0.3), 0.06, -0.42), wear.LEATHER)
    model.add(ring((-0.3, 1.6, 0.62), 0.22, 0.09), wear.COPPER)
    model.add(ellipsoid((-0.3, 1.6, 0.6), 0.15), lamp("#80f0ff"))
    for side in SIDES:
        for feather in range(4):
            root = (side * 1.0, -0.7 + 0.17 * feather, 0.9 - 0.1 * feather)
            angle = side * (0.7 + 0.27 * feather) - math.pi / 2
            horn(model, root, angle, 1.45 - 0.22 * feather, 0.2, -side * 0.6, wear.SCARF)
        model.add(capsule((side * 0.78, -0.5, 0.6), (side * 0.86, 0.3, 0.5), 0.24, 0.1), hair)
    add_face(model, Material("#c88858", "#b87848", scale=0.8, gloss=0.3), 0.54)
    add_eyes(model, "#8858e0", hair, 0.1)
    model.paint(plate(rounded([(-0.36, 0.34), (0, 0.36), (0.44, 0.22), (0.24, 0.58), (-0.2, 0.56)]), 1, 0.01), INK)
    model.paint(plate(rounded([(-0.28, 0.38), (0, 0.39), (0.35, 0.3), (0.2, 0.47), (-0.18, 0.48)]), 1, 0.01), WHITE)
    for y, lift in ((1.0, 0.0), (0.85, 0.1)):
        folds = [(-0.74, y - 0.2, 0.6), (-0.3, y + 0.05, 0.7 + lift), (0.3, y + 0.05, 0.7 + lift), (0.74, y - 0.2, 0.6)]
        limb(model, folds, [0.17, 0.2, 0.2, 0.17], wear.SCARF)
    horn(model, (0.75, 0.75, 0.6), -0.5, 1.3, 0.22, 0.9, wear.SCARF)
    horn(model, (0.75, 0.8, 0.6), 0.7, 1.15, 0.22, -0.8, wear.SCARF)
    helmet = [(0.45, -1.9), (1.05, -1.35), (1.1, -0.1), (0.84, -0.1), (0.78, -0.76), (0.1, -0.62)]
    model.add(_shell(helmet, 1.4, 0.28), wear.VIOLET)
    model.add(ellipsoid((0, -1.22, 1.15), (0.92, 0.56, 0.45)), wear.VIOLET, melt=0.2)
    with model.placed(0, -1.26, scale=0.95):
        paint_bolt(model, lamp("#ffe860"))
    for side in SIDES:
        _lens(model, side * 1.03, -0.36, 1.42, 0.17, "#80f0ff", STEEL)


def quartermaster(model: Sculpture) -> None:
    whiskers = Material("#e4e0d8", "#a8a098", scale=0.14, relief=0.15, gloss=0.2)
    _chest(model, wear.GREATCOAT)
    for side in SIDES:
        for cord in range(6):
            x, y = side * (1.12 + 0.14 * cord), 1.0 + 0.035 * cord
            model.add(capsule((x, y, 0.55), (x + side * 0.05, y + 0.52, 0.55), 0.075), wear.BRASS)
        model.add(box((side * 1.38, 0.98, 0.8), (1.0, 0.34), 0.15, side * 0.25, 0.16), wear.BRASS)
        model.add(box((side * 0.42, 1.0, 0.65), (0.74, 0.34), 0.08, -side * 0.4), wear.RUBBER)
        model.add(capsule((side * 0.6, 1.1, 0.5), (0, 1.55, 0.5), 0.05), wear.BRASS)
    model.add(box((0, 1.58, 0.7), (0.62, 0.62), 0.06, corner=0.31), wear.COIN)
    model.add(ring((0, 1.58, 0.69), 0.19, 0.035), wear.BRASS)
    add_face(model, Material("#f0b094", "#e08c78", scale=0.8, gloss=0.3), 0.9)
    add_eyes(model, "#587048", whiskers, 0.06)
    model.paint(ellipsoid((0, 0.5, 0), (0.2, 0.045, 1)), INK, 0.8)
    for side in SIDES:
        model.add(capsule((side * 0.86, -0.55, 0.85), (side * 0.84, 0.1, 0.85), 0.1, 0.17), whiskers)
        horn(model, (side * 0.14, 0.28, 1.2), math.pi / 2 - side * 0.95, 1.15, 0.18, -side * 2.0, whiskers)
    model.paint(ellipsoid((0.38, -0.28, 0), 0.28), lamp("#c0ecff"), 0.3)
    model.add(ring((0.38, -0.28, 1.25), 0.28, 0.05), wear.COIN)
    for link in range(10):
        model.add(ellipsoid((0.68 + 0.12 * link - 0.009 * link**2, 0.11 * link - 0.2, 1.1), 0.045), wear.COIN)
    model.add(_shell([(0.2, -2.0), (1.5, -1.6), (1.42, -1.25), (0.9, -0.95)], 1.35, 0.3), wear.GREATCOAT)
    model.add(box((0, -0.98, 1.45), (1.96, 0.34), 0.1, corner=0.08), wear.RUBBER)
    model.add(_shell([(0.5, -0.92), (1.15, -0.9), (0.8, -0.62), (0.2, -0.56)], 1.6, 0.14), wear.RUBBER)
    model.add(capsule((-0.92, -0.95, 1.58), (0.92, -0.95, 1.58), 0.06), wear.BRASS)
    model.add(box((0, -1.42, 1.55), (0.54, 0.54), 0.06, corner=0.27), wear.COIN)
    model.add(ring((0, -1.42, 1.54), 0.16, 0.035), wear.BRASS)


def revenant(model: Sculpture) -> None:
    lid = [(0.8, -2.0), (1.62, -0.6), (1.25, 1.6)]
    model.add(plate(mirrored(lid), -0.5, 0.08), STEEL)
    model.add(plate(mirrored([(x - 0.1, y * 0.95) for x, y in lid]), -0.4, 0.08), wear.COFFIN)
    for tongue in range(-4, 5):
        angle = tongue * 0.38 - math.pi / 2
        root = reach((0, -0.45, -0.1), angle, 0.75)
        length, curl = 0.76 + 0.14 * (tongue % 2), 0.25 - tongue * 0.36
        horn(model, root, angle, length, 0.28, curl, Material("#18b898", "#108880", glow=0.8))
        with model.lifted(0.3):
            horn(model, root, angle, length * 0.68, 0.17, curl * 0.68, lamp("#a8ffe0"))
    _chest(model, wear.SHROUD)
    model.paint(plate(mirrored([(0.95, 0.6), (0.7, 1.5), (0.3, 2.0)]), 1, 0.01), INK)
    model.paint(ellipsoid((0, 1.5, 0), (0.42, 0.4, 1)), wear.GHOST_FIRE, 0.6)
    model.add(capsule((0, 0.6, 0.45), (0, 1.8, 0.5), 0.12, 0.08), BONE)
    for side in SIDES:
        for rib in range(3):
            root = (side * 0.08, 1.2 + 0.27 * rib, 0.45)
            horn(model, root, math.pi / 2 - side * 1.3, 0.85 - 0.15 * rib, 0.085, -side * 0.9)
        for rag in range(4):
            root = (side * (0.98 + 0.13 * rag), 0.85 + 0.07 * rag, 0.5 - 0.04 * rag)
            horn(model, root, math.pi / 2 - side * (0.3 * rag - 0.1), 1.0 - 0.06 * rag, 0.2, side * 0.4, wear.SHROUD)
    model.add(_shell([(0.66, 0.0), (0.62, 0.7), (0.25, 1.0)], 0.95, 0.2), BONE)
    model.add(_shell([(0.5, -1.45), (1.0, -0.85), (0.82, -0.25), (0.98, 0.1), (0.5, 0.2), (0.45, 0.5)], 1.3, 0.4), BONE)
    model.add(ellipsoid((0, -0.75, 1.0), (0.8, 0.62, 0.42)), BONE, melt=0.2)
    model.paint(box((0, 0.52, 0), (0.95, 0.34), 0.01, corner=0.1), INK)
    for tooth in range(6):
        for y in (0.42, 0.65):
            model.add(box((0.15 * tooth - 0.375, y, 1.36), (0.125, 0.18), 0.05, corner=0.04), BONE)
    model.paint(plate(mirrored([(0.02, -0.16), (0.15, 0.17), (0.01, 0.12)]), 1, 0.01), INK)
    for side in SIDES:
        socket = [(0.08, -0.42), (0.76, -0.76), (0.74, -0.1), (0.2, -0.06)]
        model.paint(plate(rounded([(side * x, y) for x, y in socket]), 1, 0.01), INK)
        model.paint(ellipsoid((side * 0.44, -0.32, 0), 0.115), wear.GHOST_FIRE)
        model.paint(ellipsoid((side * 0.44, -0.32, 0), 0.05), lamp("#ffffff"))
    for start, end in pairwise([(0.3, -1.35, 0), (0.18, -1.08, 0), (0.36, -0.94, 0), (0.3, -0.68, 0)]):
        model.paint(capsule(start, end, 0.025), INK, 0.8)


BUSTS: dict[str, Bust] = {
    bust.__name__: bust
    for bust in (
        ranger,
        engineer,
        grenadier,
        guardian,
        medic,
        hunter,
        pyro,
        brawler,
        warden,
        courier,
        quartermaster,
        revenant,
    )
}


def render_portrait(bust: Bust) -> Field:
    model = Sculpture(PIXELS, PIXELS, SPAN, grime=0.04)
    bust(model)
    return with_shadow(with_shadow(model.render(STUDIO), 1.2, 1), 1.6, 0.8)
