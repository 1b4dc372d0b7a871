"""The specialists from above. Each is told apart by outline first: head, shoulders and pack."""

import math

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, horn, limb, reach, sunflower
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring, rounded
from tools.art.troopers import wardrobe as wear
from tools.art.troopers.outfit import Outfit
from tools.art.troopers.parts import GUNMETAL, STEEL, VENTED, add_crystal, lamp, paint_bolt, paint_cross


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


def _fur_hood(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((-0.05, 0, 0.05), (0.48, 0.45, 0.42)), wear.PARKA)
    model.paint(box((-0.2, 0, 0), (0.6, 0.16), 0.01), plates)
    for tuft in range(-5, 6):
        place = (0.36 - 0.011 * tuft**2, tuft * 0.095, 0.4 - 0.012 * tuft**2)
        model.add(ellipsoid(place, (0.25, 0.13, 0.16), tuft * 0.2), wear.SNOW_FUR)


def _fur_pad(model: Sculpture, plates: Material) -> None:
    for tuft in range(-3, 4):
        angle = math.pi / 2 + tuft * 0.45
        model.add(ellipsoid(reach((0, 0.08, 0.2), angle, 0.32), (0.18, 0.12, 0.12), angle), wear.SNOW_FUR)
    _round_pad(model, plates)


def _ice_pack(model: Sculpture, _: Material) -> None:
    for spike, length in ((-2, 1.05), (2, 1.05), (-1, 1.3), (1, 1.3), (0, 1.45)):
        root = (-0.5, spike * 0.14, 1.4 - 0.08 * abs(spike))
        add_crystal(model, root, math.pi - spike * 0.48, (length, 0.22), wear.ICE)
    model.add(box((-0.52, 0, 1.55), (0.42, 0.95), 0.14, corner=0.18), wear.BLUED_STEEL)


def _winged_helmet(model: Sculpture, _: Material) -> None:
    for side in SIDES:
        for feather in range(3):
            root = (0.1 - 0.1 * feather, side * 0.36, 0.3 - 0.04 * feather)
            horn(model, root, side * (2.35 + 0.22 * feather), 0.62 - 0.08 * feather, 0.1, side * 0.3, wear.SCARF)
    model.add(ellipsoid((0.24, 0, -0.05), (0.34, 0.33, 0.3)), lamp("#80f0ff"))
    model.add(capsule((0, 0, 0.1), (-0.6, 0, 0.2), 0.41, 0.1), wear.VIOLET)
    with model.placed(-0.04, 0, math.pi / 2, 0.66):
        paint_bolt(model, wear.SCARF)


def _slim_pad(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((0.04, 0.12, 0.2), (0.4, 0.28, 0.22)), plates)


def _dynamo(model: Sculpture, plates: Material) -> None:
    for side in SIDES:
        trail = [(-0.6, 0.2), (-1.2, 0.2), (-1.25, 0.52), (-1.5, 0.28), (-1.76, 0.5)]
        limb(model, [(x, side * y, 1.0) for x, y in trail], [0.1, 0.1, 0.09, 0.08, 0.02], lamp("#ffe860"))
    model.add(box((-0.68, 0, 1.3), (0.62, 0.9), 0.14, corner=0.2), wear.VIOLET)
    model.add(ring((-0.85, 0, 1.35), 0.26, 0.11), wear.COPPER)
    model.add(ellipsoid((-0.85, 0, 1.35), 0.17), plates)


def _peaked_cap(model: Sculpture, plates: Material) -> None:
    model.add(ellipsoid((0.32, 0, 0), (0.4, 0.38, 0.12)), wear.BRASS)
    model.add(ellipsoid((0.28, 0, 0.05), (0.37, 0.33, 0.14)), wear.RUBBER)
    model.add(box((-0.04, 0, 0.36), (0.96, 0.96), 0.16, corner=0.48), wear.GREATCOAT)
    model.add(ring((-0.04, 0, 0.28), 0.46, 0.04), wear.BRASS)
    model.add(ellipsoid((-0.04, 0, 0.34), (0.19, 0.19, 0.1)), plates)


def _epaulette(model: Sculpture, plates: Material) -> None:
    for cord in range(-3, 4):
        root = (cord * 0.07, 0.2, 0.26)
        model.add(capsule(root, reach(root, math.pi / 2 - cord * 0.2, 0.32), 0.06), wear.COIN)
    model.add(box((0, 0.04, 0.42), (0.58, 0.52), 0.14, corner=0.2), plates)


def _war_chest(model: Sculpture, _: Material) -> None:
    model.add(box((-1.0, 0, 1.3), (1.05, 1.6), 0.08, corner=0.06), wear.LEATHER)
    model.paint(box((-1.0, 0, 0), (0.75, 1.3), 0.01), GULLET)
    for side in SIDES:
        for x in (-1.42, -0.58):
            model.add(box((x, side * 0.7, 1.36), (0.28, 0.28), 0.06), STEEL)
    for x, y, rise in reversed(list(sunflower(11, 1))):
        place = (x * 0.3 - 1, y * 0.58, 1.36 + 0.4 * rise)
        model.add(box(place, (0.42, 0.42), 0.02, corner=0.21), wear.LEATHER)
        with model.lifted(0.01):
            model.add(box(place, (0.33, 0.33), 0.03, corner=0.165), wear.COIN)


def _burning_skull(model: Sculpture, _: Material) -> None:
    for tongue in range(-3, 4):
        angle = math.pi - tongue * 0.42
        horn(model, reach((0, 0, 0), angle, 0.34), angle, 0.5, 0.16, tongue * 0.35, wear.GHOST_FIRE)
    model.add(box((0.42, 0, 0.2), (0.36, 0.4), 0.1, corner=0.1), BONE)
    model.add(ellipsoid((0, 0, 0.1), (0.46, 0.41, 0.4)), BONE)
    for side in SIDES:
        model.paint(ellipsoid((0.22, side * 0.18, 0), 0.15), GULLET)
        model.paint(ellipsoid((0.23, side * 0.18, 0), 0.075), wear.GHOST_FIRE)


def _ragged_pad(model: Sculpture, plates: Material) -> None:
    for rag in range(3):
        horn(model, (-0.1 * rag, 0.15, 0.05), 1.9 + 0.35 * rag, 0.6, 0.17, 0.6, wear.SHROUD)
    _round_pad(model, plates)


def _coffin(model: Sculpture, plates: Material) -> None:
    edge = [(-0.2, 0.36), (-0.8, 0.64), (-1.88, 0.33)]
    outline = [*edge, *((x, -y) for x, y in reversed(edge))]
    model.add(plate(outline, 1.3, 0.06), plates)
    model.add(plate([((x + 1) * 0.88 - 1, y * 0.8) for x, y in outline], 1.42, 0.08), wear.COFFIN)
    for x, size in ((-1.25, (0.8, 0.13)), (-1.08, (0.13, 0.56))):
        model.add(box((x, 0, 1.5), size, 0.05), BONE)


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
    "warden": Outfit(_fur_hood, _fur_pad, _ice_pack, wear.PARKA, wear.PARKA, wear.PARKA, wear.SNOW_FUR, bulk=1.18),
    "courier": Outfit(_winged_helmet, _slim_pad, _dynamo, wear.VIOLET, wear.VIOLET, wear.VIOLET, wear.SCARF, bulk=0.82),
    "quartermaster": Outfit(
        _peaked_cap, _epaulette, _war_chest, wear.GREATCOAT, wear.GREATCOAT, wear.KHAKI, wear.BRASS, bulk=1.1
    ),
    "revenant": Outfit(_burning_skull, _ragged_pad, _coffin, wear.SHROUD, wear.SHROUD, wear.SHROUD, BONE, bulk=0.8),
}
