"""State 8: a won quest, and what it unlocked."""

from redmire.content.builtin import builtin_content
from redmire.content.schema import Perk, Weapon
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action
from redmire.screens.results import Results
from redmire.states.ids import State
from redmire.ui.layout import REST, centred, rows, spread
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_label, draw_slot


class QuestResults(Results):
    title_colour = GREEN
    panel = centred(920, 580)

    def choices(self) -> list[tuple[str, Action | None]]:
        quest_id, quests = self.stored.summary.quest, list(self.library.content.quests)
        self.title = f"Quest {quest_id} complete"
        following = quests[quests.index(quest_id) + 1 :] if quest_id in quests else []
        onward: tuple[str, Action | None] = ("Quests", self.go(State.QUEST_SELECT))
        if quest_id == list(builtin_content().quests)[-1]:
            onward = ("Ending", self.go(State.ENDING))
        elif following:
            onward = (
                "Next quest",
                lambda: self.attempt(lambda: self.launcher.play_again(following[0])),
            )
        return [onward, ("Again", self.again), ("High scores", self.go(State.HIGH_SCORES)), ("Main menu", self.back)]

    def draw_details(self, canvas: Canvas, area: Rect) -> None:
        reward = self._reward()
        if reward is None:
            super().draw_details(canvas, area)
            return
        figures, prize = spread(area, 2, gap=20)
        super().draw_details(canvas, figures)
        draw_slot(canvas, prize)
        is_weapon = isinstance(reward, Weapon)
        heading, picture, name, about = rows(prize.inset(14, 8), 26, 80, 30, REST, gap=4)
        draw_label(canvas, "NEW WEAPON" if is_weapon else "NEW PERK", heading, 15, AMBER, "display")
        canvas.icon("ui/glow", picture.center_x, picture.center_y, 190, (1, 0.6, 0.2, 0.35))
        canvas.image(reward.icon, centred(picture.height * (2 if is_weapon else 1), picture.height, picture))
        draw_label(canvas, reward.name, name, 22, TEXT, "display")
        canvas.paragraph(reward.description, about, 15, DIM, "center")

    def _reward(self) -> Weapon | Perk | None:
        return self.run.content.reward(self.run.quest) if self.run.quest and self.stored.first_win else None
