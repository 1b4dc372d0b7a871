"""A quest's waves, as the timeline reads and changes them. A wave is known by its position in the file."""

import heapq
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from redmire.content.mechanisms import Wave
from redmire.editor.document import MapDocument, plain
from redmire.editor.toml_edits import EditError
from redmire.translation import N_, translatable, translatable_plural

MOST_WAVES, MOST_IN_A_WAVE, LATEST = 1000, 250_000, 36_000
_FIELD_ORDER = ("at", "creature", "count", "over", "shape", "place", "to", "radius", "toughness")


class WaveList:
    """Each change is one step of the document, and raises EditError."""

    def __init__(self, document: MapDocument, quest_id: str) -> None:
        self._document = document
        self.place = ("quests", quest_id, "waves")
        self._revision = -1
        self._tables: list[Any] = []
        self._waves: list[Wave] = []

    @property
    def waves(self) -> list[Wave]:
        """A wave with a mistake is here too, without its wrong fields. The list stays the same until a wave changes."""
        if self._revision != self._document.revision:
            self._revision, tables = self._document.revision, self._document.value(self.place)
            if (tables := tables if isinstance(tables, list) else []) != self._tables:
                self._tables, self._waves = tables, [_read(table) for table in tables]
        return self._waves

    def change(self, label: str, changed: Mapping[int, Wave], gesture: Hashable = None) -> None:
        tables = {
            position: _written(wave, self.waves[position], self._tables[position])
            for position, wave in changed.items()
            if wave != self.waves[position]
        }
        if tables:
            with self._document.change(label, gesture):
                self._document.set_items(self.place, tables)

    def add(self, label: str, waves: Sequence[Wave]) -> list[int]:
        """Return their positions."""
        first = len(self.waves)
        if first + len(waves) > MOST_WAVES:
            raise EditError(
                translatable_plural("A quest has at most {count} wave", "A quest has at most {count} waves", MOST_WAVES)
            )
        tables = [_written(wave, Wave(creature=""), {"at": plain(wave.at)}) for wave in waves]
        with self._document.change(label):
            if first:
                self._document.set_items(self.place, dict(enumerate(tables, first)))
            else:
                self._document.set(self.place, tables)
        return list(range(first, first + len(waves)))

    def remove(self, positions: Collection[int]) -> None:
        if len(positions) >= len(self.waves):
            raise EditError(translatable("A quest needs at least one wave"))
        with self._document.change(N_("Delete waves")):
            self._document.remove_items(self.place, positions)


def starting_at(waves: Sequence[Wave], time: float) -> list[Wave]:
    """Return the waves, moved together so that the first starts then."""
    shift = min(time - min(wave.at for wave in waves), LATEST - max(wave.at for wave in waves))
    return [replace(wave, at=round(wave.at + shift, 2)) for wave in waves]


def with_more(wave: Wave, notches: int) -> Wave:
    """A notch is one creature in a small wave, and grows with the wave so that counts stay round."""
    count = wave.count
    for __ in range(abs(notches)):
        size = count - (notches < 0)
        step = 1 if size < 30 else 5 if size < 100 else 10 ** (len(str(size)) - 2)
        count = (count // step + 1) * step if notches > 0 else (count - 1) // step * step
    return replace(wave, count=min(max(count, 1), MOST_IN_A_WAVE))


def pack_lanes(spans: Sequence[tuple[float, float]]) -> list[int]:
    """Give each span, from its start to its end, the first lane that is free when it starts."""
    lanes = [0] * len(spans)
    busy: list[tuple[float, int]] = []
    free: list[int] = []
    for position in sorted(range(len(spans)), key=lambda each: spans[each][0]):
        start, end = spans[position]
        while busy and busy[0][0] <= start:
            heapq.heappush(free, heapq.heappop(busy)[1])
        lanes[position] = heapq.heappop(free) if free else len(busy)
        heapq.heappush(busy, (end, lanes[position]))
    return lanes


def _read(table: Any) -> Wave:
    try:
        return msgspec.convert(table, Wave)
    except msgspec.ValidationError:
        fields = table.items() if isinstance(table, dict) else ()
        sound = {name: value for name, value in fields if name != "creature" and _is_sound(name, value)}
        return replace(msgspec.convert(sound | {"creature": "a"}, Wave), creature=str(dict(fields).get("creature", "")))


def _is_sound(name: str, value: Any) -> bool:
    try:
        msgspec.convert({"creature": "a", name: value}, Wave)
    except msgspec.ValidationError:
        return False
    return True


def _written(wave: Wave, old: Wave, table: Any) -> dict[str, Any]:
    """Return the table with the fields that have changed. One that is back at its default is left out."""
    written, own = dict(table) if isinstance(table, dict) else {}, plain(wave) | {"at": plain(wave.at)}
    for name in _FIELD_ORDER:
        if getattr(wave, name) != getattr(old, name):
            written[name] = own.get(name)
    return {name: value for name, value in written.items() if value is not None}
