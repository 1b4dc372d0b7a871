"""Rocks, plants and wreckage. Each maker fills a cell that reaches 1 from its centre, differently for each call."""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.art.creatures.anatomy import GULLET, SIDES, horn, limb, reach, sunflower
from tools.art.images import Field, with_shadow
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring

CELL_PIXELS = 112
Prop = Callable[[Sculpture, Generator], None]
OLD_BONE = Material("#b8ac90", "#7c7058", scale=0.15, relief=0.04)


def render_prop(prop: Prop, seed: int) -> Field:
    random = np.random.default_rng(seed)
    model = Sculpture(CELL_PIXELS, CELL_PIXELS, span=2.3, supersample=2, grime=0.14)
    with model.placed(angle=random.uniform(0, math.tau)):
        prop(model, random)
    return with_shadow(with_shadow(model.render(), 1.5, 0.55), 2.2, 0.55, offset=(3, 4))


def _stone(model: Sculpture, random: Generator, place: tuple[float, float], size: float, material: Material) -> None:
    with model.placed(*place, random.uniform(0, math.tau), size):
        for tier, width in enumerate((1, 0.74, 0.45)):
            angles = (np.arange(7) + random.uniform(-0.35, 0.35, 7)) * math.tau / 7 + tier
            outline = [reach((0.08 * tier, 0, 0), angle, width * random.uniform(0.75, 1.05))[:2] for angle in angles]
            model.add(plate(outline, 0.5 + 0.13 * tier, 0.55 * width), material, melt=0.05)


def rocks(colour: str, crust: str, largest: float = 0.66) -> Prop:
    """One stone of size `largest` among smaller ones."""

    def build(model: Sculpture, random: Generator) -> None:
        material = Material(colour, crust, scale=0.5, relief=0.03, gloss=0.08)
        _stone(model, random, (0, 0), largest, material)
        for angle in random.uniform(0, math.tau, 6):
            _stone(
                model,
                random,
                reach((0, 0, 0), angle, random.uniform(0.5, 0.75))[:2],
                random.uniform(0.08, 0.26),
                material,
            )

    return build


def tuft(dark: str, light: str, blades: int = 46, width: float = 0.045, blossom: str | None = None) -> Prop:
    """Grass, reeds or, with few wide blades, an agave."""

    def build(model: Sculpture, random: Generator) -> None:
        for blade in range(blades):
            rise, angle = blade / blades, blade * 2.4
            material = Material(dark if random.random() > rise else light, light, scale=0.6, gloss=0.1)
            root = reach((0, 0, rise * 0.35), angle, 0.08)
            tip = horn(
                model, root, angle, random.uniform(0.6, 0.92) * (1 - 0.5 * rise), width, random.normal(0, 0.5), material
            )
            if blossom and blade % 5 == 0:
                model.add(ellipsoid((tip[0], tip[1], 0.7), 0.075), Material(blossom))

    return build


def fern(dark: str, light: str) -> Prop:
    def build(model: Sculpture, random: Generator) -> None:
        for frond in range(9):
            leaf = Material(light if frond > 3 else dark, dark, scale=0.7, gloss=0.15)
            with model.placed(angle=frond * 2.4, scale=random.uniform(0.85, 1) - 0.035 * frond):
                for along in np.linspace(0.15, 0.9, 8):
                    for side in SIDES:
                        root = (along, 0.15 * along**2, frond * 0.06)
                        horn(model, root, side * 1.0, 0.26 * math.sin(0.5 + along * 2.4), 0.05, material=leaf)

    return build


def bush(dark: str, light: str) -> Prop:
    def build(model: Sculpture, random: Generator) -> None:
        for lobe_x, lobe_y, lobe_rise in sunflower(5, 0.55):
            for x, y, rise in sunflower(42, random.uniform(0.3, 0.42)):
                leaf = Material(light if random.random() < rise * 0.8 else dark, gloss=0.15)
                centre = (lobe_x + x, lobe_y + y, 0.3 * (lobe_rise + rise) + random.uniform(0, 0.06))
                model.add(ellipsoid(centre, (0.1, 0.055, 0.035), random.uniform(0, math.pi)), leaf)

    return build


def deadwood(colour: str, girth: float) -> Prop:
    """A fallen trunk or, when thin, a twig."""

    def build(model: Sculpture, random: Generator) -> None:
        bark = Material(colour, "#2a2018", "fur", 0.1, 0.2, gloss=0.05)
        joints = [(x, random.normal(0, 0.07), 0.0) for x in (-0.75, -0.25, 0.3, 0.85)]
        for index, joint in enumerate(joints[1:3] * 2):
            side = 1 if index in (0, 3) else -1
            tip = horn(model, joint, side * random.uniform(0.5, 1.1), 0.55, girth * 0.45, random.normal(0, 0.6), bark)
            horn(
                model,
                reach(joint, math.atan2(tip[1] - joint[1], tip[0] - joint[0]), 0.3),
                side * 1.6,
                0.25,
                0.03,
                material=bark,
            )
        limb(model, joints, [girth, girth * 0.85, girth * 0.7, girth * 0.3], bark)
        for root in (-1.2, -0.4, 0.4, 1.2):
            horn(model, joints[0], math.pi + root, girth * 1.8, girth * 0.5, root * 0.6, bark)

    return build


def mushrooms(cap: str, spots: str) -> Prop:
    def build(model: Sculpture, random: Generator) -> None:
        for x, y, rise in sunflower(6, 0.7):
            radius = random.uniform(0.1, 0.2) + 0.12 * rise
            model.add(
                ellipsoid((x, y, rise * 0.3), (radius, radius, radius * 0.6)),
                Material(spots, cap, "scales", 0.1, gloss=0.4),
            )

    return build


def crystals(colour: str, vein: str) -> Prop:
    def build(model: Sculpture, random: Generator) -> None:
        for index in range(9):
            with model.placed(angle=index * 2.4, scale=random.uniform(0.75, 0.95) - 0.05 * index):
                outline = [(0, -0.1), (0.7, -0.19), (1, 0), (0.7, 0.19), (0, 0.1)]
                model.add(plate(outline, 0.3 + 0.14 * index, 0.26), Material(colour, vein, scale=0.5, gloss=0.8))

    return build


def ribcage(model: Sculpture, random: Generator) -> None:
    for index, x in enumerate(np.linspace(-0.9, 0.35, 11)):
        y = 0.1 * math.sin(x * 3)
        model.add(ellipsoid((x, y, 0.1), (0.055, 0.07, 0.06)), OLD_BONE)
        for side in SIDES:
            if 2 < index < 10 and random.random() < 0.85:
                horn(model, (x, y, 0), side * 1.4, 0.55 * math.sin(index * 0.26), 0.036, side * 1.1, OLD_BONE)
    with model.placed(0.58, 0.08, 0.4):
        model.add(capsule((0, 0, 0), (0.28, 0, 0), 0.16, 0.08), OLD_BONE)
        for side in SIDES:
            model.paint(ellipsoid((0.07, side * 0.085, 0), 0.045), GULLET)
            horn(model, (-0.05, side * 0.12, 0.05), side * 1.8, 0.36, 0.05, -side * 1.6, OLD_BONE)


def wreckage(paint: str) -> Prop:
    """A hull plate, a drum and a tyre from some lost convoy."""

    def build(model: Sculpture, random: Generator) -> None:
        metal = Material(paint, "#5c3820", scale=0.3, relief=0.02, gloss=0.3)
        model.add(
            plate([(-0.85, -0.45), (0.1, -0.6), (0.02, -0.3), (0.25, -0.1), (0.1, 0.2), (-0.75, 0.3)], 0.05, 0.04),
            metal,
        )
        for rivet in range(6):
            model.add(ellipsoid((-0.77 + rivet * 0.018, -0.38 + rivet * 0.12, 0.05), 0.025), metal)
        model.add(ring((-0.25, 0.42, 0.1), 0.2, 0.09), Material("#38383c", "#1c1c20", "ribs", 0.07, 0.2))
        with model.placed(0.5, -0.05, random.uniform(0.6, 2)):
            model.add(box((0, 0, 0.3), (0.62, 0.42), 0.21), metal)
            for x in (-0.29, -0.1, 0.1, 0.29):
                model.add(box((x, 0, 0.33), (0.04, 0.45), 0.03), metal)

    return build
