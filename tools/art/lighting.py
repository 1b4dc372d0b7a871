"""Shading of a height field: diffuse light, highlights and dark creases."""

from dataclasses import dataclass

import numpy as np

from tools.art.images import Field, blur, field
from tools.art.shapes import Point


@dataclass(frozen=True)
class Light:
    """`direction` points at the lamp; `creases` is how much hollows darken."""

    direction: Point = (-0.45, -0.55, 0.75)
    ambient: float = 0.34
    diffuse: float = 0.9
    creases: float = 0.75


SUN = Light()
# Sprites that turn are lit from nearly overhead, so that no heading looks wrong.
OVERHEAD = Light(direction=(0.25, -0.36, 0.88), ambient=0.2, diffuse=1.0, creases=0.75)
SHADE_TINT = field((0.86, 0.95, 1.14))
LAMP_TINT = field((1.04, 1.0, 0.93))


def facing(height: Field, *directions: Point) -> list[Field]:
    """How squarely each pixel faces each direction, from 0 to 1. Heights are in pixels, and wrap around."""
    slope_x = (np.roll(height, -1, 1) - np.roll(height, 1, 1)) / 2
    slope_y = (np.roll(height, -1, 0) - np.roll(height, 1, 0)) / 2
    length = np.sqrt(slope_x**2 + slope_y**2 + 1)
    units = [field(direction) / np.linalg.norm(field(direction)) for direction in directions]
    return [field(np.maximum((z - slope_x * x - slope_y * y) / length, 0)) for x, y, z in units]


def shade(colour: Field, height: Field, gloss: Field | float, light: Light, crease_width: float) -> Field:
    """The lit colours of a surface whose heights are in pixels."""
    x, y, z = light.direction
    lit, mirrored = facing(height, light.direction, (x, y, z + 1))
    hollow = np.clip((blur(height, crease_width, "wrap") - height) / (crease_width * 1.6), 0, 1)
    exposure = (1 - light.creases * hollow)[..., None]
    diffuse = light.ambient * SHADE_TINT + light.diffuse * lit[..., None] * LAMP_TINT
    sheen, glint = (gloss * mirrored**10)[..., None], (gloss * mirrored**70)[..., None]
    return field((colour * (diffuse + 0.35 * sheen) + 0.07 * sheen + 0.62 * glint) * exposure)
