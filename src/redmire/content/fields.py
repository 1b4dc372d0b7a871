"""What a schema's field says of itself besides its type and range, and how to read that.

    sprite: Annotated[Text, FieldMark.SHOWN]
    start_weapon: Annotated[Id, RefersTo("weapons")]

The kernels' records, the check of references and the comparison of content all follow from these.
"""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from msgspec import Struct


class FieldMark(Enum):
    SHOWN = auto()  # It is only seen or heard, and never changes how a run goes.
    MULTIPLIES = auto()  # This stat combines with others of its kind as a factor.
    ADDS = auto()  # This one combines as a sum.
    BITS = auto()  # The kernels see this list of words or ids as one bit for each.


@dataclass(frozen=True)
class RefersTo:
    """The field holds an id of this table, or ids as a list's items or a table's keys."""

    table: str


class Field(NamedTuple):
    name: str
    kind: Any  # its type without annotations or None
    marks: frozenset[FieldMark]
    refers_to: str | None


@functools.cache
def fields_of(table: type[Struct]) -> tuple[Field, ...]:
    hints = get_type_hints(table, include_extras=True)
    return tuple(_field(name, hints[name]) for name in table.__struct_fields__)


def deciding(value: Any) -> Any:
    """A value without its shown fields, to compare. Order counts, since the simulation knows entries by their place."""
    if isinstance(value, Struct):
        fields = fields_of(type(value))
        return [deciding(getattr(value, field.name)) for field in fields if FieldMark.SHOWN not in field.marks]
    if isinstance(value, Mapping):
        return [(key, deciding(item)) for key, item in value.items()]
    return [deciding(item) for item in value] if isinstance(value, tuple) else value


def words_at(table: Any, path: str) -> tuple[str, ...]:
    """Return the words that a field may hold. The path is like `.attacks[0].shape`."""
    for name in re.findall(r"\.(\w+)", path):
        table = next(field.kind for field in fields_of(table) if field.name == name)
        table = _bare(get_args(table)[0]) if get_origin(table) is tuple else table
    return get_args(table)


def _field(name: str, hint: Any) -> Field:
    notes = list(_notes(hint))
    marks = frozenset(note for note in notes if isinstance(note, FieldMark))
    return Field(name, _bare(hint), marks, next((note.table for note in notes if isinstance(note, RefersTo)), None))


def _notes(hint: Any) -> Iterator[Any]:
    for part in get_args(hint):
        yield part
        yield from _notes(part)


def _bare(hint: Any) -> Any:
    if get_origin(hint) in (Annotated, Union, UnionType):
        return _bare(next(part for part in get_args(hint) if part is not NoneType))
    return hint
