"""One running mod: its module, what it has added, and the guard around every call into it."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, Protocol

from redmire.console.errors import ConsoleError
from redmire.console.names import Entry
from redmire.content.errors import ContentError
from redmire.game.library import Overlay
from redmire.mods.access import ModAccess
from redmire.mods.api import Game
from redmire.mods.api.input import KeyState
from redmire.mods.api.run import RunHandle
from redmire.mods.discovery import FoundMod, ModError, read_toml
from redmire.mods.importer import MAIN_FILE, import_mod, own_traceback
from redmire.resources.errors import ResourceError
from redmire.sim.records import CustomRules
from redmire.storage.replay import ModStamp

CONTENT_FILE = "content.toml"


class Host(Protocol):
    keys: KeyState
    calls_in_progress: int

    def apply_content(self) -> None: ...
    def leave(self) -> None: ...


class RunningMod:
    """After a failure nothing more of it runs but `shutdown`; the host sees `failure` and removes it."""

    def __init__(self, found: FoundMod, access: ModAccess, host: Host, *, launched: bool) -> None:
        self.found = found
        self.folder = found.folder
        self.launched = launched
        self.overlays: list[Overlay] = []
        self.failure = ""
        self.game = Game(access, self, host.keys)
        self._access = access
        self._host = host
        self._module: ModuleType | None = None
        self._names: list[Entry] = []
        self._digest = ""

    @property
    def run(self) -> RunHandle | None:
        session = self._access.session
        return RunHandle(self._access, session.played) if session.played and self.is_in_run else None

    @property
    def is_in_run(self) -> bool:
        """Whether the current run began with this mod; one enabled half way waits for the next."""
        live = self._access.session.live
        return live is not None and any(stamp.id == self.found.id for stamp in live.mods)

    def stamp(self) -> ModStamp:
        return ModStamp(self.found.id, str(self.found.manifest.version), self._digest)

    def start_run(self, rules: CustomRules) -> None:
        self._access.launcher.play_own_rules(rules, self.found.id)

    def start(self) -> None:
        self._guarded("at import", self._load)
        self.hook("start")

    def hook(self, name: str, *arguments: object) -> None:
        if not self.failure and (function := getattr(self._module, name, None)):
            self._guarded(f"in {name}", lambda: function(self.game, *arguments))

    def stop(self) -> None:
        if shutdown := getattr(self._module, "shutdown", None):
            self._guarded("in shutdown", lambda: shutdown(self.game))
        self._module = None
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

    def _load(self) -> None:
        if self.found.problem:
            raise ModError(self.found.problem)
        self._digest = self.found.digest()
        content = self.found.file(CONTENT_FILE)
        self.add_tables(read_toml(content) if content else {}, CONTENT_FILE)
        if self.launched or (self.folder / MAIN_FILE).exists() or not (content or self.found.assets.is_dir()):
            self._module = import_mod(self.found)

    def _guarded(self, when: str, call: Callable[[], object], passing: tuple[type[Exception], ...] = ()) -> None:
        self._host.calls_in_progress += 1
        try:
            call()
        except BaseException as error:
            if isinstance(error, (KeyboardInterrupt, *passing)):
                raise
            self._fail(when, error)
        finally:
            self._host.calls_in_progress -= 1

    def _fail(self, when: str, error: BaseException) -> None:
        in_its_files = when == "at import" and isinstance(error, ModError | ContentError | ResourceError)
        cause = f"cannot run: {error}" if in_its_files else f"failed {when}: {type(error).__name__}: {error}"
        self.failure = f"Mod '{self.found.id}' {cause}"
        self._access.console.error(self.failure)
        if not in_its_files:
            self._access.console.log.warn(own_traceback(error, self.folder))
