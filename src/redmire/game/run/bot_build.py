"""The cvar `bot_build`, which says what the autopilot buys in an expedition."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.console.cvar import Cvar
from redmire.console.names import unknown
from redmire.game.library import Library
from redmire.sim.modes.rules import expedition_of

if TYPE_CHECKING:
    from redmire.sim.autopilot.expedition import Buying
    from redmire.sim.run import Run

_WITHOUT_A_BUILD = ("manual", "none", "random")


class BotBuild(Cvar):
    """Its choices come from the content, so a mod can add to them."""

    def __init__(self, library: Library) -> None:
        self._library = library
        description = (
            "What the autopilot buys in an expedition: none, random, or towards one of `list builds`. "
            "With manual it only fights, and you pick perks, shop and choose the route."
        )
        super().__init__("bot_build", "random", description)

    @property
    def buying(self) -> Buying:
        """If its build has gone with a mod, the autopilot buys at random."""
        return "none" if self.text == "none" else self._library.content.builds.get(self.text, "random")

    def leaves_choices(self, run: Run) -> bool:
        """Say whether the autopilot only fights in this run, and leaves every choice to a person."""
        return self.text == "manual" and expedition_of(run.rules) is not None

    def _read(self, text: str) -> tuple[str, float]:
        name = text.strip().lower()
        if name not in _WITHOUT_A_BUILD and name not in self._library.content.builds:
            raise unknown("build", text, [*_WITHOUT_A_BUILD, *self._library.content.builds])
        return super()._read(name)
