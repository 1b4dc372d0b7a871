"""Weapons and bonuses on the ground: each bobs over a glowing pad, and blinks before it goes."""

from typing import NamedTuple

import numpy as np

from redmire.render.scene.quads import BLACK, Floats, heading, interpolated, join, quads
from redmire.render.scene.sheets import FxCell, Grid
from redmire.sim.dtypes import PICKUP_SECONDS, PickupKind, Records
from redmire.sim.world import World

BLINK_SECONDS = 3.0
BLINKS_A_SECOND = 4.0
POP_SECONDS = 0.2
BONUS_SIZE = 32.0
WEAPON_LENGTH = 74.0
EDGE = 3.0
PAD_SIZE = 58.0
WEAPON_GLOW = (1.0, 0.8, 0.45)
WEAPON_BRIGHTNESS = 1.45  # Most weapons are dark steel.


class PickupSprites(NamedTuple):
    lights: Records
    pads: Records
    icons: list[tuple[str, Records]]  # Each is a texture id and the sprites that show it.


def blinking(seconds_left: Floats) -> Floats:
    """Return the alpha of things that vanish in so many seconds."""
    return np.where((seconds_left < BLINK_SECONDS) & (seconds_left * BLINKS_A_SECOND % 1 < 0.4), 0.25, 1)


def pickup_sprites(world: World, blend: float, time: float, emphasis: float) -> PickupSprites:
    pickups = world.pickups
    if not len(pickups):
        return PickupSprites(join([]), join([]), [])
    is_weapon = pickups["kind"] == PickupKind.WEAPON
    held = list(zip(is_weapon.tolist(), pickups["index"].tolist(), strict=True))
    names = [(world.weapon_kinds if weapon else world.bonus_kinds)[index].icon for weapon, index in held]
    colours = [WEAPON_GLOW if weapon else world.bonus_kinds[index].colour for weapon, index in held]

    positions, left = interpolated(pickups, blend), pickups["time_left"]
    grown = emphasis * np.clip((PICKUP_SECONDS - left) / POP_SECONDS, 0.3, 1)
    alpha = blinking(left)
    bob = np.sin(left * 3.5)
    shade = quads(FxCell.GLOW, positions, PAD_SIZE * 1.7 * grown, colour=BLACK, alpha=0.9 * alpha)
    pads = quads(
        FxCell.PAD,
        positions,
        (PAD_SIZE + 2 * bob) * grown,
        facing=heading(time),
        colour=colours,
        alpha=alpha,
        additive=0.6,
    )
    lengths, widths = np.where(is_weapon, WEAPON_LENGTH, BONUS_SIZE), np.where(is_weapon, WEAPON_LENGTH / 2, BONUS_SIZE)
    hovering, tilt = positions + np.outer(bob * 2.2 - 1, (0, 1)), heading(is_weapon * (0.08 * np.cos(left * 2) - 0.25))
    icons = quads(0, hovering, lengths * grown, widths * grown, grid=Grid(1, 1), facing=tilt, alpha=alpha)
    icons["color"][is_weapon, :3] = WEAPON_BRIGHTNESS
    # The glow is soft, so it takes three to hide what lies under a gun.
    backing = quads(FxCell.GLOW, hovering, lengths * grown * 1.9, widths * grown * 2.6, facing=tilt, colour=BLACK)
    backing["color"][:, 3] = alpha
    backings = [backing[is_weapon]] * 3
    # A pale copy behind a gun gives its dark steel an edge.
    edges = icons.copy()
    edges["size"] += (EDGE * grown * is_weapon)[:, None]
    edges["color"][:, :3], edges["color"][:, 3] = np.multiply(WEAPON_GLOW, 6), 0.8 * alpha * is_weapon
    both = join([edges, icons])
    lights = quads(FxCell.GLOW, positions, 150, colour=colours, alpha=0.5 * alpha)
    pictures = [(name, both[at :: len(names)].copy()) for at, name in enumerate(names)]
    return PickupSprites(lights, join([shade, *backings, pads]), pictures)
