"""How hard the fight presses, for the music, and how great the horde within earshot is, for its roar."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from redmire.sim.run import Run

# The crowd is the living creatures and those killed in the last few seconds. Each of these makes a quarter.
CROWDS, PRESSURES = (0, 14, 40, 220, 1000), (0, 0.25, 0.5, 0.75, 1)
KILL_MEMORY_SECONDS = 3.0
LOW_HEALTH, LOW_HEALTH_PRESSURE = 0.35, 0.25
BOSS_PRESSURE = 0.6
RISE_PER_SECOND, FALL_PER_SECOND = 0.5, 0.06
LULL_FALL_PER_SECOND = 0.4
ROAR_CROWDS = (100, 1500)  # The roar is first heard at the one, and is at its loudest from the other on.
ROAR_HALVING_DISTANCE = 400.0  # A creature this far beyond the edge of the view counts half.
ROAR_PER_SECOND = 1.2
ROAR_PAN = 0.6
SAMPLED_CREATURES = 256
STILL_SECONDS = 0.3  # With no tick for this long the game is paused, and the horde falls silent.


class Pressure:
    def __init__(self) -> None:
        self.level = 0.0  # This and the roar run from 0 to 1.
        self.roar = self.roar_pan = 0.0
        self._kills = self._ticks = 0
        self._recent_kills = self._still = 0.0

    def restart(self, run: Run) -> None:
        """Call this when a run starts or jumps in time."""
        self._kills, self._recent_kills = _kills_in(run), 0.0
        self.level = self._wanted(run)

    def follow(self, run: Run | None, view: Sequence[float], seconds: float) -> None:
        roar, pan = 0.0, self.roar_pan
        if run is None:
            self.level = 0.0
        else:
            self._still, self._ticks = self._still + seconds if run.ticks == self._ticks else 0.0, run.ticks
            before, self._kills = self._kills, _kills_in(run)
            self._recent_kills *= math.exp(-seconds / KILL_MEMORY_SECONDS)
            self._recent_kills += max(0, self._kills - before)
            fall = LULL_FALL_PER_SECOND if _is_a_lull(run) else FALL_PER_SECOND
            level = _towards(self.level, self._wanted(run), RISE_PER_SECOND * seconds, fall * seconds)
            self.level = max(level, _least_pressure(run))
            if self._still < STILL_SECONDS and run.outcome == "running":
                roar, pan = _roar(run, view)
        step = ROAR_PER_SECOND * seconds
        self.roar, self.roar_pan = _towards(self.roar, roar, step, step), _towards(self.roar_pan, pan, step, step)

    def _wanted(self, run: Run) -> float:
        if _is_a_lull(run):
            return 0.0
        players = run.world.players
        is_hurt = (players["alive"] & (players["health"] < LOW_HEALTH * players["max_health"])).any()
        crowd = float(np.interp(len(run.world.creatures) + self._recent_kills, CROWDS, PRESSURES))
        return min(1.0, crowd + LOW_HEALTH_PRESSURE * bool(is_hurt))


def _kills_in(run: Run) -> int:
    return int(run.world.players["kills"].sum())


def _is_a_lull(run: Run) -> bool:
    return run.outcome != "running" or bool(run.rules and run.rules.in_break)


def _least_pressure(run: Run) -> float:
    if _is_a_lull(run):
        return 0.0
    if run.rules and run.rules.number == run.rules.wave_count:
        return 1.0
    return BOSS_PRESSURE if len(run.world.bosses()) else 0.0


def _roar(run: Run, view: Sequence[float]) -> tuple[float, float]:
    """Return the volume and the pan, judged by a sample of the creatures."""
    creatures, (least, most) = run.world.creatures, ROAR_CROWDS
    if len(creatures) <= least or run.world.frozen:
        return 0.0, 0.0
    left, top, width, height = view
    sample = creatures[:: math.ceil(len(creatures) / SAMPLED_CREATURES)]
    across, down = sample["x"] - left - width / 2, sample["y"] - top - height / 2
    beyond = np.hypot(np.maximum(0, np.abs(across) - width / 2), np.maximum(0, np.abs(down) - height / 2))
    weights = 0.5 ** (beyond / ROAR_HALVING_DISTANCE)
    crowd = len(creatures) * float(weights.mean())
    if crowd <= least:
        return 0.0, 0.0
    side = float(np.average(np.clip(2 * across / width, -1, 1), weights=weights))
    return min(1.0, math.log(crowd / least, most / least)), ROAR_PAN * side


def _towards(value: float, goal: float, most_up: float, most_down: float) -> float:
    return min(max(goal, value - most_down), value + most_up)
