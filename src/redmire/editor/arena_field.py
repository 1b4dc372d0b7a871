"""An arena as a level would have it, in a run that never ticks. Its tiles can be exchanged in every frame.

field = ArenaField(content, mode, seed)  # The mode gives the arena, its size, its ground and the allies.
view.show(field.run)
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from redmire.content.errors import Place
from redmire.content.schema import BASE_MODE, Arena, Content, Mode
from redmire.editor.tile_map import Box, Cell, Cells, TileMap, read_map
from redmire.sim.header import RunHeader
from redmire.sim.landscape import Layout, arrange, sealed
from redmire.sim.tiles import TILE_SIZE

if TYPE_CHECKING:
    from redmire.sim.run import Run

OPEN_FIELD = Arena(id="", name="", description="")
_LONG_AGO = 10.0  # Allies of this age have finished rising.


class ArenaUse(NamedTuple):
    """A level that is played in an arena."""

    place: Place
    name: str
    mode: Mode


def uses_of(arena: str, content: Content) -> list[ArenaUse]:
    """Return the modes, quests and sites that have the arena, latest first, and last the mode that may choose any."""
    ground = content.arenas.get(arena, OPEN_FIELD).ground
    uses = [
        ArenaUse(("modes", mode.id), mode.shown_name, replace(mode, ground=ground))
        for mode in reversed(content.modes.values())
        if mode.terrain == arena
    ]
    for quest in content.quests.values():
        if quest.terrain == arena:
            on_its_ground = replace(content.modes["quest"], ground=content.chapters[quest.chapter].ground)
            mode = replace(on_its_ground, terrain=arena, allies=quest.allies)
            uses.append(ArenaUse(("quests", quest.id), quest.shown_name, mode))
    for site in content.sites.values():
        if site.terrain == arena:
            uses.append(ArenaUse(("sites", site.id), site.shown_name, at_site(arena, content)))
    base = content.modes[BASE_MODE]
    return [*uses, ArenaUse(("modes", base.id), base.shown_name, replace(base, terrain=arena, ground=ground))]


def at_site(arena: str, content: Content) -> Mode:
    """Return the latest expedition as it would be at a site with that arena."""
    mode = next((mode for mode in reversed(content.modes.values()) if mode.expedition), content.modes[BASE_MODE])
    return replace(mode, terrain=arena, ground=content.arenas.get(arena, OPEN_FIELD).ground)


class ArenaField:
    """Floor that is cut off is left as it was drawn, so that it can be seen and painted."""

    def __init__(self, content: Content, mode: Mode, seed: int, tiles: TileMap | None = None) -> None:
        """With `tiles` it shows those instead of the arena's own map."""
        self._made_for: object = None
        self.lay(content, mode, seed, tiles)

    def lay(self, content: Content, mode: Mode, seed: int, tiles: TileMap | None = None) -> None:
        from redmire.sim.opening import lay_landscape  # It brings in Numba, which the menus do not wait for.

        arena = content.arenas.get(mode.terrain or "", OPEN_FIELD)
        if tiles is None:
            tiles = read_map(arena.map).tiles if arena.map else TileMap.blank(1, 1)
        elif not arena.map:  # A map with a mistake is left out of the content.
            arena = replace(arena, map=tiles.text)
        start = tiles.start_in_play  # It is made floor, since the kernels need some.
        self.layout: Layout = arrange(arena, tiles.with_start(start).kinds, start, mode.arena, seed)
        landscape = sealed(self.layout)
        self.cut_off: Cells = landscape.kinds[1:-1, 1:-1] != self.layout.kinds
        if self._made_for != (wanted := (content.allies, mode.ground, mode.view_height, landscape.size)):
            self._made_for, self.run = wanted, _empty_run(content, mode, landscape.size)
        landscape.kinds[1:-1, 1:-1] = self.layout.kinds
        lay_landscape(self.run.world.record, landscape)
        self._place_bodies(content, mode)

    def cell_at(self, x: float, y: float) -> Cell:
        """Return the map's cell at a point of the world. It may lie outside the map."""
        (top, left), scale = self.layout.corner, self.layout.scale
        return (int(y // TILE_SIZE) - top) // scale, (int(x // TILE_SIZE) - left) // scale

    def span_of(self, box: Box) -> tuple[float, float, float, float]:
        """Return the left, top, width and height of some cells in the world."""
        (top, left), side = self.layout.corner, self.layout.scale * TILE_SIZE
        return left * TILE_SIZE + box.left * side, top * TILE_SIZE + box.top * side, box.columns * side, box.rows * side

    def _place_bodies(self, content: Content, mode: Mode) -> None:
        from redmire.sim.kernels.steps import deploy
        from redmire.sim.opening import move_to_start

        world = self.run.world
        world.status["ally_count"] = 0
        move_to_start(world.record)
        world.players["aim_x"], world.players["aim_y"] = world.players["x"] + TILE_SIZE, world.players["y"]
        for post in mode.allies:
            x, y = post.place[0] * world.width, post.place[1] * world.height
            deploy(self.run.worlds, list(content.allies).index(post.ally), x, y, 0)
        world.allies["age"] = _LONG_AGO


def _empty_run(content: Content, mode: Mode, size: tuple[int, int]) -> Run:
    from redmire.sim.run import Run

    empty = Mode(id=BASE_MODE, name="", description="", terrain="open", arena=size, view_height=mode.view_height)
    arenas = {"open": replace(OPEN_FIELD, ground=mode.ground)}
    return Run(RunHeader(BASE_MODE), replace(content, modes={BASE_MODE: empty}, arenas=arenas))
