"""The seven specialists from above. Each is told apart by outline first: head, shoulders and pack."""

import math

from tools.art.creatures.anatomy import SIDES, horn, limb, reach
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring, rounded
from tools.art.troopers import wardrobe as wear
from tools.art.troopers.outfit import Outfit
from tools.art.troopers.parts import GUNMETAL, STEEL, VENTED, lamp, paint_cross


def _square_pad(model: Sculpture, plates: Material) -> None:
    model.add(box((0, 0.06, 0.4), (0.62, 0.48), 0.16, corner=0.12), plates)


def _round_pad(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((0, 0.08, 0.2), (0.37, 0.31, 0.26)), plates)


def _hard_hat(model: Sculpture, _: Material) -> None:
    model.add(ellipsoid((0.1, 0, 0), (0.62, 0.52, 0.1)), wear.HARD_HAT)
    model.add(ellipsoid((0, 0, 0.05), (0.43, 0.39, 0.4)), wear.HARD_HAT)
    model.add(ellipsoid((0, 0, 0.1), (0.46, 0.1, 0.43)), wear.HARD_HAT)
    model.add(box((0.42, 0, 0.42), (0.22, 0.3), 0.06, corner=0.05), GUNMETAL)
    model.add(ellipsoid((0.52, 0, 0.38), (0.09, 0.12, 0.1)), lamp("#ffffff"))


def _tool_pack(model: Sculpture, plates: Material) -> None:
    model.add(box((-0.8, 0, 1.3), (0.72, 1.2), 0.1, corner=0.08), wear.HI_VIS)
    model.add(box((-0.82, 0, 1.4), (0.5, 0.5), 0.08, corner=0.05), plates)
    model.add(capsule((-0.9, -0.45, 1.4), (-1.6, -0.85, 1.8), 0.065, 0.04), STEEL)
    model.add(ellipsoid((-0.9, -0.45, 1.35), 0.14), GUNMETAL)
    model.add(ellipsoid((-1.6, -0.85, 1.8), 0.11), lamp("#ff4030"))
    with model.placed(-0.7, 0.4, 2.65):
        model.add(box((0.35, 0, 1.5), (0.8, 0.16), 0.06), STEEL)
        for side in SIDES:
            horn(model, (0.66, 0, 1.45), side * 1.3, 0.5, 0.12, -side * 2.0, STEEL)


def _steel_pot(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((-0.03, 0, 0), (0.54, 0.52, 0.12)), wear.OLIVE)
    model.add(ellipsoid((0, 0, 0.02), 0.44), wear.OLIVE)
    model.add(ring((0, 0, 0.2), 0.4, 0.05), wear.LEATHER)
    for x in (-0.12, 0.1):
        for side in SIDES:
            model.paint(capsule((x + 0.08, 0, 0), (x - 0.08, side * 0.22, 0), 0.055), plates)


def _bandoliers(model: Sculpture, _: Material) -> None:
    tip = Material("#e83828", gloss=0.8)
    model.add(box((-0.72, 0, 1.15), (0.8, 1.1), 0.2, corner=0.2), wear.OLIVE)
    for side in SIDES:
        with model.placed(-0.8, 0, side * 0.95), model.lifted(0.1 * side):
            model.add(box((0, 0, 1.42), (1.8, 0.3), 0.05, corner=0.08), wear.LEATHER)
            for shell in range(-3, 4):
                x = shell * 0.24
                model.add(capsule((x, 0, 1.4), (x, side * 0.22, 1.4), 0.09), tip)
                model.add(box((x, -side * 0.06, 1.54), (0.2, 0.36), 0.09), wear.BRASS)


def _grenade_pad(model: Sculpture, plates: Material) -> None:
    _square_pad(model, plates)
    for x in (-0.16, 0.16):
        model.add(ellipsoid((x, 0.42, 0.25), (0.15, 0.18, 0.15)), wear.OLIVE)
        model.add(ellipsoid((x, 0.58, 0.3), 0.06), STEEL)


def _great_helm(model: Sculpture, plates: Material) -> None:
    model.add(box((0.12, 0, 0.12), (0.76, 0.6), 0.1, corner=0.2), lamp("#60e8ff"))
    model.add(box((-0.04, 0, 0.36), (0.8, 0.76), 0.26, corner=0.24), wear.BLUED_STEEL)
    model.add(box((0.02, 0, 0.46), (0.86, 0.16), 0.07, corner=0.05), plates)


def _bulwark(model: Sculpture, plates: Material) -> None:
    model.add(box((0, 0.62, 0.3), (0.9, 0.5), 0.14, corner=0.16), wear.BLUED_STEEL)
    model.add(box((0, 0.26, 0.5), (1.2, 0.84), 0.16, corner=0.26), wear.BLUED_STEEL)
    model.add(box((0, 0.26, 0.66), (0.86, 0.54), 0.18, corner=0.16), plates)
    for x in (-0.3, 0, 0.3):
        model.add(ellipsoid((x, 0.76, 0.28), 0.06), wear.BRASS)


def _reactor(model: Sculpture, _: Material) -> None:
    for side in SIDES:
        model.add(capsule((-0.8, side * 0.48, 1.1), (-1.12, side * 0.52, 1.1), 0.19), VENTED)
    model.add(box((-0.65, 0, 1.42), (0.85, 1.25), 0.2, corner=0.24), wear.BLUED_STEEL)
    model.add(ring((-0.76, 0, 1.44), 0.2, 0.06), GUNMETAL)
    model.add(ellipsoid((-0.76, 0, 1.38), 0.16), lamp("#60e8ff"))


def _medic_helmet(model: Sculpture, _: Material) -> None:
    model.add(ellipsoid((0.2, 0, -0.05), (0.35, 0.35, 0.3)), lamp("#70f0d0"))
    model.add(ellipsoid((-0.02, 0, 0), 0.43), wear.WHITE_KIT)
    paint_cross(model, 0, 0, 0.5, wear.CROSS)


def _medical_case(model: Sculpture, plates: Material) -> None:
    for side in SIDES:
        model.add(capsule((-1.2, side * 0.62, 1.1), (-0.7, side * 0.62, 1.1), 0.14), plates)
    model.add(box((-0.95, 0, 1.45), (1.0, 1.08), 0.12, corner=0.18), wear.WHITE_KIT)
    paint_cross(model, -0.96, 0, 0.76, wear.CROSS)


def _hood(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((0.26, 0, -0.1), (0.28, 0.36, 0.2)), wear.RUBBER)
    for side in SIDES:
        model.add(ellipsoid((0.47, side * 0.19, 0.02), 0.08), lamp("#ffe060"))
    outline = [(0.62, 0), (0.62, 0), (0.3, 0.5), (-0.3, 0.45), (-0.85, 0), (-0.85, 0), (-0.3, -0.45), (0.3, -0.5)]
    model.add(plate(rounded(outline), 0.45, 0.42), wear.CLOAK)
    model.paint(capsule((0.45, 0, 0), (-0.6, 0, 0), 0.07, 0.04), plates)


def _cloak(model: Sculpture, plates: Material) -> None:
    hem = [(0.2, 0.85), (-0.6, 1.12), (-1.2, 1.05), (-1.2, 0.62), (-1.62, 0.5), (-1.55, 0.18), (-1.95, 0)]
    outline = [*hem, *((x, -y) for x, y in reversed(hem))]
    model.add(plate(rounded(outline), 0.95, 0.1), plates)
    model.add(plate(rounded([(x * 0.9, y * 0.88) for x, y in outline]), 1.08, 0.16), wear.CLOAK)
    for fold in range(-2, 3):
        root = (-0.2, fold * 0.22, 1.15)
        end = reach(root, math.pi - fold * 0.2, 1.35 - 0.26 * abs(fold), -0.16)
        model.add(capsule(root, end, 0.2, 0.1), wear.CLOAK, melt=0.12)
    for tuft in range(15):
        angle = math.pi + (tuft - 7) * 0.27
        model.add(ellipsoid(reach((0, 0, 1.55), angle, 0.52), (0.17, 0.11, 0.12), angle), wear.PELT)


def _gas_mask(model: Sculpture, plates: Material) -> None:
    model.add(capsule((0.3, 0, -0.1), (0.58, 0, -0.1), 0.17), VENTED)
    for side in SIDES:
        model.add(box((0.45, side * 0.36, 0.05), (0.26, 0.28), 0.1, side * 0.8), wear.BRASS)
    model.add(ellipsoid((0, 0, 0), (0.46, 0.42, 0.42)), wear.RUBBER)
    model.paint(box((-0.2, 0, 0), (0.5, 0.16), 0.01), plates)
    for side in SIDES:
        model.add(ring((0.25, side * 0.18, 0.32), 0.13, 0.04), STEEL)
        model.add(ellipsoid((0.25, side * 0.18, 0.28), 0.115), lamp("#ff9820"))


def _fuel_tanks(model: Sculpture, _: Material) -> None:
    limb(model, [(-1.3, 0.5, 0.9), (-1.15, 1.0, 0.9), (-0.6, 1.2, 0.9), (0.2, 1.0, 0.8)], [0.075] * 4, wear.BRASS)
    for side in SIDES:
        y = side * 0.35
        model.add(box((-1.62, y, 1.3), (0.24, 0.2), 0.07), wear.BRASS)
        model.add(capsule((-1.26, y, 1.2), (-0.6, y, 1.2), 0.33), wear.FUEL_TANK)
        model.paint(box((-1.2, y, 0), (0.14, 0.66), 0.01), wear.HARD_HAT)
    model.add(box((-0.82, 0, 1.58), (0.16, 1.36), 0.07), GUNMETAL)


def _crested_head(model: Sculpture, _: Material) -> None:
    model.add(ellipsoid((0.42, 0, 0), 0.1), wear.TANNED)
    for side in SIDES:
        model.add(ellipsoid((0.02, side * 0.39, 0), 0.1), wear.TANNED)
    model.add(ellipsoid((0, 0, 0.1), (0.46, 0.41, 0.4)), wear.TANNED)
    for spike in range(6):
        x = -0.5 + 0.17 * spike
        for angle in (-0.55, 0.55, 0):
            horn(model, (x, 0, 0.44 + 0.01 * spike), math.pi + angle, 0.26 if angle else 0.55, 0.1, material=wear.CREST)


def _bare_shoulder(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((0, 0.28, 0.08), (0.44, 0.44, 0.36)), wear.TANNED, melt=0.05)
    for x in (-0.22, 0, 0.22):
        horn(model, (x, 0.12, 0.45), math.pi / 2 - x * 2, 0.24, 0.07, material=STEEL)
    model.add(box((0, -0.04, 0.56), (0.86, 0.34), 0.14, corner=0.12), plates)


def _harness(model: Sculpture, plates: Material) -> None:
    for side in SIDES:
        model.add(capsule((-0.35, side * 0.55, 1.3), (-0.68, 0, 1.15), 0.11), plates)
    model.add(ring((-0.68, 0, 1.3), 0.11, 0.05), STEEL)


OUTFITS = {
    "engineer": Outfit(_hard_hat, _square_pad, _tool_pack, wear.HI_VIS, wear.HI_VIS, wear.DENIM, wear.LEATHER),
    "grenadier": Outfit(_steel_pot, _grenade_pad, _bandoliers, wear.OLIVE, wear.KHAKI, wear.OLIVE, bulk=1.08),
    "guardian": Outfit(
        _great_helm, _bulwark, _reactor, wear.BLUED_STEEL, GUNMETAL, GUNMETAL, wear.BLUED_STEEL, bulk=1.35
    ),
    "medic": Outfit(
        _medic_helmet, _round_pad, _medical_case, wear.WHITE_KIT, wear.WHITE_KIT, wear.SCRUBS, wear.SCRUBS, bulk=0.92
    ),
    "hunter": Outfit(_hood, _round_pad, _cloak, wear.LEATHER, wear.CLOAK, wear.LEATHER, wear.LEATHER, bulk=0.88),
    "pyro": Outfit(_gas_mask, _round_pad, _fuel_tanks, wear.FIREPROOF, wear.FIREPROOF, wear.FIREPROOF, wear.FUEL_TANK),
    "brawler": Outfit(
        _crested_head, _bare_shoulder, _harness, wear.RUBBER, wear.TANNED, wear.RUBBER, wear.CREST, bulk=1.35
    ),
}
