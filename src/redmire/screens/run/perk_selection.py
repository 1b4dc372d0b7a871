"""The players pick the perks that are due, one after another."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from redmire.game.run.perk_picker import PerkPicker
from redmire.game.run.session import Session
from redmire.platform.events import Event, KeyDown, SticksMoved
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import SLIDE_MS, MenuScreen
from redmire.screens.run.field_view import FieldView
from redmire.sim.perk_offers import OFFER_SIZE
from redmire.sim.preview import Sheet
from redmire.translation import _, ngettext, pgettext
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.shop.appraisal import Appraiser
from redmire.ui.signs import palette_for
from redmire.ui.theme import AMBER, DIM, PLAYER_COLOURS, draw_label, draw_plate, draw_slot, ease_out
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.build_sheet import draw_build
from redmire.ui.widgets.menu import BACK_KEYS
from redmire.ui.widgets.perk_card import PerkCard
from redmire.ui.widgets.stat_sheet import SET_ROW, changed_stats, draw_changes, draw_set, draw_stats, sets_between
from redmire.ui.widgets.text_flow import TextFlow

_REROLL_KEY, _REROLL_BUTTON = "r", "pad_x"
_BUILD_WIDTH, _BUILD_HEIGHT, _CHANGES_WIDTH = 300, 210, 250
_FEWEST_CHIPS = 6
_WHOLE, _SIDE_SIZE, _BELOW_THE_HUD = centred(930, 690), (450, 590), 130
_STEPS_FOR_AN_ANSWER = 120  # from the host


@dataclass(eq=False)
class PerkSelection(MenuScreen):
    session: Session
    picker: PerkPicker
    keys: PlayerKeys
    view: FieldView

    def __post_init__(self) -> None:
        super().__post_init__()
        self._awaiting = 0

    def enter(self) -> None:
        right = self.context.viewport.size[0] - self.context.viewport.stage_origin[0]
        self.panel = Rect(right - _SIDE_SIZE[0], _BELOW_THE_HUD, *_SIDE_SIZE) if self.session.is_shared else _WHOLE
        super().enter()

    def title(self) -> str:
        return self._title

    def widgets(self) -> list[Widget]:
        run, player = self.session.require_played().track.run, self.picker.player
        due, owned = run.world.players[player]["perks_due"], run.world.perk_counts(player)
        co_op, self._shown_for = len(self.keys.controls.seats.here(run.header.players)) > 1, self._offer()
        self._title = _("Player {number}: pick a perk").format(number=player + 1) if co_op else _("Pick a perk")
        if due > 1:
            self._title = ngettext("{title}  ({count} due)", "{title}  ({count} due)", int(due)).format(
                title=self._title, count=due
            )
        self.title_colour = PLAYER_COLOURS[player] if co_op else AMBER
        cards: list[Widget] = []
        appraiser, self._palette = Appraiser(run, player), palette_for(colour_blind=self.view.settings.colour_blind.on)
        self._sheet, self._sheets_after = appraiser.sheet, list[Sheet]()
        for rect, perk_id in zip(stack(self._areas()[0], OFFER_SIZE), run.perk_offer(player), strict=False):
            perk, pick = run.content.perks[perk_id], partial(self.attempt, partial(self._pick, perk_id))
            name = f"{perk.shown_name}  x{owned[perk_id] + 1}" if perk_id in owned else perk.shown_name
            shown = appraiser.offered(perk)
            self._sheets_after.append(shown.after)
            cards.append(PerkCard(rect, perk, name, str(len(cards) + 1), shown.notes, self._palette, action=pick))
        left = run.rerolls_left(player)
        reroll = _("Reroll ({count})").format(count=left), partial(self.attempt, self._reroll) if left else None
        return [*cards, *self.buttons(reroll, (pgettext("put it off", "Later"), self.back))]

    def handle(self, event: Event) -> bool:
        if self.machine.is_leaving:
            return False
        leaves = isinstance(event, KeyDown) and event.key in BACK_KEYS
        if isinstance(event, KeyDown | SticksMoved) and not (leaves or self.picker.listens_to(event.pad)):
            return True
        if self.session.is_shared and self._is_for_the_fight(event):
            return False
        *cards, reroll, __ = self.menu.widgets
        by_key = {str(number): card for number, card in enumerate(cards, 1)}
        by_key |= dict.fromkeys((_REROLL_KEY, _REROLL_BUTTON), reroll)
        if isinstance(event, KeyDown) and event.key in by_key:
            if not (event.repeat or by_key[event.key].activate()):
                self.context.audio.play("sfx/ui_error")
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        self._awaiting = max(0, self._awaiting - 1)
        if self.session.is_shared and not self.machine.is_leaving and self._offer() != self._shown_for:
            self._awaiting = 0
            self.picker.go_on()
            self._show_next_offer()

    def draw(self, canvas: Canvas) -> None:
        """Online the fight goes on, and the player may move and fire."""
        if self.session.is_shared and (run := self.session.run_on_screen):
            self.view.draw(canvas, run)
        super().draw(canvas)

    def dim(self, canvas: Canvas) -> None:
        if not self.session.is_shared:
            super().dim(canvas)

    def slid(self, canvas: Canvas, order: int) -> AbstractContextManager[None]:
        if self.panel is _WHOLE:
            return super().slid(canvas, order)
        left, top = self.context.viewport.stage_origin
        return canvas.shifted(left + self.panel.width * (1 - ease_out(self.machine.timeline / SLIDE_MS)), top)

    def back(self) -> None:
        self.machine.resume()

    def draw_body(self, canvas: Canvas) -> None:
        if (run := self.session.run_on_screen) is None:
            return
        after = self._sheets_after[self.menu.index] if self.menu.index < len(self._sheets_after) else self._sheet
        if self.panel is not _WHOLE:
            self._draw_changes(canvas, after)
            return
        __, build, sheet, hint = self._areas()
        draw_build(canvas, build, run, self.picker.player)
        draw_slot(canvas, sheet)
        sets = sets_between(run.content, self._sheet, after)
        stats, chips = rows(sheet.inset(8, 6), REST, SET_ROW * bool(sets), gap=2)
        draw_stats(canvas, stats, self._sheet, after, self._palette)
        for cell, (progress, later) in zip(spread(chips, max(len(sets), _FEWEST_CHIPS), gap=0), sets, strict=False):
            draw_set(canvas, cell, progress, later, self._palette)
        if self.context.guard.is_refusing_picks:
            draw_label(canvas, _("Hold your fire, then pick"), hint, 15, AMBER, "bold")
        elif run.rerolls_left(self.picker.player):
            pad = self.keys.pad_of(self.picker.player, run.header.players)
            key = self.keys.hints.desktop.key_label(_REROLL_KEY if pad is None else _REROLL_BUTTON, pad)
            text = _("{key} rerolls the offer").format(key=key)
            draw_label(canvas, text, hint, 15, DIM)

    def _draw_changes(self, canvas: Canvas, after: Sheet) -> None:
        """A whole sheet would hide the fight, so only what changes stands beside the panel, with the notes."""
        card, changes = self.menu.focus, changed_stats(self._sheet, after)
        notes = card.notes if isinstance(card, PerkCard) else []
        lines = sum(1 + int(canvas.measure(note.text, 13) // (_CHANGES_WIDTH - 60)) for note in notes)
        if height := 18 * (len(changes) + lines):
            plate = Rect(self.panel.x - _CHANGES_WIDTH, self.panel.y, _CHANGES_WIDTH, height + 16)
            draw_plate(canvas, plate)
            flow = TextFlow(canvas, plate.inset(8, 7.5), self._palette)
            flow.skip(draw_changes(canvas, flow.rest, changes, self._palette))
            flow.notes(notes, 13)

    def _areas(self) -> list[Rect]:
        """Return the places of the offer, the build, the stats and a hint."""
        offer, side = columns(self.body, REST, _BUILD_WIDTH * (self.panel is _WHOLE), gap=12 * (self.panel is _WHOLE))
        return [offer, *rows(side, _BUILD_HEIGHT, REST, 18, gap=4)]

    def _is_for_the_fight(self, event: Event) -> bool:
        is_beside = not self.panel.contains(*self.context.viewport.stage_pointer)
        return isinstance(event, SticksMoved) or (isinstance(event, KeyDown) and event.key == "mouse1" and is_beside)

    def _offer(self) -> object:
        """This changes whenever the offer does."""
        fields = ["perks_due", "perks_picked", "rerolls_used", "alive"]
        return self.session.require_played().track.run.world.players[fields][self.picker.player].tolist()

    def _pick(self, perk: str) -> None:
        if self._may_ask():
            self.picker.pick(perk)
            self.context.audio.play("sfx/ui_perk")
            self._show_next_offer()

    def _reroll(self) -> None:
        if self._may_ask():
            self.picker.reroll()
            self.context.audio.play("sfx/ui_reroll")
            self._show_next_offer(self.menu.index)

    def _may_ask(self) -> bool:
        """A guest's second press would otherwise answer an offer that they have not seen."""
        if self._awaiting:
            return False
        self._awaiting = _STEPS_FOR_AN_ANSWER * self.session.is_guest
        return True

    def _show_next_offer(self, focus: int = 0) -> None:
        if not self.machine.is_leaving:
            self.context.guard.ask()
            self.menu.show(self.widgets(), focus)
