"""State 6: one player picks one of the perks on offer."""

from functools import partial

from redmire.platform.events import Event, KeyDown
from redmire.screens.base import MenuScreen, centred, stack
from redmire.sim.perks import OFFER_SIZE
from redmire.sim.records import PickPerk
from redmire.ui.theme import AMBER, PLAYER_COLOURS
from redmire.ui.widgets import Card, Widget


class PerkSelection(MenuScreen):
    panel = centred(680, 640)

    def widgets(self) -> list[Widget]:
        run, player = self.game.session.played, self.game.perk_due(self.game.controls.perk_pad)
        assert run is not None and player is not None, "pickperk enters this state only with a perk due"
        due, owned, co_op = (
            run.world.players[player]["perks_due"],
            run.world.perk_counts(player),
            run.header.players > 1,
        )
        self.title = f"Player {player + 1}: pick a perk" if co_op else "Pick a perk"
        self.title += f"  ({due} due)" if due > 1 else ""
        self.title_colour = PLAYER_COLOURS[player] if co_op else AMBER
        cards: list[Widget] = []
        for number, (rect, perk_id) in enumerate(
            zip(stack(self.body, OFFER_SIZE), run.perk_offer(player), strict=False), 1
        ):
            perk, pick = run.content.perks[perk_id], partial(self._pick, PickPerk(player, perk_id))
            name = f"{perk.name}  x{owned[perk_id] + 1}" if perk_id in owned else perk.name
            cards.append(Card(rect, perk.icon, name, perk.description, str(number), action=pick))
        return [*cards, *self.buttons(("Later", self.back))]

    def handle(self, event: Event) -> bool:
        cards = {str(number): card for number, card in enumerate(self.menu.widgets[:-1], 1)}
        if isinstance(event, KeyDown) and event.key in cards and self.machine.direction:
            return cards[event.key].activate()
        return super().handle(event)

    def back(self) -> None:
        self.machine.resume()

    def _pick(self, pick: PickPerk) -> None:
        self.game.session.apply(pick)
        self.game.audio.play("sfx/ui_perk")
        self.machine.resume()
