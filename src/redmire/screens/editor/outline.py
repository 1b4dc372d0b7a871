"""The list of the map's entries, on the left."""

from functools import partial

from redmire.content.loader import TABLES
from redmire.editor.shapes import MOD
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import ROW


class Outline:
    def __init__(self, editor: EditorContext) -> None:
        self._editor = editor

    def draw(self, canvas: Canvas, area: Rect) -> None:
        editor = self._editor
        places = [(MOD,), *((table, each) for table in TABLES for each in editor.document.ids(table))]
        for row, place in enumerate(places):
            rect, chosen = Rect(area.x, area.y + row * ROW, area.width, ROW), place == editor.workshop.entry
            editor.gui.button(canvas, rect, place[-1], partial(editor.go_to, place), chosen=chosen, flat=True)
