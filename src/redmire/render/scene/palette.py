"""The colours that carry a meaning: the usual ones, and a set that needs no telling red from green."""

from typing import NamedTuple

from redmire.content.schema import Colour

# A body with a status is recoloured: its brightness multiplies one of these.
STATUS_HUES = {
    "burning": (1.5, 0.62, 0.15),
    "poisoned": (0.45, 1.25, 0.15),
    "chilled": (0.6, 1.1, 1.7),
    "shocked": (1.0, 0.7, 2.1),
    "bleeding": (1.55, 0.07, 0.09),
    "frozen": (0.85, 1.3, 1.75),
}


class Palette(NamedTuple):
    danger: Colour
    harmless: Colour
    elites: tuple[Colour, ...] = ()  # Elites take these colours in turn, in place of their own.


USUAL = Palette(
    danger=(1.0, 0.14, 0.06),
    harmless=(0.3, 1.0, 0.65),
)
COLOUR_BLIND = Palette(
    danger=(1.0, 0.78, 0.0),
    harmless=(0.25, 0.6, 1.0),
    elites=((1.0, 0.95, 0.3), (1.0, 1.0, 1.0), (0.9, 0.45, 0.0), (0.45, 0.85, 1.0), (0.3, 0.4, 1.0)),
)
