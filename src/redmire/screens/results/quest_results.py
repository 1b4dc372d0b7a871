"""This screen follows a won quest, with its medals and what it unlocked."""

from redmire.console.errors import ConsoleError
from redmire.content.builtin import builtin_content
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
        self.medals = self.archive.medals(self.run.quest, self.stored.table)

    def title(self) -> str:
        if self.run.header.map:
            return _("Quest complete")
        return _("Quest {quest} complete").format(quest=self.stored.summary.quest)

    def choices(self) -> list[tuple[str, Callback | None]]:
        quest_id, following = self.stored.summary.quest, self._following()
        onward = self.way_to_levels()
        others = onward if following and self.run.header.map else (_("High scores"), self.go(State.HIGH_SCORES))
        if quest_id == list(builtin_content().quests)[-1]:
            onward = (_("Ending"), self.go(State.ENDING))
        elif following:
            onward = (_("Next quest"), lambda: self.attempt(lambda: self.launcher.play_again(following)))
        return [onward, (_("Again"), self.again), others, (_("Main menu"), self.back)]

    def find_prizes(self) -> list[Prize]:
        reward = self.run.content.reward(self.run.quest) if self.run.quest and self.stored.first_win else None
        if reward is None:
            return super().find_prizes()
        heading, aspect = (_("New weapon"), 2) if isinstance(reward, Weapon) else (_("New perk"), 1)
        return [
            Prize(heading, reward.icon, reward.shown_name, reward.shown_description, aspect),
            *super().find_prizes(),
        ]

    def draw_fate(self, canvas: Canvas, cell: Rect) -> None:
        assert self.run.quest
        draw_medals(canvas, cell, self.medals, self.stored.medals, self.run.quest.par_seconds)

    def _following(self) -> str:
        """Return the next quest, if there is one. A map's later chapter may wait for another quest's win."""
        header = self.run.header
        try:
            content = self.launcher.content_of(header)
        except ConsoleError:  # The map has been removed, or is the host's.
            return ""
        quests = list(content.quests)
        later = quests[quests.index(header.quest) + 1 :] if header.quest in quests else []
        opened = self.archive.open_quests(content, header.map) if header.map else later
        return next((quest for quest in later if quest in opened), "")
