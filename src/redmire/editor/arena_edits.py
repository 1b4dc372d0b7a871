"""Changes to an arena as a whole. Each is one undo step."""

from redmire.content.arenas import LARGEST_MAP
from redmire.content.errors import Place
from redmire.editor.document import MapDocument, plain
from redmire.editor.entries import free_id
from redmire.editor.tile_map import TileMap
from redmire.editor.toml_edits import EditError
from redmire.sim.landscape import Layout
from redmire.translation import N_, translatable_plural

_USUAL_SHAPE = 38, 50


def turn_into_map(document: MapDocument, arena: str, layout: Layout) -> None:
    """Replace the arena's features by a map of where they lie."""
    if max(layout.kinds.shape) > LARGEST_MAP:
        raise EditError(
            translatable_plural(
                "A map can have no more than {count} row and column",
                "A map can have no more than {count} rows and columns",
                LARGEST_MAP,
            )
        )
    with document.change(N_("Turn features into a map")):
        document.set(("arenas", arena, "map"), TileMap(layout.kinds, layout.start).text)
        document.remove(("arenas", arena, "features"))
        if document.value(("arenas", arena, "features")):
            document.set(("arenas", arena, "features"), [])


def own_arena(document: MapDocument, level: Place) -> str:
    """Return the id of a level's arena. If the map does not have that, the level gets a copy, or else a new one."""
    terrain, arenas = document.value((*level, "terrain")), document.content.arenas
    if terrain in document.ids("arenas"):
        return str(terrain)
    name = free_id(document, "arenas", "arena" if level[0] == "quests" else str(level[1]))
    fields = {field: document.value((*level, field)) for field in ("name", "description")} | {"offered": False}
    if isinstance(terrain, str) and terrain in arenas:
        fields |= {field: value for field, value in plain(arenas[terrain]).items() if field not in fields}
    elif level[0] == "sites":
        fields["features"] = [{"tile": "rock", "density": 3, "size": [1, 3]}]
    else:
        fields |= {"ground": document.value((*level, "ground")), "map": TileMap.blank(*_USUAL_SHAPE).text}
    with document.change(N_("Give the level its own arena")):
        document.set(("arenas", name), fields)
        document.set((*level, "terrain"), name)
    return name
