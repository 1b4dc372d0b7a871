"""`Redmire-v0`: a match as a Gymnasium environment. docs/bots.md describes its spaces and its reward."""

import math
import operator
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from redmire.bots import senses
from redmire.bots.baseline import do_chores, pilot_of
from redmire.bots.match import Match
from redmire.bots.run_setup import Setup
from redmire.sim.commands import PickPerk
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT

if TYPE_CHECKING:
    from redmire.platform.viewer import Viewer

Observation = NDArray[np.float32]
Info = dict[str, Any]


class RedmireEnv(gymnasium.Env[Observation, NDArray[np.int64]]):
    """The agent is the first player, and the autopilot any others. Further arguments are those of `Setup`."""

    metadata: dict[str, Any] = {"render_modes": ["human", "rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        *,
        ticks_per_step: int = 4,
        max_seconds: float = 600,
        chores: bool = True,
        render_mode: str | None = None,
        render_size: tuple[int, int] = (640, 480),
        **setup: Any,
    ) -> None:
        if not isinstance(ticks_per_step, int) or ticks_per_step < 1:
            raise ValueError(f"ticks_per_step must be a whole number from 1, not {ticks_per_step!r}")
        if not max_seconds > 0:
            raise ValueError(f"max_seconds must be above 0, not {max_seconds!r}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "human", "rgb_array" or None, not {render_mode!r}')
        self.match = Match(Setup(**setup))
        if (mode := self.match._run.mode).typing:
            self.match.close()
            raise ValueError(f"{mode.name} has no moving or aiming; play it with Match.type_word")
        self.observation_space = spaces.Box(-1, 1, (senses.SIZE,), np.float32)
        self.action_space = spaces.MultiDiscrete(list(senses.ACTIONS))
        self.metadata = self.metadata | {"render_fps": TICKS_PER_SECOND / ticks_per_step}
        self.render_mode, self._render_size = render_mode, render_size
        self._viewer: Viewer | None = None
        self._ticks, self._last_tick = ticks_per_step, max_seconds * TICKS_PER_SECOND
        self._inputs = np.zeros(self.match.setup.players, INPUT)
        self._has_teammates = self.match.setup.players > 1
        self._chores = chores
        self._chores_never_end = chores and bool(self.match._run.rules or self.match.setup.has_mods)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """With a seed, the run is the one that `Match` and `play` make of it."""
        super().reset(seed=seed)
        self.match.restart(int(self.np_random.integers(2**63)) if seed is None else seed)
        if self._chores_never_end:
            do_chores(self.match)
        if self.render_mode == "human":
            self._show()
        return self.observation(), {"ticks": 0, "kills": 0}

    def step(self, action: NDArray[np.int64]) -> tuple[Observation, float, bool, bool, Info]:
        match, inputs = self.match, self._inputs
        worlds = match._run.worlds
        try:
            before = senses.steer(worlds, inputs, *map(operator.index, action))
        except (TypeError, OverflowError):
            before = math.nan
        if math.isnan(before):
            raise ValueError(f"{action!r} is not in the action space, {self.action_space}")
        if self._has_teammates:
            self._play_with_teammates()
        else:
            match._runner.play(inputs, self._ticks)
        observation = np.zeros(senses.SIZE, np.float32)
        merit, ticks, kills, is_over, perk_is_due = senses.sense(worlds, observation)
        if self._chores_never_end or (self._chores and (perk_is_due or self._has_teammates)):
            do_chores(match)
            observation.fill(0)
            merit, ticks, kills, is_over, _ = senses.sense(worlds, observation)
        if self.render_mode == "human":
            self._show()
        return observation, merit - before, is_over, ticks >= self._last_tick, {"ticks": ticks, "kills": kills}

    def observation(self) -> Observation:
        """Observe the run as it stands, for example after `match.restore`."""
        observation = np.zeros(senses.SIZE, np.float32)
        senses.sense(self.match._run.worlds, observation)
        return observation

    def render(self) -> Any:
        """In the human mode there is nothing to return, since `reset` and `step` show their own frames."""
        return self.match.picture(self._render_size) if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._viewer:
            self._viewer.close()
            self._viewer = None
        self.match.close()

    def _show(self) -> None:
        if self._viewer is None:
            # These are imported here because an agent that nobody watches needs no OpenGL.
            from redmire.platform.viewer import Viewer
            from redmire.platform.window import NoWindow

            try:
                self._viewer = Viewer(self._render_size, self.metadata["render_fps"])
            except NoWindow as error:
                raise RuntimeError(f"Cannot show the match: {error}") from error
        self._viewer.show(self.match.picture(self._render_size))

    def _play_with_teammates(self) -> None:
        match, pilot = self.match, pilot_of(self.match)
        for command in () if self._chores else pilot.commands():
            if isinstance(command, PickPerk) and command.player > 0:
                match._apply(command)
        for _ in range(self._ticks):
            self._inputs[1:] = pilot.inputs()[1:]
            match._runner.play(self._inputs, 1)
            if match.observe().choice:
                break
