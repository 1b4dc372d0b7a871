"""The editor's menu: begin a new map, or open one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from redmire.console.line_editor import LineEditor
from redmire.content.builtin import builtin_content
from redmire.editor.workshop import STARTING_TABLES
from redmire.maps.package import LONGEST_TEXTS
from redmire.maps.shelf import Shelf
from redmire.platform.events import Event, KeyDown, Pointer
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.screens.editor.adding import NEW_MAPS, offer_built_ins
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import draw_heading
from redmire.screens.editor.popups import Dialogue
from redmire.screens.editor.text_entry import Typing
from redmire.states.ids import State
from redmire.storage.map_key import OWN
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_label
from redmire.ui.widgets.basic import ListRow, Widget
from redmire.ui.widgets.panel_art import draw_fitted_image

_MAPS_A_PAGE = 8


class _Openable(NamedTuple):
    name: str
    note: str
    source: Path
    is_copied: bool


@dataclass(eq=False)
class EditorMenu(MenuScreen):
    editor: EditorContext
    shelf: Shelf

    emblem, panel = "icons/build/repair", FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._maps: list[_Openable] = []

    @property
    def takes_text(self) -> bool:
        return self.editor.gui.typing is not None

    def title(self) -> str:
        return _("Editor")

    def hint(self) -> str:
        return _("Each map is a folder in mods, and saves itself as you work.")

    def reword(self) -> None:
        self.enter()

    def enter(self) -> None:
        self.editor.gui.abandon()
        own = [
            _Openable(mod.manifest.name, mod.manifest.description or mod.source.name, mod.source, mod.is_zip)
            for mod in self.editor.workshop.own_mods()
        ]
        others = [
            _Openable(each.shown_name, each.author, each.folder, True)
            for each in self.shelf.maps()
            if each.origin != OWN
        ]
        self._maps = own + others
        super().enter()
        self.menu.index = len(NEW_MAPS) + 1 if own else 0

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def widgets(self) -> list[Widget]:
        new, maps = (rows(half, 26, REST)[1] for half in spread(self.body, 2, 24))
        *cards, last = stack(new, len(NEW_MAPS) + 1)
        widgets: list[Widget] = [
            ListRow(
                rect,
                partial(_draw_card, each.icon, _(each.label), _(each.about)),
                action=partial(
                    self._ask_for_a_name, _(each.name), partial(self.editor.workshop.create, starter=each.start)
                ),
            )
            for rect, each in zip(cards, NEW_MAPS, strict=True)
        ]
        about = _("Start from any quest, arena, creature or weapon.")
        paint = partial(_draw_card, "icons/achievement/mutator", _("Copy from the game"), about)
        widgets.append(ListRow(last, paint, action=partial(self._offer_built_ins, last)))
        widgets += [
            ListRow(rect, partial(_draw_map, each), action=partial(self._open, each))
            for rect, each in zip(stack(maps, _MAPS_A_PAGE), self.paged(self._maps, _MAPS_A_PAGE), strict=False)
        ]
        return widgets + self.buttons((_("Back"), self.back))

    def handle(self, event: Event) -> bool:
        gui = self.editor.gui
        if isinstance(event, Pointer):
            gui.pointer = self.context.viewport.to_units(event.x, event.y)
        if not gui.popup:
            return super().handle(event)
        if isinstance(event, KeyDown) and event.key in ("pad_a", "pad_b"):
            event = KeyDown("enter" if event.key == "pad_a" else "escape")
        gui.handle(event)
        return True

    def draw_body(self, canvas: Canvas) -> None:
        new, maps = spread(self.body, 2, 24)
        draw_heading(canvas, _("New map"), new._replace(height=26), DIM)
        draw_heading(canvas, _("Open a map"), maps._replace(height=26), DIM)
        if not self._maps:
            self.draw_empty_list(canvas, maps, _("You have made no maps yet."))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.editor.gui.begin_frame()
        self.editor.gui.draw_popup(canvas)

    def _open(self, chosen: _Openable) -> None:
        self.attempt(partial(self.editor.workshop.open, chosen.source, chosen.name))

    def _offer_built_ins(self, row: Rect) -> None:
        def choose(table: str, entry_id: str) -> None:
            create = partial(self.editor.workshop.create_from, table=table, entry_id=entry_id)
            self._ask_for_a_name(builtin_content().table(table)[entry_id].shown_name, create)

        anchor = row.moved(*self.context.viewport.stage_origin)
        offer_built_ins(self.editor, anchor, builtin_content(), STARTING_TABLES, choose)

    def _ask_for_a_name(self, suggested: str, create: Callable[[str], object]) -> None:
        def check(text: str) -> str:
            return "" if text.strip() else _("This must be filled in.")

        typing = Typing("name", LineEditor(suggested, LONGEST_TEXTS["name"]), on_change=check)
        answer = _("Create"), lambda: self.attempt(partial(create, typing.line.text.strip()))
        Dialogue(
            self.editor.gui, _("New map"), _("What is it called? You can change that later."), [answer], typing=typing
        ).open()


def _draw_card(icon: str, label: str, about: str, canvas: Canvas, rect: Rect) -> None:
    picture, words = columns(rect.inset(12, 10), 96, REST, gap=12)
    draw_fitted_image(canvas, icon, picture.inset(0, 4))
    above, below = rows(words, 26, REST, gap=0)
    draw_label(canvas, label, above, 18, AMBER, "display", "left")
    canvas.paragraph(about, below, 14, DIM)


def _draw_map(chosen: _Openable, canvas: Canvas, rect: Rect) -> None:
    above, below = stack(rect.inset(14, 8), 2, 0)
    taken = draw_label(canvas, _("Opens a copy") if chosen.is_copied else "", above, 13, FAINT, align="right")
    draw_label(canvas, chosen.name, columns(above, REST, taken)[0], 17, TEXT, "bold", "left")
    draw_label(canvas, chosen.note, below, 13, DIM, align="left")
