"""A run's code or an invite, which a click copies."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.render.canvas import Canvas
from redmire.render.fonts import Face
from redmire.render.text_fit import width_of
from redmire.translation import _
from redmire.ui.layout import GAP, REST, columns
from redmire.ui.theme import AMBER, DIM, TEXT, draw_label
from redmire.ui.widgets.basic import Widget

_TEXT_SIZE, _MARGIN = 14, 12


def code_button_width(code: str, name: str) -> float:
    return sum(_label_widths(name, width_of)) + width_of(code, _TEXT_SIZE, "mono") + 2 * (_MARGIN + GAP) + 2


def _label_widths(name: str, measure: Callable[[str, float, Face], float]) -> tuple[float, float]:
    first, *actions = (measure(text.upper(), 12, "display") + 2 for text in (name, _("Copy"), _("Copied")))
    return first, max(actions)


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
        name_width, button_width = _label_widths(self.name, canvas.measure)
        name, code, button = columns(self.rect.inset(_MARGIN, 0), name_width, REST, button_width)
        draw_label(canvas, self.name.upper(), name, 12, DIM, "display", "left")
        draw_label(canvas, self.code, code, _TEXT_SIZE, TEXT, "mono", "left")
        draw_label(canvas, self.label.upper(), button, 12, AMBER, "display", "right")
