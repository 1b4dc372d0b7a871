"""One guest's share in the host's run: the save and the tape that go to it, and the inputs that come from it."""

from __future__ import annotations

from concurrent.futures import Future

from redmire.net.errors import Misbehaved
from redmire.net.limits import LARGEST_DATAGRAM
from redmire.net.link import Link
from redmire.net.messages import Ended, Moves, Ticks, Welcome, encode
from redmire.net.packing import pack_inputs
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT
from redmire.storage.tape import Tape

_BUTTONS = INPUT.fields["buttons"][1] if INPUT.fields else 0


class GuestFeed:
    def __init__(self, epoch: int, tape: Tape, save: Future[bytes], *, shown: int | None) -> None:
        """`shown` is the tick to take the guest to be at until it says; None if it is not to be waited for."""
        self._epoch, self._tape = epoch, tape
        self._save: Future[bytes] | None = save
        # The guest has this much of the tape, or will once the stream has come through.
        self._has = tape.ticks, len(tape.commands)
        self._newest = self._used = 0
        self._next = self._last = b""
        self._has_ended = False
        self.shown = shown
        self.answered_at: int | None = None  # This was the tape's length when the guest first answered.

    def send(self, link: Link, ended: Ended | None) -> None:
        if self._save and self._save.done():
            link.send(encode(Welcome(self._epoch, self._save.result())))
            self._save = None
        if self._save or self._has_ended or link.is_silent():
            return
        tape, (first, first_command) = self._tape, self._has
        if self._has != (present := (tape.ticks, len(tape.commands))):
            inputs = pack_inputs(tape.inputs[first * tape.tick_size :], tape.tick_size)
            gained = inputs, tape.commands[first_command:], tape.checksums[first // TICKS_PER_SECOND :]
            message = encode(Ticks(self._epoch, first, first_command, self._used, *gained))
            if ended or len(message) > LARGEST_DATAGRAM:
                link.send(message)
                self._has = present
            else:
                link.send_datagram(message)
        if ended:
            link.send(encode(ended))
            self._has_ended = True

    def take(self, moves: Moves) -> None:
        tape = self._tape
        if moves.ticks > tape.ticks or moves.commands > len(tape.commands) or moves.shown > moves.ticks:
            raise Misbehaved("news of a tick that has not come")
        self._has = max(self._has, (moves.ticks, moves.commands))
        self.shown = max(self.shown or 0, moves.shown)
        self.answered_at = tape.ticks if self.answered_at is None else self.answered_at
        for number, inputs in enumerate(moves.inputs, moves.last - len(moves.inputs) + 1):
            if number > self._newest:
                self._next = _with_buttons_of(self._next, inputs) if self._newest > self._used else inputs
                self._newest, self._last = number, inputs

    def next_inputs(self) -> bytes:
        """Return the newest inputs, since a queue would only add delay. If none came in time, repeat the last."""
        inputs, self._next, self._used = self._next, self._last, self._newest
        return inputs


def _with_buttons_of(skipped: bytes, inputs: bytes) -> bytes:
    """Add the buttons of skipped inputs, so that a tap is not lost with its tick."""
    merged = bytearray(inputs)
    for place in range(_BUTTONS, min(len(skipped), len(inputs)), INPUT.itemsize):
        merged[place] |= skipped[place]
    return bytes(merged)
