"""Checks what a player asks of a run against the content, and fills in what they left open."""

from collections.abc import Collection

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.console.names import unknown
from redmire.content.choices import MAX_MUTATORS, USUAL_DIFFICULTY
from redmire.content.schema import Content
from redmire.sim.header import RunHeader
from redmire.translation import translatable, translatable_plural


def completed(asked: RunHeader, content: Content) -> RunHeader:
    """Fill in what was left open, or raise ConsoleError. The last trooper named also serves for further players."""
    _require("mode", [asked.mode], content.modes)
    _require("quest", [asked.quest], content.quests)
    _require("arena", [asked.arena], content.arenas)
    _require("difficulty", [asked.difficulty], content.difficulties)
    _require("trooper", asked.troopers, content.troopers)
    _require("mutator", asked.mutators, content.mutators)
    mode = content.modes[asked.mode]
    if asked.arena is not None and not mode.any_arena:
        raise ConsoleError(translatable("{mode} has no choice of arena", mode=mode.translatable_name))
    if mode.expedition and asked.difficulty is not None:
        raise ConsoleError(f"{mode.name} has no difficulties; it takes danger=0 to danger={len(content.dangers)}")
    if asked.danger > (len(content.dangers) if mode.expedition else 0):
        raise ConsoleError(
            translatable("{mode} has no danger level {danger}", mode=mode.translatable_name, danger=asked.danger)
        )
    if mode.typing and (asked.troopers or asked.mutators):
        raise ConsoleError(translatable("{mode} has no troopers or mutators", mode=mode.translatable_name))
    if len(asked.troopers) > asked.players:
        raise ConsoleError(f"That is {len(asked.troopers)} troopers, and g_players is {asked.players}")
    if len(set(asked.mutators)) > MAX_MUTATORS:
        raise ConsoleError(
            translatable_plural(
                "A run takes at most {count} mutator", "A run takes at most {count} mutators", MAX_MUTATORS
            )
        )
    players = min(asked.players, mode.player_limit)
    troopers = asked.troopers or tuple(content.troopers)[: 0 if mode.typing else 1]
    has_usual = USUAL_DIFFICULTY in content.difficulties and not mode.expedition
    return replace(
        asked,
        players=players,
        difficulty=asked.difficulty or (USUAL_DIFFICULTY if has_usual else None),
        troopers=(troopers + troopers[-1:] * players)[:players],
        mutators=tuple(mutator for mutator in content.mutators if mutator in asked.mutators),
    )


def _require(kind: str, names: Collection[str | None], table: Collection[str]) -> None:
    for name in names:
        if name is not None and name not in table:
            raise unknown(kind, name, table)
