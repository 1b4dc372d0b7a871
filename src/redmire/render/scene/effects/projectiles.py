"""Sorts the projectiles in view by how they are drawn, lifts those that are lobbed, and leaves their trails."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from redmire.render.scene.effects import looks, strokes, styles
from redmire.render.scene.effects.looks import Look, Shots
from redmire.render.scene.effects.particles import Particles, Style
from redmire.render.scene.quads import BLACK, WHITE, angle_of, in_view, interpolated, join, palette, quads, some
from redmire.render.scene.sheets import FxCell
from redmire.render.sprites import View
from redmire.sim.dtypes import LOOKS, Records, pair
from redmire.sim.world import World

VIEW_MARGIN = 200.0
MOST_TRAILS = 48  # This limit and the next apply to each look.
MOST_LIGHTS = 12
MOST_TRAIL_STEPS = 4  # One projectile leaves at most this many particles in a frame.
BEAM_OVERLAP = 1.075  # This makes up for the soft ends of the picture.
LOB_HEIGHT, HIGHEST_LOB = 0.24, 130.0  # The first is a share of the throw's length, and the second is in world units.
_HOSTILE = len(LOOKS)
_LOOKS = (*(looks.BY_NAME[name] for name in LOOKS), looks.HOSTILE)


class ShotSprites(NamedTuple):
    effects: Records
    signs: Records  # Hostile shots come last.
    bullets: Records
    slashes: Records
    lights: Records


class Projectiles:
    """The projectiles of one run."""

    def __init__(self, world: World, particles: Particles) -> None:
        self._world, self._particles, kinds = world, particles, world.weapon_kinds
        self._colours = palette([kind.colour for kind in kinds], styles.HOSTILE)
        self._lobbed = np.array([*(kind.lobbed for kind in kinds), False])
        self._sweeps = np.array([*(kind.sweep > 0 for kind in kinds), False])
        self._circles = np.array([*(kind.orbit > 0 or kind.returns for kind in kinds), False])

    def sprites(self, view: View, blend: float, elapsed: float, emphasis: float, *, flashes: bool) -> ShotSprites:
        """Return the sprites of the shots in view, and emit their trails for the `elapsed` seconds."""
        every, drawn, signs, lights, slashes = self._world.projectiles, [], [], [], join([])
        if every["fixed"].any():
            struck, brightness = every.compress(every["fixed"] & (every["lifetime"] > 0)), 1 if flashes else 0.4
            swept = self._sweeps[struck["weapon"]]
            slashes, rays = strokes.slashes(self._world, struck.compress(swept), blend, brightness), struck[~swept]
            beams, glows = strokes.beams(rays, self._colours[rays["weapon"]], brightness)
            drawn.append(beams)
            lights += [glows] if flashes else []
        flying = every.compress(in_view(every, view, VIEW_MARGIN) & ~every["fixed"])
        bullets = []
        numbers = np.where(flying["owner"] < 0, _HOSTILE, flying["look"])
        groups = [(_LOOKS[number], numbers == number) for number in np.flatnonzero(np.bincount(numbers))]
        for look, chosen in [*groups, (looks.FIERY, flying["fiery"] & (numbers != LOOKS.index("flame")))]:
            if chosen.any():
                shots, shadows = self._columns(flying.compress(chosen), blend, look)
                shots = replace(shots, radius=shots.radius * emphasis) if look is looks.HOSTILE else shots
                drawn += [shadows, *look.draw(shots)]
                signs += [look.solid(shots)] if look.solid else []
                bullets += [shots.bullets()] if look.has_bullet else []
                if look.light and flashes:
                    reach = (130 + 4 * shots.radius) * emphasis
                    lights.append(some(shots.head(FxCell.GLOW, reach, alpha=look.light), MOST_LIGHTS))
                if look.trail and elapsed:
                    self._leave_trail(shots, look.trail, look.trail_gap, elapsed)
        return ShotSprites(join(drawn), join(signs), join(bullets), slashes, join(lights))

    def _columns(self, flying: Records, blend: float, look: Look) -> tuple[Shots, Records]:
        """Return the shots as columns, and the shadows of those that are lobbed."""
        velocity, weapons, radius = pair(flying, "velocity_x"), flying["weapon"], flying["radius"]
        speed = np.maximum(np.hypot(velocity[:, 0], velocity[:, 1]), 1e-3)
        position = interpolated(flying, blend)
        age = np.maximum(flying["age"] - np.hypot(*(pair(flying, "x") - position).T) / speed, 0)
        lifetime = np.maximum(flying["lifetime"], 1e-3)
        spent, shadows = np.minimum(age / lifetime, 1), join([])
        luck = np.where(self._circles[weapons], 0, velocity[:, 0] * 7.3 % 1)
        if (lobbed := self._lobbed[weapons]).any():
            peak, rise = np.minimum(speed * lifetime * LOB_HEIGHT, HIGHEST_LOB) * lobbed, 4 * spent * (1 - spent)
            shadows = quads(FxCell.GLOW, position, 18 + 2 * radius, colour=BLACK, alpha=0.85 - 0.3 * rise)[lobbed]
            position = position - np.outer(peak * rise, (0, 1))
            velocity = velocity - np.outer(peak * (4 - 8 * spent) / lifetime, (0, 1))
            speed, radius = np.maximum(np.hypot(*velocity.T), 1e-3), radius * (1 + peak * rise / HIGHEST_LOB)
        colour = np.full((len(flying), 3), styles.FIRELIGHT) if look is looks.FIERY else self._colours[weapons]
        return Shots(position, velocity / speed[:, None], speed, radius, age, spent, colour, luck), shadows

    def _leave_trail(self, shots: Shots, style: Style, gap: float, elapsed: float) -> None:
        flown = (shots.speed * np.minimum(elapsed, shots.age))[:MOST_TRAILS]
        heads, directions, colours = (
            column[:MOST_TRAILS] for column in (shots.position, shots.direction, shots.colour)
        )
        if not gap:
            middles = heads - directions * flown[:, None] / 2
            self._particles.emit(style, middles, angle_of(directions), colours, length=flown * BEAM_OVERLAP)
            return
        steps = min(int(flown.max() / gap) + 1, MOST_TRAIL_STEPS)
        behind = (np.arange(steps) + 1)[:, None, None] / steps * (directions * flown[:, None])
        tint = np.tile(colours, (steps, 1)) if style.additive else WHITE
        amount = min(float(flown.mean()) / gap / steps, 1)
        self._particles.emit(
            style, (heads - behind).reshape(-1, 2), np.tile(angle_of(-directions), steps), tint, amount=amount
        )
