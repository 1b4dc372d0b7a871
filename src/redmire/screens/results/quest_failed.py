"""State 0xc."""

from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.states.ids import State
from redmire.ui.theme import ALARM


class QuestFailed(Results):
    title_colour = ALARM

    def choices(self) -> list[tuple[str, Callback | None]]:
        self.title = "Quest given up" if self.was_given_up else "Quest failed"
        return [("Try again", self.again), ("Quests", self.go(State.QUEST_SELECT)), ("Main menu", self.back)]

    def headline(self) -> tuple[str, str]:
        return f"{self.run.progress:.0%}", "of the quest"
