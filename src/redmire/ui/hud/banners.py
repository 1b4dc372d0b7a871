"""The large words across the top of the field, one banner at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.theme import TEXT, clamp

BANNER_TICKS, SHORTEST_TICKS = 220, 130  # A banner that others wait for goes sooner.
_FADE_TICKS = 20
_SHADE: Colour = (0, 0, 0, 0.7)


@dataclass
class Banner:
    text: str
    colour: Colour
    detail: str = ""
    draw_detail: Callable[[Canvas, Rect], None] | None = None  # It fills the detail's place with pictures.
    drop: float = 0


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
        """Show the first at once, and the others after it."""
        if banners:
            first, *self._waiting = banners
            self.show(first, now)

    def advance(self, now: int) -> None:
        if self._waiting and now >= self._end:
            self.show(self._waiting.pop(0), now)

    def draw(self, canvas: Canvas, now: int) -> None:
        if (banner := self.current) is None or not (opacity := clamp((self._end - now) / _FADE_TICKS)):
            return
        middle = canvas.bounds.center_x
        with canvas.faded(opacity), canvas.shifted(0, banner.drop):
            canvas.image("ui/glow", Rect(middle - 620, 90, 1240, 200), _SHADE)
            if banner.detail or banner.draw_detail:
                canvas.image("ui/glow", Rect(middle - 700, 170, 1400, 110), _SHADE)
            canvas.text(banner.text.upper(), middle, 182, 38, banner.colour, "display", "center", fit=900)
            canvas.paragraph(banner.detail, detail := Rect(middle - 400, 208, 800, 54), 20, TEXT, "center")
            if banner.draw_detail:
                banner.draw_detail(canvas, detail)

    @property
    def _end(self) -> int:
        return self._since + (SHORTEST_TICKS if self._waiting else BANNER_TICKS)
