"""What machines are made of. A machine faces +x, is about one unit in radius, and stays within 2 of the origin."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Shape, box, plate

Build = Callable[[Sculpture], None]
STEEL = Material("#c0c8d2", "#9ca6b4", scale=0.6, gloss=0.55)
HULL = Material("#7c8896", "#647080", scale=0.6, gloss=0.4)
GUNMETAL = Material("#444c58", "#343a44", gloss=0.5)
SOOT = Material("#14161a", gloss=0.1)
GOLD = Material("#ffd458", "#e0a428", gloss=0.8)
COPPER = Material("#e08c4c", "#743818", "ribs", 0.11, 0.2, gloss=0.6)


class Machine(NamedTuple):
    base: Build | None
    head: Build | None
    pixels: int = 128


def enamel(colour: str) -> Material:
    return Material(colour, gloss=0.5, glow=0.12)


def lamp(colour: str) -> Material:
    return Material(colour, gloss=0.6, glow=1)


def disc(top: float, radius: float, bevel: float = 0.08, x: float = 0.0, y: float = 0.0) -> Shape:
    return box((x, y, top), (2 * radius, 2 * radius), bevel, corner=radius)


def polygon(top: float, radius: float, sides: int, bevel: float = 0.1) -> Shape:
    """A regular plate with a flat side towards +x."""
    angles = [(side + 0.5) * math.tau / sides for side in range(sides)]
    return plate([(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles], top, bevel)


def tube(start: float, end: float, y: float, top: float, radius: float) -> Shape:
    """A cylinder along x with flat ends."""
    return box(((start + end) / 2, y, top), (end - start, 2 * radius), min(radius, (end - start) / 2))


def around(model: Sculpture, count: int, offset: float = 0.0) -> Iterator[int]:
    """Run a loop's body once for each of `count` directions, starting `offset` steps from +x."""
    for step in range(count):
        with model.placed(angle=(step + offset) * math.tau / count):
            yield step


def abreast(count: int, gap: float) -> list[float]:
    return [(place - (count - 1) / 2) * gap for place in range(count)]
