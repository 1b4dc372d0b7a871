"""Commands that start, pause and report on runs."""

from typing import Annotated, cast

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.names import unknown
from redmire.content.references import MODES
from redmire.game.services import Services
from redmire.sim.records import TICKS_PER_SECOND, ModeName
from redmire.states.ids import RESUMABLE, RUN_STATES, State


def register(game: Services) -> None:
    console, machine, session = game.console, game.machine, game.session

    @console.command()
    def play(
        mode: Annotated[str, Arg(choices=lambda: {mode: game.library.content.modes[mode] for mode in MODES})],
        quest: Annotated[str | None, Arg(choices=lambda: game.library.content.quests)] = None,
    ) -> None:
        """Start a new run of survival, rush, horde, typo or a quest (`play quest 1.1`), for g_players players."""
        mode = mode.lower()
        if mode not in MODES:
            raise unknown("mode", mode, MODES)
        if (mode == "quest") != (quest is not None):
            raise ConsoleError("Usage: play survival|rush|horde|typo, or play quest <chapter.number>")
        session.play(cast(ModeName, mode), quest)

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
        if machine.state is State.GAMEPLAY and game.perk_due(console.script.origin.pad) is not None:
            game.controls.perk_pad = console.script.origin.pad
            machine.enter(State.PERK_SELECTION)

    @console.command()
    def telltimesurvived() -> None:
        """Print the current or last run's time."""
        console.log.print(f"Survived: {session.run.ticks // TICKS_PER_SECOND if session.run else 0} seconds.")

    @console.command()
    def generateterrain() -> None:
        """Make new ground, in the menu or in a run."""
        game.terrain.generate()
