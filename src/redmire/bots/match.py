"""A run that a program plays."""

from __future__ import annotations

import operator
import os
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from redmire.bots.action import Action, Point, record_of
from redmire.bots.recording import Snapshot
from redmire.bots.run_setup import Setup
from redmire.bots.view import View
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.sim.commands import Build, CallWave, PickPerk, Reroll, RunCommand, ShopMove, TypeWord
from redmire.sim.inputs import INPUT
from redmire.sim.result import Outcome
from redmire.storage.replay import REPLAY

if TYPE_CHECKING:
    from redmire.bots.picture import Painter
    from redmire.sim.autopilot.player import Autopilot


class Match:
    """Time passes only in `step`. Bad arguments raise ValueError, and a mod that fails raises ModFailed."""

    def __init__(self, setup: Setup | None = None, seed: int = 0) -> None:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        # Imported here because it brings in the whole game.
        from redmire.bots.runner import MatchRunner

        if not isinstance(setup, Setup | None):
            raise ValueError(f"Expected a Setup, such as Setup('survival'), not {setup!r}")
        self.setup = setup or Setup()
        self._runner = MatchRunner(self.setup, _checked_seed(seed))
        self._dialogs = self._runner.app.mods.dialogs
        self._painter: Painter | None = None
        self._take_run()

    def restart(self, seed: int) -> None:
        """Begin a new run of the same setup. Its mods go on running, as they do between a player's runs."""
        self._runner.begin(_checked_seed(seed))
        self._take_run()

    @property
    def outcome(self) -> Outcome:
        return self._run.outcome

    def observe(self) -> View:
        return self._view

    def step(self, *actions: Action, ticks: int = 1) -> None:
        """Hold one action for each player, for that many ticks of 1/60 s. Once the run is over, nothing happens.

        A choice that is still open is closed first, and one that a mod opens ends the step early.
        """
        last = self._run.last_inputs.tolist()
        if len(actions) != len(last):
            raise ValueError(f"Expected one Action for each of the run's players ({len(last)}), not {len(actions)}")
        if not isinstance(ticks, int | np.integer) or ticks < 1:
            raise ValueError(f"ticks must be a whole number from 1, not {ticks!r}")
        records = [record_of(action, before[2:4]) for action, before in zip(actions, last, strict=True)]
        self._runner.play(np.array(records, INPUT), ticks)

    def pick_perk(self, perk: str, player: int = 0) -> None:
        if perk not in (offer := self._view.perk_offer(player)):
            cause = f"the offer is {', '.join(offer)}" if offer else "no perk is due"
            raise ValueError(f"Player {player} cannot pick {perk!r}: {cause}")
        self._apply(PickPerk(player, perk))

    def reroll(self, player: int = 0) -> bool:
        """Change the perk offer. Returns False if no perk is due or no reroll is left."""
        return self._apply(Reroll(player))

    def type_word(self, word: str) -> bool:
        """Type a word in Typ-o-Shooter. Returns False if no creature bears it."""
        return self._apply(TypeWord(word))

    def build(self, job: str, at: Point, player: int = 0) -> bool:
        """Do a job in a siege: an ally's id, wall, upgrade, repair or sell. Returns False if it is refused."""
        return self._apply(Build(player, job, at))

    def call_wave(self) -> bool:
        """End a siege's break, or leave an expedition's shop. Returns False if there is neither."""
        return self._apply(CallWave())

    def buy(self, offer: int, player: int = 0) -> bool:
        """Buy one of the shop's offers, counted from 0. Like the next six, it returns False if that is refused."""
        return self._apply(ShopMove(player, "buy", offer))

    def lock(self, offer: int, player: int = 0) -> bool:
        return self._apply(ShopMove(player, "lock", offer))

    def reroll_shop(self, player: int = 0) -> bool:
        return self._apply(ShopMove(player, "reroll"))

    def sell(self, item: str, player: int = 0) -> bool:
        """Sell a ware, or the mounted gun of that kind with the lowest tier."""
        return self._apply(self._view._shop(player).sale_of(player, item))

    def merge(self, gun: str, player: int = 0) -> bool:
        return self._apply(self._view._shop(player).merge_of(player, gun))

    def route(self, site: int, player: int = 0) -> bool:
        """Vote for site 0 or 1."""
        return self._apply(ShopMove(player, "route", site))

    def retire(self) -> bool:
        """End an expedition that has been won."""
        return self._apply(ShopMove(0, "retire"))

    def choose(self, option: int | None) -> None:
        """Answer `View.choice` with an option's index, or close it with None."""
        if (choice := self._view.choice) is None:
            raise ValueError("No choice is open")
        allowed = [place for place, each in enumerate(choice.options) if each.enabled]
        if option is not None and option not in allowed:
            raise ValueError(f"The options of '{choice.title}' that can be chosen are {allowed}, not {option!r}")
        self._runner.answer(option)

    def snapshot(self) -> Snapshot:
        """Capture this moment, with the replay so far and each mod's `run.state`."""
        return self._runner.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        """Go to any snapshot of this setup and seed, as often as wanted, also after the run has ended."""
        if not isinstance(snapshot, Snapshot):
            raise ValueError(f"Expected a Snapshot, not {snapshot!r}")
        self._runner.restore(snapshot)

    def save_replay(self, path: str | Path) -> None:
        """Write the run so far, without what `restore` has undone. Raises OSError if that fails."""
        try:
            with explained(f"Cannot write '{path}'"):
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                with replacing(Path(path)) as file:
                    file.write(REPLAY.seal(self._runner.live.replay()))
        except ResourceError as error:
            raise OSError(str(error)) from error

    def picture(self, size: tuple[int, int] = (640, 480)) -> NDArray[np.uint8]:
        """Return the game's frame as rows of RGB. Only this needs OpenGL, and raises RuntimeError without it.

        Particles and stains begin with the first picture, and from then on ticks are slower.
        """
        if self._painter is None:
            from redmire.bots.picture import Painter

            self._painter = Painter(self._runner)
        return self._painter.picture(size)

    def close(self) -> None:
        """Shut the mods down, and let go of the temporary folder and of OpenGL."""
        self._runner.close()
        if self._painter:
            self._painter.close()
            self._painter = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take_run(self) -> None:
        self._run = self._runner.track.run
        self._view = View(self._run, self._dialogs)
        self._autopilot: Autopilot | None = None

    def _apply(self, command: RunCommand) -> bool:
        if self.outcome != "running":
            return False
        done = self._runner.track.apply(command)
        self._runner.settle()
        return bool(done)


def _checked_seed(seed: int) -> int:
    if not isinstance(seed, int | np.integer) or not 0 <= seed < 2**63:
        raise ValueError(f"A seed is a whole number from 0 to 2**63 - 1, not {seed!r}")
    return operator.index(seed)
