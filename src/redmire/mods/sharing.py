"""`mod pack` and `mod install`: from a mod to a zip, and back. Errors are ModError or ResourceError."""

import itertools
import zipfile
from pathlib import Path
from typing import NamedTuple

from redmire.mods import bundle, zips
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.discovery import FoundMod, inspect
from redmire.mods.manifest import MANIFEST, ModError
from redmire.mods.unpacking import staged
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.resources.names import check_portable, is_junk, safe_pack_path
from redmire.translation import translatable

REPLACED = ".replaced"


class Installed(NamedTuple):
    mod: FoundMod
    summary: str
    warnings: list[str]


def pack(mod: FoundMod, target: Path) -> int:
    """Zip a mod and return the number of files. The same files always give the same bytes."""
    with explained(f"Cannot pack '{mod.source}'"), bundle.opened(mod.source) as files:
        if target.suffix.lower() != zips.ENDING:
            raise ResourceError(f"the name '{target.name}' must end in {zips.ENDING}")
        _check_id(mod)
        files.check_shareable()
        names = [name for name in files.files if (files.place / name).resolve() != target.resolve()]
        with explained(f"cannot write '{target}'"), replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
            for name in names:
                if not name.isprintable():
                    raise ResourceError(f"the path {name!r} is not valid Unicode")
                zips.add(archive, f"{mod.id}/{name}", files.read(name))
    return len(names)


def install(source: Path, catalogue: ModCatalogue) -> Installed:
    """Copy a zip's or folder's mod to mods/<id>. It is not enabled, and an earlier one of that id is set aside."""
    mod, mods = inspect(source), catalogue.home / "mods"
    if mod.problem:
        cause = mod.problem.removeprefix(f"Cannot read '{source}': ")
        raise ModError(f"Cannot install '{source.name}': {cause}")
    catalogue.scan()
    with explained(f"Cannot install '{source.name}'"), bundle.opened(source) as files:
        _check_id(mod)
        earlier, target = catalogue.find(mod.id, trusting=True), mods / mod.id
        earlier = earlier if earlier and earlier.source.parent == mods else None
        title = f"{mod.manifest.name} {mod.manifest.release}".strip()
        if earlier and earlier.id != mod.id:
            raise ResourceError(f"'{earlier.source}' has its name, but is the mod '{earlier.id}'; rename that first")
        if earlier and _is_the_same(earlier, files):
            summary = translatable("{title} is installed already, as '{mod}'", title=title, mod=mod.id)
        else:
            with staged(files, mods) as whole:
                aside = _put_in_place(whole, target, earlier.source if earlier else None)
            summary = translatable("Installed {title} as '{mod}'", title=title, mod=mod.id)
            if aside:
                summary = translatable(
                    "Installed {title} as '{mod}'; the earlier one is now in {folder}",
                    title=title,
                    mod=mod.id,
                    folder="/".join(("mods", REPLACED, aside.name)),
                )
    mod = catalogue.scan().get(mod.id, mod)
    return Installed(mod, summary, [*mod.warnings, *([f"it cannot run yet: {mod.problem}"] if mod.problem else [])])


def _check_id(mod: FoundMod) -> None:
    with explained(f"'{mod.id}' cannot be its id, so give it one in {MANIFEST}"):
        if is_junk(mod.id) or mod.id.startswith("__") or "/" in safe_pack_path(mod.id):
            raise ResourceError("a folder of that name would be passed over")
        check_portable(mod.id)


def _is_the_same(earlier: FoundMod, files: bundle.Bundle) -> bool:
    try:
        with explained("Cannot compare"), bundle.opened(earlier.source) as old:
            return old.files.keys() == files.files.keys() and all(
                old.read(name) == files.read(name) for name in old.files
            )
    except ResourceError:
        return False


def _put_in_place(whole: Path, target: Path, earlier: Path | None) -> Path | None:
    """Install the new copy and return where the earlier one went. If that fails, the earlier one comes back."""
    if earlier is None:
        whole.rename(target)
        return None
    replay_list = target.parent / REPLACED
    replay_list.mkdir(exist_ok=True)
    places = (replay_list / f"{number}-{earlier.name}" for number in itertools.count(1))
    aside = earlier.rename(next(place for place in places if not (place.exists() or place.is_symlink())))
    try:
        whole.rename(target)
    except OSError:
        aside.rename(earlier)
        raise
    return aside
