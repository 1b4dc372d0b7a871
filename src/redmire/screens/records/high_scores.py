"""The score tables are chosen by mode, difficulty or danger, and player count. A row opens its replay."""

from dataclasses import dataclass
from functools import partial

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import MAX_PLAYERS
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.recording.summary import table_of
from redmire.game.run.daily import daily_header, today
from redmire.game.run.loadout import modes_in_menu_order
from redmire.game.run.session import Session
from redmire.game.run.weekly import weekly_header
from redmire.render.canvas import Canvas, Rect
from redmire.replays.theatre import Theatre
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.sim.header import RULES_VERSION
from redmire.states.ids import RESULT_STATES, State
from redmire.storage.profile import TABLE_LENGTH
from redmire.storage.rows import ScoreTable, StoredRow
from redmire.storage.summary import clock_text, week_of
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, with_alpha
from redmire.ui.widgets.basic import ListRow, Selector, Widget
from redmire.ui.widgets.panel_art import draw_fade, draw_fitted_image
from redmire.ui.widgets.table import Column, draw_cells
from redmire.ui.widgets.tabs import Tab, Tabs
from redmire.ui.wording.names import danger_text, mode_name, name_in, table_title

_COLUMNS = (Column(26, "right"), Column(REST), *(Column(width, "right") for width in (110, 80, 70, 110)))
_TROOPERS_WIDTH = 124
_DAILY_TAB, _WEEKLY_TAB = "", " "  # No mode has these ids.
_MOST_TABS = 9


@dataclass(eq=False)
class HighScores(MenuScreen):
    archive: Archive
    library: Library
    session: Session
    theatre: Theatre

    emblem = "icons/achievement/elite"
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._table: ScoreTable | None = None
        self._players = 1

    def title(self) -> str:
        return _("High scores")

    def open(self, table: ScoreTable, players: int) -> None:
        self._table, self._players = table, players
        self.machine.request(State.HIGH_SCORES)

    def enter(self) -> None:
        stored = self.session.stored if self.machine.prev in RESULT_STATES else None
        self._newest = stored.row_id if stored else None
        if stored:
            self._table, self._players = stored.table, stored.summary.players
        self._filled = sorted(self.archive.profile.totals().score_tables)
        super().enter()

    @property
    def table(self) -> ScoreTable:
        return self._table or self._tables(self._tab_ids()[0], "")[0]

    def widgets(self) -> list[Widget]:
        self.scores = self.archive.profile.high_scores(self.table, self._players)
        tabs, choices, __, lines = self._areas()
        table, difficulty, players = columns(choices, REST, 180, 170, gap=4)
        ids = self._tab_ids()
        self._siblings = self._tables(_tab_of(self.table), self.table.difficulty, self.table.danger)
        widgets: list[Widget] = [
            Tabs(tabs, list(map(self._tab, ids)), ids.index(_tab_of(self.table)), self._turn_to, most=_MOST_TABS),
            Selector(table, "", self.table_name, self._step_table),
            Selector(difficulty, "", self._difficulty_name, self._step_difficulty),
            Selector(players, "", self._players_text, self._step_players),
        ]
        for place, (rect, score) in enumerate(zip(stack(lines, TABLE_LENGTH, gap=3), self.scores, strict=False), 1):
            watch = partial(self.attempt, partial(self.theatre.watch, self.archive.replays / score.replay))
            widgets.append(ListRow(rect, partial(self._draw_score, place, score), action=watch))
        return [*widgets, *self.buttons((_("Back"), self.back))]

    def caption(self) -> str:
        return _("Table {number} of {count}").format(
            number=self._siblings.index(self.table) + 1, count=len(self._siblings)
        )

    def hint(self) -> str:
        return _("Pick a row to watch its replay.  Each arena, set of mutators, day and week has a table of its own.")

    def draw_body(self, canvas: Canvas) -> None:
        __, __, heading, lines = self._areas()
        if not self.scores:
            others = any(_tab_of(table) == _tab_of(self.table) for table in self._filled)
            text = _("No scores yet. Another table of this mode has some.") if others else _("No scores yet.")
            self.draw_empty_list(canvas, lines, text)
            return
        for row in stack(lines, TABLE_LENGTH, gap=3)[len(self.scores) :]:
            canvas.fill(row, (0, 0, 0, 0.22))
        fourth = _("WAVES") if self._has_dangers(self.table.mode) else _("WPM") if self._is_typed() else _("KILLS")
        texts = ("#", _("NAME"), _("SCORE"), fourth, _("TIME"), _("DATE"))
        draw_cells(canvas, columns(heading, REST, _TROOPERS_WIDTH)[0], _COLUMNS, texts, 14, DIM)

    def table_name(self) -> str:
        table, version = table_title(self.library.content, self.table), self.table.rules_version
        return (
            table if version == RULES_VERSION else _("{table}  (rules {version})").format(table=table, version=version)
        )

    def _areas(self) -> list[Rect]:
        return rows(self.body, 70, 40, 24, REST, gap=4)

    def _is_typed(self) -> bool:
        return any(score.summary.words_per_minute for score in self.scores)

    def _has_dangers(self, mode_id: str) -> bool:
        mode = self.library.content.modes.get(mode_id)
        return bool(mode and mode.expedition)

    def _tab_ids(self) -> list[str]:
        """A mode that has gone with its mod keeps its tab while it has scores."""
        known = [*self._filled, *filter(None, [self._table])]
        modes = [mode.id for mode in modes_in_menu_order(self.library.content)]
        return list(dict.fromkeys([*modes, _DAILY_TAB, _WEEKLY_TAB, *sorted(map(_tab_of, known))]))

    def _tab(self, tab_id: str) -> Tab:
        content = self.library.content
        if tab_id == _DAILY_TAB:
            return Tab(_("Daily"), icon="icons/mode/daily")
        if tab_id == _WEEKLY_TAB:
            return Tab(_("Weekly"), icon="icons/achievement/expedition_weekly")
        mode = content.modes.get(tab_id)
        icon = mode.icon or content.weapons[mode.start_weapon].icon if mode else "ui/skull"
        return Tab(mode_name(content, tab_id), icon=icon)

    def _tables(self, tab_id: str, difficulty: str, danger: int = 0) -> list[ScoreTable]:
        """Return the plain table, and any other that holds a score or is shown. The newest rules and day lead."""
        content = self.library.content
        quests, mode = list(content.quests), content.modes.get(tab_id)
        known = {*self._filled, *filter(None, [self._table])}
        tables = {table for table in known if _tab_of(table) == tab_id}
        if tab_id in (_DAILY_TAB, _WEEKLY_TAB):
            tables.add(table_of((daily_header if tab_id == _DAILY_TAB else weekly_header)(today(), 1)))
            return sorted(tables, key=lambda table: (table.daily, table.rules_version), reverse=True)
        tables = {table for table in tables if (table.difficulty, table.danger) == (difficulty, danger)}
        if mode or not tables:
            tables.add(
                ScoreTable(tab_id, quests[0] if mode and mode.quests else "", difficulty=difficulty, danger=danger)
            )
        places = {quest: place for place, quest in enumerate(quests)}
        return sorted(tables, key=lambda table: (-table.rules_version, places.get(table.quest, len(quests)), table))

    def _players_text(self) -> str:
        return ngettext("{count} player", "{count} players", self._players).format(count=self._players)

    def _difficulty_name(self) -> str:
        if self._has_dangers(self.table.mode) or self.table.danger:
            return danger_text(self.table.danger)
        return name_in(self.library.content.difficulties, self.table.difficulty or USUAL_DIFFICULTY)

    def _turn_to(self, index: int) -> None:
        tab_id = self._tab_ids()[index]
        self._show(self._tables(tab_id, "" if self._has_dangers(tab_id) else self.table.difficulty)[0])

    def _step_table(self, direction: int) -> None:
        self._show(self._siblings[(self._siblings.index(self.table) + direction) % len(self._siblings)])

    def _step_difficulty(self, direction: int) -> None:
        """An expedition has danger levels instead. A daily or weekly run has no choice."""
        if self.table.daily:
            return
        if self._has_dangers(self.table.mode):
            levels = len(self.library.content.dangers) + 1
            self._show(self.table._replace(danger=(self.table.danger + direction) % levels))
        else:
            harder = [each for each in self.library.content.difficulties if each != USUAL_DIFFICULTY]
            ids = list(dict.fromkeys(["", *harder, *(table.difficulty for table in (*self._filled, self.table))]))
            self._show(self.table._replace(difficulty=ids[(ids.index(self.table.difficulty) + direction) % len(ids)]))

    def _step_players(self, direction: int) -> None:
        self._players = (self._players - 1 + direction) % MAX_PLAYERS + 1
        self.refresh()

    def _show(self, table: ScoreTable) -> None:
        self._table = table
        self.refresh()

    def _draw_score(self, place: int, score: StoredRow, canvas: Canvas, rect: Rect) -> None:
        summary, (line, squad) = score.summary, columns(rect, REST, _TROOPERS_WIDTH)
        fourth = f"{summary.words_per_minute:.0f}" if self._is_typed() else f"{summary.kills:,}"
        if self._has_dangers(summary.mode):
            fourth = str(summary.waves)
        cells = (str(place), score.name, summary.score_text, fourth, clock_text(summary.seconds), score.day)
        colour = GREEN if score.id == self._newest else AMBER if place == 1 else TEXT
        if colour != TEXT:
            draw_fade(canvas, rect.inset(2, 2), with_alpha(colour, 0.2))
        draw_cells(canvas, line, _COLUMNS, cells, 18, colour)
        for cell, each in zip(spread(squad.inset(4, 3), MAX_PLAYERS, 0), summary.troopers.split(","), strict=False):
            if trooper := self.library.content.troopers.get(each):
                draw_fitted_image(canvas, trooper.icon, cell, aspect=1)


def _tab_of(table: ScoreTable) -> str:
    if table.daily:
        return _WEEKLY_TAB if week_of(table.mode, table.daily) else _DAILY_TAB
    return table.mode
