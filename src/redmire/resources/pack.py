"""An opened resource pack, which is a PAQ file or a folder."""

import os
from dataclasses import dataclass
from pathlib import Path

from redmire.resources.errors import explained
from redmire.resources.folder import Folder
from redmire.resources.paq import Paq
from redmire.resources.wrapped import Inside, with_its_inside

Layer = Folder | Paq | Inside


@dataclass(frozen=True)
class Pack:
    name: str  # It is as it was given, or the whole path if the pack was found in the working directory.
    path: Path
    layers: list[Layer]


def open_pack(name: str, path: Path, built_in: Path) -> Pack:
    """Raises ResourceError if it is bad."""
    layers = with_its_inside(_files_of(name, path), built_in)
    return Pack(name if path.is_absolute() else str(path.absolute()), path.absolute(), layers)


def _files_of(name: str, path: Path) -> Folder | Paq:
    if not path.is_dir():
        return Paq(path)
    with explained(f"Cannot open the pack '{name}'"):
        os.scandir(path).close()
        return Folder(path.resolve())
