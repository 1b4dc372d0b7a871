"""Which mods are running, and when their hooks are called.

Enabled mods run beside the ordinary modes, in the order they were enabled. One mod may be launched: it has
state 0x16 and the runs that it starts, and it stops when the game goes anywhere else. What any of them needs
starts before it, and runs for as long as it is needed.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from redmire.console.errors import ConsoleError
from redmire.console.names import unknown
from redmire.content.builtin import builtin_content
from redmire.content.errors import ContentError
from redmire.game.library import CONTENT_FOLDER
from redmire.game.recording.live_run import Purpose, RunRequest
from redmire.game.run.ticker import Ticker
from redmire.mods import bundle
from redmire.mods.access import ModAccess
from redmire.mods.api import Events
from redmire.mods.api import draw as mod_drawing
from redmire.mods.api.actions import Action, pass_frame
from redmire.mods.api.dialog import Setting
from redmire.mods.api.input import KeyState
from redmire.mods.api.run import RunHandle
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.dialogs import Dialogs
from redmire.mods.discovery import FoundMod
from redmire.mods.drawing import DrawCall, paint
from redmire.mods.own_tables import owners_of
from redmire.mods.running import GuestOutput, RunningMod
from redmire.render.canvas import Canvas
from redmire.resources.errors import ResourceError, explained
from redmire.sim.dtypes import Records
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import OVER_THE_RUN, RESUMABLE, State
from redmire.states.machine import Rank
from redmire.storage.replay import ModStamp

if TYPE_CHECKING:
    from redmire.sim.run import Run


class ModHost:
    def __init__(self, access: ModAccess, ticker: Ticker) -> None:
        self.access = access
        self._running: list[RunningMod] = []
        self._launching: FoundMod | None = None
        self._replay_assets: tuple[Path, ...] = ()
        self._paused = False
        self.catalogue = ModCatalogue(access.home)
        self.enabled: list[str] = []
        self.failures: dict[str, str] = {}  # This says why each mod last stopped, until it starts again.
        self.keys = KeyState()
        self.calls_in_progress = 0
        self.is_continuing = False  # This is set while a mod is launched for a run that it had begun earlier.
        self.dialogs = Dialogs(access)
        self.output = GuestOutput()
        # A guest has these from the host's mods.
        self.hosts_drawing: list[DrawCall] = []
        self.hosts_actions: list[Action] = []
        self.last_failure = ""
        self.last_installed = ""  # The Mods screen shows and clears this and `last_failure`.
        session = access.session
        ticker.on_step.append(self._frame)
        access.launcher.attach_mods(
            running_mods=lambda: [mod.stamp() for mod in self._running],
            mods_without_content=self._stamps_without_content,
            table_owners=lambda header: owners_of(header, self._running, access.library.search),
            is_inside_call=lambda: self.calls_in_progress > 0,
        )
        session.on_start.append(self._tell_of_start)
        session.on_jump.append(self._tell_of_jump)
        session.on_events.append(self._hear)
        session.wants_all_damage.append(lambda: bool(self._listeners()))
        session.on_end.append(lambda simulation: self._run_hook("run_ended", simulation))

    @property
    def launched(self) -> RunningMod | None:
        return next((mod for mod in self._running if mod.launched), None)

    @property
    def running(self) -> tuple[RunningMod, ...]:
        return tuple(self._running)

    @property
    def order(self) -> list[str]:
        """The ids of the running mods; a later one overrides an earlier one."""
        return [mod.found.id for mod in self._running]

    def settings(self) -> list[Setting]:
        return [setting for mod in self._running for setting in mod.settings]

    def actions(self) -> dict[str, str]:
        """The labels of the running mods' buttons, by command."""
        actions = [*(action for mod in self._running for action in mod.actions), *self.hosts_actions]
        return {f"+{action.name}": action.label for action in actions}

    def save(self) -> None:
        for mod in self._running:
            mod.save()

    def is_running(self, mod_id: str) -> bool:
        return any(mod.found.id == mod_id for mod in self._running)

    def launch(self, name: str) -> None:
        self._refuse_from_inside()
        self.access.launcher.permit(Purpose.MOD)
        try:
            found = self._find(name)
            if not found.manifest.launchable:
                raise ConsoleError(f"The mod '{found.id}' has no screen of its own; use: mod enable {found.id}")
        except ConsoleError as error:
            self.show_failure(str(error))
            raise
        if not self.access.machine.request(State.MOD_RUNNING):
            raise ConsoleError("Cannot launch a mod while a run is starting or ending; wait first")
        self._launching = found

    def needing(self, mod_id: str) -> list[str]:
        """Return the running mods that need this one."""
        return [mod.found.id for mod in self._running if mod_id in mod.found.needs]

    def enable(self, name: str, *, restoring: bool = False) -> str:
        """Enable a mod and return its id. A mod that fails stays enabled, so that `mod reload` tries it again.

        So does one that is missing while the settings are restored, where `mod disable` can reach it.
        """
        self._refuse_from_inside()
        found = self.catalogue.find(name, trusting=restoring)
        mod_id = found.id if found else name.lower()
        if (found or restoring) and mod_id not in self.enabled:
            self.enabled.append(mod_id)
        if not found:
            raise unknown("mod", name, self.catalogue.mods)
        self._start(found, launched=False)
        return mod_id

    def disable(self, name: str) -> str:
        """Disable a mod and return its id. It goes on running while another needs it."""
        self._refuse_from_inside()
        found = None if name.lower() in self.enabled else self.catalogue.find(name)
        mod_id = found.id if found else name.lower()
        if mod_id not in self.enabled:
            raise ConsoleError(f'The mod "{name}" is not enabled')
        self.enabled.remove(mod_id)
        self.failures.pop(mod_id, None)
        self._stop([])
        return mod_id

    def reload(self) -> None:
        """Start every enabled mod afresh from its files, and launch the launched one again."""
        self._refuse_from_inside()
        launched = self.launched
        with self.access.library.changing_mods():
            self.stop_all()
            self.failures.clear()
            self.catalogue.scan()
            self.access.library.search.rescan_mods()
            self._start_enabled(list(self.enabled))
        if launched:
            self.launch(launched.found.id)

    def stop_all(self) -> None:
        self._stop(list(self._running))

    def leave(self) -> None:
        """Go to the Mods screen, even if the mod has just asked for a run."""
        machine = self.access.machine
        its_run_is_pending = machine.pending_run is not None and machine.pending_run.purpose is Purpose.MOD
        machine.request(State.MODS, Rank.NEW_RUN if its_run_is_pending else Rank.ORDINARY)

    def apply_content(self) -> None:
        folders = [*(folder for mod in self._running for folder in mod.assets), *self._replay_assets]
        overlays = [overlay for mod in self._running for overlay in mod.overlays]
        self.access.library.set_mods(folders, overlays)
        self.access.languages.set_mods([source for mod in self._running for source in mod.translations])

    def show_assets(self, folders: tuple[Path, ...]) -> None:
        """Use the art of mods that do not run here, for as long as the run is on screen."""
        if folders != self._replay_assets:
            self._replay_assets = folders
            self._refresh_content()

    def on_commit(self, request: RunRequest | None) -> None:
        state = self.access.machine.state
        launching, self._launching = self._launching if state is State.MOD_RUNNING else None, None
        stays = request.purpose is Purpose.MOD if request else state in OVER_THE_RUN | RESUMABLE
        if request and request.launches and not self._is_launched(request.launches):
            launching, self.is_continuing = self.catalogue.find(request.launches), True
        if (launched := self.launched) and (launching or not stays):
            self._start_enabled(self._stop([launched]))
        if request or not self.access.machine.run_is_shown:
            self.show_assets(request.assets if request else ())
        if launching:
            stopped = self._stop([mod for mod in self._running if mod.found.id == launching.id])
            self._start(launching, launched=True)
            self._start_enabled(stopped if self.launched else [])
        elif state is State.MOD_RUNNING and not self.launched:
            self.leave()
        self.is_continuing = False
        self._tell_of_pause(state, resumed=not (request or launching))

    def require_launched(self, request: RunRequest) -> None:
        """Raises ConsoleError if the run's own mod has failed to start, so that the run is not taken up."""
        if request.launches and not self._is_launched(request.launches):
            failure = self.last_failure or f"The mod '{request.launches}' is not installed"
            raise ConsoleError(f"{failure.rstrip('.')}. Your run waits under Continue.")

    def stamps_for(self, launched_mod: str) -> dict[str, ModStamp]:
        """Return, by id, the mods that would run if that one, or none, were launched. None of its code runs."""
        stamps = {mod.found.id: mod.stamp() for mod in self._running}
        if launched_mod and not self._is_launched(launched_mod) and (found := self.catalogue.find(launched_mod)):
            for mod in (*(each for each in self.catalogue.needed_by(found) if each.id not in stamps), found):
                with suppress(ResourceError), explained(mod.id), bundle.opened(mod.source) as files:
                    stamps[mod.id] = ModStamp(mod.id, str(mod.manifest.version), files.digest())
        return stamps

    def _is_launched(self, mod_id: str) -> bool:
        return self.launched is not None and self.launched.found.id == mod_id

    def _stamps_without_content(self) -> list[ModStamp]:
        folders = set(self.access.library.search.mods_with([CONTENT_FOLDER]))
        with_content = [mod for mod in self._running if mod.has_content or folders.intersection(mod.assets)]
        left_out = self._with_dependents(with_content)
        return [mod.stamp() for mod in self._running if mod not in left_out]

    def _frame(self) -> None:
        for mod in self.active():
            mod_drawing.clear(mod.game.draw)
            mod.hook("frame", 1 / TICKS_PER_SECOND)
            for action in mod.actions:
                pass_frame(action)
        self.keys.pressed.clear()

    def paint(self, canvas: Canvas) -> None:
        paint([*self.hosts_drawing, *self.draw_calls()], canvas, self.access.viewport)

    def draw_calls(self) -> list[DrawCall]:
        return [call for mod in self.active() for call in mod_drawing.calls_of(mod.game.draw)]

    def remove_failed(self) -> None:
        if not self.calls_in_progress and (failed := [mod for mod in self._running if mod.failure]):
            session = self.access.session
            lost = self._with_dependents(failed)
            is_not_ours_alone = session.is_anothers or session.is_shared
            spares_the_run = is_not_ours_alone or (
                session.run_in_play and not any(mod.launched or mod.run for mod in lost)
            )
            for mod in lost:
                cause = f"Mod '{mod.found.id}' stopped: a mod that it needs has failed"
                self.failures[mod.found.id] = mod.failure or cause
                if not mod.failure:
                    self.access.console.error(cause)
            waits = not spares_the_run and self._set_the_run_aside()
            self._stop(failed)
            if not spares_the_run:
                self.show_failure(
                    f"{failed[0].failure.rstrip('.')}. Your run waits under Continue." if waits else failed[0].failure
                )

    def _set_the_run_aside(self) -> bool:
        """The player may want to mend the mod first. If the disk refuses, the run is stored as far as it came."""
        session = self.access.session
        try:
            if not session.can_set_aside:
                return False
            session.set_aside(as_part=True)
        except ResourceError as error:
            self.access.console.error(str(error))
            return False
        self.access.console.log.print(
            "The run has been set aside. To take it up again, mend the mod, then: mod reload; resume"
        )
        return True

    def _flag_a_run_without_its_mods(self) -> None:
        """A mod's own tables are for runs that are played with that mod, unchanged, from start to end."""
        if (live := self.access.session.live) and live.info.table_mods and not live.info.guest:
            running = {then.id: mod.stamp() for mod in self._running if (then := mod.in_run.stamp)}
            if not all(mod.is_like(running.get(mod.id)) for mod in live.mods if mod.id in live.info.table_mods):
                self.access.session.flag("mods")

    def active(self) -> list[RunningMod]:
        return [mod for mod in self._running if mod.launched or mod.run]

    def _find(self, name: str, *, trusting: bool = False) -> FoundMod:
        if found := self.catalogue.find(name, trusting=trusting):
            return found
        raise unknown("mod", name, self.catalogue.mods)

    def _refuse_from_inside(self) -> None:
        if self.calls_in_progress:
            raise ConsoleError("A mod cannot launch, enable, disable or reload mods")

    def _start_enabled(self, mod_ids: list[str]) -> None:
        for mod_id in mod_ids:
            try:
                if mod_id in self.enabled:
                    found = self._find(mod_id, trusting=True)
                    self.enabled = list(dict.fromkeys(found.id if each == mod_id else each for each in self.enabled))
                    self._start(found, launched=False)
            except ConsoleError as error:
                self.access.console.error(str(error))

    def _start(self, found: FoundMod, *, launched: bool) -> None:
        """Start a mod, after any mods that it needs and that are not running yet."""
        if self.is_running(found.id):
            return
        for needed in () if found.problem else self.catalogue.needed_by(found):
            if not self.is_running(needed.id):
                self._start_alone(needed, launched=False)
            if not self.is_running(needed.id):
                found = replace(found, problem=f"it needs the mod '{needed.id}', which has failed")
                break
        self._start_alone(found, launched=launched)

    def _start_alone(self, found: FoundMod, *, launched: bool) -> None:
        mod = RunningMod(found, self.access, self, launched=launched)
        self._running = self._in_order([*self._running, mod])
        self.last_failure = ""
        self.failures.pop(found.id, None)
        mod.start()
        if (simulation := self.access.session.run_on_screen) and (mod.run or self.access.session.is_anothers):
            self._introduce([mod], simulation, is_new=False)
            if self._paused and mod.run:
                mod.hook("pause")  # Without this, its `resume` would come with no `pause` before it.
        self.remove_failed()

    def _in_order(self, mods: list[RunningMod]) -> list[RunningMod]:
        """Sort the mods as they were enabled, but each after those that it needs."""
        by_id = {mod.found.id: mod for mod in mods}
        wanted = [by_id[mod_id] for mod_id in self.enabled if mod_id in by_id] + mods
        order = dict.fromkeys(mod_id for mod in wanted for mod_id in (*mod.found.needs, mod.found.id))
        return [by_id[mod_id] for mod_id in order if mod_id in by_id]

    def _with_dependents(self, mods: list[RunningMod]) -> list[RunningMod]:
        ids = {mod.found.id for mod in mods}
        return [mod for mod in self._running if mod.found.id in ids or ids.intersection(mod.found.needs)]

    def _stop(self, mods: list[RunningMod]) -> list[str]:
        """Stop these mods, their dependents, and the mods that nothing needs any more.

        Returns the ids of all that stopped.
        """
        lost = self._with_dependents(mods)
        kept = [mod for mod in self._running if mod not in lost and (mod.launched or mod.found.id in self.enabled)]
        wanted = {mod_id for mod in kept for mod_id in (mod.found.id, *mod.found.needs)}
        stopping = [mod for mod in self._running if mod.found.id not in wanted]
        for mod in reversed(stopping):
            mod.stop()
            self._running.remove(mod)
        if stopping:
            self._refresh_content()
        return [mod.found.id for mod in stopping]

    def _refresh_content(self) -> None:
        try:
            self.apply_content()
        except ContentError as error:
            if not self._running:
                self.access.library.fall_back(error)
                return
            # A later mod built on the content that has just gone.
            last = self._running[-1].found.id
            self.failures[last] = f"Mod '{last}' stopped: {error}"
            self.access.console.error(self.failures[last])
            self._stop(self._running[-1:])

    def show_failure(self, cause: str) -> None:
        self.last_failure = cause
        if self.access.machine.state is not State.MODS or self.access.machine.is_leaving:
            self.leave()

    def _tell_of_pause(self, state: State, *, resumed: bool) -> None:
        was_paused = self._paused
        self._paused = state in (State.PAUSE, State.OPTIONS, State.CONTROLS)
        if self._paused != was_paused and (self._paused or (resumed and state in RESUMABLE)):
            for mod in self.active():
                mod.hook("pause" if self._paused else "resume")

    def _tell_of_start(self, simulation: Run) -> None:
        live = self.access.session.live
        self._introduce(self._running, simulation, is_new=live is None or live.is_new)

    def _introduce(self, mods: list[RunningMod], simulation: Run, *, is_new: bool) -> None:
        """Tell mods of the run. If it is already under way, the changes that they make at its start are dropped."""
        access = self.access
        rules_stand = bool(mods and access.session.is_anothers) and access.library.content.plays_like(builtin_content())
        for mod in list(mods):
            mod_drawing.clear(mod.game.draw)
            mod.in_run.begin(may_watch=not mod.launched and (rules_stand or not mod.has_content))
            mod.restore_state()
        access.changes_are_dropped = not is_new
        self._run_hook("run_started", simulation, mods=mods)
        access.changes_are_dropped = False
        for mod in mods if not is_new else ():
            mod.restore_state()

    def _tell_of_jump(self, simulation: Run) -> None:
        for mod in () if self.access.session.is_guest else self._running:
            mod.restore_state()
        self._run_hook("run_jumped", simulation)

    def _hear(self, simulation: Run, records: Records) -> None:
        self._flag_a_run_without_its_mods()
        if listeners := self._listeners():
            self._run_hook("tick", simulation, Events(simulation.world, records), mods=listeners)

    def _listeners(self) -> list[RunningMod]:
        return [mod for mod in self._running if mod.has_hook("tick") and mod.in_run.simulation]

    def _run_hook(self, name: str, simulation: Run, *arguments: object, mods: list[RunningMod] | None = None) -> None:
        for mod in [mod for mod in (self._running if mods is None else mods) if mod.in_run.has_a_part]:
            mod.hook(name, RunHandle(mod.in_run, simulation), *arguments)
