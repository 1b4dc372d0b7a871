"""State 8: a won quest, and what it unlocked."""

from redmire.content.builtin import builtin_content
from redmire.content.schema import Perk, Weapon
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, centred, spread
from redmire.screens.results import Results
from redmire.states.ids import State
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_slot


class QuestResults(Results):
    title_colour = GREEN
    panel = centred(800, 580)
    sound = "sfx/ui_win"

    def choices(self) -> list[tuple[str, Action | None]]:
        quest_id, quests = self.stored.summary.quest, list(self.game.library.content.quests)
        self.title = f"Quest {quest_id} complete"
        following = quests[quests.index(quest_id) + 1 :] if quest_id in quests else []
        onward: tuple[str, Action | None] = ("Quests", self.go(State.QUEST_SELECT))
        if quest_id == list(builtin_content().quests)[-1]:
            onward = ("Ending", self.go(State.ENDING))
        elif following:
            onward = ("Next quest", lambda: self.attempt(lambda: self.game.session.play("quest", following[0])))
        return [onward, ("Again", self.again), ("High scores", self.go(State.HIGH_SCORES)), ("Main menu", self.back)]

    def draw_details(self, canvas: Canvas, area: Rect) -> None:
        reward = self._reward()
        if reward is None:
            super().draw_details(canvas, area)
            return
        figures, prize = spread(area, 2, gap=20)
        super().draw_details(canvas, figures)
        draw_slot(canvas, prize)
        is_weapon, x = isinstance(reward, Weapon), prize.center_x
        canvas.text("NEW WEAPON" if is_weapon else "NEW PERK", x, prize.y + 22, 15, AMBER, "display", "center")
        canvas.icon("ui/glow", x, prize.y + 82, 190, (1, 0.6, 0.2, 0.35))
        width = 160 if is_weapon else 80
        canvas.image(reward.icon, Rect(x - width / 2, prize.y + 42, width, 80))
        canvas.text(reward.name, x, prize.y + 142, 22, TEXT, "display", "center", fit=prize.width - 20)
        canvas.paragraph(reward.description, Rect(prize.x + 14, prize.y + 158, prize.width - 28, 62), 15, DIM, "center")

    def _reward(self) -> Weapon | Perk | None:
        run = self.game.session.run
        if run is None or not self.stored.first_win:
            return None
        return run.content.reward(run.content.quests[self.stored.summary.quest])
