"""The search path: which file a name means.

A name is looked up in the home folder, the mod folders (the last mod first), the resource packs (the last
first), the built-in assets and then the working directory. An absolute path is used as it is.
"""

import copy
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from redmire.resources.art_layer import ArtLayer, Layer, description_in
from redmire.resources.description import DESCRIPTION_FILE
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import MAX_FILE_SIZE
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS
from redmire.resources.names import check_name, fold, split_ending
from redmire.resources.pack import Pack, open_pack
from redmire.resources.stack import FolderStack

BUILT_IN_ASSETS = Path(__file__).parent.parent / "assets"


class SearchPath:
    def __init__(self, home: Path, built_in: Path = BUILT_IN_ASSETS) -> None:
        self._home = Folder(home, confined=False)
        self._mods = FolderStack()
        self.packs: Sequence[Pack] = ()  # A later one overrides an earlier one.
        self._built_in = Folder(built_in)
        self._working_directory = Folder(Path(), confined=False)

    def open_pack(self, name: str) -> Pack:
        """Open a PAQ file or a folder, which can then be put among `packs`. Raises ResourceError."""
        check_name(name)
        path = self.on_disk(name)
        if path is None:
            raise NotFound(f"Cannot open the pack '{name}': there is no such file or folder")
        return open_pack(name, path, BUILT_IN_ASSETS)

    def over(self, built_in: Path) -> "SearchPath":
        """Return a copy that has another folder in the place of the built-in assets."""
        other = copy.copy(self)
        other._built_in = Folder(built_in)
        return other

    def set_mod_folders(self, paths: Iterable[Path]) -> None:
        """Search these folders after the home folder; a later one overrides an earlier one."""
        self._mods = FolderStack(paths, self._mods)

    def take_mods_of(self, other: "SearchPath") -> None:
        self._mods = other._mods

    def rescan_mods(self) -> None:
        """Notice the files that have been added to the mod folders."""
        self._mods = FolderStack(self._mods.paths)

    def mods_with(self, names: Iterable[str]) -> list[Path]:
        """Return the mod folders that may hold any of these files."""
        return self._mods.paths_with(names)

    def read(self, name: str, limit: int = MAX_FILE_SIZE) -> bytes:
        """Return the contents of the file; one of more than `limit` bytes is refused unread."""
        check_name(name)
        with explained(f"Cannot read '{name}'"):
            for layer in self._layers(self._mods.holding([name])):
                if layer.find_ending(name, ("",)) is not None:
                    return layer.read(name, limit)
            if self.on_disk(name):
                raise ResourceError("it is a folder")
            raise NotFound("there is no such file")

    def exists(self, name: str) -> bool:
        """Return whether something other than a folder has this name."""
        return self.find(name, ("",)) is not None

    def find(self, asset_id: str, endings: Sequence[str]) -> str | None:
        """Return the name to `read` for an id, given lower-case endings such as ".png".

        The earliest layer that has the id wins, whatever the ending. Within a layer, an ending that the id already
        carries comes first, then `endings` in order.
        """
        try:
            check_name(asset_id)
        except NotFound:
            return None
        stem, own_ending = split_ending(asset_id, endings)
        ordered = sorted(endings, key=lambda ending: ending != own_ending)
        for layer in self._layers(self._mods.holding(stem + ending for ending in endings)):
            if (ending := layer.find_ending(stem, ordered)) is not None:
                return asset_id if ending == own_ending else stem + ending
        return None

    def art_layers(self, name: str = "", warn: Callable[[str], None] = lambda _: None) -> list[ArtLayer]:
        """Return the layers that have a description or may have this picture. A bad description is left out.

        The player's own descriptions, in the home folder and in packs, may use the pictures of the packs under them.
        """

        def described(folder: Folder, reach: Sequence[Layer] = ()) -> ArtLayer:
            try:
                return ArtLayer([folder], description_in([folder]), reach)
            except ResourceError as error:
                warn(f"in '{folder.root}', {error}")
                return ArtLayer([folder])

        stem, packs = split_ending(name, IMAGE_ENDINGS)[0], self.packs[::-1]
        mods = self._mods.holding([DESCRIPTION_FILE, *(stem + ending for ending in IMAGE_ENDINGS)])
        return [
            described(self._home, self._packed),
            *map(described, mods),
            *(
                pack.art._replace(reach=[layer for lower in packs[depth:] for layer in lower.layers])
                for depth, pack in enumerate(packs, 1)
            ),
            ArtLayer([self._built_in, self._working_directory]),
        ]

    def has_asset(self, stem: str, endings: Sequence[str]) -> bool:
        """Return whether a mod, a pack or the game has such a file, which one in the home folder would hide."""
        layers: list[Layer] = [*self._mods.folders(), *self._packed, self._built_in]
        return any(layer.find_ending(stem, endings) is not None for layer in layers)

    def is_from_a_pack(self, name: str) -> bool:
        layers = self._layers(self._mods.holding([name]))
        return next((layer for layer in layers if layer.find_ending(name, ("",)) is not None), None) in self._packed

    def names(self, prefix: str = "") -> list[str]:
        """Return sorted file names that start with `prefix`, for completion. A huge folder is listed only in part."""
        layers = [layer for layer in self._layers(self._mods.folders()) if layer is not self._working_directory]
        spellings = {fold(name): name for layer in reversed(layers) for name in layer.names(prefix)}
        return [spellings[key] for key in sorted(spellings)]

    @property
    def _packed(self) -> list[Layer]:
        return [layer for pack in reversed(self.packs) for layer in pack.layers]

    def _layers(self, mods: list[Folder]) -> list[Layer]:
        return [self._home, *mods, *self._packed, self._built_in, self._working_directory]

    def on_disk(self, name: str) -> Path | None:
        """Return the first file or folder of this name outside the packs."""
        folders = [self._home, *self._mods.folders(), self._built_in, self._working_directory]
        return next((path for folder in folders for _, path in folder.locate(name)), None)
