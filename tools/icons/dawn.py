"""The ending's backdrop: sunrise over the mire, seen from the ground."""

import cmath
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.images import Field, blur, field, mix, rgb, smoothstep
from tools.art.noise import noise

WIDTH, HEIGHT = 1600, 900
HORIZON = 590
SUN = complex(930, 522)
SKY = {0: "#141a36", 170: "#2c2a50", 320: "#643a5c", 430: "#b4524c", 510: "#ec8a48", HORIZON: "#ffc070"}
SILHOUETTE = rgb("#12080c")
SUPERSAMPLE = 3

# A straight stroke: its two ends and its width.
Stroke = tuple[complex, complex, float]


def backdrop() -> Field:
    y, x = field(np.indices((HEIGHT, WIDTH)))
    random = np.random.default_rng(4)
    picture = _water(_hills(_sky(x, y), x, y, random), x, y)
    for left, right, foot, colour, trees in (
        (1010, 1330, 622, "#5c2426", ((1130, 62), (1190, 92), (1262, 48))),
        (330, 700, 634, "#4a1c22", ((420, 104), (505, 66), (610, 80))),
        (1200, 1750, 712, "#240e14", ((1440, 330), (1325, 150), (1560, 190))),
        (-160, 360, 742, "#1a0a10", ((130, 420), (270, 140))),
    ):
        islet = _islet(x, y, left, right, foot, trees, random)
        mirrored = _resample(islet, x + _ripples(x, y) * 2.2, 2 * foot - y) * (y >= foot)
        picture = mix(picture, rgb(colour), np.maximum(islet, blur(mirrored, 1.2) * 0.7))
    picture = mix(picture, SILHOUETTE, _near_bank(x, y, random))
    picture += rgb("#ff9a4a") * (0.24 * np.exp(-abs(x + 1j * y - SUN) / 170))[..., None]
    picture *= (1 - 0.4 * smoothstep(0.6, 1.5, np.hypot(x / WIDTH * 2 - 1.05, y / HEIGHT * 2 - 1.1)))[..., None]
    # A little grain keeps the sky from banding.
    return field(picture + random.normal(0, 0.004, (HEIGHT, WIDTH, 1)))


def _resample(values: Field, x: ArrayLike, y: ArrayLike, mode: str = "nearest") -> Field:
    return field(ndimage.map_coordinates(values, [y, x], order=1, mode=mode))


def _sky(x: Field, y: Field) -> Field:
    stops = np.array([rgb(code) for code in SKY.values()])
    level = y - abs(x - SUN.real) ** 1.5 * 0.003
    sky = field(np.dstack([np.interp(level, list(SKY), channel) for channel in stops.T]))
    from_sun = abs(x + 1j * y - SUN)
    sky = mix(sky, rgb("#ffd488"), np.exp(-from_sun / 130) * 0.9)
    far = 1 / np.maximum(HORIZON + 70 - y, 40)
    tile = noise(1024, 70, 21, 0.8)
    cloud, lower = (_resample(tile, (x - SUN.real) * far * 70, far * 130_000 + step, "grid-wrap") for step in (0, 7))
    lit = mix(rgb("#6c3a54"), rgb("#ffac6c"), np.clip(0.2 + (cloud - lower) * 0.9 + np.exp(-from_sun / 300), 0, 1))
    sky = mix(sky, lit, smoothstep(0.1, 1.5, cloud) * (0.06 + 0.7 * smoothstep(230, 450, y)) * smoothstep(560, 490, y))
    return mix(
        sky, rgb("#fff6d8"), smoothstep(45, 40, from_sun) + smoothstep(110, 30, from_sun) * 0.35 * (from_sun > 42)
    )


def _hills(picture: Field, x: Field, y: Field, random: np.random.Generator) -> Field:
    valley = smoothstep(20, 620, abs(x[0] - SUN.real))
    for seed, (tall, colour) in enumerate(((125, "#7c3c52"), (76, "#5e2a42"), (30, "#4c2030"))):
        profile = noise(WIDTH, 190 - seed * 40, seed + 30, 0.3)[0]
        crest = HORIZON - tall * (0.34 + 0.66 * valley) * (1 + 0.2 * profile)
        shade = mix(rgb(colour), rgb("#f08c50"), np.exp(-abs(x - SUN.real) / 240) * (0.75 - seed * 0.17))
        misty = mix(shade, rgb("#d8785c"), smoothstep(HORIZON - tall * 0.8, HORIZON + 14, y) * 0.5)
        picture = mix(picture, misty, smoothstep(-1, 1, y - crest))
    trees = [
        stroke
        for at in random.uniform(0, WIDTH, 46)
        for stroke in _tree(complex(at, HORIZON), random.uniform(14, 40), random)
    ]
    return mix(picture, rgb("#54222c"), _drawn(trees) * 0.7)


def _ripples(x: Field, y: Field) -> Field:
    near = np.maximum(y - HORIZON, 0) + 40
    return _resample(noise(512, 5, 22, 0.3), (x - SUN.real) * 9 / near, np.log(near) * 230, "grid-wrap")


def _water(picture: Field, x: Field, y: Field) -> Field:
    near, ripples = np.clip((y - HORIZON) / (HEIGHT - HORIZON), 0, 1), _ripples(x, y)
    across, down = x + ripples * (2 + near * 9), 2 * HORIZON - y + ripples * (1 + near * 8)
    mirror = blur(field(np.dstack([_resample(picture[..., band], across, down) for band in range(3)])), 1, "nearest")
    water = mix(mirror * field((0.95, 0.62, 0.52)), rgb("#5c0c10"), 0.16 + near * 0.55)
    glitter = np.exp(-(((x - SUN.real) / (34 + near * 80)) ** 2)) * smoothstep(-0.3, 1.8, ripples) * (1 - near) ** 1.5
    picture = mix(picture, mix(water, rgb("#ffd08c"), glitter * 0.85), smoothstep(-1, 1, y - HORIZON))
    mist = np.exp(-(((y - HORIZON - 3) / 17) ** 2)) * (0.34 + 0.1 * noise(WIDTH, 22, 23, 0.4, stretch=12)[:HEIGHT])
    return mix(picture, rgb("#e8906c"), mist)


def _islet(
    x: Field,
    y: Field,
    left: int,
    right: int,
    foot: int,
    trees: tuple[tuple[int, int], ...],
    random: np.random.Generator,
) -> Field:
    size = (foot - HORIZON) / 130 + 0.14
    swell = np.sqrt(np.clip(1 - ((2 * x[0] - left - right) / (right - left)) ** 2, 0, 1)) ** 2
    top = foot - swell * size * (19 + 4 * noise(WIDTH, 40, foot, 0.7)[0])
    strokes = [stroke for at, tall in trees for stroke in _tree(complex(at, foot), tall, random)]
    for at in random.uniform(left + 20, right - 20, 34):
        strokes += _reeds(complex(at, foot), 44 * size, random)
    return field(np.maximum(smoothstep(-1, 1, y - top) * (swell > 0.02), _drawn(strokes)) * (y <= foot))


def _near_bank(x: Field, y: Field, random: np.random.Generator) -> Field:
    top = 862 - 34 * np.exp(-(((x[0] - 600) / 380) ** 2)) + 4 * noise(WIDTH, 50, 24, 0.8)[0]
    strokes: list[Stroke] = []
    for at in random.integers(0, WIDTH, 130):
        strokes += _reeds(complex(at, top[at] + 8), 26 + 120 * float(smoothstep(380, 800, abs(at - 760))), random)
    return np.maximum(smoothstep(-1, 1, y - top), _drawn(strokes))


def _tree(foot: complex, tall: float, random: np.random.Generator) -> Iterator[Stroke]:
    def limb(start: complex, heading: float, length: float, width: float, forks: int) -> Iterator[Stroke]:
        for step in range(6):
            heading += random.normal(0, 0.17) - 0.06 * (heading + cmath.pi / 2)
            end = start + cmath.rect(length / 6, heading)
            yield start, end, width
            start, width = end, width * 0.92
            if forks and step == 3:
                yield from limb(start, heading + random.choice((-1, 1)), length * 0.6, width * 0.5, forks - 1)
        for side in (-1, 1) if forks else ():
            turned = heading + side * random.uniform(0.25, 0.75)
            yield from limb(start, turned, length * random.uniform(0.45, 0.75), width * 0.8, forks - 1)

    return limb(foot, -cmath.pi / 2, tall * 0.48, tall * 0.075, 2 if tall < 100 else 3 if tall < 300 else 4)


def _reeds(foot: complex, tall: float, random: np.random.Generator) -> Iterator[Stroke]:
    for _ in range(6):
        start, lean, step = foot + random.normal(0, 3), random.normal(0, 0.12), tall * random.uniform(0.05, 0.17)
        for index in range(6):
            end = start + cmath.rect(step, lean * (index + 1) - cmath.pi / 2)
            yield start, end, (0.6 + tall / 50) * (1 - index / 7)
            start = end


def _drawn(strokes: list[Stroke]) -> Field:
    image = Image.new("L", (WIDTH * SUPERSAMPLE, HEIGHT * SUPERSAMPLE))
    pen = ImageDraw.Draw(image)
    for start, end, width in strokes:
        ends = [(point.real * SUPERSAMPLE, point.imag * SUPERSAMPLE) for point in (start, end)]
        pen.line(ends, 255, max(round(width * SUPERSAMPLE), 1))
        pen.circle(ends[1], width * SUPERSAMPLE * 0.47, 255)
    return field(np.asarray(image.reduce(SUPERSAMPLE))) / np.float32(255)
