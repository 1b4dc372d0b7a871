"""Commands that start runs."""

import re
from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.content.schema import Content, Mode
from redmire.game.input.desktop import Desktop
from redmire.game.library import Library
from redmire.game.run.daily import DAILY
from redmire.game.run.launcher import Launcher
from redmire.game.run.run_code import is_code
from redmire.game.run.weekly import WEEKLY
from redmire.sim.header import RunHeader

_OPTIONS = ("seed", "difficulty", "trooper", "arena", "mutators", "danger")
_SEEDS = range(2**63)


def register(console: Console, library: Library, launcher: Launcher, players: Cvar, desktop: Desktop) -> None:
    def option_words() -> list[str]:
        content = library.content
        arenas = [arena.id for arena in content.arenas.values() if arena.offered]
        dangers = map(str, range(len(content.dangers) + 1))
        values: list[Iterable[str]] = [[""], content.difficulties, content.troopers, arenas, content.mutators, dangers]
        return [f"{option}={value}" for option, choices in zip(_OPTIONS, values, strict=True) for value in choices]

    def usage() -> ConsoleError:
        modes = library.content.modes
        plain = "|".join(name for name, mode in modes.items() if not mode.quests)
        quests = "|".join(name for name, mode in modes.items() if mode.quests)
        options = ", ".join(f"{option}=" for option in _OPTIONS)
        return ConsoleError(f"Usage: play {plain}, or play {quests} <chapter.number>; either may end with {options}")

    @console.command()
    def play(
        mode: Annotated[str, Arg(choices=lambda: {*library.content.modes, DAILY, WEEKLY})],
        quest: Annotated[
            str | None, Arg(choices=lambda: {**library.content.quests, **dict.fromkeys(option_words())})
        ] = None,
        *options: Annotated[str, Arg(label="option=value", choices=option_words)],
    ) -> None:
        """Start a new run for g_players players: a mode, a quest (`play quest 1.1`), `daily`, `weekly` or a run code.

        The options are seed=N, difficulty=<id>, trooper=<id> (or one for each player, with commas), mutators=<id>,<id>,
        arena=<id> for Survival and Horde, and danger=N for Expedition, which has no difficulties.
        """
        modes, mode = library.content.modes, mode.lower()
        words = [word for word in (quest, *options) if word is not None]
        if mode not in modes and (mode in (DAILY, WEEKLY) or is_code(mode)):
            if any(re.search(r"\w", word) for word in words):
                raise ConsoleError(
                    "The daily, the weekly and a run code take no options: they are the same for everyone"
                )
            if mode == DAILY:
                launcher.play_daily()
            elif mode == WEEKLY:
                launcher.play_weekly()
            else:
                launcher.play_code(mode)
            return
        if mode not in modes:
            raise unknown("mode", mode, [*modes, DAILY, WEEKLY])
        quests = [word for word in words if "=" not in word]
        if len(quests) != modes[mode].quests:
            raise usage()
        asked = RunHeader(mode, players=players.whole, quest=quests[0] if quests else None)
        launcher.play(*chosen_run(asked, words, library.content))

    @console.command()
    def restart() -> None:
        """Begin the current or last run again, with the same seed."""
        launcher.when_begun(launcher.restart)

    @console.command()
    def code() -> None:
        """Print and copy the code of the current or last run. `play <code>` gives anyone the same run."""

        def show() -> None:
            if (word := launcher.code()) is None:
                raise ConsoleError("There is no run that has a code; a mod's own run has none")
            console.log.print(word)
            if desktop.copy:
                desktop.copy(word)

        launcher.when_begun(show)


def chosen_run(asked: RunHeader, words: list[str], content: Content) -> tuple[RunHeader, int | None]:
    """Return the header with the options among these words, and the seed if one is given."""
    chosen = _options_in(words)
    header = replace(
        asked,
        arena=chosen.get("arena"),
        difficulty=chosen.get("difficulty"),
        troopers=_list_in(chosen.get("trooper", "")),
        mutators=_list_in(chosen.get("mutators", "")),
        danger=_danger_in(chosen["danger"], content.modes[asked.mode], content) if "danger" in chosen else 0,
    )
    return header, _seed_in(chosen["seed"]) if "seed" in chosen else None


def _options_in(words: list[str]) -> dict[str, str]:
    chosen = {name: value for name, is_option, value in (word.lower().partition("=") for word in words) if is_option}
    for name in chosen.keys() - _OPTIONS:
        raise unknown("option", name, _OPTIONS)
    return chosen


def _list_in(value: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, value.split(","))))


def _danger_in(value: str, mode: Mode, content: Content) -> int:
    if not mode.expedition:
        raise ConsoleError(f"{mode.name} has no danger levels; it takes difficulty=<id>")
    if value not in map(str, range(len(content.dangers) + 1)):
        raise ConsoleError(f'danger must be a whole number from 0 to {len(content.dangers)}, not "{value}"')
    return int(value)


def _seed_in(value: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,19}", value) and int(value) in _SEEDS):
        raise ConsoleError(f'seed must be a whole number from 0 to {_SEEDS[-1]}, not "{value}"')
    return int(value)
