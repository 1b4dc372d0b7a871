"""The title: chipped letters of bone that stand in blood, inked and lit like the portraits, on a daub of red."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.images import Field, blur, field, mix, over, rgb, shrink, smoothstep, with_alpha, with_shadow
from tools.art.inking import INK, LAMP, outline, strokes, tones
from tools.art.noise import cells, noise
from tools.icons.outlines import Outline, disc, line, shape, union
from tools.icons.relief import Pictures, depth_inside

WIDTH, HEIGHT = 1400, 360
ZOOM = 2
# These are in finished pixels.
LEFT, TOP, CAP_HEIGHT, BEVEL, SOAK_LINE = 94, 44, 200, 10, 196
STRETCH, TRACKING = 1.12, 6
DRIP_COUNT = 15
_BOWL = "-12,0 104,0 140,32 140,88 112,114"
_COUNTER = "50,40 84,40 94,50 94,76 84,86 50,86"
_ARMS = "-12,0 128,0 120,56 104,40 50,40 50,80 106,74 98,122 50,118 50,160"
# Each letter has its width, its outline and any hole. The first, middle and last letters end in fangs.
LETTERS = (
    (165, f"{_BOWL} 150,200 166,272 104,208 66,124 50,124 50,208 0,276 4,16", _COUNTER),
    (146, f"{_ARMS} 108,160 124,142 130,200 -10,200 4,184 4,16", ""),
    (160, "-12,0 98,0 142,40 142,160 98,200 -10,200 4,184 4,16", "50,40 80,40 96,56 96,144 80,160 50,160"),
    (
        210,
        "-12,0 52,0 96,112 140,0 204,0 188,16 188,184 200,200 142,200 142,98 96,252 50,98 50,200 -8,200 4,184 4,16",
        "",
    ),
    (78, "-8,0 62,0 50,16 50,184 62,200 -8,200 4,184 4,16", ""),
    (164, f"{_BOWL} 152,200 100,200 66,124 50,124 50,184 60,200 -8,200 4,184 4,16", _COUNTER),
    (130, f"{_ARMS} 108,160 126,142 134,276 104,202 -6,200 4,184 4,16", ""),
)


def pictures() -> Pictures:
    gashes = _cover(_claw_marks())
    letters = field(blur(_letters(), 2) + 0.07 * _noise(12, 1, roughness=0.8) > 0.5) * (1 - gashes)
    drips = _cover(_drips(letters))
    whole = np.maximum(letters, drips)
    # The letters' sides fall away from the lamp, and are all ink.
    sides = np.max([np.roll(letters, (step, step * 2 // 3), (0, 1)) for step in range(0, 12 * ZOOM, 2)], axis=0)
    ink = over(outline(sides, 8 * ZOOM + 1.5 * _noise(20, 2)), outline(drips, 4 * ZOOM))
    face = with_alpha(_paint(letters, drips) * tones(_light(whole)), whole)
    yield "logo", with_shadow(shrink(over(face, over(ink, _daub())), ZOOM), 6, 0.5)


def _fitted(square: Field) -> Field:
    return field(ndimage.zoom(square[:HEIGHT], ZOOM, order=1))


def _noise(feature: float, seed: int, roughness: float = 0.0) -> Field:
    return _fitted(noise(WIDTH, feature, seed, roughness))


def _rows() -> Field:
    """Return each row's y in finished pixels."""
    return field(np.arange(HEIGHT * ZOOM)[:, None] / ZOOM)


def _cover(area: Outline) -> Field:
    return field(area.cover(lambda points: points * ZOOM, (WIDTH * ZOOM, HEIGHT * ZOOM)))


def _letters() -> Field:
    page, left = Image.new("L", (WIDTH * ZOOM, HEIGHT * ZOOM)), 0
    for width, edge, hole in LETTERS:
        for corners, shade in ((edge, 1), (hole, 0)):
            points = [(left + int(x), int(y)) for x, y in (corner.split(",") for corner in corners.split())]
            if points:
                ImageDraw.Draw(page).polygon(
                    [((LEFT + x * STRETCH) * ZOOM, (TOP + y) * ZOOM) for x, y in points], shade
                )
        left += width + TRACKING
    return field(np.asarray(page))


def _claw_marks() -> Outline:
    gash = shape("0,0 -56,66~ -128,128 -62,61~")
    return gash.repeated(3, 12, 24).at(180, 22)


def _drips(letters: Field) -> Outline:
    """Return the drops that hang from the letters' level feet."""
    random = np.random.default_rng(9)
    feet = (letters.shape[0] - np.argmax(letters[::-1], axis=0)) / ZOOM
    level = ndimage.binary_erosion(abs(feet - TOP - CAP_HEIGHT) < 3, iterations=16)
    drips = []
    for stretch in np.array_split(np.flatnonzero(level), DRIP_COUNT):
        column, length, width = random.choice(stretch), 14 + random.random() ** 1.7 * 62, random.uniform(6, 10)
        neck = shape(f"-14,-6 14,-6 {width / 2},4~ {width / 2},14 {-width / 2},14 {-width / 2},4~")
        drip = neck | line(f"0,0 0,{length}", width * 1.1, width * 0.7) | disc(0, length, width * 0.65, width)
        drips.append(drip.at(column / ZOOM, feet[column]))
    return union(drips)


def _light(cover: Field) -> Field:
    height = blur(field(np.minimum(depth_inside(cover), BEVEL * ZOOM)), 1.5) * 0.9
    down, right = np.gradient(height)
    normal = np.dstack([-right, down, np.ones_like(height)])
    facing = normal @ LAMP / np.linalg.norm(normal, axis=2)
    return field(facing + 0.03 * _fitted(strokes(WIDTH, 4, 5, 3)))


def _paint(letters: Field, drips: Field) -> Field:
    dirt = smoothstep(-0.5, 3, _noise(30, 4, 1.4) + (_rows() - 130) / 70)
    bone = mix(rgb("#e4d8b8"), rgb("#947850"), 0.7 * dirt)
    chips = smoothstep(1.6, 1.75, 0.65 * _noise(6, 5, 1.2) + 0.5 * _noise(50, 6))
    cracks = smoothstep(0.035, 0.015, _fitted(cells(WIDTH, 260, 7, warp=3)[1])) * smoothstep(0, 0.5, _noise(70, 8))
    tide = (_rows() - SOAK_LINE) / 16 + 0.8 * _noise(60, 9, 0.7) + 0.55 * _fitted(strokes(WIDTH, 4, 9, 10))
    spatter = _noise(5, 12, 0.15) + 0.6 * _noise(70, 13) + np.minimum(tide, 0) * 0.2 > 2
    blood = mix(rgb("#b01e16"), rgb("#7c1210"), smoothstep(-1, 2, _noise(24, 11, 1)))
    colour = mix(bone, blood, np.maximum(smoothstep(-0.1, 0.1, tide), spatter))
    return mix(colour, INK, np.maximum(0.65 * chips, 0.85 * cracks) * letters * (1 - drips))


def _daub() -> Field:
    bristles = _fitted(strokes(WIDTH, 4, 30, 14, slant=4))
    across = np.abs(np.linspace(-1, 1, WIDTH * ZOOM))
    reach = (across**8 + (np.abs(_rows() - 156) / 146) ** 8) ** (1 / 8) + 0.035 * bristles
    colour = mix(rgb("#4c100e"), rgb("#1c0a0a"), smoothstep(-2, 2, bristles + _noise(80, 15, 1)))
    return with_alpha(colour, smoothstep(0.93, 0.91, reach) * 0.92)
