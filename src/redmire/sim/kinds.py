"""The content as the kernels see it: records whose fields follow from the schema's.

A number or switch keeps its name, a word from a list or an id becomes an index, an inner table becomes an inner record
that also has `present`, and `Stats` become an array that `Stat` indexes. Texts and most lists are left out.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, Literal, get_args, get_origin

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from redmire.content.attacks import MarkShape, Travel
from redmire.content.fields import Field, FieldMark, fields_of
from redmire.content.mechanisms import Stats
from redmire.content.powers import On, Per, When
from redmire.content.schema import Content
from redmire.sim.dtypes import Records, record_type

_SCALARS = {float: "f8", int: "i8", bool: "?"}


def _indices(name: str, words: Iterable[str]) -> Any:
    return IntEnum(name, [word.upper() for word in words], start=0, module=__name__)


Stat = _indices("Stat", Stats.__struct_fields__)
Condition = _indices("Condition", get_args(When))
Occasion = _indices("Occasion", get_args(On))
Measure = _indices("Measure", get_args(Per))
Outline = _indices("Outline", get_args(MarkShape))
Move = _indices("Move", get_args(Travel))
STAT_MULTIPLIES = np.array([FieldMark.MULTIPLIES in stat.marks for stat in fields_of(Stats)])


def kind_type(table: type[Struct], **further: str) -> np.dtype[np.void]:
    types = {field.name: _field_type(field) for field in fields_of(table)}
    return record_type(present="?", **{name: dtype for name, dtype in types.items() if dtype is not None}, **further)


def pack_all(records: Records, entries: Iterable[Struct], content: Content) -> None:
    for record, entry in zip(records, entries, strict=False):
        pack(record, entry, content)


def pack(record: Any, entry: Struct, content: Content) -> None:
    """Fill a zeroed record of `kind_type`. Of a subclass's entry it takes the fields that the record has."""
    record["present"] = True
    names = record.dtype.fields
    for field in fields_of(type(entry)):
        value = getattr(entry, field.name)
        if field.name not in names or value is None:
            continue
        if isinstance(value, Stats):
            record[field.name] = astuple(value)
        elif FieldMark.BITS in field.marks:
            words = list(content.table(field.refers_to)) if field.refers_to else get_args(get_args(field.kind)[0])
            record[field.name] = sum(1 << words.index(word) for word in set(value))
        elif isinstance(value, Struct):
            pack(record[field.name], value, content)
        elif isinstance(value, str):
            words = list(content.table(field.refers_to)) if field.refers_to else get_args(field.kind)
            record[field.name] = words.index(value)
        else:
            record[field.name] = value


def _field_type(field: Field) -> Any:
    if FieldMark.SHOWN in field.marks and field.refers_to:
        return None
    if FieldMark.BITS in field.marks:
        return "i8"
    if field.kind is Stats:
        return "f8", len(Stat)
    if get_origin(field.kind) is Literal or (field.kind is str and field.refers_to):
        return "i8"
    if get_origin(field.kind) is None and issubclass(field.kind, Struct):
        return kind_type(field.kind)
    return _SCALARS.get(field.kind)
