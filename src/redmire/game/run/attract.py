"""Attract mode: after a while in the main menu, the autopilot plays short scenes."""

import random

from redmire.game.library import Library
from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.recording.track import Track
from redmire.game.run.launcher import CUSTOM_MODE, Launcher
from redmire.sim.commands import God, RunCommand, Spawn
from redmire.sim.header import TICKS_PER_SECOND, CustomRules, RunHeader
from redmire.sim.modes.choice import content_for
from redmire.states.ids import State
from redmire.states.machine import Machine
from redmire.storage.tape import Tape

IDLE_STEPS = 25 * TICKS_PER_SECOND
SCENE_STEPS = 8 * TICKS_PER_SECOND
_KINDS_IN_A_SCENE = 3
_CROWD_HEALTH = 1500  # Each kind of creature gets this much in all, so that the small come in swarms and the big alone.
_LARGEST_CROWD = 40


class Attract:
    def __init__(self, machine: Machine[RunRequest], launcher: Launcher, library: Library, seed: int) -> None:
        self._machine = machine
        self._launcher = launcher
        self._library = library
        self._random = random.Random(seed)
        self._steps = 0
        machine.on_commit.append(lambda _: self.reset())

    def reset(self) -> None:
        self._steps = 0

    def step(self) -> None:
        machine = self._machine
        if not (machine.is_leaving or self._launcher.lobby_policy) and (
            machine.demo or machine.state is State.MAIN_MENU
        ):
            self._steps += 1
            if self._steps >= (SCENE_STEPS if machine.demo else IDLE_STEPS):
                self._launcher.queue(self._scene())

    def _scene(self) -> RunRequest:
        content, choose = self._library.content, self._random.choice
        opening: list[RunCommand] = [God()]
        for kind in self._random.choices(list(content.creatures.values()), k=_KINDS_IN_A_SCENE):
            opening.append(Spawn(kind.id, min(_LARGEST_CROWD, 1 + int(_CROWD_HEALTH / kind.health))))
        rules = CustomRules(
            ground=choose(list(content.chapters.values())).ground,
            start_weapon=choose(
                [gun.id for gun in content.weapons.values() if not gun.hidden] or list(content.weapons)
            ),
            perks=False,
            survival_spawner=True,
        )
        header = RunHeader(CUSTOM_MODE, self._random.getrandbits(63), rules=rules)
        tape = Tape(header, content_for(header, content), commands=[(0, command) for command in opening])
        return RunRequest(Purpose.DEMO, False, lambda: LiveRun(Track(tape), Purpose.DEMO))
