"""The ink, light and brushwork that the portraits and the logo share."""

import numpy as np
from scipy import ndimage

from tools.art.images import Field, field, mix, rgb, smoothstep, with_alpha
from tools.art.noise import noise

INK = rgb("#0d0a0b")
LAMP = field((-0.55, 0.55, 0.63))  # This points left, up and towards the viewer.
_SHADE, _HALF_LIGHT, _LIGHT = field((0.25, 0.27, 0.33)), field((0.7, 0.64, 0.62)), field((1.12, 1.08, 0.99))


def strokes(size: int, width: float, length: float, seed: int, slant: float = 52) -> Field:
    """Return a square of noise like brush strokes, which are `length` times as long as they are wide."""
    level = noise(size, width, seed, 0.4, length)
    return field(ndimage.rotate(level, slant, reshape=False, order=1, mode="grid-wrap"))


def tones(light: Field) -> Field:
    """Return what to multiply paint by: a cool shade, a half light or a warm light, with hard edges between."""
    tone = mix(_SHADE, _HALF_LIGHT, smoothstep(0.16, 0.26, light))
    tone = mix(tone, _LIGHT, 0.6 * smoothstep(0.5, 0.58, light) + 0.4 * smoothstep(0.3, 0.85, light))
    return field(tone * (1 + 0.12 * smoothstep(0.88, 0.92, light))[..., None])


def outline(cover: Field, width: Field | float) -> Field:
    """Return a picture of ink that reaches `width` pixels beyond the cover."""
    return with_alpha(INK, smoothstep(1, -1, ndimage.distance_transform_edt(cover < 0.5) - np.asarray(width)))
