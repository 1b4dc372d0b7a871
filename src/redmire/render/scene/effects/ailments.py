"""Flames, fumes, sparks, blood and ice on the creatures that suffer them. The crowd's shader recolours their bodies."""

import numpy as np

from redmire.render.scene.effects import styles
from redmire.render.scene.effects.particles import Particles
from redmire.render.scene.effects.reactions import USUAL_RADIUS
from redmire.render.scene.quads import heading, in_view, interpolated, join, quads, some
from redmire.render.scene.sheets import FxCell
from redmire.render.sprites import View
from redmire.sim.dtypes import Records, pair

MOST_SEARCHED = 1500
MOST_NOTICED = 300
VIEW_MARGIN = 60.0
MOST_EMITTING = 40
MOST_FIRES = 24
LARGEST_SCALE = 1.2  # Flames as large as a boss would hide it.
# Each row has a field of CREATURE, what it gives off, and how many of those a second.
EMISSIONS = (
    ("burning", styles.FLAMES, 14),
    ("poisoned", styles.TOXIC_FUMES, 6),
    ("chilled", styles.SNOW, 4),
    ("shocked", styles.CRACKLE, 5),
    ("bleeding", styles.DRIPS, 6),
)


def noticed(creatures: Records, view: View) -> Records:
    """Return the oldest creatures in view, which are mostly the nearest.

    In a larger crowd, the others only change colour.
    """
    oldest = creatures[:MOST_SEARCHED]
    return oldest.take(np.flatnonzero(in_view(oldest, view, VIEW_MARGIN))[:MOST_NOTICED])


def emit_ailments(creatures: Records, particles: Particles, elapsed: float, *, bloody: bool) -> None:
    for ailment, style, rate in EMISSIONS:
        if creatures[ailment].any() and (bloody or style is not styles.DRIPS):
            sufferers = some(creatures.compress(creatures[ailment] > 0), MOST_EMITTING)
            scale = np.minimum(sufferers["radius"] / USUAL_RADIUS, LARGEST_SCALE)
            aside = (sufferers["radius"] - scale * USUAL_RADIUS)[:, None] * heading(sufferers["age"] * 97)
            particles.emit(style, pair(sufferers, "x") + aside, scale=scale, amount=rate * elapsed)


def firelight(creatures: Records, time: float) -> Records:
    """Return the lights of those that burn."""
    burning = some(creatures.compress(creatures["burning"] > 0), MOST_FIRES)
    alpha = 0.5 + 0.08 * np.sin(time * 11 + burning["uid"] % 64)
    return quads(FxCell.GLOW, pair(burning, "x"), 110 + 3 * burning["radius"], colour=styles.FIRELIGHT, alpha=alpha)


def ice_sprites(creatures: Records, blend: float, all_frozen: bool) -> Records:
    frozen = creatures if all_frozen else creatures.compress(creatures["frozen"] > 0)
    if not len(frozen):
        return join([])
    size, facing = frozen["radius"] * 3.1, heading(frozen["uid"] % 64)
    return quads(
        FxCell.ICE, interpolated(frozen, blend), size, facing=facing, colour=styles.ICE_BLUE, alpha=0.6, additive=0.35
    )
