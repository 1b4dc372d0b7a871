"""The marks of the difficulties, and the medals that a quest awards."""

from collections.abc import Callable

from tools.icons import symbols
from tools.icons.emblem_parts import flame, helmet, skull, stopwatch, sword
from tools.icons.finishes import BONE, CHROME, COPPER, RED, TREASURE, WHITE, Finish, enamel
from tools.icons.outlines import disc, line, shape, star
from tools.icons.relief import Pictures, Relief


def difficulties() -> Pictures:
    return _draw(normal, hard, nightmare)


def medals() -> Pictures:
    """Each has its own outline and colour and fills the picture, since they show as small as 16 pixels."""
    return _draw(won, par, unhurt)


def _draw(*marks: Callable[[Relief], None]) -> Pictures:
    for draw in marks:
        art = Relief(96, 96, centred=True, supersample=3)
        draw(art)
        yield draw.__name__, art.render(edge=1.6)


def normal(art: Relief) -> None:
    art.add(symbols.SHIELD.at(scale=1.54), CHROME, bevel=3)
    art.sink(symbols.SHIELD.at(scale=1.32), enamel("#1f5a34"))
    helmet(art, 0, 0, 0.84, enamel("#9ab85a"))


def hard(art: Relief) -> None:
    art.add(disc(0, 0, 37), COPPER, bevel=3)
    art.sink(disc(0, 0, 32), enamel("#7a2c0c"))
    sword(art, 0, 0, 45, 1.52)
    sword(art, 0, 0, -45, 1.52)
    skull(art, 0, 0, 0.9)


def nightmare(art: Relief) -> None:
    flame(art, 0, 0, 1.44)
    art.dome(line("16,0 46,-4~ 36,-42", 16, 1.5).mirrored(), BONE)
    skull(art, 0, 13, 1.08, Finish("#5a2430", gloss=0.9))
    art.glow(shape("6,0 17,-5 17,3~ 10,4").mirrored().at(0, 13, scale=1.08), "#ffc42a", spread=2.5)
    art.facet(shape("6,31 14,29 11,46").mirrored(), BONE)


def won(art: Relief) -> None:
    art.facet(star(5, 48, 23).at(0, 4), TREASURE)


def par(art: Relief) -> None:
    stopwatch(art, 0, 6, 1.36, enamel("#4ab8f8"), "#2478d8")


def unhurt(art: Relief) -> None:
    art.add(symbols.HEART.at(0, -1, scale=1.6), WHITE, bevel=3)
    art.dome(symbols.HEART.at(0, -1.5, scale=1.36), RED)
