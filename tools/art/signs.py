"""The signs sheet: what must be read at a glance, and so has a dark outline; thrown things; and broken earth."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator, default_rng
from PIL import Image, ImageDraw
from scipy import ndimage

from redmire.render.scene.sheets import SIGN_GRID, SignCell
from tools.art.creatures.anatomy import SIDES, reach
from tools.art.effects import STEEL, solid
from tools.art.images import Field, blur, field, mix, over, rgb, sheet, smoothstep, with_alpha
from tools.art.lights import ANGLE, RADIUS, SIZE, X, Y
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring

INK = rgb("#0c060c")
FINE = 4  # Polygons are drawn this many times larger.
Polygon = Sequence[tuple[float, float]]


def _outlined(depth: Field, outline: float, colour: Field | None = None) -> Field:
    """`depth` is the distance inside the shape."""
    face = with_alpha((1, 1, 1) if colour is None else colour, smoothstep(-0.012, 0.012, depth))
    return over(face, with_alpha(INK, field(0.95 * smoothstep(-outline - 0.02, -outline + 0.02, depth))))


def _depth(*polygons: Polygon) -> Field:
    image = Image.new("1", (SIZE * FINE,) * 2)
    for polygon in polygons:
        ImageDraw.Draw(image).polygon([((x + 1) * image.width / 2, (y + 1) * image.width / 2) for x, y in polygon], 1)
    inside = np.asarray(image)
    signed = ndimage.distance_transform_edt(inside) - ndimage.distance_transform_edt(~inside)
    return field(signed[FINE // 2 :: FINE, FINE // 2 :: FINE] * 2 / image.width)


def _star(points: int, outer: float, inner: float) -> Polygon:
    return [reach((0, 0, 0), math.pi * at / points, inner if at % 2 else outer)[:2] for at in range(2 * points)]


def _mirrored(right_half: Polygon) -> Polygon:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def _badge(*polygons: Polygon) -> Callable[[int], Field]:
    return lambda _: _outlined(_depth(*polygons), 0.2, mix((1, 1, 1), (0.72, 0.72, 0.72), smoothstep(-0.3, 0.8, Y)))


def _chevron(x: float) -> Polygon:
    return [(x, -0.62), (x + 0.34, -0.62), (x + 0.78, 0), (x + 0.34, 0.62), (x, 0.62), (x + 0.44, 0)]


def _pulse() -> Polygon:
    """A heartbeat's trace. A cross or a heart would promise health to the player."""
    upper = [(-0.78, -0.1), (-0.52, -0.1), (-0.2, -0.78), (0.18, 0.12), (0.32, -0.14), (0.78, -0.14)]
    return [*upper, *((-x, -y) for x, y in upper)]


def _hostile_shot(_: int) -> Field:
    colour = mix(rgb("#ffffff"), rgb("#ff1aa8"), smoothstep(0.17, 0.3, RADIUS))
    colour = mix(colour, rgb("#d0008a"), smoothstep(0.4, 0.6, RADIUS))
    return _outlined(np.maximum(field(0.5 - RADIUS), _depth(_star(6, 0.76, 0.42))), 0.17, colour)


def _trooper_ring(_: int) -> Field:
    pointer = _depth([(0.7, -0.17), (0.93, 0), (0.7, 0.17)])
    return _outlined(np.maximum(field(0.032 - np.abs(RADIUS - 0.7)), pointer), 0.036)


def _elite_ring(_: int) -> Field:
    """The ring is toothed, since a pickup lies in a dashed one."""
    teeth = np.maximum(_depth(_star(12, 0.95, 0.68)), field(0.76 - RADIUS))
    return _outlined(np.minimum(teeth, field(RADIUS - 0.68)), 0.04)


def _cracks(seed: int) -> Field:
    random, image = default_rng(seed), Image.new("L", (SIZE * FINE,) * 2)
    draw, middle = ImageDraw.Draw(image), image.width / 2

    def split(x: float, y: float, angle: float, steps: int) -> None:
        for left in range(steps, 0, -1):
            swerve = angle + random.normal(0, 0.45)
            to = x + math.cos(swerve) * middle * 0.11, y + math.sin(swerve) * middle * 0.11
            draw.line([(x, y), to], 255, 2 + left)
            x, y = to
            if left > 2 and random.random() < 0.3:
                split(x, y, angle + random.choice(SIDES) * 0.9, left // 2)

    for arm in range(9):
        split(middle, middle, (arm + random.random() * 0.6) * math.tau / 9, int(random.integers(5, 9)))
    lines = field(np.asarray(image.resize((SIZE, SIZE), Image.Resampling.BOX)) / 255)
    return with_alpha(INK, field(np.minimum(lines + 0.8 * blur(lines, 4), 1) * smoothstep(0.98, 0.8, RADIUS)))


def _mound(model: Sculpture, random: Generator) -> None:
    earth = Material("#94744e", "#48362a", scale=0.1, gloss=0.05)
    model.add(ellipsoid((0, 0, 0), (0.72, 0.62, 0.36)), earth)
    for _ in range(170):
        away, size = 0.86 * math.sqrt(random.random()), 0.03 + 0.085 * random.random() ** 2
        x, y = reach((0, 0, 0), random.uniform(0, math.tau), away)[:2]
        model.add(
            ellipsoid((x, y * 0.9, 0.36 * math.sqrt(max(1 - away**2 / 0.5, 0))), (size * 1.3, size, size), x * 9), earth
        )


def _arrow(model: Sculpture, _: Generator) -> None:
    model.add(capsule((-0.92, 0, 0), (0.7, 0, 0), 0.04), Material("#e0c090"))
    model.add(plate([(0.55, -0.15), (0.98, 0), (0.55, 0.15), (0.63, 0)], 0.05, 0.05), STEEL)
    for side in SIDES:
        model.add(plate([(-0.45, 0), (-0.65, side * 0.16), (-0.95, side * 0.16), (-0.85, 0)], 0.03, 0.03), STEEL)


def _grenade(model: Sculpture, _: Generator) -> None:
    model.add(ellipsoid((-0.12, 0, 0), (0.72, 0.58, 0.58)), Material("#ffffff", "#808080", "scales", 0.35, gloss=0.7))
    model.add(box((0.62, 0, 0.3), (0.36, 0.4), 0.08), STEEL)
    model.add(ring((0.66, 0.38, 0.2), 0.18, 0.045), STEEL)


def _boomerang(model: Sculpture, _: Generator) -> None:
    for side in SIDES:
        model.add(capsule((0.4, 0, 0), (-0.35, side * 0.76, 0), 0.24, 0.13), Material("#ffffff", gloss=0.7), melt=0.1)
        model.add(capsule((0.58, side * 0.06, 0.1), (-0.2, side * 0.8, 0.1), 0.06), STEEL)


def _swirl(_: int) -> Field:
    arms = (0.5 + 0.5 * np.cos(3 * ANGLE + 11 * RADIUS)) ** 3
    return with_alpha((1, 1, 1), field(arms * smoothstep(0.97, 0.4, RADIUS) * smoothstep(0.05, 0.25, RADIUS)))


def _eyes(_: int) -> Field:
    apart = np.hypot(X * 1.2, np.abs(Y) - 0.36)
    return with_alpha((1, 1, 1), field(smoothstep(0.26, 0.12, apart) * 0.7 + 0.3 * smoothstep(0.6, 0, apart)))


PICTURES: dict[SignCell, Callable[[int], Field]] = {
    SignCell.HOSTILE_SHOT: _hostile_shot,
    SignCell.TROOPER_RING: _trooper_ring,
    SignCell.ELITE_RING: _elite_ring,
    SignCell.EYES: _eyes,
    SignCell.CHEVRONS: _badge(_chevron(-0.72), _chevron(-0.06)),
    SignCell.SHIELD: _badge(_mirrored([(0, -0.74), (0.62, -0.52), (0.58, 0.15), (0.34, 0.52), (0, 0.76)])),
    SignCell.BURST: _badge(_star(8, 0.78, 0.38)),
    SignCell.PULSE: _badge(_pulse()),
    SignCell.CROWN: _badge(_mirrored([(0, -0.7), (0.3, -0.05), (0.74, -0.5), (0.58, 0.55)])),
    SignCell.DIAMOND: _badge(_star(2, 0.6, 0.76)),
    SignCell.MOUND: solid(_mound),
    SignCell.CRACKS: _cracks,
    SignCell.ARROW: solid(_arrow),
    SignCell.GRENADE: solid(_grenade),
    SignCell.BOOMERANG: solid(_boomerang),
    SignCell.SWIRL: _swirl,
}


def signs_sheet() -> Field:
    return sheet([PICTURES[sign](sign) for sign in SignCell], SIGN_GRID.columns)
