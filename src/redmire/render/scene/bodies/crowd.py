"""Draws creatures, living or dying, straight from their CREATURE records, with one call for each kind.

The CPU only copies the records and sorts their indices; `body_shader` does the rest.
"""

from collections.abc import Sequence
from typing import NamedTuple

import moderngl
import numpy as np

from redmire.content.schema import Colour
from redmire.render.scene.bodies.body_shader import BodyShader
from redmire.render.scene.quads import WHITE
from redmire.render.sprites import View
from redmire.sim.dtypes import CREATURE, Records


class Breed(NamedTuple):
    """How one kind of creature looks."""

    sprite: str
    radius: float
    blood: tuple[float, float, float]
    tint: tuple[float, float, float] = WHITE
    rooted: bool = False
    aloft: bool = False  # A creature that is aloft is drawn over the walls.
    boss: bool = False


_Group = tuple[Breed, int, int]  # A breed comes with its first place in the drawing order, and its count.


class CrowdLook(NamedTuple):
    """What holds for a whole crowd. For the `dying`, a record's phase runs from 0 to 1 through the death."""

    blend: float = 1.0
    time: float = 0.0
    dying: bool = False
    all_frozen: bool = False
    corpse_alpha: float = 1.0
    lit: bool = True  # Stamps are unlit, since the ground is lit as it is drawn.
    glare: float = 1.0  # This scales the flash of a hit.


class CrowdRenderer:
    """Creatures, uploaded and ready to draw."""

    def __init__(self, shader: BodyShader) -> None:
        self._shader = shader
        self._records = shader.ctx.buffer(reserve=CREATURE.itemsize, dynamic=True)
        self._order = shader.ctx.buffer(reserve=np.uint32().itemsize, dynamic=True)
        self._points = shader.points(self._records, self._order)
        self._groups: list[_Group] = []
        self.look = CrowdLook()

    def load(self, creatures: Records, breeds: Sequence[Breed], look: CrowdLook) -> None:
        """Nests go at the bottom, then the small, then the large."""
        self.look, self._groups = look, []
        if not len(creatures):
            return
        self._records.orphan(creatures.nbytes)
        self._order.orphan(len(creatures) * np.uint32().itemsize)
        self._records.write(creatures.view(np.uint8))
        kinds = creatures["kind"].astype(np.uint16)  # NumPy sorts short numbers in linear time.
        order = np.argsort(kinds, kind="stable")
        self._order.write(order.astype(np.uint32))
        ends = np.searchsorted(kinds, np.arange(len(breeds), dtype=np.uint16), side="right", sorter=order).tolist()
        spans = zip(breeds, [0, *ends], ends, strict=False)
        self._groups = [(breed, start, end - start) for breed, start, end in spans if end > start]
        self._groups.sort(key=lambda group: (not group[0].rooted, group[0].radius))

    def draw(self, view: View, *, aloft: bool | None = None) -> None:
        """Draw the creatures that are `aloft`, those that are not, or with None all. The lightmap must be bound."""
        groups = [group for group in self._groups if aloft in (None, group[0].aloft)]
        self._draw(groups, view, None)

    def outline_bosses(self, view: View, colour: Colour) -> None:
        self._draw([group for group in self._groups if group[0].boss], view, colour)

    def _draw(self, groups: list[_Group], view: View, outline: Colour | None) -> None:
        if not groups:
            return
        ctx, program = self._shader.ctx, self._points.program
        for name, value in {"view": view, "outline": bool(outline), **self.look._asdict()}.items():
            program[name] = value
        for breed, first, count in groups:
            self._shader.bind(breed.sprite, breed.radius, outline=bool(outline))
            program["tint"], program["aloft"] = outline or breed.tint, breed.aloft
            ctx.enable(moderngl.BLEND)
            ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
            self._points.render(vertices=count, first=first)
