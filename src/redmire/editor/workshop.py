"""Opens and makes maps, and holds the one that is open. That one goes on saving itself while it is played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from redmire.console.errors import ConsoleError
from redmire.content.builtin import read_builtin
from redmire.content.errors import ContentError, Place
from redmire.content.loader import Layers
from redmire.editor import map_folders, starters
from redmire.editor.document import UNSAVED_FOLDER, MapDocument
from redmire.editor.own_art import ART_ENDINGS, AddedArt, add_art
from redmire.editor.shapes import MOD
from redmire.editor.trial import LevelTrial
from redmire.game.library import asset_ids
from redmire.mods import bundle
from redmire.mods.discovery import FoundMod, inspect
from redmire.mods.host import ModHost
from redmire.mods.manifest import ModError
from redmire.mods.unpacking import assets_in, open_folder
from redmire.resources.errors import ResourceError, explained
from redmire.resources.folder import Folder
from redmire.states.ids import State
from redmire.translation import message_of, translatable

STARTING_TABLES = ("quests", "chapters", "arenas", "modes", "sites", "creatures", "weapons")


class Workshop:
    """Whatever opens or makes a map raises ResourceError, and then the map that was open still is."""

    def __init__(self, mods: ModHost, has_window: Callable[[], bool]) -> None:
        self._mods, self._access, self._has_window = mods, mods.access, has_window
        self.folder = mods.access.home / "mods"
        self.document: MapDocument | None = None
        self.entry: Place = (MOD,)  # This one is selected.
        self.assets: set[str] = set()  # These are the ids of the map's own pictures and sounds.
        self.tune: str | None = None  # It plays while the map maker is choosing one.
        self.moments: dict[str, float] = {}  # A test play of each level starts at this moment.
        self.trials: dict[str, LevelTrial] = {}  # These are the latest, by their level.
        self._needed_art: list[Path] = []
        self._bookmark: Place = self.entry
        self._first_revision = 0
        self._access.machine.on_commit.append(lambda request: self._close_when_left())

    def own_mods(self) -> list[FoundMod]:
        """Return the folders and zips in mods/, with the one that was changed last first."""
        mods = [mod for mod in self._mods.catalogue.scan().values() if mod.source.parent == self.folder]
        return sorted(mods, key=_changed_at, reverse=True)

    def open(self, source: Path, name: str = "") -> None:
        """Anything but a folder in mods/ is opened as a copy, whose folder is named after `name`."""
        self._check_can_edit()
        if source.parent != self.folder or not source.is_dir():
            map_folders.copy(source, source := self._free_folder(name or source.stem))
        with explained(translatable("Cannot open '{path}'", path=source)):
            folder = bundle.manifest_in(source).parent
        if not (self.document and self.document.folder == folder):
            self._take(folder)
        self._access.machine.request(State.EDITOR)

    def create(self, name: str, starter: starters.Starter) -> None:
        self._check_can_edit()
        folder, author = self._free_folder(name), self._access.settings.player_name.text
        map_folders.create(folder, name, author, lambda document: starter(document, name))
        self.open(folder)

    def create_from(self, name: str, table: str, entry_id: str) -> None:
        """Make a map from a copy of a built-in entry."""
        self.create(name, partial(_start_from, table, entry_id))

    def add_art(self, source: Path) -> AddedArt:
        """Raises ResourceError."""
        assert self.document
        search, folder = self._access.library.search, self.document.folder
        added = add_art(
            folder, source, self.entry, lambda name: self._has_art(name) or bool(search.find(name, ART_ENDINGS))
        )
        self.assets = _assets_of(folder)
        self.document.set_assets(self.assets)
        self.show_art()
        search.rescan_mods()
        self._access.library.reload_assets()
        return added

    @property
    def art(self) -> tuple[Path, ...]:
        return (*self._needed_art, *assets_in(self.document.folder)) if self.document else ()

    def show_art(self) -> None:
        """The map's pictures and sounds are in use until the state changes."""
        if self.document:
            self._mods.show_assets(self.art)

    def update(self, seconds: float) -> None:
        if self.document:
            self.document.update(seconds)
            self._keep_bookmark(self.document)

    def close(self) -> None:
        """What cannot be saved in the map's folder is kept beside it, if that can be done."""
        document, self.document, self.tune = self.document, None, None
        for trial in self.trials.values():
            trial.cancel()
        self.moments, self.trials = {}, {}
        if document is None:
            return
        document.sync()
        self._keep_bookmark(document)
        if not document.is_saved:
            log = self._access.console.log
            log.error(document.save_error)
            try:
                log.warn(f"The unsaved map is kept in '{document.keep_copy(self.folder / UNSAVED_FOLDER)}'")
            except ResourceError as error:
                log.error(str(error))

    def _take(self, folder: Path) -> None:
        catalogue = self._mods.catalogue
        catalogue.scan()
        alone = inspect(folder)
        mod = catalogue.with_needs(alone)
        needed, assets = catalogue.needed_by(mod), _assets_of(folder)
        layers, needed_art = _layers_of(needed)
        document = MapDocument(folder, layers, assets)
        if mod.problem != alone.problem:
            document.notices.append(f"{mod.id}: {mod.problem}")
        self._close_and_reload()
        self.document, self.assets, self._needed_art = document, assets, needed_art
        self.entry = self._bookmark = map_folders.bookmark_of(folder)
        self._first_revision = document.revision

    def _close_when_left(self) -> None:
        if self._access.machine.state in (State.MAIN_MENU, State.EDITOR_MENU):
            self._close_and_reload()

    def _close_and_reload(self) -> None:
        """A mod that is running takes up its changes. A run that is under way keeps the mods that it began with."""
        document, mods = self.document, self._mods
        self.close()
        if document is None or document.revision == self._first_revision or self._access.machine.run_is_shown:
            return
        edited = [mod.id for mod in mods.catalogue.mods.values() if mod.manifest_file.parent == document.folder]
        if any(mod_id in mods.enabled or mods.is_running(mod_id) for mod_id in edited):
            try:
                mods.reload()
            except ConsoleError as error:
                self._access.console.log.error(str(error))

    def _has_art(self, name: str) -> bool:
        return name in self.assets or bool(self._access.audio.takes(name))

    def _keep_bookmark(self, document: MapDocument) -> None:
        if self.entry != self._bookmark:
            self._bookmark = self.entry
            map_folders.set_bookmark(document.folder, self.entry)

    def _free_folder(self, name: str) -> Path:
        mods = self._mods.catalogue.scan().values()
        return map_folders.free_folder(self.folder, name, {name for mod in mods for name in (mod.id, mod.alias)})

    def _check_can_edit(self) -> None:
        if not self._has_window():
            raise ResourceError(translatable("The editor needs the game's window"))
        if self._access.store != self._access.home:
            raise ResourceError(translatable("The editor cannot save in a safe start"))
        if self._access.launcher.lobby_policy:
            raise ResourceError(translatable("Leave the online game first"))


def _start_from(table: str, entry_id: str, document: MapDocument, name: str) -> Place:
    entry = starters.copy_of(document, table, entry_id)
    document.set((*entry, "name"), name)
    return starters.with_a_level(document, entry)


def _assets_of(folder: Path) -> set[str]:
    return asset_ids(name for assets in assets_in(folder) for name in Folder(assets).names(""))


def _changed_at(mod: FoundMod) -> float:
    try:
        return mod.source.stat().st_mtime
    except OSError:
        return 0


def _layers_of(mods: list[FoundMod]) -> tuple[Layers, list[Path]]:
    """Return the game's content under that of these mods, and their folders of art."""
    layers, art = Layers(read_builtin), []
    try:
        for mod in mods:
            art += assets_in(folder := open_folder(mod))
            with bundle.opened(folder) as files:
                tables = files.toml(bundle.CONTENT_FILE) if files.has(bundle.CONTENT_FILE) else {}
            layers = layers.under([(mod.id, tables)], _assets_of(folder))
    except (ContentError, ModError) as error:
        raise ResourceError(message_of(error)) from error
    return layers, art
