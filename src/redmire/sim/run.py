"""One run of any mode. Importing this module loads the kernels; see `loader` for doing that in the background.

run = Run(RunHeader("survival", seed=1), content)
while run.outcome == "running":
    run.tick(inputs)            # one INPUT record for each player
    events = run.take_events()
"""

import zlib

import numpy as np

from redmire.content.schema import Content
from redmire.sim.commands import Commands
from redmire.sim.kernels import pilot  # noqa: F401  (loaded with the rest, so that nothing compiles in mid-game)
from redmire.sim.kernels import tick as kernels
from redmire.sim.layout import MAX_EVENTS, Records, World
from redmire.sim.opening import available, new_state, settings_for
from redmire.sim.perks import PerkOffers
from redmire.sim.records import (
    INPUT,
    TICKS_PER_SECOND,
    EndRun,
    Inputs,
    Outcome,
    RunCommand,
    RunHeader,
    RunResult,
    TypeWord,
    checked,
)
from redmire.sim.sources import SetPieces, Source, Streams, Surges, WaveTable
from redmire.sim.spawner import Spawner
from redmire.sim.typo import Words

LETTERS_PER_WORD = 5
STALE_EVENTS = MAX_EVENTS // 2  # with more than these untaken they are dropped, to leave room for a whole pool's deaths


class Run:
    """A run's world, and the only ways to change it: `tick` and `apply`. Bad arguments raise ValueError."""

    def __init__(self, header: RunHeader, content: Content) -> None:
        self.header = header = checked(header)
        self.content = content
        mode, waves = settings_for(header, content)
        self.ground = mode.ground
        self.outcome: Outcome = "running"
        self.state = new_state(header, content, mode)  # for kernels; others read `world`
        self.world = World(self.state[0], content)
        self._scratch, self._inputs = self.world.state["scratch"], self.world.state["inputs"][: header.players]
        perks = available(header.unlocked_perks, content.perks, "perk") if mode.perks else []
        self._offers = PerkOffers(self.world, header.seed, perks)
        spawner = Spawner(self.state, self.world, mode)
        self._commands = Commands(self.state, content, spawner, self._offers)
        self._table = WaveTable(spawner, waves) if waves else None
        self._surges = Surges(spawner, mode.surge) if mode.surge else None
        self._words = (
            Words(self.state, spawner, header.words, mode.points_per_letter) if header.mode == "typo" else None
        )
        streams = Streams(spawner, mode.streams) if mode.streams else None
        set_pieces = SetPieces(spawner, mode.set_pieces) if mode.set_pieces else None
        self._sources: list[Source] = [source for source in (self._table, self._surges, streams, set_pieces) if source]
        kernels.settle(self.state)

    def tick(self, inputs: Inputs) -> None:
        """Advance by 1/60 s. Once the run is over, nothing changes any more."""
        if not isinstance(inputs, np.ndarray) or inputs.dtype != INPUT or inputs.shape != self._inputs.shape:
            raise ValueError(f"Expected an array of {self.header.players} INPUT records")
        if self.outcome != "running":
            return
        self._drop_stale_events()
        self._inputs[:] = inputs
        if self._words is None or self._words.any_free:
            for source in self._sources:
                source.update()
        kernels.advance(self.state)
        self._take_stock()

    def apply(self, command: RunCommand) -> int:
        """Carry out a command at once, and return how many things it affected: 0 once the run is over."""
        if not isinstance(command, RunCommand):
            raise ValueError(f"Not a command: {command!r}")
        command = checked(command)
        if self.outcome != "running":
            return 0
        self._drop_stale_events()
        if isinstance(command, EndRun):
            self.outcome = "won" if command.won else "died"
            return self.header.players
        if isinstance(command, TypeWord):
            count = self._words.enter(command.word) if self._words else 0
        else:
            count = self._commands.carry_out(command)
        kernels.settle(self.state)
        self._take_stock()
        return count

    def take_events(self) -> Records:
        """A copy of the EVENT records since the last call, in order."""
        events: Records = self._scratch["events"][: self._scratch["event_count"]].copy()
        self._scratch["event_count"] = 0
        return events

    def perk_offer(self, player: int) -> list[str]:
        """The ids of the five perks (fewer if they run out) that a player's next pick is from. It changes nothing."""
        if not 0 <= player < self.header.players:
            raise ValueError(f"No player {player} in a run of {self.header.players}; they count from 0")
        return self._offers.offer(player)

    @property
    def ticks(self) -> int:
        """How many have passed."""
        return int(self.world.status["ticks"])

    @property
    def progress(self) -> float:
        """How much of a quest's table is dealt with, from 0 to 1; 0 in a mode without one."""
        return self._table.progress if self._table else 0.0

    @property
    def wave(self) -> int:
        """The number of Horde's or a quest's latest wave; otherwise 0."""
        source = self._surges or self._table
        return source.number if source else 0

    @property
    def words(self) -> dict[int, str]:
        """Typ-o's words by creature uid (see `World.index_of` and `records.word_key`). Not to be changed."""
        return self._words.by_uid if self._words else {}

    @property
    def prompt(self) -> str | None:
        """The quest's hint for this moment, with its placeholders still to be filled in."""
        quest = self.content.quests.get(self.header.quest or "") if self.header.mode == "quest" else None
        seconds = self.ticks / TICKS_PER_SECOND
        prompts = quest.prompts if quest else ()
        return next((prompt.text for prompt in prompts if 0 <= seconds - prompt.at < prompt.duration), None)

    @property
    def score(self) -> int:
        """As `RunResult.score`."""
        status = self.world.status
        if self.header.mode in ("rush", "quest"):
            return self.ticks * 1000 // TICKS_PER_SECOND
        if self.header.mode == "horde":
            return int(status["kills"] + status["points"])
        if self.header.mode == "typo":
            return int(status["points"])
        return int(self.world.players["xp"].max() + status["points"])

    def result(self) -> RunResult:
        """How the run went, or stands."""
        status, players = self.world.status, self.world.players
        shots, hits, held = int(status["shots"]), int(status["hits"]), status["weapon_ticks"]
        letters = self._words.letters_typed if self._words else 0
        minutes = self.ticks / TICKS_PER_SECOND / 60
        return RunResult(
            outcome=self.outcome,
            ticks=self.ticks,
            score=self.score,
            kills=int(status["kills"]),
            shots=shots,
            hits=hits,
            level=int(players["level"].max()),
            weapon=self.world.weapon_kinds[held.argmax() if held.any() else players["weapon"][0]].id,
            words_per_minute=letters / LETTERS_PER_WORD / minutes if minutes else 0.0,
            accuracy=hits / shots if shots else 0.0,
        )

    def checksum(self) -> str:
        """8 hex digits over everything that decides what happens next."""
        world = self.world
        memories = [source.memory() for source in self._sources], self._words.memory() if self._words else None
        checksum = zlib.crc32(repr((self.outcome, memories)).encode())
        checksum = zlib.crc32(world.status.tobytes(), checksum)
        effects = world.state["effects"][: world.status["effect_count"]]
        for records in (world.players, world.creatures, world.projectiles, world.pickups, effects):
            checksum = zlib.crc32(records.view(np.uint8).data, checksum)
        return f"{checksum:08x}"

    def _drop_stale_events(self) -> None:
        if self._scratch["event_count"] > STALE_EVENTS:
            self._scratch["event_count"] = 0

    def _take_stock(self) -> None:
        if self._words:
            self._words.refresh()
        if self.world.status["living_players"] == 0:
            self.outcome = "died"
        elif self._table and self._table.cleared:
            self.outcome = "won"
