"""Leaving a played run and coming back to it: named saves, rewinding, and Save and quit."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.game.saving.resume_snapshots import resume_snapshot_of
from redmire.replays.saved_run import request_for
from redmire.replays.stand_ins import assets_of
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import read_file, replacing
from redmire.resources.search import SearchPath
from redmire.states.ids import State
from redmire.states.machine import Machine, Rank
from redmire.storage.envelope import MAX_BYTES, Damaged
from redmire.storage.save import SAVE, Save, decode_save, encode_save
from redmire.storage.tape import check_rules_version
from redmire.translation import translatable

QUICK = "quick"
_QUICKLY_LOADED_BYTES = 200_000  # For less, a sign of loading would only flicker.
_ENDING = ".save"
_NAME = re.compile(r"\w[\w .-]{0,59}(?<![ .])")


@dataclass(eq=False)
class Saves:
    """Each method raises ConsoleError or ResourceError if it cannot act, and then nothing has changed."""

    home: Path
    folder: Path
    search: SearchPath
    machine: Machine[RunRequest]
    session: Session
    launcher: Launcher
    launched_mod: Callable[[], str]
    present_id: Callable[[str], str]  # It gives the id that a mod of a stored run has now.

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob(f"*{_ENDING}"))

    def save(self, name: str) -> int:
        """Save the played run, and return its tick."""
        self.launcher.permit(Purpose.PLAY)
        self._refuse_in_a_test()
        path, live = self._path(name), self.session.require_played()
        if live.track.run.outcome != "running":
            raise ConsoleError(translatable("The run is over, so there is nothing to save"))
        with explained(translatable("Cannot save '{path}'", path=path)):
            _check_replaceable(path)
            self.folder.mkdir(exist_ok=True)
            with replacing(path) as file:
                file.write(encode_save(Save(live.replay(), resume_snapshot_of(live.track))))
        return live.track.run.ticks

    def load(self, name: str) -> int:
        """Return the tick loaded. A ranked run that is being played waits for Continue.

        Otherwise a moment of the played run takes its place, and any other begins a run of its own.
        """
        self.launcher.permit(Purpose.PLAY)
        self._refuse_in_a_test()
        path = self._path(name)
        refusal = translatable("Cannot load '{path}'", path=path)
        try:
            with explained(refusal):
                save = decode_save(data := read_file(path, MAX_BYTES))
                tape, mod = save.replay.read_tape(), save.info.launched_mod
        except NotFound as error:
            raise NotFound(translatable('There is no save called "{name}"', name=name)) from error
        if mod and (mod := self.present_id(mod)) != self.launched_mod():
            raise ConsoleError(f"{refusal}: it is a run of the mod '{mod}'. Launch that first: mod launch {mod}")
        request = request_for(save, self.home, self.search, refusal=refusal, take_info=save.info.practice_copy)
        live = self.session.live if self.session.run_in_play and not self.machine.pending_run else None
        can_wait = self.session.is_ranked and self.session.can_set_aside
        if live and save.info.id in (live.info.id, live.info.parent) and not can_wait:
            if len(data) > _QUICKLY_LOADED_BYTES:
                self.launcher.show_loading()
            live.track.become(request.make().track)
            live.info.flag(*save.info.flags)
            self._go_on_as_practice(live)
        else:
            self.launcher.enter(request)
        return tape.ticks

    def rewind(self, ticks: int) -> int:
        """Go back, and return the tick reached. A run that has ended stays stored as it was, and goes on as another."""
        self.launcher.permit(Purpose.PLAY)
        live = self.session.live
        if live and live.playback:
            raise ConsoleError("In a replay, use seek; takeover plays on from there")
        if not (live and live.closed and live.purpose is Purpose.PLAY and live.track.run.outcome != "running"):
            live = self.session.require_played()
        target = max(0, live.track.run.ticks - ticks)
        if live.closed:
            self.play_on(live, target)
        elif target < live.track.run.ticks:
            live.track.seek(target)
            live.track.cut()
            self._go_on_as_practice(live)
        return target

    def play_on(self, live: LiveRun, ticks: int) -> None:
        """Make a practice run of a replay or an ended run, from that tick."""
        self._refuse_in_a_test()
        track, info = live.track, live.info.practice_copy(from_replay=live.playback is not None)

        def make() -> LiveRun:
            before = track.run.ticks
            track.seek(ticks)
            if track.mismatch or track.run.outcome != "running":
                cause = track.mismatch or translatable("the run is over at this point; go back first")
                track.seek(before)
                raise ResourceError(translatable("Cannot play on from here: {cause}", cause=cause))
            track.cut()
            return LiveRun(track, Purpose.PLAY, info, live.mods, is_new=False)

        self.launcher.enter(RunRequest(Purpose.PLAY, track.run.mode.typing, make, assets_of(live.mods, self.home)))

    @property
    def can_suspend(self) -> bool:
        return self.session.can_set_aside

    def suspend(self) -> str:
        """Set the played run aside for Continue, and go to the main menu. Returns what to tell the player."""
        self.launcher.permit(Purpose.PLAY)
        self.session.require_played()
        if not self.session.can_set_aside:
            raise ConsoleError(translatable("This run cannot be set aside"))
        self.session.set_aside(as_part=False)
        self.machine.request(State.MAIN_MENU, Rank.RUN_ENDED)
        return translatable("Saved: Continue takes the run up again")

    def _refuse_in_a_test(self) -> None:
        if self.session.live and self.session.live.is_test:
            raise ConsoleError(translatable("A test play cannot be saved, and no other run can take its place"))

    def _go_on_as_practice(self, live: LiveRun) -> None:
        live.info.flag("practice")
        self.session.announce_jump()

    def _path(self, name: str) -> Path:
        """Names ignore case, as on some disks they must."""
        name = name.removesuffix(_ENDING)
        if not _NAME.fullmatch(name):
            raise ConsoleError(
                f'"{name[:70]}" cannot name a save: use up to 60 letters, digits, spaces, ".", "-" or "_"'
            )
        known = next((known for known in self.names() if known.casefold() == name.casefold()), name)
        return self.folder / f"{known}{_ENDING}"


def _check_replaceable(path: Path) -> None:
    """Raises ResourceError for a file of another kind, and for a save that only a newer release can load."""
    if path.exists() and (data := read_file(path, MAX_BYTES)):
        with explained("the file that is there stays, so choose another name"):
            SAVE.version_of(data)
            with suppress(Damaged):
                check_rules_version(decode_save(data).replay.rules_version)
