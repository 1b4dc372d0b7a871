"""`mod pack` and `mod install`: from a mod to a zip, and back. Errors are ModError or ResourceError."""

import itertools
import zipfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from redmire.mods import bundle, zips
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.copies import with_own_id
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
    """Copy a zip's or folder's mod to mods/<id>. It is not enabled, and its earlier copies are set aside."""
    mod, mods = inspect(source), catalogue.home / "mods"
    if mod.problem:
        cause = mod.problem.removeprefix(f"Cannot read '{source}': ")
        raise ModError(f"Cannot install '{source.name}': {cause}")
    if (rival := catalogue.scan().get(mod.id)) and not mod.manifest.id:
        mod = with_own_id(mod, [rival], set())
    with explained(translatable("Cannot install '{path}'", path=source.name)), bundle.opened(source) as files:
        _check_id(mod)
        target, title = mods / mod.id, f"{mod.manifest.name} {mod.manifest.release}".strip()
        copies = [copy for each in catalogue.mods.values() for copy in (each, *each.passed_over)]
        copies = [copy for copy in copies if copy.source.parent == mods]
        for other in (copy for copy in copies if copy.alias == mod.id != copy.id):
            raise ResourceError(f"'{other.source}' has its name, but is the mod '{other.id}'; rename that first")
        earlier = [copy for copy in copies if copy.id == mod.id]
        if earlier and _is_the_same(earlier[0], files):
            summary = translatable("{title} is installed already, as '{mod}'", title=title, mod=mod.id)
        else:
            with staged(files, mods) as whole:
                aside = _put_in_place(whole, target, [copy.source for copy in earlier])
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


def _put_in_place(whole: Path, target: Path, earlier: list[Path]) -> Path | None:
    """Install the new copy and return where the first earlier one went. If that fails, the earlier ones come back."""
    replaced, moved = target.parent / REPLACED, []
    with ExitStack() as undo:
        for copy in earlier:
            replaced.mkdir(exist_ok=True)
            places = (replaced / f"{number}-{copy.name}" for number in itertools.count(1))
            moved.append(copy.rename(next(place for place in places if not (place.exists() or place.is_symlink()))))
            undo.callback(moved[-1].rename, copy)
        whole.rename(target)
        undo.pop_all()
    return moved[0] if moved else None
