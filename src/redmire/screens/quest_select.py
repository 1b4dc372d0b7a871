"""State 0xb: the quests of one chapter."""

from dataclasses import dataclass
from functools import partial

from redmire.content.schema import Quest
from redmire.game.archive import Archive
from redmire.game.library import Library
from redmire.game.loadout import Loadout
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen
from redmire.states.ids import State
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_label, draw_slot
from redmire.ui.widgets import Choice, Row, Widget

_PAGE = 10


@dataclass(eq=False)
class QuestSelect(MenuScreen):
    library: Library
    archive: Archive
    loadout: Loadout

    title = "Quests"
    panel = centred(860, 670)

    _opened_for = ""

    def open(self, mode: str) -> None:
        self._opened_for = mode
        self.machine.request(State.QUEST_SELECT)

    def enter(self) -> None:
        """Open on the first quest that is still to be won."""
        self._content, archive = self.library.content, self.archive
        self._open, self._won = archive.open_quests(self._content), archive.profile.quests_won()
        chapters = ([q for q in self._content.quests.values() if q.chapter == c] for c in self._content.chapters)
        self._pages = [quests[first : first + _PAGE] for quests in chapters for first in range(0, len(quests), _PAGE)]
        places = ((page, row, quest.id) for page, quests in enumerate(self._pages) for row, quest in enumerate(quests))
        self._page, row, _ = next((place for place in places if place[2] in self._open - self._won), (0, 0, ""))
        self._shown = self._pages[self._page][row]
        super().enter()
        self.menu.show(self.menu.widgets, row + 1)

    def widgets(self) -> list[Widget]:
        lines = stack(self._halves()[0], _PAGE, gap=4)
        quests = [
            Row(rect, partial(self._draw_quest, quest), action=self._starter(quest))
            for rect, quest in zip(lines, self._pages[self._page], strict=False)
        ]
        chapter = Choice(self._areas()[0], "", self._chapter_name, self._turn_page)
        return [chapter, *quests, *self.buttons(("Back", self.back))]

    def back(self) -> None:
        self.machine.request(State.PLAY_MENU)

    def update(self) -> None:
        super().update()
        quests = self._pages[self._page]
        if 0 < self.menu.index <= len(quests):
            self._shown = quests[self.menu.index - 1]

    def draw_body(self, canvas: Canvas) -> None:
        quest, area = self._shown, self._halves()[1]
        draw_slot(canvas, area)
        view, words = rows(area.inset(4, 4), 170, REST, gap=12)
        name, about, start, unlock = rows(words.inset(14, 0), 36, REST, 26, 36, gap=2)
        ground = self._content.chapters[quest.chapter].ground
        canvas.image(f"ground/{ground}_base", view, uv=(0, 0, 1, view.height / view.width))
        canvas.image("ui/vignette", view, (0, 0, 0, 0.6))
        if quest.id not in self._open:
            canvas.icon("ui/lock", view.center_x, view.center_y, 64)
            draw_label(canvas, "Win the quest before it.", name, 18, DIM)
            return
        weapon = self._content.weapons[quest.start_weapon]
        canvas.image(weapon.icon, centred(240, 120, view))
        draw_label(canvas, quest.name, name, 24, AMBER, "display", "left")
        canvas.paragraph(quest.description, about, 18, TEXT)
        prize = self._content.reward(quest)
        draw_label(canvas, f"Starts with: {weapon.name}", start, 17, DIM, align="left")
        draw_label(canvas, f"Unlocks: {prize.name}" if prize else "", unlock, 17, DIM, align="left")

    def _halves(self) -> list[Rect]:
        return spread(self._areas()[1], 2, gap=12)

    def _areas(self) -> list[Rect]:
        return rows(self.body, 44, REST, gap=10)

    def _mode_id(self) -> str:
        modes = [mode.id for mode in self._content.modes.values() if mode.quests]
        return self._opened_for if self._opened_for in modes else next(iter(modes), self._opened_for)

    def _starter(self, quest: Quest) -> Action | None:
        start = partial(self.attempt, partial(self.loadout.play, self._mode_id(), quest.id))
        return start if quest.id in self._open else None

    def _chapter_name(self) -> str:
        chapter = self._content.chapters[self._pages[self._page][0].chapter]
        return f"Chapter {chapter.id}: {chapter.name}"

    def _turn_page(self, direction: int) -> None:
        self._page = (self._page + direction) % len(self._pages)
        self._shown = self._pages[self._page][0]
        self.refresh()

    def _draw_quest(self, quest: Quest, canvas: Canvas, rect: Rect) -> None:
        is_open, (number, name, mark) = quest.id in self._open, columns(rect.inset(12, 0), 54, REST, 24)
        draw_label(canvas, quest.id, number, 17, AMBER if is_open else FAINT, "display", "left")
        draw_label(canvas, quest.name, name, 18, TEXT if is_open else FAINT, "bold", "left")
        if quest.id in self._won or not is_open:
            canvas.icon("ui/check" if is_open else "ui/lock", mark.center_x, mark.center_y, mark.width)
