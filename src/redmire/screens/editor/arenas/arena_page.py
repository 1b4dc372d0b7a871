"""The page on which an arena is painted."""

from functools import partial

from redmire.content.errors import Place
from redmire.content.schema import Arena
from redmire.editor.arena_edits import turn_into_map
from redmire.editor.arena_field import OPEN_FIELD, ArenaUse, uses_of
from redmire.editor.tile_map import Cell, TileMap
from redmire.editor.tile_painter import PaintTool, TilePainter
from redmire.platform.events import Event, KeyDown, KeyUp
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.controls import (
    TOOLBAR,
    InspectorColumn,
    draw_banner,
    draw_button_at,
    draw_heading_at,
    draw_tag,
    draw_text_at,
    size_text,
)
from redmire.screens.editor.arenas.field_picture import CUT_OFF, SWITCHES_WIDTH, FieldPicture
from redmire.screens.editor.arenas.paint_marks import PaintMarks
from redmire.screens.editor.arenas.palette import SWATCHES, draw_palette, palette_height
from redmire.screens.editor.arenas.siege_marks import draw_rings, gates_of
from redmire.screens.editor.arenas.size_handles import SizeHandles
from redmire.screens.editor.arenas.toolbar import PaintToolbar
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form import Form
from redmire.screens.editor.gui import WHEEL
from redmire.screens.editor.look import PANE, ROW, SMALL_FONT
from redmire.screens.editor.mistake_wording import mistake_text
from redmire.screens.editor.page import Page
from redmire.sim.tiles import Tile
from redmire.translation import N_, _, ngettext
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import ALARM, DIM, TEXT

_VIEW = "arena"  # This names the zone in which the mouse paints.
_BUTTONS = ("mouse1", "mouse2")
_MIDDLE_MAP = 16  # A map that is added amid features has this many rows and columns.


class ArenaPage(Page):
    keys = (*PaintToolbar.keys, *FieldPicture.keys)

    def __init__(self, editor: EditorContext, place: Place) -> None:
        super().__init__(editor, place)
        self._id = str(place[1])
        self.form = Form(editor, place, without=("map", "stretch"))
        self._stretch_form = Form(editor, place, fields=("stretch",))
        self.painter = TilePainter(self.document, self._id, editor.paint_kit)
        self.picture = FieldPicture(editor)
        self._uses = uses_of(self._id, self.document.content)
        self._shown_for = editor.came_from  # The arena is shown as this level has it.
        self._laid: TileMap | None = None
        self.field = self.picture.lay(self._use.mode, self.painter.tiles if self.painter.has_map else None)
        self._toolbar = PaintToolbar(editor, self.painter, self._paste_at)
        self._handles = SizeHandles(editor, self.painter)
        self._marks = PaintMarks(editor, self.painter, self.field)
        self._column = InspectorColumn(self.gui)
        if self.painter.has_map:
            self.picture.fit(Rect(*self.field.span_of(self.painter.tiles.box)))
        self._button = ""  # This mouse button began the drag under way.

    def refresh(self) -> None:
        self.painter.follow()
        self._uses, self._laid = uses_of(self._id, self.document.content), None

    def hint(self) -> str:
        cell = self._pointed
        if not self.painter.can_paint or self.picture.warning():
            return self.picture.warning()
        if cell and not self.painter.tiles.box.contains(cell):
            return _("This is outside the map. Drag a handle at its edge to enlarge it.")
        return _("The left button paints and the right one erases. The wheel zooms, and Space with a drag pans.")

    def coordinates(self) -> str:
        tiles, cell = self.painter.tiles, self._pointed
        if not (cell and self.painter.has_map and tiles.box.contains(cell)):
            return ""
        name = _(SWATCHES[None if cell == tiles.start else Tile(tiles.kinds[cell])].name)
        return _("Column {column}, row {row}: {tile}").format(column=cell[1] + 1, row=cell[0] + 1, tile=name)

    def update(self) -> None:
        self.picture.update()
        if self._button not in self.gui.held:  # The window may have lost the focus in mid-stroke.
            self.painter.release()

    def handle(self, event: Event) -> bool:
        painter = self.painter
        painter.follow()  # An undo may have come in the same frame.
        if painter.is_dragging:
            self._continue_drag(event)
        elif isinstance(event, KeyDown) and event.key in _BUTTONS and self._pointed and "space" not in self.gui.held:
            return self._press(event.key, self._pointed) or self.picture.handle(event)
        elif isinstance(event, KeyDown) and event.key == "escape" and self._handles.cancel():
            pass
        elif not (isinstance(event, KeyDown) and painter.can_paint and self._toolbar.use_key(event)):
            return self.picture.handle(event)
        return True

    def draw(self, canvas: Canvas, area: Rect) -> None:
        painter = self.painter
        if painter.kit.tool is not PaintTool.SELECT and painter.selection:
            painter.deselect()
        if self._laid is not painter.tiles:
            self._laid = painter.tiles
            self.picture.lay(self._use.mode, painter.tiles if painter.has_map else None)
        top, middle, bottom = rows(area, TOOLBAR, REST, palette_height(area.width), gap=1)
        with self.gui.clipped(canvas, middle):
            self._draw_view(canvas, middle)
        for pane in (top, bottom):
            canvas.fill(pane, PANE)
        tools, switches = columns(top.inset(6, 5), REST, SWITCHES_WIDTH, gap=10)
        self._toolbar.draw(canvas, tools)
        self.picture.draw_switches(canvas, switches)
        draw_palette(canvas, self.editor, bottom, self.picture.ground, is_usable=painter.can_paint)

    def draw_inspector(self, canvas: Canvas, area: Rect) -> None:
        self._column.draw(canvas, area, self._draw_uses, self._draw_size, self._draw_features, self._draw_form)

    @property
    def _arena(self) -> Arena:
        return self.document.content.arenas.get(self._id, OPEN_FIELD)

    @property
    def _use(self) -> ArenaUse:
        return next((use for use in self._uses if use.place == self._shown_for), self._uses[0])

    @property
    def _pointed(self) -> Cell | None:
        return self.field.cell_at(*self.editor.view.pointer) if self.gui.pointed == _VIEW else None

    @property
    def _may_have_map(self) -> bool:
        return not any(use.mode.expedition for use in self._uses)

    def _paste_at(self) -> Cell:
        return self._pointed or self.field.cell_at(*self.editor.view.centre)

    def _press(self, button: str, cell: Cell) -> bool:
        if self.gui.alt:
            self.painter.pick(cell)
        else:
            self._button = button
            self.painter.press(cell, erases=button == "mouse2")
        return self.painter.can_paint

    def _continue_drag(self, event: Event) -> None:
        """Other keys wait until the drag is over."""
        if isinstance(event, KeyDown) and event.key in WHEEL:
            self.editor.view.handle(event)
        self.painter.drag(self.field.cell_at(*self.editor.view.pointer), constrained=self.gui.shift)
        if isinstance(event, KeyUp) and event.key == self._button:
            self.painter.release()
        elif isinstance(event, KeyDown) and event.key == "escape":
            self.painter.cancel()

    def _draw_view(self, canvas: Canvas, rect: Rect) -> None:
        gui, painter = self.gui, self.painter
        view, siege = self.editor.view, self._use.mode.siege
        self.picture.start_routes_at(gates_of(view, siege) if siege else None)
        self.picture.draw(canvas, rect)
        if siege:
            draw_rings(canvas, view, siege)
        is_pointed_at = gui.zone(rect, name=_VIEW) and "space" not in gui.held
        self._marks.draw(canvas, self.picture.ground, self._pointed if is_pointed_at else None)
        if text := self.coordinates():
            draw_tag(canvas, text, rect.x + 12 + canvas.measure(text, SMALL_FONT, "bold") / 2, rect.bottom - 16)
        if painter.can_paint:
            self._handles.draw(canvas, self.field)
        if painter.selection and not painter.is_dragging:
            self._toolbar.draw_selection_bar(canvas, self._marks.rect_of(painter.selection), rect)
        if mistakes := self.document.problems_under((*self.place, "map")):
            mend = (_("Mend with floor"), painter.mend) if painter.has_flaws else None
            draw_banner(canvas, gui, rect, mistake_text(mistakes[0]), ALARM, mend)
        elif not painter.has_map and self._may_have_map:
            convert = _("Turn into a map"), self._turn_into_map
            draw_banner(canvas, gui, rect, _("This arena has no map to paint on."), TEXT, convert)
        elif not painter.has_map:
            draw_banner(canvas, gui, rect, _("An expedition's arena has only features, and no map."), DIM)

    def _draw_uses(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        y = draw_heading_at(canvas, _("Shown as in"), x, y, width)
        for use in self._uses:
            is_own = self.document.own(use.place) is not None
            name, way = columns(Rect(x, y, width, ROW), REST, 84 * is_own, gap=3 * is_own)
            hint = _("Shows the arena with this level's size, ground and allies.")
            self.gui.button(canvas, name, use.name, partial(self._show_for, use), hint=hint, chosen=use is self._use)
            if is_own:
                go, hint = partial(self.editor.go_to, use.place), _("Goes to this level's page.")
                self.gui.button(canvas, way, _("Open"), go, symbol="right", hint=hint, name=("open", *use.place))
            y += ROW + 3
        if self._use.place[0] == "quests":
            y = draw_text_at(canvas, _("A quest lies on its chapter's ground."), x, y, width)
        return y

    def _draw_size(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        if not self.painter.has_map:
            return y
        y = draw_heading_at(canvas, _("Size: {size}").format(size=size_text(self.painter.tiles.box)), x, y, width)
        y = self._handles.draw_at(canvas, x, y, width)
        if not self._arena.features or self.document.problems_under((*self.place, "stretch")):
            y = self._stretch_form.draw_at(canvas, x, y, width) + 2
        if (scale := self.field.layout.scale) > 1:
            text = ngettext(
                "This level stretches the map, so each cell is {count} tile wide.",
                "This level stretches the map, so each cell is {count} tiles wide.",
                scale,
            ).format(count=scale)
            y = draw_text_at(canvas, text, x, y, width)
        if warning := self.picture.warning():
            y = draw_text_at(canvas, warning, x, y, width, CUT_OFF)
        return y

    def _draw_features(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        arena = self._arena
        if not arena.features:
            return y
        y = draw_heading_at(canvas, _("Layout of the features"), x, y, width)
        may_have_map, is_random = self._may_have_map, arena.seed is None
        buttons = (
            (is_random, _("Another seed"), self.picture.reseed, _("Shows how the features lie in another run (N).")),
            (is_random, _("Keep this seed"), self._keep_seed, _("Lets the features lie like this in every run.")),
            (may_have_map, _("Turn into a map"), self._turn_into_map, _("Makes all that you see a map to paint on.")),
            (may_have_map and not self.painter.has_map, _("Add a map in the middle"), self._add_map, ""),
        )
        for is_offered, label, action, hint in buttons:
            y = draw_button_at(canvas, self.gui, label, action, Rect(x, y, width, 0), hint=hint) if is_offered else y
        return y

    def _draw_form(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        return self.form.draw_at(canvas, x, draw_heading_at(canvas, _("Arena"), x, y, width), width)

    def _show_for(self, use: ArenaUse) -> None:
        self._shown_for, self._laid = use.place, None

    def _turn_into_map(self) -> None:
        turn_into_map(self.document, self._id, self.field.layout)

    def _keep_seed(self) -> None:
        with self.document.change(N_("Keep a seed")):
            self.document.set((*self.place, "seed"), self.editor.paint_kit.seed)

    def _add_map(self) -> None:
        with self.document.change(N_("Add a map")):
            self.document.set((*self.place, "map"), TileMap.blank(_MIDDLE_MAP, _MIDDLE_MAP).text)
