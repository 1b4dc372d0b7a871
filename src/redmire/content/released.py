"""Recognises the content of earlier rules versions by its digests, which released_digests.json holds.

Before the built-in content changes after a release, add `digests_of(builtin_content())` there under its rules version.
"""

import functools
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from redmire.content.fields import FieldMark, fields_of
from redmire.content.schema import Content

# A run has only the entries of these tables that it uses. It has each of the others whole, or not at all.
_BY_ENTRY = ("modes", "quests", "chapters", "arenas", "troopers", "difficulties", "mutators", "dangers")
_NEVER_IN_A_RUN = ("achievements", "builds")
_ONLY_IN_AN_EXPEDITION = ("wares", "sites")


def digests_of(content: Content) -> dict[str, str]:
    digests: dict[str, str] = {}
    for name in Content.__struct_fields__:
        table = content.table(name)
        if name in _BY_ENTRY:
            digests |= {f"{name}.{entry.id}": _digest(entry) for entry in table.values()}
        elif table and name not in _NEVER_IN_A_RUN:
            digests[name] = _digest(table)
    return digests


def differs_from_release(used: Content, rules_version: int) -> bool:
    """Return whether a run's content plays otherwise than that version's own. The first version has no digests."""
    if (released := _released().get(str(rules_version))) is None:
        return False
    own, whole_tables = digests_of(used), released.keys() & Content.__struct_fields__
    return bool(own.items() - released.items() or whole_tables.difference(own, _ONLY_IN_AN_EXPEDITION))


@functools.cache
def _released() -> dict[str, dict[str, str]]:
    digests: dict[str, dict[str, str]] = json.loads(Path(__file__).with_name("released_digests.json").read_bytes())
    return digests


def _digest(value: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(_stated(value))).hexdigest()[:16]


def _stated(value: Any) -> Any:
    """Return the deciding fields that differ from their defaults, so that a field added later changes nothing."""
    if isinstance(value, msgspec.Struct):
        own = ((name, getattr(value, name), default) for name, default in _deciding_defaults(type(value)))
        return {name: _stated(item) for name, item, default in own if item != default}
    if isinstance(value, Mapping):
        return [(key, _stated(item)) for key, item in value.items()]
    if isinstance(value, tuple):
        return [_stated(item) for item in value]
    return float(value) if isinstance(value, int) else value


@functools.cache
def _deciding_defaults(table: type[msgspec.Struct]) -> list[tuple[str, Any]]:
    shown = {field.name for field in fields_of(table) if FieldMark.SHOWN in field.marks}
    return [
        (field.name, field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory())
        for field in sorted(msgspec.structs.fields(table), key=lambda field: field.name)
        if field.name not in shown
    ]
