"""The campaign is shown as a map, one chapter at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import Quest
from redmire.game.input.desktop import Desktop
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.progress.goals import Medals
from redmire.game.run.loadout import Loadout
from redmire.game.tutorials.quest import QuestTutorial, can_teach
from redmire.languages.formats import numerals
from redmire.maps.shelf import Shelf
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.states.ids import State
from redmire.storage.rows import ScoreTable
from redmire.storage.summary import clock_text
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns, rows, stack
from redmire.ui.theme import AMBER, BLACK, DIM, GREEN, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import DOWN, LEFT, RIGHT, UP, Button, Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.difficulty import difficulty_choice
from redmire.ui.widgets.panel_art import (
    GOLD,
    UNEARNED,
    WIDE,
    draw_cropped_image,
    draw_fitted_image,
    draw_fitted_text,
    draw_frame,
)
from redmire.ui.widgets.tabs import Tab, Tabs
from redmire.ui.widgets.trail import MEDAL_ICONS, Marker, Trail

_QUESTS_PER_MAP = 10
_MAP_ASPECT = 1280 / 560


@dataclass(eq=False)
class QuestSelect(MenuScreen):
    library: Library
    archive: Archive
    loadout: Loadout
    desktop: Desktop
    quest_tutorial: QuestTutorial
    shelf: Shelf
    show_scores: Callable[[ScoreTable, int], None]  # for this many players
    show_map: Callable[[str], None]  # of this family

    emblem, title_colour = "icons/mode/quest", GOLD
    panel = FULL_PANEL

    _opened_for = _left_at = ""

    def title(self) -> str:
        return _("Campaign")

    def open(self, mode: str) -> None:
        self._opened_for = mode
        self.machine.request(State.QUEST_SELECT)

    def enter(self) -> None:
        """Open on the first quest that is still to be won at the chosen difficulty."""
        content = self._content = self.library.content
        self._open, self._progress = self.archive.open_quests(content), self.archive.progress(content)
        chapters = ([q for q in content.quests.values() if q.chapter == c] for c in content.chapters)
        self._pages = [
            quests[first : first + _QUESTS_PER_MAP]
            for quests in chapters
            for first in range(0, len(quests), _QUESTS_PER_MAP)
        ]
        places = [(page, quest) for page, quests in enumerate(self._pages) for quest in quests]
        left = [place for place in places if place[1].id == self._left_at and self.machine.prev is State.HIGH_SCORES]
        self._page, self.shown = [*left, *(place for place in places if self._is_next(place[1])), places[0]][0]
        self._bonus = next(iter(self.shelf.shipped()), None)
        self.desktop.seats.fit(self.desktop.pads())
        super().enter()
        self.menu.show(self.widgets(), 1 + self._pages[self._page].index(self.shown))

    def widgets(self) -> list[Widget]:
        quests, (tabs, land, __) = self._pages[self._page], self._areas()
        difficulty, scores, tutorial, back = columns(self.button_row, 320, 200, REST, REST, gap=12)
        chapter = self._content.chapters[quests[0].chapter]
        self._trail, self._shown_for = Trail(land, len(quests), self._page), self._choices()
        self._painted = self.library.has_texture(f"ui/map_{chapter.ground}")
        tabs, corner = columns(tabs, REST, 150, gap=24) if self._bonus else (tabs, tabs)
        self._tabs = Tabs(tabs, list(map(self._tab, self._pages)), self._page, self._turn_to, GOLD, most=5)
        self._markers = [self._marker(place, quest) for place, quest in enumerate(quests)]
        self._foot: list[Widget] = [
            difficulty_choice(difficulty, self.loadout),
            Button(scores, _("High scores"), action=self._show_scores),
            Button(tutorial, _("Tutorial"), action=self._teach if can_teach(self._content) else None),
            Button(back, _("Back"), action=self.back),
        ]
        for place, marker in enumerate(self._markers):
            before, after = self._markers[max(0, place - 1)], self._markers[min(len(quests) - 1, place + 1)]
            marker.neighbours = {LEFT: before, RIGHT: after, UP: self._tabs, DOWN: self._foot[0]}
        self._foot[0].neighbours[DOWN] = self._foot[1]
        self._show(self.shown)
        widgets = [self._tabs, *self._markers, *self._foot]
        if self._bonus:
            paint, show = partial(_draw_bonus, self._bonus.shown_name), partial(self.show_map, self._bonus.family)
            widgets.append(Framed(corner, paint, self._bonus.shown_name, action=show))
            self._tabs.neighbours[UP] = self._markers[-1].neighbours[RIGHT] = widgets[-1]
        return widgets

    def back(self) -> None:
        self.machine.request(State.PLAY_MENU)

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and not self.machine.is_leaving:
            self.desktop.seats.fit(self.desktop.pads())

        used = super().handle(event)
        if isinstance(focus := self.menu.focus, Marker) and focus.quest is not self.shown:
            self._show(focus.quest)
        return used

    def update(self) -> None:
        super().update()
        if self._shown_for != self._choices():
            self.refresh()

    def caption(self) -> str:
        return self._content.chapters[self.shown.chapter].shown_description

    def hint(self) -> str:
        if self.loadout.mutators:
            return _("Mutators are on, so a win earns no medal for time or for being unhurt.")
        previous, following = self.desktop.tab_labels()
        return _("Left and right follow the trail.  {previous} and {next} turn to another chapter.").format(
            previous=previous, next=following
        )

    def draw_body(self, canvas: Canvas) -> None:
        __, land, briefing = self._areas()
        ground = self._content.chapters[self.shown.chapter].ground
        if self._painted:
            draw_cropped_image(canvas, f"ui/map_{ground}", land, _MAP_ASPECT, (1.25, 1.25, 1.25, 1))
        else:
            draw_cropped_image(canvas, f"ground/{ground}_base", land, colour=(0.6, 0.6, 0.6, 1))
        draw_frame(canvas, land, BLACK)
        self._trail.draw(canvas, max((place for place, each in enumerate(self._markers) if each.action), default=0))
        draw_slot(canvas, briefing)
        self._draw_briefing(canvas, briefing.inset(14, 8), self.shown)

    def _draw_briefing(self, canvas: Canvas, area: Rect, quest: Quest) -> None:
        words, things, goals = columns(area, REST, 250, 190, gap=16)
        name, about, best = rows(words, 28, REST, 20, gap=0)
        draw_label(canvas, f"{quest.id}  {quest.shown_name}", name, 22, AMBER, "display", "left")
        canvas.paragraph(quest.shown_description, about, 16, TEXT)
        status = self._best if quest.id in self._open else _("Locked: win the quest before it.")
        draw_label(canvas, status, best, 15, GREEN if quest.id in self._open else DIM, "bold", "left")
        start, prize = self._content.weapons[quest.start_weapon], self._content.reward(quest)
        for cell, label, thing in zip(stack(things, 2), (_("Starts with"), _("Unlocks")), (start, prize), strict=True):
            if thing:
                picture, text = columns(cell, 84, REST, gap=8)
                above, below = stack(text.inset(0, 3), 2, gap=0)
                draw_fitted_image(canvas, thing.icon, picture, aspect=WIDE if thing.id in self._content.weapons else 1)
                draw_label(canvas, label, above, 13, DIM, align="left")
                draw_label(canvas, thing.shown_name, below, 16, TEXT, "bold", "left")
        texts = (_("Win"), _("Win within {time}").format(time=clock_text(quest.par_seconds)), _("Win unhurt"))
        for cell, icon, goal, earned in zip(stack(goals, 3, 2), MEDAL_ICONS, texts, self._medals(quest), strict=True):
            picture, text = columns(cell, cell.height, REST, gap=8)
            draw_fitted_image(canvas, icon, picture, WHITE if earned else UNEARNED)
            draw_label(canvas, goal, text, 16, GOLD if earned else DIM, "bold", "left")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 50, REST, 112)

    def _choices(self) -> object:
        return self.loadout.difficulty, len(self.desktop.seats.devices)

    def _medals(self, quest: Quest) -> Medals:
        difficulty = self.loadout.difficulty
        return self._progress.medals(quest.id, difficulty.id if difficulty else USUAL_DIFFICULTY)

    def _is_next(self, quest: Quest) -> bool:
        return quest.id in self._open and not self._medals(quest).won

    def _mode_id(self) -> str:
        modes = [mode.id for mode in self._content.modes.values() if mode.quests]
        return self._opened_for if self._opened_for in modes else next(iter(modes), self._opened_for)

    def _tab(self, quests: list[Quest]) -> Tab:
        earned = sum(sum(self._medals(quest)) for quest in quests)
        is_open = any(quest.id in self._open for quest in quests)
        total = len(MEDAL_ICONS) * len(quests)
        note = (
            ngettext("{count} of {total} medal", "{count} of {total} medals", total).format(count=earned, total=total)
            if is_open
            else _("Locked")
        )
        return Tab(self._content.chapters[quests[0].chapter].shown_name, note)

    def _marker(self, place: int, quest: Quest) -> Marker:
        creatures = [self._content.creatures[wave.creature] for wave in quest.waves]
        boss = next((creature for creature in creatures if creature.boss), None)
        start = partial(self.attempt, partial(self.loadout.play, self._mode_id(), quest.id))
        rect = self._trail.marker_rect(place, boss=boss is not None)
        return Marker(rect, quest, self._medals(quest), boss, action=start if quest.id in self._open else None)

    def _show(self, quest: Quest) -> None:
        """Up and Down lead back onto the map at this quest."""
        self.shown, marker = quest, self._markers[self._pages[self._page].index(quest)]
        self._tabs.neighbours[DOWN] = marker
        for widget in self._foot:
            widget.neighbours[UP] = marker
        best = self.archive.profile.high_scores(*self._table())
        self._best = _("Best {score}").format(score=numerals(best[0].summary.score_text)) if best else ""

    def _table(self) -> tuple[ScoreTable, int]:
        return self.loadout.table(self._mode_id(), self.shown.id), len(self.desktop.seats.devices)

    def _teach(self) -> None:
        self.attempt(self.quest_tutorial.begin)

    def _show_scores(self) -> None:
        self._left_at = self.shown.id
        self.show_scores(*self._table())

    def _turn_to(self, page: int) -> None:
        quests, on_tabs = self._pages[page], self.menu.focus is self._tabs
        self._page, self.shown = page, next(filter(self._is_next, quests), quests[0])
        self.menu.show(self.widgets(), 0 if on_tabs else 1 + quests.index(self.shown))


def _draw_bonus(name: str, canvas: Canvas, rect: Rect) -> None:
    title, note = rows(rect.inset(6, 5), REST, 16, gap=0)
    draw_fitted_text(canvas, name, title, 15, TEXT)
    draw_label(canvas, _("Bonus campaign"), note, 13, GOLD, "bold")
