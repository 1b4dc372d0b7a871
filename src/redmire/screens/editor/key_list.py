"""F1 lists the editor's keys, and those of the page that is open."""

import math
import sys
from collections.abc import Sequence

from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.gui import ENTER_KEYS, Gui
from redmire.screens.editor.look import draw_heading
from redmire.screens.editor.popups import draw_box
from redmire.translation import N_, NC_, _
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.theme import AMBER, DIM, TEXT, draw_label

KeyRows = Sequence[tuple[str, str]]
EDITOR_KEYS = (
    (N_("Ctrl+Z"), N_("Undo")),
    (N_("Ctrl+Y"), N_("Redo")),
    (N_("Ctrl+S"), N_("Save now")),
    (N_("Ctrl+N"), N_("Add an entry")),
    (N_("Ctrl+D"), N_("Duplicate")),
    (NC_("key", "Delete"), N_("Delete what was clicked last")),
    ("F2", N_("Change the id")),
    (N_("Alt+Up, Alt+Down"), N_("Move a quest")),
    ("F8", N_("Go to the next mistake")),
    (NC_("key", "Tab"), N_("Go to the next field")),
    (N_("Drag a number"), N_("Change it, faster with Shift")),
    (N_("Ctrl+Wheel"), N_("Change the number under the pointer")),
    (NC_("key", "Esc"), N_("Step out, and then leave")),
)
_LINE = 25


class KeyList:
    def __init__(self, gui: Gui, own: KeyRows, of_the_page: KeyRows) -> None:
        self._gui, self._sections = (
            gui,
            [(_("Everywhere"), own), (_("On this page"), of_the_page)][: 1 + bool(of_the_page)],
        )

    def handle(self, event: KeyDown) -> bool:
        if event.key in ("f1", *ENTER_KEYS) and not event.repeat:
            self._gui.close_popup()
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, (0, 0, 0, 0.5))
        count = max(len(keys) for __, keys in self._sections)
        line = min(_LINE, math.floor((canvas.bounds.height - 130) / count))
        box = centred(460 * len(self._sections), 106 + count * line, canvas.bounds)
        draw_box(canvas, self._gui, box)
        title, body = rows(box.inset(22, 18), 30, REST)
        draw_label(canvas, _("Keys").upper(), title, 20, AMBER, "display", "left")
        if sys.platform == "darwin":
            draw_label(canvas, _("Cmd does what Ctrl does."), title, 13, DIM, align="right")
        for column, (heading, keys) in zip(spread(body, len(self._sections), 20), self._sections, strict=True):
            draw_heading(canvas, heading, column._replace(height=26), DIM)
            for index, (key, meaning) in enumerate(keys):
                row = Rect(column.x, column.y + 30 + index * line, column.width, line)
                canvas.fill(row, (1, 1, 1, 0.04 * (index % 2 == 0)))
                left, right = columns(row.inset(8, 0), 140, REST)
                draw_label(canvas, _(key), left, 14, AMBER, "bold", "left")
                draw_label(canvas, _(meaning), right, 14, TEXT, align="left")
