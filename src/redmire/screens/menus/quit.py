"""Entering this state ends the game."""

from dataclasses import dataclass

from redmire.console.interpreter import Console
from redmire.screens.base import Screen


@dataclass(eq=False)
class Quit(Screen):
    console: Console

    def enter(self) -> None:
        self.console.halted = True
