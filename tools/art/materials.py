"""Tileable ground materials. They are kept darker and calmer than the creatures that must stand out on them."""

import math
from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from tools.art.images import Field, blur, field, mix, rgb, smoothstep
from tools.art.lighting import SUN, shade
from tools.art.noise import cells, noise

SIZE = 384


def _mottled(dark: str, light: str, seed: int, feature: float = 30) -> Field:
    colour = mix(rgb(dark), rgb(light), smoothstep(-2.6, 2.6, noise(SIZE, feature, seed, roughness=1)))
    return field(colour * (1 + 0.045 * noise(SIZE, 1, seed + 1))[..., None])


def _lit(colour: Field, height: Field, gloss: Field | float = 0.0) -> Field:
    return shade(colour, field(height), gloss, SUN, crease_width=2.5)


def _strewn(colour: Field, height: Field, stone: str, count: int, share: float, seed: int) -> tuple[Field, Field]:
    """The surface with a pebble in about `share` of `count` cells."""
    centre, border, luck = cells(SIZE, count, seed, warp=0.5)
    radius = 0.12 + 0.33 * (luck / share) ** 2
    rise = np.sqrt(np.maximum(np.minimum(radius**2 - centre**2, border * 0.35), 0)) * (luck < share)
    tone = rgb(stone) * (0.7 + 0.55 * (luck * 97 % 1))[..., None]
    return mix(colour, tone, smoothstep(0, 0.12, rise)), field(height + rise * SIZE / count**0.5 * 0.7)


def soil(dark: str, light: str, stone: str, stoniness: float, gloss: float = 0.0) -> Field:
    height = field(1.1 * noise(SIZE, 14, 10, roughness=0.4) + 0.1 * noise(SIZE, 2, 11))
    colour, height = _strewn(_mottled(dark, light, 12), height, stone, 4000, stoniness, 14)
    return _lit(*_strewn(colour, height, stone, 800, stoniness * 0.4, 17), gloss)


def grass(earth: str, dark: str, light: str, blades: int, length: float, seed: int) -> Field:
    """Blades drawn at twice the size, from the dark ones below to the sunlit ones on top, leaning together."""
    random = np.random.default_rng(seed)
    size = SIZE * 2
    picture = Image.new("RGB", (size, size), earth)
    pen = ImageDraw.Draw(picture)
    lean, clumps = noise(size, 90, seed), noise(size, 22, seed + 1, roughness=0.8)
    for blade, (x, y) in enumerate(random.integers(size, size=(blades, 2))):
        sunlight = np.clip(blade / blades * 0.75 + 0.13 * clumps[y, x] + random.normal(0, 0.1), 0, 1.2)
        colour = tuple(int(channel * 255) for channel in mix(rgb(dark), rgb(light), sunlight))
        angle, reach = -1 + 0.6 * lean[y, x] + random.normal(0, 0.65), length * random.uniform(1, 3)
        for left, top in product((x, x - size if x > SIZE else x + size), (y, y - size if y > SIZE else y + size)):
            tip = left + math.cos(angle) * reach, top + math.sin(angle) * reach
            pen.line([(left, top), tip], colour, width=2)
    return _lit(field(np.asarray(picture.reduce(2)) / 255), field(clumps[::2, ::2] * 0.6))


def dunes(dark: str, light: str, ripple: float, gloss: float = 0.0) -> Field:
    """Sand, snow or ash, rippled by the wind."""
    rows, columns = np.indices((SIZE, SIZE)) * math.tau / SIZE
    crests = rows * 17 + columns * 8 + 3.2 * noise(SIZE, 46, 20)
    ripples = np.sin(crests + 0.5 * np.sin(crests)) * smoothstep(-1.6, 1.2, noise(SIZE, 50, 21))
    height = ripple * ripples + 1.6 * noise(SIZE, 30, 22, roughness=0.08) + 0.05 * noise(SIZE, 1.5, 23)
    return _lit(_mottled(dark, light, 24, 50), field(height), gloss)


def cracked(dark: str, light: str, seam: str, count: int, depth: float, gloss: float = 0.0) -> Field:
    """Slabs of clay, stone or ice, with `seam` showing between them."""
    _, border, luck = cells(SIZE, count, 30, warp=1.6)
    width = 0.075 * smoothstep(-2, 1.5, noise(SIZE, 36, 33)) + 0.01
    crack = smoothstep(1, 0.3, border / width)
    hairlines = smoothstep(0.07, 0, cells(SIZE, count * 5, 34, warp=1.2)[1])
    colour = _mottled(dark, light, 37) * (0.92 + 0.16 * luck - 0.1 * hairlines)[..., None]
    height = depth * (smoothstep(0, 0.2, border) + blur(luck, 1, "wrap") + 0.4 * noise(SIZE, 12, 39, roughness=0.7))
    return mix(_lit(field(colour), field(height), gloss), rgb(seam), crack * 0.85)


def lava() -> Field:
    """A black crust with embers between its slabs."""
    _, border, _ = cells(SIZE, 150, 30, warp=1.6)
    heat = smoothstep(0.1, 0, border) * smoothstep(-2.5, 1.5, noise(SIZE, 3, 41, roughness=0.5))
    heat *= smoothstep(-1.2, 2.6, noise(SIZE, 44, 40, roughness=0.4))
    embers = blur(heat, 3, "wrap")[..., None] * rgb("#841c00") + heat[..., None] ** 2 * rgb("#8c400c")
    return field(cracked("#1e1a1c", "#383032", "#1c0a06", 150, 1.6) + embers)


def bog() -> Field:
    """Still black water under drifts of duckweed."""
    water = _lit(
        blur(_mottled("#16282a", "#2a4440", 50, 60), 1, "wrap"), field(0.5 * noise(SIZE, 9, 52, stretch=3)), 0.5
    )
    drifts = noise(SIZE, 34, 53, roughness=0.8) + 0.8 * noise(SIZE, 2.2, 54)
    return mix(water, _mottled("#34481e", "#5c7034", 55, 6), smoothstep(1.3, 1.7, drifts) * 0.9)
