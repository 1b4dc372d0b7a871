"""The seam between the HUD and the modes that have rules of their own. Their views are in `ui/modes/`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import Records
from redmire.ui.hud.banners import Banner
from redmire.ui.space import Space

if TYPE_CHECKING:
    from redmire.sim.run import Run


class KeyNamer(Protocol):
    def __call__(self, *commands: str) -> str:
        """Name the keys of these commands, on each kind of device that is in use."""


class ModeView:
    """What a mode adds to the screen of its run. This class itself adds nothing, and serves all other modes.

    `by_hand` is true while a person at this machine plays, and false in a replay or under the autopilot.
    """

    def draw_on_field(self, canvas: Canvas, run: Run, *, by_hand: bool) -> None:
        """Draw on the world, under the rest of the HUD."""

    def draw_score(self, canvas: Canvas, run: Run, plate: Rect) -> bool:
        """Fill the plate at the top and return True, or leave it to the score."""
        return False

    def kit_height(self, run: Run, player: int) -> float:
        """Return the height of the mode's own plate beside this player's panel, or 0 for none."""
        return 0

    def draw_kit(self, canvas: Canvas, run: Run, player: int, plate: Rect) -> None:
        """Draw that plate."""

    def draw_plates(self, canvas: Canvas, space: Space, run: Run, zoom: float, *, by_hand: bool) -> None:
        """Draw beside the HUD's plates, which have this zoom, and take the room for that."""

    def lesson(self, run: Run) -> str:
        """Return what the mode's tutorial asks of the person who plays, if anything."""
        return ""

    def draw_arrows(self, canvas: Canvas, space: Space, run: Run) -> None:
        """Draw arrows at the screen's edge."""

    def handle(self, run: Run, event: KeyDown) -> bool:
        """Return True if the key is used up."""
        return False

    def keys(self, name_keys: KeyNamer, *, has_keyboard: bool) -> list[tuple[str, str]]:
        """Return the mode's rows for the key help."""
        return []

    def banners(self, run: Run, events: Records) -> list[Banner]:
        """Return the banners for a tick's events, in the order to show them. Only notable events are passed."""
        return []

    def prompt(self, run: Run) -> str:
        """Return what the players need to be told at this moment, if anything."""
        return ""

    def shows_cursor(self, run: Run) -> bool:
        return False

    def hides_crosshair(self) -> bool:
        return False


class ModeViews:
    def __init__(self, by_rules: Mapping[str, ModeView]) -> None:
        self._by_rules, self._plain = by_rules, ModeView()

    def of(self, run: Run) -> ModeView:
        return self._by_rules[run.rules.name] if run.rules else self._plain
