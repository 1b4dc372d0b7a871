"""Turns the view of a bust into a portrait: one hard light, worn paint, ink, and a daub of colour behind."""

import numpy as np
from scipy import ndimage

from tools.art.images import Field, blur, field, mix, over, rgb, shrink, smoothstep, with_alpha
from tools.art.inking import INK, LAMP, outline, strokes, tones
from tools.art.noise import noise
from tools.art.portraits.bust import CENTRE, SPAN, Bust, View, axes

PIXELS = 384
_ZOOM = 2
_SIZE = PIXELS * _ZOOM
_PER_CM = _SIZE / SPAN
_RADIUS = SPAN / 2 - 0.8
_OUTLINE = 7
_FADING = 0.1  # This much of every colour turns grey.


def render_portrait(bust: Bust) -> Field:
    view = bust.view(_SIZE)
    x, y = axes(_SIZE)
    across, down = np.abs(x[None, :]), CENTRE - y[:, None]
    # The lower corners are squarer than a circle's, which leaves room for shoulders.
    power = np.where(down > 0, 2.7, 2)
    from_middle = field((across**power + np.abs(down) ** power) ** (1 / power) + 0.3 * strokes(_SIZE, 7, 9, 2))
    inside = smoothstep(_RADIUS, _RADIUS - 0.25, from_middle)
    cover = field(view.part > 0)
    colour = mix(_lit(view, _worn(view)), INK, _lines(view))
    figure = over(with_alpha(colour, cover), outline(cover, _OUTLINE + 1.2 * noise(_SIZE, 40, 1)))
    # The shoulders sink into the dark at the daub's edge, but headgear may rise above it.
    sunk = smoothstep(_RADIUS - 3.5, _RADIUS + 1, from_middle) * smoothstep(4, 12, down)
    figure = with_alpha(mix(figure[..., :3], INK, 0.75 * sunk), field(figure[..., 3] * np.where(down > 0, inside, 1)))
    picture = over(figure, with_alpha(_daub(bust.backdrop), inside * 0.9))
    halo = blur(field(view.colour * smoothstep(0.6, 1, view.glow)[..., None]), 14)
    return shrink(with_alpha(picture[..., :3] + 0.4 * halo, picture[..., 3]), _ZOOM)


def _daub(colour: str) -> Field:
    """It is brightest behind the shaded cheek, so that the whole head stands clear of it."""
    slope = np.linspace(1.1, 0.5, _SIZE)[:, None] * np.linspace(0.7, 1.2, _SIZE)
    tone = slope * (1 + 0.07 * strokes(_SIZE, 7, 9, 2) + 0.08 * noise(_SIZE, 60, 3, 1))
    return mix(rgb(colour), rgb(colour).mean(), 2 * _FADING) * field(tone[..., None])


def _worn(view: View) -> Field:
    """Return the paint with its dirt and scratches. It chips most along edges."""
    edges = np.linalg.norm(view.normal - blur(view.normal, 4), axis=2)
    seed = int(view.part.max())
    flakes = noise(_SIZE, 10, 4, 1.2) * 0.6 + noise(_SIZE, 60, seed) * 0.45 + np.minimum(edges * 7, 0.9)
    chipped = smoothstep(1.25, 1.4, flakes) * view.chips
    scratches = smoothstep(2.5, 2.8, strokes(_SIZE, 2.4, 14, 6, -30)) * view.chips
    colour = mix(mix(view.colour, rgb("#3a322c"), chipped * 0.8), rgb("#c8c2b4"), scratches * 0.6)
    dirt = smoothstep(0, 2.5, noise(_SIZE, 40, seed + 50, 1.4)) * 0.34 * (1 - view.glow)
    colour = mix(colour, colour * rgb("#70583c"), dirt)
    return mix(colour, colour.mean(axis=2, keepdims=True), _FADING * (1 - view.glow))


def _sunlit(view: View) -> Field:
    """Return 0 where a nearer part hides the lamp, and 1 elsewhere."""
    light = np.ones_like(view.depth)
    for step in range(4, 180, 3):
        right, up, nearer = LAMP * step
        rise = ndimage.shift(view.depth, (round(up), -round(right)), order=0, cval=-99) - view.depth - nearer / _PER_CM
        # What is far in front has the light pass behind it.
        light = np.minimum(light, 1 - smoothstep(0.1, 0.4, rise) * smoothstep(5, 3.5, rise))
    return blur(light, 1.8, "nearest")


def _lit(view: View, colour: Field) -> Field:
    light = np.minimum(view.normal @ LAMP + 0.03 * strokes(_SIZE, 6, 4, 8), _sunlit(view) * 1.2)
    floor = np.maximum(view.depth, ndimage.maximum_filter(view.depth, 23) - 4)
    hollow = smoothstep(0.1, 1.3, blur(floor, 11, "nearest") - floor)
    # The shade keeps some form, since the daub throws a little light back.
    bounce = smoothstep(0.3, 0.95, view.normal @ field((0.85, 0.1, 0.4))) * smoothstep(0.26, 0.16, light)
    tone = tones(light) * (1 + 0.55 * bounce - 0.55 * hollow)[..., None]
    hatching = smoothstep(0.3, 1.0, strokes(_SIZE, 2.6, 12, 9)) * smoothstep(0.46, 0.2, light)
    return mix(mix(colour * tone, INK, 0.35 * hatching), colour, view.glow)


def _lines(view: View) -> Field:
    """Return the ink between parts, and where one form passes behind another."""
    borders = ndimage.maximum_filter(view.part, 4) != ndimage.minimum_filter(view.part, 4)
    steps = smoothstep(0.3, 0.8, np.abs(ndimage.laplace(view.depth)))
    ink = np.maximum(borders, ndimage.maximum_filter(steps, 3))
    return field(smoothstep(0.15, 0.7, blur(field(ink), 1.3)) * 0.92 * smoothstep(1, 0.85, view.glow))
