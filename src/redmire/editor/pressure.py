"""A quest's pressure: the health of the creatures that have come lately, which a player has to shoot through."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from redmire.content.mechanisms import Assault, Wave
from redmire.content.schema import CreatureKind

HALF_LIFE = 5.0  # After this many seconds, a creature counts half.
_FINEST_STEP, _MOST_SAMPLES = 0.25, 4000
_HALF_LIVES_SHOWN = 8


class PressureCurve(NamedTuple):
    times: NDArray[np.float64]
    values: NDArray[np.float64]

    @property
    def peak(self) -> float:
        return float(self.values.max())

    def over(self, start: float, end: float, columns: int) -> NDArray[np.float64]:
        """Return the pressure in the middle of each of so many equal parts of that time."""
        middles = start + (np.arange(columns) + 0.5) * (end - start) / columns
        return np.interp(middles, self.times, self.values, left=0, right=0)


def pressure_of(waves: Sequence[Wave], creatures: Mapping[str, CreatureKind]) -> PressureCurve:
    tail = HALF_LIFE * _HALF_LIVES_SHOWN
    length = max((wave.at + wave.over for wave in waves), default=0) + tail
    step = max(_FINEST_STEP, length / _MOST_SAMPLES)
    times = np.arange(0, length + step, step, dtype=np.float64)
    arriving = np.zeros(len(times))
    for wave in waves:
        first = round(wave.at / step)
        last = max(first + 1, round((wave.at + wave.over) / step))
        health = wave.count * wave.toughness * whole_health(wave.creature, creatures)
        arriving[first:last] += health / (last - first)
    fading = 0.5 ** (times[times <= tail] / HALF_LIFE)
    return PressureCurve(times, np.convolve(arriving, fading)[: len(times)])


def assault_health(wave: Assault, creatures: Mapping[str, CreatureKind]) -> float:
    """Return the health of all that a siege's wave brings."""
    mixed = sum(weight * whole_health(name, creatures) for name, weight in wave.mix.items()) / sum(wave.mix.values())
    leaders = sum(whole_health(name, creatures) for name in wave.leaders)
    return wave.total * wave.toughness * mixed + math.sqrt(wave.toughness) * leaders


def whole_health(creature: str, creatures: Mapping[str, CreatureKind]) -> float:
    """Return its health together with that of all that it splits into, or 0 if there is no such creature."""
    if (kind := creatures.get(creature)) is None:
        return 0
    return kind.health + (kind.split.count * whole_health(kind.split.creature, creatures) if kind.split else 0)
