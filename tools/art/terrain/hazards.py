"""Tiling water, ice and lava. They are brighter than any ground's accent, which is only scenery."""

import math

import numpy as np

from tools.art.images import Field, blur, field, mix, rgb, smoothstep
from tools.art.lighting import SUN, facing, shade
from tools.art.noise import cells, noise

SIZE = 256


def water() -> Field:
    rows, columns = np.indices((SIZE, SIZE)) * math.tau / SIZE
    crests = np.sin(rows * 15 + columns * 3 + 2.2 * noise(SIZE, 22, 7)) * smoothstep(-1.5, 1.5, noise(SIZE, 24, 8))
    swell = crests + 0.8 * noise(SIZE, 7, 1, roughness=0.05, stretch=2.2)
    colour = mix(rgb("#12607c"), rgb("#1e8c98"), smoothstep(-2.4, 2.4, noise(SIZE, 50, 2, roughness=0.3)))
    caustics = blur(smoothstep(0.16, 0, cells(SIZE, 70, 3, warp=3)[1]), 0.8, "wrap")
    colour = mix(colour, rgb("#68d0cc"), caustics * 0.3 * smoothstep(-2, 1.5, noise(SIZE, 30, 6)))
    (lit,) = facing(field(1.3 * swell), SUN.direction)
    return mix(colour * (0.62 + 0.52 * lit)[..., None], rgb("#d0f4f4"), smoothstep(0.85, 0.98, lit) * 0.6)


def ice() -> Field:
    _, border, luck = cells(SIZE, 16, 10, warp=0.35)
    depth = smoothstep(-2.4, 2.4, 0.7 * noise(SIZE, 40, 13, roughness=0.5) + 2 * (luck - 0.5))
    colour = mix(rgb("#68b4dc"), rgb("#b0e4f4"), depth)
    rows, columns = np.indices((SIZE, SIZE))
    # Slanting reflections, which jump at each crack, are what makes it read as glass.
    streaks = noise(SIZE, 7, 14, roughness=0.3, stretch=14)[(rows + columns + (luck * 90).astype(int)) % SIZE, columns]
    colour = mix(colour, rgb("#f0fcff"), smoothstep(0.3, 2.2, streaks) * 0.55 + smoothstep(0.2, 0, border) * 0.2)
    crack = smoothstep(0.035, 0.008, border)
    hairlines = smoothstep(0.05, 0, cells(SIZE, 80, 15, warp=0.5)[1]) * smoothstep(-0.5, 1, noise(SIZE, 36, 18))
    colour = mix(colour, rgb("#3880b8"), blur(np.roll(crack, (2, 2), (0, 1)), 1, "wrap") * 0.75)
    bubbles = smoothstep(2.6, 3.2, noise(SIZE, 2, 19))
    return mix(colour, rgb("#ffffff"), np.maximum(crack * 0.95, np.maximum(hairlines, bubbles) * 0.55))


def lava() -> Field:
    _, border, luck = cells(SIZE, 46, 20, warp=2)
    shore = border - 0.1 - 0.2 * smoothstep(-1.5, 2, noise(SIZE, 44, 23)) + 0.02 * noise(SIZE, 4, 24, roughness=0.6)
    crust = smoothstep(0, 0.07, shore) * (luck > 0.14)
    heat = 1 - 1.3 * blur(field(crust), 4, "wrap") + 0.13 * noise(SIZE, 9, 25, roughness=0.7)
    molten = mix(rgb("#781204"), rgb("#b83606"), smoothstep(0.1, 0.7, heat))
    molten = mix(molten, rgb("#e8781c"), smoothstep(0.8, 1.3, heat))
    height = field(3 * blur(field(crust), 1.5, "wrap") + 0.7 * noise(SIZE, 5, 26, roughness=0.7))
    rock = shade(mix(rgb("#481408"), rgb("#281e1e"), smoothstep(0.03, 0.2, shore)), height, 0.1, SUN, 2)
    embers = smoothstep(0.09, 0, cells(SIZE, 260, 27, warp=1)[1]) * smoothstep(-0.8, 1.5, noise(SIZE, 20, 30))
    return mix(molten, mix(rock, rgb("#98340a"), embers * 0.8), crust)


HAZARDS = {"water": water, "ice": ice, "lava": lava}
