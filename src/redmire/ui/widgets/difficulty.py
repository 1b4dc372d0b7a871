"""The choices of difficulty and danger, which the Play menu, the lobby and the campaign map share."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.game.run.loadout import Loadout
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.layout import REST, columns
from redmire.ui.theme import DIM, draw_label
from redmire.ui.widgets.basic import Selector
from redmire.ui.widgets.panel_art import draw_fitted_image
from redmire.ui.wording.progress import danger_blurb


@dataclass(eq=False)
class _PicturedSelector(Selector):
    icon: Callable[[], str | None]

    def draw_name(self, canvas: Canvas) -> None:
        picture, name = columns(self.rect.inset(10, 6), self.rect.height - 12, REST, gap=10)
        draw_label(canvas, self.label, name._replace(width=self.control.x - name.x), 17, DIM, align="left")
        if icon := self.icon():
            draw_fitted_image(canvas, icon, picture, aspect=1)


def difficulty_choice(rect: Rect, loadout: Loadout) -> Selector:
    def name() -> str:
        return loadout.difficulty.shown_name if loadout.difficulty else _("Normal")

    def icon() -> str | None:
        return loadout.difficulty.icon if loadout.difficulty else None

    return _PicturedSelector(rect, _("Difficulty"), name, loadout.step_difficulty, icon)


def danger_choice(rect: Rect, loadout: Loadout) -> Selector:
    """It steps through the levels that the whole squad has opened."""

    def level() -> str:
        return _("{level} of {highest}").format(level=loadout.danger, highest=len(loadout.library.content.dangers))

    def icon() -> str:
        return danger_blurb(loadout.library.content, loadout.danger).icon

    return _PicturedSelector(rect, _("Danger"), level, loadout.step_danger, icon)
