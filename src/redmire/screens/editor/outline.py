"""The list of the map's entries on the left, and what can be done with an entry as a whole."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from redmire.console.line_editor import LineEditor
from redmire.content.errors import Place
from redmire.editor import entries, starters
from redmire.editor.shapes import MOD
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.render.fonts import Face
from redmire.screens.editor import choices
from redmire.screens.editor.adding import offer_additions
from redmire.screens.editor.context import EditorContext, entry_of
from redmire.screens.editor.gui import Handler, Scroll
from redmire.screens.editor.look import CHOSEN, EDGE, FONT, HOVER, ROW, SMALL_FONT, draw_heading, draw_symbol
from redmire.screens.editor.mistake_wording import entry_name
from redmire.screens.editor.popups import Dialogue, PickOption, pick
from redmire.screens.editor.text_entry import Typing
from redmire.screens.editor.word_labels import TABLE_LABELS
from redmire.translation import _, translated
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, FAINT, TEXT, draw_label, with_alpha

_ARROWS = {"up": -1, "down": 1}


class _OutlineRow(NamedTuple):
    place: Place  # A heading has only its table.
    name: str
    depth: int = 0
    has_mistake: bool = False

    @property
    def is_heading(self) -> bool:
        return len(self.place) == 1 and self.place != (MOD,)


class _EntryAction(NamedTuple):
    symbol: str
    label: str
    key: str
    action: Handler | None


class Outline:
    def __init__(self, editor: EditorContext) -> None:
        self._editor, self._gui = editor, editor.gui
        self._rows: list[_OutlineRow] = []
        self._listed: object = None
        self._scroll = Scroll()
        self._folded: set[Place] = set()
        self._revealed: Place = ()
        self._position = 0
        self.area = Rect(0, 0, 0, 0)
        self.has_focus = False  # The last click was on it, so Delete and the arrows are meant for it.

    @property
    def places(self) -> list[Place]:
        return [row.place for row in self._current_rows() if not row.is_heading]

    def keep_a_selection(self) -> None:
        """When the selected entry has gone, the one that took its place is selected."""
        workshop, places = self._editor.workshop, self.places
        if workshop.entry not in places:
            workshop.entry = places[min(self._position, len(places) - 1)]
        self._position = places.index(workshop.entry)

    def use_key(self, event: KeyDown) -> bool:
        step = _ARROWS.get(event.key)
        if step and not event.alt and self.has_focus:
            self._editor.go_to(self.places[max(0, min(self._position + step, len(self.places) - 1))])
            return True
        wanted = {
            "copy": event.ctrl and event.letter == "d",
            "rename": event.key == "f2",
            "delete": event.key in ("delete", "backspace") and self.has_focus,
            "up": event.alt and step == -1,
            "down": event.alt and step == 1,
        }
        chosen = next((each for each in self._actions() if wanted[each.symbol]), None)
        if chosen and chosen.action and not event.repeat:
            chosen.action()
        return chosen is not None

    def draw(self, canvas: Canvas, area: Rect) -> None:
        gui, self.area = self._gui, area
        head, body, foot = rows(area, 40, REST, 34, gap=0)
        add = head.inset(8, 6)
        hint = _("Add a quest, an arena, a creature or anything else (Ctrl+N).")
        gui.button(canvas, add, _("Add"), partial(offer_additions, self._editor, add), symbol="add", hint=hint)
        shown = list(self._unfolded())
        with gui.scrolled(canvas, body, self._scroll, len(shown) * ROW + 6) as top:
            for index, row in enumerate(shown):
                self._draw_row(canvas, Rect(body.x, top + index * ROW, body.width, ROW), row)
        canvas.fill(foot._replace(height=1), EDGE)
        actions = self._actions()
        for rect, each in zip(spread(foot.inset(6, 4), len(actions), 2), actions, strict=True):
            gui.button(canvas, rect, "", each.action, symbol=each.symbol, hint=f"{each.label} ({each.key})", flat=True)

    def _draw_row(self, canvas: Canvas, rect: Rect, row: _OutlineRow) -> None:
        editor, gui = self._editor, self._gui
        is_selected = row.place == editor.workshop.entry
        if is_selected and self._revealed != row.place:
            self._revealed = row.place
            gui.reveal(rect)
        if not gui.shows(rect):
            return
        if row.is_heading:
            self._draw_heading(canvas, rect, row)
            return
        select, offer = partial(editor.go_to, row.place), partial(self._offer_actions, row.place)
        is_hovered = gui.zone(rect, press=select, right_press=offer, name=row.place, hint=self._hint(row))
        if is_selected:
            canvas.fill(rect, with_alpha(CHOSEN, 1 if self.has_focus else 0.7))
            canvas.fill(rect._replace(width=3), AMBER)
        elif is_hovered:
            canvas.fill(rect, HOVER)
        __, picture, words, mark = columns(rect.inset(0, 1), 4 + 12 * row.depth, 26, REST, 22, gap=3)
        entry = editor.document.content.table(str(row.place[0])).get(str(row.place[1])) if row.place[1:] else None
        if row.place[0] == "quests":
            draw_label(canvas, str(row.place[1]).rpartition(".")[2], picture, SMALL_FONT, AMBER, "bold")
        else:
            (
                choices.entry_painter(editor, entry)
                if entry
                else choices.symbol_painter("help" if row.place[1:] else "map")
            )(canvas, picture)
        face: Face = "bold" if row.place[0] in (MOD, "chapters") else "body"
        draw_label(canvas, row.name, words, FONT, ALARM if row.has_mistake else TEXT, face, "left")
        if row.has_mistake:
            draw_symbol(canvas, "mistake", mark.center_x - 4, mark.center_y, ALARM)

    def _draw_heading(self, canvas: Canvas, rect: Rect, row: _OutlineRow) -> None:
        is_hovered = self._gui.zone(rect, press=partial(self._fold, row.place), name=row.place)
        colour = AMBER if is_hovered else ALARM if row.has_mistake and row.place in self._folded else FAINT
        draw_symbol(
            canvas, "right" if row.place in self._folded else "down", rect.x + 13, rect.center_y + 2, colour, 11
        )
        draw_heading(canvas, row.name, Rect(rect.x + 24, rect.y + 4, rect.width - 32, rect.height - 4), colour)

    def _hint(self, row: _OutlineRow) -> str:
        if row.place == (MOD,):
            return _("The map's name, author and description.")
        return _("{name} has the id {id}. Right-click for more.").format(name=row.name, id=row.place[1])

    def _fold(self, heading: Place) -> None:
        self._folded ^= {heading}

    def _unfolded(self) -> Iterator[_OutlineRow]:
        is_folded = False
        for row in self._current_rows():
            is_folded = row.place in self._folded if row.is_heading else is_folded
            if row.is_heading or not is_folded or row.place == self._editor.workshop.entry:
                yield row

    def _current_rows(self) -> list[_OutlineRow]:
        document = self._editor.document
        if self._listed != (document, document.revision):
            self._listed, self._rows = (document, document.revision), list(self._list())
        return self._rows

    def _list(self) -> Iterator[_OutlineRow]:
        document = self._editor.document
        faulty = {entry_of(mistake.place) for mistake in document.problems}

        def row(*place: str, depth: int = 0) -> _OutlineRow:
            return _OutlineRow(place, entry_name(document, place), depth, place in faulty)

        yield row(MOD)
        for table, label in TABLE_LABELS.items():
            listed = [row(table, entry_id) for entry_id in document.ids(table)] if table != "chapters" else []
            if table == "quests":
                chapters, listed = document.ids("chapters"), []
                for chapter in sorted(
                    {*chapters, *(each.partition(".")[0] for each in document.ids(table))}, key=entries.in_order
                ):
                    listed += [row("chapters", chapter)] * (chapter in chapters)
                    listed += [row(table, quest, depth=1) for quest in entries.quests_of(document, chapter)]
            if listed:
                yield _OutlineRow((table,), _(label), has_mistake=any(each.has_mistake for each in listed))
                yield from listed

    def _actions(self) -> list[_EntryAction]:
        editor, place = self._editor, self._editor.workshop.entry
        is_entry, quest = place != (MOD,), str(place[-1])
        quests = entries.quests_of(editor.document, quest.partition(".")[0]) if place[0] == "quests" else [quest]
        return [
            _EntryAction("copy", _("Duplicate"), _("Ctrl+D"), self._duplicate if is_entry else None),
            _EntryAction("rename", _("Change the id"), "F2", self._ask_for_an_id if is_entry else None),
            _EntryAction(
                "up", _("Move up"), _("Alt+\u2191"), partial(self._move, -1) if quests[:1] != [quest] else None
            ),
            _EntryAction(
                "down", _("Move down"), _("Alt+\u2193"), partial(self._move, 1) if quests[-1:] != [quest] else None
            ),
            _EntryAction("delete", _("Delete"), editor.desktop.key_label("delete"), self._delete if is_entry else None),
        ]

    def _offer_actions(self, place: Place) -> None:
        self._editor.go_to(place)
        options = [
            PickOption(each.label, each.action, each.key, choices.symbol_painter(each.symbol))
            for each in self._actions()
            if each.action
        ]
        if options:
            pick(self._gui, Rect(*self._gui.pointer, 0, 0), options, width=260)

    def _duplicate(self) -> None:
        editor = self._editor
        editor.go_to(starters.copy_of(editor.document, *map(str, editor.workshop.entry)))

    def _move(self, direction: int) -> None:
        editor = self._editor
        editor.go_to(("quests", entries.move_quest(editor.document, str(editor.workshop.entry[1]), direction)))

    def _delete(self) -> None:
        editor, place = self._editor, self._editor.workshop.entry
        name = entry_name(editor.document, place)
        entries.delete(editor.document, place)
        editor.say(_("{name} was deleted. Ctrl+Z brings it back.").format(name=name))

    def _ask_for_an_id(self) -> None:
        editor, place = self._editor, self._editor.workshop.entry

        def rename() -> None:
            entries.rename(editor.document, place, typing.line.text)
            editor.go_to((place[0], typing.line.text))

        def check(text: str) -> str:
            return translated(entries.why_not_an_id(editor.document, place, text))

        typing = Typing("id", LineEditor(str(place[1]), 40), on_change=check)
        about = _("The map's files and the console know it by its id. Whatever uses it will follow.")
        Dialogue(self._gui, _("Change the id"), about, [(_("Change"), rename)], typing=typing).open()
