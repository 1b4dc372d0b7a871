"""mod.toml: what a mod says about itself."""

import re
from typing import Any

import msgspec

from redmire.console.names import closest
from redmire.resources.errors import ResourceError
from redmire.resources.names import check_portable

API_VERSION = 1
MANIFEST = "mod.toml"
NO_AUTHOR, NO_VERSION = "unknown", "0"
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_ID_RULE = "up to 64 letters, digits, dots, - and _ that could name a folder"
_ABOUT_NEEDS = ("depend", "requir", "need")


class ModError(Exception):
    """A mod cannot be run, packed or installed."""


class Manifest(msgspec.Struct, frozen=True):
    name: str
    api: int
    author: str = NO_AUTHOR
    version: str | int | float = NO_VERSION
    description: str = ""
    id: str = ""
    needs_mods: tuple[str, ...] = ()
    launchable: bool = True

    @property
    def release(self) -> str:
        """The mod's version, if it states one."""
        return "" if self.version == NO_VERSION else str(self.version)


def manifest_context(mod_id: str) -> str:
    """The context of a mod's or map's name and description in a `.po` file."""
    return f"mod {mod_id}"


def read_manifest(tables: dict[str, Any]) -> tuple[Manifest, list[str]]:
    """Return the manifest and a warning for each unknown key. Raises msgspec.ValidationError."""
    manifest = msgspec.convert(tables, Manifest)
    if "id" in tables and not _is_id(manifest.id):
        raise msgspec.ValidationError(f"'id' must be {_ID_RULE}")
    return manifest, [_warning_about(key) for key in tables if key not in Manifest.__struct_fields__]


def _warning_about(key: str) -> str:
    near = "needs_mods" if key.lower().startswith(_ABOUT_NEEDS) else closest(key, Manifest.__struct_fields__)
    return f"{MANIFEST}: unknown key '{key}'" + (f"; did you mean '{near}'?" if near else "")


def _is_id(text: str) -> bool:
    try:
        check_portable(text)
    except ResourceError:
        return False
    return bool(_ID.fullmatch(text))
