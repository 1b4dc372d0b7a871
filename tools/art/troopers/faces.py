"""A face from the front, for portraits: the eyes are at y = -0.3 and the chin at 0.85."""

from tools.art.creatures.anatomy import SIDES
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, mirrored, plate, rounded

INK = Material("#1c1014", gloss=0)
WHITE = Material("#f8f4ec", gloss=0.2, glow=0.5)


def add_face(model: Sculpture, skin: Material, jaw: float) -> None:
    """Skull, ears, neck and nose. `jaw` is half the jaw's width."""
    model.add(capsule((0, 0.3, 0.1), (0, 0.85, 0.1), jaw * 0.8), skin)
    for side in SIDES:
        model.add(ellipsoid((side * 0.88, -0.15, 0.6), (0.15, 0.26, 0.15), side * 0.25), skin)
    outline = mirrored([(0.5, -1.4), (0.92, -0.85), (0.86, -0.05), (jaw, 0.55), (jaw * 0.45, 0.9)])
    model.add(plate(rounded(outline), 1.05, 0.6), skin)
    model.add(ellipsoid((0, -0.4, 0.7), (0.8, 0.92, 0.44)), skin, melt=0.15)
    model.add(ellipsoid((0, 0.62, 0.9), (jaw * 0.45, 0.22, 0.16)), skin, melt=0.12)
    model.add(capsule((0, -0.36, 1.08), (0, 0.03, 1.17), 0.07, 0.125), skin, melt=0.1)
    for side in SIDES:
        model.add(ellipsoid((side * 0.13, 0.08, 1.1), 0.09), skin, melt=0.05)
        model.add(ellipsoid((side * 0.48, 0.0, 0.93), (0.27, 0.19, 0.17), -side * 0.4), skin, melt=0.15)


def add_eyes(model: Sculpture, iris: str, brows: Material, frown: float) -> None:
    """`frown` is how far the brows dip towards the nose."""
    for side in SIDES:
        x, tilt = side * 0.38, -side * frown
        model.paint(ellipsoid((x, -0.32, 0), (0.27, 0.18, 1), tilt), INK, 0.22)
        model.paint(ellipsoid((x, -0.315, 0), (0.21, 0.12, 1), tilt), INK)
        model.paint(ellipsoid((x, -0.29, 0), (0.175, 0.085, 1), tilt), WHITE)
        model.paint(ellipsoid((x - side * 0.02, -0.305, 0), 0.092), Material(iris, glow=0.3))
        model.paint(ellipsoid((x - side * 0.02, -0.305, 0), 0.05), INK)
        model.paint(ellipsoid((x - side * 0.02 - 0.035, -0.335, 0), 0.022), WHITE)
        model.add(capsule((side * 0.16, -0.54 + frown * 0.5, 1.13), (side * 0.62, -0.55, 1.0), 0.075, 0.055), brows)


def add_bared_teeth(model: Sculpture, width: float, tilt: float) -> None:
    with model.placed(0, 0.39, tilt):
        model.paint(box((0, 0, 0), (width + 0.09, 0.26), 0.01, corner=0.12), INK)
        model.paint(box((0, 0, 0), (width, 0.17), 0.01, corner=0.08), WHITE)
        for gap in range(-2, 3):
            model.paint(box((gap * width / 6, 0, 0), (0.016, 0.17), 0.005), INK, 0.6)
