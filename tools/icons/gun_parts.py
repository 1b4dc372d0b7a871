"""Parts that weapons share. A weapon is drawn from the side in 256 x 128 pixels, muzzle to the right."""

from collections.abc import Callable, Iterable

from tools.icons.finishes import CHROME, GUNMETAL, IRON, RUBBER, STEEL, Finish, enamel
from tools.icons.outlines import disc, line, rect, shape
from tools.icons.relief import Pictures, Relief


def draw_weapons(weapons: Iterable[Callable[[Relief], None]]) -> Pictures:
    """Each weapon's picture, named after the function that draws it."""
    for draw in weapons:
        art = Relief(256, 128, supersample=3)
        draw(art)
        art.weather()
        yield draw.__name__, art.render(edge=1.6)


def trigger(art: Relief, x: float, y: float, scale: float = 1.0) -> None:
    """A trigger in its guard, hanging from (x, y)."""
    art.add(line("9,0 8,8~ 13,12", 4, 2).at(x, y, scale=scale), CHROME, bevel=1.2)
    art.add(line("-3,17 17,17 25,17~ 25,0", 3.4).at(x, y, scale=scale), GUNMETAL, bevel=1.5)


def grip(art: Relief, x: float, y: float, finish: Finish = RUBBER) -> None:
    """A pistol grip and trigger, whose top front corner is at (x, y)."""
    trigger(art, x, y)
    art.add(shape("-22,-3 2,-3 1,12 -3,16~ -3,22 -7,27~ -9,41 -13,44 -33,39 -30,26~ -20,10 -18,5~").at(x, y), finish, 4)
    art.sink(line("-18,14 -8,17", 1.4).repeated(4, -2.4, 6).at(x, y), IRON)


def foregrip(art: Relief, x: float, y: float, finish: Finish = RUBBER) -> None:
    art.add(shape("-10,-2 10,-2 7,8 8,31 -6,31 -6,8").at(x, y), finish, bevel=4)
    art.sink(line("-3,12 4,12", 1.4).repeated(3, 0, 6).at(x, y), IRON)


def stock(art: Relief, x: float, y: float, finish: Finish) -> None:
    """A solid shoulder stock 58 long, joining the receiver with its top at (x, y)."""
    art.add(shape("2,0 -14,3 -22,1 -54,2 -54,40 -46,40 -20,21 2,18").at(x, y), finish, bevel=4)
    art.add(rect(-58, 0, -51, 42, 2.5).at(x, y), RUBBER)


def frame_stock(art: Relief, x: float, y: float, finish: Finish) -> None:
    """An open shoulder stock 50 long, joining the receiver with its top at (x, y)."""
    frame = shape("2,0 -46,0 -46,37 -38,37 -16,19 2,17") - shape("-14,9 -38,9 -38,27")
    art.add(frame.at(x, y), finish, bevel=2.5)
    art.add(rect(-50, -2, -43, 39, 2.5).at(x, y), RUBBER)


def screws(art: Relief, places: str, radius: float = 2.2) -> None:
    """Screw heads at points written as in a path."""
    for place in places.split():
        x, y = map(float, place.split(","))
        art.dome(disc(x, y, radius), CHROME)


def rail(art: Relief, left: float, y: float, teeth: int) -> None:
    """An accessory rail standing on y."""
    art.add(
        rect(0, -6, 4, 0).repeated(teeth, 7).at(left, y) | rect(left, y - 3, left + teeth * 7 - 3, y + 1), GUNMETAL, 1
    )


def scope(art: Relief, x: float, y: float, lens: str) -> None:
    """A telescopic sight centred on x and standing on y."""
    art.add(rect(13, -12, 20, 1).mirrored().at(x, y), GUNMETAL)
    art.dome(disc(x + 41, y - 15, 4, 8), enamel(lens))
    art.tube(
        shape("-38,-22 -25,-22 -20,-20 20,-20 28,-24 41,-24 41,-6 28,-6 20,-10 -20,-10 -25,-8 -38,-8").at(x, y),
        GUNMETAL,
    )
    art.tube(rect(13, -22, 19, -8).mirrored().at(x, y), STEEL)
    art.add(rect(-4, -26, 4, -9, 1.5).at(x, y), STEEL)


def muzzle_brake(art: Relief, left: float, y: float, radius: float, slots: int = 2) -> None:
    art.tube(rect(left, y - radius, left + 5 + slots * 7, y + radius, 2), STEEL)
    art.sink(rect(5, -radius * 0.55, 8, radius * 0.55, 1.4).repeated(slots, 7).at(left - 0.5, y))
