"""How a thing looks in the shop: as a card, as a row, in a slot, and in the panel that tells of it."""

from collections.abc import Sequence

from redmire.content.powers import Tag
from redmire.game.presentation.combinations import SetProgress
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.sim.preview import Sheet
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.shop.appraisal import Appraisal
from redmire.ui.signs import GOLD, SignColours
from redmire.ui.theme import AMBER, DIM, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import aspect_of, draw_fade, draw_fitted_image, draw_fitted_text, draw_spotlight
from redmire.ui.widgets.set_bonuses import BonusText, draw_set_bonuses
from redmire.ui.widgets.stat_sheet import SET_ROW, changed_stats, draw_changes, draw_set
from redmire.ui.widgets.text_flow import SMALLEST, TextFlow

COIN = "ui/coin"
_NARROW_CARD, _WIDE_DETAIL, _ROOM_FOR_TWO_SETS = 190, 560, 800
_ROOM_FOR_FIGURES = 160
_BAND: Colour = (0, 0, 0, 0.35)


def draw_price(canvas: Canvas, cell: Rect, amount: str, size: float, colour: Colour = GOLD) -> None:
    """Draw a coin and an amount in the middle of the cell."""
    width = min(cell.width, canvas.measure(amount, size, "display") + size + 4)
    coin, figure = columns(centred(width, size, cell), size, REST, gap=4)
    canvas.image(COIN, coin)
    draw_label(canvas, amount, figure._replace(width=figure.width + 1), size, colour, "display", "left")


def draw_card(
    canvas: Canvas, rect: Rect, shown: Appraisal, palette: SignColours, *, glow: float, key: str, has_price: bool
) -> Rect:
    """Return the place of its price."""
    thing, colour, is_narrow = shown.thing, shown.colour, rect.width < _NARROW_CARD
    inner = rect.inset(2, 2)
    canvas.fill(inner, with_alpha(colour, 0.04 if colour == DIM else 0.11))
    canvas.fill(inner._replace(height=3), colour)
    body, price = rows(inner, REST, 34 * has_price, gap=0)
    grade, picture, name, tags, words = rows(body.inset(7, 5), 18, 58 if is_narrow else 74, 26, 20, REST, gap=1)
    draw_spotlight(canvas, picture.inset(-4, -22), with_alpha(colour, 0.7 + 0.6 * glow))
    draw_fitted_image(canvas, thing.icon, picture.inset(0, 2 - 3 * glow))
    cap, grade = columns(grade, 18, REST)
    draw_key_cap(canvas, key, cap)
    draw_label(canvas, shown.grade, grade, 11, colour, "display", "right")
    draw_fitted_text(canvas, thing.shown_name, name, 18, TEXT if colour == DIM else colour)
    _draw_tags(canvas, tags, shown.tags, centre=True)
    flow = TextFlow(canvas, words.moved(0, 3), palette)
    size, urgent = 12 if is_narrow else 13, [note for note in shown.notes if note.is_urgent]
    if rect.width >= _ROOM_FOR_FIGURES:  # Only a perk's card is narrower, and its description has the figures.
        with flow.leaving(flow.notes_height(urgent, size)):
            flow.figures(shown.figures, size + 2)
    # A gun's description is only flavour, but that of a ware or a perk says what it does.
    with flow.leaving(flow.notes_height(shown.notes if shown.tier else urgent, size)):
        flow.paragraph(shown.description, size + 1, TEXT if glow > 0.5 else DIM, only_whole=True)
    flow.notes(shown.notes, size)
    canvas.fill(price, _BAND)
    return price


def draw_row(canvas: Canvas, rect: Rect, shown: Appraisal, palette: SignColours, *, has_price: bool) -> Rect:
    """Return the place of its price. A mark at the right stands for the first of its notes."""
    colour, inner = shown.colour, rect.inset(2, 2)
    draw_fade(canvas, inner, with_alpha(colour, 0.08 if colour == DIM else 0.3))
    canvas.fill(inner._replace(width=3), colour)
    picture, words = columns(inner.inset(5, 1), 44, REST, gap=4)
    draw_carried(canvas, picture.inset(-2, -1), shown.thing.icon, DIM, notches=shown.tier)
    above, below = rows(words, REST, REST, gap=0)
    name, mark = columns(above, REST, 6, gap=2)
    tags, price = columns(below, REST, 52 * has_price, gap=0)
    draw_label(canvas, shown.thing.shown_name, name, 15, TEXT if colour == DIM else colour, "bold", "left")
    if shown.lack_of_room:
        draw_label(canvas, shown.lack_of_room, tags, 12, palette.bad, "bold", "left")
    else:
        _draw_tags(canvas, tags, shown.tags, centre=False)
    if shown.notes and (kind := shown.notes[0].kind) != "advances":
        canvas.fill(centred(6, 6, mark), palette.by_note(kind))
    return price


def draw_carried(
    canvas: Canvas,
    rect: Rect,
    icon: str,
    colour: Colour,
    count: str = "",
    notches: int = 0,
) -> None:
    """Draw a thing that is owned, with its count or a notch for each tier."""
    if colour != DIM:
        canvas.fill(rect.inset(2, 2), with_alpha(colour, 0.16))
    draw_fitted_image(canvas, icon, rect.inset(2, 2))
    for notch in range(notches):
        width = min(9, (rect.width - 8) / 5)
        canvas.fill(Rect(rect.x + 4 + notch * width, rect.bottom - 7, width - 2, 4), colour)
    if count:
        size = min(14, max(rect.height * 0.45, 10))
        canvas.text(count, rect.right - 2, rect.bottom - size / 2 - 1, size, WHITE, "display", "right")


def draw_detail(canvas: Canvas, area: Rect, shown: Appraisal, palette: SignColours, before: Sheet | None) -> None:
    """With `before`, the stats that would change are listed too, since no sheet is in view."""
    thing, name_colour = shown.thing, TEXT if shown.colour == DIM else shown.colour
    about, notes = area, None
    if area.width >= _WIDE_DETAIL:
        picture, about, notes = columns(area, 56 * aspect_of(thing.icon) ** 0.6, REST, area.width * 0.4, gap=12)
        draw_fitted_image(canvas, thing.icon, picture)
    heading, words = rows(about, 22, REST, gap=1)
    taken = draw_label(canvas, thing.shown_name, heading, 16, name_colour, "display", "left")
    grade = columns(heading, taken, REST, gap=10)[1]
    if canvas.measure(shown.grade, 10, "display") <= grade.width:
        taken = draw_label(canvas, shown.grade, grade, 10, shown.colour, "display", "left" if notes else "right")
        if notes:
            _draw_tags(canvas, columns(grade, taken, REST, gap=10)[1], shown.tags, centre=False)
    flow = TextFlow(canvas, words, palette)
    side = TextFlow(canvas, notes, palette) if notes else flow
    for line in shown.dealt:
        side.paragraph(line, 14 if notes else 13, AMBER)
    with flow.leaving(flow.notes_height([note for note in shown.notes if note.is_urgent and not notes], 12)):
        with flow.leaving(flow.height_of(shown.description, SMALLEST) + 4):
            flow.figures(shown.figures, 14 if notes else 13, run_on=True)
        flow.paragraph(shown.description, 14 if notes else 13, DIM)
        if before:
            flow.skip(draw_changes(canvas, flow.rest, changed_stats(before, shown.after)[:3], palette))
    side.notes(shown.notes, 14 if len(shown.notes) + len(shown.dealt) < 5 and notes else 12)


def draw_sets_and_notes(
    canvas: Canvas,
    area: Rect,
    sets: Sequence[tuple[SetProgress, list[BonusText]]],
    shown: Appraisal,
    palette: SignColours,
) -> None:
    """Tell what a card has no room for: what its sets give, its whole description, and more of its notes."""
    sets = sets[:2] if area.width >= _ROOM_FOR_TWO_SETS else sets[:1]
    *cells, rest = columns(area, *[area.width * (0.36 if len(sets) > 1 else 0.66)] * len(sets), REST, gap=10)
    for (progress, texts), cell in zip(sets, cells, strict=True):
        heading, bonuses = rows(cell, SET_ROW, REST, gap=2)
        draw_set(canvas, heading._replace(width=min(heading.width, 240)), progress, progress.held, palette)
        draw_set_bonuses(canvas, bonuses.inset(4, 0), progress, texts, 14)
    flow = TextFlow(canvas, rest, palette)
    flow.paragraph(shown.description, 13, DIM)
    flow.notes(shown.notes, 13 if len(shown.notes) < 3 else 12)


def _draw_tags(canvas: Canvas, cell: Rect, tags: Sequence[Tag], *, centre: bool) -> None:
    """Their names are left out if they would not fit."""
    side = min(cell.height, 17)
    widths = [side + 3 + canvas.measure(tag.shown_name, 13, "bold") + 8 for tag in tags]
    if not (has_names := sum(widths) - 8 <= cell.width):
        widths = [side + 2] * len(tags)
    x = cell.center_x - (sum(widths) - 8 * has_names) / 2 if centre else cell.x
    for tag, width in zip(tags, widths, strict=True):
        if x + side <= cell.right:
            canvas.icon(tag.icon, x + side / 2, cell.center_y, side)
        if has_names:
            canvas.text(tag.shown_name, x + side + 3, cell.center_y, 13, (*tag.colour, 1), "bold")
        x += width
