"""The life of a run: asked for, begun at a commit, ticked, ended and stored once."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.console.names import unknown
from redmire.game.archive import Archive, Stored
from redmire.game.controls import Controls
from redmire.game.library import Library
from redmire.game.settings import Settings
from redmire.game.tapes import Playback, Recorder
from redmire.sim.layout import Records
from redmire.sim.records import CustomRules, ModeName, RunCommand, RunHeader, SetFriendlyFire
from redmire.states.ids import RUN_STATES, State
from redmire.states.machine import Machine, Rank
from redmire.storage.replay import ModStamp, ReplayError

if TYPE_CHECKING:
    from redmire.sim.autopilot import Autopilot
    from redmire.sim.run import Run


class Purpose(Enum):
    PLAY = auto()
    MOD = auto()
    DEMO = auto()
    REPLAY = auto()


@dataclass(frozen=True)
class RunRequest:
    """What a change to state 9 or 0x12 carries. The rest of the header is filled in when it commits."""

    mode: ModeName
    quest: str | None = None
    players: int = 1
    seed: int = 0
    purpose: Purpose = Purpose.PLAY
    rules: CustomRules | None = None
    words: tuple[str, ...] = ()
    opening: tuple[RunCommand, ...] = ()  # applied before the first tick
    playback: Callable[[], Playback] | None = None
    assets: tuple[Path, ...] = ()  # of the mods that a replay was made with


class Session:
    def __init__(
        self,
        machine: Machine[RunRequest],
        settings: Settings,
        library: Library,
        archive: Archive,
        controls: Controls,
        log: Log,
        seed: int,
    ) -> None:
        self._machine = machine
        self._settings = settings
        self._library = library
        self._archive = archive
        self._controls = controls
        self._log = log
        self._seeds = random.Random(seed)
        self._recorder: Recorder | None = None
        self._autopilot: Autopilot | None = None
        self._last_played: Run | None = None
        self._cheated = False
        self._tick_credit = 0.0
        self._at_start: list[Callable[[], None]] = []

        self.run: Run | None = None  # the current run, or else the last one
        self.request = RunRequest("survival")  # what began it
        self.playback: Playback | None = None
        self.stored: Stored | None = None
        self.mods: list[ModStamp] = []  # those it began with
        self.running_mods: Callable[[], list[ModStamp]] = list
        self.on_start: list[Callable[[Run], None]] = []
        self.on_events: list[Callable[[Run, Records], None]] = []
        self.on_end: list[Callable[[Run], None]] = []

    @property
    def shown(self) -> Run | None:
        """The run that is on screen."""
        return self.run if self._machine.render_pass else None

    @property
    def played(self) -> Run | None:
        """The run that the players can still change: not over, no replay and no demo."""
        return self._recorder.run if self._recorder and self.request.purpose is not Purpose.DEMO else None

    @property
    def speed(self) -> float:
        """Ticks for each step."""
        return self._settings.timescale.value * (self.playback.speed if self.playback else 1)

    def play(self, mode: ModeName, quest: str | None = None, rules: CustomRules | None = None) -> None:
        """Queue a new run; `rules` make it a mod's. Raises ConsoleError if it cannot be had."""
        if quest is not None and quest not in self._library.content.quests:
            raise unknown("quest", quest, self._library.content.quests)
        players, words = (1, self._library.words()) if mode == "typo" else (self._settings.players.whole, ())
        purpose = Purpose.MOD if rules else Purpose.PLAY
        self.queue(RunRequest(mode, quest, players, self._seeds.getrandbits(63), purpose, rules, words))

    def queue(self, request: RunRequest) -> None:
        target = State.TYPO if request.mode == "typo" else State.GAMEPLAY
        if self._machine.request_run(target, request, demo=request.purpose is Purpose.DEMO):
            self._at_start.clear()

    def when_playing(self, action: Callable[[], None]) -> None:
        """Do it now or, if a new run is on its way, as that begins."""
        pending = self._machine.pending_run
        if pending and pending.purpose is not Purpose.DEMO:
            self._at_start.append(action)
        else:
            action()

    def apply(self, command: RunCommand, *, cheat: bool = False) -> int:
        """Change the played run. Raises ConsoleError if there is none, or if it refuses the command."""
        if self._recorder is None or self.played is None:
            raise ConsoleError("No run is being played; start one with: play survival")
        try:
            answer = self._recorder.apply(command)
        except ValueError as error:
            raise ConsoleError(str(error)) from error
        self._cheated |= cheat
        return answer

    def begin(self, request: RunRequest) -> None:
        """Raises ConsoleError if the run cannot be made, say because its content has gone since it was asked for."""
        at_start, self._at_start = self._at_start, []
        self.request, self.stored, self._autopilot, self._tick_credit = request, None, None, 0.0
        try:
            run = self.run = self._create(request)
        except (ValueError, ReplayError) as error:
            self.run = None
            raise ConsoleError(f"Cannot start the run: {error}") from error
        if request.purpose is not Purpose.DEMO:
            self._last_played = run
        for listener in self.on_start:
            listener(run)
        for action in at_start:
            try:
                action()
            except ConsoleError as error:
                self._log.error(str(error))

    def leave(self) -> None:
        """Drop the live run, storing it if it was being played."""
        self._store()
        self._recorder = self.playback = None
        self.run = self._last_played

    def step(self) -> None:
        """Let 1/60 s pass in the run."""
        self._tick_credit += self.speed
        self._cheated |= self._settings.timescale.value != 1
        for _ in self._due_ticks():
            if self._recorder:
                self._tick_played(self._recorder)
            elif self.playback and not self.playback.over:
                self.playback.tick()
            self.hand_out_events()
            self.end_if_over()

    def blend(self, part_of_step: float) -> float:
        """How far to draw things from their last position to their current one."""
        going = self._recorder or (self.playback and not self.playback.over)
        return min(1.0, self._tick_credit + part_of_step * self.speed) if going else 1.0

    def end_if_over(self) -> None:
        """Store the played run if it has ended, and queue its result screen."""
        if (run := self.played) and run.outcome != "running":
            self._store()
            self._machine.request(self._result_state(run), Rank.RUN_ENDED)

    def hand_out_events(self) -> None:
        if run := self.shown:
            events = run.take_events()
            for listener in self.on_events:
                listener(run, events)

    def _due_ticks(self) -> Iterator[None]:
        while self._tick_credit >= 1 and self._machine.state in RUN_STATES and self._machine.pending != State.PAUSE:
            self._tick_credit -= 1
            yield
        self._tick_credit %= 1

    def _create(self, request: RunRequest) -> Run:
        if request.playback:
            self.playback = request.playback()
            return self.playback.run
        content, archive = self._library.content, self._archive
        self.mods = self.running_mods()
        locked = request.quest is not None and request.quest not in archive.open_quests(content)
        self._cheated = archive.all_unlocked or locked
        weapons, perks = archive.unlocks(content) if request.purpose is Purpose.PLAY else (None, None)
        header = RunHeader(
            mode=request.mode,
            seed=request.seed,
            players=request.players,
            quest=request.quest,
            unlocked_weapons=weapons,
            unlocked_perks=perks,
            friendly_fire=self._settings.friendly_fire.on,
            words=request.words,
            rules=request.rules,
        )
        recorder = Recorder(header, content)
        for command in request.opening:
            recorder.apply(command)
        self._recorder = recorder
        return recorder.run

    def _tick_played(self, recorder: Recorder) -> None:
        run = recorder.run
        if run.world.friendly_fire != self._settings.friendly_fire.on:
            recorder.apply(SetFriendlyFire(self._settings.friendly_fire.on))
        if self._settings.bot.on or self.request.purpose is Purpose.DEMO:
            self._cheated = True
            autopilot = self._autopilot = self._autopilot or _new_autopilot(run)
            for command in autopilot.commands():
                recorder.apply(command)
            recorder.tick(autopilot.inputs())
        else:
            recorder.tick(self._controls.inputs(run.world))
        self._controls.end_tick()

    def _store(self) -> None:
        if self._recorder and (run := self.played):
            recorder, self._recorder = self._recorder, None
            self.stored = self._archive.store(recorder, self.mods, cheated=self._cheated)
            for listener in self.on_end:
                listener(run)

    def _result_state(self, run: Run) -> State:
        if self.request.purpose is Purpose.MOD:
            return State.MOD_RUNNING
        if run.header.mode != "quest":
            return State.GAME_OVER
        return State.QUEST_RESULTS if run.outcome == "won" else State.QUEST_FAILED


def _new_autopilot(run: Run) -> Autopilot:
    from redmire.sim.autopilot import Autopilot

    return Autopilot(run)
