"""This screen follows any run that is not a quest."""

from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.theme import ALARM, GREEN


class GameOver(Results):
    def title(self) -> str:
        if fallen := self.run.fallen_ally:
            return _("The {ally} has fallen").format(ally=fallen.name)
        if self.was_given_up:
            return _("The run has ended") if self.session.is_guest else _("You gave up")
        return _("Victory") if self.run.outcome == "won" else _("The mire takes you")

    def enter(self) -> None:
        super().enter()
        self.title_colour = GREEN if self.run.outcome == "won" else ALARM

    def choices(self) -> list[tuple[str, Callback | None]]:
        return [
            (_("Play again"), self.again),
            (_("High scores"), self.go(State.HIGH_SCORES)),
            (_("Main menu"), self.back),
        ]
