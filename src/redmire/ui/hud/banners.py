"""The large words across the top of the field, one banner at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.space import Space
from redmire.ui.theme import TEXT, clamp

BANNER_TICKS, SHORTEST_TICKS = 220, 130  # A banner that others wait for goes sooner.
_TOP, _TITLE_HEIGHT, _DETAIL_HEIGHT = 162, 46, 54
_TITLE_SIZE, _DETAIL_SIZE = 38, 20
_NARROWEST, _WIDEST = 340, 900
_FADE_TICKS = 20
_MOST_WAITING = 3
_SHADE: Colour = (0, 0, 0, 0.7)


@dataclass
class Banner:
    text: str
    colour: Colour
    detail: str = ""
    draw_detail: Callable[[Canvas, Rect], None] | None = None  # It fills the detail's place with pictures.
    drop: float = 0
    ticks: int = BANNER_TICKS
    can_wait: bool = False


class Banners:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.current: Banner | None = None
        self._since = 0
        self._waiting: list[Banner] = []

    def show(self, banner: Banner, now: int) -> None:
        """Put it in the place of the current one."""
        self.current, self._since = banner, now

    def show_in_turn(self, banners: list[Banner], now: int) -> None:
        """Show one after the other. Unless the first can wait, it ends all that came before."""
        if banners and not banners[0].can_wait:
            self.clear()
        self._waiting += banners[: max(_MOST_WAITING + (self.current is None) - len(self._waiting), 0)]
        self.advance(now)

    def show_soon(self, banner: Banner, now: int) -> None:
        """Show it after those that cannot wait, and before those that can. Twins are announced once."""
        if all(banner.text != other.text for other in self._waiting):
            self._waiting = sorted([*self._waiting, banner], key=lambda each: each.can_wait)
        self.advance(now)

    def advance(self, now: int) -> None:
        if self._waiting and (self.current is None or now >= self._end):
            self.show(self._waiting.pop(0), now)

    def lacks_room(self, canvas: Canvas, space: Space, now: int) -> bool:
        return self.current is not None and now < self._end and _free_place(canvas, space, self.current) is None

    def draw(self, canvas: Canvas, space: Space, now: int) -> None:
        """A banner that finds no room waits for it."""
        if (banner := self.current) is None or not (opacity := clamp((self._end - now) / _FADE_TICKS)):
            return
        if (place := _free_place(canvas, space, banner)) is None:
            self._since = now
            return
        space.take(place)
        with canvas.faded(opacity):
            canvas.image("ui/glow", Rect(place.center_x - 620, place.y - 72, 1240, 200), _SHADE)
            if banner.detail or banner.draw_detail:
                canvas.image("ui/glow", Rect(place.center_x - 700, place.y + 8, 1400, 110), _SHADE)
            title, y = banner.text.upper(), place.y + 20
            canvas.text(title, place.center_x, y, _TITLE_SIZE, banner.colour, "display", "center", fit=place.width)
            detail = Rect(place.x, place.y + _TITLE_HEIGHT, place.width, place.height - _TITLE_HEIGHT)
            canvas.paragraph(banner.detail, detail, _DETAIL_SIZE, TEXT, "center")
            if banner.draw_detail:
                banner.draw_detail(canvas, detail)

    @property
    def _end(self) -> int:
        return self._since + (SHORTEST_TICKS if self._waiting or not self.current else self.current.ticks)


def _free_place(canvas: Canvas, space: Space, banner: Banner) -> Rect | None:
    places = (space.below(_wanted_place(canvas, space, banner, drop)) for drop in (banner.drop, 0))
    return next((each for each in places if each.bottom <= space.area.bottom), None)


def _wanted_place(canvas: Canvas, space: Space, banner: Banner, drop: float) -> Rect:
    """It narrows to fit between the plates at the sides, as far as its title allows."""
    top, title = max(_TOP + drop, space.ceiling), canvas.measure(banner.text.upper(), _TITLE_SIZE, "display")
    detail = _WIDEST if banner.draw_detail else canvas.measure(banner.detail, _DETAIL_SIZE)
    room = max(space.middle_width(top, _TITLE_HEIGHT + 2 * _DETAIL_HEIGHT), 0.8 * title, _NARROWEST)
    width = min(max(title, detail) + 2, room, _WIDEST)
    lines = 2 if banner.draw_detail else math.ceil(detail / (width if detail < width else 0.85 * width))
    return Rect(space.area.center_x - width / 2, top, width, _TITLE_HEIGHT + lines * _DETAIL_HEIGHT / 2)
