"""Shots that strike at once and then fade where they are: the slash of a blade, and beams."""

import math

import numpy as np

from redmire.render.scene.quads import WHITE, Floats, heading, interpolated, join, quads
from redmire.render.scene.shapes import SHAPE, sector_bounds
from redmire.render.scene.sheets import FxCell
from redmire.sim.dtypes import Records, pair
from redmire.sim.world import World

MOST_STROKES = 64
BEAM_LIGHTS = 4  # Each beam has this many lights along it.

# `shape` holds the reach, half the angle, and the share of its time that has passed.
SLASH_GLSL = """
void main() {
    float out_to = length(local) / shape.x, round_to = 0.5 + bearing() / (2.0 * shape.y);
    float tip = min(0.35 + shape.z * 1.7, 1.0), along = round_to / tip;
    if (out_to > 1.0 || along < 0.0 || along > 1.0) discard;
    float thickness = 0.85 * along * sqrt(max(1.0 - along * along * along, 0.0)) + 0.02;
    float body = clamp(1.0 - (1.0 - out_to) / thickness, 0.0, 1.0), edge = smoothstep(0.72, 0.92, body);
    float grain = 0.85 + 0.15 * sin(out_to * 70.0);
    float strength = (body * grain * 0.85 + edge * 0.5) * (1.0 - smoothstep(0.985, 1.0, out_to));
    strength *= smoothstep(0.0, 0.5, along) * (1.0 - smoothstep(0.97, 1.0, along));
    strength *= (1.0 - shape.z * shape.z) * tint.a;
    pixel = vec4(mix(tint.rgb, vec3(1.0), edge * 0.8), 0.55) * strength;
}
"""


def slashes(world: World, struck: Records, blend: float, brightness: float) -> Records:
    """Return the slashes as SHAPE records. A slash moves along with its trooper."""
    troopers, rows = interpolated(world.players, blend), []
    for slash in struck[:MOST_STROKES]:
        weapon, reach = world.weapon_kinds[slash["weapon"]], float(slash["radius"])
        half, spent = math.radians(weapon.sweep) / 2, min(slash["age"] / slash["lifetime"], 1)
        facing = heading(math.atan2(slash["velocity_y"], slash["velocity_x"]))
        form, colour = (reach, half, spent, 0), (*weapon.colour, brightness)
        rows.append((troopers[slash["owner"]], facing, sector_bounds(reach, half), form, colour))
    return np.array(rows, SHAPE)


def beams(struck: Records, colours: Floats, brightness: float) -> tuple[Records, Records]:
    """Return the beams' sprites, and their lights."""
    struck, colours = struck[-MOST_STROKES:], colours[-MOST_STROKES:]
    starts, ends = pair(struck, "prev_x"), pair(struck, "x")
    spans = ends - starts
    lengths = np.maximum(np.hypot(*spans.T), 1e-3)
    left = 1 - np.minimum(struck["age"] / struck["lifetime"], 1) ** 3 * 0.7
    width, middles, facing = (6 + 2.4 * struck["radius"]) * left, starts + spans / 2, spans / lengths[:, None]
    layers = ((2.0, colours, 0.4, 0.9), (1.0, colours, 1.0, 0.35), (0.4, WHITE, brightness, 0.7))
    rays = join(
        quads(FxCell.BEAM, middles, lengths, width * share, facing=facing, colour=tint, alpha=alpha, additive=additive)
        for share, tint, alpha, additive in layers
    )
    # The picture's ends are soft, so only its middle is used.
    rays["uv"][:, 0] = rays["uv"][:, 2] = rays["uv"][:, ::2].mean(axis=1)
    caps = [
        quads(cell, place, width * size, facing=facing, colour=tint, alpha=brightness, additive=0.8)
        for place in (starts, ends)
        for cell, size, tint in ((FxCell.GLOW, 2.6, colours), (FxCell.STAR, 2.4, WHITE))
    ]
    lights = [
        quads(FxCell.GLOW, starts + spans * share, 90 + lengths * 0.35, colour=colours, alpha=0.3 * brightness)
        for share in np.linspace(0.1, 1, BEAM_LIGHTS)
    ]
    return join([rays, *caps]), join(lights)
