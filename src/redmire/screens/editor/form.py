"""A form for any table in the document, such as an entry or one wave. Its rows come from the schema.

    form = Form(editor, ("quests", "6.1"), without=("waves",))
    form = Form(editor, ("quests", "6.1", "waves", 3), fields=("creature", "count", "shape"))
    form.draw(canvas, area)                    # It scrolls within the area.
    y = form.draw_at(canvas, x, y, width)      # This is for stacking several in a `gui.scrolled` of your own.

It reads the document whenever that has changed, and writes to it at once. Drawing is all that it needs.
"""

from collections.abc import Collection, Sequence
from functools import partial

from redmire.content.errors import Place
from redmire.editor import entries
from redmire.editor.new_values import new_value
from redmire.editor.shapes import LIKE
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor import choices
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.field_controls import FieldControl, is_long_text
from redmire.screens.editor.field_wording import wording_of
from redmire.screens.editor.form_rows import FormRow, RowLister
from redmire.screens.editor.gui import Handler, Scroll
from redmire.screens.editor.look import EDGE, FONT, HOVER, MARGIN, RAISED, ROW, SMALL_FONT, draw_symbol
from redmire.screens.editor.mistake_wording import number_text, range_text
from redmire.screens.editor.popups import pick
from redmire.screens.editor.word_labels import WORD_LABELS
from redmire.translation import N_, _, ngettext
from redmire.ui.layout import REST, columns
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_frame

PITCH, _INDENT, _TOOL, _MISTAKE_LINE = ROW + 2, 10, 20, 16
_ROOM_TO_EXPLAIN, _EXPLAINED_FIELD = 680, 430  # A form this wide has its explanations beside its fields.
_Tool = tuple[str, Handler | None, str]  # These are a symbol, what it does and its hint.


class Form:
    def __init__(
        self, editor: EditorContext, place: Place, fields: Sequence[str] | None = None, without: Collection[str] = ()
    ) -> None:
        """With `fields` it shows just those, in that order. Otherwise the less common ones are folded away."""
        self._editor, self._gui, self.place = editor, editor.gui, place
        self._lister = RowLister(place, fields, without)
        self._rows: list[FormRow] = []
        self._revision = -1
        self._scroll = Scroll()
        self.height = 0.0  # It had this height when it was last drawn.

    @property
    def rows(self) -> list[FormRow]:
        if self._revision != (document := self._editor.document).revision:
            self._rows, self._revision = self._lister.rows(document), document.revision
        return self._rows

    def show(self, place: Place) -> None:
        """Unfold the field at that place, and scroll to it."""
        if place[: len(self.place)] != self.place or place == self.place:
            return
        for __ in place:  # Each pass finds what the one before has unfolded.
            self._lister.unfold(place)
            self._revision = -1
            holders = [row.place for row in self.rows if row.place == place[: len(row.place)] and row.kind != "more"]
        self._lister.unfold(place)
        self._revision = -1
        self._gui.to_reveal = self._gui.marked = max(holders, key=len, default=None)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        with self._gui.scrolled(canvas, area, self._scroll, self.height + 2 * MARGIN) as top:
            self.draw_at(canvas, area.x + MARGIN, top + MARGIN, area.width - 2 * MARGIN)

    def draw_at(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        """Return the y of its lower edge."""
        top, explains = y, width >= _ROOM_TO_EXPLAIN
        for row in self.rows:
            indent = row.depth * _INDENT
            rect = Rect(x + indent, y, (_EXPLAINED_FIELD if explains else width) - indent, ROW - 2)
            if row.kind != "mistake":
                self._draw_row(canvas, rect, row)
                y += PITCH
            if row.kind == "field" and is_long_text(row):
                control = FieldControl(self._editor, row, self._hint(row))
                height = control.height_of_text(canvas, rect.width - _TOOL)
                control.draw(canvas, Rect(rect.x, y - 3, rect.width - _TOOL, height))
                y += height + 2
            if explains and row.kind in ("field", "group") and not row.siblings and self._gui.shows(rect):
                beside = Rect(rect.right + 12, rect.y, x + width - rect.right - 12, rect.height)
                draw_label(canvas, _(wording_of(row.shape).explanation), beside, 13, FAINT, align="left")
            if mistake := self._mistake_at(row):
                words = Rect(rect.x + 20, y - 2, rect.width - 20, 4 * _MISTAKE_LINE)
                draw_symbol(canvas, "mistake", rect.x + 9, y + 6, ALARM, 12)
                y += canvas.paragraph(mistake, words, SMALL_FONT, ALARM) + 4
            for depth in range(row.depth):
                canvas.fill(Rect(x + depth * _INDENT + 3, rect.y - 4, 1, y - rect.y), EDGE)
        self.height = y - top
        return y

    def _mistake_at(self, row: FormRow) -> str:
        typing = self._gui.typing
        names = (row.place, *((*row.place, index) for index in range(3) if row.shape.kind == "numbers"))
        return typing.mistake if typing and typing.name in names and row.kind == "field" else row.mistake

    def _draw_row(self, canvas: Canvas, rect: Rect, row: FormRow) -> None:
        if row.place == self._gui.marked and row.kind != "more":
            canvas.fill(rect.inset(-3, -2), with_alpha(AMBER, 0.14))
        if row.kind == "more":
            self._draw_more(canvas, rect, row)
        elif row.kind == "stray":
            remove = partial(self._editor.document.remove, row.place)
            if self._gui.tab_stop(row.place, rect, remove):
                draw_frame(canvas, rect, AMBER, 1)
            rect = self._draw_tools(canvas, rect, row, [("remove", remove, _("Remove"))])
            draw_label(canvas, str(row.place[-1]), rect.inset(4, 0), FONT, ALARM, align="left")
        elif row.kind == "group":
            self._draw_group(canvas, rect, row)
        else:
            self._draw_field(canvas, rect, row)

    def _draw_field(self, canvas: Canvas, rect: Rect, row: FormRow) -> None:
        gui, hint = self._gui, self._hint(row)
        gui.zone(rect, hint=hint)
        rect = self._draw_tools(canvas, rect, row, self._item_tools(row) if row.siblings else [self._reset_tool(row)])
        if is_long_text(row):
            self._draw_label(canvas, rect, row)
            return
        if not isinstance(row.place[-1], int):
            share = 0.42 - row.depth * 0.012 if not row.siblings else 0.66
            label, rect = columns(rect, rect.width * share, REST, gap=4)
            if gui.shows(rect):
                self._draw_label(canvas, label, row)
        FieldControl(self._editor, row, hint).draw(canvas, rect)

    def _draw_label(self, canvas: Canvas, rect: Rect, row: FormRow) -> None:
        text = _(wording_of(row.shape).label)
        if row.holder and row.holder.kind == "mix":
            entry = self._editor.document.content.table(row.holder.refers_to).get(text := str(row.place[-1]))
            picture, rect = columns(rect, 28, REST, gap=2)
            if entry:
                text = entry.shown_name
                choices.entry_painter(self._editor, entry)(canvas, picture)
        colour = ALARM if row.mistake else TEXT if row.is_own else DIM
        draw_label(canvas, text, rect.inset(2, 0), FONT, colour, align="left")

    def _draw_group(self, canvas: Canvas, rect: Rect, row: FormRow) -> None:
        gui, exists = self._gui, row.value is not None
        is_empty = not exists or (row.shape.kind != "table" and not row.value)
        action = partial(self._add, row, rect) if is_empty else partial(self._fold, row)
        has_focus = gui.tab_stop(row.place, rect, action)
        if not gui.shows(rect):
            return
        canvas.fill(rect, with_alpha(RAISED, 0.35 if is_empty else 1))
        if gui.zone(rect, press=action, hint=self._hint(row), name=row.place):
            canvas.fill(rect, HOVER)
        if has_focus:
            draw_frame(canvas, rect, AMBER, 1)
        tools = self._item_tools(row) if row.siblings else self._group_tools(row, rect)
        arrow, words = columns(self._draw_tools(canvas, rect, row, tools), 20, REST, gap=0)
        if not is_empty:
            draw_symbol(canvas, "down" if row.is_open else "right", arrow.center_x, arrow.center_y, DIM, 12)
        label = str(int(row.place[-1]) + 1) if row.siblings else _(wording_of(row.shape).label)
        colour = ALARM if row.mistake else DIM if is_empty or not row.is_own else AMBER
        taken = draw_label(canvas, label, words, FONT, colour, "body" if is_empty else "bold", "left")
        if (rest := columns(words, taken, REST, gap=8)[1]).width > 20:
            draw_label(canvas, self._summary(row), rest, 13, DIM, align="left")

    def _draw_more(self, canvas: Canvas, rect: Rect, row: FormRow) -> None:
        more = ngettext("{count} more field", "{count} more fields", row.value).format(count=row.value)
        action, name = partial(self._fold_more, row), (*row.place, "more")
        is_lit = self._gui.tab_stop(name, rect, action) | self._gui.zone(rect, press=action, name=name)
        colour = AMBER if is_lit else DIM
        draw_symbol(canvas, "down" if row.is_open else "right", rect.x + 10, rect.center_y, colour, 12)
        taken = canvas.text(more, rect.x + 20, rect.center_y, 13, colour, "bold", fit=rect.width - 30)
        canvas.fill(Rect(rect.x + taken + 28, rect.center_y, rect.width - taken - 28, 1), EDGE)

    def _draw_tools(self, canvas: Canvas, rect: Rect, row: FormRow, tools: Sequence[_Tool | None]) -> Rect:
        """Draw them at the right end, and return what is left. None keeps a tool's room free."""
        rest, *cells = columns(rect, REST, *[_TOOL] * len(tools), gap=0)
        for cell, tool in zip(cells, tools, strict=True):
            if tool and self._gui.shows(cell):
                symbol, action, hint = tool
                is_hovered = self._gui.zone(cell, press=action or _nothing, hint=hint, name=(*row.place, symbol))
                colour = EDGE if not action else AMBER if is_hovered else FAINT if symbol == "reset" else DIM
                draw_symbol(canvas, symbol, cell.center_x, cell.center_y, colour, 12)
        return rest

    def _reset_tool(self, row: FormRow) -> _Tool | None:
        document, place = self._editor.document, row.place
        inherits = (
            len(place) > 2 and not any(isinstance(key, int) for key in place) and entries.inherits(document, place)
        )
        if not row.is_own or row.shape.name == LIKE or (row.shape.is_required and not inherits):
            return None
        return "reset", partial(entries.reset, document, place), _("Go back to the inherited or usual value")

    def _item_tools(self, row: FormRow) -> list[_Tool | None]:
        document, place, position = self._editor.document, row.place, row.place[-1]
        assert row.holder
        remove: _Tool = "remove", partial(self._remove, row) if row.siblings > row.holder.low else None, _("Remove")
        if isinstance(position, str):
            return [remove]
        up = partial(self._move, row, -1) if position else None
        down = partial(self._move, row, 1) if position + 1 < row.siblings else None
        copy = partial(entries.copy_item, document, place) if row.siblings < row.holder.high else None
        copying: list[_Tool] = [("copy", copy, _("Duplicate"))] if row.kind == "group" else []
        return [("up", up, _("Move up")), ("down", down, _("Move down")), *copying, remove]

    def _group_tools(self, row: FormRow, rect: Rect) -> list[_Tool | None]:
        if row.value is not None and row.shape.kind == "table":
            return [
                ("remove", partial(self._remove, row), _("Remove")) if row.shape.is_optional else self._reset_tool(row)
            ]
        add = partial(self._add, row, rect) if len(row.value or ()) < row.shape.high else None
        return [self._reset_tool(row), ("add", add, _("Add"))]

    def _hint(self, row: FormRow) -> str:
        wording = wording_of(row.holder if row.holder and row.siblings else row.shape)
        parts = [f"{_(wording.label)}: {_(wording.explanation)}"]
        if (number := row.shape.item if row.shape.kind == "numbers" else row.shape) and number.kind == "number":
            parts += [range_text(number), _("Click to type, or drag sideways.")]
        return " ".join(parts)

    def _summary(self, row: FormRow) -> str:
        """An item is summed up by what tells it from the others."""
        if row.shape.kind != "table" or not row.siblings or row.value is None:
            return str(len(row.value)) if row.value and row.shape.kind != "table" else ""
        content, parts = self._editor.document.content, []
        for name, field in row.shape.fields.items():
            value = row.value.get(name, field.default if name == "shape" else None)
            if field.kind == "id" and isinstance(value, str):
                parts.append(entry.shown_name if (entry := content.table(field.refers_to).get(value)) else value)
            elif field.kind == "word" and value in field.words:
                parts.append(_(WORD_LABELS[value]))
            elif field.kind == "text" and isinstance(value, str):
                parts.append(value)
            elif name in ("count", "below", "seconds") and isinstance(value, int | float):
                parts.append(numeral(value, ".0%") if name == "below" else number_text(value))
        return " \u00b7 ".join(parts)

    def _fold(self, row: FormRow) -> None:
        self._lister.is_open[row.place], self._revision = not row.is_open, -1

    def _fold_more(self, row: FormRow) -> None:
        self._lister.shows_more ^= {row.place}
        self._revision = -1

    def _add(self, row: FormRow, anchor: Rect) -> None:
        editor, shape, item = self._editor, row.shape, row.shape.item
        put = partial(self._put, row)
        if shape.kind == "mix":
            pick(self._gui, anchor, choices.entry_options(editor, shape.refers_to, put, without=row.value or ()))
        elif item and item.kind == "id":
            pick(self._gui, anchor, choices.entry_options(editor, item.refers_to, put))
        elif item and item.kind == "word":
            pick(self._gui, anchor, choices.word_options(item, put, None))
        else:
            put(new_value(item or shape, editor.document.content, row.value[-1] if item and row.value else None))

    def _put(self, row: FormRow, value: object) -> None:
        document, place = self._editor.document, row.place
        with document.change(N_("Add")):
            if row.value is None and row.shape.kind != "table":  # The file may have something else there.
                document.set(place, [] if row.shape.kind == "list" else {})
            if row.shape.kind == "list":
                place = (*place, document.append(place, value))
            elif row.shape.kind == "mix":
                document.set(place := (*place, str(value)), 1 if row.shape.name == "mix" else 10)
            else:
                document.set(place, value)
        self.show(place)

    def _remove(self, row: FormRow) -> None:
        entries.clear(self._editor.document, row.place)
        if isinstance(position := row.place[-1], int):
            for later in range(position, row.siblings):
                self._lister.swap_folds((*row.place[:-1], later), (*row.place[:-1], later + 1))

    def _move(self, row: FormRow, direction: int) -> None:
        place = entries.move_item(self._editor.document, row.place, direction)
        self._lister.swap_folds(row.place, place)


def _nothing() -> None:
    """A tool that is greyed out keeps its click from the row under it."""
