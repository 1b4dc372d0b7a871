"""The names of keys on the device that each player holds, and their look on the HUD."""

from dataclasses import dataclass, field

from redmire.game.input.controls import Controls
from redmire.game.input.key_hints import KeyHints
from redmire.game.input.pad_labels import is_glyph
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.translation import current_language

_CAP: Colour = (0.86, 0.85, 0.8, 1)
_LETTER: Colour = (0.07, 0.07, 0.09, 1)


@dataclass(eq=False)
class PlayerKeys:
    hints: KeyHints
    controls: Controls
    _binds_seen: dict[str, str] = field(default_factory=dict)
    _caps: dict[object, str] = field(default_factory=dict)

    def pad_of(self, player: int, players: int) -> int | None:
        return self.controls.seats.device_in_hand(player, players)

    def has_pad(self, player: int, players: int) -> bool:
        return self.pad_of(player, players) is not None

    def key(self, commands: str, player: int, players: int) -> str:
        pad = self.pad_of(player, players)
        return self.hints.key(commands, pad=pad is not None, place=pad)

    def cap(self, commands: str, player: int, players: int) -> str:
        """Return a key cap's label. Caps are shown in every frame, so they are kept until the binds change."""
        if player not in self.controls.seats.here(players):
            return ""
        if self._binds_seen != self.hints.binds.table:
            self._binds_seen, self._caps = dict(self.hints.binds.table), {}
        pad = self.pad_of(player, players)
        wanted = commands, pad, self.hints.desktop.maker_of(pad), current_language()
        if wanted not in self._caps:
            self._caps[wanted] = self.hints.short_key(commands, pad=pad is not None, place=pad)
        return self._caps[wanted]


def draw_key_cap(canvas: Canvas, label: str, cell: Rect) -> None:
    """The cap stands in the middle of the cell, and is as wide as its label needs."""
    if not label:
        return
    if is_glyph(label):  # It is a button already.
        size = min(cell.height * 1.05, cell.height * cell.width * 1.2 / canvas.measure(label, cell.height))
        canvas.text(label, cell.center_x, cell.center_y, size, _CAP, "bold", "center", shadow=False)
        return
    size = cell.height * 0.8
    width = min(cell.width, max(cell.height, len(label) * size * 0.55 + 6))
    canvas.fill(Rect(cell.center_x - width / 2, cell.y, width, cell.height), _CAP)
    canvas.text(label, cell.center_x, cell.center_y, size, _LETTER, "bold", "center", shadow=False, fit=width)
