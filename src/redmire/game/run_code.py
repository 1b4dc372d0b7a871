"""A run's header as one short word. Its format is in docs/formats.md."""

import re
import zlib
from collections.abc import Iterator
from datetime import date

from redmire.console.errors import ConsoleError
from redmire.content.schema import Content
from redmire.game.daily import daily_header
from redmire.sim.records import MAX_PLAYERS, RunHeader

PREFIX = "rm-"
_VERSION = 1
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011", "- ")
_CHECK_BITS, _LONGEST = 16, 400


def is_code(word: str) -> bool:
    return word.strip().lower().startswith(PREFIX)


def code_of(header: RunHeader, content: Content) -> str | None:
    """None for a mod's own rules, and for a run of something that this content lacks."""
    try:
        numbers = [_VERSION - 1, header.players - 1, *_numbers(header, content)]
        bits = "1" + "".join(map(_bits_of, numbers)) + f"{_check(header):0{_CHECK_BITS}b}"
    except ValueError:
        return None
    bits = bits.zfill(-(-len(bits) // 5) * 5)
    return PREFIX + "".join(_DIGITS[int(bits[first : first + 5], 2)] for first in range(0, len(bits), 5))


def header_of(code: str, content: Content) -> RunHeader:
    """Raises ConsoleError."""
    digits = code.strip().lower().removeprefix(PREFIX).translate(_LOOKALIKES)
    if not (is_code(code) and re.fullmatch(f"[{_DIGITS}]{{5,{_LONGEST}}}", digits)):
        raise ConsoleError(f'"{code[:40]}" is no run code; one looks like {PREFIX}4f9k2m7qx0bc')
    bits = "".join(f"{_DIGITS.index(digit):05b}" for digit in digits).lstrip("0")[1:]
    try:
        header = _header(_numbers_in(bits[:-_CHECK_BITS]), content)
        if _check(header) == int(bits[-_CHECK_BITS:], 2):
            return header
    except (ValueError, IndexError, StopIteration, OverflowError):
        pass
    raise ConsoleError("This run code is mistyped or cut short, or was made with other mods or a newer Redmire")


def _numbers(header: RunHeader, content: Content) -> list[int]:
    if header.rules:
        raise ValueError("it has rules of its own")
    if header.daily:
        return [date.fromisoformat(header.daily).toordinal()]
    unlocked = {*(header.unlocked_weapons or content.weapons), *(header.unlocked_perks or content.perks)}
    return [
        0,
        list(content.modes).index(header.mode),
        [None, *content.quests].index(header.quest),
        [None, *content.arenas].index(header.arena),
        [None, *content.difficulties].index(header.difficulty),
        sum(1 << list(content.mutators).index(mutator) for mutator in header.mutators),
        sum(1 << place for place, item in enumerate(_lockable(content)) if item in unlocked),
        header.seed,
        *(list(content.troopers).index(trooper) for trooper in header.troopers),
    ]


def _header(numbers: Iterator[int], content: Content) -> RunHeader:
    version, players, day = next(numbers) + 1, next(numbers) + 1, next(numbers)
    if version != _VERSION or players > MAX_PLAYERS:
        raise ValueError("it is of another version")
    if day:
        return daily_header(date.fromordinal(day), players)
    mode, quest, arena, difficulty, mutators, unlocked, seed, *troopers = numbers
    locked = {item for place, item in enumerate(_lockable(content)) if not unlocked >> place & 1}
    return RunHeader(
        list(content.modes)[mode],
        seed,
        players,
        [None, *content.quests][quest],
        unlocked_weapons=tuple(weapon for weapon in content.weapons if weapon not in locked),
        unlocked_perks=tuple(perk for perk in content.perks if perk not in locked),
        arena=[None, *content.arenas][arena],
        difficulty=[None, *content.difficulties][difficulty],
        troopers=tuple(list(content.troopers)[trooper] for trooper in troopers),
        mutators=tuple(mutator for place, mutator in enumerate(content.mutators) if mutators >> place & 1),
    )


def _lockable(content: Content) -> list[str]:
    rewards = [item for quest in content.quests.values() for item in (quest.unlock_weapon, quest.unlock_perk) if item]
    return rewards + [weapon.id for weapon in content.weapons.values() if weapon.unlocked_by]


def _check(header: RunHeader) -> int:
    """Of the ids, so that a code from other content is refused rather than misread."""
    names = (header.mode, header.quest, header.arena, header.difficulty, header.daily, header.seed, header.players)
    lists = (header.troopers, header.mutators, header.unlocked_weapons or (), header.unlocked_perks or ())
    return zlib.crc32(" ".join(map(str, (*names, *map(",".join, lists)))).encode()) % (1 << _CHECK_BITS)


def _bits_of(number: int) -> str:
    """Elias delta coding, which is short for small numbers and hardly longer than a large one."""
    body = f"{number + 1:b}"
    length = f"{len(body):b}"
    return "0" * (len(length) - 1) + length + body[1:]


def _numbers_in(bits: str) -> Iterator[int]:
    while bits:
        zeros = bits.index("1")
        start = 2 * zeros + 1
        end = start + int(bits[zeros:start], 2) - 1
        yield int("1" + bits[start:end], 2) - 1
        bits = bits[end:]
