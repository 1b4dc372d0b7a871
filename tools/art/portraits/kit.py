"""The surfaces and the gear that several busts share."""

from tools.art.portraits.bust import Bust, Mark, Surface
from tools.art.portraits.solids import Solid, behind, drum, egg, hoop, line, rod, union
from tools.art.shapes import Point

STRANDS = (0.35, 3.0, 0.5)
FAIR = Surface("#d6a886", "#c69474")
RUDDY = Surface("#cc9472", "#b87c60")
BROWN = Surface("#b07c54", "#a06c48")
DARK = Surface("#986848", "#84563c")
LEATHER = Surface("#6c4a30", "#503422", chips=0.4)
RUBBER = Surface("#48484c", "#38363a", chips=0.3)
IRON = Surface("#64686e", "#4c4e54", chips=0.8)
STEEL = Surface("#a8acac", "#84888c", chips=0.8)
BRASS = Surface("#cca04c", "#a07834", chips=0.6)
ENAMEL = Surface("#d4d0c2", "#bab6a8", 4, chips=1)
BONE = Surface("#dcd0b0", "#bcac88", chips=0.4)
BLOOD = "#701410"


def glass(colour: str, second: str, glow: float = 0.8) -> Surface:
    return Surface(colour, second, 3, glow=glow)


def add_lenses(bust: Bust, place: Point, radius: float, pane: Surface, rim: Surface, pitch: float = 0) -> None:
    """Add a round lens on each side of the head's middle."""

    def placed(solid: Solid) -> Solid:
        return solid.at(*place, yaw=place[0] * 4, pitch=pitch).paired()

    bust.head(placed(drum(radius + 0.45, 1.2).grown(0.1) - drum(radius, 2)), rim)
    shade = Mark(placed(~drum(radius, 3).at(0, -radius * 0.5)), "#100c0c", 0.6, 0.4)
    glare = Mark(placed(line((-radius * 0.6, -0.2, 0.1), (0, radius * 0.5, 0.16))), "#fff4dc", 0.7, glow=0.8)
    bust.head(placed(drum(radius, 0.8)), pane, shade, glare)


def add_pauldrons(bust: Bust, surface: Surface, size: float, *marks: Mark) -> None:
    for layer in (1, 0):
        dome = egg((0, 0, 0), (6.5 * size, 5 * size, 7.5 * size)) & behind((0, -1, 0), (0, -1, 0))
        bust.body(dome.at(13.5 + 2 * layer, -17.5 - 2.6 * layer, -2, roll=-24).paired(), surface, *marks)


def rivets(*places: Point, radius: float = 0.42) -> Solid:
    return union(*(egg(place, radius) for place in places)).paired()


def band(radius: float, thickness: float, place: Point, dip: float = 0) -> Solid:
    """Return a ring that lies level, or dips at the front by some degrees."""
    return hoop(radius, thickness).at(*place, pitch=90 + dip)


def spike(root: Point, tip: Point, radius: float) -> Solid:
    return rod((*root, radius), (*tip, 0.08))
