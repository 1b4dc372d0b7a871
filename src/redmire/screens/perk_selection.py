"""State 6: the players pick the perks that are due, one after another."""

from dataclasses import dataclass
from functools import partial

from redmire.game.builds import evolution_by
from redmire.game.perk_picker import PerkPicker
from redmire.game.session import Session
from redmire.platform.events import Event, KeyDown, SticksMoved
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen
from redmire.sim.perks import OFFER_SIZE
from redmire.ui.build_sheet import draw_build
from redmire.ui.click_guard import ClickGuard
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.menu import BACK_KEYS
from redmire.ui.perk_card import PerkCard
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.theme import AMBER, DIM, PLAYER_COLOURS, draw_label
from redmire.ui.widgets import Widget

QUIET_STEPS = 30
_REROLL_KEY, _REROLL_BUTTON = "r", "pad_x"
_BUILD_WIDTH = 300


@dataclass(eq=False)
class PerkSelection(MenuScreen):
    session: Session
    picker: PerkPicker
    keys: PlayerKeys

    panel = centred(930, 690)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._clicks = ClickGuard(QUIET_STEPS, ("mouse1", "space"))  # the space bar is what opens it

    def enter(self) -> None:
        self._clicks.begin()
        super().enter()

    def widgets(self) -> list[Widget]:
        run, player = self.session.require_played().track.run, self.picker.player
        due, owned = run.world.players[player]["perks_due"], run.world.perk_counts(player)
        co_op = run.header.players > 1
        self.title = f"Player {player + 1}: pick a perk" if co_op else "Pick a perk"
        self.title += f"  ({due} due)" if due > 1 else ""
        self.title_colour = PLAYER_COLOURS[player] if co_op else AMBER
        cards: list[Widget] = []
        for rect, perk_id in zip(stack(self._areas()[0], OFFER_SIZE), run.perk_offer(player), strict=False):
            perk, pick = run.content.perks[perk_id], partial(self.attempt, partial(self._pick, perk_id))
            name = f"{perk.name}  x{owned[perk_id] + 1}" if perk_id in owned else perk.name
            evolves = "" if perk_id in owned else evolution_by(run, player, perk_id)
            cards.append(PerkCard(rect, perk, name, str(len(cards) + 1), evolves, action=pick))
        left = run.rerolls_left(player)
        reroll = f"Reroll ({left})", partial(self.attempt, self._reroll) if left else None
        return [*cards, *self.buttons(reroll, ("Later", self.back))]

    def handle(self, event: Event) -> bool:
        if self.machine.is_leaving:
            return False
        leaves = isinstance(event, KeyDown) and event.key in BACK_KEYS
        if isinstance(event, KeyDown | SticksMoved) and not (leaves or self.picker.listens_to(event.pad)):
            return True
        if self._clicks.swallows(event):
            return True
        *cards, reroll, _ = self.menu.widgets
        by_key = {str(number): card for number, card in enumerate(cards, 1)}
        by_key |= dict.fromkeys((_REROLL_KEY, _REROLL_BUTTON), reroll)
        if isinstance(event, KeyDown) and event.key in by_key:
            if not (event.repeat or by_key[event.key].activate()):
                self.stage.audio.play("sfx/ui_error")
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        self._clicks.step()

    def back(self) -> None:
        self.machine.resume()

    def draw_body(self, canvas: Canvas) -> None:
        if (run := self.session.shown) is None:
            return
        _, build, hint = self._areas()
        draw_build(canvas, build, run, self.picker.player)
        if self._clicks.is_refusing:
            draw_label(canvas, "Hold your fire, then pick", hint, 15, AMBER, "bold")
        elif run.rerolls_left(self.picker.player):
            key = _REROLL_BUTTON if self.keys.has_pad(self.picker.player, run.header.players) else _REROLL_KEY
            draw_label(canvas, f"{self.keys.hints.desktop.key_label(key)} rerolls the offer", hint, 15, DIM)

    def _areas(self) -> list[Rect]:
        """The offer, the build and a hint."""
        offer, side = columns(self.body, REST, _BUILD_WIDTH, gap=12)
        return [offer, *rows(side, REST, 22)]

    def _pick(self, perk: str) -> None:
        self.picker.pick(perk)
        self.stage.audio.play("sfx/ui_perk")
        self._show_next_offer()

    def _reroll(self) -> None:
        self.picker.reroll()
        self.stage.audio.play("sfx/ui_reroll")
        self._show_next_offer(self.menu.index)

    def _show_next_offer(self, focus: int = 0) -> None:
        if not self.machine.is_leaving:
            self._clicks.begin()
            self.menu.show(self.widgets(), focus)
