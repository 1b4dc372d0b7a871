"""Where the parts of the shop go, in stage units. A wide window lends it room on both sides of the stage."""

from typing import NamedTuple

from redmire.game.viewport import STAGE_HEIGHT, STAGE_WIDTH
from redmire.render.canvas import Rect
from redmire.sim.dtypes import MAX_MOUNTS
from redmire.ui.layout import REST, centred, columns, icon_grid, rows, spread, stack

_WIDEST, _MARGIN, _FOOTER = 1280, 10, 62
_ROOM_FOR_A_SHEET = 440
_LARGEST_ICON, _WIDEST_PACK = 40, 206
CAPTION, SMALL_CAPTION = 18, 14


class CounterAreas(NamedTuple):
    """A lone player has cards side by side. Several have a column each, with the offers as rows."""

    whole: Rect
    has_cards: bool
    title: Rect
    money: Rect
    extras: Rect  # This holds the buttons that are there only now and then.
    reroll: Rect
    go: Rect
    offers: Rect
    detail: Rect
    hands: Rect
    mounts: Rect
    pack: Rect
    perks: Rect  # The trooper's traits come first here, as one.
    sheet: Rect | None
    set_chips: Rect | None  # The sets are here when there is no sheet.
    damage: Rect | None = None  # A lone player sees the greatest sources of damage here.

    def offer_cells(self, count: int) -> list[Rect]:
        return spread(self.offers, count) if self.has_cards else stack(self.offers, count, gap=3)

    def with_lock(self, cell: Rect) -> list[Rect]:
        return rows(cell, REST, 26, gap=3) if self.has_cards else columns(cell, REST, 26, gap=2)

    def hand_cells(self) -> list[Rect]:
        return stack(self.hands, 2, gap=3) if self.has_cards else spread(self.hands, 2, gap=2)

    def mount_cells(self) -> list[Rect]:
        if self.has_cards:
            return [cell for row in stack(self.mounts, 2, gap=3) for cell in spread(row, MAX_MOUNTS // 2, gap=3)]
        return spread(self.mounts, MAX_MOUNTS, gap=2)

    def pack_cells(self, slots: int, kinds: int) -> list[Rect]:
        """A site's gift may bring more kinds of ware than there are slots."""
        return [cell.inset(0.5, 0.5) for cell in icon_grid(self.pack, max(slots, kinds), _LARGEST_ICON)]

    def perk_cells(self, count: int) -> list[Rect]:
        return [cell.inset(0.5, 0.5) for cell in icon_grid(self.perks, count, _LARGEST_ICON)]


def shop_area(viewport_width: float) -> Rect:
    return centred(min(max(viewport_width, STAGE_WIDTH), _WIDEST), STAGE_HEIGHT).inset(_MARGIN, _MARGIN)


def lay_out_shop(area: Rect, counters: int) -> tuple[list[CounterAreas], Rect]:
    """Return each counter's places, and that of the forecast."""
    body, footer = rows(area, REST, _FOOTER)
    if counters > 1:
        return [_column(cell) for cell in spread(body, counters)], footer
    side = min(area.width * 0.24, 280)
    forecast, go = columns(footer, REST, side)
    return [_alone(body, side, go)], forecast


def _alone(area: Rect, side: float, go: Rect) -> CounterAreas:
    main, sheet = columns(area, REST, side)
    head, offers, detail, carried = rows(main, 44, REST, 116, 100)
    title, extras, money, reroll = columns(head, REST, 200, 112, spread(offers, 4)[0].width)
    hands, mounts, owned = columns(rows(carried, CAPTION, REST, gap=0)[1], 86, 176, REST, gap=12)
    pack, perks, damage = columns(
        owned, min(owned.width * 0.35, _WIDEST_PACK), REST, min(owned.width * 0.32, _WIDEST_PACK), gap=10
    )
    return CounterAreas(
        area,
        True,
        title,
        money,
        extras.inset(0, 4),
        reroll,
        go,
        offers,
        detail,
        hands,
        mounts,
        pack,
        perks,
        sheet,
        None,
        damage,
    )


def _column(area: Rect) -> CounterAreas:
    inner, sheet, chips = area.inset(6, 6), None, None
    if area.width >= _ROOM_FOR_A_SHEET:
        inner, sheet = columns(inner, REST, max(inner.width * 0.36, 184))
    head, offers, buttons, detail, guns, owned = rows(inner, 30, 196, 32, REST, 32, 92, gap=4)
    if sheet is None:
        owned, chips = rows(owned, REST, 22, gap=2)
    title, extras, money = columns(head, 30, REST, 76, gap=3)
    pack, perks = spread(rows(owned, SMALL_CAPTION, REST, gap=0)[1], 2, gap=6)
    reroll, go = columns(buttons, buttons.width * 0.56, REST, gap=4)
    hands, mounts = columns(guns, guns.width / 3 - 4, REST)
    return CounterAreas(
        area, False, title, money, extras, reroll, go, offers, detail, hands, mounts, pack, perks, sheet, chips
    )
