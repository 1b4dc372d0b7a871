"""Changes one value of a TOML text, and leaves its comments, order and layout as they are.

    text = TomlText('[weapons.hornet]\\nrate = 9  # Fast.\\n')
    text = text.with_value(("weapons", "hornet", "rate"), 12)

A place is the keys and list positions that lead to a value.
"""

import copy
import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from itertools import takewhile
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, Table

from redmire.content.errors import Place
from redmire.translation import translatable

_ENTRY_DEPTH = 2  # An entry gets a heading, and what lies deeper is written inline.
_HEADING = re.compile(r"(?m)^[ \t]*\[")
_Change = Callable[[Any, Any], str | None]


class EditError(Exception):
    """A change is refused, and nothing has changed."""


class TomlText:
    """A text that never changes. Raises ValueError if it is not TOML."""

    def __init__(self, text: str, data: dict[str, Any] | None = None) -> None:
        self.text = text
        self.data = tomllib.loads(text) if data is None else data
        self._tree: tomlkit.TOMLDocument | None = None
        self._last_part: TomlText | None = None

    def edited(self, place: Place, edit: "Callable[[TomlText], TomlText]") -> "TomlText":
        """Make a change at that place. Where it can, `edit` gets only its entry's lines, which is much quicker."""
        if len(place) <= _ENTRY_DEPTH or not (found := self._part_with(place[:_ENTRY_DEPTH])):
            return edit(self)
        start, part = found
        if (changed := edit(part)) is part:
            return self
        table = str(place[0])
        text = self.text[:start] + changed.text + self.text[start + len(part.text) :]
        result = TomlText(text, self.data | {table: self.data[table] | changed.data[table]})
        result._last_part = changed
        return result

    def with_value(self, place: Place, value: Any) -> "TomlText":
        """Tables on the way are made as needed. The position after a list's last adds to the list."""
        if value_at(self.data, place) == value:
            return self
        known = next(depth for depth in reversed(range(len(place))) if value_at(self.data, place[:depth]) is not None)
        for key in reversed(place[known + 1 :]):
            value = {key: value}
        place, wanted = place[: known + 1], copy.deepcopy(self.data)
        _put(value_at(wanted, place[:-1]), place[-1], value)
        if len(place) <= _ENTRY_DEPTH and isinstance(value, dict) and value_at(self.data, place) is None:
            entries = {(place[0], key): each for key, each in value.items()} if len(place) == 1 else {place: value}
            parts = [self.text.rstrip("\n") + "\n"] if self.text.strip() else []
            return _checked("\n".join([*parts, *(_entry_text(*entry) for entry in entries.items())]), wanted)
        return self._changed(place, lambda holder, key: _write(holder, key, value), wanted)

    def with_inserted(self, place: Place, value: Any) -> "TomlText":
        """The place ends with the position that the value gets in its list."""
        wanted = copy.deepcopy(self.data)
        value_at(wanted, place[:-1]).insert(place[-1], value)
        return self._changed(place, lambda items, position: items.insert(position, _item_for(items, value)), wanted)

    def without(self, place: Place) -> "TomlText":
        if value_at(self.data, place) is None:
            return self
        wanted = copy.deepcopy(self.data)
        del value_at(wanted, place[:-1])[place[-1]]
        return self._changed(place, _delete, wanted)

    def with_items(self, place: Place, items: Mapping[int, dict[str, Any]]) -> "TomlText":
        """Give many tables of a list these fields, in the time of one change. Positions past its end add to it."""
        wanted, before = copy.deepcopy(self.data), value_at(self.data, place)
        for position in sorted(items):
            _put(value_at(wanted, place), position, items[position])

        def change(holder: Any, key: Any) -> None:
            for position in sorted(items):
                tables, fields = holder[key], items[position]
                if position >= len(before):
                    tables.append(_item_for(tables, fields))
                elif isinstance(tables, Array) and not _has_fields(before[position], fields):
                    tables[position] = _item_for(tables, fields)  # tomlkit spaces an added field badly.
                else:
                    _rewrite(tables[position], before[position], fields)

        return self if wanted == self.data else self._changed(place, change, wanted)

    def without_items(self, place: Place, positions: Collection[int]) -> "TomlText":
        """At least one item of the list must stay."""
        wanted = copy.deepcopy(self.data)
        for position in sorted(positions, reverse=True):
            del value_at(wanted, place)[position]

        def change(holder: Any, key: Any) -> None:
            for position in sorted(positions, reverse=True):
                del holder[key][position]

        if len(positions) == 1:
            return self.without((*place, *positions))
        return TomlText(self._changed(place, change, wanted).text)

    def with_renamed(self, entry: Place, new_id: str) -> "TomlText":
        """An entry with a heading stays where it is, and any other moves to the end."""
        table, old_id = map(str, entry)
        wanted = self.data | {table: {new_id if key == old_id else key: each for key, each in self.data[table].items()}}
        try:
            return _checked(_heading_of(entry).sub(lambda found: found[1] + _key(new_id), self.text), wanted)
        except EditError:
            return self.without(entry).with_value((table, new_id), self.data[table][old_id])

    def _part_with(self, entry: Place) -> "tuple[int, TomlText] | None":
        """Return where an entry's lines start, and those lines, unless it is scattered or has no heading."""
        headings = list(_heading_of(entry).finditer(self.text))
        if not headings or not self.text.startswith("]", headings[0].end()):
            return None
        start, own = headings[0].start(), {found.start() for found in headings}
        ends = (found.start() for found in _HEADING.finditer(self.text, start) if found.start() not in own)
        lines = self.text[start : next(ends, None)]
        try:
            part = self._last_part if self._last_part and self._last_part.text == lines else TomlText(lines)
        except ValueError:
            return None
        return (start, part) if part.data == {entry[0]: {entry[1]: value_at(self.data, entry)}} else None

    def _changed(self, place: Place, change: _Change, wanted: dict[str, Any]) -> "TomlText":
        # Parsing is slow, so the tree is handed on from each text to the next.
        tree, self._tree = self._tree or tomlkit.parse(self.text), None
        holder: Any = tree
        try:
            for key in place[:-1]:
                holder = holder[key]
            comments = change(holder, place[-1])
            if not all(isinstance(value_at(each, place), str | int | float) for each in (self.data, wanted)):
                _respell(tree, place[:-1], wanted)
        except (TOMLKitError, ValueError):
            raise _unwritable() from None
        text = tree.as_string()
        if comments:
            same = takewhile(lambda pair: pair[0] == pair[1], zip(text, self.text, strict=False))
            gap = text.rfind("\n", 0, sum(1 for __ in same)) + 1
            return _checked(text[:gap] + comments + text[gap:], wanted)
        result = _checked(text, wanted)
        result._tree = None if change is _delete else tree
        return result


def value_at(data: Any, place: Place) -> Any:
    """Return None if there is no such value."""
    for key in place:
        if isinstance(key, int) and isinstance(data, list):
            data = data[key] if key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, Mapping) else None
    return data


def _heading_of(entry: Place) -> re.Pattern[str]:
    """It matches the headings of an entry and its inner tables, up to the id. Its first group is what precedes that."""
    table, entry_id = (re.escape(str(key)) for key in entry)
    return re.compile(rf"""(?m)^([ \t]*\[\[?[ \t]*{table}[ \t]*\.[ \t]*)(["']?){entry_id}\2(?=[ \t]*[.\]])""")


def _checked(text: str, wanted: dict[str, Any]) -> TomlText:
    """TOML has many spellings, and a change to an unusual one must not come out as something else."""
    try:
        result = TomlText(text)
    except ValueError:
        raise _unwritable() from None
    if _without_empty_tables(result.data) != _without_empty_tables(wanted):
        raise _unwritable()
    return result


def _without_empty_tables(data: Any) -> Any:
    """A table without a heading of its own vanishes with its last value."""
    if not isinstance(data, dict):
        return data
    return {key: kept for key, value in data.items() if (kept := _without_empty_tables(value)) != {}}


def _unwritable() -> EditError:
    return EditError(translatable("This part of the file is written in a way that can only be changed by hand"))


def _put(holder: Any, key: Any, value: Any) -> None:
    if isinstance(holder, list) and key == len(holder):
        holder.append(value)
    else:
        holder[key] = value


def _write(holder: Any, key: Any, value: Any) -> None:
    tail = _take_tail(holder)
    _put(holder, key, _item_for(holder, value))
    for item in tail:
        holder.value.body.append((None, item))


def _respell(tree: Any, place: Place, wanted: dict[str, Any]) -> None:
    """Write the outermost inline table on the way anew, since tomlkit spaces added and removed fields badly."""
    for depth, key in enumerate(place, 1):
        if isinstance(tree[key], InlineTable):
            if "#" not in tree[key].as_string():
                indent = "\n    " if isinstance(tree, Array) else "\n"
                tree[key] = tomlkit.value(_spelling(value_at(wanted, place[:depth])).replace("\n", indent))
            return
        tree = tree[key]


def _has_fields(table: Any, fields: Mapping[str, Any]) -> bool:
    return isinstance(table, dict) and table.keys() == fields.keys()


def _rewrite(table: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    for name, value in new.items():
        if old.get(name) != value:
            _write(table, name, value)
    for name in old.keys() - new.keys():
        del table[name]


def _delete(holder: Any, key: Any) -> str:
    """Return the comments at the end of a deleted table, since they are about the next one."""
    comments = "".join(item.as_string() for item in _take_tail(holder[key])).lstrip("\n")
    if isinstance(holder, AoT) and len(holder) == 1:
        raise ValueError("An array of tables cannot be empty.")
    del holder[key]
    return comments


def _take_tail(table: Any) -> list[Item]:
    """Take away the blank lines and comments between a table's last value and the next heading."""
    tail: list[Item] = []
    while isinstance(table, Table) and table.value.body and table.value.body[-1][0] is None:
        tail.insert(0, table.value.body.pop()[1])
    return tail


def _item_for(holder: Any, value: Any) -> Any:
    if isinstance(holder, AoT):
        return tomlkit.parse(_entry_text(("item",), value))["item"]
    if isinstance(holder, Array) and not holder and isinstance(value, dict):
        holder.multiline(True)
    return tomlkit.value(_spelling(value, lines=not isinstance(holder, Array | InlineTable)))


def _entry_text(place: Place, fields: Mapping[str, Any]) -> str:
    lines = [f"{_key(name)} = {_spelling(value, lines=True)}" for name, value in fields.items()]
    return "\n".join([f"[{'.'.join(map(_key, place))}]", *lines, ""])


def _spelling(value: Any, *, lines: bool = False) -> str:
    """Write it as the built-in content does. With `lines`, each table of a list and each row of a map gets a line."""
    if isinstance(value, dict):
        fields = ", ".join(f"{_key(name)} = {_spelling(each, lines=_has_tables(each))}" for name, each in value.items())
        return f"{{ {fields} }}" if fields else "{}"
    if lines and _has_tables(value):
        return "[\n" + "".join("    " + _spelling(each).replace("\n", "\n    ") + ",\n" for each in value) + "]"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelling, value))}]"
    if lines and isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(tomlkit.string(row).as_string()[1:-1] for row in value.split("\n")) + '"""'
    return str(tomlkit.item(value).as_string())


def _has_tables(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _key(name: str | int) -> str:
    return tomlkit.key(str(name)).as_string()
