"""Draws a counter: its heading and money, its widgets, the panel of details, and the sheet of stats."""

from redmire.game.presentation.combinations import SetProgress, set_progress
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.text_fit import SMALLEST_TEXT, SPACING
from redmire.screens.shop.counter import Counter, ShopPage
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns, rows, spread_for
from redmire.ui.shop.appraisal import Appraisal
from redmire.ui.shop.cards import draw_detail, draw_price, draw_sets_and_notes
from redmire.ui.shop.controls import Cell, draw_backing
from redmire.ui.shop.layout import CAPTION, SMALL_CAPTION
from redmire.ui.theme import AMBER, DIM, FAINT, GREEN, TEXT, clamp, draw_label, draw_slot, with_alpha
from redmire.ui.widgets.panel_art import draw_fade, draw_frame
from redmire.ui.widgets.result_sheets import draw_damage_source
from redmire.ui.widgets.set_bonuses import bonus_texts, draw_set_bonuses
from redmire.ui.widgets.stat_sheet import (
    HEADING,
    draw_heading,
    draw_set,
    draw_stats,
    sets_between,
    tag_colour,
)
from redmire.ui.widgets.text_flow import TextFlow, wrapped

_FADING_STEPS = 20
_MESSAGE_SIZE, _MOST_MESSAGE_LINES = 16, 3
_TOP_SOURCES, _ROOM_FOR_PICTURES = 4, 170


def draw_counter(canvas: Canvas, counter: Counter) -> None:
    areas, shown = counter.areas, counter.shown
    (_draw_heading_alone if areas.has_cards else _draw_column_heading)(canvas, counter)
    draw_price(canvas, areas.money, numeral(round(counter.shown_money)), 28 if areas.has_cards else 18)
    mounts = areas.mount_cells()[: counter.context.run.world.mount_slots(counter.player)]
    with canvas.faded(0.5):
        for cell in (*areas.hand_cells(), *mounts):
            draw_slot(canvas, cell)
    _draw_pack(canvas, counter)
    if areas.damage:
        _draw_top_sources(canvas, counter, areas.damage)
    _draw_details(canvas, counter, shown)
    _draw_sheet(canvas, counter, shown)
    for control in (*counter.controls, *counter.answers):
        control.draw(canvas)
    if counter.message_left > 0:
        _draw_message(canvas, counter)


def _draw_heading_alone(canvas: Canvas, counter: Counter) -> None:
    areas, context = counter.areas, counter.context
    title = _("Wave {number} cleared").format(number=context.expedition.number)
    if counter.page is ShopPage.PERKS:
        due = int(context.run.world.players[counter.player]["perks_due"])
        title = ngettext("Pick {count} perk", "Pick {count} perks", due).format(count=due)
    has_extras = any(control.rect.overlaps(areas.extras) for control in counter.controls)
    cell = areas.title if has_extras else areas.title._replace(width=areas.extras.right - areas.title.x)
    draw_label(canvas, title.upper(), cell, 26, context.colour_of(counter.player), "display", "left")
    draw_backing(canvas, areas.money)
    _draw_captions(canvas, counter, [(areas.hands, _("IN HAND"), DIM), (areas.mounts, _("MOUNTED"), DIM)])


def _draw_captions(canvas: Canvas, counter: Counter, captions: list[tuple[Rect, str, Colour]]) -> None:
    """Each stands over its cell. If one is too long for that, they share the line out anew."""
    height, size = (CAPTION, 11) if counter.areas.has_cards else (SMALL_CAPTION, 10)
    places, texts, colours = zip(*captions, strict=True)
    cells = [Rect(place.x, place.y - height, place.width + 4, height) for place in places]
    needs = [canvas.measure(text, SMALLEST_TEXT, "display") for text in texts]
    if any(need > cell.width for need, cell in zip(needs, cells, strict=True)):
        needs = [canvas.measure(text, SMALLEST_TEXT) for text in texts]  # The face may have to give way too.
        cells = spread_for(cells[0]._replace(width=cells[-1].right - cells[0].x), needs)
    for cell, text, colour in zip(cells, texts, colours, strict=True):
        draw_label(canvas, text, cell, size, colour, "display", "left")


def _draw_pack(canvas: Canvas, counter: Counter) -> None:
    """A ware that the pack has no slot for gets an amber place."""
    areas, slots = counter.areas, counter.context.expedition.shop.ware_slots(counter.player)
    kinds = len(counter.context.run.world.ware_counts(counter.player))
    for place, cell in enumerate(counter.cells.pack_cells()):
        canvas.fill(cell.inset(0.5, 0.5), (1, 1, 1, 0.09) if place < slots else with_alpha(AMBER, 0.25))
        if place >= slots:
            draw_frame(canvas, cell, AMBER, 1)  # A legendary ware's own tint is much like amber.
    text = _("PACK: {kinds} OF {slots}").format(kinds=kinds, slots=slots)
    captions = [(areas.pack, text, AMBER if kinds >= slots else DIM), (areas.perks, _("TRAIT AND PERKS"), DIM)]
    if areas.damage:
        text = _("DAMAGE LAST WAVE") if counter.shares.is_of_a_wave else _("DAMAGE THIS RUN")
        captions.append((areas.damage, text, DIM))
    _draw_captions(canvas, counter, captions)


def _draw_top_sources(canvas: Canvas, counter: Counter, area: Rect) -> None:
    shares, height = counter.shares, area.height / _TOP_SOURCES
    draw_backing(canvas, area)
    for place, damage in enumerate(shares.sources[:_TOP_SOURCES]):
        name, amount = damage.source, damage.amount
        row = Rect(area.x, area.y + place * height, area.width, height).inset(1, 1)
        canvas.fill(row._replace(width=row.width * amount / shares.sources[0].amount), with_alpha(AMBER, 0.16))
        words = row.inset(4, 0)
        if area.width >= _ROOM_FOR_PICTURES:
            picture, words = columns(words, 2 * row.height, REST, gap=2)
            draw_damage_source(canvas, picture, damage)
        taken = draw_label(canvas, shares.percent(amount), words, 13, AMBER, "bold", "right")
        draw_label(canvas, name, columns(words, REST, taken, gap=3)[0], 13, TEXT, align="left")


def _draw_column_heading(canvas: Canvas, counter: Counter) -> None:
    areas, context, player = counter.areas, counter.context, counter.player
    colour = context.colour_of(player)
    draw_backing(canvas, areas.whole)
    draw_fade(canvas, areas.whole._replace(height=38), with_alpha(colour, 0.4))
    draw_label(canvas, context.name_of(player), areas.title, 18, TEXT, "display", "left")
    if counter.page is ShopPage.PERKS:
        draw_label(canvas, _("Pick a perk"), areas.extras, 15, TEXT, "bold", "left")
    if context.expedition.is_ready(player):
        draw_frame(canvas, areas.whole, GREEN)


def _draw_details(canvas: Canvas, counter: Counter, shown: Appraisal | None) -> None:
    areas, focus, palette, sheet = counter.areas, counter.pointed_at, counter.context.palette, counter.appraiser.sheet
    draw_backing(canvas, areas.detail)
    inner = areas.detail.inset(10 if areas.has_cards else 6, 6)
    if counter.answers:
        inner = rows(inner, REST, 34)[0]
    if counter.message_left > 0 and not areas.has_cards:
        inner = rows(inner, _message_box(canvas, counter).height, REST, gap=0)[1]
    if shown and shown.tags and areas.has_cards and not shown.is_owned:
        content = counter.context.run.content
        sets = [set_progress(content, tag.id, shown.after.tags.get(tag.id, 0)) for tag in shown.tags]
        told = [(progress, bonus_texts(progress, content, shown.after.stats["damage"])) for progress in sets]
        draw_sets_and_notes(canvas, inner, told, shown, palette)
    elif shown:
        draw_detail(canvas, inner, shown, palette, None if areas.sheet else sheet)
    elif isinstance(focus, Cell) and (progress := focus.progress):
        _draw_held_set(canvas, counter, inner, progress)
    elif areas.sheet or counter.answers:
        canvas.paragraph(_advice(counter), inner.inset(0, 4), 15 if areas.has_cards else 13, DIM)
    else:
        draw_stats(canvas, inner, sheet, sheet, palette)


def _draw_held_set(canvas: Canvas, counter: Counter, area: Rect, progress: SetProgress) -> None:
    heading, bonuses = rows(area, 22, REST, gap=0)
    title = _("{tag}: you hold {count}").format(tag=progress.tag.shown_name, count=progress.held)
    taken = draw_label(canvas, title, heading, 16, tag_colour(progress), "display", "left")
    dealt = "  ·  ".join(counter.shares.set_lines(counter.player, progress.tag))
    if counter.areas.has_cards:
        draw_label(canvas, dealt, columns(heading, taken, REST, gap=14)[1], 14, AMBER, align="left")
    else:
        flow = TextFlow(canvas, bonuses, counter.context.palette)
        flow.paragraph(dealt, 12, AMBER)
        bonuses = flow.rest
    texts = bonus_texts(progress, counter.context.run.content, counter.appraiser.sheet.stats["damage"])
    draw_set_bonuses(canvas, bonuses, progress, texts, 14 if counter.areas.has_cards else 13)


def _advice(counter: Counter) -> str:
    role = counter.pointed_at.role
    if role == "retire":
        return _("Retiring ends the run as a win. If you stay and fall, it is still a win.")
    if counter.page is ShopPage.PERKS:
        return _("Perks that you leave for later can be picked here or during the wave.")
    if role == "reroll":
        return _("A reroll draws new offers in place of all that are not locked. With all four bought, it is free.")
    return _("Money that you keep and offers that you lock are still there after the next wave.")


def sheet_caption(counter: Counter) -> str:
    """Say what the changes on the sheet would come from."""
    if not (shown := counter.shown) or shown.after == counter.appraiser.sheet:
        return ""
    if counter.pointed_at.role in counter.cells.moves:
        return _("if you sell it")
    return _("without it") if shown.is_owned else _("with it")


def _draw_sheet(canvas: Canvas, counter: Counter, shown: Appraisal | None) -> None:
    """The sets that are held are widgets. Those that an offer would begin are drawn here."""
    context, cells, before = counter.context, counter.cells, counter.appraiser.sheet
    after = shown.after if shown else before
    if sheet := counter.areas.sheet:
        draw_backing(canvas, sheet)
        inner, first = sheet.inset(6, 6), cells.set_cell(0)
        caption = sheet_caption(counter)
        stats = draw_heading(canvas, inner._replace(height=first.y - HEADING - 4 - inner.y), _("STATS"), caption)
        draw_stats(canvas, stats, before, after, context.palette)
        draw_heading(canvas, first.moved(0, -HEADING), _("SETS"))
        if not (before.tags or after.tags):
            canvas.paragraph(_("Things that share a tag make a set."), first._replace(height=40), 13, FAINT)
    begun = [pair for pair in sets_between(context.run.content, before, after) if not pair[0].held]
    for place, (progress, later) in zip(range(len(cells.held_sets), cells.set_places), begun, strict=False):
        draw_set(canvas, cells.set_cell(place), progress, later, context.palette)


def _message_box(canvas: Canvas, counter: Counter) -> Rect:
    """A refusal stands right under the offers. It hides a lone player's locks, and moves the others' details down."""
    detail = counter.areas.detail
    lines = min(len(wrapped(canvas, counter.message, _MESSAGE_SIZE, detail.width - 16)), _MOST_MESSAGE_LINES)
    box = detail._replace(height=lines * _MESSAGE_SIZE * SPACING + 13)
    return box.moved(0, -box.height - 4) if counter.areas.has_cards else box


def _draw_message(canvas: Canvas, counter: Counter) -> None:
    box, bad = _message_box(canvas, counter), counter.context.palette.bad
    with canvas.faded(clamp(counter.message_left / _FADING_STEPS)):
        canvas.fill(box, (0.16, 0.02, 0.02, 1))
        draw_frame(canvas, box, bad, 1)
        canvas.paragraph(counter.message, box.inset(8, 5.5), _MESSAGE_SIZE, bad, "center")
