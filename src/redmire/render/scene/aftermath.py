"""Stamps on the ground, all at once, what events long past left there."""

from typing import Any

import numpy as np

from redmire.render.scene.bodies.corpses import MOST_WAITING, Corpses, covered_share
from redmire.render.scene.effects.particles import Particles, Style
from redmire.render.scene.effects.reactions import Reactions
from redmire.render.scene.ground.ageing import SECONDS_A_COVERING, SINKING_SECONDS
from redmire.render.scene.ground.blocks import rubble
from redmire.render.scene.ground.picture import Ground
from redmire.render.scene.settings import SceneSettings
from redmire.render.scene.sheets import BLOCKS
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.world import World

_LAYERS = 4  # Stains are stamped in layers, so that later blood covers earlier bodies.
_THINNEST_LAYER = 60
_PARTICLES_AN_EVENT = 12
_LONG_AFTER = 60.0
_TICKS_A_SECOND = 60
# Ageing the ground is slow, so a stain is either fresh or has one of these ages. They are seconds, oldest first.
_AGES = (2.5 * SINKING_SECONDS, 0.8 * SINKING_SECONDS)


def stamp_aftermath(
    world: World, stains: Records, tick: int, ground: Ground, corpses: Corpses, settings: SceneSettings
) -> None:
    """`stains` have an `event` and its `tick`, oldest first."""
    events = stains["event"]
    covered = covered_share(events, ground.arena) * (events["kind"] == EventKind.KILL)
    ages = (tick - stains["tick"]) / _TICKS_A_SECOND + covered[::-1].cumsum()[::-1] * SECONDS_A_COVERING
    first = 0
    for age, younger in zip(_AGES, (*_AGES[1:], 0), strict=True):
        end = int(np.count_nonzero(ages > (age + younger) / 2))
        _stamp(world, events[first:end], ground, corpses, settings)
        if end:
            ground.ageing.skip(age - younger, bloody=settings.blood)
        first = end
    _stamp(world, events[first:], ground, corpses, settings)


def _stamp(world: World, events: Records, ground: Ground, corpses: Corpses, settings: SceneSettings) -> None:
    if not len(events):
        return
    size = min(max(_THINNEST_LAYER, len(events) // _LAYERS + 1), MOST_WAITING)
    # It is seeded, so that coming back to a moment shows the same ground.
    debris = Particles(np.random.default_rng(0), size * _PARTICLES_AN_EVENT)
    debris.view_area = float("inf")

    def emit_if_lasting(style: Style, *where: Any, **how: Any) -> None:
        if style.fade == 0:
            debris.emit(style, *where, **how)

    reactions = Reactions(world, emit_if_lasting, lambda strength: None, capped=False)
    for first in range(0, len(events), size):
        layer = events[first : first + size]
        reactions.absorb(layer, settings)
        ground.stamp(debris.advance(_LONG_AFTER))
        ground.stamp(rubble(layer), BLOCKS)
        corpses.stamp_at_once(layer.compress(layer["kind"] == EventKind.KILL), settings)
