"""Opens a replay of any format, to verify it or to watch it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.recording.playback import Playback
from redmire.replays.format_1 import migrated_tape
from redmire.replays.stand_ins import assets_of, with_stand_ins
from redmire.resources.errors import explained
from redmire.resources.search import SearchPath
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.modes.choice import mode_of
from redmire.storage.envelope import Damaged, packed
from redmire.storage.replay import ENDING, Format1Replay, ModStamp, Replay
from redmire.storage.run_info import RunInfo
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape
from redmire.translation import translatable

_REFUSAL = translatable("Cannot play this replay")


@dataclass(frozen=True)
class Playable:
    tape: Tape
    replay: Replay  # It is in today's format, whatever the file's was.
    assets: tuple[Path, ...]

    @property
    def result(self) -> Summary:
        return self.replay.result

    @property
    def names(self) -> list[str] | None:
        """The players' names, or None for an older replay, which does not record them."""
        return self.replay.info.names(self.result.players) if self.replay.info else None

    def verify(self, on_second: Callable[[], None] = lambda: None) -> str:
        """Simulate it all. Returns where it first differs from the recording; empty on a match."""
        with explained(_REFUSAL):
            playback = Playback(self.tape, self.result)
        playback.track.seek_index.keyframes.budget = 0
        while not playback.over:
            playback.seek(playback.run.ticks + TICKS_PER_SECOND)
            on_second()
        return playback.mismatch

    def request(self, search: SearchPath) -> RunRequest:
        def make() -> LiveRun:
            with explained(_REFUSAL):
                playback = Playback(self.tape, self.result, with_stand_ins(self.tape.content, search, self.assets))
            info = self.replay.info or RunInfo()
            return LiveRun(playback.track, Purpose.REPLAY, info, self.replay.mods, playback)

        return RunRequest(Purpose.REPLAY, is_typed(self.tape), make, self.assets, spares_the_live_run=True)


def playable(replay: Replay | Format1Replay, search: SearchPath, home: Path) -> Playable:
    """Raises ResourceError if it is damaged, newer, past a limit, or of format 1 and without its content."""
    with explained(_REFUSAL):
        assets = assets_of(replay.mods, home)
        tape = migrated_tape(replay, search, assets) if isinstance(replay, Format1Replay) else replay.read_tape()
        is_typed(tape)
    if isinstance(replay, Format1Replay):
        mods = [ModStamp(mod.id, mod.version, mod.digest) for mod in replay.mods]
        replay = Replay(replay.rules_version, mods, replay.result, packed(tape))
    return Playable(tape, replay, assets)


def is_typed(tape: Tape) -> bool:
    """Raises Damaged if the tape's header does not fit its content."""
    try:
        return mode_of(tape.header, tape.content).typing
    except ValueError as error:
        raise Damaged(str(error)) from error


def find_replay(name: str | Path, home: Path) -> Path:
    """A path as it is, or a name in the home folder or under its replays/, with or without the ending."""
    folders = (Path(), home / "replays", home)
    places = (folder / f"{name}{ending}" for folder in folders for ending in ("", ENDING))
    return next(filter(os.path.isfile, places), Path(name))
