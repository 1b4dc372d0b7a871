"""A wave's survivors: a ring of light spreads from the troopers, and turns each to ash as it passes.

They are uploaded once and the shader does the rest, so that tens of thousands cost one copy. They leave no stain.
"""

from collections.abc import Sequence

import numpy as np

from redmire.content.schema import Colour
from redmire.render.scene.bodies.body_shader import ASHING, ASHING_SECONDS, BodyShader
from redmire.render.scene.bodies.crowd import Breed, CrowdLook, CrowdRenderer
from redmire.render.scene.bodies.specks import SMALLEST_CROWD
from redmire.render.scene.quads import Floats, in_view, join, quads, some
from redmire.render.scene.sheets import FxCell
from redmire.render.sprites import View
from redmire.sim.dtypes import CREATURE, Records

MOST_SHOWN = 24_000
SWEEP_SECONDS = 0.9  # The ring takes this long to reach the corners of the view.
VIEW_MARGIN = 200.0
HORDE_SHADE = 0.55
RING_RADII = 2.2  # The picture of a ring is this many of its radii wide.
RING_COLOUR = (1.0, 0.85, 0.45)
# These are the fields of CREATURE that come from a KILL event, and the fields that they come from.
_COPIED = {
    "x": "x", "y": "y", "prev_x": "x", "prev_y": "y", "facing_x": "dx", "facing_y": "dy",
    "radius": "radius", "kind": "index", "uid": "uid",
}  # fmt: skip


class Rout:
    def __init__(self, shader: BodyShader) -> None:
        self._crowd = CrowdRenderer(shader)
        self._records = np.zeros(MOST_SHOWN, CREATURE)
        self._records.view(np.uint8).fill(0)  # This takes the page faults now, and not as a wave ends.
        self._centres: Floats = np.zeros((0, 2))
        self._reach = 0.0
        self.clear()

    def clear(self) -> None:
        self._age = SWEEP_SECONDS + ASHING_SECONDS

    def begin(self, kills: Records, breeds: Sequence[Breed], centres: Floats, view: View) -> None:
        """Take the KILL events of a rout. A ring spreads from each of the `centres`."""
        kills = kills.take(some(np.flatnonzero(in_view(kills, view, VIEW_MARGIN)), MOST_SHOWN))
        self._age, self._centres, self._reach = 0.0, centres.copy(), float(np.hypot(view[2], view[3])) / 2
        fallen = self._records[: len(kills)]
        for field, source in _COPIED.items():
            fallen[field] = kills[source]
        distances = np.min([np.hypot(kills["x"] - x, kills["y"] - y) for x, y in centres], axis=0)
        fallen["act"], fallen["age"], fallen["phase"] = ASHING, 1, kills["uid"] % 12 / 12
        fallen["act_left"] = np.minimum(distances / self._reach, 1) * SWEEP_SECONDS
        if len(fallen) >= SMALLEST_CROWD:  # A horde was in its own shade, and must not brighten before it burns.
            breeds = [breed if breed.boss else breed._replace(tint=_shaded(breed.tint)) for breed in breeds]
        self._crowd.load(fallen, breeds, CrowdLook())

    def advance(self, dt: float) -> None:
        self._age += dt

    def draw(self, view: View, *, glare: float) -> None:
        if self._age < SWEEP_SECONDS + ASHING_SECONDS:
            self._crowd.look = CrowdLook(time=self._age, glare=glare)
            self._crowd.draw(view)

    def rings(self, glare: float) -> Records:
        if (done := self._age / SWEEP_SECONDS) >= 1:
            return join([])
        size, alpha = RING_RADII * self._reach * done, (1 - done * done) * max(glare, 0.4) / len(self._centres) ** 0.5
        return quads(FxCell.RING, self._centres, size, colour=RING_COLOUR, alpha=0.7 * alpha, additive=0.8)


def _shaded(tint: Colour) -> Colour:
    red, green, blue = (HORDE_SHADE * level for level in tint)
    return red, green, blue
