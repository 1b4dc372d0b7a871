"""Attract mode: after a while in the main menu, the autopilot plays short scenes."""

import random

from redmire.game.library import Library
from redmire.game.session import Purpose, RunRequest, Session
from redmire.sim.records import TICKS_PER_SECOND, CustomRules, God, RunCommand, Spawn
from redmire.states.ids import NOTHING_PENDING, State
from redmire.states.machine import Machine

IDLE_STEPS = 25 * TICKS_PER_SECOND
SCENE_STEPS = 8 * TICKS_PER_SECOND
_KINDS_IN_A_SCENE = 3
_CROWD_HEALTH = 1500  # of each kind, so that the small come in swarms and the big alone
_LARGEST_CROWD = 40


class Attract:
    def __init__(self, machine: Machine[RunRequest], session: Session, library: Library, seed: int) -> None:
        self._machine = machine
        self._session = session
        self._library = library
        self._random = random.Random(seed)
        self._steps = 0
        machine.on_commit.append(lambda _: self.reset())

    def reset(self) -> None:
        self._steps = 0

    def step(self) -> None:
        machine = self._machine
        if machine.pending == NOTHING_PENDING and (machine.demo or machine.state is State.MAIN_MENU):
            self._steps += 1
            if self._steps >= (SCENE_STEPS if machine.demo else IDLE_STEPS):
                self._session.queue(self._scene())

    def _scene(self) -> RunRequest:
        content, choose = self._library.content, self._random.choice
        opening: list[RunCommand] = [God()]
        for kind in self._random.choices(list(content.creatures.values()), k=_KINDS_IN_A_SCENE):
            opening.append(Spawn(kind.id, min(_LARGEST_CROWD, 1 + int(_CROWD_HEALTH / kind.health))))
        rules = CustomRules(
            ground=choose(list(content.chapters.values())).ground,
            start_weapon=choose(list(content.weapons)),
            perks=False,
            survival_spawner=True,
        )
        seed = self._random.getrandbits(63)
        return RunRequest("custom", seed=seed, purpose=Purpose.DEMO, rules=rules, opening=tuple(opening))
