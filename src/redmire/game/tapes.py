"""A run with a tape: `Recorder` writes one while the run is played, and `Playback` plays one back and checks it."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

import numpy as np

from redmire.content.schema import Content
from redmire.sim.records import INPUT, TICKS_PER_SECOND, Inputs, RunCommand, RunHeader, checked
from redmire.storage.replay import ReplayError, Tape
from redmire.storage.summary import Summary

if TYPE_CHECKING:
    from redmire.sim.run import Run


def new_run(header: RunHeader, content: Content) -> Run:
    # Imported here because it brings in Numba, which takes seconds.
    from redmire.sim.run import Run

    return Run(header, content)


def summarise(run: Run) -> Summary:
    header, result = run.header, run.result()
    return Summary(
        header.mode,
        header.quest or "",
        header.players,
        result.outcome,
        result.ticks,
        result.score,
        result.kills,
        result.shots,
        result.hits,
        result.level,
        result.weapon,
        result.words_per_minute,
    )


class Recorder:
    """Every change to a played run goes through here."""

    def __init__(self, header: RunHeader, content: Content) -> None:
        self.run = new_run(header, content)
        self._tape = Tape(self.run.header, bytearray(), [], [])

    @property
    def over(self) -> bool:
        return self.run.outcome != "running"

    def apply(self, command: RunCommand) -> int:
        """Raises ValueError for a command that the run refuses."""
        command = checked(command)
        answer = self.run.apply(command)
        self._tape.commands.append((self.run.ticks, command))
        return answer

    def tick(self, inputs: Inputs) -> None:
        if self.over:
            return
        self.run.tick(inputs)
        self._tape.inputs += inputs.tobytes()
        if self.run.ticks % TICKS_PER_SECOND == 0:
            self._tape.checksums.append(self.run.checksum())

    def tape(self) -> Tape:
        self._tape.final_checksum = self.run.checksum()
        return self._tape


class Playback:
    """`mismatch` says where the run first went another way than the recording; playing stops there."""

    def __init__(self, tape: Tape, result: Summary, content: Content) -> None:
        try:
            self.run = new_run(tape.header, content)
        except ValueError as error:
            raise ReplayError(f"it is damaged: {error}") from error
        self.length = tape.ticks
        self.speed = 1.0
        self.over = False
        self.mismatch = ""
        self._tape = tape
        self._result = result
        self._inputs = np.frombuffer(tape.inputs, INPUT).reshape(-1, tape.header.players)
        self._commands = deque(tape.commands)

    def tick(self) -> None:
        run = self.run
        try:
            while self._commands and self._commands[0][0] == run.ticks:
                run.apply(self._commands.popleft()[1])
        except ValueError as error:
            self._differ(f"a command was refused ({error})")
            return
        if run.ticks == self.length:
            self._finish()
        elif run.outcome != "running":
            self._differ("the run ended early")
        else:
            run.tick(self._inputs[run.ticks])
            second, part = divmod(run.ticks, TICKS_PER_SECOND)
            if part == 0 and run.checksum() != self._tape.checksums[second - 1]:
                self._differ("the checksum differs", second)

    def _finish(self) -> None:
        self.over = True
        if self.run.checksum() != self._tape.final_checksum:
            self._differ("the last checksum differs")
        elif summarise(self.run) != self._result:
            self._differ(f"the result is {summarise(self.run)}")

    def _differ(self, how: str, second: int | None = None) -> None:
        """Seconds count from 1: second 1 is ticks 1 to 60."""
        self.over = True
        self.mismatch = f"Differs in second {second or self.run.ticks // TICKS_PER_SECOND + 1}: {how}"
