"""The control that changes one field of a form, for each kind of field."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from redmire.console.line_editor import LineEditor
from redmire.editor import entries
from redmire.editor.new_values import new_value
from redmire.editor.shapes import LIKE, MOD
from redmire.maps.package import LONGEST_TEXTS
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor import choices
from redmire.screens.editor.art_labels import art_label
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form_rows import FormRow
from redmire.screens.editor.gui import Handler
from redmire.screens.editor.look import FONT, draw_symbol, draw_well
from redmire.screens.editor.number_box import NumberBox
from redmire.screens.editor.popups import ColourPicker, Painter, PickOption, pick
from redmire.screens.editor.text_entry import LINE, wrapped
from redmire.screens.editor.word_labels import WORD_LABELS
from redmire.translation import N_, _
from redmire.ui.layout import REST, columns, spread
from redmire.ui.theme import ALARM, BLOOD, DIM, FAINT, TEXT, clamp, draw_label, with_alpha

_LONGEST_TEXT = 1000


def is_long_text(row: FormRow) -> bool:
    """It gets the form's whole width, and as many lines as it needs."""
    return row.shape.kind == "text" and row.shape.name in ("description", "text", "reward", "hint")


class FieldControl:
    def __init__(self, editor: EditorContext, row: FormRow, hint: str) -> None:
        self._editor, self._gui, self._row, self._hint = editor, editor.gui, row, hint
        self._colour = ALARM if row.mistake else TEXT if row.is_own else with_alpha(DIM, 0.7)

    def height_of_text(self, canvas: Canvas, width: float) -> float:
        return len(self._lines(canvas, width)) * LINE + 7

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        row, shape = self._row, self._row.shape
        if shape.kind == "number":
            NumberBox(self._editor, row.place, shape, self._number(), self._write).draw(
                canvas, rect, self._colour, self._hint
            )
        elif shape.kind == "numbers":
            self._draw_numbers(canvas, rect)
        elif shape.kind == "switch":
            self._draw_switch(canvas, rect)
        elif shape.kind == "text" and shape.name not in choices.ART_FIELDS:
            self._draw_text(canvas, rect)
        else:
            self._draw_choice(canvas, rect)

    def _write(self, value: Any, gesture: Hashable = None) -> None:
        with self._editor.document.change(N_("Change a value"), gesture):
            if self._row.place[2:] == ("name",):
                entries.set_name(self._editor.document, self._row.place[:2], value)
            else:
                self._editor.document.set(self._row.place, value)

    def _well(self, canvas: Canvas, rect: Rect, action: Handler, *, is_text: bool = False) -> bool:
        """Return whether it is in view."""
        has_focus = self._gui.tab_stop(self._row.place, rect, action, is_text=is_text)
        if not self._gui.shows(rect):
            return False
        is_hovered = self._gui.zone(rect, press=action, hint=self._hint, name=self._row.place)
        draw_well(canvas, rect, is_hovered=is_hovered, has_focus=has_focus)
        return True

    def _draw_switch(self, canvas: Canvas, rect: Rect) -> None:
        is_on, track = self._row.value is True, Rect(rect.x, rect.y + 2, 38, rect.height - 4)
        if self._well(canvas, track, partial(self._write, not is_on)):
            if is_on:
                canvas.fill(track.inset(1, 1), with_alpha(BLOOD, 0.8 if self._row.is_own else 0.4))
            canvas.fill(Rect(track.x + (21 if is_on else 3), track.y + 3, 14, track.height - 6), self._colour)

    def _draw_text(self, canvas: Canvas, rect: Rect) -> None:
        typing = self._gui.typing
        if self._well(canvas, rect, self._type, is_text=True):
            if typing and typing.name == self._row.place:
                self._gui.text_box(canvas, rect, typing, self._hint)
            else:
                lines = self._lines(canvas, rect.width)
                for number, line in enumerate(lines):
                    y = rect.center_y + (number + 0.5 - len(lines) / 2) * LINE
                    canvas.text(line.rstrip(), rect.x + 7, y, FONT, self._colour, fit=rect.width - 12)

    def _lines(self, canvas: Canvas, width: float) -> list[str]:
        typing = self._gui.typing
        text = typing.line.text if typing and typing.name == self._row.place else self._text()
        return wrapped(canvas, text, width - 14) if is_long_text(self._row) else [text]

    def _text(self) -> str:
        return "" if self._row.value is None else str(self._row.value)[: 2 * _LONGEST_TEXT].replace("\n", " ")

    def _type(self) -> None:
        document, shape = self._editor.document, self._row.shape

        def change(text: str) -> str:
            if text.strip() or not (shape.low or shape.is_required):
                self._write(text, typing)
            elif shape.is_optional:
                with document.change(N_("Change a value"), typing):
                    entries.clear(document, self._row.place)
            else:
                document.cancel(typing)
                return _("This must be filled in.")
            return ""

        longest = LONGEST_TEXTS.get(shape.name, _LONGEST_TEXT) if self._row.place[0] == MOD else _LONGEST_TEXT
        limit = max(len(self._text()), int(min(shape.high, longest)))
        typing = self._editor.typing_for(self._row.place, LineEditor(self._text(), limit), change)
        typing.wraps = is_long_text(self._row)
        self._gui.start_typing(typing)

    def _draw_numbers(self, canvas: Canvas, rect: Rect) -> None:
        row, shape, numbers = self._row, self._row.shape, self._row.value
        assert shape.item
        if not (isinstance(numbers, list) and len(numbers) == shape.low):
            if self._well(canvas, rect, partial(self._begin_numbers, rect)):
                draw_label(canvas, _("Not set"), rect.inset(7, 0), FONT, self._colour, align="left")
            return
        if len(numbers) == 3:
            swatch, rect = columns(rect, 24, REST, gap=3)
            red, green, blue = (clamp(part) if isinstance(part, int | float) else 0 for part in numbers)
            if self._well(canvas, swatch, partial(self._pick_colour, swatch, [red, green, blue])):
                canvas.fill(swatch.inset(2, 2), (red, green, blue, 1))
        for index, cell in enumerate(spread(rect, len(numbers), 3)):
            box = NumberBox(self._editor, (*row.place, index), shape.item, numbers[index], partial(self._put, index))
            box.draw(canvas, cell, self._colour, self._hint)

    def _number(self) -> Any:
        """A quest without a par of its own shows the one that follows from its waves."""
        row = self._row
        if row.place[0] == "quests" and row.place[2:] == ("par",) and row.value == 0:
            quest = self._editor.document.content.quests.get(str(row.place[1]))
            return quest.par_seconds if quest else 0
        return row.value

    def _begin_numbers(self, rect: Rect) -> None:
        shape = self._row.shape
        self._write(numbers := shape.default or new_value(shape, self._editor.document.content))
        if len(numbers) == 3:
            self._pick_colour(rect, numbers)

    def _put(self, index: int, number: float, gesture: Hashable) -> None:
        self._write([number if at == index else each for at, each in enumerate(self._row.value)], gesture)

    def _pick_colour(self, anchor: Rect, colour: list[float]) -> None:
        self._gui.open_popup(ColourPicker(self._gui, anchor, colour, lambda chosen: self._write(chosen, self)))

    def _draw_choice(self, canvas: Canvas, rect: Rect) -> None:
        if not self._well(canvas, rect, partial(self._pick, rect)):
            return
        text, paint = self._chosen()
        picture, words, arrow = columns(rect.inset(2, 1), 30 if paint else 2, REST, 14, gap=3)
        if paint:
            paint(canvas, picture)
        draw_label(canvas, text, words, FONT, self._colour, align="left")
        draw_symbol(canvas, "down", arrow.center_x, arrow.center_y, FAINT, 12)

    def _chosen(self) -> tuple[str, Painter | None]:
        editor, shape, name = self._editor, self._row.shape, self._text()
        if not name:
            return _("None"), None
        if shape.kind == "word":
            return _(WORD_LABELS[name]) if name in shape.words else name, None
        if shape.kind == "text":
            return art_label(shape.name, name.rpartition("/")[2]), choices.art_painter(editor, shape.name, name)
        entry = editor.document.content.table(shape.refers_to).get(name)
        return (entry.shown_name, choices.entry_painter(editor, entry)) if entry else (name, None)

    def _pick(self, anchor: Rect) -> None:
        editor, row, shape = self._editor, self._row, self._row.shape

        def as_typed(text: str) -> PickOption:
            return PickOption(text, partial(self._write, text), _("As typed"))

        if shape.kind == "word":
            options = choices.word_options(shape, self._write, row.value)
        elif shape.kind == "id":
            itself = [str(row.place[1])] if shape.name == LIKE else []
            options = choices.entry_options(editor, shape.refers_to, self._write, row.value, itself)
        else:
            options = choices.art_options(editor, shape, self._write, row.value)
        if shape.is_optional:
            clear = partial(entries.clear, editor.document, row.place)
            options.insert(0, PickOption(_("None"), clear, is_current=row.value is None))
        pick(self._gui, anchor, options, as_typed if shape.kind == "text" else None)
