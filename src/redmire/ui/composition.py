"""Draws the text that an input method is still composing, over the caret of whatever it will go into."""

from redmire.render.canvas import Canvas, Rect
from redmire.ui.theme import AMBER, TEXT

_HEIGHT, _ABOVE_THE_BOTTOM, _PADDING = 26, 90, 3


def draw_composition(canvas: Canvas, text: str) -> Rect:
    """Return the text's place, beside which the system lists candidates."""
    bounds = canvas.bounds
    caret = canvas.caret or Rect(bounds.center_x, bounds.bottom - _ABOVE_THE_BOTTOM, 0, _HEIGHT)
    size = caret.height * 0.85
    width = min(canvas.measure(text, size) + 2 * _PADDING, bounds.width)
    box = Rect(min(caret.x, bounds.right - width), caret.y - _PADDING, width, caret.height + 2 * _PADDING)
    if text:
        canvas.fill(box, (0.03, 0.03, 0.04, 1))
        canvas.text(text, box.x + _PADDING, box.center_y, size, TEXT, shadow=False)
        canvas.fill(Rect(box.x, box.bottom - 2, box.width, 2), AMBER)
    return box
