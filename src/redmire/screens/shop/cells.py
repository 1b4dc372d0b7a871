"""The widgets of a counter that show things: offers, perks, a reward, what is carried, and the sets."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from redmire.content.expedition import Site
from redmire.content.powers import Trait, Ware
from redmire.game.presentation.builds import guns_of, mounts_of, perks_of
from redmire.game.presentation.combinations import SetProgress, sets_of
from redmire.game.run.shopping import Move
from redmire.languages.formats import with_commas
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.shop.context import ShopContext
from redmire.sim.commands import PickPerk, ShopMove
from redmire.sim.perk_offers import OFFER_SIZE
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.shop.appraisal import Appraisal, Appraiser
from redmire.ui.shop.cards import draw_card, draw_carried, draw_price, draw_row
from redmire.ui.shop.controls import Cell, Control
from redmire.ui.shop.layout import CounterAreas
from redmire.ui.signs import GOLD, RARITY_COLOURS, TEAL, tier_colour
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_label, ease_out, with_alpha
from redmire.ui.widgets.panel_art import draw_fitted_image, draw_fitted_text, draw_frame, draw_spotlight
from redmire.ui.widgets.stat_sheet import SET_ROW, draw_set

_DEALING_STEPS, _DEALING_GAP = 9, 2
_CHIP, _NARROWEST_CHIP = 44, 32
_MOST_SET_ROWS = 10


@dataclass(eq=False)
class Cells:
    context: ShopContext
    player: int
    areas: CounterAreas
    appraiser: Appraiser
    uses_pad: bool
    age_of: Callable[[tuple[str, object]], int]  # It counts the steps since a card was dealt.

    def __post_init__(self) -> None:
        self.dealt: list[tuple[str, object]] = []
        self.moves: dict[str, list[ShopMove]] = {}  # These can be made with the owned thing that has this role.
        chips = self.areas.set_chips
        self._most_sets = int(chips.width // _NARROWEST_CHIP) if chips else _MOST_SET_ROWS
        self.held_sets = sets_of(self.context.run.content, self.appraiser.sheet)[: self._most_sets]

    def offers(self, make: Callable[[Move], bool]) -> list[Control]:
        shop, cards, locks = self.context.expedition.shop, [], []
        offers = shop.offers(self.player)
        for slot, (whole, offer) in enumerate(zip(self.areas.offer_cells(len(offers)), offers, strict=True)):
            rect, lock = self.areas.with_lock(whole)
            buy = partial(make, ShopMove(self.player, "buy", slot))
            if offer is None:
                cards.append(self._cell(whole, "", f"offer {slot}", _draw_bought, buy))
                continue
            shown = self.appraiser.offered(offer.item, offer.tier)
            cards.append(self._card(rect, slot, shown, buy, offer.price, is_locked=offer.locked))
            toggle = partial(make, ShopMove(self.player, "lock", slot))
            paint = partial(self._draw_lock, offer.locked, cards[-1])
            locks.append(self._cell(lock, _("Lock"), f"lock {slot}", paint, toggle, cards[-1].appraise))
        return [*cards, *locks]

    def perks(self, pick: Callable[[Move], bool]) -> list[Control]:
        run, cards = self.context.run, []
        for slot, (rect, perk) in enumerate(
            zip(self.areas.offer_cells(OFFER_SIZE), run.perk_offer(self.player), strict=False)
        ):
            shown = self.appraiser.offered(run.content.perks[perk])
            cards.append(self._card(rect, slot, shown, partial(pick, PickPerk(self.player, perk))))
        return [*cards]

    def reward(self, site: Site, ware: Ware | None, take: Callable[[], None]) -> Control:
        shown = replace(self.appraiser.owned(ware), after=self.appraiser.sheet, dealt=()) if ware else None
        appraise = (lambda: shown) if shown else None
        return self._cell(
            self.areas.offers, site.shown_name, "offer 0", partial(self._draw_reward, site, shown), take, appraise
        )

    def carried(self, ask: Callable[[str, list[ShopMove]], None]) -> list[Control]:
        run, player, appraiser, cells = self.context.run, self.player, self.appraiser, list[Cell]()

        def add(rect: Rect, name: str, role: str, look: partial[None], appraise: Callable[[], Appraisal]) -> None:
            action = partial(ask, role, self.moves[role]) if role in self.moves else None
            cells.append(
                self._cell(rect, name, role, lambda canvas, cell: look(canvas, cell.rect), action, cache(appraise))
            )

        for place, (rect, gun) in enumerate(zip(self.areas.hand_cells(), guns_of(run, player), strict=False)):
            look = partial(draw_carried, icon=gun.kind.icon, colour=TEAL, notches=gun.level)
            add(rect, gun.kind.shown_name, f"hand {place}", look, partial(appraiser.in_hand, gun))
        for place, (rect, (kind, tier)) in enumerate(
            zip(self.areas.mount_cells(), mounts_of(run, player), strict=False)
        ):
            merge, role = ShopMove(player, "merge", place), f"mount {place}"
            self.moves[role] = [merge, ShopMove(player, "sell_gun", place)]
            mark = "" if self.context.expedition.refusal(merge) else "+"
            look = partial(draw_carried, icon=kind.icon, colour=tier_colour(tier), count=mark, notches=tier)
            add(rect, kind.shown_name, role, look, partial(appraiser.mount, place))
        first, wares, perks = len(cells), self.context.expedition.shop.pack(player), perks_of(run, player)
        for rect, (ware, count) in zip(self.pack_cells(), wares, strict=False):
            role = f"ware {ware.id}"
            self.moves[role] = [ShopMove(player, "sell", ware=ware.id)]
            # Columns leave out tints, which would double the draw calls of four full builds.
            colour = RARITY_COLOURS[ware.rarity] if self.areas.has_cards else DIM
            look = partial(draw_carried, icon=ware.icon, colour=colour, count=str(count) * (count > 1))
            add(rect, ware.shown_name, role, look, partial(appraiser.owned, ware))
        traits = [power for power in run.world.held_powers(player) if isinstance(power, Trait) and not power.tag]
        places = self.areas.perk_cells(len(perks) + bool(traits))
        if traits:
            trooper = run.world.troopers[player]
            look = partial(draw_carried, icon=trooper.icon, colour=DIM)
            add(places.pop(0), trooper.shown_name, "traits", look, partial(appraiser.traits, traits))
        for rect, (perk, count) in zip(places, perks, strict=True):
            look = partial(draw_carried, icon=perk.icon, colour=DIM, count=str(count) * (count > 1))
            add(rect, perk.shown_name, f"perk {perk.id}", look, partial(appraiser.owned, perk))
        for cell in cells[first:]:
            cell.has_slot = False  # The pack's slots are drawn all at once, with the empty ones.
        return [*cells]

    def sets(self, pointed_at: Callable[[], Appraisal | None]) -> list[Control]:
        def paint(progress: SetProgress, canvas: Canvas, cell: Cell) -> None:
            after = shown.after if (shown := pointed_at()) else self.appraiser.sheet
            draw_set(canvas, cell.rect, progress, after.tags.get(progress.tag.id, 0), self.context.palette)

        cells = list[Control]()
        for place, progress in enumerate(self.held_sets):
            cell = self._cell(
                self.set_cell(place), progress.tag.shown_name, f"set {progress.tag.id}", partial(paint, progress)
            )
            cell.progress, cell.has_slot = progress, False
            cells.append(cell)
        return cells

    @property
    def set_places(self) -> int:
        """There is room for the sets that are held, and for two that an offer would begin."""
        return min(len(self.held_sets) + 2, self._most_sets)

    def set_cell(self, place: int) -> Rect:
        if chips := self.areas.set_chips:
            width = min(chips.width / self.set_places, _CHIP)
            return Rect(chips.x + place * width, chips.y, width, chips.height)
        assert self.areas.sheet
        inner = self.areas.sheet.inset(6, 6)
        return Rect(inner.x, inner.bottom - (self.set_places - place) * SET_ROW, inner.width, SET_ROW)

    def pack_cells(self) -> list[Rect]:
        kinds = len(self.context.run.world.ware_counts(self.player))
        return self.areas.pack_cells(self.context.expedition.shop.ware_slots(self.player), kinds)

    def _cell(
        self,
        rect: Rect,
        label: str,
        role: str,
        paint: Callable[[Canvas, Cell], object],
        action: Callable[[], object] | None = None,
        appraise: Callable[[], Appraisal] | None = None,
    ) -> Cell:
        accent = self.context.colour_of(self.player)
        return Cell(rect, label, role, paint=paint, action=action, appraise=appraise, accent=accent)

    def _card(
        self,
        rect: Rect,
        slot: int,
        shown: Appraisal,
        action: Callable[[], bool],
        price: int | None = None,
        *,
        is_locked: bool = False,
    ) -> Cell:
        context, role, has_price = self.context, f"offer {slot}", price is not None
        self.dealt.append(card := (role, shown.thing.id))
        is_affordable = (price or 0) <= context.expedition.shop.money(self.player)

        def paint(canvas: Canvas, cell: Cell) -> None:
            dealt = ease_out((self.age_of(card) - slot * _DEALING_GAP) / _DEALING_STEPS)
            is_on_its_way = ShopMove(self.player, "buy", slot) in context.shopping.unanswered(self.player)
            with canvas.faded(dealt * (0.35 if is_on_its_way else 1)):
                if self.areas.has_cards:
                    key = "" if self.uses_pad else str(slot + 1)
                    with canvas.shifted(0, 12 * (dealt - 1)):
                        place = draw_card(
                            canvas, rect, shown, context.palette, glow=cell.glow, key=key, has_price=has_price
                        )
                else:
                    place = draw_row(canvas, rect, shown, context.palette, has_price=has_price)
                if has_price:
                    size = 21 if self.areas.has_cards else 15
                    draw_price(canvas, place, str(price), size, GOLD if is_affordable else context.palette.bad)
            if is_locked:
                draw_frame(canvas, rect, with_alpha(TEXT, 0.55))

        return self._cell(rect, shown.thing.shown_name, role, paint, action, lambda: shown)

    def _draw_lock(self, is_locked: bool, card: Cell, canvas: Canvas, cell: Cell) -> None:
        rect, colour = cell.rect, TEXT if is_locked else FAINT
        cap = self.context.cap("lock", pad=self.uses_pad, player=self.player) if max(card.glow, cell.glow) > 0.5 else ""
        if is_locked:
            canvas.fill(rect.inset(2, 2), with_alpha(WHITE, 0.2))
        if self.areas.has_cards:
            key, words, picture = columns(rect.inset(8, 4), 18, REST, 18)
            # Translators: "Lock" is the verb. A locked offer stays in the shop.
            draw_label(canvas, _("Kept for later") if is_locked else _("Lock"), words, 14, colour, "bold")
        else:
            picture, key = rows(centred(16, 36, rect), 16, 16, gap=4) if cap else [centred(16, 16, rect)] * 2
        canvas.image("ui/lock", picture, with_alpha(WHITE, 1 if is_locked else 0.4))
        draw_key_cap(canvas, cap, key)

    def _draw_reward(self, site: Site, shown: Appraisal | None, canvas: Canvas, cell: Cell) -> None:
        """The panel of details tells the rest about the ware."""
        scale, inner = 1.0 if self.areas.has_cards else 0.62, cell.rect.inset(10, 10)
        gifts = [shown.thing.shown_name] if shown else []
        if site.money:
            gifts.append(_("{amount} money").format(amount=site.money))
        if site.perks:
            gifts.append(ngettext("{count} perk", "{count} perks", site.perks).format(count=site.perks))
        heading, picture, name, about = rows(inner, 44 * scale, REST, 40 * scale, 52, gap=2)
        draw_fitted_text(canvas, site.shown_name.upper(), heading, 30 * scale, AMBER)
        draw_spotlight(
            canvas, centred(picture.height * 3, picture.height * 1.7, picture), shown.colour if shown else GOLD
        )
        draw_fitted_image(canvas, shown.thing.icon if shown else site.icon, picture.inset(0, 14 * scale * scale))
        if gifts:
            draw_fitted_text(canvas, _("Your reward: {gifts}").format(gifts=with_commas(gifts)), name, 24 * scale, GOLD)
        canvas.paragraph(site.shown(site.reward), about, 17 if self.areas.has_cards else 13, DIM, "center")


def _draw_bought(canvas: Canvas, cell: Cell) -> None:
    canvas.icon(
        "ui/check", cell.rect.center_x, cell.rect.center_y, min(44, cell.rect.height * 0.6), with_alpha(WHITE, 0.3)
    )
