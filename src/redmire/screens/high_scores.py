"""State 0xe: the score tables, by mode or quest and player count. A row opens its replay."""

from functools import partial

from redmire.render.canvas import Align, Canvas, Colour, Rect
from redmire.replays import playable
from redmire.screens.base import MenuScreen, centred, stack
from redmire.sim.records import MAX_PLAYERS
from redmire.states.ids import RESULT_STATES
from redmire.storage.profile import TABLE_LENGTH, Score
from redmire.storage.replay import load_replay
from redmire.storage.summary import clock_text
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT
from redmire.ui.widgets import Choice, Row, Widget

_ENDLESS_MODES = ("survival", "rush", "horde", "typo")
_SMALLEST_TEXT = 13
# Where each column stands from the row's left, and the room it has.
_COLUMNS: tuple[tuple[float, Align, float], ...] = (
    *((38, "right", 40), (56, "left", 250), (420, "right", 110)),
    *((510, "right", 85), (610, "right", 95), (776, "right", 140)),
)


class HighScores(MenuScreen):
    title = "High scores"
    panel = centred(860, 690)
    _table = ("survival", "")
    _players = 1

    def enter(self) -> None:
        stored = self.game.session.stored if self.machine.prev in RESULT_STATES else None
        self._newest = stored.run_id if stored else None
        if stored:
            self._table, self._players = (stored.summary.mode, stored.summary.quest), stored.summary.players
        super().enter()

    def widgets(self) -> list[Widget]:
        self.scores = self.game.archive.profile.high_scores(*self._table, self._players)
        table, players = stack(self.body._replace(height=80), 2, gap=4)
        rows = [
            Row(
                rect, partial(self._draw_score, place, score), action=partial(self.attempt, partial(self._watch, score))
            )
            for place, (rect, score) in enumerate(zip(self._rows()[1:], self.scores, strict=False), 1)
        ]
        return [
            Choice(table, "Mode", self._table_name, self._step_table),
            Choice(players, "Players", lambda: str(self._players), self._step_players),
            *rows,
            *self.buttons(("Back", self.back)),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        heading, *rows, footer = self._rows()
        if not self.scores:
            canvas.icon("ui/skull", self.body.center_x, self.body.center_y - 20, 64, (1, 1, 1, 0.4))
            canvas.text("No scores yet.", self.body.center_x, self.body.center_y + 40, 20, DIM, align="center")
            return
        for row in rows[len(self.scores) :]:
            canvas.fill(row, (0, 0, 0, 0.22))
        fourth = "WPM" if self._table[0] == "typo" else "KILLS"
        _draw_columns(canvas, heading, ("#", "NAME", "SCORE", fourth, "TIME", "DATE"), 14, DIM)
        canvas.text("Pick a row to watch its replay.", footer.center_x, footer.center_y, 15, DIM, align="center")

    def _rows(self) -> list[Rect]:
        body = self.body
        return stack(Rect(body.x, body.y + 82, body.width, body.height - 76), TABLE_LENGTH + 2, gap=3)

    def _table_name(self) -> str:
        content, (mode, quest_id) = self.game.library.content, self._table
        quest = content.quests.get(quest_id)
        return f"Quest {quest.id}: {quest.name}" if quest else content.modes[mode].name

    def _step_table(self, direction: int) -> None:
        won = self.game.archive.profile.quests_won()
        tables = [(mode, "") for mode in _ENDLESS_MODES]
        tables += [("quest", quest) for quest in self.game.library.content.quests if quest in won]
        place = tables.index(self._table) if self._table in tables else 0
        self._table = tables[(place + direction) % len(tables)]
        self.refresh()

    def _step_players(self, direction: int) -> None:
        self._players = (self._players - 1 + direction) % MAX_PLAYERS + 1
        self.refresh()

    def _watch(self, score: Score) -> None:
        game = self.game
        replay = load_replay(game.archive.replays / score.replay)
        game.session.queue(playable(replay, game.library.search, game.home).request())

    def _draw_score(self, place: int, score: Score, canvas: Canvas, rect: Rect) -> None:
        summary = score.summary
        fourth = f"{summary.words_per_minute:.0f}" if summary.mode == "typo" else f"{summary.kills:,}"
        cells = (str(place), score.name, summary.score_text, fourth, clock_text(summary.seconds), score.day)
        _draw_columns(canvas, rect, cells, 18, GREEN if score.id == self._newest else AMBER if place == 1 else TEXT)


def _draw_columns(canvas: Canvas, row: Rect, cells: tuple[str, ...], size: float, colour: Colour) -> None:
    for cell, (offset, align, room) in zip(cells, _COLUMNS, strict=True):
        fitting = size * room / max(room, canvas.measure(cell, size, "bold") * 1.05)
        canvas.text(cell, row.x + offset, row.center_y, max(_SMALLEST_TEXT, fitting), colour, "bold", align, fit=room)
