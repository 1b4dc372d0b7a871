"""The `+action` and `-action` commands that held keys are bound to."""

from redmire.console.command import Command
from redmire.console.interpreter import Console
from redmire.game.input.actions import HELD_ACTIONS
from redmire.game.input.controls import Controls


def register(console: Console, controls: Controls) -> None:
    for name, action in HELD_ACTIONS.items():
        _register_pair(console, controls, name, action.label.lower() + action.note)


def _register_pair(console: Console, controls: Controls, action: str, meaning: str) -> None:
    def hold() -> None:
        controls.hold(action, console.script.origin)

    def let_go() -> None:
        controls.let_go(action, console.script.origin)

    console.names.add(Command(hold, f"+{action}", f"Until -{action}: {meaning}."))
    console.names.add(Command(let_go, f"-{action}", f"End +{action}."))
