"""Commands that print a score table: the profile's own, or the hub's board."""

from typing import Annotated, get_args

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.game.recording.summary import table_of
from redmire.game.run.session import Session
from redmire.hub_api.messages import BoardPage, HubPlayer, View
from redmire.resources.plain_text import plain
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HUB_ERRORS, HubLink
from redmire.rivals.map_boards import board_on, why_no_board
from redmire.sim.header import RULES_VERSION
from redmire.storage.profile import Profile
from redmire.storage.rows import ScoreTable, table_for
from redmire.storage.run_info import MAX_NAME
from redmire.storage.summary import Summary, clock_text, week_of
from redmire.ui.wording.ranking import verdict_text

_VIEWS: tuple[View, ...] = get_args(View)
_VERDICT_SECONDS = 60


def register(console: Console, session: Session, profile: Profile, link: HubLink) -> None:
    say = console.log.print

    def last_table() -> tuple[ScoreTable, int]:
        if run := session.last_run:
            return table_of(run.header), run.header.players
        if row := profile.newest():
            return table_for(row.summary, row.rules_version), row.summary.players
        raise ConsoleError("There has been no run yet; start one with: play survival")

    @console.command()
    def scores() -> None:
        """Print your own score table for the current or last run."""
        table, players = last_table()
        rows = profile.high_scores(table, players)
        say(f"{_title(table, players)}: {'your high scores' if rows else 'no scores yet'}")
        for place, row in enumerate(rows, 1):
            say(_line(place, plain(row.name, MAX_NAME), row.summary, row.day[:10]))

    @console.command()
    def board(view: Annotated[str, Arg(label="|".join(_VIEWS), choices=lambda: _VIEWS)] = "top") -> None:
        """Print the hub's board for the current or last run, once that run has been checked. A script waits for it."""
        chosen = next((each for each in _VIEWS if each == view.casefold()), None)
        if chosen is None:
            raise unknown("view", view, _VIEWS)
        table, players = last_table()
        if (wanted := board_on(link.url, table, players)) is None:
            raise ConsoleError(why_no_board(link.url, table.map))

        def fetch(hub: HubContact) -> tuple[HubPlayer, BoardPage, BoardPage]:
            me = hub.me()
            own = hub.client.board(wanted, "around", player=me.id, limit=1)
            return me, hub.client.board(wanted, chosen, player=me.id), own

        def show(answer: tuple[HubPlayer, BoardPage, BoardPage]) -> None:
            me, page, around = answer
            link.step()
            say(f"{_title(table, players)} on {link.url}: {page.entries:,} ranked")
            own = [row for row in around.rows if me.id in (each.id for each in row.run.team)]
            for row in [*page.rows, *(row for row in own if row not in page.rows)]:
                if result := row.run.result:
                    mark = "  (you)" if row in own else ""
                    say(_line(row.place, row.run.names, result, f"{row.run.received:%Y-%m-%d}  run {row.run.id}{mark}"))
            if (stored := session.stored) and not stored.ranking.ranked:
                say(f"The last run was not sent. {verdict_text(stored.ranking)}")
            if waiting := len(link.outbox.run_ids()):
                say(f"Runs of yours that have no verdict yet: {waiting}")

        console.when_done(link.ask(fetch, patience=_VERDICT_SECONDS), show, HUB_ERRORS)


def _title(table: ScoreTable, players: int) -> str:
    week = week_of(table.mode, table.daily)
    parts = [table.mode, table.quest, table.arena, table.difficulty, table.mutators]
    parts += [f"danger {table.danger}"] * bool(table.danger)
    parts += [f"of the map {table.map}"] * bool(table.map)
    title = (f"weekly {week}" if week else f"daily {table.daily}") if table.daily else " ".join(filter(None, parts))
    rules = f", rules {table.rules_version}" if table.rules_version != RULES_VERSION else ""
    return f"{title}, {players} player{'s' if players > 1 else ''}{rules}"


def _line(place: int, name: str, result: Summary, rest: str) -> str:
    return f"{place:>5}  {name:<{MAX_NAME}} {result.score_text:>12}  {clock_text(result.seconds):>6}  {rest}"
