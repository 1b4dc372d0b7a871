"""Plays a run through the same records as a person. It never changes the run itself.

It remembers nothing that the run does not, so it plays on alike from a restored one.

pilot = Autopilot(run)
for command in pilot.commands():
    run.apply(command)
run.tick(pilot.inputs())
"""

import math

import numpy as np

from redmire.content.expedition import BuildPlan
from redmire.content.powers import Perk
from redmire.content.ratings import rating, reach
from redmire.sim.autopilot.expedition import Buying, liking, next_moves
from redmire.sim.autopilot.siege import next_job
from redmire.sim.commands import PickPerk, RunCommand, TypeWord
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import Inputs
from redmire.sim.kernels.pilot import PILOT, steer
from redmire.sim.run import Run

TICKS_PER_KEY = 12  # 60 words a minute
TYPING_RANGE = 640.0  # it reads only what a screen would show
POINT_BLANK = 60.0


class Autopilot:
    """Dodges, aims with a short delay, collects bonuses and better weapons, picks perks, builds and types."""

    def __init__(self, run: Run, buying: Buying = "random") -> None:
        self._run, self.buying = run, buying
        self._pilots = np.zeros(1, PILOT)
        weapons = run.content.weapons.values()
        self._pilots[0]["weapon_ratings"][: len(weapons)] = [rating(weapon, run.content) for weapon in weapons]
        self._pilots[0]["reaches"][: len(weapons)] = [reach(weapon) for weapon in weapons]
        self._inputs: Inputs = self._pilots[0]["inputs"]

    def inputs(self) -> Inputs:
        """The INPUT records of all players for the next tick."""
        inputs = self._inputs[: len(self._run.last_inputs)]
        inputs[:] = self._run.last_inputs
        steer(self._run.worlds, self._pilots)
        return inputs.copy()

    def commands(self) -> list[RunCommand]:
        """Its perk picks and typed words, to be applied between two ticks."""
        if self._run.words:
            return self._type()
        due = self._run.world.players["perks_due"] * self._run.world.players["alive"]
        return [*(self._pick(player) for player, picks in enumerate(due.tolist()) if picks), *self.purchases()]

    def purchases(self) -> list[RunCommand]:
        """What it builds or buys now, in a mode that has breaks."""
        run = self._run
        return [*next_job(run), *(next_moves(run, self.buying) if run.rules and run.rules.in_break else [])]

    def play(self, seconds: float) -> None:
        """Drive the run until it ends, or for this long. Nothing is recorded."""
        run = self._run
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            if run.outcome != "running":
                return
            for command in self.commands():
                run.apply(command)
            run.tick(self.inputs())

    def _pick(self, player: int) -> PickPerk:
        """Take the first perk on offer that has no price, or the one that suits its build best."""

        def dislike(name: str) -> float:
            perk = self._run.content.perks[name]
            return 2 * _price(perk) - (liking(perk.tags, self.buying) if isinstance(self.buying, BuildPlan) else 0)

        return PickPerk(player, min(self._run.perk_offer(player), key=dislike))

    def _type(self) -> list[RunCommand]:
        """The nearest creature's word, once there has been time to type it."""
        run, creatures = self._run, self._run.world.creatures
        dx, dy = (creatures[axis] - run.world.players[axis][0] for axis in "xy")
        distances = np.where(np.isin(creatures["uid"], list(run.words)), dx * dx + dy * dy, np.inf)
        nearest = creatures[distances.argmin()]
        word = run.words[int(nearest["uid"])]
        ticks = (len(word) + 1) * TICKS_PER_KEY
        # It began to type when the creature came into range, and that has walked on since.
        walked = run.world.creature_kinds[nearest["kind"]].speed * float(nearest["pace"]) * ticks / TICKS_PER_SECOND
        is_typed = run.ticks_since_a_word >= ticks and math.sqrt(distances.min()) <= max(
            TYPING_RANGE - walked, POINT_BLANK
        )
        return [TypeWord(word)] if is_typed else []


def _price(perk: Perk) -> int:
    if perk.effect and perk.effect.die:
        return 2
    return int(perk.stats.max_health < 1 or perk.stats.damage_taken > 1 or perk.stats.speed < 1)
