"""Where a tick's inputs and commands come from. A replay's source is its `Playback`.

Commands follow their tick, so the run that `status`, a save or a rewind finds at a tick is the same one.
"""

from typing import Protocol

from redmire.game.builder import Builder
from redmire.game.controls import Controls
from redmire.game.track import Track
from redmire.sim.records import TypeWord


class TickSource(Protocol):
    def feed(self) -> None:
        """Give the track one tick, and the commands after it."""


class LocalPlayers:
    def __init__(self, track: Track, controls: Controls, builder: Builder) -> None:
        self._builder = builder
        self._track = track
        self._controls = controls

    def feed(self) -> None:
        inputs = self._controls.inputs(self._track.run.world)
        orders = self._builder.orders(self._track.run, inputs)
        self._controls.assist(self._track.run.world, inputs, self._builder.tool)
        self._track.tick(inputs)
        for order in orders:
            self._track.apply(order)
        if self._controls.typed_words:
            self._track.apply(TypeWord(self._controls.typed_words.popleft()))


class Bot:
    def __init__(self, track: Track) -> None:
        from redmire.sim.autopilot import Autopilot

        self._track = track
        self._autopilot = Autopilot(track.run)

    def feed(self) -> None:
        self._track.tick(self._autopilot.inputs())
        for command in self._autopilot.commands() if self._track.run.outcome == "running" else ():
            self._track.apply(command)
