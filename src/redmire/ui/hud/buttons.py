"""The HUD's prompts as buttons. The same mouse button fires, so a prompt takes a click only when that is no shot.

A prompt that would take one lights up, and the crosshair gives way to the pointer.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.input.assists import aims_at_a_creature
from redmire.game.input.controls import Controls
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.ui.theme import AMBER, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run

# These are steps without firing. The second applies after a shot across the button itself.
QUIET_STEPS, QUIET_STEPS_AFTER_A_SHOT = 24, 80
RESTING_STEPS = 30  # With a creature in the line of fire, the pointer must also have been on the button this long.


class _Button(NamedTuple):
    name: str
    place: Rect
    action: Callable[[], object]


class HudButtons:
    def __init__(self, viewport: Viewport, controls: Controls) -> None:
        self._viewport, self._controls = viewport, controls
        self.places: dict[str, _Button] = {}  # These were on offer in the last frame.
        self._resting_on, self._rested = "", 0
        self._wait = 0
        self.is_open = False  # Prompts are offered only while the gameplay screen draws them.

    def begin(self, *, is_open: bool) -> None:
        self.places, self.is_open = {}, is_open

    def offer(self, canvas: Canvas, run: Run, name: str, place: Rect, action: Callable[[], object]) -> None:
        """Make this part of a plate a button, for as long as it is drawn."""
        if self.is_open:
            button = self.places[name] = _Button(name, place, action)
            if self._ready(run) is button:
                canvas.fill(place.inset(2, 2), with_alpha(AMBER, 0.28))

    def step(self, run: Run) -> None:
        button, players = self._pointed_at(), run.header.players
        name = button.name if button else ""
        self._resting_on, self._rested = name, self._rested + 1 if name == self._resting_on else 0
        self._wait = min(self._wait - 1, QUIET_STEPS_AFTER_A_SHOT if button else QUIET_STEPS)
        if self._controls.is_active("attack", self._controls.seats.player_of(None, players), players):
            self._note_shot()

    def is_ready(self, run: Run) -> bool:
        return self._ready(run) is not None

    def click(self, run: Run) -> bool:
        """Return False if the click is for the fight."""
        if (button := self._ready(run)) is None:
            self._note_shot()
            return False
        self.places = {}
        button.action()
        return True

    def _note_shot(self) -> None:
        self._wait = QUIET_STEPS_AFTER_A_SHOT if self._pointed_at() else QUIET_STEPS

    def _pointed_at(self) -> _Button | None:
        pointer = self._viewport.to_units(*self._viewport.pointer)
        return next((button for button in self.places.values() if button.place.contains(*pointer)), None)

    def _ready(self, run: Run) -> _Button | None:
        controls, players = self._controls, run.header.players
        button, player = self._pointed_at(), controls.seats.player_of(None, players)
        if button is None or player < 0 or controls.is_active("attack", player, players):
            return None
        if controls.seats.device_in_hand(player, players) is not None:  # The mouse only happens to lie there.
            return None
        if not (len(run.world.creatures) and controls.aims_with_mouse(player, players)):
            return button
        has_rested = button.name == self._resting_on and self._rested >= RESTING_STEPS
        aim = self._viewport.camera.to_world(*self._viewport.pointer)
        if self._wait <= 0 and (has_rested or not aims_at_a_creature(run.world, player, aim)):
            return button
        return None
