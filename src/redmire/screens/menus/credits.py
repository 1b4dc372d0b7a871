"""The credits say who made the game, and with what."""

import math
from dataclasses import dataclass

from redmire.content.schema import CreatureKind
from redmire.game.library import Library
from redmire.game.progress.secrets import STOWAWAY, Secrets
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen
from redmire.translation import N_, _
from redmire.ui.layout import REST, centred, rows, stack
from redmire.ui.theme import AMBER, BLOOD, TEXT, clamp, draw_label, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.panel_art import draw_creature, draw_spotlight

_CREDITS = (
    (N_("Made by"), N_("The Redmire developers. Every picture and sound is computed by the project's own generators.")),
    (
        N_("In the line of"),
        N_("Crimsonland (10tons, 2003). Redmire is an independent work and uses none of its files."),
    ),
    (N_("Built with"), N_("Python, pygame-ce and SDL, ModernGL, NumPy, Numba, Pillow, msgspec, PyAV and SQLite.")),
    (N_("Set in"), N_("Russo One, Exo 2 and JetBrains Mono, under the SIL Open Font License.")),
)
_MAGGOT, _MAGGOT_SIZE = "maggot", 64
_CRAWL_FROM, _LAP_STEPS = 480, 1200


@dataclass(eq=False)
class _Maggot(Widget):
    kind: CreatureKind
    steps: int = 0

    def crawl(self, area: Rect, steps: int) -> None:
        """It goes round the area in an oval."""
        self.steps, turn = steps, math.tau * steps / _LAP_STEPS
        oval = area.inset(_MAGGOT_SIZE / 2, _MAGGOT_SIZE / 2)
        spot = centred(_MAGGOT_SIZE, _MAGGOT_SIZE, oval)
        self.rect = spot.moved(oval.width / 2 * math.sin(turn), -oval.height / 2 * math.cos(turn))

    def draw(self, canvas: Canvas) -> None:
        with canvas.faded(clamp(self.steps / 60)):
            draw_spotlight(canvas, self.rect.inset(-10, -10), with_alpha(BLOOD, 2 * self.glow))
            draw_creature(canvas, self.kind, self.rect, self.steps, angle=math.tau * self.steps / _LAP_STEPS)


@dataclass(eq=False)
class Credits(MenuScreen):
    """A maggot crawls across for those who stay."""

    library: Library
    secrets: Secrets

    emblem = "icons/medal/won"
    panel = centred(640, 660)

    def title(self) -> str:
        return _("Credits")

    def widgets(self) -> list[Widget]:
        return [*self.buttons((_("Back"), self.back)), *([self._maggot] if self._maggot else [])]

    def enter(self) -> None:
        self._maggot: _Maggot | None = None
        super().enter()

    def update(self) -> None:
        super().update()
        if self.steps == _CRAWL_FROM and _MAGGOT in self.library.content.creatures and self.secrets.is_hidden(STOWAWAY):
            self._maggot = _Maggot(self.body, self.library.content.creatures[_MAGGOT], action=self._squash)
            self.refresh()
        if self._maggot:
            self._maggot.crawl(self.body, self.steps - _CRAWL_FROM)

    def _squash(self) -> None:
        self._maggot = None
        self.menu.show(self.widgets())
        self.context.audio.play("sfx/death_worm")
        self.secrets.find(STOWAWAY)

    def draw_body(self, canvas: Canvas) -> None:
        logo, sections = rows(self.body, 98, REST, gap=14)
        canvas.image("ui/logo", centred(380, logo.height, logo))
        for section, (heading, text) in zip(stack(sections, len(_CREDITS)), _CREDITS, strict=True):
            above, below = rows(section.inset(40, 0), 24, REST, gap=4)
            draw_label(canvas, _(heading).upper(), above, 17, AMBER, "display")
            canvas.paragraph(_(text), below, 18, TEXT, "center")
