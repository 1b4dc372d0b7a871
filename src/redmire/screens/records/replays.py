"""The player filters, watches and deletes the replays in the home folder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from redmire.game.library import Library
from redmire.languages.formats import date_text, numeral, numerals
from redmire.maps.shelf import Shelf
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.replays.replay_list import ListedReplay, ReplayList
from redmire.replays.theatre import Theatre
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.states.ids import RUN_STATES, State
from redmire.storage.summary import Summary, clock_text, week_of
from redmire.translation import N_, _, ngettext, pgettext
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import ALARM, DIM, GREEN, TEXT, draw_label
from redmire.ui.widgets.basic import ListRow, Selector, Widget
from redmire.ui.widgets.panel_art import VIOLET, draw_fitted_image
from redmire.ui.widgets.table import Column, draw_cells
from redmire.ui.wording.maps import stored_title
from redmire.ui.wording.names import mode_name, name_in, waves_text

_PER_PAGE = 10
_FIRST_ROW = 2  # The filter and the order come before it among the widgets.
_DELETE_WIDTH = 84
_PICTURE_WIDTH = 56
_COLUMNS = (Column(REST), Column(124), Column(42), Column(50, "right"), Column(76, "right"), Column(56, "right"))
_ORDERS: list[tuple[str, Callable[[ListedReplay], Any]]] = [
    (N_("Newest first"), lambda replay: 0),
    (N_("Longest first"), lambda replay: -replay.result.ticks if replay.result else 0),
    (N_("Largest first"), lambda replay: -replay.size),
]


class _Filter(NamedTuple):
    by: str
    value: str = ""


_ALL = _Filter("all")


@dataclass(eq=False)
class Replays(MenuScreen):
    replay_list: ReplayList
    theatre: Theatre
    library: Library
    shelf: Shelf

    emblem, title_colour = "icons/achievement/clock", VIOLET
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._filter, self._order = _ALL, 0
        self._asked_to_delete: ListedReplay | None = None  # its Delete has been pressed once

    def title(self) -> str:
        return _("Replays")

    def enter(self) -> None:
        """Back from the theatre, it stands where it stood."""
        self._all, self._asked_to_delete = self.replay_list.replays(), None
        returns, page = self.machine.prev in RUN_STATES, self.pager.page
        if not returns:
            self._filter = _ALL
        super().enter()
        paths, watched = [replay.path for replay in self._shown], self.theatre.viewing.path
        place = 0 if not returns else paths.index(watched) if watched in paths else page * _PER_PAGE
        page, row = divmod(place, _PER_PAGE)
        self.show_page(page, _FIRST_ROW + 2 * row)

    def widgets(self) -> list[Widget]:
        shown = [replay for replay in self._all if self._filter in (_ALL, *_filters_of(replay))]
        self._shown = sorted(shown, key=_ORDERS[self._order][1])
        self.listed = self.paged(self._shown, _PER_PAGE)
        content = self.library.content
        self._titles = {
            each.path: stored_title(self.shelf, content, each.result) for each in self.listed if each.result
        }
        choices, __, table, __ = self._areas()
        kind, order = spread(choices, 2)
        widgets: list[Widget] = [
            Selector(kind, "", lambda: _("Show: {kind}").format(kind=self._name_of(self._filter)), self._step_filter),
            Selector(order, "", lambda: _(_ORDERS[self._order][0]), self._step_order),
        ]
        for row, replay in zip(stack(table, _PER_PAGE, gap=3), self.listed, strict=False):
            line, delete = columns(row, REST, _DELETE_WIDTH, gap=3)
            watch = partial(self.attempt, partial(self.theatre.watch, replay.path))
            widgets.append(ListRow(line, partial(self._draw_replay, replay), action=watch))
            widgets.append(ListRow(delete, partial(self._draw_delete, replay), action=partial(self._delete, replay)))
        return [*widgets, *self.buttons((_("Back"), self.back))]

    def turn_page(self, direction: int) -> None:
        self._asked_to_delete = None
        super().turn_page(direction)

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and not self.machine.is_leaving:
            row = (self.menu.index - _FIRST_ROW) // 2
            if event.key in ("delete", "pad_x") and not event.repeat and 0 <= row < len(self.listed):
                self._delete(self.listed[row])
                return True
        focus, used = self.menu.index, super().handle(event)
        if self.menu.index != focus and not (isinstance(event, KeyDown) and event.key == "mouse1"):
            self._asked_to_delete = None
        return used

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def draw_body(self, canvas: Canvas) -> None:
        __, heading, table, footer = self._areas()
        if not self.listed:
            self.draw_empty_list(canvas, table, _("No replays here yet. Every run that you play is kept as one."))
            return
        heading = columns(heading, _PICTURE_WIDTH - 3, REST, _DELETE_WIDTH, gap=3)[1]
        draw_cells(
            canvas, heading, _COLUMNS, (_("RUN"), _("DATE"), _("END"), _("TIME"), _("SCORE"), _("SIZE")), 14, DIM
        )
        count, size = len(self._shown), _size_text(sum(replay.size for replay in self._shown))
        if self._asked_to_delete:
            draw_label(canvas, _("Once more deletes this replay for good. Its score stays."), footer, 15, ALARM)
        else:
            total = ngettext(
                "{count} replay, {size}. Pick one to watch it.", "{count} replays, {size}. Pick one to watch it.", count
            ).format(count=numeral(count), size=size)
            draw_label(canvas, total, footer, 15, DIM)

    def _areas(self) -> list[Rect]:
        return rows(self.body, 40, 26, REST, 24, gap=4)

    def _name_of(self, chosen: _Filter) -> str:
        match chosen.by:
            case "mode":
                return mode_name(self.library.content, chosen.value)
            case "difficulty":
                return name_in(self.library.content.difficulties, chosen.value)
            case "outcome":
                return _outcome_text(chosen.value)
        names = {
            "all": _("All"),
            "unreadable": _("Unreadable"),
            "daily": _("Daily"),
            "co_op": _("Co-op"),
            "practice": _("Practice"),
        }
        return names[chosen.by]

    def _step_filter(self, direction: int) -> None:
        kinds = [_filters_of(replay) for replay in self._all]
        modes, others = {kind[0] for kind in kinds}, {each for kind in kinds for each in kind[1:]}
        ring = [_ALL, *sorted(modes, key=self._name_of), *sorted(others, key=self._name_of)]
        self._filter = ring[((ring.index(self._filter) if self._filter in ring else 0) + direction) % len(ring)]
        self.show_page(0, self.menu.index)

    def _step_order(self, direction: int) -> None:
        self._order = (self._order + direction) % len(_ORDERS)
        self.show_page(0, self.menu.index)

    def _delete(self, replay: ListedReplay) -> None:
        self.context.guard.ask()
        if self._asked_to_delete != replay:
            self._asked_to_delete = replay
            return
        self.attempt(partial(self.replay_list.delete, replay))
        self._all, self._asked_to_delete = [other for other in self._all if other != replay or self.error], None
        self.refresh()

    def _draw_replay(self, replay: ListedReplay, canvas: Canvas, rect: Rect) -> None:
        day, __, time = replay.made.rpartition(":")[0].partition(" ")
        made, size, result = f"{date_text(day)} {time}".strip(), _size_text(replay.size), replay.result
        picture, rect = columns(rect, _PICTURE_WIDTH, REST, gap=0)
        if result is None:
            title = _("Unreadable: {file}").format(file=replay.path.name)
            draw_cells(canvas, rect, _COLUMNS, (title, made, "", "", "", size), 17, ALARM)
            return
        mode = self.library.content.modes.get(result.mode)
        if icon := "icons/mode/daily" if _is_daily(result) else mode and mode.icon:
            draw_fitted_image(canvas, icon, picture.moved(8))
        title = self._titles[replay.path]
        if (count := result.players) > 1:
            title = ngettext("{run}  ({count} player)", "{run}  ({count} players)", count).format(
                run=title, count=count
            )
        if result.waves:
            title = _("{run}, {waves}").format(run=title, waves=waves_text(result.waves))
        if replay.practice:
            title = _("{run}, practice").format(run=title)
        score = "" if result.quest and result.outcome != "won" else numerals(result.score_text)
        cells = title, made, _outcome_text(result.outcome), clock_text(result.seconds), score, size
        draw_cells(canvas, rect, _COLUMNS, cells, 17, GREEN if result.outcome == "won" else TEXT)

    def _draw_delete(self, replay: ListedReplay, canvas: Canvas, rect: Rect) -> None:
        text, colour = (_("SURE?"), ALARM) if replay == self._asked_to_delete else (_("DELETE"), DIM)
        draw_label(canvas, text, rect, 14, colour, "display")


def _filters_of(replay: ListedReplay) -> list[_Filter]:
    """Return the filters that show it. The first says what was played."""
    if (result := replay.result) is None:
        return [_Filter("unreadable")]
    return [
        _Filter("daily") if _is_daily(result) else _Filter("mode", result.mode),
        *[_Filter("difficulty", result.difficulty)] * bool(result.difficulty),
        *[_Filter("outcome", result.outcome)] * bool(_outcome_text(result.outcome)),
        *[_Filter("co_op")] * (result.players > 1),
        *[_Filter("practice")] * replay.practice,
    ]


def _is_daily(result: Summary) -> bool:
    return bool(result.daily) and not week_of(result.mode, result.daily)


def _outcome_text(outcome: str) -> str:
    return {"won": _("Won"), "died": _("Died"), "running": pgettext("how a run ended", "Left")}.get(outcome, "")


def _size_text(size: int) -> str:
    if size >= 1e6:
        return _("{size} MB").format(size=numeral(size / 1000000.0, ".1f"))
    return _("{size} kB").format(size=max(1, round(size / 1000.0)))
