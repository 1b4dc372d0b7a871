"""This screen follows a won quest, with its medals and what it unlocked."""

from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import Weapon
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.theme import GREEN
from redmire.ui.widgets.result_sheets import Prize, draw_medals


class QuestResults(Results):
    title_colour = GREEN

    def enter(self) -> None:
        super().enter()
        summary, progress = self.stored.summary, self.archive.progress(self.library.content)
        self.medals = progress.medals(summary.quest, summary.difficulty or USUAL_DIFFICULTY)

    def title(self) -> str:
        return _("Quest {quest} complete").format(quest=self.stored.summary.quest)

    def choices(self) -> list[tuple[str, Callback | None]]:
        quest_id, quests = self.stored.summary.quest, list(self.library.content.quests)
        following = quests[quests.index(quest_id) + 1 :] if quest_id in quests else []
        onward: tuple[str, Callback | None] = (_("Quests"), self.go(State.QUEST_SELECT))
        if quest_id == list(builtin_content().quests)[-1]:
            onward = (_("Ending"), self.go(State.ENDING))
        elif following:
            onward = (
                _("Next quest"),
                lambda: self.attempt(lambda: self.launcher.play_again(following[0])),
            )
        return [
            onward,
            (_("Again"), self.again),
            (_("High scores"), self.go(State.HIGH_SCORES)),
            (_("Main menu"), self.back),
        ]

    def find_prizes(self) -> list[Prize]:
        reward = self.run.content.reward(self.run.quest) if self.run.quest and self.stored.first_win else None
        if reward is None:
            return super().find_prizes()
        heading, aspect = (_("New weapon"), 2) if isinstance(reward, Weapon) else (_("New perk"), 1)
        return [Prize(heading, reward.icon, reward.name, reward.description, aspect), *super().find_prizes()]

    def draw_fate(self, canvas: Canvas, cell: Rect) -> None:
        assert self.run.quest
        draw_medals(canvas, cell, self.medals, self.stored.medals, self.run.quest.par_seconds)
