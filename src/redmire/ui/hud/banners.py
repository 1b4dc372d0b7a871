"""The large words across the top of the field, one banner at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.theme import TEXT, clamp

BANNER_TICKS, SHORTEST_TICKS = 220, 130  # A banner that others wait for goes sooner.
BANNER_TOP = 162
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

    def draw(self, canvas: Canvas, now: int, least_drop: float) -> None:
        if (banner := self.current) is None or not (opacity := clamp((self._end - now) / _FADE_TICKS)):
            return
        middle = canvas.bounds.center_x
        with canvas.faded(opacity), canvas.shifted(0, max(banner.drop, least_drop)):
            canvas.image("ui/glow", Rect(middle - 620, 90, 1240, 200), _SHADE)
            if banner.detail or banner.draw_detail:
                canvas.image("ui/glow", Rect(middle - 700, 170, 1400, 110), _SHADE)
            canvas.text(banner.text.upper(), middle, BANNER_TOP + 20, 38, banner.colour, "display", "center", fit=900)
            canvas.paragraph(banner.detail, detail := Rect(middle - 400, 208, 800, 54), 20, TEXT, "center")
            if banner.draw_detail:
                banner.draw_detail(canvas, detail)

    @property
    def _end(self) -> int:
        return self._since + (SHORTEST_TICKS if self._waiting or not self.current else self.current.ticks)
