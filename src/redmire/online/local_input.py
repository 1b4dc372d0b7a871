"""What the players at this machine do in a shared run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.input.controls import Controls
from redmire.game.run.bot_build import BotBuild
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.session import Session
from redmire.game.run.tick_sources import read_local_input
from redmire.game.settings import Settings
from redmire.sim.commands import RunCommand, ShopMove
from redmire.sim.inputs import Inputs

if TYPE_CHECKING:
    from redmire.sim.autopilot.player import Autopilot
    from redmire.sim.run import Run


@dataclass(eq=False)
class LocalInput:
    session: Session
    settings: Settings
    controls: Controls
    build_tools: BuildTools
    bot_build: BotBuild
    reach_the_run: Callable[[], bool]  # Input does not reach the run while the players are in a menu or the console.

    def __post_init__(self) -> None:
        self._pilot: tuple[Run, Autopilot] | None = None

    def read(self, run: Run, own: Sequence[int]) -> tuple[Inputs, list[RunCommand]]:
        """The inputs are of all players, and only those of `own` mean anything."""
        if self.settings.bot.on and own:
            self.session.flag("autopilot")
            inputs = self.pilot(run).inputs()
            return inputs, [] if self.bot_build.leaves_choices(run) else self.pilots_commands(run, own)
        inputs, commands = read_local_input(run, self.controls, self.build_tools)
        if not self.reach_the_run():
            inputs["move_x"] = inputs["move_y"] = 0
        self.controls.end_tick()
        return inputs, _given_by(own, commands)

    def pilot(self, run: Run) -> Autopilot:
        from redmire.sim.autopilot.player import Autopilot

        if self._pilot is None or self._pilot[0] is not run:
            self._pilot = run, Autopilot(run)
        self._pilot[1].buying = self.bot_build.buying
        return self._pilot[1]

    def pilots_commands(self, run: Run, players: Sequence[int]) -> list[RunCommand]:
        commands = self.pilot(run).commands() if players else []
        # The autopilot retires in the name of the first player, who may be at another machine.
        own = [ShopMove(players[0], "retire") if retires(command) else command for command in commands]
        return _given_by(players, own)


def retires(command: RunCommand) -> bool:
    return isinstance(command, ShopMove) and command.move == "retire"


def _given_by(players: Sequence[int], commands: list[RunCommand]) -> list[RunCommand]:
    return [command for command in commands if getattr(command, "player", 0) in players]
