"""The surfaces that the interface and the icons are made of."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finish:
    """`grime` is how blotchy it is, `wear` how much its edges are rubbed bright, `streaks` how much grain it has."""

    colour: str
    gloss: float = 0.6
    grime: float = 0.05
    wear: float = 0.0
    streaks: float = 0.0


def enamel(colour: str) -> Finish:
    """Clean, glossy paint."""
    return Finish(colour, gloss=0.8, grime=0.02)


def painted(colour: str) -> Finish:
    """Paint on metal, chipped at the edges."""
    return Finish(colour, gloss=0.6, grime=0.05, wear=0.7)


BLOOD_RED = "#c4231c"
AMBER = "#ffb347"

CHROME = Finish("#c3cad2", gloss=1.0, grime=0.04, streaks=0.03)
STEEL = Finish("#8e98a4", gloss=0.8, wear=0.4, streaks=0.03)
GUNMETAL = Finish("#646e7a", gloss=0.65, wear=0.5, streaks=0.03)
IRON = Finish("#3d434c", gloss=0.55, wear=0.35)
RUBBER = Finish("#53555a", gloss=0.3, grime=0.08)
HOLLOW = Finish("#111317", gloss=0.1)
BRASS = Finish("#e0a83e", gloss=0.9)
COPPER = Finish("#d9783f", gloss=0.9)
WALNUT = Finish("#8f4d26", gloss=0.35, streaks=0.14)
OAK = Finish("#b87436", gloss=0.35, streaks=0.12)
BONE = Finish("#ece4d0", gloss=0.4, grime=0.04)
WHITE = enamel("#f2f4f6")
RED = enamel("#e0342a")
GOLD = enamel(AMBER)
TREASURE = Finish("#f5bc3c", gloss=1.0, grime=0.03)
