"""How one mod reaches the code of another."""

import inspect
from types import ModuleType

from redmire.mods.importer import import_needed


def dependency(mod: str, module: str = "mod") -> ModuleType:
    """Import the mod.py of a mod in `needs_mods`, or another of its modules, such as "lib.prices".

    It is the very module that the running mod uses. Raises ImportError.
    """
    frame = inspect.currentframe()
    assert frame and frame.f_back
    return import_needed(frame.f_back.f_globals.get("__name__", ""), mod, module)
