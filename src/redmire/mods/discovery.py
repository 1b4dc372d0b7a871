"""Finds mods and reads their mod.toml. Nothing here runs any of their code."""

import hashlib
import importlib.util
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import msgspec

from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.content.errors import ContentError
from redmire.content.loader import parse_toml
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file
from redmire.resources.folder import Folder
from redmire.resources.text import decode_text

API_VERSION = 1
ENTRY_POINT_GROUP = "redmire.mods"
MANIFEST = "mod.toml"
BUNDLED = Path(__file__).parent.parent / "examples"


class ModError(Exception):
    """A mod cannot be run."""


class Manifest(msgspec.Struct, frozen=True):
    name: str
    api: int
    author: str = "unknown"
    version: str | int | float = "0"
    description: str = ""


@dataclass(frozen=True)
class FoundMod:
    """`problem` says why it cannot be run, if that is known without trying."""

    id: str
    folder: Path
    manifest: Manifest
    problem: str = ""

    @property
    def assets(self) -> Path:
        return self.folder / "assets"

    def file(self, name: str) -> Path | None:
        """A file in its folder, in any letter case."""
        return next((path for _, path in Folder(self.folder).locate(name)), None)

    def digest(self) -> str:
        """Of the code and content, which decide how a run goes."""
        digest = hashlib.sha256()
        with explained(f"Cannot read the mod '{self.id}'"):
            for path in sorted([*self.folder.rglob("*.py"), *self.folder.rglob("*.toml")]):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
        return digest.hexdigest()[:16]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with explained(f"Cannot read '{path}'"):
            return parse_toml(str(path), decode_text(read_file(path, MAX_SCRIPT_BYTES)))
    except (ResourceError, ContentError) as error:
        raise ModError(str(error)) from error


def discover(home: Path) -> dict[str, FoundMod]:
    """Mods by lower-case id. One in the home folder hides an installed or bundled one of the same name."""
    mods = [_inspect(folder.name, folder) for folder in _subfolders(BUNDLED)]
    mods += [_inspect_package(entry.name, entry.module) for entry in entry_points(group=ENTRY_POINT_GROUP)]
    mods += [_inspect(folder.name, folder) for folder in _subfolders(home / "mods")]
    return dict(sorted({mod.id: mod for mod in mods}.items()))


def _subfolders(parent: Path) -> list[Path]:
    try:
        return [path for path in sorted(parent.iterdir()) if path.is_dir() and not path.name.startswith((".", "__"))]
    except OSError:
        return []


def _inspect_package(name: str, module: str) -> FoundMod:
    # Only the top package is looked up, because looking up a dotted name imports its parents.
    top, *inner = module.split(".")
    spec = importlib.util.find_spec(top)
    if spec is None or not spec.submodule_search_locations:
        return FoundMod(name.lower(), Path(module), Manifest(name, API_VERSION), f"there is no package '{module}'")
    folder = Path(next(iter(spec.submodule_search_locations)), *inner)
    return _inspect(name, folder if folder.is_dir() else folder.parent)


def _inspect(name: str, folder: Path) -> FoundMod:
    path = folder / MANIFEST
    manifest, problem = Manifest(name, API_VERSION), ""
    try:
        manifest = msgspec.convert(read_toml(path), Manifest)
    except ModError as error:
        problem = str(error)
    except msgspec.ValidationError as error:
        problem = f"{path}: {error}"
    if manifest.api != API_VERSION:
        problem = f"it needs API version {manifest.api}, and this Redmire has version {API_VERSION}"
    return FoundMod(name.lower(), folder, manifest, problem)
