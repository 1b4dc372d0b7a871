"""Which mods are running, and when their hooks are called.

Enabled mods run beside the ordinary modes, in the order they were enabled. One mod may be launched: it has
state 0x16 and the runs that it starts, and it stops when the game goes anywhere else.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from redmire.console.errors import ConsoleError
from redmire.console.names import unknown
from redmire.content.builtin import builtin_content
from redmire.content.errors import ContentError
from redmire.game.live_run import Purpose, RunRequest
from redmire.game.ticker import Ticker
from redmire.mods.access import ModAccess
from redmire.mods.api import Events
from redmire.mods.api import draw as mod_drawing
from redmire.mods.api.actions import pass_frame
from redmire.mods.api.dialog import Setting
from redmire.mods.api.input import KeyState
from redmire.mods.api.run import RunHandle
from redmire.mods.dialogs import Dialogs
from redmire.mods.discovery import FoundMod, discover
from redmire.mods.running import RunningMod
from redmire.render.canvas import Canvas
from redmire.sim.layout import Records
from redmire.sim.records import TICKS_PER_SECOND
from redmire.states.ids import OVER_THE_RUN, RESUMABLE, State
from redmire.states.machine import Rank

if TYPE_CHECKING:
    from redmire.sim.run import Run


class ModHost:
    def __init__(self, access: ModAccess, ticker: Ticker) -> None:
        self._access = access
        self._running: list[RunningMod] = []
        self._launching: FoundMod | None = None
        self._replay_assets: tuple[Path, ...] = ()
        self._paused = False
        self.enabled: list[str] = []
        self.keys = KeyState()
        self.calls_in_progress = 0
        self.dialogs = Dialogs(access)
        self.last_failure = ""
        session = access.session
        ticker.on_step.append(self._frame)
        access.launcher.running_mods = lambda: [mod.stamp() for mod in self._running]
        session.on_start.append(self._tell_of_start)
        session.on_jump.append(self._tell_of_jump)
        session.on_events.append(self._hear)
        session.wants_all_damage.append(lambda: bool(self._listeners()))
        session.on_end.append(lambda simulation: self._run_hook("run_ended", simulation))

    @property
    def launched(self) -> RunningMod | None:
        return next((mod for mod in self._running if mod.launched), None)

    def settings(self) -> list[Setting]:
        return [setting for mod in self._running for setting in mod.settings]

    def actions(self) -> dict[str, str]:
        """Their labels, by command."""
        return {f"+{action.name}": action.label for mod in self._running for action in mod.actions}

    def save(self) -> None:
        for mod in self._running:
            mod.save()

    def is_running(self, mod_id: str) -> bool:
        return any(mod.found.id == mod_id for mod in self._running)

    def launch(self, name: str) -> None:
        self._refuse_from_inside()
        try:
            found = self._find(name)
        except ConsoleError as error:
            self.show_failure(str(error))
            raise
        if not self._access.machine.request(State.MOD_RUNNING):
            raise ConsoleError("Cannot launch a mod while a run is starting or ending; wait first")
        self._launching = found

    def enable(self, name: str, *, even_if_missing: bool = False) -> None:
        """A mod that fails stays enabled, so that `mod reload` tries it again."""
        self._refuse_from_inside()
        if even_if_missing and name.lower() not in self.enabled:
            self.enabled.append(name.lower())
        found = self._find(name)
        if found.id not in self.enabled:
            self.enabled.append(found.id)
        if not self.is_running(found.id):
            self._start(found, launched=False)

    def disable(self, name: str) -> None:
        self._refuse_from_inside()
        if name.lower() not in self.enabled:
            raise ConsoleError(f'The mod "{name}" is not enabled')
        self.enabled.remove(name.lower())
        self._stop([mod for mod in self._running if mod.found.id == name.lower() and not mod.launched])

    def reload(self) -> None:
        """Start every enabled mod afresh from its files, and launch the launched one again."""
        self._refuse_from_inside()
        launched = self.launched
        self.stop_all()
        self._start_enabled(self.enabled)
        if launched:
            self.launch(launched.found.id)

    def stop_all(self) -> None:
        self._stop(list(self._running))

    def leave(self) -> None:
        """Go to the Mods screen, even if the mod has just asked for a run."""
        machine = self._access.machine
        its_run_is_pending = machine.pending_run is not None and machine.pending_run.purpose is Purpose.MOD
        machine.request(State.MODS, Rank.NEW_RUN if its_run_is_pending else Rank.ORDINARY)

    def apply_content(self) -> None:
        folders = [*(mod.found.assets for mod in self._running), *self._replay_assets]
        overlays = [overlay for mod in self._running for overlay in mod.overlays]
        self._access.library.set_mods([folder for folder in folders if folder.is_dir()], overlays)

    def on_commit(self, request: RunRequest | None) -> None:
        state = self._access.machine.state
        launching, self._launching = self._launching if state is State.MOD_RUNNING else None, None
        stays = request.purpose is Purpose.MOD if request else state in OVER_THE_RUN | RESUMABLE
        if (launched := self.launched) and (launching or not stays):
            self._stop([launched])
            self._start_enabled([launched.found.id])
        if request and request.assets != self._replay_assets:
            self._replay_assets = request.assets
            self._refresh_content()
        if launching:
            self._stop([mod for mod in self._running if mod.found.id == launching.id])
            self._start(launching, launched=True)
        elif state is State.MOD_RUNNING and not self.launched:
            self.leave()
        self._tell_of_pause(state, resumed=not (request or launching))

    def _frame(self) -> None:
        for mod in self._active():
            mod_drawing.clear(mod.game.draw)
            mod.hook("frame", 1 / TICKS_PER_SECOND)
            for action in mod.actions:
                pass_frame(action)
        self.keys.pressed.clear()

    def paint(self, canvas: Canvas) -> None:
        for mod in self._active():
            mod_drawing.paint(mod.game.draw, canvas)

    def remove_failed(self) -> None:
        if not self.calls_in_progress and (failed := [mod for mod in self._running if mod.failure]):
            session = self._access.session
            spares_the_run = session.playback or (session.played and not any(mod.launched or mod.run for mod in failed))
            self._stop(failed)
            if not spares_the_run:
                self.show_failure(failed[0].failure)

    def _active(self) -> list[RunningMod]:
        return [mod for mod in self._running if mod.launched or mod.run]

    def _find(self, name: str) -> FoundMod:
        mods = discover(self._access.home)
        if name.lower() not in mods:
            raise unknown("mod", name, mods)
        return mods[name.lower()]

    def _refuse_from_inside(self) -> None:
        if self.calls_in_progress:
            raise ConsoleError("A mod cannot launch, enable, disable or reload mods")

    def _start_enabled(self, mod_ids: list[str]) -> None:
        for mod_id in mod_ids:
            try:
                if mod_id in self.enabled:
                    self._start(self._find(mod_id), launched=False)
            except ConsoleError as error:
                self._access.console.error(str(error))

    def _start(self, found: FoundMod, *, launched: bool) -> None:
        mod = RunningMod(found, self._access, self, launched=launched)
        order = {mod_id: place for place, mod_id in enumerate(self.enabled)}
        self._running = sorted([*self._running, mod], key=lambda other: order.get(other.found.id, len(order)))
        self.last_failure = ""
        mod.start()
        if (simulation := self._access.session.shown) and (mod.run or self._access.session.playback):
            self._introduce([mod], simulation, is_new=False)
        self.remove_failed()

    def _stop(self, mods: list[RunningMod]) -> None:
        for mod in reversed(mods):
            mod.stop()
            self._running.remove(mod)
        if mods:
            self._refresh_content()

    def _refresh_content(self) -> None:
        try:
            self.apply_content()
        except ContentError as error:
            if not self._running:
                self._access.library.fall_back(error)
                return
            # A later mod built on the content that has just gone.
            self._access.console.error(f"Mod '{self._running[-1].found.id}' stopped: {error}")
            self._stop(self._running[-1:])

    def show_failure(self, cause: str) -> None:
        self.last_failure = cause
        if self._access.machine.state is not State.MODS or self._access.machine.is_leaving:
            self.leave()

    def _tell_of_pause(self, state: State, *, resumed: bool) -> None:
        was_paused = self._paused
        self._paused = state in (State.PAUSE, State.OPTIONS, State.CONTROLS)
        if self._paused != was_paused and (self._paused or (resumed and state in RESUMABLE)):
            for mod in self._active():
                mod.hook("pause" if self._paused else "resume")

    def _tell_of_start(self, simulation: Run) -> None:
        live = self._access.session.live
        self._introduce(self._running, simulation, is_new=live is None or live.is_new)

    def _introduce(self, mods: list[RunningMod], simulation: Run, *, is_new: bool) -> None:
        """In a run that is under way, what they do at its start has been done."""
        access = self._access
        rules_stand = bool(mods and access.session.playback) and access.library.content.plays_like(builtin_content())
        for mod in list(mods):
            mod_drawing.clear(mod.game.draw)
            mod.in_run.begin(may_watch=not mod.launched and (rules_stand or not mod.has_content))
        access.changes_are_dropped = not is_new
        self._run_hook("run_started", simulation, mods=mods)
        access.changes_are_dropped = False
        for mod in mods if not is_new else ():
            mod.in_run.restore_state()

    def _tell_of_jump(self, simulation: Run) -> None:
        for mod in self._running if self._access.session.played else ():
            mod.in_run.restore_state()
        self._run_hook("run_jumped", simulation)

    def _hear(self, simulation: Run, records: Records) -> None:
        if listeners := self._listeners():
            self._run_hook("tick", simulation, Events(simulation.world, records), mods=listeners)

    def _listeners(self) -> list[RunningMod]:
        return [mod for mod in self._running if mod.has_hook("tick") and mod.in_run.simulation]

    def _run_hook(self, name: str, simulation: Run, *arguments: object, mods: list[RunningMod] | None = None) -> None:
        for mod in [mod for mod in (self._running if mods is None else mods) if mod.in_run.has_a_part]:
            mod.hook(name, RunHandle(mod.in_run, simulation), *arguments)
