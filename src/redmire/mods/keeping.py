"""A mod's file in the home folder, with its settings and its storage."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import MEBIBYTE, check_size, read_file, replacing
from redmire.resources.text import decode_text
from redmire.storage.autosave import AutosavedFile

FORMAT_VERSION = 2
MAX_STORED = 4 * MEBIBYTE


class _Contents(msgspec.Struct):
    format: int = FORMAT_VERSION
    settings: dict[str, str] = {}
    data: dict[str, Any] = {}
    version: str | None = None  # The data has the form of this version of the mod. Format 1 does not say.
    is_versioned: bool = False  # A version with a migration has had it, so an older one may not understand it.


class ModFile(AutosavedFile):
    """A mod's own data file, which is left alone if it cannot be read.

    With a `source`, it begins as a copy of that file. `save` raises TypeError or ValueError for data that is not JSON.
    """

    def __init__(self, path: Path, report: Callable[[str], None], source: Path | None = None) -> None:
        super().__init__(path, report)
        contents, trouble = _Contents(), ""
        try:
            if source:
                copy_file(source, path)
            with explained(f"Cannot read '{path}'"):
                contents = _decoded(decode_text(read_file(path, MAX_STORED)))
        except NotFound:
            pass
        except ResourceError as error:
            report(trouble := f"{error}. It is left as it is, so the mod's settings and data will not be saved.")
        self.settings, self.data = contents.settings, contents.data
        self.version, self.is_versioned = contents.version, contents.is_versioned
        if not trouble:
            self.start()
            self._is_due = False  # Nothing is written until there is something to keep.

    def _render(self) -> str:
        if not (self.settings or self.data):
            return _encoded(_Contents())
        return _encoded(_Contents(FORMAT_VERSION, self.settings, self.data, self.version, self.is_versioned))

    def _merge(self, before: str, now: str) -> str:
        text = now
        if self.path.exists() and (on_disk := decode_text(read_file(self.path, MAX_STORED))) != before:
            old, new, theirs = json.loads(before), json.loads(now), _decoded(on_disk)
            _carry_over(old["settings"], new["settings"], theirs.settings)
            _carry_over(old["data"], new["data"], theirs.data)
            if theirs.version is None or (old["version"], old["is_versioned"]) != (new["version"], new["is_versioned"]):
                theirs.version, theirs.is_versioned = self.version, self.is_versioned
            text = _encoded(theirs)
        check_size(len(text), MAX_STORED)
        return text


def _carry_over(old: dict[str, Any], new: dict[str, Any], target: dict[str, Any]) -> None:
    """Make the changes from `old` to `new` in `target`, key by key. A list or a number is replaced whole."""
    for key in old.keys() - new.keys():
        target.pop(key, None)
    for key, value in new.items():
        # They are compared as JSON, since 1 == True in Python.
        if key in old and json.dumps(old[key]) == json.dumps(value):
            continue
        if all(isinstance(each, dict) for each in (old.get(key, {}), value, target.get(key))):
            _carry_over(old.get(key, {}), value, target[key])
        else:
            target[key] = value


def copy_file(source: Path, target: Path) -> None:
    with explained(f"Cannot copy '{source}' to '{target}'"), replacing(target) as file:
        file.write(read_file(source, MAX_STORED))


def _encoded(contents: _Contents) -> str:
    return json.dumps(asdict(contents) | {"format": FORMAT_VERSION}, allow_nan=False)


def _decoded(text: str) -> _Contents:
    try:
        contents = msgspec.json.decode(text, type=_Contents)
    except (ValueError, RecursionError) as error:
        raise ResourceError(f"it is damaged: {error}") from error
    if contents.format > FORMAT_VERSION:
        raise ResourceError(f"it has format {contents.format}, from a newer Redmire")
    return contents
