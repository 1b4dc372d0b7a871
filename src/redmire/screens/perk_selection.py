"""State 6: one player picks one of the perks on offer."""

from dataclasses import dataclass
from functools import partial

from redmire.game.perk_picker import PerkPicker
from redmire.game.session import Session
from redmire.platform.events import Event, KeyDown
from redmire.screens.base import MenuScreen
from redmire.sim.perks import OFFER_SIZE
from redmire.ui.layout import centred, stack
from redmire.ui.theme import AMBER, PLAYER_COLOURS
from redmire.ui.widgets import Card, Widget


@dataclass(eq=False)
class PerkSelection(MenuScreen):
    session: Session
    picker: PerkPicker

    panel = centred(680, 640)

    def widgets(self) -> list[Widget]:
        run, player = self.session.require_played().track.run, self.picker.player
        due, owned = run.world.players[player]["perks_due"], run.world.perk_counts(player)
        co_op = run.header.players > 1
        self.title = f"Player {player + 1}: pick a perk" if co_op else "Pick a perk"
        self.title += f"  ({due} due)" if due > 1 else ""
        self.title_colour = PLAYER_COLOURS[player] if co_op else AMBER
        cards: list[Widget] = []
        for rect, perk_id in zip(stack(self.body, OFFER_SIZE), run.perk_offer(player), strict=False):
            perk, pick = run.content.perks[perk_id], partial(self.attempt, partial(self._pick, perk_id))
            name = f"{perk.name}  x{owned[perk_id] + 1}" if perk_id in owned else perk.name
            cards.append(Card(rect, perk.icon, name, perk.description, str(len(cards) + 1), action=pick))
        return [*cards, *self.buttons(("Later", self.back))]

    def handle(self, event: Event) -> bool:
        cards = {str(number): card for number, card in enumerate(self.menu.widgets[:-1], 1)}
        if isinstance(event, KeyDown) and event.key in cards and not self.machine.is_leaving:
            return cards[event.key].activate()
        return super().handle(event)

    def back(self) -> None:
        self.machine.resume()

    def _pick(self, perk: str) -> None:
        self.picker.pick(perk)
        self.stage.audio.play("sfx/ui_perk")
