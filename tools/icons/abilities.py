"""The badges of the troopers' abilities, each named after its trooper."""

from tools.icons import symbols
from tools.icons.badges import Kind, draw_badges
from tools.icons.emblem_parts import BLOOD, ICE, LEATHER, flame, grenade, turret
from tools.icons.finishes import BONE, BRASS, CHROME, GOLD, IRON, STEEL, TREASURE, WALNUT, WHITE, enamel
from tools.icons.outlines import arc, disc, hoop, line, rect, shape, star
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
        (warden, "#3c7488", "#123c54"),
        (courier, "#180e3c", "#5434b8"),
        (quartermaster, "#300a14", "#8c2038"),
        (revenant, "#0c1014", "#1c4a48"),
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


def warden(art: Relief) -> None:
    art.glow(arc(34, -20, 50, 1, 3.4).around(4), "#c8f0ff", spread=2)
    art.facet(shape("0,-31 6,-20 3,-4 -3,-4 -6,-20").around(6), ICE)
    art.facet(shape("0,-21 4,-14 0,-4 -4,-14").around(6, 30), WHITE)
    art.facet(star(6, 9), WHITE, bevel=4)


def courier(art: Relief) -> None:
    forks = line("-12,8 -22,2 -24,12 -35,7", 3.4, 1) | line("-10,18 -20,22 -18,29 -31,33", 3.4, 1)
    art.glow(forks | line("-8,-2 -20,-10 -17,-18 -32,-24", 3.4, 1), "#8ce8ff", spread=2)
    art.glow(symbols.BOLT.at(10, 0, turn=14, scale=1.2), "#ffd21e", spread=3)


def quartermaster(art: Relief) -> None:
    for x, y, radius in ((-22, -22, 8), (22, -24, 8), (0, -14, 11)):
        art.glow(line("0,0 0,-10", radius, 1).at(x, y - radius + 4, turn=x), "#ffe08a", spread=1.5)
        art.add(disc(x, y, radius), TREASURE, bevel=2)
        art.sink(hoop(x, y, radius * 0.6, 1.2), BRASS)
    art.dome(disc(-21, 4, 8).repeated(4, 14), TREASURE)
    art.add(rect(-30, 4, 30, 33, 2), WALNUT, bevel=3)
    art.add(rect(-32, 2, 32, 9, 1) | rect(18, 4, 25, 34, 1).mirrored(), STEEL)
    art.add(rect(-7, 6, 7, 22, 3), TREASURE)
    art.sink(disc(0, 13, 2.4) | rect(-1, 13, 1, 19))


def revenant(art: Relief) -> None:
    waves = arc(27, -28, 32, 3) | arc(35, -32, 36, 3)
    art.glow(waves.mirrored(), "#5cffc8", spread=2)
    art.add(shape("0,-33 23,-33~ 21,-9 14,2 12,24~ 8,33 -8,33 -12,24~ -14,2 -21,-9 -23,-33~"), BONE, bevel=6)
    art.sink(shape("3,-17 16,-12 14,-4 5,-6").mirrored() | disc(0, 17, 6.5, 11) | shape("0,-5 3,2 -3,2"))
    art.glow(disc(9, -10, 2.4).mirrored(), "#5cffc8", spread=1.5)
    art.dome(line("10,-3 10,8", 2, 3.6).mirrored(), BLOOD)
