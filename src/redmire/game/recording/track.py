"""A run on its tape. At the tape's end it records; anywhere before, it plays the tape and checks it.

    track = Track(Tape(header, content))
    track.tick(inputs); track.apply(command)    # recorded
    track.seek(600)                             # back, by a keyframe and the tape
    track.cut()                                 # to record on from there

To be "at" a tick is to stand after that tick and after the commands that followed it.
"""

from collections.abc import Callable

import numpy as np

from redmire.content.schema import Content
from redmire.game.recording.seek_index import Position, SeekIndex
from redmire.game.recording.summary import summary_of
from redmire.sim.checking import checked
from redmire.sim.commands import Arrive, RunCommand
from redmire.sim.compiling.loader import fill_cache
from redmire.sim.dtypes import EVENT, Records
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT, Inputs
from redmire.storage.save import Keyframe
from redmire.storage.summary import Summary
from redmire.storage.tape import WORK_LIMIT, Tape, allowed_work, work_of


class Track:
    """`mismatch` says where the run first went another way than the tape; it goes no further from there."""

    def __init__(self, tape: Tape, looks: Content | None = None, seek_index: SeekIndex | None = None) -> None:
        """`looks` is the tape's content with other art. Raises ValueError if the header does not fit the content."""
        fill_cache()
        # Imported here because it brings in Numba, which takes seconds.
        from redmire.sim.run import Run

        self.run = Run(tape.header, looks or tape.content)
        self.tape = tape
        self.seek_index = seek_index or SeekIndex(tape, played=True)
        self.mismatch = ""
        self._applied = 0
        self._unheard: list[Records] = []
        self._count_work()
        self._take_note(keyframe=True)
        self._replay_commands()

    @property
    def position(self) -> Position:
        return self.run.ticks, self._applied

    @property
    def at_end(self) -> bool:
        return self.run.ticks >= self.tape.ticks

    def tick(self, inputs: Inputs) -> None:
        if self.run.outcome == "running":
            self._tick(inputs)
            self.tape.inputs += inputs.tobytes().ljust(self.tape.tick_size, b"\0")

    def apply(self, command: RunCommand) -> int:
        """Raises ValueError for a command that the run refuses, or that no replay may hold."""
        command = checked(command)
        if self._work + work_of(command, self.run.header.rules_version) > allowed_work(self.run.ticks):
            raise ValueError(f"Too much at once: {WORK_LIMIT}")
        answer = self._apply(command)
        self._work += work_of(command, self.run.header.rules_version)
        self.tape.commands.append((self.run.ticks, command))
        return answer

    def replay_tick(self) -> None:
        if self.mismatch or self.at_end:
            return
        if self.run.outcome != "running":
            self.differ("the run ended early")
            return
        start = self.run.ticks * self.tape.tick_size
        self._tick(np.frombuffer(self.tape.inputs[start : start + self.run.last_inputs.nbytes], INPUT))
        self._replay_commands()

    def seek(self, ticks: int, give_up: Callable[[], bool] = lambda: False) -> None:
        """Go to that tick, or the nearer end of the tape. The events on the way are not handed out."""
        ticks = min(max(ticks, 0), self.tape.ticks)
        keyframe = self.seek_index.keyframes.last_by(ticks)
        if self.mismatch or not keyframe.ticks <= self.run.ticks <= ticks:
            self.restore(keyframe)
        while self.run.ticks < ticks and not (self.mismatch or give_up()):
            self._unheard.clear()
            self.replay_tick()
        self._unheard.clear()

    def restore(self, keyframe: Keyframe) -> None:
        self.run.restore(keyframe.snapshot)
        self._applied, self.mismatch = keyframe.commands, ""
        self._replay_commands()

    def cut(self) -> None:
        """End the tape here."""
        tape, ticks = self.tape, self.run.ticks
        del tape.inputs[ticks * tape.tick_size :], tape.commands[self._applied :]
        del tape.checksums[ticks // TICKS_PER_SECOND :]
        self.seek_index.cut(self.position)
        self._count_work()

    def become(self, other: "Track") -> None:
        """Take another's place on another tape of the same header and content. `run` stays the same object."""
        self.tape, self.seek_index = other.tape, other.seek_index
        self.restore(other.keyframe())
        self._unheard.clear()
        self._count_work()

    def take_events(self) -> Records:
        """Return the EVENT records since the last call."""
        batches, self._unheard = self._unheard, []
        return batches[0] if len(batches) == 1 else np.frombuffer(bytearray().join(map(bytes, batches)), EVENT)

    def keyframe(self) -> Keyframe:
        return Keyframe(*self.position, self.run.snapshot())

    def stains(self) -> Records:
        return self.seek_index.stains.shown_at(self.run.ticks)

    def summary(self) -> Summary:
        return summary_of(self.run)

    def check_end(self, result: Summary) -> None:
        """At the tape's end, compare the run with what was stored of it."""
        if self.mismatch:
            return
        if self._applied != len(self.tape.commands) or self.tape.final_checksum not in ("", self.run.checksum()):
            self.differ("the last checksum differs")
        elif self.summary() != result:
            self.differ(f"the result is {self.summary()}")

    def differ(self, how: str, second: int | None = None) -> None:
        """Seconds count from 1: second 1 is ticks 1 to 60."""
        self.mismatch = f"Differs in second {second or self.run.ticks // TICKS_PER_SECOND + 1}: {how}"

    def _tick(self, inputs: Inputs) -> None:
        self.run.tick(inputs)
        (second, part), checksums = divmod(self.run.ticks, TICKS_PER_SECOND), self.tape.checksums
        if part == 0 and second == len(checksums) + 1:
            checksums.append(self.run.checksum())
        elif part == 0 and second <= len(checksums) and checksums[second - 1] != self.run.checksum():
            self.differ("the checksum differs", second)
        self._take_note(keyframe=not self.mismatch)

    def _apply(self, command: RunCommand) -> int:
        if isinstance(command, Arrive) and not self.tape.open_seats:
            raise ValueError("This run has no seat for a further player")
        answer = self.run.apply(command)
        self._applied += 1
        self._take_note(keyframe=False)
        return answer

    def _replay_commands(self) -> None:
        commands, ticks = self.tape.commands, self.run.ticks
        try:
            while not self.mismatch and self._applied < len(commands) and commands[self._applied][0] == ticks:
                self._apply(commands[self._applied][1])
        except ValueError as error:
            self.differ(f"a command was refused ({error})")

    def _take_note(self, *, keyframe: bool) -> None:
        events = self.run.take_events()
        self.seek_index.note(self.position, self.run.world, events)
        if len(events):
            self._unheard.append(events)
        if keyframe and self.seek_index.keyframes.wants(self.run.ticks):
            self.seek_index.keyframes.add(self.keyframe())

    def _count_work(self) -> None:
        self._work = sum(work_of(command, self.run.header.rules_version) for _, command in self.tape.commands)
