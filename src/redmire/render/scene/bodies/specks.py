"""A crowd seen from far off: those too small for a picture are painted as specks into one texture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from redmire.render.scene.bodies.body_shader import BodyShader
from redmire.render.scene.bodies.crowd import Breed
from redmire.render.scene.stretched import Stretched
from redmire.render.sprites import View
from redmire.sim.dtypes import MAX_CREATURES, Records

if TYPE_CHECKING:
    from redmire.sim.run import Run

SMALLEST_CROWD = 2000  # A smaller crowd is cheap to draw whole.
LARGEST_SPECK = 2.6  # This is a radius in pixels.
ROWS = 360
FRAMES_A_PALETTE = 30  # The palette is renewed so that a repainted sheet shows.
SHADES = (1.3, 1.1, 0.95, 0.78)
AILING = ((1.0, 0.95, 0.85), (1.0, 0.5, 0.12), (0.6, 0.85, 1.0))  # These are the colours for hit, burning and frozen.


class Specks:
    def __init__(self, shader: BodyShader) -> None:
        self._shader, self._layer = shader, Stretched(shader.ctx)
        self._listed = np.zeros(MAX_CREATURES, np.uint32)
        self._shown, self._frames, self._palette = False, 0, np.zeros(0, np.uint32)
        self._breeds: Sequence[Breed] = ()
        self._small: list[bool] = []

    def clear(self) -> None:
        self._shown = False

    def sort_out(self, run: Run, breeds: Sequence[Breed], view: View, pixels_high: int) -> Records:
        """Paint the specks, and return the creatures in view that still need their picture."""
        creatures, largest = run.world.creatures, LARGEST_SPECK * view[3] / pixels_high
        self._shown = len(creatures) >= SMALLEST_CROWD and largest >= min(breed.radius for breed in breeds)
        if len(creatures) < SMALLEST_CROWD:
            return creatures
        from redmire.sim.kernels.sights import sight

        size = (max(1, round(ROWS * view[2] / view[3])), ROWS) if self._shown else (1, 1)
        specks, count = sight(run.worlds, view, size, largest, self._colours(breeds, largest), self._listed)
        if self._shown:
            self._layer.target.resize(size)
            self._layer.target.texture.write(specks)
        return creatures.take(self._listed[:count])

    def draw(self) -> None:
        if self._shown:
            self._layer.draw(blended=True)

    def _colours(self, breeds: Sequence[Breed], largest: float) -> np.ndarray:
        small = [breed.radius <= largest for breed in breeds]
        if small != self._small or breeds is not self._breeds or self._frames % FRAMES_A_PALETTE == 0:
            self._small, self._breeds, self._palette = small, breeds, self._mix(breeds, small)
        self._frames += 1
        return self._palette

    def _mix(self, breeds: Sequence[Breed], small: list[bool]) -> np.ndarray:
        colours = np.ones((len(breeds), len(SHADES) + len(AILING), 4))
        means = [
            self._shader.mean_colour(breed.sprite) if speck else (0, 0, 0)
            for breed, speck in zip(breeds, small, strict=True)
        ]
        own = np.multiply(means, [breed.tint for breed in breeds])
        colours[:, : len(SHADES), :3], colours[:, len(SHADES) :, :3] = own[:, None] * np.array(SHADES)[:, None], AILING
        return np.asarray((colours.clip(0, 1) * 255).astype(np.uint8).view(np.uint32)[..., 0])
