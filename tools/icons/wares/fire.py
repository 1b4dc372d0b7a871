"""The wares of Fire."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    LEATHER,
    flame,
)
from tools.icons.finishes import (
    BRASS,
    CHROME,
    OAK,
    RED,
    WALNUT,
    WHITE,
    Finish,
    enamel,
)
from tools.icons.outlines import disc, line, rect, shape, star
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    CORK,
    ORANGE,
    PAPER,
    YELLOW,
    dots,
)


def lighter_fluid(art: Relief) -> None:
    art.column(shape("-21,-20 -18,-32 -8,-32 -5,-20"), WHITE)
    art.dome(line("-13,-32 -12,-37 3,-38", 6, 4), RED)
    art.add(rect(-31, -21, 19, 41, 5), YELLOW, bevel=7)
    art.paint(rect(-31, -8, 19, 30), "#e0480e")
    art.add(rect(-32, -23, 20, -17, 2).repeated(2, 0, 59), CHROME)
    art.add(symbols.FLAME.at(-6, 11, scale=0.56), enamel("#ffe890"), bevel=1, shadow=0.2)
    flame(art, 27, -26, 0.62, turn=20)


def bellows(art: Relief) -> None:
    flame(art, 32, -31, 0.54, turn=45)
    art = art.at(-3, 0, turn=45, scale=0.93)
    board = shape("-6,-22 6,-22 14,-10~ 27,2~ 25,28~ 5,29 5,46 -5,46 -5,29 -25,28~ -27,2~ -14,-10~")
    art.add(board.at(7, 0, turn=-13), WALNUT, bevel=2)
    for x, turn in ((6, -10), (2.5, -5)):
        art.add((board & rect(-40, -30, 40, 29)).at(x, 1, turn), enamel("#e04818"), bevel=2)
    art.add(board.at(-3, 0, turn=5), OAK, bevel=3)
    art.dome(disc(0, -15, 1.8).around(10).at(-4, 11), BRASS)
    art.sink(symbols.FLAME.at(-4, 11, scale=0.32), Finish("#5a1c0c"))
    art.cylinder(shape("-8,-16 -7,-25 -3,-42 3,-42 7,-25 8,-16"), BRASS)


def tinderbox(art: Relief) -> None:
    box = art.at(-6, 18, turn=-10)
    box.add(rect(-10, -17, 42, 15, 2), PAPER)
    box.sink(rect(-10, -14, 39, 12), WALNUT)
    box.add(line("0,-9 31,-9", 4).repeated(3, 0, 8), CORK, bevel=1)
    box.dome(disc(32, -9, 5, 3.5).repeated(3, 0, 8), RED)
    box.add(rect(-34, -19, 16, 20, 2), ORANGE, bevel=2)
    box.add(rect(-34, 12, 16, 20, 1), Finish("#5c2c1c", grime=0.3), bevel=1)
    box.add(star(4, 13).at(-9, -3), PAPER, bevel=1, shadow=0.2)
    art.add(line("-30,-4 8,-19", 5.5), CORK)
    flame(art, 13, -26, 0.64)
    art.dome(disc(10, -19, 5.5), RED)


def flare_belt(art: Relief) -> None:
    art.add(shape("-44,8 0,18~ 44,8 44,26 0,36~ -44,26"), LEATHER, bevel=2.5)
    for x, turn in ((-23, -12), (0, 0), (23, 12)):
        flare = art.at(x, 15 - abs(x) * 0.1, turn)
        flare.cylinder(rect(-7.5, -30, 7.5, 26, 2), RED)
        flare.add(rect(-8, -32, 8, -23, 2), WHITE, bevel=3)
        flare.add(rect(-10, 0, 10, 13, 2), WALNUT, bevel=3)
        flare.dome(disc(0, 6.5, 2.6), BRASS)
        flame(flare, 0, -44, 0.48)


def ash_urn(art: Relief) -> None:
    art.dome(line("16,-15 41,-24~ 39,4~ 24,12", 5).mirrored(), BRASS)
    body = shape("-13,-24 13,-24 11,-14~ 20,-10 37,4~ 16,28~ 8,33 18,41 -18,41 -8,33 -16,28~ -37,4~ -20,-10 -11,-14~")
    art.column(body, enamel("#d8703a"))
    art.paint(body & rect(-40, -3, 40, 15), "#2c1c1c")
    art.glow(line("-23,10 -15,2 -8,10 0,2 8,10 15,2 23,10", 3), "#ff7a1e", spread=1.5)
    art.dome(shape("-15,-24 0,-50~ 15,-24"), Finish("#a8a4a4", gloss=0.1, grime=0.2))
    art.column(rect(-19, -27, 19, -20, 3), BRASS)
    art.glow(dots("-14,-37,2 13,-40,2.4 2,-32,1.6"), "#ff7a1e", spread=1.5)


def backdraft(art: Relief) -> None:
    art.add(rect(-38, -40, 12, 41, 2), OAK, bevel=2)
    art.sink(rect(-32, -34, 6, 41), Finish("#701808"))
    flame(art, 0, -14, 1.0, turn=50)
    flame(art, 8, 12, 1.2, turn=78)
    art.add(shape("-36,-35 -13,-27 -13,44 -36,40"), WALNUT, bevel=2)
    art.sink(shape("-31,-26 -18,-22 -18,0 -31,-2") | shape("-31,13 -18,14 -18,35 -31,33"), OAK)
    art.dome(disc(-17, 7, 3.6), BRASS)


def phoenix_feather(art: Relief) -> None:
    flame(art, 17, -16, 0.95, turn=35)
    art = art.at(0, 0, turn=42)
    vane = shape("0,-52 22,-28~ 19,-8 11,-2 18,-1 16,12~ 12,18 6,20 9,23 0,32 -12,20 -18,6 -10,3 -19,-2 -21,-30~")
    art.add(vane, enamel("#f03c14"), bevel=4)
    art.paint(disc(0, -2, 10, 28) & vane, "#ffd23c", softness=3)
    art.paint(line("0,0 13,-13", 1.3).mirrored().at(0, -22).repeated(4, 0, 13) & vane, "#901808", 0.7)
    art.dome(line("0,53 0,-36", 5, 1.5), enamel("#fff0b8"))


WARES = (lighter_fluid, bellows, tinderbox, flare_belt, ash_urn, backdraft, phoenix_feather)
