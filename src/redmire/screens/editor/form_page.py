"""The page of an entry that has nothing to show but its fields."""

from redmire.editor.shapes import MOD
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor import choices
from redmire.screens.editor.look import EDGE, PANE
from redmire.screens.editor.mistake_wording import entry_name
from redmire.screens.editor.page import Page
from redmire.screens.editor.word_labels import TABLE_LABELS
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.theme import DIM, TEXT, draw_label

_WIDEST, _TITLE = 1000, 72


class FormPage(Page):
    has_inspector = False

    def draw(self, canvas: Canvas, area: Rect) -> None:
        sheet = centred(min(_WIDEST, area.width - 24), area.height - 24, area)
        canvas.fill(sheet, PANE)
        title, body = rows(sheet, _TITLE, REST, gap=0)
        draw_title(canvas, self, title)
        canvas.fill(body._replace(height=1), EDGE)
        self.form.draw(canvas, body.inset(6, 2))


def draw_title(canvas: Canvas, page: Page, rect: Rect) -> None:
    """Draw the picture, the name and the kind of a page's entry."""
    document, table, entry_id = page.document, str(page.place[0]), str(page.place[-1])
    entry = None if table == MOD else document.content.table(table).get(entry_id)
    picture, words = columns(rect.inset(14, 10), 72, REST, gap=10)
    (choices.entry_painter(page.editor, entry) if entry else choices.symbol_painter("map"))(canvas, picture)
    above, below = rows(words, REST, 20, gap=0)
    draw_label(canvas, entry_name(document, page.place), above, 22, TEXT, "display", "left")
    kind = (
        f"{_('Map')} \u00b7 {document.folder.name}" if table == MOD else f"{_(TABLE_LABELS[table])} \u00b7 {entry_id}"
    )
    draw_label(canvas, kind, below, 13, DIM, align="left")
