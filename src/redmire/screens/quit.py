"""State 10."""

from redmire.screens.base import Screen


class Quit(Screen):
    def enter(self) -> None:
        self.game.console.execute("quit")
