"""One running mod: its module, what it has added, and the guard around every call into it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, Protocol

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.names import Entry
from redmire.content.errors import ContentError
from redmire.game.library import Overlay
from redmire.languages.sources import PoSource
from redmire.mods.access import ModAccess
from redmire.mods.api import Game
from redmire.mods.api.actions import Action, commands_of
from redmire.mods.api.dialog import Dialog, Setting
from redmire.mods.api.input import KeyState
from redmire.mods.api.run import RunHandle
from redmire.mods.bundle import CONTENT_FILE, MAIN_FILE, Bundle
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.dialogs import Dialogs
from redmire.mods.discovery import FoundMod
from redmire.mods.importer import import_mod, own_traceback
from redmire.mods.in_run import InRun
from redmire.mods.keeping import ModFile
from redmire.mods.manifest import MANIFEST, ModError, manifest_context
from redmire.mods.stored_data import StoredData
from redmire.mods.translations import translations_in
from redmire.mods.unpacking import assets_in, open_folder
from redmire.mods.versions import Migration
from redmire.resources.errors import ResourceError
from redmire.sim.header import CustomRules
from redmire.storage.replay import ModStamp
from redmire.translation import translatable_in

_HOOKS_OF_PLAY = ("run_started", "run_jumped", "tick", "frame")


@dataclass
class GuestOutput:
    """The lines and sounds that have yet to be sent to guests."""

    lines: list[str] = field(default_factory=list)
    sounds: list[tuple[str, float, float]] = field(default_factory=list)


class HostServices(Protocol):
    output: GuestOutput
    keys: KeyState
    calls_in_progress: int
    dialogs: Dialogs
    catalogue: ModCatalogue
    is_continuing: bool

    @property
    def running(self) -> tuple["RunningMod", ...]: ...
    def apply_content(self) -> None: ...
    def leave(self) -> None: ...


class RunningMod:
    """After a failure nothing more of it runs but `shutdown`; the host sees `failure` and removes it."""

    def __init__(self, found: FoundMod, access: ModAccess, host: HostServices, *, launched: bool) -> None:
        self.found = found
        self.folder = found.source
        self.assets: list[Path] = []
        self.translations: list[PoSource] = []
        self.launched = launched
        self.overlays: list[Overlay] = []
        self.failure = ""
        self.game = Game(access, self, host.keys)
        self._access = access
        self._host = host
        self._module: ModuleType | None = None
        self._names: list[Entry] = []
        self._digest = ""
        self._stored: StoredData | None = None
        self._migrations: dict[str, Migration] = {}
        self._has_started = False
        self._hooks_running = 0
        self._is_in_play = False
        self.in_run = InRun(found.id, access, host.catalogue.present_id)
        self.actions: list[Action] = []
        self.settings: list[Setting] = []

    @property
    def run(self) -> RunHandle | None:
        return RunHandle(self.in_run, simulation) if (simulation := self.in_run.simulation) else None

    @property
    def file(self) -> ModFile:
        return self._stored_data().file

    @property
    def has_content(self) -> bool:
        return any(tables for _, tables in self.overlays)

    @property
    def is_choosing(self) -> bool:
        return self._host.dialogs.has_asked(self)

    def stamp(self) -> ModStamp:
        return ModStamp(self.found.id, str(self.found.manifest.version), self._digest)

    def start_run(self, rules: CustomRules) -> None:
        if not self._host.is_continuing:  # A new run would take the place of the one that the player asked for.
            self._access.launcher.play_own_rules(rules, self.found.id)

    def start(self) -> None:
        self._guarded("at import", self._load)
        self.hook("start")
        self._has_started = True
        if self._stored and not self.failure:
            self._stored.bring_up_to_date(None)

    def add_migration(self, of: Literal["storage", "state"], migration: Migration) -> None:
        if self._has_started or of in self._migrations:
            raise RuntimeError(f"game.migrate_{of} is called once, in start")
        self._migrations[of] = migration
        if of == "storage":
            self._stored_data().bring_up_to_date(migration)

    def restore_state(self) -> None:
        """Give the mod the `run.state` of this moment, in the form of its own version."""
        self.in_run.restore_state()
        version, migration = self.found.version, self._migrations.get("state")
        if not self.failure and self.in_run.is_behind(version):
            self._guarded("in migrating run.state", lambda: self.in_run.migrate_state(migration, version))

    def hook(self, name: str, *arguments: object) -> None:
        if not self.failure and (function := getattr(self._module, name, None)):
            self._hooks_running += 1
            self._guarded(f"in {name}", lambda: function(self.game, *arguments), in_play=name in _HOOKS_OF_PLAY)
            self._hooks_running -= 1

    def has_hook(self, name: str) -> bool:
        return hasattr(self._module, name)

    def save(self) -> None:
        if self._stored and not self.failure:
            self._guarded("in storing its data", self._stored.file.save)

    def execute(self, text: str) -> None:
        """Over a replay, what its hooks would type is dropped: it was meant for a run that is being played."""
        if (
            not (self._hooks_running and self.in_run.simulation)
            or self.in_run.interferes()
            or self._access.changes_are_dropped
        ):
            self._access.console.execute(text)

    def print(self, text: str) -> None:
        self._access.console.log.print(text)
        if self._reaches_guests():
            self._host.output.lines.append(text)

    def play_sound(self, sound: str, volume: float, pan: float) -> None:
        self._access.audio.play(sound, volume, pan)
        if self._reaches_guests():
            self._host.output.sounds.append((str(sound), float(volume), float(pan)))

    def _reaches_guests(self) -> bool:
        """What a command or a menu makes it say is for the host alone."""
        return self._access.is_hosting and self.in_run.has_a_part and self._is_in_play

    def add_action(self, action: Action) -> None:
        console, keys = self._access.console, action.default_keys
        for command in commands_of(action):
            self.add_name(command)
        self.actions.append(action)
        for key in keys:
            self._access.binds.offer_default(key, f"+{action.name}")
        if keys and not self._access.binds.keys_for(f"+{action.name}"):
            console.log.warn(f"'{action.label}' has no key, since {', '.join(keys)} is taken; give it one in Controls")

    def add_setting(self, label: str, cvar: Cvar, choices: tuple[str, ...], *, is_switch: bool) -> None:
        kept, name = self.file.settings, cvar.name.lower()
        if name in kept and (kept[name] in choices or not choices):
            with suppress(ConsoleError):  # The saved value may be outside the cvar's present range.
                cvar.set(kept[name])
        cvar.saved_elsewhere = True
        cvar.watch(lambda: kept.update({name: cvar.text}))
        self.add_name(cvar)
        mod_name = translatable_in(manifest_context(self.found.id), self.found.manifest.name)
        self.settings.append(Setting(mod_name, label, cvar, choices, is_switch))

    def ask(self, dialog: Dialog) -> None:
        def answer(option: int | None) -> None:
            if not self.failure:
                self._guarded("in answer to a choice", lambda: dialog.answer(option), in_play=True)

        if not (self._access.session.is_anothers or self._access.changes_are_dropped):
            if not (self.launched or self.run):
                raise RuntimeError("a choice needs a run or the mod's own screen")
            self._host.dialogs.ask(self, dialog._replace(answer=answer))

    def stop(self) -> None:
        if shutdown := getattr(self._module, "shutdown", None):
            self._guarded("in shutdown", lambda: shutdown(self.game))
        self._module = None
        self.save()
        self._host.dialogs.withdraw(self)
        for action in self.actions:
            self._access.binds.withdraw_default(f"+{action.name}")
        while self._names:
            self._access.console.names.remove(self._names.pop())

    def add_name(self, entry: Entry) -> None:
        self._access.console.names.add(entry)  # type: ignore[type-var]
        self._names.append(entry)

    def add_tables(self, tables: dict[str, Any], source: str) -> None:
        self.overlays.append((f"{self.found.id}/{source}", tables))
        try:
            self._host.apply_content()
        except ContentError:
            self.overlays.pop()
            raise

    def run_command(self, call: Callable[[], None]) -> None:
        """A ConsoleError is the command's answer to its user; anything else is the mod's failure."""
        if not self.failure:
            self._guarded("in a command", call, passing=(ConsoleError,))

    def end(self) -> None:
        if self.launched:
            self._host.leave()

    def _stored_data(self) -> StoredData:
        if self._stored is None:
            folder, log = self._access.store / "mod_data", self._access.console.log
            self._stored = StoredData(folder, self.found, self._host.catalogue.present_id, log)
            if self._has_started:
                self._stored.bring_up_to_date(None)
        return self._stored

    def _needed(self) -> list["RunningMod"]:
        return [mod for mod in self._host.running if mod.found.id in self.found.needs]

    def _code_of(self, name: str) -> ModuleType:
        """Return the mod.py of a mod that this one names in `needs_mods`."""
        mod_id = self._host.catalogue.present_id(name)
        if mod_id not in self.found.named_needs:
            raise ImportError(f"'{name}' is not in the needs_mods of '{self.found.id}'; add it in {MANIFEST}")
        if module := next((mod._module for mod in self._needed() if mod.found.id == mod_id), None):
            return module
        raise ImportError(f"the mod '{mod_id}' has no {MAIN_FILE}, or is not running")

    def _load(self) -> None:
        if self.found.problem:
            raise ModError(self.found.problem)
        home, store = self._access.home, self._access.store
        self.folder = open_folder(self.found, None if store == home else store)
        files = Bundle.of_folder(self.folder)
        self.assets, self._digest = assets_in(self.folder), files.digest()
        self.translations = translations_in(files, self.folder)
        has_content = files.has(CONTENT_FILE)
        self.add_tables(files.toml(CONTENT_FILE) if has_content else {}, CONTENT_FILE)
        if self.launched or files.has(MAIN_FILE) or not (has_content or self.assets or self.found.manifest.needs_mods):
            if not files.has(MAIN_FILE):
                raise ModError(f"there is no {MAIN_FILE} in '{self.found.source}'")
            self._module = import_mod(self.found.id, self.folder, self._code_of)

    def _guarded(
        self, when: str, call: Callable[[], object], passing: tuple[type[Exception], ...] = (), *, in_play: bool = False
    ) -> None:
        self._host.calls_in_progress += 1
        was_in_play, self._is_in_play = self._is_in_play, in_play
        try:
            call()
            self.in_run.record_state()
        except BaseException as error:
            if isinstance(error, (KeyboardInterrupt, *passing)):
                raise
            self._fail(when, error)
        finally:
            self._host.calls_in_progress -= 1
            self._is_in_play = was_in_play

    def _fail(self, when: str, error: BaseException) -> None:
        in_its_files = when == "at import" and isinstance(error, ModError | ContentError | ResourceError)
        cause = f"cannot run: {error}" if in_its_files else f"failed {when}: {type(error).__name__}: {error}"
        if isinstance(error, ModuleNotFoundError) and error.name in self.found.needs:
            cause += f'; to reach that mod, write: dependency("{error.name}")'
        self.failure = f"Mod '{self.found.id}' {cause}"
        self._access.console.error(self.failure)
        if not in_its_files:
            self._access.console.log.warn(own_traceback(error, [mod.folder for mod in (self, *self._needed())]))
