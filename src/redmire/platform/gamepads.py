"""Gamepads through SDL's controller mappings. A pad takes the place that it left, or else the first free one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, count

import pygame
from pygame._sdl2 import controller

from redmire.platform import sdl
from redmire.platform.events import Event, KeyDown, KeyUp, Plugged, Sticks, SticksMoved
from redmire.platform.keys import PAD_BUTTONS, PAD_TRIGGERS, PadMaker

_AXIS_END = 32767
_TRIGGER_DOWN, _TRIGGER_UP = 0.4, 0.3  # They are apart so that a trigger held half way does not chatter.
_FIRST_TRIGGER_AXIS = 4
# These are SDL's types of controller: PS3, PS4 and PS5, then the Switch's Pro Controller and Joy-Cons.
_MAKERS = dict.fromkeys((3, 4, 7), PadMaker.PLAYSTATION) | dict.fromkeys((5, 11, 12, 13), PadMaker.NINTENDO)


@dataclass
class _Pad:
    device: controller.Controller
    place: int
    maker: PadMaker
    axes: list[float] = field(default_factory=lambda: [0.0] * _FIRST_TRIGGER_AXIS)
    held: set[str] = field(default_factory=set)

    def set_button(self, key: str, down: bool) -> Iterator[Event]:
        if down != (key in self.held):
            self.held ^= {key}
            yield KeyDown(key, self.place) if down else KeyUp(key, self.place)

    def sticks(self, dead_zones: tuple[float, float]) -> SticksMoved:
        move_x, move_y, aim_x, aim_y = self.axes
        return SticksMoved(
            self.place, Sticks(_stick(move_x, move_y, dead_zones[0]), _stick(aim_x, aim_y, dead_zones[1]))
        )

    def set_axis(self, axis: int, value: float, dead_zones: tuple[float, float]) -> Iterator[Event]:
        if axis < _FIRST_TRIGGER_AXIS:
            self.axes[axis] = value
            yield self.sticks(dead_zones)
        else:
            key = PAD_TRIGGERS[axis - _FIRST_TRIGGER_AXIS]
            yield from self.set_button(key, value > (_TRIGGER_UP if key in self.held else _TRIGGER_DOWN))

    def let_go(self) -> Iterator[Event]:
        for key in sorted(self.held):
            yield KeyUp(key, self.place)
        yield SticksMoved(self.place, Sticks())


def _stick(x: float, y: float, dead_zone: float) -> tuple[float, float]:
    length = math.hypot(x, y)
    if length <= dead_zone:
        return 0.0, 0.0
    scale = min(1.0, (length - dead_zone) / (1 - dead_zone)) / length
    return x * scale, y * scale


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, _Pad] = {}
        self._models: dict[int, str] = {}  # This is the model of the pad that last had each place.
        self._dead_zones = (0.0, 0.0)

    def places(self) -> list[int]:
        return [pad.place for pad in self._pads.values()]

    def makers(self) -> dict[int, PadMaker]:
        return {pad.place: pad.maker for pad in self._pads.values()}

    def rumble(self, place: int, low: float, high: float, seconds: float) -> None:
        """Run the heavy and the light motor, each from 0 to 1. A pad without motors does nothing."""
        for pad in self._pads.values():
            if pad.place == place:
                pad.device.rumble(low, high, round(1000 * seconds))

    def set_dead_zones(self, move: float, aim: float) -> list[Event]:
        """A stick at rest sends nothing, so a change gives every stick's new reading."""
        changed, self._dead_zones = (move, aim) != self._dead_zones, (move, aim)
        return [pad.sticks(self._dead_zones) for pad in self._pads.values() if changed]

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            yield from self._join(event.device_index)
            return
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._pads[event.instance_id]
            pad.device.quit()
            yield from pad.let_go()
            yield Plugged(pad.place, present=False)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from pad.set_axis(event.axis, event.value / _AXIS_END, self._dead_zones)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            yield from pad.set_button(PAD_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)

    def close(self) -> None:
        for pad in self._pads.values():
            pad.device.quit()
        controller.quit()

    def _join(self, device_index: int) -> Iterator[Event]:
        try:
            device = controller.Controller(device_index)
        except (pygame.error, IndexError):
            return  # The pad was unplugged again before its event was read.
        joystick = device.as_joystick()
        if joystick.get_instance_id() in self._pads:
            return
        maker = _MAKERS.get(sdl.controller_type(device_index), PadMaker.XBOX)
        its_own = sorted(place for place, model in self._models.items() if model == joystick.get_guid())
        place = next(place for place in chain(its_own, count()) if place not in self.places())
        self._pads[joystick.get_instance_id()], self._models[place] = _Pad(device, place, maker), joystick.get_guid()
        yield Plugged(place, present=True)
