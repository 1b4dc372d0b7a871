"""Gamepads through SDL's controller mappings. Pads take the first free place in the order they join."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

import pygame
from pygame._sdl2 import controller

from redmire.platform.events import Event, KeyDown, KeyUp, Sticks, SticksMoved
from redmire.platform.keys import PAD_BUTTONS, PAD_TRIGGERS

DEAD_ZONE = 0.2
_AXIS_END = 32767
_TRIGGER_DOWN, _TRIGGER_UP = 0.4, 0.3  # apart, so that a trigger held half way does not chatter
_FIRST_TRIGGER_AXIS = 4


@dataclass
class _Pad:
    device: controller.Controller
    place: int
    axes: list[float] = field(default_factory=lambda: [0.0] * _FIRST_TRIGGER_AXIS)
    held: set[str] = field(default_factory=set)

    def set_button(self, key: str, down: bool) -> Iterator[Event]:
        if down != (key in self.held):
            self.held ^= {key}
            yield KeyDown(key, self.place) if down else KeyUp(key, self.place)

    def set_axis(self, axis: int, value: float) -> Iterator[Event]:
        if axis < _FIRST_TRIGGER_AXIS:
            self.axes[axis] = value
            yield SticksMoved(self.place, Sticks(_stick(*self.axes[:2]), _stick(*self.axes[2:])))
        else:
            key = PAD_TRIGGERS[axis - _FIRST_TRIGGER_AXIS]
            yield from self.set_button(key, value > (_TRIGGER_UP if key in self.held else _TRIGGER_DOWN))

    def let_go(self) -> Iterator[Event]:
        for key in sorted(self.held):
            yield KeyUp(key, self.place)
        yield SticksMoved(self.place, Sticks())


def _stick(x: float, y: float) -> tuple[float, float]:
    length = math.hypot(x, y)
    if length <= DEAD_ZONE:
        return 0.0, 0.0
    scale = min(1.0, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length
    return x * scale, y * scale


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, _Pad] = {}

    def places(self) -> list[int]:
        return [pad.place for pad in self._pads.values()]

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._join(event.device_index)
            return
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._pads[event.instance_id]
            pad.device.quit()
            yield from pad.let_go()
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from pad.set_axis(event.axis, event.value / _AXIS_END)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            yield from pad.set_button(PAD_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)

    def close(self) -> None:
        for pad in self._pads.values():
            pad.device.quit()
        controller.quit()

    def _join(self, device_index: int) -> None:
        try:
            device = controller.Controller(device_index)
        except (pygame.error, IndexError):
            return  # unplugged again before its event was read
        place = next(place for place in count() if place not in self.places())
        self._pads.setdefault(device.as_joystick().get_instance_id(), _Pad(device, place))
