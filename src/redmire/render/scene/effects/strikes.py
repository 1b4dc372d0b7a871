"""What the marked attacks of creatures look like when they land, and the great moments of a boss."""

import math
from collections.abc import Callable

import numpy as np

from redmire.content.attacks import Attack
from redmire.render.scene.effects import styles
from redmire.render.scene.quads import Floats, angle_of, heading, join, quads
from redmire.render.scene.sheets import SIGN_GRID, SignCell
from redmire.sim.dtypes import EventKind, Records, pair
from redmire.sim.world import World

MOST_LANDINGS = 12
MOST_SPOTS = 14  # One mark shows at most this many spots.
FELT_WITHIN = 420.0  # A strike shakes the screen within this distance of its mark's edge.
HEALING, HASTE, SUMMONING = (0.4, 1.0, 0.55), (1.0, 0.85, 0.3), (0.6, 0.5, 1.0)
FURY = (1.0, 0.3, 0.15)


class Strikes:
    def __init__(self, world: World, emit: Callable[..., None], shake: Callable[[float], None]) -> None:
        self._world, self._emit, self._shake = world, emit, shake

    def land(self, landings: Records) -> None:
        for at in range(min(len(landings), MOST_LANDINGS)):
            event = landings[at : at + 1]
            attack, place = self._world.attack(int(event["amount"][0])), pair(event, "x")
            if attack.travel == "blink" or not attack.damage:
                colour = HEALING if attack.heal else HASTE if attack.haste else SUMMONING
                for style in (styles.FAINT_HALO, styles.TWINKLE):
                    self._emit(style, place, colour=colour, scale=1.8 * attack.radius)
            elif attack.shots:
                self._emit(styles.SHOCK_RING, place, colour=styles.HOSTILE, scale=120)
            elif attack.travel == "charge":
                self._emit(styles.DUST, place, scale=0.7)
            else:
                self._slam(event, attack)

    def roar(self, bosses: Records) -> None:
        self._shake(0.8)
        for style, size in ((styles.HALO, 14), (styles.RAYS, 9), (styles.LIGHT, 10)):
            self._emit(style, pair(bosses, "x"), colour=FURY, scale=size * bosses["radius"])
        self._emit(styles.DUST, pair(bosses, "x"), scale=bosses["radius"] / 25)

    def finish(self, bosses: Records) -> None:
        """Show the last blast of the bosses that died in throes."""
        self._shake(1)
        places, scale = pair(bosses, "x"), bosses["radius"] / 34
        for style in (styles.SCORCH, styles.FIREBALL, styles.BLAST_CORE, styles.BLAST_SMOKE, *[styles.EMBERS] * 3):
            self._emit(style, places, scale=scale)
        self._emit(styles.VAST_FIRE, places, scale=scale * 2)
        for style, size in ((styles.LIGHT, 520), (styles.HALO, 460), (styles.RAYS, 330), (styles.GLARE, 260)):
            self._emit(style, places, colour=(1.0, 0.8, 0.5), scale=size * scale)

    def _slam(self, event: Records, attack: Attack) -> None:
        spots, size = struck_spots(event, attack)
        away = float(np.hypot(*(pair(self._world.players, "x") - pair(event, "x")).T).min()) - attack.radius
        self._shake(min(0.2 + attack.radius / 400, 0.75) * min(max(1 - away / FELT_WITHIN, 0), 1))
        self._emit(styles.SLAM_DUST, spots, scale=size / 100)
        self._emit(styles.CLODS, spots, scale=0.8 + size / 70)
        self._emit(styles.GLARE, spots, colour=(1.0, 0.55, 0.25), scale=size * 2.2)
        if attack.shape == "circle":
            self._emit(styles.SHOCK_RING, pair(event, "x"), colour=(1.0, 0.8, 0.6), scale=2 * attack.radius)


def struck_spots(event: Records, attack: Attack) -> tuple[Floats, float]:
    """Return points spread evenly over the mark of one ATTACK event, and the radius that each stands for."""
    aim, half, hole = angle_of(pair(event, "dx")), math.radians(attack.arc) / 2, min(attack.hole, attack.radius)
    if attack.shape == "line":
        count = min(int(attack.radius / max(attack.width, 30)) + 1, MOST_SPOTS)
        along = (np.arange(count) + 0.5) / count * attack.radius
        return pair(event, "x") + np.outer(along, pair(event, "dx")[0]), attack.width * 0.6
    half, hole = (half, 0) if attack.shape == "cone" else (math.pi, hole)
    area = half * (attack.radius**2 - hole**2)
    count = min(int(area / 14_000) + 1, MOST_SPOTS)
    shares = np.arange(count) / count + (0.5 / count if hole or half < math.pi else 0)
    out = np.sqrt(hole**2 + shares * (attack.radius**2 * 0.85 - hole**2 * 0.85))
    angles = aim + ((np.arange(count) * 0.618 + 0.5) % 1 * 2 - 1) * half * 0.9
    return pair(event, "x") + heading(angles) * out[:, None], math.sqrt(area / count / math.pi)


def cracks(world: World, events: Records) -> Records:
    """Return what the blows and the entrances in these events leave on the ground, from the signs sheet."""
    broken, kinds = [], np.ascontiguousarray(events["kind"])
    for at in np.flatnonzero((kinds == EventKind.ATTACK) | (kinds == EventKind.BOSS))[:MOST_LANDINGS]:
        event = events[at : at + 1]
        if event["kind"][0] == EventKind.BOSS:
            if world.creature_kinds[event["index"][0]].entrance:
                broken.append((pair(event, "x"), float(event["radius"][0]) * 2.8))
            continue
        attack = world.attack(int(event["amount"][0]))
        if attack.damage and not attack.shots and attack.travel not in ("charge", "blink"):
            broken.append(struck_spots(event, attack))
    return join(
        quads(SignCell.CRACKS, spots, size * 2.3, grid=SIGN_GRID, facing=heading(spots.sum(axis=1)), alpha=0.6)
        for spots, size in broken
    )
