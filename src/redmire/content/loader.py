"""Reads the content files, lays mods' tables over them, resolves `like`, and checks the result."""

import copy
import difflib
import functools
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from redmire.content.achievements import Achievement
from redmire.content.choices import MAX_ELITES, Elite, Trooper, Twist
from redmire.content.errors import ContentError
from redmire.content.references import ITEM_TABLES, find_faults
from redmire.content.schema import (
    BASE_MODE,
    MAX_ENTRIES,
    Ally,
    Arena,
    Bonus,
    Chapter,
    Content,
    Creature,
    Entry,
    Mode,
    Perk,
    Quest,
    Weapon,
)

Tables = Mapping[str, Any]

NAME = (r"[a-z0-9_]{1,40}", "an id is up to 40 of a-z, 0-9 and _")
NUMBER = r"[1-9][0-9]{0,3}"


@dataclass(frozen=True)
class _TableKind:
    entry_type: type[Entry]
    files: tuple[str, ...] = ()  # where the built-in entries are
    id_rule: tuple[str, str] = NAME
    assets: Mapping[str, str] = field(default_factory=dict)  # field: what precedes the id in its default
    limit: int = MAX_ENTRIES
    newer_files: tuple[str, ...] = ()  # likewise, for those that came after the first release


TABLES = {
    "creatures": _TableKind(
        Creature, ("content/creatures.toml",), assets={"sprite": "game/"}, newer_files=("content/creatures_2.toml",)
    ),
    "weapons": _TableKind(
        Weapon,
        ("content/weapons.toml",),
        assets={"icon": "icons/weapon/", "sound": "sfx/shot_"},
        newer_files=("content/weapons_2.toml",),
    ),
    "perks": _TableKind(
        Perk, ("content/perks.toml",), assets={"icon": "icons/perk/"}, newer_files=("content/perks_2.toml",)
    ),
    "bonuses": _TableKind(
        Bonus, ("content/bonuses.toml",), assets={"icon": "icons/bonus/"}, newer_files=("content/bonuses_2.toml",)
    ),
    "modes": _TableKind(Mode, ("content/modes.toml",), newer_files=("content/siege.toml",)),
    "chapters": _TableKind(Chapter, ("content/chapters.toml",), (NUMBER, "a chapter's id is its number")),
    "quests": _TableKind(
        Quest,
        tuple(f"content/quests_{chapter}.toml" for chapter in range(1, 6)),
        (rf"{NUMBER}\.{NUMBER}", 'a quest\'s id is its chapter and number in quotes, as in "1.1"'),
        limit=10_000,
    ),
    "allies": _TableKind(Ally, assets={"sprite": "allies/"}, newer_files=("content/allies.toml",)),
    "arenas": _TableKind(Arena, newer_files=("content/arenas.toml", "content/quest_arenas.toml")),
    "troopers": _TableKind(Trooper, assets={"icon": "icons/trooper/"}, newer_files=("content/troopers.toml",)),
    "difficulties": _TableKind(Twist, assets={"icon": "icons/difficulty/"}, newer_files=("content/difficulties.toml",)),
    "mutators": _TableKind(Twist, assets={"icon": "icons/mutator/"}, newer_files=("content/mutators.toml",)),
    "elites": _TableKind(Elite, limit=MAX_ELITES, newer_files=("content/elites.toml",)),
    "achievements": _TableKind(Achievement, newer_files=("content/achievements.toml",)),
}
FILES = tuple(name for kind in TABLES.values() for name in kind.files + kind.newer_files)
# Their entries give way to a pack's or a mod's: see `_Drafts.add`. So the older files refer only to such newer entries
# as need nothing from them, and to no newer weapon, perk or bonus.
NEWER_FILES = tuple(name for kind in TABLES.values() for name in kind.newer_files)
_OLDER_FILES = tomllib.loads(Path(__file__).with_name("older_files.toml").read_text(encoding="utf-8"))

_NOT_INHERITED = ("unlocked_by", "evolves")
_GUN_DEFAULTS = {"icon": "ui/star", "clip": 1, "reload": 1}  # of what a weapon needs and an ally's gun never uses


def load_content(
    read: Callable[[str], str], overlays: Sequence[tuple[str, Tables]] = (), files: Sequence[str] = FILES
) -> Content:
    """Load each of the files through `read`, then apply the overlays, each a source's name and its parsed TOML.

    Raises ContentError, which names the source and the field.
    """
    return Layers(read, files).under(overlays).content


class Layers:
    """The content files and the overlays so far. One more costs only the entries that it touches."""

    def __init__(self, read: Callable[[str], str], files: Sequence[str] = FILES) -> None:
        texts = tuple((name, read(name)) for name in sorted(files, key=NEWER_FILES.__contains__))
        self._drafts = _drafts_of(texts).copy()
        self._checked: Content | None = None

    @property
    def content(self) -> Content:
        """Raises ContentError."""
        self._checked = self._checked or self._check()
        return self._checked

    def under(self, overlays: Sequence[tuple[str, Tables]]) -> "Layers":
        """A copy with these laid over it, and checked. Raises ContentError."""
        if not any(tables for _, tables in overlays):
            return self
        other = copy.copy(self)
        other._drafts = self._drafts.copy()
        for source, tables in overlays:
            other._drafts.add(source, tables)
        other._checked = other._check()
        return other

    def _check(self) -> Content:
        drafts = self._drafts
        entries = {table: drafts.build(table) for table in TABLES}
        for table in ("chapters", "quests"):
            entries[table] = dict(sorted(entries[table].items(), key=lambda item: [int(n) for n in item[0].split(".")]))
        content = Content(**entries)
        if BASE_MODE not in content.modes:
            raise drafts.error("modes", BASE_MODE, "", "missing; the game needs this mode")
        while fault := next(find_faults(content, self._checked), None):
            if not drafts.is_optional(fault.table, fault.entry_id, fault.problem):
                raise drafts.error(*fault)
            del entries[fault.table][fault.entry_id]
        return content


@functools.lru_cache(2)  # the built-in files are wanted twice at each start, and are slow to parse
def _drafts_of(texts: tuple[tuple[str, str], ...]) -> "_Drafts":
    drafts = _Drafts()
    for name, text in texts:
        drafts.add(name, parse_toml(name, text))
    drafts.underlay(_OLDER_FILES)
    return drafts


def parse_toml(source: str, text: str) -> dict[str, Any]:
    """Parse a content file or an overlay. Raises ContentError."""
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise ContentError(f"{source}: {error}") from None
    except RecursionError:
        raise ContentError(f"{source}: nested too deeply") from None


class _Built(NamedTuple):
    own: dict[str, Any]
    inherited: dict[str, Any] | None
    resolved: dict[str, Any]
    entry: Entry


class _Drafts:
    """Entries as plain dicts, and the source that last set each of their fields."""

    def __init__(self) -> None:
        self._fields: dict[str, dict[str, dict[str, Any]]] = {table: {} for table in TABLES}
        self._sources: dict[tuple[str, str, str], str] = {}
        self._built: dict[tuple[str, str], _Built] = {}

    def copy(self) -> "_Drafts":
        """The entries are shared, since a change to one makes a new dict."""
        other = _Drafts()
        other._fields = {table: dict(entries) for table, entries in self._fields.items()}
        other._sources, other._built = dict(self._sources), dict(self._built)
        return other

    def is_optional(self, table: str, entry_id: str, problem: str) -> bool:
        """A newer built-in is left out if it refers to something that a pack has taken away."""
        return self._sources[table, entry_id, ""] in NEWER_FILES and problem.startswith("there is no")

    def add(self, source: str, tables: Tables) -> None:
        """An entry changes the fields that it names. One that could stand alone replaces a newer built-in whole."""
        for table, entries in tables.items():
            if table not in TABLES:
                raise ContentError(f"{source}: {table}: unknown table; there are {', '.join(TABLES)}")
            if not isinstance(entries, Mapping):
                raise ContentError(f"{source}: {table}: expected tables keyed by id, as in [{table}.my_id]")
            for entry_id, fields in entries.items():
                self._add_entry(source, table, str(entry_id), fields)

    def underlay(self, tables: Tables) -> None:
        """Give the entries that there are the fields that they lack."""
        for table, entries in tables.items():
            for entry_id in entries.keys() & self._fields[table].keys():
                self._fields[table][entry_id] = _merged(entries[entry_id], self._fields[table][entry_id])

    def _add_entry(self, source: str, table: str, entry_id: str, fields: Any) -> None:
        drafts, (pattern, rule) = self._fields[table], TABLES[table].id_rule
        if not re.fullmatch(pattern, entry_id):
            raise ContentError(f"{source}: {table}.{entry_id}: {rule}")
        if not isinstance(fields, Mapping):
            raise ContentError(f"{source}: {table}.{entry_id}: expected a table of fields")
        if "id" in fields:
            raise ContentError(f"{source}: {table}.{entry_id}.id: the id is the table's key, not a field")
        earlier = self._sources.get((table, entry_id, ""))
        if earlier and source in NEWER_FILES and earlier not in NEWER_FILES:
            return
        if earlier in NEWER_FILES and ("like" in fields or {"name", "description"} <= fields.keys()):
            del drafts[entry_id]
        if table in ITEM_TABLES and not self._wins_the_id(source, table, entry_id):
            return
        drafts[entry_id] = _merged(drafts.get(entry_id, {}), fields)
        if len(drafts) > TABLES[table].limit:
            raise ContentError(f"{source}: {table}.{entry_id}: more than {TABLES[table].limit} {table}")
        self._sources.update({(table, entry_id, name): source for name in ("", *fields)})

    def _wins_the_id(self, source: str, table: str, entry_id: str) -> bool:
        """A newer built-in gives way also to a weapon, perk or bonus of its id in another of those tables."""
        for other in ITEM_TABLES:
            if other != table and entry_id in self._fields[other]:
                if source in NEWER_FILES:
                    return False
                if self._sources[other, entry_id, ""] in NEWER_FILES:
                    del self._fields[other][entry_id]
        return True

    def build(self, table: str) -> dict[str, Any]:
        """Check a table's entries. Parents go first, so that a mistake is reported where it was made."""
        for wanted in self._fields[table]:
            inherited = None
            for entry_id in reversed(self._lineage(table, wanted)):
                inherited = self._build_entry(table, entry_id, inherited).resolved
        return {entry_id: self._built[table, entry_id].entry for entry_id in self._fields[table]}

    def _build_entry(self, table: str, entry_id: str, inherited: dict[str, Any] | None) -> _Built:
        own, built = self._fields[table][entry_id], self._built.get((table, entry_id))
        if built is None or built.own is not own or built.inherited is not inherited:
            fields = {name: value for name, value in (inherited or {}).items() if name not in _NOT_INHERITED}
            defaults = fields or {name: prefix + entry_id for name, prefix in TABLES[table].assets.items()}
            resolved = _merged(defaults, own) | {"id": entry_id}
            resolved.pop("like", None)
            built = _Built(own, inherited, resolved, self._convert(table, entry_id, resolved))
            self._built[table, entry_id] = built
        return built

    def _lineage(self, table: str, entry_id: str) -> list[str]:
        """An entry, the one it is like, and so on."""
        lineage = [entry_id]
        while (parent := self._fields[table][lineage[-1]].get("like")) is not None:
            if not isinstance(parent, str) or parent not in self._fields[table]:
                raise self.error(table, lineage[-1], "like", f"there is no {parent!r} among the {table}")
            if parent in lineage:
                raise self.error(table, lineage[-1], "like", "leads back to itself")
            lineage.append(parent)
        return lineage

    def _convert(self, table: str, entry_id: str, fields: dict[str, Any]) -> Entry:
        if table == "allies" and fields.get("upgrade") == "":  # TOML has no null, to undo what `like` brought
            fields = fields | {"upgrade": None}
        if table == "modes" and isinstance(fields.get("arena"), str):
            raise self.error(
                table, entry_id, "arena", "this is the size, [width, height]; an arena's id goes in terrain"
            )
        if table == "allies" and isinstance(gun := fields.get("gun"), Mapping):
            labels = {name: fields.get(name, "") for name in ("id", "name", "description")}
            fields = fields | {"gun": _GUN_DEFAULTS | labels | {"sound": f"sfx/shot_{entry_id}"} | dict(gun)}
        try:
            return msgspec.convert(fields, TABLES[table].entry_type)
        except msgspec.ValidationError as error:
            problem, _, location = str(error).partition(" - at `$")
            path = location.rstrip("`")
            if named := re.fullmatch(r"Object (?:contains (unknown)|(missing) required) field `(.*)`", problem):
                path, problem = f"{path}.{named[3]}", f"{named[1] or named[2]} field"
                near = difflib.get_close_matches(named[3], TABLES[table].entry_type.__struct_fields__, n=1, cutoff=0.8)
                problem += f"; did you mean {near[0]}?" if named[1] and near and not location else ""
            raise self.error(table, entry_id, path.lstrip("."), problem) from None

    def error(self, table: str, entry_id: str, path: str, problem: str) -> ContentError:
        """An error about a field, or about the whole entry if `path` is empty."""
        top_field = re.split(r"[.\[]", path)[0]
        entry_source = self._sources.get((table, entry_id, ""), (TABLES[table].files + TABLES[table].newer_files)[0])
        source = self._sources.get((table, entry_id, top_field), entry_source)
        return ContentError(f"{source}: {'.'.join(filter(None, (table, entry_id, path)))}: {problem}")


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge field by field; anything else, lists included, is replaced."""
    merged = dict(base)
    for name, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(merged.get(name), Mapping)
        merged[name] = _merged(merged[name], value) if both_tables else value
    return merged
