"""State 0x11."""

from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen, centred
from redmire.ui.theme import AMBER, TEXT
from redmire.ui.widgets import Widget

_CREDITS = (
    ("Made by", "The Redmire developers. Every picture and sound is computed by the project's own generators."),
    ("In the line of", "Crimsonland (10tons, 2003). Redmire is an independent work and uses none of its files."),
    ("Built with", "Python, pygame-ce and SDL, ModernGL, NumPy, Numba, Pillow, msgspec and SQLite."),
    ("Set in", "Russo One, Exo 2 and JetBrains Mono, under the SIL Open Font License."),
)


class Credits(MenuScreen):
    title = "Credits"
    panel = centred(640, 660)

    def widgets(self) -> list[Widget]:
        return self.buttons(("Back", self.back))

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        canvas.image("ui/logo", Rect(body.center_x - 190, body.y, 380, 98))
        for index, (heading, text) in enumerate(_CREDITS):
            y = body.y + 124 + index * 90
            canvas.text(heading.upper(), body.center_x, y, 17, AMBER, "display", "center")
            canvas.paragraph(text, Rect(body.x + 40, y + 16, body.width - 80, 56), 18, TEXT, "center")
