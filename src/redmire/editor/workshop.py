"""Holds the map that is open in the editor. It stays open, and goes on saving itself, while the map is played."""

from pathlib import Path

from redmire.content.builtin import read_builtin
from redmire.content.errors import ContentError, Place
from redmire.content.loader import Layers
from redmire.editor.document import MapDocument
from redmire.editor.shapes import MOD
from redmire.game.library import asset_ids
from redmire.mods import bundle
from redmire.mods.discovery import FoundMod, inspect
from redmire.mods.host import ModHost
from redmire.mods.manifest import ModError
from redmire.resources.errors import ResourceError
from redmire.resources.folder import Folder


class Workshop:
    def __init__(self, home: Path, mods: ModHost) -> None:
        self.folder = home / "mods"
        self._mods = mods
        self.document: MapDocument | None = None
        self.entry: Place = (MOD,)  # This one is selected.
        self.assets: set[str] = set()  # These are the ids of the map's own pictures and sounds.
        self.tune: str | None = None  # It plays while the map maker is choosing one.
        self._art: tuple[Path, ...] = ()

    def open(self, folder: Path) -> MapDocument:
        """Raises ResourceError, and then the map that was open still is."""
        needed = self._needed_by(inspect(folder))
        document = MapDocument(folder, _layers_of(needed), asset_ids(Folder(folder / bundle.ASSETS).names("")))
        self.close()
        self.document, self.entry = document, (MOD,)
        folders = [*(mod.manifest_file.parent for mod in needed if not mod.is_zip), folder]
        self._art = tuple(each / bundle.ASSETS for each in folders)
        return document

    def show_art(self) -> None:
        """The map's pictures and sounds are in use until the state changes."""
        self._mods.show_assets(tuple(folder for folder in self._art if folder.is_dir()))

    def update(self, seconds: float) -> None:
        if self.document:
            self.document.update(seconds)

    def close(self) -> None:
        if self.document:
            self.document.sync()
        self.document = None

    def _needed_by(self, mod: FoundMod) -> list[FoundMod]:
        catalogue = self._mods.catalogue
        catalogue.scan()
        return catalogue.needed_by(catalogue.with_needs(mod))


def _layers_of(mods: list[FoundMod]) -> Layers:
    layers = Layers(read_builtin)
    try:
        for mod in mods:
            with bundle.opened(mod.source) as files:
                if files.has(bundle.CONTENT_FILE):
                    layers = layers.under([(mod.id, files.toml(bundle.CONTENT_FILE))])
    except (ContentError, ModError) as error:
        raise ResourceError(str(error)) from error
    return layers
