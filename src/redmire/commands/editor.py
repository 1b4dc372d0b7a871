"""The command that opens the editor."""

from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.editor.workshop import Workshop
from redmire.game.input.desktop import Desktop
from redmire.game.recording.live_run import RunRequest
from redmire.states.ids import State
from redmire.states.machine import Machine


def register(console: Console, workshop: Workshop, machine: Machine[RunRequest], desktop: Desktop) -> None:
    @console.command()
    def edit(name: str) -> None:
        """Open a map in the editor."""
        if desktop.inset_scene is None:
            raise ConsoleError("The editor needs the game's window")
        workshop.open(workshop.folder / name)
        machine.request(State.EDITOR)
