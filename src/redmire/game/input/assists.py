"""Auto-fire and aim assist. They only change the input records, so a replay needs to know nothing of them."""

import math

import numpy as np

from redmire.content.ratings import reach
from redmire.sim.dtypes import Act
from redmire.sim.inputs import FIRE, INPUT, Inputs, input_record
from redmire.sim.world import World

AUTO_FIRE_DEGREES, ASSIST_DEGREES = 25.0, 16.0  # to either side of the aim
_FURTHEST = 700.0


def auto_fire(world: World, inputs: Inputs, player: int) -> None:
    """Fire while a creature is in range and about where the player aims."""
    if _in_the_sights(world, inputs, player, AUTO_FIRE_DEGREES) is not None:
        inputs["buttons"][player] |= FIRE


def assist_aim(world: World, inputs: Inputs, player: int, strength: float) -> None:
    """Move the aim to a creature that it nearly points at."""
    if (target := _in_the_sights(world, inputs, player, ASSIST_DEGREES * strength)) is not None:
        inputs["aim_x"][player], inputs["aim_y"][player] = (round(axis) for axis in target)


def aims_at_a_creature(world: World, player: int, aim: tuple[float, float]) -> bool:
    """Say whether a shot at that point of the world would be at a creature."""
    inputs = np.zeros(player + 1, INPUT)
    inputs[player] = input_record((0, 0), aim, 0)
    return _in_the_sights(world, inputs, player, ASSIST_DEGREES) is not None


def _in_the_sights(world: World, inputs: Inputs, player: int, degrees: float) -> tuple[float, float] | None:
    """Return the place of the nearest creature within that angle."""
    trooper, creatures = world.players[player], world.creatures
    aim_x, aim_y = float(inputs["aim_x"][player] - trooper["x"]), float(inputs["aim_y"][player] - trooper["y"])
    dx, dy = creatures["x"] - trooper["x"], creatures["y"] - trooper["y"]
    distances = np.hypot(dx, dy)
    ahead = dx * aim_x + dy * aim_y > distances * math.hypot(aim_x, aim_y) * math.cos(math.radians(degrees))
    within = distances - creatures["radius"] < min(reach(world.weapon_kinds[trooper["weapon"]]), _FURTHEST)
    found = np.flatnonzero(ahead & within & (creatures["act"] < Act.UNDERGROUND))
    if not len(found):
        return None
    nearest = creatures[found[distances[found].argmin()]]
    return float(nearest["x"]), float(nearest["y"])
