"""What a seat shows in both the Play menu and the lobby."""

from redmire.content.choices import Trooper
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.theme import FAINT, PLAYER_COLOURS, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_fade, draw_fitted_image, draw_spotlight

_ANY_TROOPER = "icons/achievement/trooper"


def draw_open_seat(canvas: Canvas, heading: Rect, picture: Rect, player: int) -> None:
    draw_label(canvas, _("P{number}").format(number=player + 1), heading, 15, FAINT, "display", "left")
    draw_fitted_image(canvas, _ANY_TROOPER, picture.inset(0, 14), (1, 1, 1, 0.1))


def draw_taken_seat(canvas: Canvas, heading: Rect, picture: Rect, player: int, trooper: Trooper | None) -> None:
    draw_fade(canvas, heading.inset(-6, -3), with_alpha(PLAYER_COLOURS[player], 0.4))
    draw_label(canvas, _("P{number}").format(number=player + 1), heading, 15, TEXT, "display", "left")
    draw_spotlight(canvas, picture.inset(0, -8), PLAYER_COLOURS[player])
    draw_fitted_image(canvas, trooper.icon if trooper else _ANY_TROOPER, picture, aspect=1)
