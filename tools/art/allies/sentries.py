"""The five sentries. Each has its own colour and outline; levels add barrels, then armour and gold."""

from functools import partial

from tools.art.allies.parts import (
    COPPER,
    GOLD,
    GUNMETAL,
    HULL,
    SOOT,
    STEEL,
    Machine,
    abreast,
    around,
    disc,
    enamel,
    lamp,
    polygon,
    tube,
)
from tools.art.creatures.anatomy import SIDES
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring

LEVELS = (1, 2, 3)


def _trim(level: int) -> Material:
    return GOLD if level == 3 else STEEL


def _base(model: Sculpture, level: int, paint: Material) -> None:
    feet = (3, 4, 6)[level - 1]
    size = 0.9 + 0.11 * level
    for _ in around(model, feet, 0.5):
        model.add(box((size, 0, 0.16), (0.66, 0.46), 0.1, corner=0.12), HULL)
        model.add(box((size + 0.12, 0, 0.22), (0.26, 0.32), 0.05, corner=0.06), paint)
    if level == 1:
        model.add(disc(0.3, size, 0.14), HULL)
    else:
        model.add(polygon(0.3, size + 0.08, 8 if level == 2 else 12, 0.1), HULL)
    if level == 3:
        model.add(ring((0, 0, 0.3), size - 0.02, 0.045), GOLD)
    model.add(disc(0.34, size - 0.15, 0.04), GUNMETAL)
    for _ in around(model, 8):
        model.add(ellipsoid((size - 0.25, 0, 0.33), 0.045), STEEL)
    model.add(disc(0.4, 0.55), SOOT)


def _cheeks(model: Sculpture, level: int, width: float) -> None:
    """Armour either side of a head, from level 2."""
    for side in SIDES if level > 1 else ():
        outline = [(-0.2, 0), (0.72, -0.1), (0.6, 0.14), (0.2, 0.3), (-0.2, 0.24)]
        model.add(plate([(x, side * (width + y)) for x, y in outline], 0.5, 0.08), _trim(level))


def _gun(model: Sculpture, level: int, paint: Material) -> None:
    width, muzzle = 0.36 + 0.09 * level, 1.5 + 0.1 * level
    for y in abreast(level, 0.32):
        model.add(tube(0.3, muzzle, y, 0.4, 0.105), STEEL)
        model.add(tube(0.3, 1.1, y, 0.46, 0.15), Material("#78828e", "#20242a", "ribs", 0.17, 0.2, gloss=0.5))
        model.add(tube(muzzle - 0.24, muzzle, y, 0.46, 0.14), GOLD if level == 3 else HULL)
    model.add(box((-0.72, 0, 0.45), (0.5, width * 1.5), 0.08, corner=0.08), HULL)
    for y in abreast(2 + level, 0.15):
        model.add(capsule((-0.9, y, 0.45), (-0.68, y, 0.45), 0.06), GOLD)
    _cheeks(model, level, width)
    hull = [(-0.62, -width), (0.3, -width), (0.62, -width * 0.6), (0.62, width * 0.6), (0.3, width), (-0.62, width)]
    model.add(plate(hull, 0.7, 0.18), paint)
    model.add(box((-0.04, 0, 0.8), (0.85, 0.32), 0.08, corner=0.08), GUNMETAL)
    model.add(ellipsoid((0.2, 0, 0.8), 0.1), lamp("#fff0b0"))


def _flamer(model: Sculpture, level: int, paint: Material) -> None:
    girth = 0.25 + 0.035 * level
    for y in abreast(level, 0.3):
        mouth = 1.5 - 0.5 * abs(y) + 0.06 * level
        model.add(tube(0.2, mouth - 0.2, y, 0.45 - abs(y) / 3, 0.13), COPPER)
        flare = [(mouth - 0.5, y - 0.12), (mouth, y - 0.24), (mouth, y + 0.24), (mouth - 0.5, y + 0.12)]
        model.add(plate(flare, 0.6 - abs(y) / 3, 0.14), _trim(level) if y == 0 else HULL)
        model.add(ellipsoid((mouth + 0.04, y, 0.6), (0.15, 0.1, 0.1)), lamp("#ffac30"))
    _cheeks(model, level, 0.48)
    for side in SIDES:
        y = side * (0.2 + girth)
        model.add(capsule((-0.5 - 0.08 * level, y, 0.45), (0.12, y, 0.45), girth), paint)
        for x in abreast(min(level, 2), 0.42):
            model.add(box((x - 0.26, y, 0.48 + girth), (0.11, 2 * girth), 0.05), _trim(level))
    model.add(box((0, 0, 0.75), (1.1, 0.42), 0.15, corner=0.14), HULL)
    model.add(disc(0.82, 0.13), lamp("#ffac30"))


def _tesla(model: Sculpture, level: int, paint: Material) -> None:
    spark, length = lamp("#9cc4ff"), 0.95 + 0.1 * level
    for step in around(model, (1, 3, 5)[level - 1]):
        tip = length + (0.3 if step == 0 else -0.08)
        model.add(tube(0.4, tip, 0, 0.4, 0.14), COPPER)
        model.add(ellipsoid((tip, 0, 0.35), 0.2), _trim(level))
        model.add(ellipsoid((tip, 0, 0.5), 0.12), spark)
    radius = 0.48 + 0.05 * level
    model.add(disc(0.45, radius), SOOT)
    model.add(ring((0, 0, 0.5), radius, 0.2), paint)
    for _ in around(model, 6 + 2 * level, 0.5):
        model.add(box((radius, 0, 0.73), (0.42, 0.06), 0.03), _trim(level))
    model.add(ellipsoid((0, 0, 0.6), radius - 0.22), lamp("#68a0ff"))
    model.add(ellipsoid((0, 0, 0.9), radius - 0.36), lamp("#f0f8ff"))


def _mortar(model: Sculpture, level: int, paint: Material) -> None:
    radius = (0.45, 0.37, 0.34)[level - 1]
    width = radius * (0.85 * level + 0.15)
    model.add(box((-0.2, 0, 0.3), (1, 2 * width + 0.36), 0.1, corner=0.2), _trim(level) if level > 1 else HULL)
    model.add(capsule((-0.2, -width - 0.16, 0.3), (-0.2, width + 0.16, 0.3), 0.15), GUNMETAL)
    for y in abreast(level, radius * 1.8):
        mouth, rise = (0.95, 0.15) if y == 0 else (0.7, 0)
        model.add(capsule((-0.5, y, 0.3 + rise), (mouth, y, 0.7 + rise), radius * 0.9, radius), paint)
        model.paint(box((-0.05, y, 0), (0.16, radius * 1.8), 0.01), GUNMETAL)
        model.add(disc(1.3 + rise, radius + 0.03, 0.08, mouth, y), _trim(level))
        model.add(disc(1.31 + rise, radius - 0.1, 0.01, mouth + 0.02, y), SOOT)


def _frost(model: Sculpture, level: int, paint: Material) -> None:
    rime = Material("#f0f8fc", "#b8dcec", scale=0.2, relief=0.04, gloss=0.6)
    for angle in abreast(level, 0.42):
        with model.placed(angle=angle):
            model.add(capsule((0.3, 0, 0.3), (1.5, 0, 0.3), 0.2, 0.09), paint)
            for x, half in ((0.85, 0.27), (1.08, 0.22), (1.3, 0.17)):
                model.add(box((x, 0, 0.55), (0.11, 2 * half), 0.05), GOLD if level == 3 and x > 1.2 else rime)
            model.add(ellipsoid((1.58, 0, 0.4), 0.11), lamp("#b8fcff"))
    for y in abreast(level + 1, 0.48):
        model.add(ellipsoid((-0.72 + 0.55 * y * y, y, 0.3), 0.3), rime)
    radius = 0.56 + 0.05 * level
    model.add(polygon(0.65, radius + 0.1, 6), _trim(level))
    model.add(ellipsoid((0, 0, 0.62), (radius - 0.08, radius - 0.08, 0.3)), paint)
    for _ in around(model, 6, 0.5):
        model.paint(capsule((0, 0, 0), (radius - 0.22, 0, 0), 0.05), lamp("#f4ffff"))


KINDS = {
    "gun": (_gun, "#f4a818"),
    "flamer": (_flamer, "#ec4418"),
    "tesla": (_tesla, "#2c5cf0"),
    "mortar": (_mortar, "#54b434"),
    "frost": (_frost, "#24c8dc"),
}
SENTRIES = {
    f"{kind}_{level}": Machine(
        partial(_base, level=level, paint=enamel(colour)), partial(head, level=level, paint=enamel(colour))
    )
    for kind, (head, colour) in KINDS.items()
    for level in LEVELS
}
