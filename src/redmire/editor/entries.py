"""Changes to whole entries and to lists' items. Each is one step to undo, and raises EditError if it is refused."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from redmire.content.errors import Place
from redmire.content.loader import TABLES
from redmire.content.references import ITEM_TABLES
from redmire.editor.document import MapDocument, plain
from redmire.editor.shapes import LIKE, MOD, shape_at
from redmire.editor.toml_edits import EditError
from redmire.translation import N_, NC_, translatable

NUMBERED = ("chapters", "dangers")
_LONGEST_STEM = 34


def quests_of(document: MapDocument, chapter: str) -> list[str]:
    """Return the map's own quests of that chapter, in playing order."""
    return sorted((each for each in document.ids("quests") if each.partition(".")[0] == chapter), key=in_order)


def in_order(entry_id: str) -> list[tuple[int, str]]:
    return [(len(part), part) for part in entry_id.split(".")]


def is_taken(document: MapDocument, table: str, entry_id: str) -> bool:
    tables = ITEM_TABLES if table in ITEM_TABLES else (table,)
    return any(entry_id in document.ids(each) or entry_id in document.base.content.table(each) for each in tables)


def free_id(document: MapDocument, table: str, stem: str = "") -> str:
    """A quest's stem is its chapter, and the id comes after that chapter's last."""
    if table == "quests":
        known = [*document.ids(table), *document.base.content.quests]
        numbers = [int(found[1]) for each in known if (found := re.fullmatch(rf"{re.escape(stem)}\.([0-9]+)", each))]
        return f"{stem}.{max(numbers, default=0) + 1}"
    stem = re.sub(r"_\d+$", "", stem)[:_LONGEST_STEM]
    ids = (str(n) if table in NUMBERED else f"{stem}_{n}" if n > 1 else stem for n in itertools.count(1))
    return next(each for each in ids if not is_taken(document, table, each))


def why_not_an_id(document: MapDocument, entry: Place, new_id: str) -> str:
    table, old_id = map(str, entry)
    if new_id == old_id:
        return ""
    if old_id in document.base.content.table(table):
        return translatable("It changes an entry of the game, so it must keep its id.")
    if not re.fullmatch(TABLES[table].id_rule[0], new_id):
        if table == "quests":
            return translatable("Write the chapter and the number, as in 6.1.")
        return (
            translatable("It takes a number.") if table in NUMBERED else translatable("Use only a to z, digits and _.")
        )
    if table == "quests" and not is_taken(document, "chapters", new_id.partition(".")[0]):
        return translatable("There is no such chapter.")
    return translatable("This id is taken.") if is_taken(document, table, new_id) else ""


def rename(document: MapDocument, entry: Place, new_id: str) -> None:
    """Whatever names the entry follows, and so do a chapter's quests."""
    table, old_id = map(str, entry)
    if cause := why_not_an_id(document, entry, new_id):
        raise EditError(cause)
    if new_id == old_id:
        return
    with document.change(N_("Change an id")):
        art = own_art(document, entry)
        document.rename(entry, new_id)
        for field, name in art.items():
            if document.value((table, new_id, field)) != name:
                document.set((table, new_id, field), name)
        for place in list(references(document, table, old_id)):
            if isinstance(mix := document.own(place), dict):
                document.set(place, {new_id if key == old_id else key: each for key, each in mix.items()})
            else:
                document.set(place, new_id)
        for quest in quests_of(document, old_id) if table == "chapters" else ():
            rename(document, ("quests", quest), f"{new_id}.{quest.partition('.')[2]}")


def set_name(document: MapDocument, entry: Place, name: str) -> None:
    """A level's own arena follows, if it was named after the level."""
    arena = ("arenas", str(document.own((*entry, "terrain"))), "name")
    with document.change(N_("Change a value")):
        if (old := document.own(arena)) and old == document.own((*entry, "name")):
            document.set(arena, name)
        document.set((*entry, "name"), name)


def own_art(document: MapDocument, entry: Place) -> dict[str, str]:
    """Return the pictures and sounds that it has only because they are named after its id."""
    table, entry_id = map(str, entry)
    named = {field: prefix + entry_id for field, prefix in TABLES[table].assets.items()}
    return {field: name for field, name in named.items() if document.value((*entry, field)) == name}


def references(document: MapDocument, table: str, entry_id: str) -> Iterator[Place]:
    """Yield the places in the file that name an entry. For a mix's key, it is the place of the mix."""

    def within(place: Place, value: Any) -> Iterator[Place]:
        shape = shape_at(place)
        if shape and shape.refers_to == table and (entry_id in value if isinstance(value, dict) else value == entry_id):
            yield place
        elif isinstance(value, dict | list):
            for key, each in value.items() if isinstance(value, dict) else enumerate(value):
                yield from within((*place, key), each)

    for each in TABLES:
        yield from within((each,), document.own((each,)))


def move_quest(document: MapDocument, quest: str, direction: int) -> str:
    """Swap its number with that of the one before or after it, and return its id."""
    chapter = quest.partition(".")[0]
    quests = quests_of(document, chapter)
    if not 0 <= (position := quests.index(quest) + direction) < len(quests):
        return quest
    other, spare = quests[position], free_id(document, "quests", chapter)
    with document.change(N_("Move a quest")):
        for old_id, new_id in ((other, spare), (quest, other), (spare, quest)):
            rename(document, ("quests", old_id), new_id)
    return other


def delete(document: MapDocument, entry: Place) -> None:
    """A chapter of the map's own takes its quests with it."""
    with document.change(N_("Delete")):
        document.remove(entry)
        if entry[0] == "chapters" and not is_taken(document, "chapters", str(entry[1])):
            for quest in quests_of(document, str(entry[1])):
                document.remove(("quests", quest))


def inherits(document: MapDocument, place: Place) -> bool:
    """Return whether the entry of this place takes fields from another, or from the game's own of its id."""
    if place[0] == MOD:
        return False
    is_override = place[1] in document.base.content.table(str(place[0])) and not document.own((*place[:2], "replace"))
    return is_override or document.own((*place[:2], LIKE)) is not None


def reset(document: MapDocument, place: Place) -> None:
    with document.change(N_("Reset a value")):
        document.remove(place)


def clear(document: MapDocument, place: Place) -> None:
    """Take a value away. TOML cannot say "nothing", so an entry that inherits it first gets all its own fields."""
    with document.change(N_("Remove")):
        if place[2:] == (LIKE,):
            _stand_alone(document, place[:2])
            return
        document.remove(place)
        if not isinstance(place[-1], int) and inherits(document, place) and document.value(place) is not None:
            _stand_alone(document, place[:2])
            document.remove(place)


def move_item(document: MapDocument, place: Place, direction: int) -> Place:
    target, item = (*place[:-1], int(place[-1]) + direction), document.value(place)
    with document.change(NC_("a step to undo", "Move")):
        document.remove(place)
        document.insert(target, item)
    return target


def copy_item(document: MapDocument, place: Place) -> None:
    with document.change(N_("Duplicate")):
        document.insert((*place[:-1], int(place[-1]) + 1), document.value(place))


def _stand_alone(document: MapDocument, entry: Place) -> None:
    table, entry_id = map(str, entry)
    if whole := document.content.table(table).get(entry_id):
        for field, value in plain(whole).items():
            if value != {} and (isinstance(value, dict) or document.own((*entry, field)) is None):
                document.set((*entry, field), value)
    document.remove((*entry, LIKE))
    if entry_id in document.base.content.table(table):
        document.set((*entry, "replace"), True)
