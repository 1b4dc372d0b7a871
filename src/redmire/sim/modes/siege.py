"""A siege's clock and purse: a break, in which the players build, then a wave from the sides announced, and so on."""

import math
from typing import Any

import numpy as np

from redmire.content.mechanisms import Assault, Siege
from redmire.sim.commands import Build, CallWave, ModeCommand
from redmire.sim.dtypes import EventKind, Records, record_type
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.kernels.core.world import DISMISSED
from redmire.sim.landscape import Dice
from redmire.sim.modes.rules import ModeRules
from redmire.sim.modes.siege_construction import SiegeConstruction
from redmire.sim.modes.siege_score import SiegeFeats, score_of
from redmire.sim.result import OUTCOMES
from redmire.sim.spawner import Point, Spawner, around

SIDES = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
ROOM = 230.0  # square units for each creature of a wave as it rises
SHALLOWEST = 200.0
STRAGGLERS = 0.003  # with no more than this share of a wave left, the break begins
LONGEST_FIGHT = 180.0  # seconds after a wave has risen, likewise
ROUT_SECONDS = 2.5  # A last wave that is routed wins after this long, so that its fall is seen.

SIEGE = record_type(
    number="i8", fighting="?", held="?", routed="?",
    since="f8",  # when the break, the wave or its rout began
    spawned="i8", scrap="f8", paid_kills="i8",
    kills_before="i8",  # when the wave began
    worst_damage="f8", early_calls="i8", early_seconds="f8",
)  # fmt: skip


class SiegeRules(ModeRules):
    name = "siege"

    def __init__(self, worlds: Records, spawner: Spawner, plan: Siege, seed: int) -> None:
        self.plan = plan
        world = spawner.world
        self.middle = world.width / 2, world.height / 2
        self.memory = {"siege": np.zeros(1, SIEGE)}
        self._spawner, self._state = spawner, self.memory["siege"][0]
        self._state["scrap"] = plan.scrap
        self._is_vital = np.array([kind.vital for kind in world.ally_kinds])
        self._sides = [sides_of(wave, number, seed) for number, wave in enumerate(plan.waves)]
        self.construction = SiegeConstruction(worlds, spawner.world, self)

    @property
    def number(self) -> int:
        return int(self._state["number"])

    @property
    def wave_count(self) -> int:
        return len(self.plan.waves)

    @property
    def in_break(self) -> bool:
        return not self.fighting

    @property
    def fighting(self) -> bool:
        return bool(self._state["fighting"])

    @property
    def held(self) -> bool:
        return bool(self._state["held"])

    @property
    def is_routed(self) -> bool:
        """Whether the last wave has broken, so that the win is only moments away."""
        return bool(self._state["routed"])

    @property
    def scrap(self) -> int:
        return int(self._state["scrap"])

    @property
    def wave(self) -> Assault:
        """The wave that is being fought or, in a break, the next."""
        return self.plan.waves[self._index]

    @property
    def sides(self) -> list[int]:
        """The sides that `wave` comes from, as places in SIDES."""
        return self._sides[self._index]

    @property
    def side_names(self) -> list[str]:
        return [SIDES[side] for side in self.sides]

    @property
    def break_left(self) -> float:
        """How many seconds the break still lasts."""
        length = self.plan.breaks if self.number else self.plan.first_break
        return 0.0 if self.fighting else max(0.0, float(self._state["since"]) + length - self._spawner.time)

    @property
    def to_come(self) -> int:
        return max(self.wave.total - (int(self._state["spawned"]) if self.fighting else 0), 0)

    @property
    def is_won(self) -> bool:
        if self.number < len(self.plan.waves):
            return False
        if self.is_routed:
            return self._spawner.time >= float(self._state["since"]) + ROUT_SECONDS
        return not (self.to_come or self._spawner.population)

    @property
    def coming(self) -> tuple[Assault, list[int]] | None:
        """The wave after the latest, and its sides."""
        return (self.plan.waves[self.number], self._sides[self.number]) if self.number < self.wave_count else None

    @property
    def share_left(self) -> float:
        """How much of the wave is still to be beaten, from 1 down to 0."""
        wave = self.wave
        if not self.fighting or self.is_routed:
            return 0.0
        left = self.to_come + (0 if wave.reserve else self._spawner.population)
        return min(left / (wave.reserve or wave.count), 1.0)

    @property
    def feats(self) -> SiegeFeats:
        state, status, wave = self._state, self._spawner.world.status, self.wave
        is_won = OUTCOMES[status["outcome"]] == "won"
        fallen = int(status["kills"] - state["kills_before"]) / (wave.reserve or wave.count)
        is_held = is_won or self.is_routed or not self.fighting
        return SiegeFeats(
            is_won=is_won,
            waves=self.number if is_held else self.number - 1 + min(fallen, 1),
            lowest_health=1 - max(float(state["worst_damage"]), self._damage()),
            seconds=int(status["ticks"]) / TICKS_PER_SECOND,
            early_calls=int(state["early_calls"]),
            early_seconds=float(state["early_seconds"]),
        )

    @property
    def points(self) -> int:
        return sum(score_of(self.feats, self.plan.scoring)) if self.plan.scoring else 0

    def gate(self, side: int) -> Point:
        """Where the nearest of that side's creatures rise."""
        return around(*self.middle, side / len(SIDES), self.plan.distance)

    def spend(self, scrap: int) -> None:
        self._state["scrap"] -= scrap

    def carry_out(self, command: ModeCommand) -> int:
        match command:
            case CallWave(hold):
                return int(self._call(hold=hold))
            case Build():
                # Only a job mends an ally, so the worst damage is either the present one or was noted here.
                self._state["worst_damage"] = max(float(self._state["worst_damage"]), self._damage())
                return self.construction.carry_out(command)
        raise ValueError("A siege has no shop")

    def status(self) -> dict[str, Any]:
        world = self._spawner.world
        vital = [float(ally["health"]) for ally in world.allies if world.ally_kinds[ally["kind"]].vital]
        return {
            "wave": self.number,
            "fighting": self.fighting,
            "break_left": round(self.break_left, 2),
            "sides": self.side_names,
            "scrap": self.scrap,
            "generator": round(min(vital, default=0), 2),
        }

    def limits(self) -> dict[str, tuple[float, float]]:
        return {"siege.number": (0, self.wave_count), "siege.worst_damage": (0, 1)}

    def _damage(self) -> float:
        """Return the largest share of its health that a vital ally lacks."""
        world = self._spawner.world
        allies = world.allies
        vital = allies[["kind", "health"]].compress(self._is_vital.take(allies["kind"])).tolist()
        shares = [1 - health / full for kind, health in vital if (full := world.ally_kinds[kind].health)]
        return min(max([0.0, *shares]), 1.0)

    def _call(self, *, hold: bool) -> bool:
        if self.fighting:
            return False
        self._state["held"] = hold
        if not hold:
            self._state["early_calls"] += 1
            self._state["early_seconds"] += self.break_left
            self._begin_wave()
        return True

    def update(self) -> None:
        state, spawner = self._state, self._spawner
        kills, paying = int(spawner.world.status["kills"]), self.plan.waves[max(self.number - 1, 0)]
        state["scrap"] += (kills - state["paid_kills"]) * paying.bounty / (paying.reserve or paying.count)
        state["paid_kills"] = kills
        if self.fighting:
            self._fight(spawner.time - float(state["since"]))
        elif self.held:
            state["since"] = spawner.time
        elif self.break_left == 0:
            self._begin_wave()

    @property
    def _index(self) -> int:
        return min(max(self.number - self.fighting, 0), len(self.plan.waves) - 1)

    def _begin_wave(self) -> None:
        state = self._state
        state["number"], state["fighting"] = self.number + 1, True
        state["since"], state["spawned"] = self._spawner.time, 0
        state["kills_before"] = self._spawner.world.status["kills"]
        self._spawner.announce(EventKind.WAVE, self.number)
        for place, leader in enumerate(self.wave.leaders):
            x, y = self.gate(self.sides[place % len(self.sides)])
            self._spawner.spawn_at(leader, x, y, math.sqrt(self.wave.toughness), waits=True)

    def _fight(self, elapsed: float) -> None:
        wave, state = self.wave, self._state
        if self.is_routed:
            return
        if self.to_come:
            due = min(wave.count, 1 + int(wave.count * elapsed / wave.over))
            fallen = min(max(int(state["spawned"]) - self._spawner.population, 0), wave.reserve)
            self._raise_up_to(due + fallen)
        elif wave.reserve and not self._spawner.world.boss_count():
            self._rout()
        elif self.number < len(self.plan.waves) and (
            self._spawner.population <= wave.count * STRAGGLERS or elapsed > wave.over + LONGEST_FIGHT
        ):
            self._end_wave()

    def _rout(self) -> None:
        world = self._spawner.world
        creatures, status = world.creatures, world.status
        creatures["health"], creatures["attacker"] = 0, DISMISSED
        status["waiting_count"] = status["projectile_count"] = status["mark_count"] = status["effect_count"] = 0
        self._end_wave()

    def _end_wave(self) -> None:
        is_last = self.number == self.wave_count
        self._state["fighting"] = self._state["routed"] = is_last
        self._state["since"] = self._spawner.time
        self._spawner.announce(EventKind.WAVE_CLEARED, self.number)

    def _raise_up_to(self, due: int) -> None:
        """Spread them evenly over each side's slice of a ring that is wide enough to hold them all."""
        spawner, wave, sides, near = self._spawner, self.wave, self.sides, self.plan.distance
        area = max(wave.count * ROOM * len(SIDES) / len(sides) / math.pi, SHALLOWEST * (2 * near + SHALLOWEST))
        area = min(area, max(min(self.middle) * min(self.middle) - near * near, 0.0))
        if (spawned := int(self._state["spawned"])) < due:
            ring = spawner.ring(self.middle, near, area, sides, wave.mix)
            self._state["spawned"] = spawner.spawn_in_ring(ring, spawned, due, wave.toughness)


def sides_of(wave: Assault, number: int, seed: int) -> list[int]:
    """Return the sides that a wave comes from, as places in SIDES. Waves count from 0."""
    dice, open_sides = Dice(f"{seed} {number}"), list(range(len(SIDES)))
    return sorted(open_sides.pop(dice.below(len(open_sides))) for _ in range(wave.sides))
