"""The profile's score tables. A row opens its replay."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.run.session import Session
from redmire.languages.formats import date_text
from redmire.maps.shelf import Shelf
from redmire.render.canvas import Canvas, Rect
from redmire.replays.theatre import Theatre
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.screens.records.score_lines import ScoreLines
from redmire.screens.records.table_choice import TableChoice
from redmire.states.ids import RESULT_STATES, State
from redmire.storage.profile import TABLE_LENGTH
from redmire.storage.rows import ScoreTable
from redmire.translation import _
from redmire.ui.layout import REST, rows, stack
from redmire.ui.theme import AMBER, GREEN, TEXT
from redmire.ui.widgets.basic import ListRow, Widget


@dataclass(eq=False)
class HighScores(MenuScreen):
    archive: Archive
    library: Library
    shelf: Shelf
    session: Session
    theatre: Theatre
    show_board: Callable[[ScoreTable, int], None]  # for this many players

    emblem = "icons/achievement/elite"
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._choice = TableChoice(self.library, self.shelf, self.refresh)

    def title(self) -> str:
        return _("High scores")

    def open(self, table: ScoreTable, players: int) -> None:
        self._choice.choose(table, players)
        self.machine.request(State.HIGH_SCORES)

    @property
    def map_key(self) -> str:
        return self._choice.table.map

    def enter(self) -> None:
        stored = self.session.stored if self.machine.prev in RESULT_STATES else None
        self._newest = stored.row_id if stored else None
        if stored:
            self._choice.choose(stored.table, stored.summary.players)
        elif self.machine.prev is State.STATISTICS:
            self._choice.leave_map()
        self._choice.known = sorted(self.archive.profile.totals().score_tables)
        super().enter()

    @property
    def table(self) -> ScoreTable:
        return self._choice.table

    def table_name(self) -> str:
        return self._choice.name()

    def widgets(self) -> list[Widget]:
        self.scores = self.archive.profile.high_scores(self.table, self._choice.players)
        self._lines = ScoreLines(self._choice.content, [score.summary for score in self.scores])
        tabs, choices, __, lines = self._areas()
        widgets = self._choice.widgets(tabs, choices)
        for place, (rect, score) in enumerate(zip(stack(lines, TABLE_LENGTH, gap=3), self.scores, strict=False), 1):
            colour = GREEN if score.id == self._newest else AMBER if place == 1 else TEXT
            paint = partial(
                self._lines.draw_line,
                place=place,
                name=score.name,
                result=score.summary,
                day=date_text(score.day),
                colour=colour,
            )
            watch = partial(self.attempt, partial(self.theatre.watch, self.archive.replays / score.replay))
            widgets.append(ListRow(rect, paint, action=watch))
        board = partial(self.show_board, self.table, self._choice.players)
        return [*widgets, *self.buttons((_("Hub's board"), board), (_("Back"), self.back))]

    def caption(self) -> str:
        return "  ·  ".join(filter(None, [self._choice.map_name, self._choice.position_text()]))

    def hint(self) -> str:
        return _("Pick a row to watch its replay.  Each arena, set of mutators, day and week has a table of its own.")

    def draw_body(self, canvas: Canvas) -> None:
        __, __, heading, lines = self._areas()
        if not self.scores:
            others = self._choice.tab_has_known_tables()
            text = _("No scores yet. Another table of this mode has some.") if others else _("No scores yet.")
            self.draw_empty_list(canvas, lines, text)
            return
        for row in stack(lines, TABLE_LENGTH, gap=3)[len(self.scores) :]:
            canvas.fill(row, (0, 0, 0, 0.22))
        self._lines.draw_heading(canvas, heading)

    def _areas(self) -> list[Rect]:
        return rows(self.body, 70, 40, 24, REST, gap=4)
