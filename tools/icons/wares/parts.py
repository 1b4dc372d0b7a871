"""Surfaces and parts that several wares share."""

from tools.icons import symbols
from tools.icons.finishes import BRASS, Finish, enamel
from tools.icons.outlines import Outline, arc, disc, line, rect, union
from tools.icons.relief import Relief

ORANGE = enamel("#f5761e")
YELLOW = enamel("#f8c62c")
FROST = enamel("#58b4ec")
VIOLET = enamel("#9468f0")
TEAL = enamel("#2cd0b8")
BLUE = enamel("#4c84e8")
GLASS = Finish("#a8c8d4", gloss=1.0, grime=0.02)
CORK = Finish("#c8985c", gloss=0.2, grime=0.14)
OLIVE = Finish("#849648", gloss=0.5, wear=0.4)
PAPER = Finish("#f0e4c4", gloss=0.15)
INK = "#1c1a1e"


def dots(places: str) -> Outline:
    """Discs written as "x,y,radius x,y,radius"."""
    return union(disc(*map(float, place.split(","))) for place in places.split())


def shine(art: Relief, path: str, width: float = 3) -> None:
    """The streak of light on glass."""
    art.paint(line(path, width, width * 0.6), "#ffffff", 0.75, softness=0.3)


def vessel(art: Relief, body: Outline, level: float, liquid: str) -> None:
    """Glass filled up to y = `level`."""
    art.add(body, GLASS, bevel=7)
    art.paint(body & rect(-48, level, 48, 48), liquid, 0.95)
    art.paint(body & rect(-48, level, 48, level + 2), "#ffffff", 0.45)


def cloud(art: Relief, puffs: str, finish: Finish) -> None:
    """Puffs written as for `dots`, run together into one body."""
    art.add(dots(puffs), finish, bevel=6)
    for puff in puffs.split()[1::2]:
        x, y, radius = map(float, puff.split(","))
        art.paint(arc(radius * 0.55, -60, 130, 0.6, 2.2).at(x, y), INK, 0.35)


def sparkle(art: Relief, x: float, y: float, scale: float, colour: str = "#fff0b0") -> None:
    art.glow(symbols.SPARKLE.at(x, y, scale=scale), colour, spread=1.5)


def spark(art: Relief, path: str, width: float = 3.4) -> None:
    art.glow(line(path, width, width * 0.55), "#b08cff", spread=2)


def drop(art: Relief, x: float, y: float, scale: float, finish: Finish) -> None:
    art.dome(symbols.DROP.at(x, y, scale=scale), finish)


def case(art: Relief, radius: float, top: float, bottom: float) -> None:
    """An upright cartridge case."""
    art.add(rect(-radius + 2, top, radius - 2, bottom), BRASS)
    art.cylinder(rect(-radius, top, radius, bottom - 7, 1.5), BRASS)
    art.cylinder(rect(-radius - 1, bottom - 4.5, radius + 1, bottom, 1.5), BRASS)
