"""A thing's tags, for the collections."""

from collections.abc import Sequence

from redmire.content.schema import Content
from redmire.render.canvas import Canvas, Rect
from redmire.ui.layout import REST, centred, columns
from redmire.ui.theme import draw_label

_SIZE, _GAP = 14, 14


def draw_tag_row(canvas: Canvas, area: Rect, tag_ids: Sequence[str], content: Content) -> None:
    """Draw each tag's picture and name, centred. Without room for the names, only the pictures are drawn."""
    tags = [content.tags[each] for each in tag_ids]
    widths = [area.height + 6 + canvas.measure(tag.shown_name, _SIZE, "bold") for tag in tags]
    if not (has_names := sum(widths) + _GAP * len(tags) <= area.width):
        widths = [area.height] * len(tags)
    row = centred(sum(widths) + _GAP * (len(tags) - 1), area.height, area)
    for tag, cell in zip(tags, columns(row, *widths, gap=_GAP), strict=True):
        picture, name = columns(cell, area.height, REST, gap=4)
        canvas.image(tag.icon, picture)
        if has_names:
            draw_label(canvas, tag.shown_name, name, _SIZE, (*tag.colour, 1), "bold", "left")
