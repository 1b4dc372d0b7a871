"""An opened resource pack, which is a PAQ file or a folder."""

import os
from dataclasses import dataclass
from pathlib import Path

from redmire.resources.art_layer import ArtLayer, Layer, description_in
from redmire.resources.classic import classic_part_of
from redmire.resources.description import Description
from redmire.resources.errors import explained
from redmire.resources.folder import Folder
from redmire.resources.paq import Paq
from redmire.resources.wrapped import with_its_inside


@dataclass(frozen=True)
class Pack:
    name: str  # It is as it was given, or the whole path if the pack was found in the working directory.
    path: Path
    layers: list[Layer]
    classic: Description  # This covers its pictures that are in the classic's layout.
    description: Description  # This is the same, with the pack's own description laid over it.

    @property
    def art(self) -> ArtLayer:
        return ArtLayer(self.layers, self.description)


def open_pack(name: str, path: Path, built_in: Path) -> Pack:
    """Raises ResourceError if it is bad."""
    layers = with_its_inside(_files_of(name, path), built_in)
    with explained(f"Cannot open the pack '{name}'"):
        own = description_in(layers)
        classic = classic_part_of(layers, own)
        both = Description([*classic.sheets, *own.sheets], classic.tints | own.tints)
    return Pack(name if path.is_absolute() else str(path.absolute()), path.absolute(), layers, classic, both)


def _files_of(name: str, path: Path) -> Folder | Paq:
    if not path.is_dir():
        return Paq(path)
    with explained(f"Cannot open the pack '{name}'"):
        os.scandir(path).close()
        return Folder(path.resolve())
