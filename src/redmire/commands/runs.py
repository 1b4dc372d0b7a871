"""Commands that pause and report on runs."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import Range
from redmire.game.presentation.terrain import Terrain
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.perk_picker import PerkPicker
from redmire.game.run.session import Session
from redmire.online.online import Online
from redmire.sim.commands import PickPerk
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.perk_offers import OFFER_SIZE
from redmire.states.ids import RESUMABLE, RUN_STATES, State
from redmire.states.machine import Machine

_PERK = Arg(Range(1, OFFER_SIZE, whole=True), label=f"1-{OFFER_SIZE}")


def register(
    console: Console,
    machine: Machine[RunRequest],
    session: Session,
    picker: PerkPicker,
    terrain: Terrain,
    online: Online,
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
        """Stop or restart a run's simulation under the key help. Online, a guest asks the host to."""
        if session.is_shared:
            online.pause()
        elif machine.state in RUN_STATES and not machine.demo:
            machine.paused = not machine.paused
        elif not console.script.origin.key:
            raise ConsoleError("pause works only in a run")

    @console.command()
    def pickperk(place: Annotated[int | None, _PERK] = None) -> None:
        """Open the perk selection, if a perk is due. With a number, take that perk of the offer at once."""
        pad, run = console.script.origin.pad, session.run_in_play
        if place is None:
            picker.open(pad)
        elif run is None or (player := picker.due(pad)) is None:
            raise ConsoleError("No perk is due")
        elif place > len(offer := run.perk_offer(player)):
            raise ConsoleError(f"The offer has no perk {place}; it has {', '.join(offer)}")
        else:
            session.apply(PickPerk(player, offer[place - 1]))
            session.end_if_over()

    @console.command()
    def telltimesurvived() -> None:
        """Print the current or last run's time."""
        console.log.print(
            f"Survived: {session.latest_run.ticks // TICKS_PER_SECOND if session.latest_run else 0} seconds."
        )

    @console.command()
    def generateterrain() -> None:
        """Make new ground, in the menu or in a run."""
        terrain.generate()
