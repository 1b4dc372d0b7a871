"""The run as a guest has it: the host's tape as it comes, simulated here and checked each second."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import get_args

import numpy as np

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import HOSTS_ONLY, LiveRun
from redmire.net.errors import Misbehaved
from redmire.net.messages import (
    REPEATED_MOVES,
    CommandRequest,
    Ended,
    FromGuest,
    Group,
    LobbyRequest,
    Moves,
    OwnCommand,
    Ticks,
)
from redmire.net.packing import unpack_inputs
from redmire.online.context import OnlineContext
from redmire.online.jitter_buffer import JitterBuffer
from redmire.online.local_input import retires
from redmire.online.prediction import Prediction
from redmire.sim.commands import PickPerk, Reroll, RunCommand, ShopMove
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT
from redmire.sim.modes.rules import expedition_of
from redmire.translation import translatable

LEADER_RETIRES = translatable("Online, only the leader can retire")
_STEPS_FOR_AN_ANSWER = 10 * TICKS_PER_SECOND  # After this long, a move counts as lost.
_MOST_WAITING = 20 * 60 * TICKS_PER_SECOND  # This limits both the ticks and the commands that wait.
_STEPS_BETWEEN_PICKS = 60  # Without this pause the autopilot would pick again before it has its answer.


class FollowedRun:
    def __init__(self, context: OnlineContext, live: LiveRun, request: Callable[[FromGuest], None]) -> None:
        self._context, self.live, self._track, self._request = context, live, live.track, request
        self.prediction, self.jitter_buffer = Prediction(live.track.run), JitterBuffer()
        self.group = Group()
        self.is_moving = False
        self._next_pick = self._steps_unanswered = 0
        self.begin(0)

    @property
    def paused(self) -> bool:
        return bool(self.group.pause) and not self._inputs

    @property
    def speed(self) -> float:
        return self.group.speed

    def begin(self, epoch: int) -> None:
        """The track stands at the end of a save that the host has sent."""
        tape = self._track.tape
        self.epoch, self._agreed = epoch, tape.ticks
        self._inputs: deque[bytes] = deque()  # These are the ticks that have come and are not simulated yet.
        self._commands: deque[tuple[int, RunCommand]] = deque()
        self._checksums: dict[int, str] = {}
        self._has = tape.ticks, len(tape.commands)
        # These are this machine's inputs that are on no tape yet.
        self._unused: deque[bytes] = deque(maxlen=2 * TICKS_PER_SECOND)
        self._sampled = 0
        self._ending: Ended | None = None
        self._own: tuple[int, ...] = ()
        self.differs = False
        self.live.unanswered.clear()
        self.prediction.forget()
        self._context.local_input.controls.seats.own = ()

    def take(self, message: Ticks | Ended) -> None:
        if message.epoch != self.epoch:
            return
        if isinstance(message, Ended):
            self._ending = message
            return
        (ticks, commands), size = self._has, self._track.tape.tick_size
        inputs = unpack_inputs(message.inputs, size)
        reach = message.first + len(inputs) // size, message.first_command + len(message.commands)
        if message.first > ticks or message.first_command > commands or reach <= self._has:
            return
        if max(reach[0] - self._track.run.ticks, len(self._commands)) > _MOST_WAITING:
            raise Misbehaved("more of the run than can wait")
        self._inputs += (inputs[at : at + size] for at in range((ticks - message.first) * size, len(inputs), size))
        self._commands += message.commands[commands - message.first_command :]
        seconds = range(message.first // TICKS_PER_SECOND + 1, reach[0] // TICKS_PER_SECOND + 1)
        self._checksums |= zip(seconds, message.checksums, strict=False)
        self._has = reach[0], max(reach[1], commands)
        while self._unused and self._sampled - len(self._unused) < message.used:
            self._unused.popleft()

    def relay(self, command: RunCommand) -> int:
        """Send a command to the host. It takes effect when it comes back on the host's tape."""
        if not isinstance(command, get_args(OwnCommand)):
            raise ConsoleError(HOSTS_ONLY)
        if not self._own or getattr(command, "player", self._own[0]) not in self._own:
            raise ConsoleError("You have no trooper in this run")
        if retires(command) and not self._leads:
            raise ConsoleError(LEADER_RETIRES)
        self._request(CommandRequest(self.epoch, command))
        if isinstance(command, ShopMove | PickPerk | Reroll):
            self.live.unanswered.append(command)
        return 1

    def ticks_due(self) -> int:
        waiting = 0 if self.differs else len(self._inputs)
        due = (
            self.jitter_buffer.ticks_due(waiting, self.speed)
            if not (self._ending or self.group.pause)
            else min(waiting, 4)
        )
        self.is_moving = due > 0
        return due

    def feed(self) -> None:
        self._apply_commands()
        if self.differs or not self._inputs:
            return
        run, tape = self._track.run, self._track.tape
        if run.outcome != "running":
            self._differ("it has ended early")
            return
        self._track.tick(np.frombuffer(self._inputs.popleft(), INPUT)[: run.header.players])
        second, part = divmod(run.ticks, TICKS_PER_SECOND)
        if part == 0 and self._checksums.pop(second, None) != tape.checksums[-1]:
            self._differ("its checksum differs")
        elif part == 0:
            self._agreed = run.ticks
        self._apply_commands()

    def end(self) -> None:
        self._context.ready = False

    def moves(self) -> Moves:
        """Return the message for the host. Call it once in each step, after the ticks."""
        self._apply_commands()
        self._take_seats()
        self._steps_unanswered = self._steps_unanswered + 1 if self.live.unanswered else 0
        if self._steps_unanswered > _STEPS_FOR_AN_ANSWER:
            self.live.unanswered.clear()
        run = self._track.run
        if self._own and not self.paused:
            with self.prediction.shown():
                inputs, commands = self._context.local_input.read(run, self._own)
            self._sampled += 1
            self._unused.append(inputs[list(self._own)].tobytes())
            for command in [each for each in self._within_rights(commands) if self._is_no_repeat(each)]:
                self.relay(command)
            size = INPUT.itemsize
            known = [b"".join(tick[size * each : size * (each + 1)] for each in self._own) for tick in self._near()]
            self.prediction.look(self._own, [*known, *self._unused])
        return Moves(self.epoch, self._sampled, list(self._unused)[-REPEATED_MOVES:], *self._has, run.ticks)

    def is_over(self) -> bool:
        """Return whether the host's run has ended, and this copy has come to the same end."""
        if self._ending is None or self._inputs or self.differs:
            return False
        if self._commands or self._ending.checksum != self._track.run.checksum():
            self._differ("its end differs")
        return not self.differs

    def keep_what_is_sure(self) -> None:
        """A copy that has gone wrong would store a replay that does not verify."""
        if self.differs:
            self._track.restore(self._track.seek_index.keyframes.last_by(self._agreed))
            self._track.seek(self._agreed)
            self._track.cut()

    @property
    def _leads(self) -> bool:
        return self.group.leader == self.group.you

    def _within_rights(self, commands: list[RunCommand]) -> list[RunCommand]:
        """An autopilot that may not retire goes on with the others."""
        expedition = expedition_of(self._track.run.rules)
        if self._leads or not (expedition and any(map(retires, commands))):
            return commands
        return [ShopMove(player, "ready") for player in self._own if not expedition.is_ready(player)]

    def _near(self) -> list[bytes]:
        return list(self._inputs) if len(self._inputs) <= TICKS_PER_SECOND else [self._inputs[0]] * TICKS_PER_SECOND

    def _take_seats(self) -> None:
        group, players = self.group, self._track.run.header.players
        own = next((member.players for member in group.members if member.id == group.you), ())
        if group.epoch == self.epoch and not self._ending and own != self._own and max(own, default=0) < players:
            self._own = own
            self._unused.clear()
            self.prediction.forget()
        self._context.local_input.controls.seats.own = self._own
        self.live.info.watched &= not self._own

    def _is_no_repeat(self, command: RunCommand) -> bool:
        if isinstance(command, ShopMove):
            return not any(getattr(sent, "player", None) == command.player for sent in self.live.unanswered)
        if isinstance(command, PickPerk):
            if self.jitter_buffer.steps < self._next_pick:
                return False
            self._next_pick = self.jitter_buffer.steps + _STEPS_BETWEEN_PICKS
        return True

    def _apply_commands(self) -> None:
        while self._commands and self._commands[0][0] <= self._track.run.ticks and not self.differs:
            command = self._commands.popleft()[1]
            if command in self.live.unanswered:
                self.live.unanswered.remove(command)
                self._steps_unanswered = 0
            try:
                self._track.apply(command)
            except ValueError:
                self._differ("it refuses one of the host's commands")

    def _differ(self, how: str) -> None:
        second = self._track.run.ticks // TICKS_PER_SECOND
        self._context.chat.log.warn(f"Resynchronising with the host: in second {second} of this copy's run, {how}")
        self.differs = True
        self._request(LobbyRequest("resync", self.epoch))
