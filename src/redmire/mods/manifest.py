"""mod.toml: what a mod says about itself."""

import re
from typing import Any

import msgspec

from redmire.console.names import closest
from redmire.resources.errors import ResourceError
from redmire.resources.names import check_portable

API_VERSION = 1
MANIFEST = "mod.toml"
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_ID_RULE = "up to 64 letters, digits, dots, - and _ that could name a folder"
_ABOUT_NEEDS = ("depend", "requir", "need")


class ModError(Exception):
    """A mod cannot be run, packed or installed."""


class Manifest(msgspec.Struct, frozen=True):
    name: str
    api: int
    author: str = "unknown"
    version: str | int | float = "0"
    description: str = ""
    id: str = ""
    needs_mods: tuple[str, ...] = ()
    launchable: bool = True

    @property
    def release(self) -> str:
        """Its version, if it states one."""
        return "" if self.version == "0" else str(self.version)


# The first release ignored these keys, so a mod may use them for something else. A misfit is only a warning.
_NEWER_KEYS: dict[str, tuple[Any, str]] = {
    "id": (str, _ID_RULE),
    "needs_mods": (tuple[str, ...], 'a list of ids, as in ["core"]'),
    "launchable": (bool, "true or false"),
}


def read_manifest(tables: dict[str, Any]) -> tuple[Manifest, list[str]]:
    """With the warnings about it. Raises msgspec.ValidationError."""
    fields, warnings = {}, []
    for key, value in tables.items():
        if key not in Manifest.__struct_fields__:
            near = "needs_mods" if key.lower().startswith(_ABOUT_NEEDS) else closest(key, Manifest.__struct_fields__)
            warnings.append(f"{MANIFEST}: unknown key '{key}'" + (f"; did you mean '{near}'?" if near else ""))
        elif key in _NEWER_KEYS and not _fits(key, value):
            warnings.append(f"{MANIFEST}: '{key}' is ignored; it must be {_NEWER_KEYS[key][1]}")
        else:
            fields[key] = value
    return msgspec.convert(fields, Manifest), warnings


def _fits(key: str, value: Any) -> bool:
    try:
        msgspec.convert(value, _NEWER_KEYS[key][0])
        if key == "id":
            check_portable(value)
    except (msgspec.ValidationError, ResourceError):
        return False
    return key != "id" or bool(_ID.fullmatch(value))
