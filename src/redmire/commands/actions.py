"""The `+action` and `-action` commands that held keys are bound to."""

from redmire.console.command import Command
from redmire.game.controls import ACTIONS
from redmire.game.services import Services


def register(game: Services) -> None:
    for action, meaning in ACTIONS.items():
        _register_pair(game, action, meaning)


def _register_pair(game: Services, action: str, meaning: str) -> None:
    console = game.console

    def hold() -> None:
        game.controls.hold(action, console.script.origin)

    def let_go() -> None:
        game.controls.let_go(action, console.script.origin)

    console.names.add(Command(hold, f"+{action}", f"Until -{action}: {meaning}."))
    console.names.add(Command(let_go, f"-{action}", f"End +{action}."))
