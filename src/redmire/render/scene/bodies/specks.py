"""A large crowd seen from far off. Its small creatures are painted into one texture, which is as fine as the window.

In the thick of the crowd most of them sink into shade, so that it reads as a dark mass with bodies on top.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import moderngl
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from redmire.render.scene.bodies.crowd import Breed, CrowdLook
from redmire.render.scene.bodies.stamps import make_stamps
from redmire.render.scene.lightmap import Lightmap
from redmire.render.scene.palette import STATUS_HUES
from redmire.render.scene.quads import WHITE, Floats
from redmire.render.scene.render_target import RenderTarget
from redmire.render.scene.stretched import Overlay
from redmire.render.sprites import View
from redmire.render.textures import Textures
from redmire.sim.dtypes import MAX_CREATURES, Records
from redmire.sim.specks import CELL_PIXELS, COMPASS, DEPTHS, DIRECTIONS, RUN, SIGHT, SPECK, STAMP_SET

if TYPE_CHECKING:
    from redmire.sim.run import Run

# A smaller crowd is cheap to draw whole. The two differ, so that the picture does not swing between the two ways.
SMALLEST_CROWD, SMALLEST_DWINDLING = 2000, 1500
MOST_ROWS = 1200  # A taller window gets a half or a third of its rows.
# These radii are in pixels of a window that is 720 high.
LARGEST_SPECK, LARGEST_COARSE_SPECK = 8.0, 10.0
LEAST_SPECIAL = 3.0  # Below this, an elite has no ring and an act is not shown.
LEGIBLE = 4.0  # Smaller creatures are drawn larger than life, and fewer of them where they stand close.
FULLY_SINKING = 4.5  # Larger creatures sink less, and from LARGEST_SPECK on not at all.
SIZE_STEP = 1.1  # As the view widens, stamps are made anew at sizes this far apart.
LOOSE, PACKED = 0.3, 0.8  # Bodies that cover the first share of the ground are not darkened, and at the second fully.
SUNK_COLOUR = (0.34, 0.27, 0.31)
ON_TOP = 3  # So many of DEPTHS stay bright.


class Specks:
    def __init__(self, ctx: moderngl.Context, textures: Textures) -> None:
        self._textures, self._target = textures, RenderTarget(ctx)
        self._listed, self._specks = np.zeros(MAX_CREATURES, np.uint32), np.zeros(MAX_CREATURES, SPECK)
        self._sights = np.zeros(1, SIGHT)
        middles = np.linspace(-1, 1, 2 * COMPASS + 1)[1::2]
        self._sights["compass"] = np.round(np.arctan2(middles[:, None], middles) / math.tau * DIRECTIONS)
        self._sights["hues"] = [WHITE, *STATUS_HUES.values()]
        depths = [*np.linspace(0.2, 0.4, ON_TOP), *np.linspace(0.75, 1.05, DEPTHS - ON_TOP)]
        self._sights["depths"] = np.outer(depths, np.subtract(1, SUNK_COLOUR))
        self._picture, self._stamps = np.zeros(0, np.uint32), np.zeros(0, np.uint32)
        self._sets, self._cover = np.zeros(0, STAMP_SET), np.zeros((0, 0), np.float32)
        # Each kind has the sheet, tint and radius that its stamps were made from, and those stamps.
        self._made: dict[int, tuple[object, NDArray[np.uint8]]] = {}
        self.clear()

    def clear(self) -> None:
        self._large = self._shown = False

    @property
    def overlay(self) -> Overlay | None:
        """The painted specks, if there are any."""
        return Overlay(self._target.texture, RUN) if self._shown else None

    def sort_out(
        self, run: Run, breeds: Sequence[Breed], view: View, look: CrowdLook, pixels: tuple[int, int], *, coarse: bool
    ) -> Records:
        """Note the specks for `paint`, and return the other creatures that may be in view."""
        creatures, sight = run.world.creatures, self._sights[0]
        self._large = len(creatures) >= (SMALLEST_DWINDLING if self._large else SMALLEST_CROWD)
        self._shown = False
        if not self._large:
            return creatures
        from redmire.sim.kernels.sights import sight_crowd

        sight["columns"], sight["rows"] = (max(side // math.ceil(pixels[1] / MOST_ROWS), 1) for side in pixels)
        sight["left"], sight["top"], sight["width"], sight["height"] = view
        for name in ("blend", "time", "glare", "all_frozen"):
            sight[name] = getattr(look, name)
        sight["least_special"] = LEAST_SPECIAL * view[3] / 720
        self._cover = np.zeros([math.ceil(sight[side] / CELL_PIXELS) for side in ("rows", "columns")], np.float32)
        sight["cells_across"] = self._cover.shape[1]
        radii = np.array([breed.radius for breed in breeds]) * 720 / view[3]
        self._sets = np.zeros(len(breeds), STAMP_SET)
        self._sets["is_speck"] = radii <= (LARGEST_COARSE_SPECK if coarse else LARGEST_SPECK)
        self._sets["is_speck"] &= [not breed.boss for breed in breeds]
        self._sets["rank"] = np.minimum(radii * 20, 255)
        self._sets["sinking"] = np.interp(radii, (FULLY_SINKING, LARGEST_SPECK), (1, 0))
        drawn = np.maximum(radii, LEGIBLE) ** 0.8 * radii**0.2
        self._sets["spare"] = 1 - (radii / drawn) ** 2.1
        sight_crowd(run.worlds, self._sights, self._sets, self._specks, self._cover.ravel(), self._listed)
        if sight["speck_count"]:
            self._shown = True
            self._gather_stamps(breeds, drawn * sight["rows"] / 720)
        return creatures.take(self._listed[: sight["listed_count"]])

    def paint(self, lightmap: Lightmap) -> None:
        if not self._shown:
            return
        from redmire.sim.kernels.sights import paint_specks

        sight = self._sights[0]
        size = int(sight["columns"]) + 2 * RUN, int(sight["rows"])
        if len(self._picture) != size[0] * size[1]:
            self._picture = np.empty(size[0] * size[1], np.uint32)
        self._picture.view(np.uint8).fill(0)
        specks = self._specks[: sight["speck_count"]]
        cell_area = (CELL_PIXELS * sight["height"] / sight["rows"]) ** 2
        covered = _blurred(self._cover) * math.pi / cell_area
        crowding = np.interp(covered, (LOOSE, PACKED), (0, 1)), np.minimum(covered / LOOSE, 1)
        cells = np.dstack([lightmap.on_bodies(*self._cover.shape), *crowding]).astype(np.float32)
        order = np.argsort(specks["rank"], kind="stable")
        paint_specks(self._sights, self._sets, self._stamps, specks, order, cells.ravel(), self._picture)
        self._target.resize(size)
        self._target.texture.filter = moderngl.NEAREST, moderngl.NEAREST
        self._target.texture.write(self._picture)

    def _gather_stamps(self, breeds: Sequence[Breed], radii: Floats) -> None:
        """Make those stamps that are missing or outdated. `radii` are in pixels."""
        changed = False
        for kind in np.flatnonzero(np.bincount(self._specks["kind"][: self._sights[0]["speck_count"]])).tolist():
            texture, tint = self._textures.get(breeds[kind].sprite), breeds[kind].tint
            radius = SIZE_STEP ** round(math.log(radii[kind], SIZE_STEP))
            if kind not in self._made or self._made[kind][0] != (texture, tint, radius):
                sheet = Image.frombytes("RGBa", texture.size, texture.read())
                self._made[kind], changed = ((texture, tint, radius), make_stamps(sheet, radius, tint)), True
        if changed:
            self._stamps = np.concatenate([stamps.ravel() for _, stamps in self._made.values()]).view(np.uint32)
        start = 0
        for kind, (_, stamps) in self._made.items():
            if kind < len(self._sets):
                self._sets[kind]["start"], self._sets[kind]["side"] = start, stamps.shape[-2]
            start += stamps.size // 4


def _blurred(cells: Floats) -> Floats:
    ringed = np.pad(cells, 1, "edge")
    rows = ringed[:-2] + ringed[1:-1] + ringed[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
