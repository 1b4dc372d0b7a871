"""What the pages of the shop share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.console.errors import ConsoleError
from redmire.game.input.desktop import Desktop
from redmire.game.presentation.damage_shares import WaveStart
from redmire.game.run.session import Session
from redmire.game.run.shopping import Move, Shopping
from redmire.game.settings import Settings
from redmire.online.online import Online
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Colour
from redmire.screens.base import ScreenContext
from redmire.sim.commands import ShopMove
from redmire.sim.modes.rules import expedition_of
from redmire.translation import _, message_of, translated
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.signs import SignColours, palette_for
from redmire.ui.theme import AMBER, PLAYER_COLOURS
from redmire.ui.widgets.menu import Menu

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules
    from redmire.sim.run import Run

# Each role has a key and a pad's button. The keys lie around the hand that moves the trooper.
SHORTCUTS = {
    "reroll": ("r", "pad_x"),
    "lock": ("e", "pad_y"),
    "go": ("g", "pad_rb"),
    "perks": ("q", "pad_lb"),
    "sell": ("x", ""),
    "merge": ("c", ""),
}
_ARROWS = {"w": "up", "a": "left", "s": "down", "d": "right"}


@dataclass(frozen=True)
class ShopContext:
    screen: ScreenContext
    session: Session
    shopping: Shopping
    settings: Settings
    keys: PlayerKeys
    desktop: Desktop
    online: Online
    wave_start: WaveStart

    @property
    def run(self) -> Run:
        assert self.session.run_on_screen
        return self.session.run_on_screen

    @property
    def expedition(self) -> ExpeditionRules:
        expedition = expedition_of(self.run.rules)
        assert expedition
        return expedition

    @property
    def players_here(self) -> Sequence[int]:
        return self.keys.controls.seats.here(self.run.header.players)

    @property
    def may_retire(self) -> bool:
        return self.online.leads or not self.session.is_shared

    @property
    def palette(self) -> SignColours:
        return palette_for(colour_blind=self.settings.colour_blind.on)

    def colour_of(self, player: int) -> Colour:
        return PLAYER_COLOURS[player] if self.run.header.players > 1 else AMBER

    def name_of(self, player: int) -> str:
        return self.online.remote_name(player) or _("P{number}").format(number=player + 1)

    def cap(self, role: str, *, pad: bool, player: int | None = None) -> str:
        key = SHORTCUTS[role][pad]
        place = None if player is None else self.keys.pad_of(player, self.run.header.players)
        return key and self.desktop.short_label(key, place)

    def new_menu(self) -> Menu:
        return Menu(self.screen.viewport, self.screen.audio.play)

    def attempt(self, move: Move) -> str:
        """Make the move, or say why it cannot be made. One that must wait for the host's answer is dropped."""
        if self.shopping.must_wait(move):
            return ""
        if isinstance(move, ShopMove) and (refusal := self.expedition.refusal(move)):
            return _(refusal)
        try:
            self.shopping.make(move)
        except ConsoleError as error:
            return translated(message_of(error))
        return ""


def with_arrows(event: Event) -> Event:
    """The keys that move a trooper also move the focus."""
    if isinstance(event, KeyDown) and event.key in _ARROWS:
        return KeyDown(_ARROWS[event.key], repeat=event.repeat)
    return event
