"""Imports a mod's code afresh each time, and shows its failures without the game's own frames."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

from redmire.resources.folder import Folder

_PREFIX = "redmire_mod_"


class _AnyCase:
    """Finds a mod's `Mod.py` or `HELPERS.PY`, once Python's own finders have not."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        stem = name.rpartition(".")[2]
        for folder in map(Folder, map(Path, path or ())) if name.startswith(_PREFIX) else ():
            for _, file in (*folder.locate(f"{stem}/__init__.py"), *folder.locate(f"{stem}.py")):
                inside = [str(file.parent)] if file.stem.lower() == "__init__" else None
                loader = SourceFileLoader(name, str(file))
                return importlib.util.spec_from_file_location(
                    name, file, loader=loader, submodule_search_locations=inside
                )
            if folders := [str(place) for _, place in folder.locate(stem) if place.is_dir()]:
                spec = ModuleSpec(name, None, is_package=True)
                spec.submodule_search_locations = folders
                return spec
        return None


def import_mod(mod_id: str, folder: Path, code_of: Callable[[str], ModuleType]) -> ModuleType:
    """Import mod.py as part of a package rooted in its folder, so that `from . import helpers` works.

    `code_of` gives the mod.py of a mod that it needs, or raises ImportError.
    """
    package = _PREFIX + mod_id.replace(".", "_")
    if package in sys.modules:
        for name in [name for name in sys.modules if name.partition(".")[0] == package]:
            del sys.modules[name]
        importlib.invalidate_caches()
    if _AnyCase not in sys.meta_path:
        sys.meta_path.append(_AnyCase)
    spec = ModuleSpec(package, None, loader_state=code_of, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    return _imported(f"{package}.mod")


def import_needed(importer: str, mod: str, module: str) -> ModuleType:
    """Return a module of a running mod, for the module named `importer`."""
    package = sys.modules.get(importer.partition(".")[0]) if importer.startswith(_PREFIX) else None
    if package is None or package.__spec__ is None:
        raise ImportError("only the code of a running mod can import a dependency")
    name = f"{package.__spec__.loader_state(mod).__package__}.{module}"
    try:
        return _imported(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise ImportError(f"the mod '{mod}' has no module '{module}'") from None
        raise


def _imported(name: str) -> ModuleType:
    # Cached bytecode would hide an edit that keeps the size and is made within the same second.
    writes_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return importlib.import_module(name)
    finally:
        sys.dont_write_bytecode = writes_bytecode


def own_traceback(error: BaseException, folders: list[Path]) -> str:
    report = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = report
    while link:
        own = [frame for frame in link.stack if any(map(Path(frame.filename).is_relative_to, folders))]
        link.stack = traceback.StackSummary.from_list(own)
        link = link.__cause__ or link.__context__
    return "".join(report.format()).rstrip()
