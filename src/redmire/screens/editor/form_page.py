"""The page of an entry that has nothing to show but its fields."""

from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.page import Page


class FormPage(Page):
    has_inspector = False

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.form.draw(canvas, area.inset(16, 16))
