"""The machines that have no levels: mine, drone, decoy, field turret and generator."""

from tools.art.allies.parts import (
    COPPER,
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

WARNING = Material("#f0b81c", gloss=0.3)
PLASMA = lamp("#40e4f4")


def _mine(model: Sculpture) -> None:
    for _ in around(model, 4, 0.5):
        model.add(box((1, 0, 0.15), (0.6, 0.5), 0.1, corner=0.12), WARNING)
    model.add(disc(0.4, 1.05, 0.3), STEEL)
    model.add(disc(0.46, 0.72), GUNMETAL)
    model.add(ellipsoid((0, 0, 0.45), 0.44), lamp("#ff2418"))
    model.add(ellipsoid((0, 0, 0.8), 0.18), lamp("#ffc8b0"))


def _drone(model: Sculpture) -> None:
    paint = enamel("#30d8a0")
    for _ in around(model, 4, 0.5):
        model.add(capsule((0, 0, 0.1), (1.15, 0, 0.1), 0.15), HULL)
        model.add(disc(0.05, 0.52, 0.02, 1.15), Material("#58646e", gloss=0))
        model.add(ellipsoid((1.15, 0, 0.25), (0.46, 0.11, 0.06), 1), STEEL)
        model.add(ring((1.15, 0, 0.2), 0.53, 0.09), paint)
        model.add(ellipsoid((1.15, 0, 0.28), 0.12), SOOT)
    model.add(tube(0.4, 1.6, 0, 0.4, 0.13), STEEL)
    model.add(tube(1.4, 1.7, 0, 0.45, 0.17), HULL)
    model.add(ellipsoid((0, 0, 0.35), (0.85, 0.52, 0.4)), Material("#eef2f6", gloss=0.6))
    model.paint(box((-0.3, 0, 0), (0.9, 0.3), 0.01), paint)
    model.add(ellipsoid((0.36, 0, 0.62), 0.2), lamp("#50ffc0"))


def _decoy(model: Sculpture) -> None:
    paint = enamel("#ff9426")
    for _ in around(model, 3, 0.25):
        model.add(capsule((0, 0, 0.2), (1.25, 0, 0), 0.24, 0.14), HULL)
        model.add(disc(0.2, 0.22, 0.08, 1.25), paint)
    model.add(disc(0.45, 1, 0.2), STEEL)
    for _ in around(model, 6):
        model.paint(plate([(0, 0), (0.96, -0.26), (1.02, 0), (0.96, 0.26)], 0, 0.01), paint)
    model.add(disc(0.55, 0.66), GUNMETAL)


def _decoy_lamp(model: Sculpture) -> None:
    model.add(ring((0, 0, 0.1), 0.52, 0.08), STEEL)
    model.add(ellipsoid((0, 0, 0.1), 0.48), lamp("#ffb030"))
    # The hood and the off-centre bulb are what shows that it turns.
    model.add(plate([(0, -0.58), (-0.16, 0), (0, 0.58), (-0.44, 0.42), (-0.62, 0), (-0.44, -0.42)], 0.7, 0.14), STEEL)
    model.add(ellipsoid((0.17, 0, 0.55), 0.22), lamp("#fff8e0"))


def _generator(model: Sculpture) -> None:
    model.add(polygon(0.1, 1.2, 8, 0.05), GUNMETAL)
    for step in around(model, 8):
        model.paint(box((1.03, 0, 0), (0.11, 0.82), 0.01), WARNING)
        for y in abreast(5, 0.16):
            model.paint(plate([(0.97, y - 0.07), (0.97, y), (1.09, y + 0.07), (1.09, y)], 0, 0.01), SOOT)
        if step % 2:
            model.add(box((0.98, 0, 0.3), (0.56, 0.44), 0.07, corner=0.09), STEEL)
            model.add(disc(0.33, 0.17, 0.02, 1.04), GUNMETAL)
            model.add(ring((1.04, 0, 0.34), 0.14, 0.03), COPPER)
            model.add(ellipsoid((1.04, 0, 0.33), 0.085), PLASMA)
        else:
            for y in abreast(3, 0.11):
                model.add(capsule((0.7, y, 0.26), (0.97, y, 0.1), 0.045), COPPER if y else STEEL)
    model.add(disc(0.42, 0.86, 0.1), HULL)
    for _ in around(model, 8, 0.5):
        model.add(plate([(0.6, -0.2), (0.82, -0.27), (0.88, 0), (0.82, 0.27), (0.6, 0.2)], 0.5, 0.05), STEEL)
        model.add(box((0.74, 0, 0.51), (0.11, 0.32), 0.02, corner=0.04), SOOT)
        model.add(box((0.74, 0, 0.52), (0.055, 0.26), 0.02, corner=0.025), PLASMA)
    for _ in around(model, 8):
        model.add(ellipsoid((0.76, 0, 0.42), 0.03), STEEL)
    model.add(ring((0, 0, 0.48), 0.57, 0.06), GUNMETAL)
    for step in range(14):
        # Nested discs grade the core from deep blue at the rim to white heat.
        heat = step / 13
        colour = bytes((round(10 + 225 * heat**2), round(96 + 159 * min(heat * 1.5, 1)), round(150 + 105 * heat**0.5)))
        model.add(
            disc(0.43 + step * 0.001, 0.52 - 0.03 * step, 0.001),
            Material(f"#{colour.hex()}", "#a8f8ff", "veins", 0.2, glow=1),
        )


def _rotor(model: Sculpture) -> None:
    for _ in around(model, 3):
        model.add(plate([(0.2, -0.05), (0.5, -0.14), (0.54, 0.02), (0.5, 0.14), (0.2, 0.05)], 0.1, 0.04), HULL)
        model.add(box((0.52, 0, 0.16), (0.14, 0.3), 0.05, corner=0.05), STEEL)
        model.add(ellipsoid((0.52, 0, 0.16), 0.04), PLASMA)
    model.add(ring((0, 0, 0.12), 0.23, 0.04), STEEL)


def _tripod(model: Sculpture) -> None:
    for _ in around(model, 3, 0.5):
        model.add(box((1.5, 0, 0.1), (0.42, 0.6), 0.08, corner=0.12), GUNMETAL)
        for y in abreast(2, 0.2):
            model.add(capsule((0.9, y, 0.3), (1.5, y * 0.6, 0.1), 0.075), STEEL)
        model.add(box((0.62, 0, 0.4), (0.85, 0.42), 0.1, corner=0.08), WARNING)
        for x in (0.62, 0.84):
            model.paint(box((x, 0, 0), (0.1, 0.46), 0.01, 0.4), SOOT)
        model.add(box((1.06, 0, 0.46), (0.2, 0.5), 0.09), HULL)
    model.add(disc(0.5, 0.52, 0.12), GUNMETAL)


def _field_gun(model: Sculpture) -> None:
    paint = enamel("#f8842c")
    model.add(tube(0.3, 1.7, 0, 0.4, 0.1), STEEL)
    model.add(tube(0.3, 1.2, 0, 0.46, 0.17), Material("#78828e", "#20242a", "ribs", 0.17, 0.2, gloss=0.5))
    model.add(tube(1.5, 1.78, 0, 0.46, 0.15), HULL)
    model.add(disc(0.5, 0.36, 0.1, -0.25, 0.58), Material("#849458", gloss=0.5))
    model.add(disc(0.56, 0.13, 0.05, -0.25, 0.58), STEEL)
    for side in SIDES:
        model.add(box((0.45, side * 0.44, 0.62), (0.2, 0.62), 0.08, side * 0.4, 0.05), STEEL)
        model.add(capsule((-0.6, side * 0.18, 0.4), (-0.95, side * 0.22, 0.4), 0.08), GUNMETAL)
    model.add(box((-0.12, 0, 0.72), (1.15, 0.64), 0.16, corner=0.14), paint)
    model.add(box((-0.25, 0, 0.82), (0.55, 0.16), 0.07, corner=0.06), GUNMETAL)
    model.add(ellipsoid((0.22, 0, 0.72), 0.13), PLASMA)


DEVICES = {
    "mine": Machine(_mine, None),
    "drone": Machine(None, _drone),
    "decoy": Machine(_decoy, _decoy_lamp),
    "turret": Machine(_tripod, _field_gun),
    "generator": Machine(_generator, _rotor, pixels=256),
}
