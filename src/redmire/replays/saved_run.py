"""Makes a live run out of a save or a journal."""

from collections.abc import Callable
from pathlib import Path

from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.saving.resume_snapshots import track_at_end
from redmire.replays.opening import is_typed
from redmire.replays.stand_ins import assets_of, with_stand_ins
from redmire.resources.errors import explained
from redmire.resources.search import SearchPath
from redmire.storage.envelope import Damaged
from redmire.storage.run_info import RunInfo
from redmire.storage.save import Save


def request_for(
    save: Save, home: Path, search: SearchPath, *, refusal: str, take_info: Callable[[], RunInfo]
) -> RunRequest:
    """`take_info` is called only once the run is known to play. Errors begin with `refusal`."""
    purpose, mods = Purpose.MOD if save.info.launched_mod else Purpose.PLAY, save.replay.mods
    with explained(refusal):
        tape, assets = save.replay.read_tape(), assets_of(mods, home)
        typing = is_typed(tape)

    def make() -> LiveRun:
        with explained(refusal):
            looks = with_stand_ins(tape.content, search, assets)
            try:
                track = track_at_end(tape, save.replay.result, save.resume_snapshot, looks)
            except ValueError as error:
                raise Damaged(str(error)) from error
            return LiveRun(track, purpose, take_info(), mods, is_new=False)

    return RunRequest(purpose, typing, make, assets, spares_the_live_run=True)
