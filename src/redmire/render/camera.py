"""Which part of the world the window shows. It needs no OpenGL, and knows nothing of screen shake."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from redmire.sim.dtypes import Act, Records

if TYPE_CHECKING:
    from redmire.sim.run import Run

VIEW_HEIGHT = 720.0
STANDARD_ARENA = (1600.0, 1200.0)
PULL_BACK = 0.8  # An arena twice as tall is shown 2 ** PULL_BACK times as tall.
CLOSEST_HEIGHT = 150.0
CLOSEST_IN_PLAY = 1.35  # This is the largest zoom in a fight.
PLAYER_MARGIN = 150.0  # This much is shown around each player, if the arena allows.
LEAST_PLAYER_MARGIN = 40.0  # This much is shown to either side even if it does not.
# These are shares of the view's height.
HUD_BAND = 0.18  # No player may be in this band along the top and bottom.
OVERSHOOT = 0.2  # The view looks this far past the arena's edge for a player who stands at it.
LEAST_OVERSHOOT = 0.07  # This much shows the fence to one who keeps away from it.
BOSS_ROOM = (0.29, 0.36)  # This far above and below the middle, a boss is clear of the panels.
MOST_LEAN, MOST_WIDENING = 0.16, 0.16  # The view moves and widens at most this much for a boss.
LEAN_RATE, ENTRANCE_RATE = 0.3, 0.6  # These are shares of FOLLOW_RATE.
PULL_BACK_RATE = 0.15  # The view follows a mode that changes its height at this share of FOLLOW_RATE.
WIDEST_ENTRANCE = 2000.0  # This height in world units is enough for any two places in the standard arena.
FOLLOW_RATE = 7.0  # The gap to the players closes at this rate, per second.
DRIFT_RATES = (0.031, 0.043)  # radians a second, in x and y
YARD_RADII = 2.1  # The view that a siege begins with is this many radii of its yard tall.
BOSS_REACH = 1.6  # A boss's picture reaches this many of its radii.

_Shift = tuple[float, float, float]  # A shift moves the view right and down, and changes its height.


def usual_height(arena: tuple[float, float]) -> float:
    """Return the world units shown from top to bottom when one player is in an arena of this size."""
    return VIEW_HEIGHT * math.pow(max(arena[1] / STANDARD_ARENA[1], 1), PULL_BACK)


class Camera:
    """In a run it looks a little past the arena's edge, where the scene continues the ground."""

    def __init__(self, own_players: Callable[[], Sequence[int] | None] = lambda: None) -> None:
        """In an online run `own_players` gives this machine's players, whom the camera follows while they live."""
        self._own_players = own_players
        self.viewport = (1280, 720)
        self.arena = STANDARD_ARENA
        self._x, self._y = self.arena[0] / 2, self.arena[1] / 2
        self._height = self._modes_height = VIEW_HEIGHT
        self._must_show = (0.0, 0.0)
        self._overshoot = (0.0, 0.0)  # sideways, and up or down
        self._drifted = self._aside = self._lean = self._widening = 0.0
        self.zoom = 1.0
        self._gliding_to: float | None = None
        self.fixed_at: tuple[float, float] | None = None  # If it is set, the camera stays here and follows nobody.

    @property
    def view(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, in world units."""
        height = self._unzoomed_height / self.zoom
        width, (x, y) = height * self._aspect, self.fixed_at or (self._x + self._aside, self._y + self._lean)
        past = height
        if self.zoom < 1:  # The overshoot fades as the view zooms out, so that the widest view shows the whole arena.
            widest = self._widest_zoom
            past *= min(max(3 * (self.zoom - widest) / max(1 - widest, 1e-6), 0), 1)
        aside, beyond = (past * share for share in self._overshoot)
        return _start(x, width, self.arena[0], aside), _start(y, height, self.arena[1], beyond), width, height

    @property
    def scale(self) -> float:
        """The number of pixels to a world unit."""
        return max(self.viewport[1], 1) / self.view[3]

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        left, top, _, height = self.view
        scale = max(self.viewport[1], 1) / height
        return (x - left) * scale, (y - top) * scale

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        left, top, _, _ = self.view
        return left + x / self.scale, top + y / self.scale

    def follow(self, run: Run, blend: float, dt: float) -> None:
        """Ease towards the living players, who are `blend` of the way through the last tick."""
        share = 1 - math.exp(-FOLLOW_RATE * dt)
        self._approach(run, blend, share)
        self.zoom *= math.pow((self._gliding_to or self.zoom) / self.zoom, share)

    def snap(self, run: Run) -> None:
        """Jump to where `follow` would come to rest."""
        self._approach(run, 1, 1)

    def open_on(self, run: Run) -> None:
        """A siege begins with all of its yard in view."""
        if run.mode.siege:
            self.magnify(min(self._unzoomed_height / max(YARD_RADII * run.mode.siege.yard, 1), 1) / self.zoom)

    def pan(self, dx: float, dy: float) -> None:
        """Stop following, and move by that many pixels."""
        left, top, width, height = self.view
        self.fixed_at = left + width / 2 + dx / self.scale, top + height / 2 + dy / self.scale

    def magnify(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Zoom between a close-up and the whole arena. Unless it follows, the pixel `about` stays where it is."""
        height, anchor = self._unzoomed_height, about and self.to_world(*about)
        self.zoom, self._gliding_to = min(max(self.zoom * factor, self._widest_zoom), height / CLOSEST_HEIGHT), None
        if about and anchor and self.fixed_at:
            x, y = self.to_screen(*anchor)
            self.pan(x - about[0], y - about[1])

    def glide(self, factor: float) -> None:
        """Magnify smoothly, and no closer than a fight allows."""
        self._gliding_to = min(max((self._gliding_to or self.zoom) * factor, self._widest_zoom), CLOSEST_IN_PLAY)

    def reset(self) -> None:
        """Follow again, without zoom."""
        self.zoom, self.fixed_at, self._gliding_to = 1.0, None, None

    def drift(self, dt: float) -> None:
        """Wander slowly over the arena, behind the menus."""
        self._drifted += dt
        self._must_show = self._overshoot = (0.0, 0.0)
        self._aside = self._lean = self._widening = 0.0
        _, _, width, height = self.view
        x = (self.arena[0] + (self.arena[0] - width) * math.sin(self._drifted * DRIFT_RATES[0])) / 2
        y = (self.arena[1] + (self.arena[1] - height) * math.sin(self._drifted * DRIFT_RATES[1])) / 2
        self._ease(x, y, usual_height(self.arena), 1 - math.exp(-dt))

    @property
    def is_widest(self) -> bool:
        return (self._gliding_to or self.zoom) <= self._widest_zoom

    @property
    def _widest_zoom(self) -> float:
        return min(1.0, self._unzoomed_height / self._height_for(*self.arena))

    @property
    def _unzoomed_height(self) -> float:
        return max(self._plain_height + self._widening, self._height_for(*self._must_show))

    @property
    def _plain_height(self) -> float:
        return min(self._height, self.arena[1], self.arena[0] / self._aspect)

    @property
    def _aspect(self) -> float:
        return max(self.viewport[0], 1) / max(self.viewport[1], 1)

    def _height_for(self, width: float, height: float) -> float:
        return max(height, width / self._aspect)

    def _approach(self, run: Run, blend: float, share: float) -> None:
        self.arena = (run.world.width, run.world.height)
        players = run.world.players[["x", "y", "prev_x", "prev_y", "alive"]].tolist()
        own = [players[number] for number in self._own_players() or () if number < len(players) and players[number][-1]]
        followed = own or [player for player in players if player[-1]]
        if not followed and share < 1:
            followed = [min(players, key=lambda player: math.dist(player[:2], (self._x, self._y)))]
        xs = [prev_x + (x - prev_x) * blend for x, _, prev_x, _, _ in followed or players]
        ys = [prev_y + (y - prev_y) * blend for _, y, _, prev_y, _ in followed or players]
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        asked = run.mode.view_height or usual_height(self.arena)
        self._modes_height += (asked - self._modes_height) * (share if share == 1 else share * PULL_BACK_RATE)
        wanted = max(
            self._height_for(run.mode.view_width, self._modes_height),
            self._height_for(width + 2 * PLAYER_MARGIN, height + 2 * PLAYER_MARGIN),
        )
        self._ease((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2, wanted, share)
        bosses = run.world.bosses()
        entrance = self._frame_entrance(bosses, xs, ys)
        aside, lean, widening = entrance or self._room_for(bosses, height)
        slower = share if share == 1 else share * (ENTRANCE_RATE if entrance else LEAN_RATE)
        self._aside += (aside - self._aside) * slower
        self._lean += (lean - self._lean) * slower
        self._widening += (widening - self._widening) * slower
        # It widens at once, but narrows gently, so that a far player's death does not jolt the view.
        self._must_show = (
            max(width + 2 * LEAST_PLAYER_MARGIN * (len(xs) > 1), self._must_show[0] * (1 - share)),
            max(height / (1 - 2 * HUD_BAND), self._must_show[1] * (1 - share)),
        )
        coming = bosses[["x", "y"]][bosses["act"] == Act.ENTERING].tolist() if entrance else []
        self._overshoot = (
            self._eased_overshoot(0, [*xs, *(x for x, _ in coming)], share),
            self._eased_overshoot(1, [*ys, *(y for _, y in coming)], share),
        )

    def _eased_overshoot(self, axis: int, places: list[float], share: float) -> float:
        """Look past the edge only as far as keeps these places clear of the panels."""
        room = max(min(*places, self.arena[axis] - max(places)), 0) * self.zoom / self._unzoomed_height
        return self._overshoot[axis] + (max(OVERSHOOT - room, LEAST_OVERSHOOT) - self._overshoot[axis]) * share

    def _frame_entrance(self, bosses: Records, xs: list[float], ys: list[float]) -> _Shift | None:
        """Return a shift that shows the players and the entering bosses clear of the panels, or None if none does."""
        coming = [boss for boss in bosses[["x", "y", "radius", "act"]].tolist() if boss[-1] == Act.ENTERING]
        if not coming:
            return None
        xs = [*xs, *(x + side * BOSS_REACH * radius for x, _, radius, _ in coming for side in (-1, 1))]
        ys = [*ys, *(y + side * BOSS_REACH * radius for _, y, radius, _ in coming for side in (-1, 1))]
        needed = self._height_for(max(xs) - min(xs) + 2 * PLAYER_MARGIN, (max(ys) - min(ys)) / (1 - 2 * HUD_BAND))
        if needed > max(WIDEST_ENTRANCE, self._plain_height):
            return None
        widening = max(needed - self._plain_height, 0)
        return (max(xs) + min(xs)) / 2 - self._x, (max(ys) + min(ys)) / 2 - self._y, widening

    def _room_for(self, bosses: Records, players_apart: float) -> _Shift:
        """Lean towards those that are near, and widen if that is not enough."""
        height, wanted = self._unzoomed_height - self._widening, [0.0, 0.0]
        for boss in bosses:
            x, y, radius = float(boss["x"]), float(boss["y"]), float(boss["radius"])
            aside, away, below = abs(x - self._x) / height, abs(y - self._y) / height, y > self._y
            nearness = min(max((self._aspect / 2 + 0.15 - aside) * 6, 0), max((0.95 - away) * 5, 0), 1)
            wanted[below] = max(wanted[below], (away + BOSS_REACH * radius / height - BOSS_ROOM[below]) * nearness)
        most = min(MOST_LEAN, max(0.5 - HUD_BAND - players_apart / height / 2, 0))
        lean = min(max(wanted[1] - wanted[0], -most), most)
        widening = min(max(wanted[0] + lean, wanted[1] - lean, 0) / BOSS_ROOM[0], MOST_WIDENING)
        return 0.0, lean * height, widening * height

    def _ease(self, x: float, y: float, height: float, share: float) -> None:
        self._x += (x - self._x) * share
        self._y += (y - self._y) * share
        self._height += (height - self._height) * share


def _start(centre: float, length: float, arena: float, past: float) -> float:
    """Return where a stretch begins that is near `centre` and at most `past` outside the arena; a longer one is
    centred.
    """
    spare = arena - length
    return min(max(centre - length / 2, -past), spare + past) if spare > -2 * past else spare / 2
