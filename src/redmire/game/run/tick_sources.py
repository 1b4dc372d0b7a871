"""Where a tick's inputs and commands come from. A replay's source is its `Playback`.

Commands follow their tick, so the run that `status`, a save or a rewind finds at a tick is the same one.
"""

from typing import TYPE_CHECKING, Protocol

from redmire.game.input.controls import Controls
from redmire.game.recording.track import Track
from redmire.game.run.bot_build import BotBuild
from redmire.game.run.build_tools import BuildTools
from redmire.sim.commands import RunCommand, TypeWord
from redmire.sim.inputs import Inputs

if TYPE_CHECKING:
    from redmire.sim.run import Run


class TickSource(Protocol):
    def feed(self) -> None:
        """Give the track one tick, and the commands after it."""


def read_local_input(run: "Run", controls: Controls, build_tools: BuildTools) -> tuple[Inputs, list[RunCommand]]:
    """Return what those who play by hand do in the next tick."""
    inputs = controls.inputs(run.world)
    commands: list[RunCommand] = [*build_tools.orders(inputs)]
    controls.assist(run.world, inputs, build_tools.tool)
    if controls.typed_words:
        commands.append(TypeWord(controls.typed_words.popleft()))
    return inputs, commands


class LocalPlayers:
    def __init__(self, track: Track, controls: Controls, build_tools: BuildTools) -> None:
        self._build_tools = build_tools
        self._track = track
        self._controls = controls

    def feed(self) -> None:
        inputs, commands = read_local_input(self._track.run, self._controls, self._build_tools)
        self._track.tick(inputs)
        for command in commands:
            self._track.apply(command)


class Bot:
    def __init__(self, track: Track, build: BotBuild, *, is_demo: bool) -> None:
        from redmire.sim.autopilot.player import Autopilot

        self._track, self._build, self._is_demo = track, build, is_demo
        self._autopilot = Autopilot(track.run)

    def feed(self) -> None:
        self._autopilot.buying = self._build.buying
        self._track.tick(self._autopilot.inputs())
        if self._build.leaves_choices(self._track.run) and not self._is_demo:
            return
        for command in self._autopilot.commands() if self._track.run.outcome == "running" else ():
            self._track.apply(command)
