"""Random numbers, vectors and events: what every other kernel uses."""

import math

import numpy as np

from redmire.sim.dtypes import COSMETIC_EVENTS, MAX_COSMETIC_EVENTS, MAX_EVENTS, EventKind
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.world import Event, WorldRecord

DEGREE = 1 / 360  # in turns
NEGLIGIBLE = 1e-3
SPLITMIX_STEP = np.uint64(0x9E3779B97F4A7C15)
SPLITMIX_FIRST = np.uint64(0xBF58476D1CE4E5B9)
SPLITMIX_SECOND = np.uint64(0x94D049BB133111EB)
COSMETIC_BITS = sum(1 << EventKind[name] for name in COSMETIC_EVENTS)
FLOAT_STEPS = float(1 << 53)


@helper
def random(world: WorldRecord) -> float:
    """The next number from 0 up to 1, by SplitMix64."""
    world.status.random += SPLITMIX_STEP
    bits = world.status.random
    bits = (bits ^ (bits >> np.uint64(30))) * SPLITMIX_FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * SPLITMIX_SECOND
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / FLOAT_STEPS


def unit_vector(turns: float) -> tuple[float, float]:
    """Cosine and sine to six places by plain arithmetic: the series for a quarter of the angle, doubled twice."""
    angle = (turns - math.floor(turns + 0.5)) * (math.pi / 2)
    square = angle * angle
    x = 1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56)))
    y = angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))))
    x, y = x * x - y * y, 2 * x * y
    return x * x - y * y, 2 * x * y


direction = helper(unit_vector)


@helper
def rotated(x: float, y: float, turns: float) -> tuple[float, float]:
    cosine, sine = direction(turns)
    return x * cosine - y * sine, x * sine + y * cosine


@helper
def polar(x: float, y: float) -> tuple[float, float, float]:
    """A vector's direction and its length. One of no length points along x."""
    length = math.sqrt(x * x + y * y)
    if length < 1e-9:
        return 1.0, 0.0, 0.0
    inverse = 1 / length
    return x * inverse, y * inverse, length


@helper
def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


@helper
def quotient(dividend: int, divisor: int) -> int:
    """Of small numbers that are not negative, which divide several times as fast."""
    return np.int64(np.uint32(dividend) // np.uint32(divisor))  # type: ignore[return-value]


@helper
def faded(value: float, share: float) -> float:
    """Take a share off a value. What is left ends at 0, since processors differ on the very smallest floats."""
    return value * (1 - share) if abs(value) > NEGLIGIBLE else 0.0


@helper
def fan_offset(index: int, count: int, degrees: float) -> float:
    """The turn from the middle of a fan to one of its `count` equal slices."""
    return ((index + 0.5) / count - 0.5) * degrees * DEGREE


@helper
def emit(world: WorldRecord, kind: int, x: float, y: float, player: int, index: int) -> Event:
    """Add an event and return it, for the caller to fill in the rest. The slot after the last swallows any overflow."""
    scratch = world.scratch
    event = scratch.events[scratch.event_count]
    if scratch.event_count < (MAX_COSMETIC_EVENTS if COSMETIC_BITS >> kind & 1 else MAX_EVENTS - 1):
        scratch.event_count += 1
    event.kind, event.x, event.y, event.player, event.index = kind, x, y, player, index
    event.uid = 0
    event.dx = event.dy = event.radius = event.amount = 0.0
    return event
