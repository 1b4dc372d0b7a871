"""Soft effects made from formulas: glows, flashes, smoke, fire and stains. Most are white, to be tinted in the game.

Each is a function of a seed, and points along +x.
"""

import numpy as np

from tools.art.images import Field, blur, field, mix, rgb, smoothstep, with_alpha
from tools.art.lighting import SUN, shade
from tools.art.noise import cells, noise, sample

SIZE = 128
Y, X = field((np.indices((SIZE, SIZE)) + 0.5) * 2 / SIZE - 1)
RADIUS, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
# Nothing may reach a cell's edge, or it would bleed into its neighbours when scaled down.
INSIDE = smoothstep(0.98, 0.88, np.maximum(np.abs(X), np.abs(Y)))


def _white(alpha: Field) -> Field:
    return with_alpha((1, 1, 1), field(np.minimum(alpha, 1) * INSIDE))


def _bell(distance: Field, width: float | Field) -> Field:
    return field(np.exp(-((distance / width) ** 2)))


def _rays(seed: int, feature: float) -> Field:
    """Noise that depends on the direction from the centre alone."""
    return sample(noise(512, feature, seed), field((ANGLE / np.pi + 1) * 256), np.zeros_like(ANGLE))


def glow(_: int) -> Field:
    return _white(field(_bell(RADIUS, 0.5) * smoothstep(1, 0.6, RADIUS)))


def streak(_: int) -> Field:
    head = smoothstep(-1, 0.8, X)
    return _white(field(_bell(Y, field(0.2 + 0.3 * head)) * head * smoothstep(0.98, 0.8, X) * 1.2))


def beam(_: int) -> Field:
    return _white(_bell(Y, 0.42))


def star(_: int) -> Field:
    arms = _bell(X, 0.06) + _bell(Y, 0.06)
    return _white(field(arms * smoothstep(1, 0, RADIUS) + _bell(RADIUS, 0.24)))


def shock_ring(seed: int) -> Field:
    wake = smoothstep(0.45, 0.92, RADIUS) ** 3 * (0.5 + 0.1 * _rays(seed, 4))
    return _white(field((wake + 0.6 * _bell(RADIUS - 0.89, 0.025)) * smoothstep(0.94, 0.9, RADIUS)))


def wave(_: int) -> Field:
    distance = np.hypot(X + 0.55, Y)
    crests = sum(_bell(distance - 1.3 + 0.3 * index, 0.06 + 0.02 * index) * 0.5**index for index in range(3))
    wake = smoothstep(0.3, 1.3, distance) * smoothstep(1.4, 1.3, distance) * 0.3
    return _white(field((crests + wake) * smoothstep(0.9, 0.3, np.abs(np.arctan2(Y, X + 0.55)))))


def bubble(seed: int) -> Field:
    bulge = 0.55 + 0.4 * RADIUS**3
    facets = sample(
        smoothstep(0.14, 0, cells(256, 90, seed)[1]), field((X * bulge + 1) * 128), field((Y * bulge + 1) * 128)
    )
    rim = smoothstep(0.2, 0.92, RADIUS) ** 2
    return _white(
        field((0.08 + rim * (0.35 + 0.45 * facets) + _bell(RADIUS - 0.88, 0.03)) * smoothstep(0.93, 0.9, RADIUS))
    )


def orb(seed: int) -> Field:
    filaments = _bell(noise(SIZE, 24, seed, roughness=0.2), 0.35) * smoothstep(0.9, 0.4, RADIUS)
    return _white(field(smoothstep(0.62, 0.25, RADIUS) + 0.6 * filaments + 0.35 * smoothstep(1, 0.3, RADIUS)))


def flash(seed: int) -> Field:
    """A muzzle flash that starts near the cell's left edge."""
    distance, angle = np.hypot(X + 0.8, Y), np.abs(np.arctan2(Y, X + 0.8))
    length = 0.22 + 1.42 * _bell(angle, 0.46) + 0.62 * _bell(angle - 1.0, 0.24)
    body = 1 - distance / (length * (1 + 0.12 * noise(SIZE, 7, seed, stretch=3)))
    hot = mix((1, 0.8, 0.55), (1, 1, 1), smoothstep(0.15, 0.6, body))
    return with_alpha(hot, field(smoothstep(0, 0.45, body) * INSIDE))


def bolt(seed: int) -> Field:
    """Lightning that enters and leaves the cell on its middle line, so that cells can be chained."""
    random = np.random.default_rng(seed)
    total = np.zeros_like(X)
    for strength, swing in ((1, 0.2), (0.4, 0.3)):
        kinks = (random.normal(0, swing * 0.5, 7) + random.normal(0, swing * 1.6) * np.hanning(9)[1:-1]).clip(-0.5, 0.5)
        path = np.interp(X, np.linspace(-0.92, 0.92, 9), [0, *kinks, 0])
        total += strength * (_bell(field(Y - path), 0.07) + 0.3 * _bell(field(Y - path), 0.25))
    return _white(total)


def _billows(seed: int) -> Field:
    return field(1 - RADIUS * 1.2 + 0.13 * noise(SIZE, 20, seed, roughness=0.5))


def smoke(seed: int) -> Field:
    density = _billows(seed)
    lit = shade(np.full((SIZE, SIZE, 3), 0.9, np.float32), blur(density, 3) * np.float32(20), 0.0, SUN, 5)
    return with_alpha(lit, field(smoothstep(-0.25, 0.6, density) * smoothstep(1, 0.65, RADIUS)))


def fire(seed: int) -> Field:
    heat = _billows(seed) - 0.1 * np.abs(noise(SIZE, 11, seed + 1, roughness=0.4))
    colour = mix(rgb("#d02c04"), rgb("#ff9018"), smoothstep(0.05, 0.45, heat))
    colour = mix(colour, rgb("#fff0b0"), smoothstep(0.4, 0.95, heat))
    return with_alpha(colour, field(smoothstep(-0.05, 0.4, heat) * smoothstep(1, 0.8, RADIUS)))


def pad(_: int) -> Field:
    """What a pickup hovers over."""
    dashes = _bell(RADIUS - 0.86, 0.04) * smoothstep(-0.5, -0.2, np.cos(ANGLE * 6))
    return _white(
        field(dashes + 0.5 * _bell(RADIUS - 0.72, 0.025) + 0.2 * _bell(RADIUS, 0.6) * smoothstep(1, 0.7, RADIUS))
    )


def marker(_: int) -> Field:
    """The ring under a trooper."""
    return _white(
        field(_bell(RADIUS - 0.84, 0.045) + 0.3 * smoothstep(0.3, 0.84, RADIUS) * smoothstep(0.98, 0.8, RADIUS))
    )


def _wet(amount: Field, seed: int) -> Field:
    """Liquid wherever `amount` is positive: thin and bright at the edge, dark and clotted within."""
    depth = blur(smoothstep(0, 0.35, amount), 1.5)
    clots = noise(SIZE, 12, seed + 1, roughness=0.3)
    tone = np.clip(0.92 - 0.27 * depth + 0.06 * clots, 0, 1)
    colour = shade(field(np.dstack([tone] * 3)), field(depth * 2.5 + 0.3 * clots), 0.25, SUN, 3)
    return with_alpha(colour, field(smoothstep(0, 0.06, amount) * (0.8 + 0.2 * depth) * INSIDE))


def _droplets(seed: int, density: Field, stretch: float = 1) -> Field:
    return field((noise(SIZE, 3.2, seed + 2, stretch=stretch) - 4 + 3.2 * density) * 0.15)


def splat(seed: int) -> Field:
    reach = 0.4 + 0.07 * _rays(seed, 30) + 0.13 * np.maximum(_rays(seed + 3, 5) - 0.4, 0)
    blot = reach - RADIUS + 0.05 * noise(SIZE, 8, seed, roughness=0.6)
    return _wet(np.maximum(blot, _droplets(seed, smoothstep(1.15, 0.3, RADIUS))), seed)


def spray(seed: int) -> Field:
    """Blood thrown from the cell's left edge."""
    cone = _bell(Y, field(0.12 + 0.3 * (X + 1))) * smoothstep(1.5, -0.6, X) * smoothstep(-1, -0.8, X)
    streaks = (cone - 0.72 + 0.26 * cone**0.3 * noise(SIZE, 3.5, seed, stretch=6)) * 0.5
    return _wet(np.maximum(streaks, _droplets(seed, field(cone**0.3), 1.6)), seed)


def pool(seed: int) -> Field:
    return _wet(field(0.64 - RADIUS + 0.12 * noise(SIZE, 20, seed, roughness=0.12)), seed)


def scorch(seed: int) -> Field:
    soot = 1 - RADIUS * (1.25 + 0.14 * _rays(seed, 4)) + 0.07 * noise(SIZE, 7, seed, roughness=1)
    colour = mix(rgb("#120c0a"), rgb("#44342a"), smoothstep(-1, 2.5, noise(SIZE, 4, seed + 1, roughness=1)))
    return with_alpha(colour, field(smoothstep(-0.2, 0.6, soot) * smoothstep(1, 0.8, RADIUS)))
