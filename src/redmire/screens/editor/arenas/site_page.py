"""The page of an expedition's site: its arena of random features, with the forms of both."""

from redmire.content.errors import Place
from redmire.editor.arena_edits import own_arena
from redmire.editor.arena_field import at_site
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.controls import (
    TOOLBAR,
    InspectorColumn,
    draw_button_at,
    draw_tabs,
    draw_text_at,
)
from redmire.screens.editor.arenas.field_picture import SWITCHES_WIDTH, FieldPicture
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form import Form
from redmire.screens.editor.look import FONT, PANE
from redmire.screens.editor.page import Page
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import DIM, draw_label

_ARENA_FIELDS = ("ground", "features", "seed", "barricade_health", "rampart_health", "barrel_radius", "barrel_damage")


class SitePage(Page):
    keys = FieldPicture.keys

    def __init__(self, editor: EditorContext, place: Place) -> None:
        super().__init__(editor, place)
        self.picture = FieldPicture(editor)
        self._arena_form: Form | None = None
        self._tab = "site"
        self._columns = {tab: InspectorColumn(self.gui) for tab in ("site", "arena")}

    def refresh(self) -> None:
        terrain = str(self.document.value((*self.place, "terrain")))
        self.picture.lay(at_site(terrain, self.document.content))
        if terrain not in self.document.ids("arenas"):
            self._arena_form = None
        elif self._arena_form is None or self._arena_form.place[1] != terrain:
            self._arena_form = Form(self.editor, ("arenas", terrain), fields=_ARENA_FIELDS)

    def show(self, place: Place) -> None:
        self._tab = "site"
        super().show(place)

    def hint(self) -> str:
        return self.picture.warning()

    def update(self) -> None:
        self.picture.update()

    def handle(self, event: Event) -> bool:
        return self.picture.handle(event)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        top, rest = rows(area, TOOLBAR, REST, gap=1)
        with self.gui.clipped(canvas, rest):
            self.picture.draw(canvas, rest)
        canvas.fill(top, PANE)
        words, switches = columns(top.inset(6, 5), REST, SWITCHES_WIDTH)
        is_random = self.picture.is_random
        text = _("The features lie differently in each run.") if is_random else _("The site is the same in each run.")
        draw_label(canvas, text, words.inset(4, 0), FONT, DIM, align="left")
        self.picture.draw_switches(canvas, switches)

    def draw_inspector(self, canvas: Canvas, area: Rect) -> None:
        rest = draw_tabs(canvas, self.gui, area, {"site": _("Site"), "arena": _("Arena")}, self._tab, self._open_tab)
        arena = self._arena_form.draw_at if self._arena_form else self._draw_offer
        self._columns[self._tab].draw(canvas, rest, self.form.draw_at if self._tab == "site" else arena)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _draw_offer(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        y = draw_text_at(canvas, _("This site's arena is not part of your map."), x, y + 4, width)
        label, row = _("Change a copy of it"), Rect(x, y, width, 0)
        return draw_button_at(canvas, self.gui, label, lambda: own_arena(self.document, self.place), row, symbol="copy")
