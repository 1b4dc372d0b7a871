"""Turns held actions, the pointer and sticks into the simulation's input records."""

import math
from collections import defaultdict, deque

import numpy as np

from redmire.console.script import NO_KEY, Origin
from redmire.game.actions import HELD_ACTIONS
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.platform.events import Sticks
from redmire.sim.layout import World
from redmire.sim.records import INPUT, Inputs, input_record

Vector = tuple[float, float]

PAD_AIM_NEAREST = 42
_BUTTONS = {name: action.bit for name, action in HELD_ACTIONS.items() if action.bit}
_ARRIVED = 4  # world units from a clicked point
_SLOWING_DISTANCE = 24


def player_of(pad: int | None, players: int) -> int:
    """Keyboard and mouse are player 1. Pads take the other players in order, and then player 1."""
    return 0 if pad is None else (pad + 1) % players


class Controls:
    def __init__(self, settings: Settings, viewport: Viewport) -> None:
        self._settings = settings
        self._viewport = viewport
        self._camera = viewport.camera
        self._held: dict[str, set[Origin]] = defaultdict(set)
        # A tap can end before the next tick looks, so it counts for that one tick.
        self._tapped: set[tuple[str, Origin]] = set()
        self._sticks: dict[int, Sticks] = {}
        self._pad_facing: dict[int, Vector] = {}
        self._aiming_pad: int | None = None
        self.walk_target: Vector | None = None
        self.typed_words: deque[str] = deque()  # entered in Typ-o-Shooter, for the ticks to come

    def hold(self, action: str, origin: Origin) -> None:
        self._held[action].add(origin)
        if origin != NO_KEY:
            self._tapped.add((action, origin))

    def let_go(self, action: str, origin: Origin) -> None:
        """A typed `-action` lets go whatever holds it."""
        self._held[action] -= self._held[action] if origin == NO_KEY else {origin}

    def move_sticks(self, pad: int, sticks: Sticks) -> None:
        self._sticks[pad] = sticks
        if length := math.hypot(*sticks.aim):
            self._pad_facing[pad] = (sticks.aim[0] / length, sticks.aim[1] / length)
            self._aiming_pad = pad

    def aim_with_mouse(self) -> None:
        self._aiming_pad = None

    def flush(self) -> None:
        self._tapped.clear()
        self.typed_words.clear()
        self.walk_target = None

    def end_tick(self) -> None:
        self._tapped.clear()

    def is_active(self, action: str, player: int = 0, players: int = 1) -> bool:
        origins = self._held[action] | {origin for tapped, origin in self._tapped if tapped == action}
        return any(player_of(origin.pad, players) == player for origin in origins)

    def movement(self, player: int = 0, players: int = 1) -> Vector:
        x: float = self.is_active("moveright", player, players) - self.is_active("moveleft", player, players)
        y: float = self.is_active("back", player, players) - self.is_active("forward", player, players)
        for pad in self._pads_of(player, players):
            x, y = x + self._sticks[pad].move[0], y + self._sticks[pad].move[1]
        length = max(1.0, math.hypot(x, y))
        return x / length, y / length

    def aims_with_mouse(self, player: int, players: int) -> bool:
        return player == 0 and self._aiming_pad not in self._pads_of(player, players)

    def inputs(self, world: World) -> Inputs:
        players = len(world.players)
        inputs = np.zeros(players, INPUT)
        for player, record in enumerate(world.players):
            position = float(record["x"]), float(record["y"])
            move = self.movement(player, players)
            if player == 0:
                move = self._follow_click(position, move, players)
            buttons = sum(bit for action, bit in _BUTTONS.items() if self.is_active(action, player, players))
            inputs[player] = input_record(move, self._aim(player, players, position), buttons)
        return inputs

    def _pads_of(self, player: int, players: int) -> list[int]:
        return [pad for pad in self._sticks if player_of(pad, players) == player]

    def _aim(self, player: int, players: int, position: Vector) -> Vector:
        if self.aims_with_mouse(player, players):
            return self._camera.to_world(*self._viewport.pointer)
        pads = self._pads_of(player, players)
        pad = self._aiming_pad if self._aiming_pad in pads else min(pads, default=-1)
        length = math.hypot(*self._sticks.get(pad, Sticks()).aim)
        reach = PAD_AIM_NEAREST + self._settings.pad_aim_distance.value * length
        x, y = self._pad_facing.get(pad, (1.0, 0.0))
        return position[0] + x * reach, position[1] + y * reach

    def _follow_click(self, position: Vector, move: Vector, players: int) -> Vector:
        if self.is_active("walkto", 0, players):
            self.walk_target = self._camera.to_world(*self._viewport.pointer)
        if self.walk_target is None:
            return move
        distance = math.dist(position, self.walk_target)
        if any(move) or distance <= _ARRIVED or not self._settings.click_to_move.on:
            self.walk_target = None
            return move
        reach = max(distance, _SLOWING_DISTANCE)
        return (self.walk_target[0] - position[0]) / reach, (self.walk_target[1] - position[1]) / reach
