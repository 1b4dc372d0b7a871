"""An arena in the editor's view, with the creatures' routes and the floor that is cut off.

picture.lay(mode)  # Do it again after a change. The mode gives the arena, its size, its ground and the allies.
picture.draw(canvas, rect)
picture.draw_switches(canvas, corner)
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from redmire.content.schema import Mode
from redmire.editor.arena_field import OPEN_FIELD, ArenaField
from redmire.editor.tile_map import TileMap
from redmire.game.presentation.terrain import USUAL_GROUND
from redmire.languages.formats import numeral
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.editor.arenas.overlays import CellMarks, RouteOverlay, on_screen
from redmire.screens.editor.context import EditorContext
from redmire.sim.tiles import TILE_SIZE
from redmire.translation import N_, NC_, _, ngettext
from redmire.ui.layout import spread
from redmire.ui.theme import with_alpha

CUT_OFF: Colour = (0.85, 0.5, 1.0, 1)
SWITCHES_WIDTH = 4 * 30
_MARGIN, _TILES_ROUTED_A_STEP = 0.015, 5000
_FINEST_GRID, _BOLD_EVERY = 6, 8  # No lines are nearer than this on the screen, and each so-manyth is stronger.


@dataclass(eq=False)
class FieldPicture:
    editor: EditorContext

    keys = (
        ("G", N_("Show or hide the grid")),
        ("W", N_("Show or hide the creatures' routes")),
        ("N", N_("Preview another seed")),
        (N_("Wheel, Space+drag"), N_("Zoom and pan")),
        (NC_("key", "Home"), N_("Show the whole arena")),
    )

    def __post_init__(self) -> None:
        self.field: ArenaField | None = None
        self._laid: tuple[Mode, TileMap | None] | None = None
        self._starts: Sequence[tuple[float, float]] | None = None
        self._routes: RouteOverlay | None = None
        self._cut_off: CellMarks | None = None
        self._steps = self._routed_at = 0
        self._routes_are_stale = False

    @property
    def is_random(self) -> bool:
        """Whether another seed would show something else."""
        mode = self._laid and self._laid[0]
        arena = self.editor.document.content.arenas.get((mode and mode.terrain) or "", OPEN_FIELD)
        return bool(arena.features and arena.seed is None) or bool(mode and mode.siege)

    @property
    def ground(self) -> str:
        """This ground is shown. It is the usual one if the mode's has no pictures."""
        name = self._laid[0].ground if self._laid else USUAL_GROUND
        return name if self.editor.library.has_texture(f"ground/{name}_base") else USUAL_GROUND

    def lay(self, mode: Mode, tiles: TileMap | None = None) -> ArenaField:
        """With `tiles` it shows those instead of the arena's own map. An arena of a new size is shown whole."""
        view, content, seed = self.editor.view, self.editor.document.content, self.editor.paint_kit.seed
        before = self.field and self.field.layout.kinds.shape
        if self.field:
            self.field.lay(content, mode, seed, tiles)
        else:
            self.field = ArenaField(content, mode, seed, tiles)
        world = self.field.run.world
        self._laid, self._routes_are_stale = (mode, tiles), True
        self._cut_off = CellMarks(self.field.cut_off, Rect(0, 0, world.width, world.height))
        view.show(self.field.run)
        if before != self.field.layout.kinds.shape:
            self._routes = None
            self.fit()
        return self.field

    def fit(self, part: Rect | None = None) -> None:
        """Show a part of the arena or else all of it, with room for what lies along its edge."""
        if self.field:
            part = part or Rect(0, 0, self.field.run.world.width, self.field.run.world.height)
            margin = _MARGIN * max(part.width, part.height)
            self.editor.view.fit(part.inset(-margin, -margin))

    def start_routes_at(self, starts: Sequence[tuple[float, float]] | None) -> None:
        """By default they come from all round the edge."""
        if starts != self._starts:
            self._starts, self._routes = starts, None

    def reseed(self) -> None:
        if self._laid and self.is_random:
            self.editor.paint_kit.seed += 1
            self.lay(*self._laid)

    def warning(self) -> str:
        if not (count := self._cut_off.count if self._cut_off else 0):
            return ""
        return ngettext(
            "{count} tile is cut off from the start, and will be rock.",
            "{count} tiles are cut off from the start, and will be rock.",
            count,
        ).format(count=numeral(count))

    def update(self) -> None:
        self._steps += 1

    def handle(self, event: Event) -> bool:
        actions = {"g": self._switch_grid, "w": self._switch_routes, "n": self.reseed, "home": self.fit}
        if isinstance(event, KeyDown) and not event.ctrl and (action := actions.get(event.letter or event.key)):
            action()
            return True
        return self.editor.view.handle(event)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        view, kit = self.editor.view, self.editor.paint_kit
        view.draw(canvas, rect)
        if not (self.field and self._cut_off):
            return
        if kit.shows_grid:
            self._draw_grid(canvas, self.field)
        if self._cut_off.count:
            self._cut_off.fill(canvas, view, (0.12, 0, 0.2, 0.4))
            self._cut_off.hatch(canvas, view, with_alpha(CUT_OFF, 0.8))
            self._cut_off.outline(canvas, view, CUT_OFF)
        if kit.shows_routes:
            self._current_routes(self.field).draw(canvas, view, self._steps)

    def draw_switches(self, canvas: Canvas, area: Rect) -> None:
        gui, kit = self.editor.gui, self.editor.paint_kit
        switches = (
            ("dice", self.reseed if self.is_random else None, False, _("Previews another seed (N).")),
            ("grid", self._switch_grid, kit.shows_grid, _("Shows or hides the grid (G).")),
            ("routes", self._switch_routes, kit.shows_routes, _("Shows or hides the creatures' routes (W).")),
            ("fit", self.fit, False, _("Shows the whole arena (Home).")),
        )
        for rect, (symbol, action, is_on, hint) in zip(spread(area, len(switches), 2), switches, strict=True):
            gui.button(canvas, rect, "", action, symbol=symbol, hint=hint, chosen=is_on)

    def _current_routes(self, field: ArenaField) -> RouteOverlay:
        """In a large arena they follow a stroke only every few steps, so that painting stays smooth."""
        is_due = self._steps - self._routed_at >= field.layout.kinds.size // _TILES_ROUTED_A_STEP
        if self._routes is None or (self._routes_are_stale and is_due):
            self._routes = RouteOverlay(field.run, self._starts)
            self._routed_at, self._routes_are_stale = self._steps, False
        return self._routes

    def _switch_grid(self) -> None:
        self.editor.paint_kit.shows_grid ^= True

    def _switch_routes(self) -> None:
        self.editor.paint_kit.shows_routes ^= True

    def _draw_grid(self, canvas: Canvas, field: ArenaField) -> None:
        view, side = self.editor.view, field.layout.scale * TILE_SIZE
        size, origin = (
            (field.run.world.width, field.run.world.height),
            np.multiply(field.layout.corner[::-1], TILE_SIZE),
        )
        for gap in (side, side * _BOLD_EVERY):
            for axis in (0, 1) if gap * view.zoom >= _FINEST_GRID else ():
                starts = np.zeros((len(along := np.arange(origin[axis] % gap, size[axis] + 1, gap)), 2))
                starts[:, axis] = along
                ends = starts + np.multiply(size, (axis, 1 - axis))
                canvas.lines(on_screen(view, starts), on_screen(view, ends), 0, (1, 1, 1, 0.11))
