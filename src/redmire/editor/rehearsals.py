"""The fights that preview a creature and a weapon. They are real runs, with a trooper who cannot fall."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from msgspec.structs import replace

from redmire.content.fields import deciding
from redmire.content.mechanisms import Stats
from redmire.content.ratings import reach
from redmire.content.schema import Content, Mode
from redmire.sim.commands import Spawn
from redmire.sim.dtypes import Act, EventKind, Records
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import FIRE, INPUT, Inputs, input_record

if TYPE_CHECKING:
    from redmire.sim.run import Run

FIELD = (1200, 900)
_MODE, _TROOPERS_GUN = "rehearsal", "rifle"
_MEASURED_TICKS = 20 * TICKS_PER_SECOND
_PAUSE_TICKS = TICKS_PER_SECOND
_GRACE_TICKS = 6 * TICKS_PER_SECOND  # The trooper holds fire for this long, or a weak creature would show nothing.
_MOST_TARGETS, _MOST_OFFSPRING = 40, 300


class Rehearsal:
    """Make a run from `header` and `content`, and give it to `step` for each tick."""

    def __init__(self, content: Content, weapon: str) -> None:
        stats = Stats(max_health=20)  # A blow of any usual size can then be measured.
        mode = Mode(
            id=_MODE,
            name=_MODE,
            description=_MODE,
            arena=FIELD,
            start_weapon=weapon,
            perks=False,
            stats=stats,
            respawn=1,
        )
        self.header, self.content = RunHeader(_MODE, seed=1), replace(content, modes=content.modes | {_MODE: mode})
        self._damage: deque[float] = deque(maxlen=_MEASURED_TICKS)
        self._has_begun = False

    @property
    def damage_a_second(self) -> float:
        """It covers the last 20 seconds, from the first hit on."""
        return _a_second(self._damage)

    def take_looks(self, run: Run, newer: Rehearsal) -> bool:
        """If a newer one differs only in names, pictures and sounds, go on with those and return True."""
        for table in Content.__struct_fields__:
            before, after = self.content.table(table), newer.content.table(table)
            if list(before) != list(after):
                return False
            if any(entry != after[key] and deciding(entry) != deciding(after[key]) for key, entry in before.items()):
                return False
        self.content = newer.content
        run.take_looks(self.content)
        return True

    def skip_entrance(self, run: Run) -> None:
        """Pass over the time in which a boss is still rising."""

        def tick(inputs: Inputs) -> Records:
            run.tick(inputs)
            return run.take_events()

        self.step(run, tick)
        while (run.world.creatures["act"] == Act.ENTERING.value).any() and run.ticks < _MEASURED_TICKS:
            self.step(run, tick)

    def step(self, run: Run, tick: Callable[[Inputs], Records]) -> None:
        """`tick` advances the run, and returns its events."""
        player = run.world.players[0]
        player["health"] = player["max_health"]
        self._note(run, tick(np.array([self._act(run)], INPUT)))
        self._has_begun = self._has_begun or self._damage[-1] > 0
        if not self._has_begun:
            self._forget()

    def _forget(self) -> None:
        self._damage.clear()

    def _act(self, run: Run) -> tuple[int, int, int, int, int]:
        raise NotImplementedError

    def _note(self, run: Run, events: Records) -> None:
        raise NotImplementedError


class CreatureRehearsal(Rehearsal):
    """The trooper walks in a circle. `phase` counts from 1, and with 0 the fight goes through all of them."""

    def __init__(self, content: Content, creature: str, *, count: int, phase: int, fights_back: bool) -> None:
        super().__init__(content, _TROOPERS_GUN)
        self._kind, self._count, self._fights_back = content.creatures[creature], count, fights_back
        self._index = list(content.creatures).index(creature)
        shares = [1, *(each.below for each in self._kind.phases), 0]
        self._held_share = (shares[phase - 1] + shares[phase]) / 2 if 0 < phase < len(shares) else None
        self._spawned_at: int | None = None
        self._gone_at = -_PAUSE_TICKS
        self.seconds_to_kill: float | None = None

    def health_left(self, run: Run) -> float:
        creatures = run.world.creatures
        return float(creatures["health"][creatures["kind"] == self._index].sum())

    def _act(self, run: Run) -> tuple[int, int, int, int, int]:
        creatures, player = run.world.creatures, run.world.players[0]
        ours = creatures["kind"] == self._index
        if self._held_share is not None:
            creatures["health"][ours] = creatures["max_health"][ours] * self._held_share
        if self._spawned_at is not None and not ours.any():
            self.seconds_to_kill = max(0, run.ticks - self._spawned_at - _GRACE_TICKS) / TICKS_PER_SECOND
            self._spawned_at, self._gone_at = None, run.ticks
        if self._spawned_at is None and run.ticks - self._gone_at >= _PAUSE_TICKS and len(creatures) < _MOST_OFFSPRING:
            self._spawned_at = run.ticks
            run.apply(Spawn(self._kind.id, self._count, (FIELD[0] / 2 + 300, FIELD[1] / 2)))
        angle = math.pi + run.ticks / TICKS_PER_SECOND * 0.45
        goal = FIELD[0] / 2 + 170 * math.cos(angle), FIELD[1] / 2 + 170 * math.sin(angle)
        move = (goal[0] - player["x"]) / 60, (goal[1] - player["y"]) / 60
        aim = _nearest(run)
        is_due = self._spawned_at is None or run.ticks - self._spawned_at >= _GRACE_TICKS
        return input_record(move, aim or goal, FIRE if aim and is_due and self._fights_back else 0)

    def _note(self, run: Run, events: Records) -> None:
        self._damage.append(float(events["amount"][events["kind"] == EventKind.PLAYER_HURT.value].sum()))


class WeaponRehearsal(Rehearsal):
    """The trooper stands on the left, and fires at whatever comes within reach."""

    def __init__(self, content: Content, weapon: str, *, target: str, count: int) -> None:
        super().__init__(content, weapon)
        self._reach, self._target, self._count = reach(content.weapons[weapon]), target, count
        self._kills: deque[float] = deque(maxlen=_MEASURED_TICKS)

    @property
    def kills_a_second(self) -> float:
        return _a_second(self._kills)

    def _forget(self) -> None:
        super()._forget()
        self._kills.clear()

    def _act(self, run: Run) -> tuple[int, int, int, int, int]:
        player, middle = run.world.players[0], FIELD[1] / 2
        if not run.ticks:
            run.report_damage(wanted=True)
            player["x"] = player["prev_x"] = FIELD[0] / 2 - 280
        if run.ticks % 6 == 0 and len(run.world.creatures) < min(self._count, _MOST_TARGETS):
            run.apply(Spawn(self._target, 1, (FIELD[0] / 2 + 260, middle + 170 * math.sin(run.ticks * 0.4))))
        aim = _nearest(run)
        fires = aim and math.dist(aim, (player["x"], player["y"])) <= self._reach + 30
        return input_record((0, 0), aim or (FIELD[0], middle), FIRE if fires else 0)

    def _note(self, run: Run, events: Records) -> None:
        self._damage.append(float(events["amount"][events["kind"] == EventKind.DAMAGE.value].sum()))
        self._kills.append(int((events["kind"] == EventKind.KILL.value).sum()))


def _nearest(run: Run) -> tuple[float, float] | None:
    creatures, player = run.world.creatures, run.world.players[0]
    if not len(creatures):
        return None
    nearest = creatures[np.hypot(creatures["x"] - player["x"], creatures["y"] - player["y"]).argmin()]
    return float(nearest["x"]), float(nearest["y"])


def _a_second(by_tick: deque[float]) -> float:
    return sum(by_tick) * TICKS_PER_SECOND / max(len(by_tick), TICKS_PER_SECOND)
