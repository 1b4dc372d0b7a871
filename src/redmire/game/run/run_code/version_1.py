"""Reads codes of version 1, which name things by their places in the content that they were made with."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.builtin import builtin_content
from redmire.content.schema import MAX_PLAYERS, Content
from redmire.game.run.daily import daily_header
from redmire.game.run.run_code.bits import check_of
from redmire.game.run.run_code.ids import VERSION_1
from redmire.sim.header import RunHeader
from redmire.translation import translatable


def header_of(numbers: list[int], check: int, content: Content) -> RunHeader:
    """Raises ConsoleError. The check tells whether the code was made without mods or with those that run now."""
    for lists in (VERSION_1, _lists_with_mods(content)):
        with suppress(ValueError, IndexError, OverflowError):
            if _check(header := _header(numbers, lists)) == check:
                return header
    raise ConsoleError(translatable("This run code is mistyped or cut short, or was made with other mods"))


def _lists_with_mods(content: Content) -> dict[str, list[str]]:
    """Return the content's ids, without the built-in ones that version 1 did not have."""
    stock = builtin_content()
    lists = {
        table: [name for name in content.table(table) if name in known or name not in stock.table(table)]
        for table, known in VERSION_1.items()
        if table != "lockable"
    }
    quests = [content.quests[quest] for quest in lists["quests"]]
    rewards = [item for quest in quests for item in (quest.unlock_weapon, quest.unlock_perk) if item]
    return lists | {"lockable": rewards + [gun for gun in lists["weapons"] if content.weapons[gun].unlocked_by]}


def _header(numbers: list[int], lists: Mapping[str, list[str]]) -> RunHeader:
    players, day = numbers[0] + 1, numbers[1]
    if players > MAX_PLAYERS:
        raise ValueError("it has too many players")
    if day:
        return daily_header(date.fromordinal(day), players)
    mode, quest, arena, difficulty, mutators, unlocked, seed, *troopers = numbers[2:]
    locked = {item for place, item in enumerate(lists["lockable"]) if not unlocked >> place & 1}
    return RunHeader(
        mode=lists["modes"][mode],
        seed=seed,
        players=players,
        quest=[None, *lists["quests"]][quest],
        unlocked_weapons=tuple(weapon for weapon in lists["weapons"] if weapon not in locked),
        unlocked_perks=tuple(perk for perk in lists["perks"] if perk not in locked),
        arena=[None, *lists["arenas"]][arena],
        difficulty=[None, *lists["difficulties"]][difficulty],
        troopers=tuple(lists["troopers"][trooper] for trooper in troopers),
        mutators=tuple(mutator for place, mutator in enumerate(lists["mutators"]) if mutators >> place & 1),
    )


def _check(header: RunHeader) -> int:
    """It covers the ids, so that a code from other content is refused rather than misread."""
    if header.daily:
        header = replace(header, unlocked_weapons=(), unlocked_perks=())
    names = (header.mode, header.quest, header.arena, header.difficulty, header.daily, header.seed, header.players)
    lists = (header.troopers, header.mutators, header.unlocked_weapons or (), header.unlocked_perks or ())
    return check_of(" ".join(map(str, (*names, *map(",".join, lists)))))
