"""State 7: the end of a run that is no quest."""

from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.states.ids import State
from redmire.ui.theme import ALARM, GREEN


class GameOver(Results):
    def choices(self) -> list[tuple[str, Callback | None]]:
        self.title, self.title_colour = (
            ("Victory", GREEN) if self.run.outcome == "won" else ("The mire takes you", ALARM)
        )
        if self.was_given_up:
            self.title = "The run has ended" if self.session.is_guest else "You gave up"
        if fallen := self.run.fallen_ally:
            self.title = f"The {fallen.name} has fallen"
        return [("Play again", self.again), ("High scores", self.go(State.HIGH_SCORES)), ("Main menu", self.back)]
