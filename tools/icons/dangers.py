"""The badges of an Expedition's danger levels: the rule that a level adds, over one stud for each level."""

from tools.icons import symbols
from tools.icons.emblem_parts import coin, compass, crown, skull
from tools.icons.finishes import BONE, CHROME, IRON, WHITE, Finish, enamel
from tools.icons.outlines import disc, line, rect, shape, star
from tools.icons.relief import Pictures, Relief

PLATE = star(6, 47)


def pictures() -> Pictures:
    levels = (
        ("#3fae4c", "#0e3016", _no_rule),
        ("#e8cc38", "#40340a", _champions),
        ("#f5861e", "#4a2008", _fools_gold),
        ("#ee3424", "#480c0a", _hunters),
        ("#b84cf5", "#2a0a40", _twins),
    )
    for level, (bright, dark, draw) in enumerate(levels):
        art = Relief(96, 96, centred=True, supersample=3)
        if level >= 3:
            art.facet(star(6, 47, 24).at(turn=30), CHROME)
        if level == 4:
            art.dome(line("22,-18 46,-20~ 37,-43", 15, 1.5).mirrored(), BONE)
        art.facet(PLATE, enamel(bright), bevel=3)
        art.sink(PLATE.at(scale=0.83), Finish(dark, gloss=0.2, grime=0.1))
        art.paint(disc(0, 0, 22), bright, 0.4, softness=5)
        draw(art.at(0, -5 if level else 0))
        if level:
            art.add(rect(-9 * level - 3, 22, 9 * level + 3, 44, 5), IRON)
            art.facet(star(4, 9).repeated(level, 18).at(9 - 9 * level, 33), WHITE)
        yield str(level), art.render(edge=1.3)


def _no_rule(art: Relief) -> None:
    compass(art, 0, 0, 0.94)


def _champions(art: Relief) -> None:
    crown(art, 0, 0, 0.94)


def _fools_gold(art: Relief) -> None:
    coin(art, 0, 0, 0.86)
    art.sink(line("5,-24 -4,-9 5,0 -4,11 0,24", 6, 2.5))


def _hunters(art: Relief) -> None:
    art.add(symbols.SIGHT.at(scale=0.92), WHITE)
    art.glow(disc(0, 0, 6.5), "#ff3a2a", spread=2)


def _twins(art: Relief) -> None:
    for side in (-1, 1):
        twin = art.at(side * 15, 2, turn=side * 10)
        skull(twin, 0, 0, 0.66)
        twin.glow(shape("4,0 11,-3 10,3").mirrored(), "#ff3a2a", spread=1)
