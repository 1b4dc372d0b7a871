"""The trooper who watches the sunrise: seen from behind, gun lowered, rimmed by the light ahead."""

import numpy as np

from tools.art.images import Field, blur, field, mix, rgb, shrink, smoothstep, with_alpha
from tools.icons.outlines import Outline, disc, line, rect, shape

WIDTH, HEIGHT = 360, 560
ZOOM = 3
SHADE = rgb("#12080c")
RIM = rgb("#ffab5c")
SKYLIGHT = rgb("#4a3450")


def _parts() -> list[Outline]:
    """From the farthest to the nearest, with x = 0 along the spine."""
    gun = shape(
        "-34,-9 -30,-14 8,-10 14,-15 86,-15 90,-10 142,-10 142,-5 186,-5 186,-7 204,-7 204,5 "
        "186,5 186,3 142,3 140,10 92,12 98,50 80,54 70,13 14,13 -30,22"
    )
    gun |= rect(30, -28, 74, -19, 2) | rect(38, -20, 44, -14).repeated(2, 22) | shape("168,-4 174,-20 179,-4")
    leg = shape(
        "2,282 50,272 64,320~ 60,378 66,402 72,440~ 66,490 70,506 34,508 31,486 20,446~ 23,404 18,384 6,350~ 0,318"
    )
    boot = shape("31,484 68,482 69,516 84,530~ 86,548 84,554 30,554 28,530 32,514")
    arm = shape("54,126 84,132~ 88,180 94,212 99,246~ 96,282 77,286 68,250~ 67,218 54,184")
    return [
        gun.at(82, 278, turn=70),
        leg | leg.flipped().at(21, 2, turn=4),
        boot | boot.flipped().at(-14, 0),
        rect(46, 312, 72, 360, 5) | line("26,404 64,400", 11) | line("-32,404 -70,398", 11),
        (arm | disc(87, 297, 13, 18) | line("79,226 85,266", 28, 24)).mirrored(),
        shape("0,92 18,94 26,108 62,122 58,190~ 45,240 52,292 0,316").mirrored(),
        shape("36,112 72,104~ 90,130 96,146~ 94,164 58,156").mirrored(),
        shape("0,26 34,26~ 35,66 39,90 24,99 0,96").mirrored() | rect(32, 60, 42, 84, 4),
        rect(-52, 252, 52, 270, 4) | rect(30, 250, 60, 290, 5).mirrored(),
        line("-34,140 -46,12", 3.4, 1.6),
        rect(-42, 130, 42, 238, 13),
        rect(-28, 176, 28, 226, 6),
        rect(-52, 112, 52, 142, 14),
        rect(22, 110, 28, 170, 2).mirrored(),
    ]


def picture() -> Field:
    size = WIDTH * ZOOM, HEIGHT * ZOOM
    masks = [field(part.cover(lambda points: (points + WIDTH / 2) * ZOOM, size)) for part in _parts()]
    solid = field(np.max(masks, axis=0))
    colour = field(np.broadcast_to(SHADE, (*solid.shape, 3)))
    for mask in masks:
        colour = mix(colour, mix(SHADE, SKYLIGHT, 0.06 + _edge(mask, 4, 1, 3) * 0.6), mask)
    # The light dies out towards the boots, so that they sink into the dark bank.
    fade = smoothstep(1, 0.6, np.linspace(0, 1, size[1]))[:, None]
    colour = mix(SHADE, colour, fade)
    colour = mix(colour, rgb("#a8301c"), _edge(solid, 4, 4, 1) * 0.6 * fade)
    colour = mix(colour, RIM, np.clip(_edge(solid, 1.1, 1.4, 0.7) * 1.3, 0, 1) * fade)
    return shrink(with_alpha(colour, solid), ZOOM)


def _edge(mask: Field, softness: float, right: float, above: float) -> Field:
    """How much of a light from the upper right wraps around a shape's edge."""
    return 1 - np.roll(blur(mask, softness * ZOOM), (round(above * ZOOM), -round(right * ZOOM)), axis=(0, 1))
