"""Mounted guns, which hover around their trooper. A higher tier is larger, and glows in its own colour."""

from typing import NamedTuple

import numpy as np

from redmire.render.scene.bodies.pickups import WEAPON_BRIGHTNESS
from redmire.render.scene.quads import BLACK, Pass, interpolated, join, quads
from redmire.render.scene.sheets import FxCell, Grid
from redmire.sim.dtypes import MOUNT, Records, pair
from redmire.sim.world import World

TIER_COLOURS = ((0.75, 0.77, 0.8), (0.4, 0.72, 1.0), (0.76, 0.56, 1.0), (1.0, 0.7, 0.28))
LENGTH, LENGTH_A_TIER = 44.0, 4.0
SPREAD = 1.45  # They are drawn this much further out than they fire from, to clear the trooper's ring.
SHADOW = (2.0, 3.0)
BOB = 1.6


class MountSprites(NamedTuple):
    glows: Records
    guns: list[Pass]


def mount_sprites(world: World, blend: float, time: float, emphasis: float) -> MountSprites:
    counts = world.players["mount_count"] * world.players["alive"]
    if not counts.any():
        return MountSprites(join([]), [])
    mounts = join([world.mounts(player) for player in np.flatnonzero(counts).tolist()], MOUNT)
    offsets, facing, tiers = pair(mounts, "offset_x"), pair(mounts, "facing_x"), mounts["tier"]
    bob = np.outer(np.sin(time * 3 + 1.9 * np.arange(len(mounts))) * BOB, (0, 1))
    places = interpolated(world.players, blend).repeat(counts, axis=0) + (offsets * SPREAD + bob) * emphasis**1.4
    # One that was just bought has no place until the next wave begins.
    length = (LENGTH + LENGTH_A_TIER * tiers) * emphasis**1.2 * offsets.any(axis=1)
    colours = np.take(TIER_COLOURS, tiers - 1, axis=0, mode="clip")
    glows = quads(FxCell.GLOW, places, length * 1.5, length, facing=facing, colour=colours, alpha=0.4 + 0.15 * tiers)
    glows["additive"] = 0.4
    # An icon shows its gun from the side, so it is mirrored to keep its grip down.
    width = np.where(facing[:, 0] < 0, -length, length) / 2
    guns = quads(0, places, length, width, grid=Grid(1, 1), facing=facing, colour=(WEAPON_BRIGHTNESS,) * 3)
    shadows = quads(0, places + np.multiply(SHADOW, emphasis), length, width, grid=Grid(1, 1), facing=facing)
    shadows["color"] = (*BLACK, 0.75)
    both, weapons = join([shadows, guns]), np.tile(mounts["weapon"], 2)
    passes = [(world.weapon_kinds[weapon].icon, both[weapons == weapon]) for weapon in sorted(set(weapons.tolist()))]
    return MountSprites(glows, passes)
