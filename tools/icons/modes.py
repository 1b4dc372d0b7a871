"""The pictures of the game's modes, 256 x 128 pixels."""

from collections.abc import Callable

from tools.icons import symbols
from tools.icons.emblem_parts import (
    TOXIC,
    blast,
    bug,
    bullet,
    coin,
    coin_stack,
    compass,
    flame,
    helmet,
    shard,
    skull,
    stopwatch,
)
from tools.icons.finishes import (
    BRASS,
    CHROME,
    GUNMETAL,
    IRON,
    RED,
    STEEL,
    TREASURE,
    WHITE,
    Finish,
    enamel,
    painted,
)
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Pictures, Relief

PARCHMENT = Finish("#dcc492", gloss=0.2, grime=0.08)
TYPO_LETTERS = (
    line("-11,-12 11,-12", 6) | line("0,-12 0,12", 6),
    line("-10,-12 0,1 10,-12", 6) | line("0,1 0,12", 6),
    line("-8,12 -8,-12 2,-12 10,-12~ 10,2~ 2,2 -8,2", 6),
    disc(0, 0, 13.5, 15.5) - disc(0, 0, 7.5, 9.5),
)


def pictures() -> Pictures:
    modes: list[Callable[[Relief], None]] = [expedition, survival, quest, rush, horde, typo, daily]
    for draw in modes:
        art = Relief(256, 128, centred=True, supersample=3)
        draw(art)
        yield draw.__name__, art.render(edge=1.6)


def expedition(art: Relief) -> None:
    coin_stack(art, -66, 26, 9, 1.25)
    coin_stack(art, -102, 38, 5, 1.25)
    coin(art, -68, 38, 0.72)
    coin(art, -102, -26, 0.52)
    art.glow(symbols.SPARKLE.at(-82, -48, scale=0.36), "#ffe27a", spread=2)
    flame(art, 66, -28, 1.0, turn=14)
    for x, y, turn, scale in ((56, 36, -8, 0.8), (84, 42, 55, 0.7), (72, 30, 24, 1.05)):
        shard(art, x, y, turn, scale)
    art.glow(symbols.BOLT.at(102, -10, turn=8, scale=1.1), "#a878ff")
    art.dome(symbols.DROP.at(111, 38, scale=0.52), TOXIC)
    art.facet(star(4, 63, 42).at(turn=45) | star(4, 63, 42), GUNMETAL, bevel=4)
    compass(art, 0, 0, 1.82)


def survival(art: Relief) -> None:
    for side in (-1, 1):
        bug(art, side * 92, -24, side * -108, 0.9, enamel("#c8502e"))
        bug(art, side * 84, 30, side * -68, 0.82, enamel("#8aa63c"))
    art.facet(star(12, 62, 50), GUNMETAL, bevel=4)
    art.add(disc(0, 0, 51), CHROME, bevel=3)
    art.sink(disc(0, 0, 45), enamel("#6a120e"))
    art.paint(disc(0, 0, 34), "#e0401e", softness=4)
    helmet(art, 0, 0, 1.3, painted("#8aa652"))
    art.sink(line("8,-31 18,-14", 2.2, 0.8).repeated(3, 5, 0.5), IRON)


def quest(art: Relief) -> None:
    sheet = shape("-106,-44 -50,-54~ 0,-45 50,-38~ 106,-48 106,46 50,56~ 0,48 -50,40~ -106,50")
    art.add(sheet, PARCHMENT, bevel=5)
    art.paint(line("10,-48 -14,-20~ 30,14~ 8,50", 6, 10) & sheet, "#5a9cc0", 0.9)
    for x, y, scale in ((-50, -24, 1.0), (-72, -20, 0.8), (-32, -18, 0.66)):
        art.facet(shape("0,-16 17,12 -17,12").at(x, y, scale=scale), Finish("#9a8c78"))
    art.dome(disc(38, 36, 7).repeated(3, 13, 1) | disc(32, -26, 6).repeated(2, 10, 4), enamel("#5c8c3c"))
    for x, y in (
        (-68, 26),
        (-56, 22),
        (-45, 15),
        (-33, 11),
        (-21, 13),
        (-10, 18),
        (2, 20),
        (14, 17),
        (25, 10),
        (37, 6),
        (49, 9),
    ):
        art.dome(disc(x, y, 3.3), RED)
    art.dome(hoop(-83, 26, 6.5, 4), RED)
    art.dome(rect(102, -54, 119, 56, 7).mirrored(), Finish("#c4a468", gloss=0.3))
    art.add(line("-10,-8 10,8", 6).mirrored().at(68, 14), RED)
    art.add(symbols.BANNER.at(68, -20, scale=1.05), RED, bevel=3)
    art.dome(line("67,-54 67,12", 5) | disc(67, -56, 4.5), TREASURE)


def rush(art: Relief) -> None:
    for y, length in ((-30, 70), (-8, 98), (14, 84), (36, 58)):
        art.glow(line(f"{-22 - length},{y} -10,{y}", 1, 9), "#ff7a1e", spread=3)
    flame(art, -32, 6, 1.9, turn=-90)
    for x, y in ((84, -26), (98, 6), (84, 38)):
        art.glow(line(f"40,{y} {x - 18},{y}", 2, 8), "#ffc42a", spread=2)
        bullet(art, x, y, turn=90, scale=0.86)
    stopwatch(art, 8, 8, 1.82, BRASS)


def horde(art: Relief) -> None:
    for y, spacing, count, scale, colour in (
        (-38, 33, 6, 0.66, "#5a3038"),
        (-10, 43, 6, 0.72, "#8c3a30"),
        (24, 54, 4, 0.98, "#c0552e"),
    ):
        for index in range(count):
            x = (index - (count - 1) / 2) * spacing
            bug(art, x, y, 180 - x * 0.2, scale, enamel(colour))
    art.dome(line("22,-10 54,-12~ 40,-54", 19, 2).mirrored(), WHITE)
    skull(art, 0, 14, 1.56)
    art.glow(disc(17, 13, 4.4).mirrored(), "#ff3a1a", spread=3)


def typo(art: Relief) -> None:
    blast(art, 88, -22, 1.2)
    for index, (letter, y, turn) in enumerate(zip(TYPO_LETTERS, (14, 4, 16, -2), (-8, 4, -4, 14), strict=True)):
        place = index * 60 - 92, y, turn
        struck = index == len(TYPO_LETTERS) - 1
        art.facet(rect(-29, -30, 29, 32, 7).at(*place), enamel("#a8241c") if struck else STEEL, bevel=8)
        art.add(rect(-22, -26, 22, 20, 6).at(*place), RED if struck else WHITE, bevel=3, shadow=0.25)
        art.sink(letter.at(0, -3).at(*place), WHITE if struck else IRON, shadow=0.3)


def daily(art: Relief) -> None:
    art.facet(star(12, 47, 29).at(-72, -4), enamel("#ff9a1e"))
    art.glow(disc(-72, -4, 26), "#ffd23c", spread=3)
    art.add(disc(80, -4, 38) - disc(62, -12, 32), enamel("#cfe0f4"), bevel=6)
    art.glow(star(4, 9, 2.4).at(72, -16) | star(4, 7, 2).at(114, -42), "#cfe4ff", spread=2)
    art.add(rect(-47, -44, 51, 59, 7), STEEL, bevel=3)
    art.add(rect(-49, -48, 47, 54, 7), WHITE, bevel=3)
    art.add(rect(-49, -48, 47, -20, 6), RED, bevel=4)
    art.sink(disc(-28, -37, 5).repeated(3, 27))
    art.dome(line("-28,-57 -28,-38", 7).repeated(3, 27), CHROME)
    art.paint(rect(-41, -13, -28, -1, 2).repeated(5, 16.8).repeated(4, 0, 15.5), "#a4acb8")
    art.facet(symbols.STAR.at(-1, 19, scale=1.08), TREASURE)
