"""State 0xc."""

from redmire.screens.base import Action
from redmire.screens.results import Results
from redmire.states.ids import State
from redmire.ui.theme import ALARM


class QuestFailed(Results):
    title = "Quest failed"
    title_colour = ALARM

    def choices(self) -> list[tuple[str, Action | None]]:
        return [("Try again", self.again), ("Quests", self.go(State.QUEST_SELECT)), ("Main menu", self.back)]

    def headline(self) -> tuple[str, str]:
        quest = self.run.content.quests[self.stored.summary.quest]
        return f"{self.run.progress:.0%}", f"of quest {quest.id}: {quest.name}"
