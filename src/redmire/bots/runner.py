"""The game behind a match: the real one, so that mods find all that they use, but it ticks only when it is told to.

It never starts, so no script or setting of the player's applies, and all that it writes goes to a temporary folder.
"""

import tempfile
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from redmire.app import STEP, App
from redmire.bots.errors import ModFailed
from redmire.bots.recording import Recording, Snapshot
from redmire.bots.run_setup import Setup
from redmire.console.errors import ConsoleError
from redmire.console.log import Level, LogLine
from redmire.frontends.output import remark
from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.run.choosing import completed
from redmire.ranking import has_own_tables
from redmire.sim.header import RunHeader
from redmire.sim.inputs import Inputs
from redmire.sim.modes.choice import content_for
from redmire.storage.run_info import RunInfo
from redmire.storage.tape import Tape

_MOST_STEPS_TO_A_RUN = 600  # A launched mod's screen gets this long to ask for a run.
_START_KEY = "enter"
_NAME = "Bot"


class Watcher(Protocol):
    """Something that draws the match's run."""

    def make_current(self) -> None:
        """The game is about to call its listeners, and those that draw need their OpenGL context."""

    def pass_tick(self) -> None: ...


class MatchRunner:
    """Bad choices raise ValueError, and a mod's failure ModFailed."""

    track: Recording
    live: LiveRun

    def __init__(self, setup: Setup, seed: int) -> None:
        self._setup, self._has_mods = setup, setup.has_mods
        self._complaints: list[str] = []
        self._failure = ""
        self._watcher: Watcher | None = None
        with ExitStack() as stack:
            store = Path(stack.enter_context(tempfile.TemporaryDirectory("", "redmire-", ignore_cleanup_errors=True)))
            app = self.app = App(setup.home_folder() or store, 0, store=store, output=_collector(self._complaints))
            stack.callback(app.close)
            self._game, self._session = app.game, app.game.session
            try:
                self._start_mods()
                self._header = self._launched_header(setup.launch) if setup.launch else self._chosen_header()
            except ConsoleError as error:
                raise ValueError(str(error)) from None
            is_a_mods = has_own_tables(self._header)
            self._table_mods = app.game.launcher.table_owners(self._header).mods if is_a_mods else ()
            self.begin(seed)
            self.close = weakref.finalize(self, stack.pop_all().close)

    def begin(self, seed: int) -> None:
        self._raise_any_failure()
        self._make_current()
        header = self._header if self._header.daily else replace(self._header, seed=seed)
        launched = self._setup.launch
        track = Recording(Tape(header, content_for(header, self._game.library.content)))
        track.is_heard = self._has_mods or self._watcher is not None
        self._session.close()
        launcher = self._game.launcher
        info = RunInfo(flags=("autopilot",), launched_mod=launched or "", table_mods=self._table_mods)
        info.name_own_seats(_NAME, header.players)
        live = LiveRun(track, Purpose.MOD if launched else Purpose.PLAY, info, launcher.running_mods(), is_kept=False)
        self.track = track
        self._enter(live)

    def play(self, inputs: Inputs, ticks: int) -> None:
        """Play the ticks. An open choice is closed first, and a new one stops them early."""
        track = self.track
        if not track.is_heard:
            for _ in range(ticks):
                track.tick(inputs)
            return
        dialogs = self._game.mods.dialogs
        for _ in dialogs.waiting:
            if dialogs.first:
                self.answer(None)
        for _ in range(ticks):
            self._tick_with_listeners(inputs)
            if dialogs.first:
                break

    def watch(self, watcher: Watcher) -> None:
        """Tell the game's listeners of every tick from now on, since drawing needs that."""
        if not self.track.is_heard:
            self.track.run.take_events()
        self._watcher, self.track.is_heard = watcher, True

    def answer(self, option: int | None) -> None:
        self._make_current()
        self._game.mods.dialogs.answer(option)
        self.settle()

    def snapshot(self) -> Snapshot:
        track = self.track
        return Snapshot(track.run.ticks, track.keyframe(), track.copy_of_tape(), self._game.mods.dialogs.waiting)

    def restore(self, snapshot: Snapshot) -> None:
        self._raise_any_failure()
        self._make_current()
        self.track.go_to(snapshot._keyframe, snapshot._tape)
        if (old := self.live).closed:
            # Its mods have heard of its end, so it comes to them as a loaded run does.
            self._enter(LiveRun(self.track, old.purpose, old.info, old.mods, is_new=False, is_kept=False))
        elif self.track.is_heard:
            self._session.announce_jump()
            self.settle()
        self._game.mods.dialogs.withdraw()
        for asker, dialog in snapshot._dialogs:
            self._game.mods.dialogs.ask(asker, dialog)

    def settle(self) -> None:
        """Catch up with anything that may have ended the run or called a mod."""
        self._make_current()
        if self.track.run.outcome != "running":
            self._session.close()
        self._check_mods()

    def _tick_with_listeners(self, inputs: Inputs) -> None:
        """Do what the ticker and the application's step do around a tick, without their clocks and menus."""
        self._raise_any_failure()
        self._make_current()
        game, session, run = self._game, self._session, self.track.run
        if run.outcome != "running":
            return
        session.ask_for_damage_events()
        self.track.tick(inputs)
        session.hand_out_events()
        self.settle()
        for listener in game.ticker.on_step:
            listener()
        game.handlers.step()
        game.console.step()
        self.settle()
        if self._watcher:
            self._watcher.pass_tick()

    def _make_current(self) -> None:
        if self._watcher:
            self._watcher.make_current()

    def _enter(self, live: LiveRun) -> None:
        self.live, machine = live, self._game.machine
        self._game.launcher.enter(RunRequest(live.purpose, live.track.run.mode.typing, lambda: live))
        machine.timeline = machine.state.limit  # This skips the fade from black.
        self.settle()

    def _start_mods(self) -> None:
        self._game.settings.players.set(self._setup.players)
        for name in self._setup.mods:
            self._game.mods.enable(name)
            self._check_mods()

    def _chosen_header(self) -> RunHeader:
        library, asked = self._game.library, self._setup.header()
        header = completed(asked, library.content)
        mode = library.content.modes[header.mode]
        if mode.quests != (header.quest is not None):
            raise ValueError(f"{mode.name} needs a quest, such as 1.1" if mode.quests else f"{mode.name} has no quests")
        if header.players != asked.players:
            raise ValueError(f"{mode.name} has room for {header.players} of the {asked.players} players")
        return replace(header, words=library.words() if mode.typing else ())

    def _launched_header(self, name: str) -> RunHeader:
        """Press Enter on the mod's screen until it asks for a run."""
        game = self._game
        game.mods.launch(name)
        while game.machine.is_leaving and not (game.mods.launched or game.mods.last_failure):
            game.machine.advance(STEP * 1000)
        for _ in range(_MOST_STEPS_TO_A_RUN):
            self._check_mods()
            if request := game.machine.pending_run:
                return request.make().track.tape.header
            game.mods.keys.pressed.add(_START_KEY)
            game.ticker.step()
        raise ValueError(f"The mod '{name}' starts no run of its own, by itself or on Enter")

    def _check_mods(self) -> None:
        if self._complaints:
            self._game.mods.remove_failed()
            text = "\n".join(self._complaints)
            self._complaints.clear()
            if self._game.mods.failures:
                self._failure = text
            else:
                remark(text)
        self._raise_any_failure()

    def _raise_any_failure(self) -> None:
        if self._failure:
            raise ModFailed(self._failure)


def _collector(complaints: list[str]) -> Callable[[LogLine], None]:
    """Return a log listener. A method would let the game keep a forgotten runner from being closed."""
    return lambda line: complaints.append(line.text) if line.level in (Level.WARNING, Level.ERROR) else None
