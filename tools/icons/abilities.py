"""The badges of the troopers' abilities, each named after its trooper."""

from tools.icons import symbols
from tools.icons.badges import Kind, draw_badges
from tools.icons.emblem_parts import ICE, LEATHER, flame, grenade, turret
from tools.icons.finishes import BRASS, CHROME, GOLD, IRON, STEEL, WHITE, enamel
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Pictures, Relief

PLATE = rect(-46, -46, 46, 46, 9)


def pictures() -> Pictures:
    for draw, dark, bright in (
        (ranger, "#082a30", "#14889a"),
        (engineer, "#1c2230", "#4a6088"),
        (grenadier, "#38180a", "#b0521a"),
        (guardian, "#0c1e3c", "#235ca8"),
        (medic, "#0e2a14", "#2c7a34"),
        (hunter, "#230c36", "#6c2a9c"),
        (pyro, "#240806", "#7a160e"),
        (brawler, "#2a200c", "#86681e"),
    ):
        yield from draw_badges(Kind(PLATE, dark, bright, [draw], CHROME))


def ranger(art: Relief) -> None:
    art.glow(line("-33,-17 -12,-17", 1, 4) | line("-34,-3 -12,-3", 1, 4) | line("-33,10 -20,10", 1, 4), "#7cf0ff", 2)
    art.dome(disc(19, -22, 8), WHITE)
    art.dome(line("11,-11 0,6", 12) | line("0,6 15,14 9,29", 7.5) | line("0,6 -10,19 -25,25", 7.5), WHITE)
    art.dome(line("11,-10 21,0 31,-6", 5.5) | line("9,-13 -3,-16 -9,-8", 5.5), WHITE)


def engineer(art: Relief) -> None:
    turret(art, -3, 0, 1.08)


def grenadier(art: Relief) -> None:
    grenade(art, -1, 0, 14, 1.06, enamel("#8fb04a"))


def guardian(art: Relief) -> None:
    art.glow(hoop(0, 0, 34, 2.4), "#7cd0ff", spread=2.5)
    art.add(symbols.SHIELD, CHROME, bevel=3)
    art.facet(symbols.SHIELD.at(scale=0.78), enamel("#4aa0f8"), bevel=5)
    art.facet(star(4, 15, 5), WHITE)


def medic(art: Relief) -> None:
    art.add(rect(-14, -32, 14, 32, 4) | rect(-32, -14, 32, 14, 4), WHITE, bevel=2.5)
    art.add(rect(-10, -28, 10, 28, 2) | rect(-28, -10, 28, 10, 2), enamel("#2cd052"), bevel=5)
    art.glow(star(4, 9, 2.4).at(26, -26) | star(4, 7, 2).at(-26, 26), "#a8ffb0", spread=1.5)


def hunter(art: Relief) -> None:
    art.add(hoop(0, 0, 29, 3.6) | rect(-2, -36, 2, -26).around(4), WHITE)
    glass = symbols.HOURGLASS.at(scale=0.78)
    art.dome(glass, ICE, rise=0.7)
    art.paint(glass & rect(-20, -11, 20, 0) | shape("-11,18 0,8 11,18"), "#c04aff")
    art.add(rect(-15, -21, 15, -16, 2).around(2), BRASS)


def pyro(art: Relief) -> None:
    tongues = symbols.FLAME.at(0, -25, turn=18, scale=0.42).around(9)
    art.glow(tongues, "#ff5a0e", spread=2.5)
    art.glow(hoop(0, 0, 18, 6), "#ffc42a", spread=2.5)
    flame(art, 0, 0, 0.3)


def brawler(art: Relief) -> None:
    art.facet(shape("-36,6 -22,15 -20,8 0,18 22,6 24,15 36,4 30,22 36,30 12,28 0,36 -12,28 -36,30 -29,21"), GOLD)
    art.add(symbols.BOOT.at(-6, -7, scale=0.96), LEATHER, bevel=5)
    art.add(shape("9,-1 24,0~ 23,11 7,11"), STEEL, bevel=4)
    art.add(rect(-23, 10, 25, 16, 1) | rect(-22, 14, -16, 20).repeated(5, 10), IRON)
    art.add(rect(-20, -27, 5, -22, 1).repeated(2, 0, 10), CHROME)
