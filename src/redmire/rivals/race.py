"""The played run's rival, and how the player stands against them. It only reads the run."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.recording.summary import table_of
from redmire.game.run.session import Session
from redmire.hub_api.board import Board
from redmire.hub_api.messages import HubRun
from redmire.rivals.board_pages import players_of
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.rivals.map_boards import board_on, why_not_sent
from redmire.rivals.pace import Contest, Pace, contest_of
from redmire.rivals.question import Question
from redmire.sim.header import TICKS_PER_SECOND, RunHeader

if TYPE_CHECKING:
    from redmire.sim.run import Run

_VERDICT_SECONDS = 5  # The run before this one may be about to change who the rival is.


class Rival(NamedTuple):
    name: str
    is_oneself: bool
    pace: Pace


class Lead(NamedTuple):
    rival: Rival
    contest: Contest
    gap: float  # This is in points for a score, and otherwise in seconds. It is negative while the player is behind.
    has_passed: bool  # The rival's final result is beaten.


class Race:
    def __init__(self, link: HubLink, session: Session) -> None:
        self._link, self._session = link, session
        self._question = Question[list[Rival]](link)  # The list is empty if the board is.
        self._challenged: tuple[HubRun, RunHeader] | None = None
        self._run: Run | None = None
        self._progress = 0.0
        self.lead: Lead | None = None
        self.passed_at: int | None = None  # The player passed the rival in this tick.
        self.on_passed: list[Callable[[], object]] = []
        session.on_start.append(self._begin)
        session.on_jump.append(lambda run: self._forget())

    def challenge(self, run: HubRun, header: RunHeader) -> None:
        """Make this the rival of the next run, if that has this header's seed and board."""
        self._challenged = run, header

    def step(self) -> None:
        run = self._run
        if run is None or run is not self._session.run_on_screen:
            self.lead = None
            return
        self._question.poll()
        self._progress = max(self._progress, run.progress)
        before, rivals = self.lead, self._question.answer
        self.lead = self._compare(run, rivals[0]) if rivals else None
        if before and self.lead and self.lead.has_passed and not before.has_passed and self.passed_at is None:
            self.passed_at = run.ticks
            for listener in self.on_passed:
                listener()

    def _begin(self, run: Run) -> None:
        self._forget()
        self._run, header = None, run.header
        if run is not self._session.run_in_play or header.rules:
            return
        board, chosen = self._board_of(header), None
        if self._challenged:
            challenged, wanted = self._challenged
            chosen = challenged if (wanted.seed, self._board_of(wanted)) == (header.seed, board) else None
        # A restart keeps the rival. Every daily run has the same seed, though, and the next has the usual rival.
        if chosen is None or header.daily:
            self._challenged = None
        if board and (chosen or header.daily or header.quest) and not why_not_sent(self._link.url, header):
            self._run = run
            self._question.ask(lambda hub: _find_rival(hub, board, chosen), patience=0 if chosen else _VERDICT_SECONDS)

    def _board_of(self, header: RunHeader) -> Board | None:
        return board_on(self._link.url, table_of(header), header.players)

    def _forget(self) -> None:
        self.lead, self.passed_at, self._progress = None, None, 0.0

    def _compare(self, run: Run, rival: Rival) -> Lead | None:
        if run.waves_are_held:  # The tutorial has no clock to beat.
            return None
        contest, seconds, final = contest_of(run.mode), run.ticks / TICKS_PER_SECOND, rival.pace.result
        if contest == "score":
            return Lead(rival, contest, rival.pace.score_gap(seconds, run.score), run.score > final.score)
        if contest == "endurance":
            return Lead(rival, contest, seconds - final.seconds, run.ticks > final.ticks)
        if run.outcome == "won":
            return Lead(rival, contest, final.seconds - seconds, run.ticks < final.ticks)
        return Lead(rival, contest, rival.pace.time_gap(seconds, self._progress), has_passed=False)


def _find_rival(hub: HubContact, board: Board, chosen: HubRun | None) -> list[Rival]:
    me = hub.me().id
    if chosen is None and (row := hub.client.standing(board, me).rival):
        chosen = row.run
    if chosen is None or chosen.result is None:
        return []
    is_oneself = me in players_of(chosen) and not (chosen.board and chosen.board.bots)
    return [Rival(chosen.names, is_oneself, Pace(hub.client.report(chosen.id), chosen.result))]
