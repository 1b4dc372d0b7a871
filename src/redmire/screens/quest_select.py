"""State 0xb: the quests of one chapter."""

from functools import partial

from redmire.content.schema import Quest
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen, centred, spread, stack
from redmire.states.ids import State
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_slot
from redmire.ui.widgets import Choice, Row, Widget

_PAGE = 10


class QuestSelect(MenuScreen):
    title = "Quests"
    panel = centred(860, 670)

    def enter(self) -> None:
        """Open on the first quest that is still to be won."""
        self._content, archive = self.game.library.content, self.game.archive
        self._open, self._won = archive.open_quests(self._content), archive.profile.quests_won()
        chapters = ([q for q in self._content.quests.values() if q.chapter == c] for c in self._content.chapters)
        self._pages = [quests[first : first + _PAGE] for quests in chapters for first in range(0, len(quests), _PAGE)]
        places = ((page, row, quest.id) for page, quests in enumerate(self._pages) for row, quest in enumerate(quests))
        self._page, row, _ = next((place for place in places if place[2] in self._open - self._won), (0, 0, ""))
        self._shown = self._pages[self._page][row]
        super().enter()
        self.menu.show(self.menu.widgets, row + 1)

    def widgets(self) -> list[Widget]:
        rows = stack(self._halves()[0], _PAGE, gap=4)
        quests = [
            Row(rect, partial(self._draw_quest, quest), action=self._starter(quest))
            for rect, quest in zip(rows, self._pages[self._page], strict=False)
        ]
        chapter = Choice(self.body._replace(height=44), "", self._chapter_name, self._turn_page)
        return [chapter, *quests, *self.buttons(("Back", self.back))]

    def back(self) -> None:
        self.machine.request(State.PLAY_MENU)

    def update(self, frozen: bool) -> None:
        super().update(frozen)
        quests = self._pages[self._page]
        if 0 < self.menu.index <= len(quests):
            self._shown = quests[self.menu.index - 1]

    def draw_body(self, canvas: Canvas) -> None:
        quest, area = self._shown, self._halves()[1]
        draw_slot(canvas, area)
        view = area.inset(4, 4)._replace(height=170)
        ground = self._content.chapters[quest.chapter].ground
        canvas.image(f"ground/{ground}_base", view, uv=(0, 0, 1, view.height / view.width))
        canvas.image("ui/vignette", view, (0, 0, 0, 0.6))
        if quest.id not in self._open:
            canvas.icon("ui/lock", view.center_x, view.center_y, 64)
            canvas.text("Win the quest before it.", area.center_x, view.bottom + 40, 18, DIM, align="center")
            return
        weapon = self._content.weapons[quest.start_weapon]
        canvas.image(weapon.icon, Rect(view.center_x - 120, view.center_y - 60, 240, 120))
        text = area.inset(18, 0)
        canvas.text(quest.name, text.x, view.bottom + 30, 24, AMBER, "display", fit=text.width)
        canvas.paragraph(quest.description, Rect(text.x, view.bottom + 54, text.width, 100), 18, TEXT)
        prize = self._content.reward(quest)
        canvas.text(f"Starts with: {weapon.name}", text.x, area.bottom - 56, 17, DIM, fit=text.width)
        canvas.text(f"Unlocks: {prize.name}" if prize else "", text.x, area.bottom - 28, 17, DIM, fit=text.width)

    def _halves(self) -> list[Rect]:
        return spread(Rect(self.body.x, self.body.y + 54, self.body.width, self.body.height - 54), 2, gap=12)

    def _starter(self, quest: Quest) -> Action | None:
        start = partial(self.attempt, partial(self.game.session.play, "quest", quest.id))
        return start if quest.id in self._open else None

    def _chapter_name(self) -> str:
        chapter = self._content.chapters[self._pages[self._page][0].chapter]
        return f"Chapter {chapter.id}: {chapter.name}"

    def _turn_page(self, direction: int) -> None:
        self._page = (self._page + direction) % len(self._pages)
        self._shown = self._pages[self._page][0]
        self.refresh()

    def _draw_quest(self, quest: Quest, canvas: Canvas, rect: Rect) -> None:
        is_open, y = quest.id in self._open, rect.center_y
        canvas.text(quest.id, rect.x + 16, y, 17, AMBER if is_open else FAINT, "display")
        canvas.text(quest.name, rect.x + 74, y, 18, TEXT if is_open else FAINT, "bold", fit=rect.width - 120)
        if quest.id in self._won or not is_open:
            canvas.icon("ui/check" if is_open else "ui/lock", rect.right - 22, y, 24)
