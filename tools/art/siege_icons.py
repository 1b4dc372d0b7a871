"""The building toolbar's icons and the Siege mode's picture, sculpted from the same parts as what they stand for."""

import math
from collections.abc import Iterator

from tools.art.allies import MACHINES
from tools.art.allies.parts import COPPER, GOLD, GUNMETAL, HULL, STEEL, Build, abreast, around, disc, enamel, polygon
from tools.art.images import Field, over, with_shadow
from tools.art.lighting import Light
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, plate, ring
from tools.art.terrain.barriers import sandbag

ICON_PIXELS = 96
MODE_PIXELS = (256, 128)
STUDIO = Light(ambient=0.42, diffuse=0.85)


def _wall(model: Sculpture) -> None:
    for row, count in enumerate((1, 2, 3)):
        for place, x in enumerate(abreast(count, 0.62)):
            with model.placed(x, row * 0.44 - 0.44, 0.06 * math.sin(row * 2 + place * 4)):
                sandbag(model, 0.68, 0.54, 0.5 - 0.07 * row, row + place)


def _upgrade(model: Sculpture) -> None:
    for y, material in ((-0.88, GOLD), (-0.22, enamel("#5cd040"))):
        outline = [(0, y), (0.76, y + 0.62), (0.76, y + 1.08), (0, y + 0.46), (-0.76, y + 1.08), (-0.76, y + 0.62)]
        model.add(plate(outline, 0.2, 0.13), material)


def _repair(model: Sculpture) -> None:
    with model.placed(angle=-math.pi / 4):
        model.add(box((-0.1, 0, 0.15), (1.5, 0.32), 0.1), STEEL)
        model.add(box((-0.2, 0, 0.22), (0.8, 0.38), 0.14, corner=0.1), enamel("#e04828"))
        model.add(disc(0.2, 0.44, 0.1, 0.66), STEEL)
        model.add(disc(0.2, 0.28, 0.1, -0.86), STEEL)
        model.cut(box((0.94, 0, 0), (0.74, 0.36), 0.01, corner=0.1))
        model.cut(disc(0, 0.12, 0.01, -0.86))


def _sell(model: Sculpture) -> None:
    for level, (x, y) in enumerate(((-0.3, -0.38), (0.4, -0.14), (-0.14, 0.32))):
        with model.placed(x, y):
            top = 0.2 + 0.3 * level
            model.add(disc(top - 0.1, 0.52, 0.04, 0, 0.08), Material("#a87018", gloss=0.5))
            model.add(disc(top, 0.5, 0.04), Material("#e8ac28", gloss=0.5))
            model.add(ring((0, 0, top), 0.46, 0.055), GOLD)
            points = [(step * math.pi / 5, 0.14 if step % 2 else 0.33) for step in range(10)]
            model.add(plate([(r * math.sin(a), -r * math.cos(a)) for a, r in points], top + 0.08, 0.07), GOLD)


def _cog(model: Sculpture, top: float, teeth: int, material: Material) -> None:
    for _ in around(model, teeth):
        model.add(plate([(0.6, -0.22), (1, -0.13), (1, 0.13), (0.6, 0.22)], top, 0.07), material)
    model.add(disc(top, 0.78), material)
    model.add(ring((0, 0, top), 0.36, 0.1), material)
    model.cut(disc(0, 0.26))


def _scrap(model: Sculpture) -> None:
    with model.placed(0.47, 0.14, 0.2, 0.44):
        _cog(model, 0.2, 7, Material("#dc8c48", "#9c5428", scale=0.8, gloss=0.5))
    with model.placed(-0.24, -0.24, 0.1, 0.66):
        _cog(model, 0.4, 8, STEEL)
    with model.placed(-0.62, 0.5, 0.22):
        model.add(capsule((0, 0, 0.35), (0.8, 0, 0.35), 0.13), Material("#d0d8e0", "#485058", "ribs", 0.11, 0.3, 0.6))
        model.add(box((-0.06, 0, 0.55), (0.24, 0.46), 0.07), HULL)
    for x, y, material in ((0.58, 0.66, GOLD), (0.62, -0.54, HULL)):
        with model.placed(x, y, x):
            model.add(polygon(0.5, 0.25, 6, 0.07), material)
            model.cut(disc(0, 0.1))


def _render(build: Build, width: int, height: int, span: float) -> Field:
    model = Sculpture(width, height, span, grime=0.04)
    build(model)
    return with_shadow(with_shadow(model.render(STUDIO), 1, 1), 1.4, 0.7)


def _siege() -> Field:
    line_up = (("generator", 0, 0, 1.16), ("gun_3", -2.12, math.pi + 0.75, 0.56), ("flamer_3", 2.12, -0.75, 0.56))

    def layer(heads: bool) -> Field:
        def build(model: Sculpture) -> None:
            for y in () if heads else abreast(3, 0.17):
                model.add(capsule((-2, 0.2, -0.1), (0, y, -0.1), 0.06), GUNMETAL if y else COPPER)
                model.add(capsule((2, 0.2, -0.1), (0, y, -0.1), 0.06), GUNMETAL if y else COPPER)
            for name, x, heading, scale in line_up:
                if part := MACHINES[name].head if heads else MACHINES[name].base:
                    with model.placed(x, 0.2 if x else 0, heading if heads else 0, scale):
                        part(model)

        return _render(build, *MODE_PIXELS, span=6.2)

    return over(layer(heads=True), layer(heads=False))


def pictures() -> Iterator[tuple[str, Field]]:
    """Each picture, by its id under `icons/`."""
    for name, build in {"wall": _wall, "upgrade": _upgrade, "repair": _repair, "sell": _sell, "scrap": _scrap}.items():
        yield f"build/{name}", _render(build, ICON_PIXELS, ICON_PIXELS, span=2.1)
    yield "mode/siege", _siege()
