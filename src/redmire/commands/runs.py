"""Commands that start, pause and report on runs."""

import re
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.game.launcher import Launcher
from redmire.game.library import Library
from redmire.game.live_run import RunRequest
from redmire.game.perk_picker import PerkPicker
from redmire.game.session import Session
from redmire.game.terrain import Terrain
from redmire.sim.records import TICKS_PER_SECOND
from redmire.states.ids import RESUMABLE, RUN_STATES, State
from redmire.states.machine import Machine

_OPTIONS = {"seed", "arena"}
_SEEDS = range(2**63)


def register_starting(console: Console, library: Library, launcher: Launcher) -> None:
    def option_words() -> list[str]:
        return ["seed=", *(f"arena={arena.id}" for arena in library.content.arenas.values() if arena.offered)]

    def usage() -> ConsoleError:
        modes = library.content.modes
        plain = "|".join(name for name, mode in modes.items() if not mode.quests)
        quests = "|".join(name for name, mode in modes.items() if mode.quests)
        return ConsoleError(f"Usage: play {plain}, or play {quests} <chapter.number>; either may end with seed=N")

    @console.command()
    def play(
        mode: Annotated[str, Arg(choices=lambda: library.content.modes)],
        quest: Annotated[
            str | None, Arg(choices=lambda: {**library.content.quests, **dict.fromkeys(option_words())})
        ] = None,
        *options: Annotated[str, Arg(label="option=value", choices=option_words)],
    ) -> None:
        """Start a new run of a mode or a quest (`play quest 1.1`), for g_players players.

        The options are seed=N, which gives the same run each time, and arena=<id> for Survival and Horde.
        """
        modes, mode = library.content.modes, mode.lower()
        if mode not in modes:
            raise unknown("mode", mode, modes)
        words = [word for word in (quest, *options) if word is not None]
        quests, chosen = [word for word in words if "=" not in word], _options_in(words)
        if len(quests) != modes[mode].quests:
            raise usage()
        seed = _seed_in(chosen["seed"]) if "seed" in chosen else None
        launcher.play(mode, quests[0] if quests else None, seed, chosen.get("arena"))

    @console.command()
    def restart() -> None:
        """Begin the current or last run again, with the same seed."""
        launcher.when_begun(launcher.restart)


def register(
    console: Console, machine: Machine[RunRequest], session: Session, picker: PerkPicker, terrain: Terrain
) -> None:
    @console.command()
    def game_pause() -> None:
        """Open the pause menu from a run or a mod."""
        if machine.state in RESUMABLE and not machine.demo:
            machine.request(State.PAUSE)
        elif not console.script.origin.key:
            raise ConsoleError("game_pause works only in a run or a mod")

    @console.command()
    def pause() -> None:
        """Stop or restart a run's simulation under the key help."""
        if machine.state in RUN_STATES and not machine.demo:
            machine.paused = not machine.paused
        elif not console.script.origin.key:
            raise ConsoleError("pause works only in a run")

    @console.command()
    def pickperk() -> None:
        """Open the perk selection, if a perk is due."""
        picker.open(console.script.origin.pad)

    @console.command()
    def telltimesurvived() -> None:
        """Print the current or last run's time."""
        console.log.print(f"Survived: {session.run.ticks // TICKS_PER_SECOND if session.run else 0} seconds.")

    @console.command()
    def generateterrain() -> None:
        """Make new ground, in the menu or in a run."""
        terrain.generate()


def _options_in(words: list[str]) -> dict[str, str]:
    chosen = {name: value for name, is_option, value in (word.lower().partition("=") for word in words) if is_option}
    for name in chosen.keys() - _OPTIONS:
        raise unknown("option", name, _OPTIONS)
    return chosen


def _seed_in(value: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,19}", value) and int(value) in _SEEDS):
        raise ConsoleError(f'seed must be a whole number from 0 to {_SEEDS[-1]}, not "{value}"')
    return int(value)
