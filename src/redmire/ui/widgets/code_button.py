"""A run's code or an invite, which a click copies."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.render.canvas import Canvas
from redmire.translation import _
from redmire.ui.layout import REST, columns
from redmire.ui.theme import AMBER, DIM, TEXT, draw_label
from redmire.ui.widgets.basic import Widget

_TEXT_SIZE = 14


@dataclass(eq=False)
class CodeButton(Widget):
    code: str
    copy: Callable[[str], None] | None
    name: str
    was_copied: bool = False

    @property
    def label(self) -> str:
        return _("Copied") if self.was_copied else _("Copy")

    def activate(self) -> bool:
        if self.copy:
            self.copy(self.code)
            self.was_copied = True
        return self.copy is not None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        widths = [canvas.measure(text.upper(), 12, "display") + 2 for text in (self.name, _("Copy"), _("Copied"))]
        name, code, button = columns(self.rect.inset(12, 0), widths[0], REST, max(widths[1:]))
        draw_label(canvas, self.name.upper(), name, 12, DIM, "display", "left")
        draw_label(canvas, self.code, code, _TEXT_SIZE, TEXT, "mono", "left")
        draw_label(canvas, self.label.upper(), button, 12, AMBER, "display", "right")
