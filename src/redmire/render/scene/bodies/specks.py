"""A large crowd seen from far off. Its small creatures are painted into one texture, which is as fine as the window.

In the thick of the crowd most of them sink into shade, so that it reads as a dark mass with bodies on top.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import moderngl
import numpy as np
from PIL import Image

from redmire.content.schema import Colour
from redmire.render.scene.bodies.crowd import Breed, CrowdLook
from redmire.render.scene.bodies.stamps import Stamps, make_stamps
from redmire.render.scene.lightmap import BODY_LIGHT, Lightmap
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

SMALLEST_CROWD = 2000  # A smaller crowd is cheap to draw whole.
FEWEST_SPECKS = 400  # Fewer in view are not worth a texture of their own.
# Specks make the other creatures be drawn at full size, so at a lower quality there must be so many for each of those.
SPECKS_AN_OTHER = 2
LENIENCE = 0.7  # Once there are specks, these three limits drop to this share, so that the picture does not swing.
MOST_ROWS = 1200  # A taller window gets a half or a third of its rows.
# These radii are in pixels of a window that is 720 high.
LARGEST_SPECK, LARGEST_COARSE_SPECK = 8.0, 10.0
LEAST_SPECIAL = 3.0  # Below this, an elite has no ring and an act is not shown.
LEGIBLE = 4.0  # Smaller creatures are drawn larger than life, and fewer of them where they stand close.
FULLY_SINKING = 4.5  # Larger creatures sink less, and from LARGEST_SPECK on not at all.
SLACK = 1.1  # Stamps are made anew when their creature has grown or shrunk by this factor.
LOOSE, PACKED = 0.3, 0.8  # Bodies that cover the first share of the ground are not darkened, and at the second fully.
SUNK_COLOUR = (0.34, 0.27, 0.31)
ON_TOP = 3  # So many of DEPTHS stay bright.


class _Made(NamedTuple):
    source: tuple[moderngl.Texture, Colour]
    radius: float
    stamps: Stamps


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
        self._made: dict[int, _Made] = {}  # by kind
        self.clear()

    def clear(self) -> None:
        self._shown = False

    @property
    def overlay(self) -> Overlay | None:
        """The painted specks, if there are any."""
        return Overlay(self._target.texture, RUN) if self._shown else None

    def sort_out(
        self, run: Run, breeds: Sequence[Breed], view: View, look: CrowdLook, pixels: tuple[int, int], *, coarse: bool
    ) -> Records:
        """Note the specks for `paint`, and return the other creatures that may be in view."""
        creatures, sight = run.world.creatures, self._sights[0]
        share, self._shown = LENIENCE if self._shown else 1, False
        if len(creatures) < SMALLEST_CROWD * share:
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
        needed = max(FEWEST_SPECKS, coarse * SPECKS_AN_OTHER * sight["listed_count"])
        self._shown = bool(sight["speck_count"] >= share * needed)
        if self._shown:
            self._gather_stamps(breeds, drawn * sight["rows"] / 720)
        elif sight["speck_count"]:
            self._sets["is_speck"] = False
            sight_crowd(run.worlds, self._sights, self._sets, self._specks, self._cover.ravel(), self._listed)
        return creatures.take(self._listed[: sight["listed_count"]])

    def paint(self, lightmap: Lightmap) -> None:
        if not self._shown:
            return
        from redmire.sim.kernels.sights import paint_specks, thin_specks

        sight = self._sights[0]
        size = int(sight["columns"]) + 2 * RUN, int(sight["rows"])
        if len(self._picture) != size[0] * size[1]:
            self._picture = np.empty(size[0] * size[1], np.uint32)
        self._picture.view(np.uint8).fill(0)
        specks = self._specks[: sight["speck_count"]]
        cell_area = (CELL_PIXELS * sight["height"] / sight["rows"]) ** 2
        covered = _blurred(self._cover) * math.pi / cell_area
        light = lightmap.on_bodies(*self._cover.shape)
        # A strong light lifts the crowd out of its shade.
        unlit = np.interp(np.maximum(light[..., 0], light[..., 2]), (BODY_LIGHT, BODY_LIGHT + 0.4), (1, 0.35))
        darkness, thinning = np.interp(covered, (LOOSE, PACKED), (0, 1)) * unlit, np.minimum(covered / LOOSE, 1)
        cells = np.dstack([light, darkness, thinning]).astype(np.float32).ravel()
        specks = specks[: thin_specks(self._sets, specks, cells)]
        sight["speck_count"] = len(specks)
        order = np.argsort(specks["rank"], kind="stable")
        paint_specks(self._sights, self._sets, self._stamps, specks, order, cells, self._picture)
        self._target.resize(size)
        self._target.texture.filter = moderngl.NEAREST, moderngl.NEAREST
        self._target.texture.write(self._picture)

    def _gather_stamps(self, breeds: Sequence[Breed], radii: Floats) -> None:
        """Make the stamps that are missing, and one set of those whose size is outdated. `radii` are in pixels."""
        changed = False
        for kind in np.flatnonzero(self._sets["in_view"]).tolist():
            texture, tint, radius = self._textures.get(breeds[kind].sprite), breeds[kind].tint, float(radii[kind])
            old = self._made.get(kind)
            misfit = max(radius / old.radius, old.radius / radius) if old else math.inf
            if not old or old.source != (texture, tint) or misfit > (SLACK**4 if changed else SLACK):
                stamps = make_stamps(Image.frombytes("RGBa", texture.size, texture.read()), radius, tint)
                self._made[kind], changed = _Made((texture, tint), radius, stamps), True
        if changed:
            self._stamps = np.concatenate([made.stamps.pictures.ravel() for made in self._made.values()])
        start = 0
        for kind, made in self._made.items():
            if kind < len(self._sets):
                own = self._sets[kind]
                own["start"], own["side"], own["boxes"] = start, made.stamps.pictures.shape[-1], made.stamps.boxes
            start += made.stamps.pictures.size


def _blurred(cells: Floats) -> Floats:
    ringed = np.pad(cells, 1, "edge")
    rows = ringed[:-2] + ringed[1:-1] + ringed[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
