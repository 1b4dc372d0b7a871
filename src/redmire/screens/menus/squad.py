"""The Play menu's four seats: joining, leaving, and each player's trooper."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.content.schema import MAX_PLAYERS
from redmire.game.input.desktop import Desktop
from redmire.game.input.seats import Device
from redmire.game.run.loadout import Loadout
from redmire.platform.audio import Audio
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.theme import DIM, PLAYER_COLOURS, draw_label
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.menu import BACK_KEYS, CONFIRM_KEYS
from redmire.ui.widgets.panel_art import draw_fitted_text
from redmire.ui.widgets.seat_card import draw_open_seat, draw_taken_seat

_TROOPER_KEYS = {"q": -1, "pad_lb": -1, "e": 1, "pad_rb": 1}


@dataclass(eq=False)
class Squad:
    desktop: Desktop
    loadout: Loadout
    audio: Audio
    choose_trooper: Callable[[int], None]  # of this player

    @property
    def devices(self) -> list[Device]:
        return self.desktop.seats.devices

    def fit(self) -> None:
        self.desktop.seats.fit(self.desktop.pads())

    def handle(self, event: KeyDown) -> bool:
        """A pad that is not plugged in is a script's, which works the menu and takes no seat."""
        seats, device = self.desktop.seats, event.pad
        if device is not None and device not in self.desktop.pads():
            return False
        if device not in self.devices:
            if event.key not in CONFIRM_KEYS:
                return False
            if not event.repeat:
                self.audio.play("sfx/ui_join" if seats.join(device) else "sfx/ui_error")
            return True
        player = self.devices.index(device)
        if event.key in _TROOPER_KEYS:
            self.loadout.step_trooper(player, _TROOPER_KEYS[event.key])
            self.audio.play("sfx/ui_hover")
            return True
        if event.key in BACK_KEYS and player > 0 and not event.repeat:
            seats.leave(device)
            self.loadout.remove_player(player)
            self.audio.play("sfx/ui_back")
            return True
        return False

    def widgets(self, area: Rect) -> list[Widget]:
        cells = [cell for row in stack(area, 2) for cell in spread(row, MAX_PLAYERS // 2)]
        return [
            Framed(
                cell,
                partial(self._draw_seat, player),
                _("Player {number}").format(number=player + 1),
                action=partial(self.choose_trooper, player) if player < len(self.devices) else None,
            )
            for player, cell in enumerate(cells)
        ]

    def _draw_seat(self, player: int, canvas: Canvas, rect: Rect) -> None:
        heading, picture, foot = rows(rect.inset(8, 6), 18, REST, 20, gap=2)
        if player >= len(self.devices):
            draw_open_seat(canvas, heading, picture, player)
            is_next = player == len(self.devices)
            draw_label(canvas, self._invitation() if is_next else "", foot.inset(0, -4), 14, DIM, "bold")
            return
        device, trooper = self.devices[player], self.loadout.trooper(player)
        draw_taken_seat(canvas, heading, picture, player, trooper)
        draw_label(
            canvas,
            _("Keyboard") if device is None else _("Pad {number}").format(number=device + 1),
            heading,
            13,
            DIM,
            "bold",
            "right",
        )
        if trooper:
            draw_fitted_text(canvas, trooper.shown_name, foot, 16, PLAYER_COLOURS[player])
            keys = [self.desktop.short_label(key, device) for key in ("qe" if device is None else ("pad_lb", "pad_rb"))]
            for cell, key in zip(columns(picture, 24, REST, 24)[::2], keys, strict=True):
                canvas.fill(centred(cell.width, 20, cell), (1, 1, 1, 0.1))
                draw_label(canvas, key, cell, 13, DIM, "bold")

    def _invitation(self) -> str:
        free = [pad for pad in self.desktop.pads() if pad not in self.devices]
        if not free:
            return _("Plug in a pad to join") if None in self.devices else _("Press Enter to join")
        button = self.desktop.short_label("pad_a", free[0])
        if None in self.devices:
            return _("Press {button} to join").format(button=button)
        return _("{button} or Enter to join").format(button=button)
