"""State 0xe: the score tables, by mode or quest, rules and player count. A row opens its replay."""

from dataclasses import dataclass
from functools import partial

from redmire.game.archive import Archive
from redmire.game.library import Library
from redmire.game.session import Session
from redmire.render.canvas import Canvas, Rect
from redmire.replays.theatre import Theatre
from redmire.screens.base import MenuScreen
from redmire.sim.records import MAX_PLAYERS, RULES_VERSION
from redmire.states.ids import RESULT_STATES
from redmire.storage.profile import TABLE_LENGTH, Score, ScoreTable
from redmire.storage.summary import clock_text
from redmire.ui.layout import REST, centred, rows, stack
from redmire.ui.table import Column, draw_cells
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_label
from redmire.ui.widgets import Choice, Row, Widget
from redmire.ui.wording import run_title

_COLUMNS = (Column(26, "right"), Column(REST), *(Column(width, "right") for width in (110, 80, 80, 140)))


@dataclass(eq=False)
class HighScores(MenuScreen):
    archive: Archive
    library: Library
    session: Session
    theatre: Theatre

    title = "High scores"
    panel = centred(860, 690)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._table: ScoreTable | None = None
        self._players = 1

    def enter(self) -> None:
        stored = self.session.stored if self.machine.prev in RESULT_STATES else None
        self._newest = stored.run_id if stored else None
        if stored:
            self._table, self._players = stored.table, stored.summary.players
        super().enter()

    @property
    def table(self) -> ScoreTable:
        return self._table or self._tables()[0]

    def widgets(self) -> list[Widget]:
        self.scores = self.archive.profile.high_scores(self.table, self._players)
        table, players, _, lines, _ = self._areas()
        widgets: list[Widget] = [
            Choice(table, "Mode", self.table_name, self._step_table),
            Choice(players, "Players", lambda: str(self._players), self._step_players),
        ]
        for place, (rect, score) in enumerate(zip(stack(lines, TABLE_LENGTH, gap=3), self.scores, strict=False), 1):
            watch = partial(self.attempt, partial(self.theatre.watch, self.archive.replays / score.replay))
            widgets.append(Row(rect, partial(self._draw_score, place, score), action=watch))
        return [*widgets, *self.buttons(("Back", self.back))]

    def draw_body(self, canvas: Canvas) -> None:
        _, _, heading, lines, footer = self._areas()
        if not self.scores:
            self.draw_emptiness(canvas, lines, "No scores yet.")
            return
        for row in stack(lines, TABLE_LENGTH, gap=3)[len(self.scores) :]:
            canvas.fill(row, (0, 0, 0, 0.22))
        fourth = "WPM" if self._is_typed() else "KILLS"
        draw_cells(canvas, heading, _COLUMNS, ("#", "NAME", "SCORE", fourth, "TIME", "DATE"), 14, DIM)
        draw_label(canvas, "Pick a row to watch its replay.", footer, 15, DIM)

    def table_name(self) -> str:
        mode, quest, rules, arena, *_ = self.table
        return run_title(self.library.content, mode, quest, arena) + (
            "" if rules == RULES_VERSION else f"  (rules {rules})"
        )

    def _areas(self) -> list[Rect]:
        return rows(self.body, 38, 38, 32, REST, 26, gap=4)

    def _is_typed(self) -> bool:
        return any(score.summary.words_per_minute for score in self.scores)

    def _tables(self) -> list[ScoreTable]:
        """Today's, and after them any other that holds a score: under older rules, or of a mod that has gone."""
        content, profile = self.library.content, self.archive.profile
        won = list(filter(profile.quests_won().__contains__, content.quests))
        tables = [ScoreTable(mode.id) for mode in content.modes.values() if not mode.quests]
        tables += [ScoreTable(mode.id, quest) for mode in content.modes.values() if mode.quests for quest in won]
        others = sorted(set(profile.score_tables()) - set(tables), key=lambda table: (-table.rules_version, table))
        return tables + others

    def _step_table(self, direction: int) -> None:
        tables = self._tables()
        place = tables.index(self.table) if self.table in tables else 0
        self._table = tables[(place + direction) % len(tables)]
        self.refresh()

    def _step_players(self, direction: int) -> None:
        self._players = (self._players - 1 + direction) % MAX_PLAYERS + 1
        self.refresh()

    def _draw_score(self, place: int, score: Score, canvas: Canvas, rect: Rect) -> None:
        summary = score.summary
        fourth = f"{summary.words_per_minute:.0f}" if self._is_typed() else f"{summary.kills:,}"
        cells = (str(place), score.name, summary.score_text, fourth, clock_text(summary.seconds), score.day)
        colour = GREEN if score.id == self._newest else AMBER if place == 1 else TEXT
        draw_cells(canvas, rect, _COLUMNS, cells, 18, colour)
