"""New entries for a map: small ones that play at once, and whole copies of others.

Each function makes one step to undo, and returns the entry to go on with.
"""

from collections.abc import Callable
from typing import Any

from anyascii import anyascii

from redmire.content.entry import Entry
from redmire.content.errors import Place
from redmire.content.texts import TEXT_FIELDS
from redmire.editor import entries
from redmire.editor.document import MapDocument, plain
from redmire.editor.shapes import LIKE
from redmire.editor.toml_edits import EditError
from redmire.translation import N_, _, translatable

Starter = Callable[[MapDocument, str], Place]  # It gets the name of what it makes.

# A copy unlocks nothing, and nothing needs to unlock it.
_UNLOCKS = ("unlock_weapon", "unlock_perk", "unlocked_by", "evolves")
_LONGEST_SLUG = 30
_FIELD = (50, 38)  # These many tiles make the usual field.
_FORT = """\
.....................
.####++++...++++####.
.#.................#.
.#.................#.
.#.................#.
.+.................+.
.+.................+.
.+.................+.
.+.................+.
.....................
.....................
.....................
.+.................+.
.+.................+.
.+........P........+.
.+.................+.
.#.................#.
.#.................#.
.#.................#.
.####++++...++++####.
.....................
"""
_WAVES: list[list[dict[str, Any]]] = [
    [
        {"at": 1, "creature": "zombie", "count": 8, "over": 6},
        {"at": 10, "creature": "spider", "count": 6, "over": 4, "shape": "left"},
        {"at": 20, "creature": "zombie", "count": 14, "over": 3, "shape": "ring"},
    ],
    [
        {"at": 1, "creature": "maggot", "count": 24, "over": 8},
        {"at": 12, "creature": "runner", "count": 10, "over": 6, "shape": "sides"},
    ],
    [
        {"at": 1, "creature": "zombie", "count": 24, "over": 12},
        {"at": 16, "creature": "brute", "count": 1, "shape": "top"},
    ],
]


def slug_of(name: str, fallback: str) -> str:
    """Spell a name of any script as an id."""
    words = "".join(letter if letter.isalnum() else " " for letter in anyascii(name).lower().replace("'", "")).split()
    return "_".join(words)[:_LONGEST_SLUG].rstrip("_") or fallback


def new_chapter(document: MapDocument, name: str) -> Place:
    return _add(document, "chapters", name, {"description": _("A chapter of my own."), "ground": "meadow"})


def new_arena(document: MapDocument, name: str) -> Place:
    columns, rows = _FIELD
    tiles = [["."] * columns for __ in range(rows)]
    for row in (11, 26):
        tiles[row][12:18] = tiles[row][32:38] = "######"
    tiles[rows // 2][columns // 2] = "P"
    text = "".join("".join(row) + "\n" for row in tiles)
    return _add(document, "arenas", name, {"description": _("An arena of my own."), "stretch": False, "map": text})


def new_quest(document: MapDocument, name: str, chapter: str = "") -> Place:
    """It comes with an arena of its own, in that chapter or else in the map's last."""
    with document.change(N_("Add")):
        chapter = chapter or _last_chapter(document) or str(new_chapter(document, _chapter_name(document))[1])
        waves = _WAVES[len(entries.quests_of(document, chapter)) % len(_WAVES)]
        arena = new_arena(document, name)
        document.set((*arena, "name"), _("Arena {number}").format(number=len(document.ids("arenas"))))
        document.set((*arena, "offered"), False)
        fields = {"description": _("Kill them all."), "start_weapon": "rifle", "terrain": arena[1], "waves": waves}
        return _add(document, "quests", name, fields, chapter)


def new_campaign(document: MapDocument, name: str) -> Place:
    with document.change(N_("Add")):
        chapter = new_chapter(document, name)
        document.set((*chapter, "in_order"), True)
        names = [_("Quest {number}").format(number=number + 1) for number in range(len(_WAVES))]
        quests = [new_quest(document, each, str(chapter[1])) for each in names]
    return quests[0]


def new_survival(document: MapDocument, name: str) -> Place:
    with document.change(N_("Add")):
        return with_a_level(document, new_arena(document, name))


def new_fort(document: MapDocument, name: str) -> Place:
    rocks = [{"tile": "rock", "density": 1.5, "size": [2, 5]}]
    waves = [
        {"count": 150, "over": 12, "bounty": 260, "mix": {"maggot": 4, "zombie": 1}},
        {"count": 350, "over": 14, "bounty": 340, "sides": 2, "mix": {"maggot": 6, "spiderling": 3, "zombie": 2}},
        {"count": 700, "over": 16, "sides": 3, "leaders": ["gravelord"], "mix": {"maggot": 8, "zombie": 3}},
    ]
    about = {"description": _("Hold the generator.")}
    with document.change(N_("Add")):
        arena = _add(document, "arenas", name, about | {"offered": False, "features": rocks, "map": _FORT})
        siege = {"first_break": 40, "breaks": 25, "yard": 600, "distance": 900, "waves": waves}
        _add(
            document,
            "modes",
            name,
            {LIKE: "siege", **about, "terrain": arena[1], "arena": [3232, 3232], "siege": siege},
        )
        return arena


def new_site(document: MapDocument, name: str) -> Place:
    features = [{"tile": "rock", "density": 2, "size": [1, 3]}, {"tile": "water", "density": 0.6, "size": [4, 8]}]
    about = {"description": _("Hounds hunt here.")}
    with document.change(N_("Add")):
        arena = _add(document, "arenas", name, about | {"offered": False, "features": features})
        fields = {"reward": _("You find some money."), "terrain": arena[1], "money": 30, "extras": {"hound": 6}}
        return with_a_level(document, _add(document, "sites", name, about | fields))


def new_like(table: str, model: str) -> Starter:
    """The starter copies that built-in entry under another name."""

    def start(document: MapDocument, name: str) -> Place:
        with document.change(N_("Add")):
            return _add(document, table, name, _whole(document, table, model))

    return start


def copy_of(document: MapDocument, table: str, entry_id: str, chapter: str = "") -> Place:
    """Copy an entry of the game or the map, with its arena and a chapter's quests. A quest goes into `chapter`."""
    is_own = entry_id in document.ids(table) and entry_id not in document.base.content.table(table)
    if is_own:
        fields = entries.own_art(document, (table, entry_id)) | document.own((table, entry_id))
    else:
        fields = _whole(document, table, entry_id)
    name = str(document.value((table, entry_id, "name")) or entry_id) if is_own else fields["name"]
    with document.change(N_("Duplicate") if is_own else N_("Add")):
        if (terrain := fields.get("terrain")) in list(document.content.arenas):
            fields["terrain"] = copy_of(document, "arenas", terrain)[1]
        if table == "quests":
            source = entry_id.partition(".")[0]
            chapter = chapter or (source if is_own else _last_chapter(document))
            chapter = chapter or str(
                _add(document, "chapters", _chapter_name(document), _whole(document, "chapters", source))[1]
            )
        shown = _("Copy of {name}").format(name=name) if is_own else name
        place = _add(document, table, shown, fields, chapter if table == "quests" else entry_id)
        for quest in list(document.content.quests.values()) if table == "chapters" else ():
            if quest.chapter == entry_id:
                copy = copy_of(document, "quests", quest.id, str(place[1]))
                document.set((*copy, "name"), quest.name if is_own else quest.shown_name)
        return place


def with_a_level(document: MapDocument, entry: Place) -> Place:
    """Only quests and modes can be played, so any other entry gets one that shows it."""
    table, entry_id = entry
    name, about = document.value((*entry, "name")), {"description": document.value((*entry, "description"))}
    if table == "arenas":
        _add(document, "modes", name, {LIKE: "survival", **about, "terrain": entry_id, "any_arena": False})
    elif table == "sites":
        document.set((*entry, "featured"), True)
        waves = [
            {"seconds": 20 + 5 * n, "bounty": 40 + 10 * n, "creatures": {"zombie": 14 + 10 * n, "maggot": 10 + 30 * n}}
            for n in range(4)
        ]
        fields = {"terrain": document.value((*entry, "terrain")), "expedition": {"route_every": 2, "waves": waves}}
        _add(document, "modes", name, {LIKE: "expedition", **about, **fields})
    elif table == "weapons":
        document.set((*new_quest(document, name), "start_weapon"), entry_id)
    elif table == "creatures":
        count = 1 if document.value((*entry, "boss")) else 12
        document.set(
            (*new_quest(document, name), "waves"), [{"at": 1, "creature": entry_id, "count": count, "over": 8}]
        )
    return entry


def _whole(document: MapDocument, table: str, entry_id: str) -> dict[str, Any]:
    if (entry := document.content.table(table).get(entry_id)) is None:
        raise EditError(translatable("Mend its mistakes first."))
    left_out = (*_UNLOCKS, "after") if table == "chapters" else _UNLOCKS
    fields = {field: value for field, value in plain(entry).items() if field not in left_out and value != {}}
    return {field: _as_shown(entry, field, value) for field, value in fields.items()}


def _as_shown(entry: Entry, field: str, value: Any) -> Any:
    """A copy has another id, so no translation would find its texts. It begins with them in the player's language."""
    if isinstance(value, dict):
        return {key: _as_shown(entry, key, each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_shown(entry, field, each) for each in value]
    return entry.shown(value) if isinstance(value, str) and field in TEXT_FIELDS else value


def _chapter_name(document: MapDocument) -> str:
    return _("Chapter {number}").format(number=len(document.ids("chapters")) + 1)


def _last_chapter(document: MapDocument) -> str:
    return max(document.ids("chapters"), key=entries.in_order, default="")


def _add(document: MapDocument, table: str, name: str, fields: dict[str, Any], stem: str = "") -> Place:
    place = table, entries.free_id(document, table, stem or slug_of(name, "mine"))
    with document.change(N_("Add")):
        document.set(place, {"name": name} | fields | {"name": name})
    return place
