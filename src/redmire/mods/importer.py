"""Imports a mod's code afresh each time, and shows its failures without the game's own frames."""

import importlib
import importlib.machinery
import importlib.util
import sys
import traceback
from pathlib import Path
from types import ModuleType

from redmire.mods.discovery import FoundMod, ModError

MAIN_FILE = "mod.py"


def import_mod(mod: FoundMod) -> ModuleType:
    """Import mod.py as part of a package rooted in its folder, so that `from . import helpers` works."""
    if not (mod.folder / MAIN_FILE).is_file():
        raise ModError(f"there is no {MAIN_FILE} in '{mod.folder}'")
    package = "redmire_mod_" + mod.id.replace(".", "_")
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    importlib.invalidate_caches()
    spec = importlib.machinery.ModuleSpec(package, None, is_package=True)
    spec.submodule_search_locations = [str(mod.folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    # Cached bytecode would hide an edit that keeps the size and is made within the same second.
    writes_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return importlib.import_module(f"{package}.mod")
    finally:
        sys.dont_write_bytecode = writes_bytecode


def own_traceback(error: BaseException, folder: Path) -> str:
    report = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = report
    while link:
        own = [frame for frame in link.stack if Path(frame.filename).is_relative_to(folder)]
        link.stack = traceback.StackSummary.from_list(own)
        link = link.__cause__ or link.__context__
    return "".join(report.format()).rstrip()
