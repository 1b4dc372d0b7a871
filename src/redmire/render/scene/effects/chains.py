"""Novas and arcs of lightning, of which a build may set off hundreds a second.

They have their own particles, so that they neither starve the others nor fill the screen. Only those in view are
shown, and fewer as the particles run out. They shake nothing and leave no mark.
"""

import math

import numpy as np
from numpy.random import Generator

from redmire.render.camera import VIEW_HEIGHT
from redmire.render.scene.effects import styles
from redmire.render.scene.effects.particles import Particles
from redmire.render.scene.quads import angle_of, in_view, palette, some
from redmire.render.sprites import View
from redmire.sim.dtypes import Ailment, EventKind, Records, pair
from redmire.sim.world import World

CAPACITY, FILL_BUDGET = 900, 0.9
MOST_NOVAS, MOST_ARCS = 6, 24  # These limits hold for one tick.
VIEW_MARGIN = 80.0
USUAL_RADIUS, LARGEST_RADIUS = 100.0, 170.0  # The ring of a wider nova is true, but what is in it grows no more.
BOLT_LENGTH, BOLT_OVERLAP = 85.0, 1.1
PLAIN = 0
# Each kind of nova has the colour of its ring, and what is in it.
NOVAS = {
    PLAIN: ((1.0, 0.88, 0.6), (styles.NOVA_FLASH, styles.NOVA_SPARKS)),
    Ailment.BURNING: ((1.0, 0.45, 0.1), (styles.NOVA_FLAMES,)),
    Ailment.CHILLED: (styles.ICE_BLUE, (styles.NOVA_CRYSTAL, styles.NOVA_SHARDS)),
    Ailment.SHOCKED: (styles.STORM, (styles.NOVA_BOLTS,)),
    Ailment.POISONED: (styles.VENOM, (styles.NOVA_FUMES, styles.NOVA_BUBBLES)),
    Ailment.BLEEDING: (styles.CRIMSON, (styles.NOVA_BLADES,)),
}


class Chains:
    def __init__(self, world: World, random: Generator) -> None:
        self.particles = Particles(random, CAPACITY, FILL_BUDGET)
        self._arc_colours = palette([kind.colour for kind in world.weapon_kinds], styles.LIGHTNING)

    def absorb(self, events: Records, view: View) -> None:
        if len(novas := _seen(events, EventKind.NOVA, view)):
            self._novas(novas)
        if len(arcs := _seen(events, EventKind.ARC, view)):
            self._arcs(arcs, thickness=math.sqrt(max(view[3] / VIEW_HEIGHT, 1)))

    def _allowed(self, most: int) -> int:
        return math.ceil(most * max(self.particles.room, 0))

    def _novas(self, novas: Records) -> None:
        """A nova with several ailments shows them all."""
        novas, emit = some(novas, self._allowed(MOST_NOVAS)), self.particles.emit
        ailments = novas["index"]
        for ailment, (colour, parts) in NOVAS.items():
            if len(alike := novas.compress(ailments & int(ailment) if ailment else ailments == PLAIN)):
                centres, radius = pair(alike, "x"), alike["radius"]
                for style in (styles.NOVA_GLOW, styles.NOVA_RING):
                    emit(style, centres, colour=colour, scale=2 * radius)
                emit(styles.NOVA_LIGHT, centres, colour=colour, scale=4 * np.minimum(radius, LARGEST_RADIUS))
                for style in parts:
                    emit(style, centres, scale=np.minimum(radius, LARGEST_RADIUS) / USUAL_RADIUS)

    def _arcs(self, arcs: Records, thickness: float) -> None:
        """The first are kept, and not a sample, so that each chain that is shown is unbroken."""
        arcs, emit = arcs[: self._allowed(MOST_ARCS)], self.particles.emit
        starts, spans, colours = pair(arcs, "x"), pair(arcs, "dx"), self._arc_colours[arcs["index"]]
        lengths = np.hypot(arcs["dx"], arcs["dy"])
        pieces = np.ceil(lengths / BOLT_LENGTH).astype(int)
        arc = np.arange(len(arcs)).repeat(pieces)
        along = (np.arange(len(arc)) - (pieces.cumsum() - pieces)[arc] + 0.5) / pieces[arc]
        middles, piece_lengths = starts[arc] + spans[arc] * along[:, None], lengths[arc] / pieces[arc] * BOLT_OVERLAP
        emit(styles.BOLT, middles, angle_of(spans)[arc], colours[arc], thickness, length=piece_lengths)
        emit(styles.BOLT_CORE, middles, angle_of(spans)[arc], scale=thickness, length=piece_lengths)
        emit(styles.GLARE, starts + spans, colour=colours, scale=46)
        emit(styles.LIGHT, (starts + spans)[::2], colour=colours[::2] * 0.4, scale=170)


def _seen(events: Records, kind: EventKind, view: View) -> Records:
    alike = events.compress(events["kind"] == kind.value)
    return alike.compress(in_view(alike, view, VIEW_MARGIN + alike["radius"])) if len(alike) else alike
