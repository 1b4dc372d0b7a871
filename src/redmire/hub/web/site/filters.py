"""Reads the form above a board, and lists the choices that a board's mode has."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from starlette.datastructures import QueryParams

from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.game.run.daily import daily_header
from redmire.game.run.weekly import dated_header
from redmire.hub.web.site.labels import players_text, rules_text
from redmire.hub_api.board import Board
from redmire.hub_api.errors import malformed
from redmire.sim.header import RULES_VERSION
from redmire.storage.summary import WEEKLY_MODE
from redmire.translation import _
from redmire.ui.wording.names import danger_text


class BoardFilter(NamedTuple):
    """The options map each value of the parameter `name` to its text."""

    name: str
    label: str
    options: dict[str, str]
    chosen: str


def asked_board(parameters: QueryParams, today: date) -> Board:
    """Without a mode, this is today's daily. A form sends each mutator by itself. Raises Refusal."""
    given = dict(parameters) | {"mutators": ",".join(parameters.getlist("mutators"))}
    if not given.get("mode"):
        given["mode"], given["daily"] = daily_header(today, 1).mode, given.get("daily") or today.isoformat()
    try:
        return Board.of_query(given)
    except msgspec.ValidationError as error:
        raise malformed(str(error)) from error


def period_of(mode: str) -> timedelta:
    return timedelta(days=7 if mode == WEEKLY_MODE else 1)


def neighbour(board: Board, step: int, today: date) -> Board | None:
    """Return the daily or weekly that is so many later, if it has begun."""
    with suppress(ValueError, OverflowError):
        if (day := date.fromisoformat(board.daily) + step * period_of(board.mode)) <= today:
            header = dated_header(board.mode, day, board.players)
            return replace(Board.of_header(header, bots=board.bots), rules=board.rules)
    return None


def filters_of(board: Board) -> list[BoardFilter]:
    content, filters = builtin_content(), []

    def add(name: str, label: str, options: dict[str, str], chosen: object) -> None:
        options.setdefault(str(chosen), str(chosen))  # An old board may have a choice that has gone since.
        if len(options) > 1:
            filters.append(BoardFilter(name, label, options, str(chosen)))

    if not (mode := content.modes.get(board.mode)):
        return []
    if mode.quests:
        add(
            "quest",
            _("Quest"),
            {each.id: f"{each.id}  {each.shown_name}" for each in content.quests.values()},
            board.quest,
        )
    if mode.any_arena and not board.daily:
        arenas = {
            each.id: each.shown_name for each in content.arenas.values() if each.offered or each.id == board.arena
        }
        add("arena", _("Arena"), {"": _("Open field"), **arenas}, board.arena)
    if mode.expedition and not board.daily:
        levels = range(len(content.dangers) + 1)
        add("danger", _("Danger"), {str(level): danger_text(level) for level in levels}, board.danger)
    elif not board.daily:
        names = {
            "" if each.id == USUAL_DIFFICULTY else each.id: each.shown_name for each in content.difficulties.values()
        }
        add("difficulty", _("Difficulty"), names, board.difficulty)
    counts = range(1, mode.player_limit + 1)
    add("players", _("Players"), {str(count): players_text(count) for count in counts}, board.players)
    add("bots", _("Played by"), {"0": _("People"), "1": _("Bots")}, int(board.bots))
    add("rules", _("Rules"), {str(each): rules_text(each) for each in range(RULES_VERSION, 0, -1)}, board.rules)
    return filters
