"""Emblems of an Expedition's achievements."""

from tools.icons import emblem_parts as parts
from tools.icons import symbols
from tools.icons.finishes import CHROME, OAK, RED, TREASURE, WALNUT, WHITE, enamel
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief


def expedition_win(art: Relief) -> None:
    art.dome(line("14,-17 30,-19~ 27,-2~ 10,3", 4.5).mirrored(), TREASURE)
    art.column(shape("-4,4 4,4 4,15 12,21 -12,21 -4,15"), TREASURE)
    art.column(shape("-18,-24 18,-24 19,8~ 0,9 -19,8~"), TREASURE)
    art.add(rect(-16, 20, 16, 28, 2), WALNUT)
    art.facet(symbols.STAR.at(0, -10, scale=0.36), WHITE)


def expedition_wave(art: Relief) -> None:
    for x, y, scale in ((-18, -10, 0.46), (18, -10, 0.46), (0, 10, 0.72)):
        parts.bug(art, x, y, 180, scale, enamel("#ff8a4a"))
    art.facet(symbols.CHEVRON.at(0, -22, turn=180, scale=0.5), WHITE, bevel=2)


def expedition_endless(art: Relief) -> None:
    art.dome(line("0,0 12,-16~ 28,-12~ 28,12~ 12,16~ 0,0 -12,-16~ -28,-12~ -28,12~ -12,16~ 0,0", 8), WHITE)


def expedition_money(art: Relief) -> None:
    parts.coin_stack(art, -10, 14, 7, 0.95)
    parts.coin(art, 12, 10, 0.62)


def expedition_merge(art: Relief) -> None:
    art.add(symbols.PISTOL.at(-12, 15, turn=-30, scale=0.68), CHROME, bevel=2)
    art.add(symbols.PISTOL.at(-12, 15, turn=-30, scale=0.68).flipped(), CHROME, bevel=2)
    art.facet(shape("0,-32 18,-12 7,-12 7,0 -7,0 -7,-12 -18,-12"), TREASURE, bevel=3)


def expedition_set(art: Relief) -> None:
    art.add(hoop(0, 0, 20, 4), TREASURE)
    for index, colour in enumerate(("#ff7a26", "#8cd8ff", "#b890ff", "#80f04c", "#f23340", "#ffe070")):
        art.facet(star(6, 10.5).at(0, -21).at(turn=60 * index), enamel(colour), bevel=4)


def expedition_site(art: Relief) -> None:
    board = shape("-17,-7 17,-7 26,1 17,9 -17,9")
    art.add(rect(-4, -30, 4, 31, 2), OAK)
    art.add(board.at(2, -15, turn=-6), WHITE, bevel=2)
    art.add(board.flipped().at(-2, 5, turn=-6), RED, bevel=2)
    art.dome(disc(0, -14, 2).repeated(2, 0, 20), TREASURE)


def expedition_wares(art: Relief) -> None:
    art.add(line("-7,-22 -7,-30~ 7,-30~ 7,-22", 3) | rect(15, 0, 27, 21, 4).mirrored(), WALNUT)
    art.add(rect(-19, -22, 19, 26, 9), parts.LEATHER, bevel=5)
    art.add(rect(-20, -23, 20, 0, 8), enamel("#d8583a"), bevel=4)
    art.add(rect(7, -22, 12, 12, 1).mirrored(), WALNUT, bevel=1)
    art.add((rect(5, 0, 14, 8, 1.5) - rect(8, 2.5, 11, 5.5)).mirrored(), TREASURE, bevel=1)


def expedition_weekly(art: Relief) -> None:
    art.add(rect(-23, -21, 23, 24, 4), WHITE, bevel=2.5)
    art.add(rect(-23, -21, 23, -9, 3), enamel("#f5861e"), bevel=2.5)
    art.dome(line("12,-26 12,-17", 5).mirrored(), CHROME)
    art.sink(line("-9,-2 9,-2 -2,18", 6), enamel("#14485a"), shadow=0.3)


def expedition_squad(art: Relief) -> None:
    for x, y, colour in ((0, -17, "#e8cc38"), (-17, 0, "#58a8f0"), (17, 0, "#f0603a"), (0, 15, "#9ab85a")):
        parts.helmet(art, x, y, 0.52, enamel(colour))


EMBLEMS = (
    expedition_win,
    expedition_wave,
    expedition_endless,
    expedition_money,
    expedition_merge,
    expedition_set,
    expedition_site,
    expedition_wares,
    expedition_weekly,
    expedition_squad,
)
