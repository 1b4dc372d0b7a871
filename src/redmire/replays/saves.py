"""Leaving a played run and coming back to it: named saves, rewinding, and Save and quit with its Continue."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from redmire.console.errors import ConsoleError
from redmire.game.journal import Journal
from redmire.game.launcher import Launcher
from redmire.game.live_run import LiveRun, Purpose, RunRequest
from redmire.game.ranking import PRACTICE
from redmire.game.session import Session
from redmire.game.shortcuts import shortcut_to, track_at_end
from redmire.game.unfinished import Unfinished
from redmire.replays.opening import is_typed
from redmire.replays.stand_ins import assets_of, with_stand_ins
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import read_file, replacing
from redmire.resources.search import SearchPath
from redmire.states.ids import State
from redmire.states.machine import Machine, Rank
from redmire.storage.envelope import MAX_BYTES, Damaged
from redmire.storage.save import RunOrigin, Save, Standing, decode_save, encode_save

QUICK = "quick"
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
    journal: Journal
    unfinished: Unfinished
    launched_mod: Callable[[], str]

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob(f"*{_ENDING}"))

    def save(self, name: str) -> int:
        """Returns the tick saved."""
        self.launcher.permit(Purpose.PLAY)
        path, live = self._path(name), self.session.require_played()
        if live.track.run.outcome != "running":
            raise ConsoleError("The run is over, so there is nothing to save")
        with explained(f"Cannot save '{path}'"):
            self.folder.mkdir(exist_ok=True)
            with replacing(path) as file:
                file.write(encode_save(Save(live.standing, live.replay(), shortcut_to(live.track))))
        return live.track.run.ticks

    def load(self, name: str) -> int:
        """Returns the tick loaded. An earlier moment of the played run takes its place; another run ends it."""
        self.launcher.permit(Purpose.PLAY)
        path = self._path(name)
        refusal = f"Cannot load '{path}'"
        try:
            with explained(refusal):
                save = decode_save(read_file(path, MAX_BYTES))
                tape, mod = save.replay.read_tape(), save.standing.launched_mod
        except NotFound as error:
            raise NotFound(f'There is no save called "{name}"') from error
        if mod and mod != self.launched_mod():
            raise ConsoleError(f"{refusal}: it is a run of the mod '{mod}'. Launch that first: mod launch {mod}")
        request = self._request(save, _copy_of(save.standing), refusal)
        live = self.session.live if self.session.played and not self.machine.pending_run else None
        if live and (live.track.tape.header, live.track.tape.content) == (tape.header, tape.content):
            live.standing.origin = "replay" if save.standing.origin == "replay" else live.standing.origin
            live.track.become(request.make().track)
            self._go_on_as_practice(live)
        else:
            self.launcher.enter(request)
        return tape.ticks

    def rewind(self, ticks: int) -> int:
        """Returns the tick reached. A run that has ended stays stored as it was, and goes on as another."""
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
        track, standing = live.track, _copy_of(live.standing)
        standing.origin = "replay" if live.playback else standing.origin

        def make() -> LiveRun:
            before = track.run.ticks
            track.seek(ticks)
            if track.mismatch or track.run.outcome != "running":
                cause = track.mismatch or "the run is over at this point; go back first"
                track.seek(before)
                raise ResourceError(f"Cannot play on from here: {cause}")
            track.cut()
            return LiveRun(track, Purpose.PLAY, standing, live.mods, is_new=False)

        self.launcher.enter(RunRequest(Purpose.PLAY, track.run.mode.typing, make, assets_of(live.mods, self.home)))

    @property
    def can_suspend(self) -> bool:
        live, run = self.session.live, self.session.played
        is_own = live is not None and live.purpose is Purpose.PLAY and not self.session.is_guest
        return is_own and run is not None and run.outcome == "running"

    def suspend(self) -> str:
        """Set the played run aside for Continue, and go to the main menu. Returns what to tell the player."""
        self.launcher.permit(Purpose.PLAY)
        self.session.require_played()
        if not self.can_suspend:
            raise ConsoleError("A mod's own run cannot be set aside, since the mod's state would be lost")
        self.journal.set_aside()
        self.session.close(store=False)
        self.machine.request(State.MAIN_MENU, Rank.RUN_ENDED)
        return "Saved: Continue takes the run up again"

    def resume_request(self) -> RunRequest:
        """For the newest run that waits. It is taken when the request is made into a run."""
        if (waiting := self.unfinished.newest()) is None:
            raise ConsoleError("There is no run to continue")
        refusal = f"Cannot continue '{waiting.path}'"
        with explained(refusal):
            save = self.unfinished.read(waiting.path)
        standing = save.standing
        return self._request(save, standing, refusal, lambda: self.unfinished.claim(waiting.path, standing.token))

    def _request(self, save: Save, standing: Standing, refusal: str, claim: Callable[[], object] = tuple) -> RunRequest:
        purpose, mods = Purpose.MOD if standing.launched_mod else Purpose.PLAY, save.replay.mods
        with explained(refusal):
            tape, assets = save.replay.read_tape(), assets_of(mods, self.home)
            typing = is_typed(tape)

        def make() -> LiveRun:
            with explained(refusal):
                looks = with_stand_ins(tape.content, self.search, assets)
                try:
                    track = track_at_end(tape, save.replay.result, save.shortcut, looks)
                except ValueError as error:
                    raise Damaged(str(error)) from error
                claim()
            return LiveRun(track, purpose, standing, mods, is_new=False)

        return RunRequest(purpose, typing, make, assets, spares_the_live_run=True)

    def _go_on_as_practice(self, live: LiveRun) -> None:
        live.standing.unranked_because = PRACTICE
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


def _copy_of(standing: Standing) -> Standing:
    origin: RunOrigin = "replay" if standing.origin == "replay" else "copy"
    return Standing(unranked_because=PRACTICE, launched_mod=standing.launched_mod, origin=origin)
