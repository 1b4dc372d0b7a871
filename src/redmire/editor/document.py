"""A map that is open in the editor. Its two files are the only state, so undoing and saving cover everything.

    document = MapDocument(folder, Layers(read_builtin))
    with document.change(N_("Add a wave")):
        document.append(("quests", "6.1", "waves"), {"creature": "zombie", "count": 10})
    document.update(seconds)  # Each step: it saves, and takes up what was changed outside.

A place that begins with `MOD` is in the manifest, and any other is in the content. Values are plain TOML data.
"""

import re
import time
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from redmire.content.errors import Place
from redmire.content.loader import Layers
from redmire.content.schema import Content
from redmire.editor.problems import Mistake, examine
from redmire.editor.shapes import MOD as MOD
from redmire.editor.shapes import shape_at
from redmire.editor.toml_edits import EditError, TomlText, value_at
from redmire.editor.watched_file import WatchedFile
from redmire.mods.bundle import CONTENT_FILE
from redmire.mods.manifest import MANIFEST, read_manifest
from redmire.resources.errors import ResourceError, explained
from redmire.resources.folder import Folder
from redmire.translation import N_, message_of, translatable

UNSAVED_FOLDER = ".unsaved"
OUTSIDE_CHANGE = N_("A change made outside the editor")
SYNC_SECONDS = 0.5
_MOST_STEPS = 500


class UndoStep(NamedTuple):
    label: str  # It is marked with `N_`.
    texts: dict[str, str]  # Taking the step brings the files to these.
    place: Place  # The first value that changed is here.


class MapDocument:
    """Opening raises ResourceError. Each change raises EditError, and then nothing of its step has happened."""

    def __init__(self, folder: Path, base: Layers, assets: Collection[str] = ()) -> None:
        self.folder, self.base = folder, base
        self.revision = 0  # It rises with every change, so that a view knows when to renew itself.
        self.notices: list[str] = []  # These are translatable, and whoever shows one takes it away.
        self.save_error = ""
        self._assets = assets
        self._files = {name: WatchedFile(_path_of(folder, name)) for name in (MANIFEST, CONTENT_FILE)}
        self._texts = {name: file.read() for name, file in self._files.items()}
        self._saved = dict(self._texts)
        self._parsed = {name: TomlText("") for name in self._files}
        self._unreadable: dict[str, str] = {}
        self._undos: list[UndoStep] = []
        self._redos: list[UndoStep] = []
        self._gesture: Hashable = None
        self._changed: list[Place] | None = None
        self._examined: tuple[Content, list[Mistake]] | None = None
        self._since_sync = 0.0
        self._take(self._texts)

    @property
    def content(self) -> Content:
        """This is the game's content with the map laid over it, less whatever has a problem."""
        return self._examine()[0]

    @property
    def problems(self) -> list[Mistake]:
        return self._examine()[1]

    @property
    def syntax_errors(self) -> list[tuple[str, str]]:
        """For each file that is not TOML, this has the cause, and the line at fault if the cause names one."""
        errors = []
        for name, cause in self._unreadable.items():
            found = re.search(r"\(at line (\d+), column", cause)
            errors.append((cause, self._texts[name].split("\n")[int(found[1]) - 1].strip() if found else ""))
        return errors

    @property
    def is_saved(self) -> bool:
        return self._texts == self._saved

    @property
    def next_undo(self) -> UndoStep | None:
        return self._undos[-1] if self._undos else None

    @property
    def next_redo(self) -> UndoStep | None:
        return self._redos[-1] if self._redos else None

    def problems_under(self, place: Place) -> list[Mistake]:
        return [problem for problem in self.problems if problem.place[: len(place)] == place]

    def own(self, place: Place) -> Any:
        """Return what the file says there, or None. Do not change it."""
        name, inner = _split(place)
        return value_at(self._parsed[name].data, inner)

    def value(self, place: Place) -> Any:
        """Return what the file says there, or else what the entry inherits or has by default."""
        own = self.own(place)
        return self._inherited(place) if own is None else own

    def whole_value(self, place: Place) -> Any:
        """Do as `value` does, but a table also has the fields that it inherits."""
        value = self.value(place)
        inherited = self._inherited(place) if isinstance(value, dict) else None
        return inherited | value if isinstance(inherited, dict) else value

    def ids(self, table: str) -> list[str]:
        """Return the entries that the map has in a table, in the file's order."""
        entries = self.own((table,))
        return [key for key, entry in entries.items() if isinstance(entry, dict)] if isinstance(entries, dict) else []

    @contextmanager
    def change(self, label: str, gesture: Hashable = None) -> Iterator[None]:
        """Make all changes inside one step. Steps in a row with the same `gesture`, such as one drag, become one."""
        if self._changed is not None:
            yield
            return
        before, self._changed = self._texts, []
        try:
            yield
            if self._texts != before:
                self._note_step(UndoStep(label, before, self._changed[0]), gesture)
        except BaseException:
            self._take(before)
            raise
        finally:
            self._changed = None

    def set(self, place: Place, value: Any) -> None:
        with self._editing(place) as (name, inner):
            self._edit(name, inner, lambda text: text.with_value(inner, plain(value)))

    def insert(self, place: Place, value: Any) -> None:
        """The place ends with the position that the value gets in its list."""
        with self._editing(place) as (name, inner):
            self._edit(name, inner, lambda text: text.with_inserted(inner, plain(value)))

    def append(self, place: Place, value: Any) -> int:
        """Add to the list at that place, and return the new item's position."""
        if items := self.value(place):
            self.insert((*place, len(items)), value)
        else:
            self.set(place, [value])
        return len(items or ())

    def remove(self, place: Place) -> None:
        """A field goes back to what it inherits, and an entry or a list's item is deleted."""
        with self._editing(place) as (name, inner):
            if isinstance(place[-1], int) and place[-1] == 0 and len(self.own(place[:-1]) or ()) == 1:
                self._edit(name, inner, lambda text: text.without(inner[:-1]).with_value(inner[:-1], []))
            else:
                self._edit(name, inner, lambda text: text.without(inner))

    def set_items(self, place: Place, items: Mapping[int, Any]) -> None:
        """Replace many tables of a list at once, by their positions. Positions past its end add to it."""
        with self._editing((*place, min(items))) as (name, inner):
            self._edit(name, inner, lambda text: text.with_items(inner[:-1], plain(items)))

    def remove_items(self, place: Place, positions: Collection[int]) -> None:
        with self._editing((*place, min(positions))) as (name, inner):
            if len(positions) == len(self.own(place)):
                self.set(place, [])
            else:
                self._edit(name, inner, lambda text: text.without_items(inner[:-1], positions))

    def rename(self, entry: Place, new_id: str) -> None:
        """Only its id changes, and not what refers to it."""
        with self._editing((entry[0], new_id)) as (name, __):
            self._edit(name, entry, lambda text: text.with_renamed(entry, new_id))

    def undo(self) -> UndoStep | None:
        return self._go_back(self._undos, self._redos)

    def redo(self) -> UndoStep | None:
        return self._go_back(self._redos, self._undos)

    def cancel(self, gesture: Hashable) -> None:
        """Take back a gesture that is under way, as if it had never begun."""
        if gesture is not None and gesture == self._gesture:
            self._go_back(self._undos, [])

    def set_assets(self, assets: Collection[str]) -> None:
        """These are the ids of the map's pictures and sounds."""
        self._assets = assets
        self._take(self._texts)

    def update(self, seconds: float) -> None:
        self._since_sync += seconds
        if self._since_sync >= SYNC_SECONDS:
            self.sync()

    def sync(self) -> None:
        """Take up what was changed outside, and save. A failure is left in `save_error`, and the next call retries."""
        self._since_sync = 0
        try:
            for name, file in self._files.items():
                if (text := file.read()) != self._saved[name]:
                    self._take_outside_change(name, text)
                if self._texts[name] != self._saved[name] and file.write(self._texts[name]):
                    self._saved[name] = self._texts[name]
            self.save_error = ""
        except ResourceError as error:
            self.save_error = message_of(error)

    def keep_copy(self, parent: Path) -> Path:
        """Write both files as they are now to a new folder under `parent`, and return it. Raises ResourceError."""
        folder = parent / f"{time.time_ns()}-{self.folder.name}"
        with explained(translatable("Cannot save '{path}'", path=folder)):
            folder.mkdir(parents=True)
            for name, text in self._texts.items():
                (folder / name).write_text(text, encoding="utf-8")
        return folder

    def _take_outside_change(self, name: str, text: str) -> None:
        is_in_conflict = self._texts[name] not in (self._saved[name], text)
        if is_in_conflict:
            message = N_("{file} was changed outside the editor. Your unsaved changes are kept in {copy}")
            self.notices.append(translatable(message, file=name, copy=self._set_aside(name)))
        self._note_step(UndoStep(OUTSIDE_CHANGE, self._texts, ()), None)
        self._saved[name] = text
        self._take(self._texts | {name: text})
        if not is_in_conflict:
            message = N_("{file} was changed outside the editor, and was read again")
            if name in self._unreadable:
                message = N_("{file} was changed outside the editor, and cannot be read")
            self.notices.append(translatable(message, file=name))

    def _set_aside(self, name: str) -> str:
        copy = f"{UNSAVED_FOLDER}/{time.time_ns()}-{name}"
        with explained(translatable("Cannot save '{path}'", path=self.folder / copy)):
            (self.folder / UNSAVED_FOLDER).mkdir(exist_ok=True)
            (self.folder / copy).write_text(self._texts[name], encoding="utf-8")
        return copy

    @contextmanager
    def _editing(self, place: Place) -> Iterator[tuple[str, Place]]:
        name, inner = _split(place)
        if name in self._unreadable:
            raise EditError(translatable("Mend {file} by hand first, or undo the change to it", file=name))
        with self.change(N_("Change a value")):
            assert self._changed is not None
            self._changed.append(place)
            self._copy_inherited_list(place)
            yield name, inner

    def _copy_inherited_list(self, place: Place) -> None:
        """A list is inherited whole or not at all, so the file needs its own before an item can change."""
        depth = next((depth for depth, key in enumerate(place) if isinstance(key, int)), None)
        if depth is not None and self.own(place[:depth]) is None:
            self.set(place[:depth], self._inherited(place[:depth]) or [])

    def _inherited(self, place: Place) -> Any:
        """An item of the file's own list inherits nothing, and has another position if one before it was cut out."""
        depth = next((depth for depth, key in enumerate(place) if isinstance(key, int)), None)
        inherits = place[0] != MOD and (depth is None or self.own(place[:depth]) is None)
        value: Any = self.content if inherits else None
        for key in place:
            if isinstance(value, msgspec.Struct):
                value = getattr(value, str(key), None)
            else:
                value = value_at(list(value) if isinstance(value, tuple) else value, (key,))
        if value is None and (shape := shape_at(place)):
            value = shape.default
        return plain(value)

    def _note_step(self, step: UndoStep, gesture: Hashable) -> None:
        if gesture is None or gesture != self._gesture:
            self._undos = [*self._undos[1 - _MOST_STEPS :], step]
        self._gesture, self._redos = gesture, []

    def _go_back(self, source: list[UndoStep], target: list[UndoStep]) -> UndoStep | None:
        if not source:
            return None
        step, self._gesture = source.pop(), None
        target.append(step._replace(texts=self._texts))
        self._take(step.texts)
        return step

    def _edit(self, name: str, place: Place, edit: Callable[[TomlText], TomlText]) -> None:
        if (parsed := self._parsed[name].edited(place, edit)) is not self._parsed[name]:
            self._parsed[name] = parsed
            self._take(self._texts | {name: parsed.text})

    def _take(self, texts: dict[str, str]) -> None:
        """While a file is not TOML, its last readable data is shown."""
        self._texts, self._examined, self._unreadable = texts, None, {}
        self.revision += 1
        for name, text in texts.items():
            try:
                if text != self._parsed[name].text:
                    self._parsed[name] = TomlText(text)
            except (ValueError, RecursionError) as error:
                self._unreadable[name] = f"{name}: {error}"

    def _examine(self) -> tuple[Content, list[Mistake]]:
        if self._examined is None:
            content, problems = examine(self.base, self._parsed[CONTENT_FILE].data, self._assets)
            unreadable = [Mistake((), text) for text in self._unreadable.values()]
            self._examined = content, [*unreadable, *_manifest_problems(self._parsed[MANIFEST].data), *problems]
        return self._examined


def plain(value: Any) -> Any:
    """Return a value as TOML data. A table of the schema loses its id, and the fields that have their default."""
    if isinstance(value, msgspec.Struct):
        fields = [field for field in msgspec.structs.fields(value) if field.name != "id"]
        values = {field.name: each for field in fields if (each := getattr(value, field.name)) != field.default}
        return plain(values)
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _split(place: Place) -> tuple[str, Place]:
    return (MANIFEST, place[1:]) if place[0] == MOD else (CONTENT_FILE, place)


def _path_of(folder: Path, name: str) -> Path:
    """A mod's files may be named in any letter case."""
    return next((path for __, path in Folder(folder).locate(name)), folder / name)


def _manifest_problems(data: dict[str, Any]) -> list[Mistake]:
    try:
        read_manifest(data)
    except msgspec.ValidationError as error:
        problem, __, field = str(error).partition(" - at `$.")
        if problem.startswith("Object missing required field"):
            field = problem.split("`")[1]
        return [Mistake((MOD, field.rstrip("`")) if field else (MOD,), problem)]
    return []
