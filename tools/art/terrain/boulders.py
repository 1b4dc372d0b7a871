"""Boulders: crags cut from planes, with the summit pushed north so that a tall, dark south side shows."""

import math

import numpy as np

from tools.art.images import Field, blur, field, mix, rgb, shrink, smoothstep, with_alpha, with_shadow
from tools.art.lighting import Light, shade
from tools.art.noise import cells, noise
from tools.art.terrain.cell import SUPERSAMPLE, coordinates

LOW_SUN = Light(direction=(-0.42, -0.5, 0.76), ambient=0.36, diffuse=0.86, creases=0.6)
# Each tier of facets: how many, their distance from the summit, their height there, and their slope.
TIERS = ((8, 38, 0, 3.2), (5, 25, 27, 1.0), (3, 10, 34, 0.22))


def boulder(variant: int) -> Field:
    random = np.random.default_rng(70 + variant)
    x, y = coordinates()
    size, seed = len(x), 100 + variant * 10
    x, y = field(x + 0.6 * noise(size, 24, seed, 0.7)), field(y + 0.6 * noise(size, 24, seed + 1, 0.7))
    planes = []
    for tier, (count, distance, level, slope) in enumerate(TIERS):
        for angle in (np.arange(count) + random.uniform(-0.25, 0.25, count)) * math.tau / count + random.uniform(0, 6):
            outward = x * math.cos(angle) + (y + (0, 10, 14)[tier]) * math.sin(angle)
            planes.append(level + slope * (distance * random.uniform(0.88, 1.04) - outward))
    form = field(np.min(planes, axis=0))
    crack = smoothstep(0.05, 0, cells(size, 7, seed + 2, warp=3)[1]) * smoothstep(-0.8, 0.6, noise(size, 70, seed + 5))
    strata = noise(size, 14, seed + 6, 0.5, stretch=4) * smoothstep(30, 16, form)
    height = blur(form, 1.2) + 0.2 * noise(size, 20, seed + 7, 0.8) + 0.4 * strata - 1.5 * crack
    worn = np.clip(form - blur(form, 5), 0, 0.6)
    tone = (0.62 + 0.38 * smoothstep(0, 28, form)) * (
        1 + 0.05 * noise(size, 16, seed + 8, 1) + 0.3 * worn - 0.4 * crack
    )
    tone *= 1.05 - 0.3 * smoothstep(0, 36, y)
    lichen = smoothstep(1, 1.7, noise(size, 30, seed + 9, 1.4))
    colour = mix(rgb("#a8a7a4"), rgb("#7c846c"), lichen * 0.7) * tone[..., None]
    lit = shade(field(colour), field(height * SUPERSAMPLE), 0.04, LOW_SUN, crease_width=6)
    return with_shadow(shrink(with_alpha(lit, field(form > 0)), SUPERSAMPLE), 0.8, 0.9)
