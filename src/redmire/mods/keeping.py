"""What is kept for a mod: its file in the home folder, and its state on a run's tape."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from redmire.game.recording.live_run import LiveRun
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import MEBIBYTE, check_size, read_file
from redmire.resources.text import decode_text
from redmire.sim.commands import MAX_NOTE, Note
from redmire.storage.autosave import AutosavedFile

FORMAT_VERSION = 1
MAX_STORED = 4 * MEBIBYTE


class _Contents(msgspec.Struct):
    format: int = FORMAT_VERSION
    settings: dict[str, str] = {}
    data: dict[str, Any] = {}


class ModFile(AutosavedFile):
    """A mod's own data file, which is left alone if it cannot be read.

    `save` raises TypeError or ValueError for data that is not JSON.
    """

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        super().__init__(path, report)
        contents, trouble = _Contents(), ""
        try:
            with explained(f"Cannot read '{path}'"):
                contents = _decoded(decode_text(read_file(path, MAX_STORED)))
        except NotFound:
            pass
        except ResourceError as error:
            report(trouble := f"{error}. It is left as it is, so the mod's settings and data will not be saved.")
        self.settings, self.data = contents.settings, contents.data
        if not trouble:
            self.start()
            self._is_due = False  # Nothing is written until there is something to keep.

    def _render(self) -> str:
        return _encoded(self.settings, self.data)

    def _merge(self, before: str, now: str) -> str:
        text = now
        if self.path.exists() and (on_disk := decode_text(read_file(self.path, MAX_STORED))) != before:
            old, new, theirs = json.loads(before), json.loads(now), _decoded(on_disk)
            _carry_over(old["settings"], new["settings"], theirs.settings)
            _carry_over(old["data"], new["data"], theirs.data)
            text = _encoded(theirs.settings, theirs.data)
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


def _encoded(settings: dict[str, str], data: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT_VERSION, "settings": settings, "data": data}, allow_nan=False)


def _decoded(text: str) -> _Contents:
    try:
        contents = msgspec.json.decode(text, type=_Contents)
    except (ValueError, RecursionError) as error:
        raise ResourceError(f"it is damaged: {error}") from error
    if contents.format > FORMAT_VERSION:
        raise ResourceError(f"it has format {contents.format}, from a newer Redmire")
    return contents


class RunState:
    """Each change to a key goes on the tape, so the state at any tick follows from that."""

    def __init__(self, mod: str) -> None:
        self._mod = mod
        self._noted: dict[str, str] = {}
        self.values: dict[str, Any] = {}

    def take_from(self, live: LiveRun | None) -> None:
        commands = live.track.tape.commands[: live.track.position[1]] if live and not live.relay else []
        notes = {note.key: note.value for _, note in commands if isinstance(note, Note) and note.mod == self._mod}
        self._noted = {key: value for key, value in notes.items() if value}
        self.values.clear()
        self.values |= {key: json.loads(value) for key, value in self._noted.items()}

    def changes(self) -> list[Note]:
        """Return the changes since the last call.

        Raises TypeError or ValueError for state that is too large or not JSON.
        """
        if not (self.values or self._noted):
            return []
        if not all(isinstance(key, str) for key in self.values):
            raise TypeError("the keys of run.state must be text")
        texts = {key: self._text_of(key, value) for key, value in self.values.items()}
        if sum(map(len, texts.values())) > MAX_NOTE:
            raise ValueError(f"run.state may hold {MAX_NOTE:,} characters of JSON")
        gone, noted, self._noted = dict.fromkeys(self._noted, ""), self._noted, texts
        return [Note(self._mod, key, text) for key, text in (gone | texts).items() if text != noted.get(key)]

    def _text_of(self, key: str, value: Any) -> str:
        try:
            text = json.dumps(value, allow_nan=False, separators=(",", ":"))
            if text != self._noted.get(key):
                _check_keys(value)
        except (TypeError, ValueError) as error:
            raise TypeError(f"run.state[{key!r}] is no JSON: {error}") from None
        return text


def _check_keys(value: Any) -> None:
    """Refuse keys that are not text, since they would come back from a save as text."""
    if isinstance(value, dict):
        for key in (key for key in value if not isinstance(key, str)):
            raise TypeError(f"its key {key!r} is no text; use str({key!r})")
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        _check_keys(inner)
