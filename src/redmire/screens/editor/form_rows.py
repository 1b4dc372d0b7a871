"""Which rows a form has, in which order, and what each holds. Nothing here draws."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from redmire.content.errors import Place
from redmire.editor.document import MapDocument, plain
from redmire.editor.new_values import is_needed
from redmire.editor.shapes import LIKE, MOD, FieldShape, shape_at
from redmire.screens.editor.mistake_wording import mistake_text

_FEW_FIELDS = 7  # A table with no more than these folds nothing away.
_POWER = "icon stats effect on rarity price"
# These come first. A field that is required, or is set when the form comes up, is never folded away either.
_COMMON = {
    "Manifest": "author description version",
    "CreatureKind": "sprite tint health speed radius bite xp boss attacks phases dash spit",
    "Weapon": "icon look colour sound damage rate clip reload projectiles spread speed range pierce impact",
    "Attack": "shape radius at_prey damage warning rest range count travel",
    "Effect": "blast_radius blast_damage",
    "AllyKind": "sprite health radius gun cost",
    "Arena": "ground features",
    "Quest": "terrain start_weapon weapon_drops par waves prompts allies",
    "Mode": "terrain start_weapon score time_limit streams",
    "Wave": "creature count at over shape",
    "SetPiece": "creature count level shape",
    "Stream": "creature rate at growth shape",
    "Assault": "count over mix sides toughness leaders bounty",
    "Siege": "scrap builds first_break breaks waves",
    "TimedWave": "seconds creatures toughness bosses bounty",
    "Expedition": "money waves",
    "Site": "reward icon terrain featured extras odds money tag",
    "Odds": "count health speed",
    "Stats": "max_health damage speed",
    **dict.fromkeys(("Perk", "Bonus", "Ware", "Trait"), _POWER),
}
_NOT_OF_THE_SCHEMA = (LIKE, "replace", "id")


class FormRow(NamedTuple):
    """A `group` heads a table, list or mix. A `stray` is in the file but not in the schema."""

    kind: Literal["field", "group", "more", "stray", "mistake"]
    place: Place
    shape: FieldShape
    depth: int
    value: Any = None
    is_own: bool = False
    mistake: str = ""
    holder: FieldShape | None = None
    siblings: int = 0  # The list that it is an item of has this many.
    is_open: bool = False


class RowLister:
    """It remembers what is unfolded."""

    def __init__(self, place: Place, fields: Sequence[str] | None, without: Collection[str]) -> None:
        self._place, self._fields, self._without = place, fields, without
        self.is_open: dict[Place, bool] = {}
        self.shows_more: set[Place] = set()
        self._first: dict[Place, list[str]] = {}  # It is fixed, so that no row jumps while it is being changed.

    def unfold(self, place: Place) -> None:
        for depth in range(len(self._place), len(place) + 1):
            self.is_open[place[:depth]] = True
            if depth < len(place) and place[depth] not in self._first.get(place[:depth], place):
                self.shows_more.add(place[:depth])

    def swap_folds(self, one: Place, other: Place) -> None:
        self.is_open[one], self.is_open[other] = self.is_open.get(other, False), self.is_open.get(one, False)

    def rows(self, document: MapDocument) -> list[FormRow]:
        self._document = document
        self._mistakes = {mistake.place: mistake_text(mistake) for mistake in document.problems_under(self._place)}
        shape = shape_at(self._place)
        if shape is None or not isinstance(document.value(self._place), dict):
            return []
        own = self._mistakes.get(self._place) if self._fields is None else None
        first = [FormRow("mistake", self._place, shape, 0, mistake=own)] if own else []
        return [*first, *self._inside(self._place, shape, 0)]

    def _inside(self, place: Place, shape: FieldShape, depth: int) -> Iterator[FormRow]:
        if shape.kind == "table":
            yield from self._fields_of(place, shape, depth)
        elif shape.item:
            value = self._value(place, shape)
            for key in value if isinstance(value, dict) else range(len(value or ())):
                yield from self._row((*place, key), shape.item, depth, shape, len(value))

    def _fields_of(self, place: Place, shape: FieldShape, depth: int) -> Iterator[FormRow]:
        is_top = place == self._place
        fields = {name: field for name, field in shape.fields.items() if name != "map"}  # Tiles have brushes.
        fields = {name: field for name, field in fields.items() if is_needed(field, shape) or not field.is_required}
        if len(place) == 2 and place[0] != MOD and (like := shape_at((*place, LIKE))):
            fields[LIKE] = like
        if is_top:
            wanted = fields if self._fields is None else self._fields
            fields = {name: fields[name] for name in wanted if name in fields and name not in self._without}
        is_chosen = is_top and self._fields is not None
        if place not in self._first:
            self._first[place] = list(fields) if is_chosen else self._unfolded(place, shape, fields)
        first = [name for name in self._first[place] if name in fields]
        rest = [name for name in fields if name not in first]
        for name in first:
            yield from self._row((*place, name), fields[name], depth, shape)
        if rest:
            yield FormRow("more", place, shape, depth, len(rest), is_open=place in self.shows_more)
        for name in rest:
            if place in self.shows_more or self._has_mistake((*place, name)):
                yield from self._row((*place, name), fields[name], depth, shape)
        for name in () if is_chosen else self._strays(place, shape):
            yield FormRow("stray", (*place, name), shape, depth, mistake=self._mistakes.get((*place, name), ""))

    def _unfolded(self, place: Place, shape: FieldShape, fields: dict[str, FieldShape]) -> list[str]:
        if len(fields) <= _FEW_FIELDS and place != (MOD,):
            return list(fields)
        common = ["name", "description", *_COMMON.get(shape.table.__name__, "").split()]
        is_set = [name for name, field in fields.items() if field.is_required or self._is_set((*place, name), field)]
        return [name for name in dict.fromkeys([*common, *is_set]) if name in fields and name != "api"]

    def _is_set(self, place: Place, shape: FieldShape) -> bool:
        return self._document.value(place) not in (None, plain(shape.default), {})

    def _strays(self, place: Place, shape: FieldShape) -> list[str]:
        own = self._document.own(place)
        known = (*shape.fields, *(_NOT_OF_THE_SCHEMA if len(place) <= 2 else ()))
        return [name for name in own if name not in known] if isinstance(own, dict) and place != (MOD,) else []

    def _row(
        self, place: Place, shape: FieldShape, depth: int, holder: FieldShape, siblings: int = 0
    ) -> Iterator[FormRow]:
        value, is_own = self._value(place, shape), self._document.own(place) is not None
        row = FormRow("field", place, shape, depth, value, is_own, self._mistakes.get(place, ""), holder, siblings)
        if shape.kind == "numbers":
            yield row._replace(
                mistake=next((text for at, text in self._mistakes.items() if at[:-1] == place), row.mistake)
            )
        elif shape.kind not in ("table", "list", "mix"):
            yield row
        else:
            starts_open = bool(value) and (holder.kind != "list" or siblings == 1)
            is_open = value is not None and self.is_open.setdefault(place, starts_open)
            mistake = row.mistake or ("" if is_open else self._mistake_under(place))
            yield row._replace(kind="group", is_open=is_open, mistake=mistake)
            if is_open:
                yield from self._inside(place, shape, depth + 1)

    def _value(self, place: Place, shape: FieldShape) -> Any:
        """A table, list or mix that the file has as something else is shown as missing."""
        value = self._document.whole_value(place)
        wanted = {"table": dict, "mix": dict, "list": list}.get(shape.kind, object)
        return value if isinstance(value, wanted) else None

    def _has_mistake(self, place: Place) -> bool:
        return bool(self._mistake_under(place))

    def _mistake_under(self, place: Place) -> str:
        return next((text for at, text in self._mistakes.items() if at[: len(place)] == place), "")
