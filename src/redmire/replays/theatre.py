"""Watching a replay: opening it, moving along it, the view, the marked range and its export."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.game.progress.archive import Stored
from redmire.game.recording.live_run import LiveRun, RunRequest
from redmire.game.recording.playback import Playback
from redmire.game.recording.view_options import ViewOptions
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.game.viewport import Viewport
from redmire.ranking import ranking
from redmire.replays.export import Export, free_name
from redmire.replays.opening import Playable, playable
from redmire.replays.saves import Saves
from redmire.resources.errors import explained
from redmire.resources.files import replacing
from redmire.resources.search import SearchPath
from redmire.sim.compiling.loader import quitting
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import RESULT_STATES, State
from redmire.states.machine import Machine
from redmire.storage.home import DOWNLOADED_REPLAY
from redmire.storage.home_writes import writable_path
from redmire.storage.replay import load_replay
from redmire.storage.summary import tick_text
from redmire.translation import translatable

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
# Work is in creatures' ticks, about 10,000 a millisecond. The first is spent behind a playing replay, and the second
# while someone waits.
_SCOUTING_WORK, _AWAITED_WORK = 30_000, 150_000
_MOST_CREATURES_TO_SCRUB_EXACTLY = 1500


@dataclass(eq=False)
class Theatre:
    home: Path
    search: SearchPath
    machine: Machine[RunRequest]
    session: Session
    launcher: Launcher
    saves: Saves
    viewport: Viewport
    log: Log
    viewing: ViewOptions = field(default_factory=ViewOptions)
    export: Export | None = None

    def __post_init__(self) -> None:
        self._result: tuple[LiveRun, Stored] | None = None  # The replay was started from this run's result screen.
        self.machine.on_commit.append(self._return_to_result)

    @property
    def playback(self) -> Playback:
        if self.session.playback is None:
            raise ConsoleError("No replay is being watched; open one with: watch <file>")
        return self.session.playback

    @property
    def range(self) -> tuple[int, int]:
        """The marked range of ticks, or else the whole replay."""
        return self.viewing.start or 0, self.playback.length if self.viewing.end is None else self.viewing.end

    def request(self, path: Path, opened: Playable | None = None, names: Sequence[str] = ()) -> RunRequest:
        """Any `names` are shown in place of the replay's own. Raises ResourceError if it cannot be played."""
        opened = opened or playable(load_replay(path), self.search, self.home)
        request, names, verdict = opened.request(self.search), names or opened.names or [], ranking(opened.replay)
        state, latest, stored = self.machine.state, self.session.latest_live, self.session.stored
        result = (latest, stored) if state in RESULT_STATES and latest and stored else None
        way_out = state if result or state in (State.HIGH_SCORES, State.EDITOR, State.BOARDS) else State.REPLAYS

        def make() -> LiveRun:
            live = request.make()
            self.viewing = ViewOptions(path.absolute(), way_out, names, verdict)
            self._result = result
            return live

        return replace(request, make=make)

    def watch(self, path: Path) -> None:
        self.launcher.queue(self.request(path))

    def watch_download(self, replay: bytes, names: Sequence[str], store: Path) -> None:
        """Watch a hub's replay. It replaces the last one, and lies apart from the player's own."""
        path = store / DOWNLOADED_REPLAY
        with explained(translatable("Cannot write '{path}'", path=path)), replacing(path, durable=False) as file:
            file.write(replay)
        self.launcher.queue(self.request(path, names=names))

    def leave(self) -> None:
        self.machine.request_without_run(self.viewing.way_out)

    def _return_to_result(self, request: RunRequest | None) -> None:
        if request or not self.machine.run_is_shown:
            if self._result and not request and self.machine.state in RESULT_STATES:
                self.session.recall(*self._result)
            self._result = None

    def take_over(self) -> None:
        ticks, live = self.playback.run.ticks, self.session.live
        assert live
        self.saves.play_on(live, ticks)

    def seek(self, ticks: int) -> None:
        """Go to that tick at once, however long that takes."""
        self.viewing.wanted, self.playback.held = None, self.viewing.scrubbing
        self.playback.seek(ticks, give_up=quitting.is_set)
        self.session.announce_jump()

    def go_to(self, ticks: int, *, scrubbing: bool = False) -> None:
        """Go to that tick in the next step, or as soon as the replay has been simulated that far."""
        self.viewing.wanted, self.viewing.scrubbing = min(max(ticks, 0), self.playback.length), scrubbing
        self.playback.held = True

    def step(self) -> None:
        playback, wanted = self.playback, self.viewing.wanted
        if wanted is None:
            return
        if wanted > playback.simulated:
            playback.scout(_AWAITED_WORK)
        if wanted <= playback.simulated:
            rough = self.viewing.scrubbing and len(playback.run.world.creatures) > _MOST_CREATURES_TO_SCRUB_EXACTLY
            self.seek(playback.track.seek_index.keyframes.last_by(wanted).ticks if rough else wanted)

    def scout(self) -> None:
        """Use a little of a frame's time to simulate ahead."""
        if playback := self.session.playback:
            playback.scout(_SCOUTING_WORK)

    def change_speed(self, notches: int) -> None:
        place = SPEEDS.index(self.playback.speed) + notches
        self.playback.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]

    def toggle_pause(self) -> None:
        """Pause or go on. At the replay's end, start it again."""
        if self.playback.over:
            self.machine.paused = False
            self.go_to(0)
        else:
            self.machine.paused ^= True

    def mark_start(self) -> None:
        """Mark the start of the range. As with `mark_end`, a second call on the same tick takes the mark away."""
        viewing, now = self.viewing, self.playback.run.ticks
        viewing.start = None if viewing.start == now else now
        if viewing.end is not None and viewing.end <= now:
            viewing.end = None

    def mark_end(self) -> None:
        viewing, now = self.viewing, self.playback.run.ticks
        viewing.end = None if viewing.end == now else now
        if viewing.start is not None and viewing.start >= now:
            viewing.start = None

    def start_export(self, start: int, end: int) -> Export:
        """Begin a video of the replay as it is seen now, with the window's size, the camera and the HUD."""
        if self.export:
            raise ConsoleError(
                translatable(
                    "One video at a time: {file} is {share} done",
                    file=self.export.path.name,
                    share=format(self.export.share, ".0%"),
                )
            )
        if start >= min(end, self.playback.length):
            first, last, length = (tick_text(ticks, 1) for ticks in (start, end, self.playback.length))
            raise ConsoleError(
                translatable(
                    "There is nothing to export from {first} to {last} of a replay of {length}",
                    first=first,
                    last=last,
                    length=length,
                )
            )
        camera, (width, height) = self.viewport.camera, self.viewport.pixels
        options = [f"--from={start / TICKS_PER_SECOND}", f"--to={end / TICKS_PER_SECOND}", f"--home={self.home}"]
        options += [f"--size={width // 2 * 2}x{height // 2 * 2}", f"--zoom={camera.zoom}"]
        options += ["--at={:.0f},{:.0f}".format(*camera.fixed_at)] if camera.fixed_at else []
        options += [] if self.viewing.hud else ["--no-hud"]
        name = free_name(self.viewing.path, self.home)
        with explained(translatable("Cannot write '{path}'", path=name)):
            path = writable_path(self.home, name, self.search)
        self.export = Export(self.viewing.path, path, options)
        self.log.print(f"Exporting to {self.export.path}")
        return self.export

    def finished_export(self) -> Export | None:
        """Return and log an export that has ended since the last call, if there is one."""
        if not (self.export and self.export.done):
            return None
        export, self.export = self.export, None
        (self.log.error if export.failure else self.log.print)(export.failure or f"Saved {export.path}")
        return export
