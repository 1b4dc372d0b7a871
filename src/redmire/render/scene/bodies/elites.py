"""An elite stands in a ring of its colour, under a badge whose shape tells its trait."""

import numpy as np

from redmire.content.choices import Elite
from redmire.render.scene.palette import Palette
from redmire.render.scene.quads import heading, interpolated, join, quads
from redmire.render.scene.sheets import SIGN_GRID, SignCell
from redmire.sim.dtypes import EMERGE_SECONDS, Act, Records
from redmire.sim.world import World

MOST_MARKED = 300
BADGE_SIZE = 17.0
RING_SHADE = 0.72  # A ring must not outshine the warnings.


def badge_of(elite: Elite) -> SignCell:
    traits = (
        (elite.burst, SignCell.BURST),
        (elite.regeneration, SignCell.PULSE),
        (elite.armour, SignCell.SHIELD),
        (elite.size > 1, SignCell.CROWN),
        (elite.speed > 1, SignCell.CHEVRONS),
    )
    return next((badge for has, badge in traits if has), SignCell.DIAMOND)


def elite_signs(
    world: World, bodies: Records, blend: float, time: float, emphasis: float, palette: Palette
) -> tuple[Records, Records]:
    """Return the sprites of the rings, and those of the badges."""
    if not bodies["elite"].any():
        return join([]), join([])
    elites = bodies.take(np.flatnonzero(bodies["elite"])[:MOST_MARKED])
    kinds, own = elites["elite"] - 1, [kind.colour for kind in world.elite_kinds]
    colours = np.array(palette.elites or own).take(kinds, axis=0, mode="wrap")
    badges = np.array([badge_of(kind) for kind in world.elite_kinds])[kinds]
    places, radius = interpolated(elites, blend), elites["radius"]
    alpha = np.minimum(elites["age"] / EMERGE_SECONDS, 1) * (elites["act"] != Act.UNDERGROUND)
    turning, above = heading(time * 1.2 + elites["uid"] % 7), places - np.outer(radius * 1.4 + 5 * emphasis, (0, 1))
    size, dimmed = radius * 3.4 + 8, colours * RING_SHADE
    return (
        quads(SignCell.ELITE_RING, places, size, grid=SIGN_GRID, facing=turning, colour=dimmed, alpha=alpha),
        quads(badges, above, BADGE_SIZE * emphasis, grid=SIGN_GRID, colour=colours, alpha=alpha),
    )
