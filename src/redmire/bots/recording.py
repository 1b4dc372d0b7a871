"""A bot's tape, and the snapshots that lead back to any moment of it or of a future that it left."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from redmire.game.recording.track import Track
from redmire.mods.api.dialog import Dialog
from redmire.storage.save import Keyframe
from redmire.storage.tape import Tape


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A moment of a run, for `Match.restore`."""

    ticks: int
    _keyframe: Keyframe = field(repr=False)
    _tape: Tape = field(repr=False)  # The tape leads to this moment, and also holds the state of mods.
    _dialogs: tuple[tuple[object, Dialog], ...] = field(repr=False)


class Recording(Track):
    """Bots restore their own snapshots, so the seek index keeps only the first keyframe."""

    is_heard = False

    def go_to(self, keyframe: Keyframe, tape: Tape) -> None:
        if (tape.header, tape.content) != (self.tape.header, self.tape.content):
            raise ValueError("The snapshot is of another run: the setup and the seed must be the same")
        self.tape.inputs[:], self.tape.commands[:], self.tape.checksums[:] = tape.inputs, tape.commands, tape.checksums
        self.restore(keyframe)
        self.cut()
        self.take_events()

    def copy_of_tape(self) -> Tape:
        tape = self.tape
        return replace(tape, inputs=tape.inputs[:], commands=tape.commands[:], checksums=tape.checksums[:])

    def _take_note(self, *, keyframe: bool) -> None:
        if not self.seek_index.keyframes.size:
            super()._take_note(keyframe=keyframe)
        elif self.is_heard and len(events := self.run.take_events()):
            self._unheard.append(events)
