"""The names of keys on the device that each player holds, and their look on the HUD."""

from dataclasses import dataclass, field

from redmire.game.input.controls import Controls
from redmire.game.input.key_hints import KeyHints
from redmire.render.canvas import Canvas, Colour, Rect

_CAP: Colour = (0.86, 0.85, 0.8, 1)
_LETTER: Colour = (0.07, 0.07, 0.09, 1)


@dataclass(eq=False)
class PlayerKeys:
    hints: KeyHints
    controls: Controls
    _binds_seen: dict[str, str] = field(default_factory=dict)
    _caps: dict[tuple[str, bool], str] = field(default_factory=dict)

    def has_pad(self, player: int, players: int) -> bool:
        return not self.controls.aims_with_mouse(player, players)

    def key(self, commands: str, player: int, players: int) -> str:
        return self.hints.key(commands, pad=self.has_pad(player, players))

    def cap(self, commands: str, player: int, players: int) -> str:
        """Return a key cap's label. Caps are shown in every frame, so they are kept until the binds change."""
        if player not in self.controls.seats.here(players):
            return ""
        if self._binds_seen != self.hints.binds.table:
            self._binds_seen, self._caps = dict(self.hints.binds.table), {}
        wanted = commands, self.has_pad(player, players)
        if wanted not in self._caps:
            self._caps[wanted] = self.hints.short_key(commands, pad=wanted[1])
        return self._caps[wanted]


def draw_key_cap(canvas: Canvas, label: str, cell: Rect) -> None:
    """The cap stands in the middle of the cell, and is as wide as its label needs."""
    if not label:
        return
    size = cell.height * 0.8
    width = min(cell.width, max(cell.height, len(label) * size * 0.55 + 6))
    canvas.fill(Rect(cell.center_x - width / 2, cell.y, width, cell.height), _CAP)
    canvas.text(label, cell.center_x, cell.center_y, size, _LETTER, "bold", "center", shadow=False, fit=width)
