"""Weapons that are thrown, or that circle the trooper."""

from tools.icons.emblem_parts import flame, grenade
from tools.icons.finishes import BONE, BRASS, CHROME, GUNMETAL, OAK, STEEL, enamel, painted
from tools.icons.gun_parts import draw_weapons, screws
from tools.icons.outlines import disc, hoop, line, rect, shape
from tools.icons.relief import Pictures, Relief
from tools.icons.symbols import FLAME, GLAIVE


def pictures() -> Pictures:
    return draw_weapons([grenades, firebombs, boomerang, orbiters, ball_lightning])


def grenades(art: Relief) -> None:
    grenade(art, 56, 70, -24, 1.3, painted("#667c3c"))
    grenade(art, 202, 70, 24, 1.3, painted("#667c3c"))
    grenade(art, 128, 66, 0, 1.72, painted("#7f9a45"))


def firebombs(art: Relief) -> None:
    bottle = shape(
        "-6,-46 6,-46 6,-28 7,-20~ 18,-16~ 18,-4 18,40 18,46~ 12,46 "
        "-12,46 -18,46~ -18,40 -18,-4 -18,-16~ -7,-20~ -6,-28"
    )
    for x, glass in ((58, "#a8601e"), (162, "#2f9a52")):
        place = (x, 80, 54, 1.0)
        art.add(bottle.at(*place), enamel(glass), bevel=12)
        art.paint(bottle.at(*place) & rect(0, 82, 256, 128), "#ff9a1e", 0.55, softness=0.6)
        art.add(rect(-18, 4, 18, 30).at(*place), BONE, bevel=2, shadow=0.25)
        art.paint(FLAME.at(0, 17, scale=0.38).at(*place), "#d0281a")
        art.paint(line("-12,-8 -12,1", 3).at(*place) | line("-12,34 -12,40", 3).at(*place), "#ffffff", 0.7)
        art.add(rect(-8, -48, 8, -42, 2).at(*place), enamel(glass))
        flame(art, x + 52, 28, 0.82, turn=12)
        art.dome(line("0,-47 0,-60~ 10,-56~ 20,-42", 10, 5).at(*place), BONE)


def boomerang(art: Relief) -> None:
    edge = shape("0,-54 22,-54~ 50,-22 80,10~ 112,34 120,52~ 96,50 56,40~ 24,6 12,-6~ 0,-6").mirrored().at(128, 66)
    art.facet(edge, CHROME, bevel=6)
    wing = shape("0,-45 18,-45~ 44,-14 72,16~ 102,38 104,46~ 94,44 58,34~ 28,1 14,-12~ 0,-12").mirrored().at(128, 66)
    art.add(wing, OAK, bevel=6)
    for colour, shift in (("#18a8a0", 0), ("#f2ead2", 9), ("#d5301f", 18)):
        art.paint(line("56,-22 30,22", 6).at(shift, shift * 0.8).mirrored().at(128, 66) & wing, colour)
    art.add(shape("0,-56 16,-52 13,-8 0,-3").mirrored().at(128, 66), GUNMETAL, bevel=3)
    art.sink(disc(128, 36, 9))
    art.glow(disc(128, 36, 6), "#4dffd8", spread=2)
    screws(art, "40,102 216,102", 2.6)


def orbiters(art: Relief) -> None:
    art.glow(disc(128, 64, 100, 38) - disc(128, 62.5, 95, 34), "#8fb8e8", spread=2)
    art.add(disc(128, 64, 22), GUNMETAL, bevel=4)
    art.sink(disc(128, 64, 15))
    art.glow(hoop(128, 64, 10, 3) | disc(128, 64, 4), "#ff4a3a", spread=2)
    for x, y, turn, scale in ((172, 27, 50, 0.72), (46, 66, 0, 1.36), (208, 82, 25, 1.3)):
        art.facet(GLAIVE.at(x, y, turn, scale), CHROME, bevel=4)
        art.add(disc(x, y, 10 * scale), painted("#c4302a"), bevel=3)
        art.dome(disc(x, y, 4 * scale), BRASS)


def ball_lightning(art: Relief) -> None:
    art.add(disc(128, 72, 104, 34) - disc(128, 70, 97, 28), BRASS, bevel=2.5)
    art.glow(line("54,66 70,46 78,60 92,44 104,54", 3) | line("152,52 166,40 172,58 186,48 200,66", 3), "#7cc4ff")
    fork = line("0,0 7,-9 1,-16 9,-24 5,-34", 3, 1) | line("1,-16 -8,-21 -9,-28", 2, 1)
    for x, y, radius in ((36, 78, 23), (220, 78, 23), (128, 58, 35)):
        art.add(disc(x, y, radius + 3), STEEL, bevel=3)
        art.dome(disc(x, y, radius), enamel("#2440c8"))
        art.glow(fork.around(5, x).at(x, y, scale=radius / 26) | disc(x, y, radius * 0.34), "#8fdcff")
