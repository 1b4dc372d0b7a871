"""The credits say who made the game, and with what."""

from redmire.render.canvas import Canvas
from redmire.screens.base import MenuScreen
from redmire.translation import N_, _
from redmire.ui.layout import REST, centred, rows, stack
from redmire.ui.theme import AMBER, TEXT, draw_label
from redmire.ui.widgets.basic import Widget

_CREDITS = (
    (N_("Made by"), N_("The Redmire developers. Every picture and sound is computed by the project's own generators.")),
    (
        N_("In the line of"),
        N_("Crimsonland (10tons, 2003). Redmire is an independent work and uses none of its files."),
    ),
    (N_("Built with"), N_("Python, pygame-ce and SDL, ModernGL, NumPy, Numba, Pillow, msgspec, PyAV and SQLite.")),
    (N_("Set in"), N_("Russo One, Exo 2 and JetBrains Mono, under the SIL Open Font License.")),
)


class Credits(MenuScreen):
    emblem = "icons/medal/won"
    panel = centred(640, 660)

    def title(self) -> str:
        return _("Credits")

    def widgets(self) -> list[Widget]:
        return self.buttons((_("Back"), self.back))

    def draw_body(self, canvas: Canvas) -> None:
        logo, sections = rows(self.body, 98, REST, gap=14)
        canvas.image("ui/logo", centred(380, logo.height, logo))
        for section, (heading, text) in zip(stack(sections, len(_CREDITS)), _CREDITS, strict=True):
            above, below = rows(section.inset(40, 0), 24, REST, gap=4)
            draw_label(canvas, _(heading).upper(), above, 17, AMBER, "display")
            canvas.paragraph(_(text), below, 18, TEXT, "center")
