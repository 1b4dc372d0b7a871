"""Turns held actions, the pointer and sticks into the simulation's input records."""

import math
from collections import defaultdict, deque
from collections.abc import Callable

import numpy as np

from redmire.console.script import NO_KEY, Origin
from redmire.game.input.actions import HELD_ACTIONS
from redmire.game.input.assists import assist_aim, auto_fire
from redmire.game.input.seats import Seats
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.platform.events import Sticks
from redmire.sim.inputs import INPUT, Inputs, input_record
from redmire.sim.world import World

Vector = tuple[float, float]

PAD_AIM_NEAREST = 42
_BUTTONS = {name: action.bit for name, action in HELD_ACTIONS.items() if action.bit}
_ARRIVED = 4  # world units from a clicked point
_SLOWING_DISTANCE = 24


class Controls:
    def __init__(self, settings: Settings, viewport: Viewport, seats: Seats) -> None:
        self.seats = seats
        self._settings = settings
        self._viewport = viewport
        self._camera = viewport.camera
        self._held: dict[str, set[Origin]] = defaultdict(set)
        # A tap can end before the next tick looks, so it counts for that one tick.
        self._tapped: set[tuple[str, Origin]] = set()
        self._sticks: dict[int, Sticks] = {}
        self._pad_facing: dict[int, Vector] = {}
        self._aiming_pads: list[int] = []  # that have aimed since the mouse last moved, the latest first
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
            self._aiming_pads = [pad, *(other for other in self._aiming_pads if other != pad)]

    def aim_with_mouse(self) -> None:
        self._aiming_pads = []

    def flush(self) -> None:
        self._tapped.clear()
        self.typed_words.clear()
        self.walk_target = None

    def end_tick(self) -> None:
        self._tapped.clear()

    def is_active(self, action: str, player: int = 0, players: int = 1) -> bool:
        origins = self._held[action] | {origin for tapped, origin in self._tapped if tapped == action}
        return any(self.seats.player_of(origin.pad, players) == player for origin in origins)

    def movement(self, player: int = 0, players: int = 1) -> Vector:
        x: float = self.is_active("moveright", player, players) - self.is_active("moveleft", player, players)
        y: float = self.is_active("back", player, players) - self.is_active("forward", player, players)
        for pad in self._pads_of(player, players):
            x, y = x + self._sticks[pad].move[0], y + self._sticks[pad].move[1]
        length = max(1.0, math.hypot(x, y))
        return x / length, y / length

    def aims_with_mouse(self, player: int, players: int) -> bool:
        has_mouse = player == self.seats.player_of(None, players) and not self.seats.is_spare(None, players)
        return has_mouse and set(self._aiming_pads).isdisjoint(self._pads_of(player, players))

    def inputs(self, world: World) -> Inputs:
        players = len(world.players)
        inputs = np.zeros(players, INPUT)
        for player, record in enumerate(world.players):
            position = float(record["x"]), float(record["y"])
            move = self.movement(player, players)
            if player == self.seats.player_of(None, players):
                move = self._follow_click(position, move, player, players)
            buttons = sum(bit for action, bit in _BUTTONS.items() if self.is_active(action, player, players))
            inputs[player] = input_record(move, self._aim(player, players, position), buttons)
        return inputs

    def assist(self, world: World, inputs: Inputs, is_building: Callable[[int], object]) -> None:
        for player in range(len(inputs)):
            if is_building(player):
                continue
            if (strength := self._settings.aim_assist.value) and not self.aims_with_mouse(player, len(inputs)):
                assist_aim(world, inputs, player, strength)
            if self._settings.auto_fire.on:
                auto_fire(world, inputs, player)

    def _pads_of(self, player: int, players: int) -> list[int]:
        return [pad for pad in self._sticks if self.seats.player_of(pad, players) == player]

    def _aim(self, player: int, players: int, position: Vector) -> Vector:
        if self.aims_with_mouse(player, players):
            return self._camera.to_world(*self._viewport.pointer)
        pads = self._pads_of(player, players)
        pad = next((pad for pad in self._aiming_pads if pad in pads), min(pads, default=-1))
        length = math.hypot(*self._sticks.get(pad, Sticks()).aim)
        reach = PAD_AIM_NEAREST + self._settings.pad_aim_distance.value * length
        x, y = self._pad_facing.get(pad, (1.0, 0.0))
        return position[0] + x * reach, position[1] + y * reach

    def _follow_click(self, position: Vector, move: Vector, player: int, players: int) -> Vector:
        if self.is_active("walkto", player, players):
            self.walk_target = self._camera.to_world(*self._viewport.pointer)
        if self.walk_target is None:
            return move
        distance = math.dist(position, self.walk_target)
        if any(move) or distance <= _ARRIVED or not self._settings.click_to_move.on:
            self.walk_target = None
            return move
        reach = max(distance, _SLOWING_DISTANCE)
        return (self.walk_target[0] - position[0]) / reach, (self.walk_target[1] - position[1]) / reach
