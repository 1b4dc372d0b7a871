"""A mod's `run.state`, which is kept on the run's tape."""

import copy
import json
from typing import Any

from redmire.game.recording.live_run import LiveRun
from redmire.mods.manifest import NO_VERSION
from redmire.mods.versions import Migration, ModVersion, call_migration
from redmire.sim.checking import checked
from redmire.sim.commands import MAX_NOTE, Note
from redmire.storage.replay import ModStamp

# Notes under this name say which version of a mod its state was migrated to. No mod's id has a slash.
_VERSIONS = "/versions"


class RunState:
    """Each change to a key goes on the tape, so the state at any tick follows from that."""

    def __init__(self) -> None:
        self._mod = ""
        self._noted: dict[str, str] = {}
        self.values: dict[str, Any] = {}
        self.version = ModVersion("")  # The state has the form of this version of the mod.

    def take_from(self, live: LiveRun | None, stamp: ModStamp) -> None:
        """`stamp` is the mod as the run knows it."""
        commands = live.track.tape.commands[: live.track.position[1]] if live and not live.relay else []
        every_note = [note for _, note in commands if isinstance(note, Note)]
        versions = {note.key: note.value for note in every_note if note.mod == _VERSIONS}
        self._mod, version = stamp.id, versions.get(stamp.id, stamp.version)
        self.version = ModVersion("" if version == NO_VERSION else version)
        notes = {note.key: note.value for note in every_note if note.mod == self._mod}
        self._noted = {key: value for key, value in notes.items() if value}
        self.values.clear()
        self.values |= {key: json.loads(value) for key, value in self._noted.items()}

    def migrate(self, migration: Migration | None, version: ModVersion) -> list[Note]:
        """Bring the state to that version, and return the notes that say so. If this raises, nothing has changed."""
        trial = copy.deepcopy(self)
        if migration:
            call_migration(migration, trial.values, self.version)
        notes = [checked(note) for note in (*trial.changes(), Note(_VERSIONS, self._mod, version.text))]
        self._noted, self.version = trial._noted, version
        self.values.clear()
        self.values |= trial.values
        return notes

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
