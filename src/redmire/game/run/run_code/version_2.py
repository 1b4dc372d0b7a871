"""A header as whole numbers that do not depend on what else the content has.

An id of ids.toml goes as its number there, and any other is spelled out. The usual choice is always 0, and zeros at the
end are left off, so an option that a run does not use costs nothing.
"""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import accumulate, groupby, pairwise
from typing import Any

import msgspec

from redmire.console.errors import ConsoleError
from redmire.content.schema import MAX_ENTRIES, Content
from redmire.game.run.daily import daily_header
from redmire.game.run.run_code.bits import check_of
from redmire.game.run.run_code.ids import ADDED, VERSION_1
from redmire.game.run.weekly import weekly_header
from redmire.sim.header import RunHeader
from redmire.storage.summary import week_of
from redmire.translation import N_, translatable

# These fields of the header end the code, in this order. Each is a whole number that is 0 by default.
# To give the code another, add its name at the end. Codes that leave it at 0 then stay as they are.
OPTIONS: tuple[str, ...] = ()

_KINDS = {
    "modes": N_('the mode "{name}"'),
    "quests": N_('the quest "{name}"'),
    "arenas": N_('the arena "{name}"'),
    "difficulties": N_('the difficulty "{name}"'),
    "troopers": N_('the trooper "{name}"'),
    "mutators": N_('the mutator "{name}"'),
}
_IDS = {table: [*VERSION_1[table], *ADDED[table]] for table in _KINDS}
# Each list starts with the usual choice. The place after that is kept for an id that is spelled out.
_SPELLED = 1
_CHOICES: dict[str, list[str | None]] = {
    "modes": [_IDS["modes"][0], "", *_IDS["modes"][1:]],
    "quests": [None, "", *_IDS["quests"]],
    "arenas": [None, "", *_IDS["arenas"]],
    "difficulties": [_IDS["difficulties"][0], "", None, *_IDS["difficulties"][1:]],
    "troopers": [_IDS["troopers"][0], "", *_IDS["troopers"][1:]],
    "mutators": [_IDS["mutators"][0], "", *_IDS["mutators"][1:]],
}
# The lockable items come first, in the order in which they are won, so that a player's unlocks make few stretches.
_ITEMS = list(dict.fromkeys([*VERSION_1["lockable"], *VERSION_1["weapons"], *VERSION_1["perks"], *ADDED["items"]]))
_USUALLY_UNLOCKED = {*VERSION_1["weapons"], *VERSION_1["perks"], *ADDED["starting_items"]} - {*VERSION_1["lockable"]}
_WARES = ADDED["wares"]
_USUAL_WARES = set(ADDED["starting_wares"])
_WEEKLY = 2**22  # This is added to a weekly run's day. It is more than any date's ordinal.
_LETTERS = "abcdefghijklmnopqrstuvwxyz_0123456789."


def too_new() -> ConsoleError:
    return ConsoleError(translatable("This run code needs a newer Redmire"))


def numbers_of(header: RunHeader, content: Content) -> list[int]:
    """Raises ValueError if the run can have no code."""
    if header.rules:
        raise ValueError("it has rules of its own")
    if header.daily:
        day = date.fromisoformat(header.daily).toordinal() + (_WEEKLY if week_of(header.mode, header.daily) else 0)
        numbers = [day, header.players - 1]
    else:
        numbers = [0, header.players - 1, header.seed, *_choices(header, content), *_unlocks(header, content)]
        numbers += _expedition(header, content) if content.modes[header.mode].expedition else ()
    numbers += [getattr(header, option) for option in OPTIONS]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers


def _choices(header: RunHeader, content: Content) -> Iterator[int]:
    def choice(table: str, name: str | None) -> list[int]:
        if name is not None and name not in content.table(table):
            raise ValueError(f"there is no {name!r} among the {table}")
        known = _CHOICES[table]
        return [known.index(name)] if name is None or name in known else [_SPELLED, _spelling(name)]

    if len(header.troopers) > header.players:
        raise ValueError("it has more troopers than players")
    yield from choice("modes", header.mode)
    yield from choice("quests", header.quest)
    yield from choice("arenas", header.arena)
    yield from choice("difficulties", header.difficulty)
    yield header.players - len(header.troopers)
    for trooper in header.troopers:
        yield from choice("troopers", trooper)
    yield len(header.mutators)
    for mutator in header.mutators:
        yield from choice("mutators", mutator)


def _unlocks(header: RunHeader, content: Content) -> Iterator[int]:
    weapons = set(content.weapons if header.unlocked_weapons is None else header.unlocked_weapons)
    perks = set(content.perks if header.unlocked_perks is None else header.unlocked_perks)
    if weapons - content.weapons.keys() or perks - content.perks.keys():
        raise ValueError("it has weapons or perks that the content lacks")
    unusual = (weapons | perks) ^ _USUALLY_UNLOCKED
    # The listed items go as the places where they change from usual to not, or back; each as the gap since the last.
    differs = [False, *(item in unusual for item in _ITEMS), False]
    changes = [place for place, (before, here) in enumerate(pairwise(differs)) if before != here]
    yield len(changes) // 2
    yield from (place - last - 1 for last, place in pairwise([-1, *changes]))
    # A mod's items are left out where the run cannot meet them, so that its code does not need that mod.
    mode = content.modes[header.mode]
    dropping = {name for name in weapons if content.weapons[name].drop_weight and not mode.weapons}
    yield from _unlisted(content.weapons, dropping)
    yield from _unlisted(content.perks, perks if mode.perks else ())


def _expedition(header: RunHeader, content: Content) -> Iterator[int]:
    """Wares are opened in any order, so each has a bit, which is set where it differs from a new profile's."""
    wares = set(content.wares if header.unlocked_wares is None else header.unlocked_wares)
    if wares - content.wares.keys():
        raise ValueError("it has wares that the content lacks")
    yield header.danger
    yield sum(1 << place for place, ware in enumerate(_WARES) if (ware in wares) != (ware in _USUAL_WARES))
    yield from _unlisted(content.wares, wares, _WARES)


def _unlisted(table: Collection[str], unlocked: Collection[str], listed: Collection[str] = _ITEMS) -> Iterator[int]:
    """A mod may add hundreds, so each stretch of them goes as its first id, its length and a check of its ids."""
    others = set(unlocked).difference(listed)
    stretches = [list(names) for is_other, names in groupby(table, others.__contains__) if is_other]
    yield len(stretches)
    for names in stretches:
        yield from (_spelling(names[0]), len(names) - 1)
        if len(names) > 1:
            yield check_of(" ".join(names))


def header_of(numbers: Sequence[int], content: Content) -> RunHeader:
    """Raises ConsoleError if it needs what is not here, and ValueError or OverflowError if it makes no sense."""
    reader = _Reader(numbers, content)
    day, players = reader.number(), reader.count() + 1
    if day > _WEEKLY:
        fields = msgspec.structs.asdict(weekly_header(date.fromordinal(day - _WEEKLY), players))
    elif day:
        fields = msgspec.structs.asdict(daily_header(date.fromordinal(day), players))
    else:
        fields = {"players": players, "seed": reader.number(), **reader.choices(players), **reader.unlocks()}
        fields |= reader.expedition() if content.modes[fields["mode"]].expedition else {}
    fields |= {option: reader.number() for option in OPTIONS}
    if not reader.is_at_end():
        raise too_new()
    return msgspec.convert(fields, RunHeader, strict=False)  # A switch comes as 0 or 1.


class _Reader:
    def __init__(self, numbers: Sequence[int], content: Content) -> None:
        self._numbers = iter(numbers)
        self._content = content

    def number(self) -> int:
        return next(self._numbers, 0)

    def count(self) -> int:
        if (count := self.number()) > MAX_ENTRIES:
            raise ValueError("no list is that long")
        return count

    def is_at_end(self) -> bool:
        return not any(self._numbers)

    def choices(self, players: int) -> dict[str, Any]:
        return {
            "mode": self._choice("modes"),
            "quest": self._choice("quests"),
            "arena": self._choice("arenas"),
            "difficulty": self._choice("difficulties"),
            "troopers": [self._choice("troopers") for _ in range(players - self.number())],
            "mutators": [self._choice("mutators") for _ in range(self.count())],
        }

    def unlocks(self) -> dict[str, Any]:
        weapons, perks = self._content.weapons, self._content.perks
        ends = [total - 1 for total in accumulate(self.number() + 1 for _ in range(2 * self.count()))]
        if ends and ends[-1] > len(_ITEMS):
            raise too_new()
        unusual = {item for start, end in zip(ends[::2], ends[1::2], strict=True) for item in _ITEMS[start:end]}
        unlocked = unusual ^ _USUALLY_UNLOCKED
        if missing := unlocked.difference(weapons, perks):
            raise _needs(translatable('the weapon or perk "{name}"', name=min(missing)))
        unlocked |= self._unlisted(N_('the weapon "{name}"'), list(weapons))
        unlocked |= self._unlisted(N_('the perk "{name}"'), list(perks))
        return {
            "unlocked_weapons": [name for name in weapons if name in unlocked],
            "unlocked_perks": [name for name in perks if name in unlocked],
        }

    def expedition(self) -> dict[str, Any]:
        danger, bits, wares = self.number(), self.number(), self._content.wares
        if bits >> len(_WARES):
            raise too_new()
        if danger > len(self._content.dangers):
            raise _needs(translatable("danger level {danger}", danger=min(danger, MAX_ENTRIES)))
        unlocked = {ware for place, ware in enumerate(_WARES) if bits >> place & 1} ^ _USUAL_WARES
        if missing := unlocked.difference(wares):
            raise _needs(translatable('the ware "{name}"', name=min(missing)))
        unlocked |= self._unlisted(N_('the ware "{name}"'), list(wares))
        return {"danger": danger, "unlocked_wares": [name for name in wares if name in unlocked]}

    def _choice(self, table: str) -> str | None:
        if (place := self.number()) >= len(_CHOICES[table]):
            raise too_new()
        name = _spelled(self.number()) if place == _SPELLED else _CHOICES[table][place]
        if name is not None and name not in self._content.table(table):
            raise _needs(translatable(_KINDS[table], name=name))
        return name

    def _unlisted(self, kind: str, table: list[str]) -> set[str]:
        found: set[str] = set()
        for _ in range(self.count()):
            first, more = _spelled(self.number()), self.count()
            names = table[table.index(first) :][: more + 1] if first in table else []
            if not names or (more and check_of(" ".join(names)) != self.number()):
                if more:
                    raise _needs(
                        translatable(
                            "{thing} and the {count} after it", thing=translatable(kind, name=first), count=more
                        )
                    )
                raise _needs(translatable(kind, name=first))
            found.update(names)
        return found


def _needs(what: str) -> ConsoleError:
    return ConsoleError(translatable("This run code needs {what}, from a mod or pack that is not in use", what=what))


def _spelling(name: str) -> int:
    """Return the id as a number in bijective base 38, in which a leading "a" counts too."""
    number = 0
    for letter in name:
        number = number * len(_LETTERS) + _LETTERS.index(letter) + 1
    return number


def _spelled(number: int) -> str:
    name = ""
    while number:
        number, place = divmod(number - 1, len(_LETTERS))
        name = _LETTERS[place] + name
    return name
