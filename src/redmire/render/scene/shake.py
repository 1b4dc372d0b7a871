"""Screen shake. It moves only the picture, never the camera, so the aim stays true."""

import math

from redmire.render.sprites import View

STRONGEST = 0.02  # This is a share of the view's height.
DECAY = 7.0  # per second


class Shake:
    def __init__(self) -> None:
        self._strength = 0.0

    def jolt(self, strength: float) -> None:
        """`strength` is from 0 to 1. Jolts do not add up, so a fast gun only trembles."""
        self._strength = max(self._strength, strength)

    def advance(self, dt: float) -> None:
        self._strength = self._strength * math.exp(-DECAY * dt) if self._strength > 0.01 else 0.0

    def shaken(self, view: View, time: float, amount: float) -> View:
        left, top, width, height = view
        reach = self._strength * amount * STRONGEST * height
        return left + reach * math.sin(time * 71 + 1), top + reach * math.cos(time * 53), width, height
