"""What may stand at each place of a map, as the schema says it. Forms are made from this.

shape_at(("weapons", "hornet", "rate"))  # A number from 0.1 to 60, which is required.
"""

import functools
from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

from redmire.content.errors import Place
from redmire.content.fields import RefersTo
from redmire.content.loader import TABLES
from redmire.mods.manifest import Manifest

MOD = "mod"  # A place that begins with this is in the manifest.
LIKE = "like"
ShapeKind = Literal["number", "switch", "text", "word", "id", "numbers", "table", "list", "mix"]

# The schema leaves these unmarked, since a replay's content lacks what they name.
_UNMARKED_IDS = {
    ("Chapter", "after"): "quests",
    ("Achievement", "mode"): "modes",
    ("Achievement", "quest"): "quests",
    ("Achievement", "difficulty"): "difficulties",
    ("Achievement", "mutator"): "mutators",
}


@dataclass(frozen=True)
class FieldShape:
    """The kind `numbers` is a fixed row of them, such as a colour. A `mix` gives each of some ids a number."""

    kind: ShapeKind
    name: str = ""
    owner: Any = None  # This table of the schema has the field.
    default: Any = None
    is_required: bool = False
    is_optional: bool = False  # It may be nothing at all.
    low: float = 0  # These bound a number, or the length of anything else.
    high: float = float("inf")
    is_whole: bool = False
    words: tuple[str, ...] = ()
    refers_to: str = ""
    table: Any = None
    item: "FieldShape | None" = None

    @property
    def fields(self) -> "dict[str, FieldShape]":
        return _fields_of(self.table) if self.table else {}


def shape_at(place: Place) -> FieldShape | None:
    """Return None for a place that the schema does not have."""
    if place[:1] == (MOD,):
        shape, rest = FieldShape("table", table=Manifest), place[1:]
    elif len(place) >= 2 and place[0] in TABLES:
        shape, rest = FieldShape("table", table=TABLES[str(place[0])].entry_type), place[2:]
        if rest == (LIKE,):
            return FieldShape("id", LIKE, is_optional=True, refers_to=str(place[0]))
    else:
        return None
    for key in rest:
        is_item = shape.item and isinstance(key, int) != (shape.kind == "mix")
        if not (inner := shape.item if is_item else shape.fields.get(str(key))):
            return None
        shape = inner
    return shape


@functools.cache
def _fields_of(table: type[msgspec.Struct]) -> dict[str, FieldShape]:
    hints, shapes = get_type_hints(table, include_extras=True), {}
    for field in msgspec.structs.fields(table):
        shape = _shape_of(hints[field.name], field.name, table)
        if refers_to := _UNMARKED_IDS.get((table.__name__, field.name)):
            shape = replace(shape, kind="id", refers_to=refers_to)
        default = None if field.default is msgspec.NODEFAULT else field.default
        shapes[field.name] = replace(shape, default=default, is_required=field.required)
    return {name: shape for name, shape in shapes.items() if name != "id"}


def _shape_of(hint: Any, name: str, owner: Any) -> FieldShape:
    origin, parts = get_origin(hint), get_args(hint)
    shape = functools.partial(FieldShape, name=name, owner=owner)
    if origin is Annotated:
        return functools.reduce(_with_note, parts[1:], _shape_of(parts[0], name, owner))
    if origin in (Union, UnionType):
        return replace(_shape_of(parts[0], name, owner), is_optional=NoneType in parts)
    if origin is Literal:
        return shape("word", words=parts)
    if origin is dict:
        return shape("mix", refers_to=_shape_of(parts[0], name, owner).refers_to, item=_shape_of(parts[1], name, owner))
    if origin is tuple and parts[-1] is Ellipsis:
        return shape("list", item=_shape_of(parts[0], name, owner))
    if origin is tuple:
        return shape("numbers", item=_shape_of(parts[0], name, owner), low=len(parts), high=len(parts))
    if hint in (int, float):
        return shape("number", is_whole=hint is int)
    return shape("switch") if hint is bool else shape("text") if hint is str else shape("table", table=hint)


def _with_note(shape: FieldShape, note: Any) -> FieldShape:
    if isinstance(note, RefersTo):
        return replace(shape, kind="id", refers_to=note.table)
    if not isinstance(note, msgspec.Meta):
        return shape
    low, high = (note.ge, note.le) if shape.kind == "number" else (note.min_length, note.max_length)
    return replace(shape, low=shape.low if low is None else low, high=shape.high if high is None else high)
