"""The choice of difficulty, which the Play menu and the campaign map share."""

from dataclasses import dataclass

from redmire.game.run.loadout import Loadout
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.layout import REST, columns
from redmire.ui.theme import DIM, draw_label
from redmire.ui.widgets.basic import Selector
from redmire.ui.widgets.panel_art import draw_fitted_image


@dataclass(eq=False)
class _Difficulty(Selector):
    loadout: Loadout

    def draw_name(self, canvas: Canvas) -> None:
        picture, name = columns(self.rect.inset(10, 6), self.rect.height - 12, REST, gap=10)
        draw_label(canvas, self.label, name, 17, DIM, align="left")
        if difficulty := self.loadout.difficulty:
            draw_fitted_image(canvas, difficulty.icon, picture, aspect=1)


def difficulty_choice(rect: Rect, loadout: Loadout) -> Selector:
    def name() -> str:
        return loadout.difficulty.name if loadout.difficulty else _("Normal")

    return _Difficulty(rect, _("Difficulty"), name, loadout.step_difficulty, loadout)
