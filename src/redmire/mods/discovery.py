"""Finds mods and reads their mod.toml. Nothing here runs any of their code, or writes anything."""

import functools
import importlib.util
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from pathlib import Path

import msgspec

from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.languages.sources import PoSource, own_text
from redmire.mods import bundle, zips
from redmire.mods.download_names import plain_name
from redmire.mods.manifest import API_VERSION, MANIFEST, Manifest, ModError, manifest_context, read_manifest
from redmire.mods.translations import translations_of
from redmire.mods.versions import ModVersion
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file
from redmire.resources.folder import Folder
from redmire.resources.names import is_junk
from redmire.translation import message_of, translatable

ENTRY_POINT_GROUP = "redmire.mods"
BUNDLED = Path(__file__).parent.parent / "examples"


@dataclass(frozen=True)
class FoundMod:
    """`problem` says why it cannot be run, if that is known without trying."""

    id: str
    alias: str  # This is the name of its folder, zip or entry point, by which older settings and replays know it.
    source: Path  # This is the folder or zip.
    manifest: Manifest
    manifest_file: Path  # For a zipped mod this is the zip.
    has_code: bool = False
    problem: str = ""
    warnings: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # These mods must run before it, in this order.
    named_needs: tuple[str, ...] = ()  # These are the ones that its own manifest names.
    passed_over: tuple["FoundMod", ...] = ()  # These are its other copies, which do not run.

    @functools.cached_property
    def translations(self) -> list[PoSource]:
        return translations_of(self.source)

    @property
    def shown_name(self) -> str:
        return own_text(self.translations, manifest_context(self.id), self.manifest.name)

    @property
    def shown_description(self) -> str:
        return own_text(self.translations, manifest_context(self.id), self.manifest.description)

    @property
    def version(self) -> ModVersion:
        return ModVersion(self.manifest.release)

    @property
    def is_bundled(self) -> bool:
        return self.source.parent == BUNDLED

    @property
    def is_zip(self) -> bool:
        return self.manifest_file == self.source and self.source.is_file()

    def warned(self, warning: str) -> "FoundMod":
        return replace(self, warnings=(*self.warnings, warning))


def discover(home: Path) -> list[list[FoundMod]]:
    """Return three groups of mods: the home folder's, the installed packages and the examples."""
    return [
        [inspect(path) for path in sources_in(home / "mods")],
        [_inspect_package(entry.name, entry.module) for entry in entry_points(group=ENTRY_POINT_GROUP)],
        [inspect(path) for path in sources_in(BUNDLED)],
    ]


def sources_in(parent: Path) -> list[Path]:
    try:
        paths = [path for path in parent.iterdir() if not is_junk(path.name) and not path.name.startswith("__")]
        return [path for path in paths if path.suffix.lower() == zips.ENDING or path.is_dir()]
    except OSError:
        return []


def inspect(source: Path, name: str = "") -> FoundMod:
    """Read the manifest of a mod in a folder or a zip."""
    name = name or (source.name if source.is_dir() else source.stem)
    found = FoundMod(plain_name(name.lower(), ""), name.lower(), source, Manifest(name, API_VERSION), source)
    try:
        with explained(translatable("Cannot read '{path}'", path=source)):
            if source.is_dir():
                shown = bundle.manifest_in(source)
                has_code = Folder(shown.parent).find_ending(bundle.MAIN_FILE, ("",)) is not None
                found = replace(found, manifest_file=shown, has_code=has_code)
                with explained(MANIFEST):
                    data = read_file(shown, MAX_SCRIPT_BYTES)
            else:
                with bundle.opened(source) as files:
                    found = replace(found, has_code=files.has(bundle.MAIN_FILE))
                    shown, data = files.place / MANIFEST, files.read(MANIFEST, MAX_SCRIPT_BYTES)
        manifest, warnings = read_manifest(bundle.toml_of(shown, data))
    except (ModError, ResourceError) as error:
        return replace(found, problem=message_of(error))
    except msgspec.ValidationError as error:
        return replace(found, problem=f"{shown}: {error}")
    mod_id = manifest.id.lower() or plain_name(found.alias, manifest.name)
    found = replace(found, id=mod_id, manifest=manifest, warnings=tuple(warnings))
    if manifest.api != API_VERSION:
        return replace(
            found,
            problem=translatable(
                "it needs API version {needed}, and this Redmire has version {present}",
                needed=manifest.api,
                present=API_VERSION,
            ),
        )
    return found


def _inspect_package(name: str, module: str) -> FoundMod:
    # Only the top package is looked up, because looking up a dotted name imports its parents.
    top, *inner = module.split(".")
    spec = importlib.util.find_spec(top)
    if spec is None or not spec.submodule_search_locations:
        place, problem = Path(module), f"there is no package '{module}'"
        return FoundMod(name.lower(), name.lower(), place, Manifest(name, API_VERSION), place, problem=problem)
    folder = Path(next(iter(spec.submodule_search_locations)), *inner)
    return inspect(folder if folder.is_dir() else folder.parent, name)
