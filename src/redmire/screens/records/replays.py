"""State 0x20: every replay in the home folder, to filter, watch and delete."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from redmire.game.library import Library
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.replays.replay_list import ListedReplay, ReplayList
from redmire.replays.theatre import Theatre
from redmire.screens.base import PAGE, MenuScreen
from redmire.states.ids import RUN_STATES, State
from redmire.storage.summary import clock_text
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import ALARM, DIM, GREEN, TEXT, draw_label
from redmire.ui.widgets.basic import ListRow, Selector, Widget
from redmire.ui.widgets.page import VIOLET, draw_fitted
from redmire.ui.widgets.table import Column, draw_cells
from redmire.ui.wording.names import mode_name, name_in, result_title

_PAGE = 10
_DELETE_WIDTH = 84
_PICTURE_WIDTH = 56
_COLUMNS = (Column(REST), Column(124), Column(42), Column(50, "right"), Column(76, "right"), Column(56, "right"))
_OUTCOMES = {"won": "Won", "died": "Died", "running": "Left"}
_ORDERS: dict[str, Callable[[ListedReplay], Any]] = {
    "Newest": lambda replay: 0,
    "Longest": lambda replay: -replay.result.ticks if replay.result else 0,
    "Largest": lambda replay: -replay.size,
}
_PAGE_KEYS = {"pageup": -1, "mwheelup": -1, "pad_lb": -1, "pagedown": 1, "mwheeldown": 1, "pad_rb": 1}
_ALL = "All"


@dataclass(eq=False)
class Replays(MenuScreen):
    replay_list: ReplayList
    theatre: Theatre
    library: Library

    title, emblem, title_colour = "Replays", "icons/achievement/clock", VIOLET
    panel = PAGE

    def __post_init__(self) -> None:
        super().__post_init__()
        self._filter, self._order, self._page = _ALL, "Newest", 0
        self._doomed: ListedReplay | None = None  # its Delete has been pressed once

    def enter(self) -> None:
        """Back from the theatre, it stands where it stood."""
        self._all, self._doomed = self.replay_list.replays(), None
        if self.machine.prev not in RUN_STATES:
            self._filter, self._page = _ALL, 0
        super().enter()
        paths, watched = [replay.path for replay in self.listed], self.theatre.viewing.path
        row = paths.index(watched) if self.machine.prev in RUN_STATES and watched in paths else 0
        self.menu.show(self.menu.widgets, 3 + 2 * row)

    def widgets(self) -> list[Widget]:
        shown = [replay for replay in self._all if self._filter in (_ALL, *self._kinds(replay))]
        self._shown = sorted(shown, key=_ORDERS[self._order])
        self._pages = max(1, -(-len(shown) // _PAGE))
        self._page = min(self._page, self._pages - 1)
        self.listed = self._shown[self._page * _PAGE :][:_PAGE]
        choices, _, table, _ = self._areas()
        kind, order, page = spread(choices, 3)
        widgets: list[Widget] = [
            Selector(kind, "", lambda: f"Show: {self._filter}", self._step_filter),
            Selector(order, "", lambda: f"{self._order} first", self._step_order),
            Selector(page, "", lambda: f"Page {self._page + 1} of {self._pages}", self._step_page),
        ]
        for row, replay in zip(stack(table, _PAGE, gap=3), self.listed, strict=False):
            line, delete = columns(row, REST, _DELETE_WIDTH, gap=3)
            watch = partial(self.attempt, partial(self.theatre.watch, replay.path))
            widgets.append(ListRow(line, partial(self._draw_replay, replay), action=watch))
            widgets.append(ListRow(delete, partial(self._draw_delete, replay), action=partial(self._delete, replay)))
        return [*widgets, *self.buttons(("Back", self.back))]

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and not self.machine.is_leaving:
            row = (self.menu.index - 3) // 2
            if event.key in _PAGE_KEYS:
                self._page = min(max(self._page + _PAGE_KEYS[event.key], 0), self._pages - 1)
                self.refresh()
                return True
            if event.key in ("delete", "pad_x") and not event.repeat and 0 <= row < len(self.listed):
                self._delete(self.listed[row])
                return True
        focus, used = self.menu.index, super().handle(event)
        if self.menu.index != focus and not (isinstance(event, KeyDown) and event.key == "mouse1"):
            self._doomed = None
        return used

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def draw_body(self, canvas: Canvas) -> None:
        _, heading, table, footer = self._areas()
        if not self.listed:
            self.draw_emptiness(canvas, table, "No replays here yet. Every run that you play is kept as one.")
            return
        heading = columns(heading, _PICTURE_WIDTH - 3, REST, _DELETE_WIDTH, gap=3)[1]
        draw_cells(canvas, heading, _COLUMNS, ("RUN", "DATE", "END", "TIME", "SCORE", "SIZE"), 14, DIM)
        count, size = len(self._shown), _size_text(sum(replay.size for replay in self._shown))
        if self._doomed:
            draw_label(canvas, "Once more deletes this replay for good. Its score stays.", footer, 15, ALARM)
        else:
            draw_label(canvas, f"{count:,} replay{'s' * (count > 1)}, {size}. Pick one to watch it.", footer, 15, DIM)

    def _areas(self) -> list[Rect]:
        return rows(self.body, 40, 26, REST, 24, gap=4)

    def _kinds(self, replay: ListedReplay) -> tuple[str, ...]:
        """The filters that show it."""
        if (result := replay.result) is None:
            return ("Unreadable",)
        return (
            "Daily" if result.daily else mode_name(self.library.content, result.mode),
            *[name_in(self.library.content.difficulties, result.difficulty)] * bool(result.difficulty),
            _OUTCOMES.get(result.outcome, _ALL),
            *["Co-op"] * (result.players > 1),
            *["Practice"] * replay.practice,
        )

    def _step_filter(self, direction: int) -> None:
        kinds = [self._kinds(replay) for replay in self._all]
        modes, others = sorted({kind[0] for kind in kinds}), sorted({name for kind in kinds for name in kind[1:]})
        self._filter, self._page = _next(list(dict.fromkeys([_ALL, *modes, *others])), self._filter, direction), 0
        self.refresh()

    def _step_order(self, direction: int) -> None:
        self._order, self._page = _next(list(_ORDERS), self._order, direction), 0
        self.refresh()

    def _step_page(self, direction: int) -> None:
        self._page = (self._page + direction) % self._pages
        self.refresh()

    def _delete(self, replay: ListedReplay) -> None:
        self.context.guard.ask()
        if self._doomed != replay:
            self._doomed = replay
            return
        self.attempt(partial(self.replay_list.delete, replay))
        self._all, self._doomed = [other for other in self._all if other != replay or self.trouble], None
        self.refresh()

    def _draw_replay(self, replay: ListedReplay, canvas: Canvas, rect: Rect) -> None:
        made, size, result = replay.made.rpartition(":")[0], _size_text(replay.size), replay.result
        picture, rect = columns(rect, _PICTURE_WIDTH, REST, gap=0)
        if result is None:
            draw_cells(canvas, rect, _COLUMNS, (f"Unreadable: {replay.path.name}", made, "", "", "", size), 17, ALARM)
            return
        mode = self.library.content.modes.get(result.mode)
        if icon := "icons/mode/daily" if result.daily else mode and mode.icon:
            draw_fitted(canvas, icon, picture.moved(8))
        title = result_title(self.library.content, result)
        title += f"  ({result.players} players)" if result.players > 1 else ""
        title += ", practice" * replay.practice
        score = "" if result.quest and result.outcome != "won" else result.score_text
        cells = title, made, _OUTCOMES.get(result.outcome, ""), clock_text(result.seconds), score, size
        draw_cells(canvas, rect, _COLUMNS, cells, 17, GREEN if result.outcome == "won" else TEXT)

    def _draw_delete(self, replay: ListedReplay, canvas: Canvas, rect: Rect) -> None:
        text, colour = ("SURE?", ALARM) if replay == self._doomed else ("DELETE", DIM)
        draw_label(canvas, text, rect, 14, colour, "display")


def _next(values: list[str], now: str, direction: int) -> str:
    return values[((values.index(now) if now in values else 0) + direction) % len(values)]


def _size_text(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"
