"""Reads the content files, lays users' tables over them, resolves `like`, and checks the result.

One rule holds for every layer: a table with an existing id merges into that entry, unless it has `like` or
`replace = true`.
"""

import copy
import difflib
import functools
import re
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from redmire.content.achievements import Achievement
from redmire.content.choices import MAX_ELITES, Elite, Trooper, Twist
from redmire.content.errors import ContentError, Place
from redmire.content.expedition import MAX_SITES, BuildPlan, Danger, Site
from redmire.content.fields import words_at
from redmire.content.powers import MAX_TAGS, Bonus, Perk, Tag, Trait, Ware
from redmire.content.references import find_faults
from redmire.content.schema import (
    BASE_MODE,
    MAX_ENTRIES,
    AllyKind,
    Arena,
    Chapter,
    Content,
    CreatureKind,
    Entry,
    Mode,
    Quest,
    Weapon,
)

Tables = Mapping[str, Any]

NAME = (r"[a-z0-9_]{1,40}", "an id is up to 40 of a-z, 0-9 and _")
NUMBER = r"[1-9][0-9]{0,3}"


@dataclass(frozen=True)
class _TableKind:
    entry_type: type[Entry]
    files: tuple[str, ...]  # where the built-in entries are
    id_rule: tuple[str, str] = NAME
    assets: Mapping[str, str] = field(default_factory=dict)  # field: what precedes the id in its default
    limit: int = MAX_ENTRIES


TABLES = {
    "creatures": _TableKind(CreatureKind, ("content/creatures.toml",), assets={"sprite": "game/"}),
    "weapons": _TableKind(Weapon, ("content/weapons.toml",), assets={"icon": "icons/weapon/", "sound": "sfx/shot_"}),
    "perks": _TableKind(Perk, ("content/perks.toml",), assets={"icon": "icons/perk/"}),
    "bonuses": _TableKind(Bonus, ("content/bonuses.toml",), assets={"icon": "icons/bonus/"}),
    "modes": _TableKind(Mode, ("content/modes.toml", "content/expedition.toml")),
    "chapters": _TableKind(Chapter, ("content/chapters.toml",), (NUMBER, "a chapter's id is its number")),
    "quests": _TableKind(
        Quest,
        tuple(f"content/quests_{chapter}.toml" for chapter in range(1, 6)),
        (rf"{NUMBER}\.{NUMBER}", 'a quest\'s id is its chapter and number in quotes, as in "1.1"'),
        limit=10_000,
    ),
    "allies": _TableKind(AllyKind, ("content/allies.toml",), assets={"sprite": "allies/", "gun.sound": "sfx/shot_"}),
    "arenas": _TableKind(Arena, ("content/arenas.toml", "content/quest_arenas.toml")),
    "troopers": _TableKind(Trooper, ("content/troopers.toml",), assets={"icon": "icons/trooper/"}),
    "difficulties": _TableKind(Twist, ("content/difficulties.toml",), assets={"icon": "icons/difficulty/"}),
    "mutators": _TableKind(Twist, ("content/mutators.toml",), assets={"icon": "icons/mutator/"}),
    "elites": _TableKind(Elite, ("content/elites.toml",), limit=MAX_ELITES),
    "achievements": _TableKind(Achievement, ("content/achievements.toml",)),
    "tags": _TableKind(Tag, ("content/tags.toml",), assets={"icon": "icons/tag/"}, limit=MAX_TAGS),
    "wares": _TableKind(Ware, ("content/wares.toml",), assets={"icon": "icons/ware/"}),
    "traits": _TableKind(Trait, ("content/traits.toml",)),
    "sites": _TableKind(Site, ("content/sites.toml",), limit=MAX_SITES),
    "dangers": _TableKind(
        Danger, ("content/dangers.toml",), ("[1-9]", "a danger's id is its level"), {"icon": "icons/danger/"}
    ),
    "builds": _TableKind(BuildPlan, ("content/builds.toml",)),
}
FILES = tuple(name for kind in TABLES.values() for name in kind.files)
ASSET_PREFIXES = tuple(sorted({prefix for kind in TABLES.values() for prefix in kind.assets.values()}))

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
        self._drafts = _drafts_of(tuple((name, read(name)) for name in files)).copy()
        self._checked: Content | None = None

    @property
    def content(self) -> Content:
        """Raises ContentError."""
        self._checked = self._checked or self._check()
        return self._checked

    def under(self, overlays: Sequence[tuple[str, Tables]], assets: Collection[str] = ()) -> "Layers":
        """A copy with these laid over it, and checked. Raises ContentError.

        `assets` are the ids of further pictures and sounds. An entry takes those that are named after it in place of
        the ones that its `like` has.
        """
        overlays = [(source, tables) for source, tables in overlays if tables]
        if not (overlays or assets):
            return self
        try:
            return self._with(overlays, assets)
        except _BaseFault as fault:
            # The user can only mend their own file, so name the one that brought the fault about.
            for count in reversed(range(len(overlays))):
                if self._fault_under(overlays[:count]) != str(fault):
                    message = f"{overlays[count][0]}: it breaks the built-in {fault.detail}"
                    raise ContentError(message, fault.place, fault.problem) from None
            raise

    def _with(self, overlays: Sequence[tuple[str, Tables]], assets: Collection[str] = ()) -> "Layers":
        other = copy.copy(self)
        other._drafts = self._drafts.copy()
        other._drafts.assets = self._drafts.assets.union(assets)
        for source, tables in overlays:
            other._drafts.add(_Source(source), tables)
        other._checked = other._check()
        return other

    def _fault_under(self, overlays: Sequence[tuple[str, Tables]]) -> str:
        try:
            self._with(overlays)
        except ContentError as error:
            return str(error)
        return ""

    def _check(self) -> Content:
        drafts = self._drafts
        entries = {table: drafts.build(table) for table in TABLES}
        for table in ("chapters", "quests", "dangers"):
            entries[table] = dict(sorted(entries[table].items(), key=lambda item: [int(n) for n in item[0].split(".")]))
        content = Content(**entries)
        if BASE_MODE not in content.modes:
            raise drafts.error("modes", BASE_MODE, "", "missing; the game needs this mode")
        if fault := next(find_faults(content, self._checked), None):
            raise drafts.error(*fault)
        return content


@functools.lru_cache(2)  # The built-in files are wanted several times at each start, and are slow to parse.
def _drafts_of(texts: tuple[tuple[str, str], ...]) -> "_Drafts":
    drafts = _Drafts()
    for name, text in texts:
        drafts.add(_Source(name, is_base=True), parse_toml(name, text))
    return drafts


def parse_toml(source: str, text: str) -> dict[str, Any]:
    """Parse a content file or an overlay. Raises ContentError."""
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise ContentError(f"{source}: {error}") from None
    except RecursionError:
        raise ContentError(f"{source}: nested too deeply") from None


class _Source(NamedTuple):
    name: str
    is_base: bool = False  # whether it is one of the files under all overlays

    def __str__(self) -> str:
        return self.name


class _BaseFault(ContentError):
    """A fault in a field that no overlay has set."""

    def __init__(self, source: _Source, detail: str, place: Place, problem: str) -> None:
        super().__init__(f"{source}: {detail}", place, problem)
        self.detail = detail


class _Built(NamedTuple):
    own: dict[str, Any]
    inherited: dict[str, Any] | None
    own_assets: dict[str, str]
    resolved: dict[str, Any]
    entry: Entry


class _Drafts:
    """Entries as plain dicts, and the source that last set each of their fields."""

    def __init__(self) -> None:
        self.assets: frozenset[str] = frozenset()
        self._fields: dict[str, dict[str, dict[str, Any]]] = {table: {} for table in TABLES}
        self._sources: dict[tuple[str, str], dict[str, _Source]] = {}  # by field; "" stands for the whole entry
        self._built: dict[tuple[str, str], _Built] = {}

    def copy(self) -> "_Drafts":
        """The entries are shared, since a change to one makes a new dict."""
        other = copy.copy(self)
        other._fields = {table: dict(entries) for table, entries in self._fields.items()}
        other._sources, other._built = dict(self._sources), dict(self._built)
        return other

    def add(self, source: _Source, tables: Tables) -> None:
        """With `replace = true` at its top, a source's tables take the place of the whole tables of their names."""
        replaces, tables = _take_replace(tables, f"{source}: ")
        for table, entries in tables.items():
            if table not in TABLES:
                raise ContentError(f"{source}: {table}: unknown table; there are {', '.join(TABLES)}")
            if not isinstance(entries, Mapping):
                raise ContentError(f"{source}: {table}: expected tables keyed by id, as in [{table}.my_id]")
            if replaces:
                self._fields[table] = {}
                self._sources = {key: sources for key, sources in self._sources.items() if key[0] != table}
            for entry_id, fields in entries.items():
                self._add_entry(source, table, str(entry_id), fields)

    def _add_entry(self, source: _Source, table: str, entry_id: str, fields: Any) -> None:
        drafts, (pattern, rule) = self._fields[table], TABLES[table].id_rule
        if not re.fullmatch(pattern, entry_id):
            raise ContentError(f"{source}: {table}.{entry_id}: {rule}", (table, entry_id), rule)
        if not isinstance(fields, Mapping):
            raise ContentError(f"{source}: {table}.{entry_id}: expected a table of fields")
        if "id" in fields:
            raise ContentError(f"{source}: {table}.{entry_id}.id: the id is the table's key, not a field")
        replaces, fields = _take_replace(fields, f"{source}: {table}.{entry_id}.")
        sources = dict.fromkeys(("", *fields), source)
        if entry_id in drafts and not (replaces or "like" in fields):
            fields, sources = merged(drafts[entry_id], fields), self._sources[table, entry_id] | sources
        # A replaced entry keeps its place, since the simulation knows entries by their order.
        drafts[entry_id], self._sources[table, entry_id] = fields, sources
        if len(drafts) > TABLES[table].limit:
            raise ContentError(f"{source}: {table}.{entry_id}: more than {TABLES[table].limit} {table}")

    def build(self, table: str) -> dict[str, Any]:
        """Check a table's entries. Parents go first, so that a mistake is reported where it was made."""
        for wanted in self._fields[table]:
            inherited = None
            for entry_id in reversed(self._lineage(table, wanted)):
                inherited = self._build_entry(table, entry_id, inherited).resolved
        return {entry_id: self._built[table, entry_id].entry for entry_id in self._fields[table]}

    def _build_entry(self, table: str, entry_id: str, inherited: dict[str, Any] | None) -> _Built:
        own, built = self._fields[table][entry_id], self._built.get((table, entry_id))
        # Without `like` an entry's assets are named after it in any case; with it, only if there are such files.
        named = {path: prefix + entry_id for path, prefix in TABLES[table].assets.items()}
        own_assets = {path: name for path, name in named.items() if inherited is None or name in self.assets}
        if built is None or built.own is not own or built.inherited is not inherited or built.own_assets != own_assets:
            fields = {name: value for name, value in (inherited or {}).items() if name not in _NOT_INHERITED}
            resolved = merged(_with_assets(fields, own_assets), own) | {"id": entry_id}
            resolved.pop("like", None)
            built = _Built(own, inherited, own_assets, resolved, self._convert(table, entry_id, resolved))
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
            if problem.startswith("Invalid enum value"):
                problem += f"; there are {', '.join(words_at(TABLES[table].entry_type, path))}"
            raise self.error(table, entry_id, path.lstrip("."), problem) from None

    def error(self, table: str, entry_id: str, path: str, problem: str) -> ContentError:
        """An error about a field, or about the whole entry if `path` is empty."""
        top_field = re.split(r"[.\[]", path)[0]
        sources = self._sources.get((table, entry_id)) or {"": _Source(TABLES[table].files[0], is_base=True)}
        source = sources.get(top_field, sources[""])
        detail = f"{'.'.join(filter(None, (table, entry_id, path)))}: {problem}"
        steps = re.findall(r"\[(\d+)\]|([^.\[\]]+)", path.partition("[...]")[0])
        place = (table, entry_id, *(int(position) if position else name for position, name in steps))
        if source.is_base:
            return _BaseFault(source, detail, place, problem)
        return ContentError(f"{source}: {detail}", place, problem)


def _take_replace(fields: Tables, place: str) -> tuple[bool, dict[str, Any]]:
    """Whether they say `replace = true`, and the other fields."""
    others = dict(fields)
    if not isinstance(replaces := others.pop("replace", False), bool):
        raise ContentError(f"{place}replace: expected true or false")
    return replaces, others


def _with_assets(fields: Tables, assets: Mapping[str, str]) -> dict[str, Any]:
    """A path such as `gun.sound` is set only if there is that inner table."""
    result = dict(fields)
    for path, asset in assets.items():
        outer, _, inner = path.partition(".")
        if not inner:
            result[outer] = asset
        elif outer in result:
            result[outer] = {**result[outer], inner: asset}
    return result


def merged(base: Tables, changes: Tables) -> dict[str, Any]:
    """Tables merge field by field; anything else, lists included, is replaced."""
    result = dict(base)
    for name, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(result.get(name), Mapping)
        result[name] = merged(result[name], value) if both_tables else value
    return result
