"""Turns the choices in a request into a board that a run could be on."""

from collections.abc import Container
from datetime import date

from msgspec.structs import replace
from sqlalchemy import Connection

from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.game.run.weekly import dated_header
from redmire.hub.store import maps
from redmire.hub_api.board import Board
from redmire.hub_api.errors import malformed, not_found
from redmire.sim.header import RULES_VERSION


def sensible(asked: Board, today: date) -> Board:
    """Drop the choices that the mode does not have, and fill in those that it needs. Raises Refusal."""
    content, rules = builtin_content(), min(asked.rules, RULES_VERSION)
    if not (mode := content.modes.get(asked.mode)):
        raise not_found("mode")
    if asked.daily:
        header = dated_header(asked.mode, min(_day_in(asked.daily), today), asked.players)
        return replace(Board.of_header(header, bots=asked.bots), rules=rules)
    _require_known("quest", asked.quest, content.quests)
    _require_known("arena", asked.arena, content.arenas)
    _require_known("difficulty", asked.difficulty, content.difficulties)
    asked_mutators = list(filter(None, asked.mutators.split(",")))
    for mutator in asked_mutators:
        _require_known("mutator", mutator, content.mutators)
    mutators = [each for each in content.mutators if each in asked_mutators]
    return Board(
        mode.id,
        quest=(asked.quest or next(iter(content.quests))) if mode.quests else "",
        arena=asked.arena if mode.any_arena else "",
        difficulty="" if mode.expedition or asked.difficulty == USUAL_DIFFICULTY else asked.difficulty,
        mutators="" if mode.typing else ",".join(mutators),
        danger=min(asked.danger, len(content.dangers)) if mode.expedition else 0,
        players=min(asked.players, mode.player_limit),
        bots=asked.bots,
        rules=rules,
    )


def sensible_on_map(connection: Connection, asked: Board) -> Board:
    """Only the level is checked, since a map may have choices of its own. Raises Refusal."""
    levels = maps.levels_of(connection, maps.shown_version(connection, asked.map_version).id)
    if not any((level.board.mode, level.board.quest) == (asked.mode, asked.quest) for level in levels):
        raise not_found("level")
    return replace(asked, daily="", difficulty="" if asked.difficulty == USUAL_DIFFICULTY else asked.difficulty)


def _require_known(kind: str, entry_id: str, table: Container[str]) -> None:
    if entry_id and entry_id not in table:
        raise not_found(kind)


def _day_in(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise malformed("`daily` is not a date such as 2027-01-31") from error
