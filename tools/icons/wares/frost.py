"""The wares of Frost."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    ICE,
    flame,
    shard,
)
from tools.icons.finishes import (
    CHROME,
    RED,
    WALNUT,
    WHITE,
    enamel,
)
from tools.icons.outlines import disc, hoop, line, rect, shape
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    FROST,
    INK,
    dots,
    shine,
    sparkle,
)


def coolant(art: Relief) -> None:
    art.column(rect(-24, -42, -6, -28, 2), WHITE)
    jug = shape("-24,-31 18,-31 31,-29~ 31,-14 31,36 30,42~ 24,42 -24,42 -31,42~ -31,34 -31,-16")
    art.add(jug - rect(1, -23, 23, -12, 5), enamel("#3898e8"), bevel=6)
    art.add(rect(-22, -4, 22, 34, 4), WHITE, shadow=0.3)
    art.paint(symbols.SNOWFLAKE.at(0, 15, scale=0.6), "#1c68c0")


def ice_pick(art: Relief) -> None:
    shard(art, 24, 24, 10, 0.62)
    shard(art, 37, 31, 35, 0.4)
    art = art.at(-3, 1, turn=35)
    art.facet(shape("-4,36 4,36 0,50"), CHROME)
    art.dome(line("0,-30 0,36", 9), FROST)
    art.add(rect(-6, 12, 6, 38, 4), enamel("#2858a8"), bevel=4)
    head = shape("-24,-38 -6,-36 22,-42~ 42,-16 30,-24 26,-21 23,-27 18,-23 15,-29 6,-24 -6,-24 -24,-24")
    art.facet(head, CHROME, bevel=3.5)
    art.dome(disc(0, -30, 3), FROST)


def glass_marrow(art: Relief) -> None:
    art = art.at(0, 0, turn=42)
    half = shape("-8,-34 8,-34 8,-4 3,-11 -1,-3 -8,-10") | disc(8, -37, 11).mirrored()
    for turn in (8, 188):
        art.add(half.at(0, -1, turn), ICE, bevel=6)
        art.glow(line("0,-33 0,-14", 5).at(0, -1, turn), "#2c9cf0", spread=1.5)
    for x, y, turn, scale in ((-26, -4, -80, 0.42), (27, 3, 100, 0.46), (-20, 14, -130, 0.28), (21, -14, 50, 0.28)):
        shard(art, x, y, turn, scale)


def snow_globe(art: Relief) -> None:
    art.add(disc(0, -8, 35), enamel("#3880d0"), bevel=9)
    art.paint(hoop(0, -8, 34, 2.5), "#c8ecff", 0.9)
    art.add(disc(0, -8, 33) & disc(0, 40, 50, 30), WHITE, bevel=4, shadow=0.2)
    art.facet(shape("0,-30 10,-15 6,-15 15,-2 9,-2 19,12 -19,12 -9,-2 -15,-2 -6,-15 -10,-15"), enamel("#50c898"))
    art.paint(dots("-21,-8,2 20,-18,2.2 24,-3,2 10,-32,1.8 -25,3,1.6 -12,-22,1.6"), "#ffffff")
    shine(art, "-28,-16 -24,-32~ -10,-37")
    art.column(shape("-23,21 23,21 31,42 -31,42"), WALNUT)
    art.column(rect(-26, 19, 26, 26, 3), CHROME)


def black_ice(art: Relief) -> None:
    art.add(shape("0,-41 37,-23 0,-4 -37,-23"), enamel("#5c84b4"), bevel=2)
    art.add(shape("-37,-23 0,-4 0,42 -37,22"), enamel("#28406c"), bevel=2, shadow=0)
    art.add(shape("37,-23 0,-4 0,42 37,22"), enamel("#141e3c"), bevel=2, shadow=0)
    art.paint(line("-36,-23 0,-4 36,-23", 2) | line("0,-4 0,40", 2), "#b4ecff", 0.9)
    art.glow(line("12,-33 5,-22 17,-12 12,2 24,10 18,30", 3, 1.5) | line("12,2 4,14", 2, 1), "#6cd0ff", spread=1.5)
    shine(art, "-30,6 -20,-6")
    shine(art, "-28,17 -11,-1", 2)
    sparkle(art, -30, -27, 0.42, "#c8f0ff")


def thermal_shock(art: Relief) -> None:
    flame(art, 20, -4, 0.92, turn=20)
    for x, y, turn, scale in ((-30, 8, -55, 0.6), (-23, -12, -25, 0.85)):
        shard(art, x, y, turn, scale)
    art.add(rect(-10, -44, 10, 20, 10) | disc(0, 26, 18), WHITE, bevel=4)
    mercury = line("0,-26 0,20", 8) | disc(0, 26, 12.5)
    art.dome(mercury, RED)
    art.paint(mercury & rect(-20, -40, 0, 44), "#2c9cf0")
    art.paint(rect(4.5, -32, 9, -30.4).repeated(5, 0, 8), INK)


def heart_of_winter(art: Relief) -> None:
    for x, y, turn, scale in ((-24, -22, -30, 0.7), (24, -22, 30, 0.7), (0, -22, 0, 0.8)):
        shard(art, x, y, turn, scale, WHITE)
    art.facet(shape("0,43 -38,6 -38,-10 -25,-22 -11,-22 0,-11 11,-22 25,-22 38,-10 38,6"), FROST, bevel=11)
    art.glow(symbols.SNOWFLAKE.at(0, 9, scale=0.6), "#d8f6ff", spread=1.5)


WARES = (coolant, ice_pick, glass_marrow, snow_globe, black_ice, thermal_shock, heart_of_winter)
