"""State 7."""

from redmire.screens.base import Action
from redmire.screens.results import Results
from redmire.states.ids import State
from redmire.ui.theme import ALARM


class GameOver(Results):
    title = "The mire takes you"
    title_colour = ALARM

    def choices(self) -> list[tuple[str, Action | None]]:
        return [("Play again", self.again), ("High scores", self.go(State.HIGH_SCORES)), ("Main menu", self.back)]
