"""Where attacks will land. The fill lies on the ground and grows with time; its front and the outline lie on top."""

import math
from functools import cache

import numpy as np

from redmire.content.attacks import Attack
from redmire.render.scene.palette import Palette
from redmire.render.scene.quads import in_view, interpolated
from redmire.render.scene.shapes import SHAPE, sector_bounds
from redmire.render.sprites import View
from redmire.sim.dtypes import MARK_SHAPES, Act, Records, pair
from redmire.sim.world import World

MARGIN = 14.0  # These world units leave room for the outline.
MOST_SHOWN = 96
CIRCLE, LINE, CONE = map(MARK_SHAPES.index, ("circle", "line", "cone"))


class Marks:
    """The attack marks of one run."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.attack = cache(world.attack)

    def shapes(self, bosses: Records, view: View, blend: float, palette: Palette) -> Records:
        """Those about to land come last, and so lie on top."""
        marks, rows = self._world.marks, []
        if len(marks):
            reaches = np.array([self.attack(number).radius for number in marks["attack"].tolist()])
            marks = marks.compress(in_view(marks, view, reaches))
            marks = marks[np.argsort(marks["time_left"], kind="stable")[:MOST_SHOWN]]
            for x, y, dx, dy, left, warning, number, *_ in marks.tolist():
                rows.append((left, _shape((x, y), (dx, dy), self.attack(number), 1 - left / warning, palette)))
        for at, boss in enumerate(bosses):
            dash = self._world.creature_kinds[boss["kind"]].dash
            left = boss["dash_timer"] - dash.duration - dash.interval if dash and dash.windup else 0
            if dash and left > 0 and boss["act"] == Act.WALKING:
                place, facing = interpolated(bosses, blend)[at], pair(bosses, "facing_x")[at]
                length = dash.speed * dash.duration + boss["radius"]
                lane = Attack(shape="line", radius=length, width=2 * boss["radius"], damage=1)
                rows.append((left, _shape(tuple(place), tuple(facing), lane, 1 - left / dash.windup, palette)))
        return np.array([shape for _, shape in sorted(rows, key=lambda row: -row[0])], SHAPE)


def _shape(
    place: tuple[float, ...], facing: tuple[float, ...], attack: Attack, progress: float, palette: Palette
) -> tuple[tuple[float, ...], ...]:
    if attack.shape == "line":
        extent = attack.width / 2
        bounds = (-MARGIN, -extent - MARGIN, attack.radius + MARGIN, extent + MARGIN)
    elif attack.shape == "cone":
        extent = math.radians(attack.arc) / 2
        bounds = sector_bounds(attack.radius, extent, MARGIN)
    else:
        extent, facing, bounds = attack.hole, (1, 0), sector_bounds(attack.radius, math.pi, MARGIN)
    colour = (*palette.danger, 1) if attack.damage else (*palette.harmless, 0)
    return place, facing, bounds, (MARK_SHAPES.index(attack.shape), attack.radius, extent, progress), colour
