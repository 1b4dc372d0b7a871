"""One run of any mode. Importing this module loads the kernels; see `loader` for doing that in the background.

run = Run(RunHeader("survival", seed=1), content)
while run.outcome == "running":
    run.tick(inputs)            # one INPUT record for each player
    events = run.take_events()
"""

import numpy as np

from redmire.content.paths import tuned
from redmire.content.schema import AllyKind, Content, Quest
from redmire.sim.checking import checked
from redmire.sim.checksum import checksum_of
from redmire.sim.command_runner import CommandRunner
from redmire.sim.commands import (
    Arrive,
    CallWave,
    Die,
    EndRun,
    ModeCommand,
    ModsCommand,
    Note,
    RunCommand,
    Tune,
    TypeWord,
)
from redmire.sim.dtypes import EVENT, MAX_COSMETIC_EVENTS, EventKind, Records
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import INPUT, Inputs
from redmire.sim.kernels import pilot, sights  # noqa: F401  (loaded with the rest, so that nothing compiles in mid-game)
from redmire.sim.kernels import tick as kernels
from redmire.sim.kernels.core.world import POOLS
from redmire.sim.kinds import pack
from redmire.sim.landscape import lay_out
from redmire.sim.mod_commands import handle
from redmire.sim.modes.choice import mode_of, require, troopers_of, with_arrivals
from redmire.sim.modes.expedition import ExpeditionRules
from redmire.sim.modes.rules import ModeRules, Stage
from redmire.sim.modes.siege import SiegeRules
from redmire.sim.modes.spawn_sources import SetPieces, SpawnSource, Streams, Surges, WaveTable
from redmire.sim.modes.typo import Words
from redmire.sim.opening import add_player, available, lay_tiles, move_to_start, new_world, pack_content
from redmire.sim.perk_offers import PerkOffers
from redmire.sim.result import OUTCOMES, Outcome, RunResult
from redmire.sim.snapshot import Snapshot, check_snapshot, layout_of
from redmire.sim.spawner import Spawner
from redmire.sim.tuning import tunes_after, with_tunes
from redmire.sim.world import World

LETTERS_PER_WORD = 5
STALE_EVENTS = MAX_COSMETIC_EVENTS // 2  # with more than these untaken, they are dropped


class Run:
    """A run's world, and the only ways to change it: `tick`, `apply` and `restore`. Bad arguments raise ValueError."""

    def __init__(self, header: RunHeader, content: Content) -> None:
        self.header = self._first_header = header = checked(header)  # `header` counts those who arrive later
        self.content = self._untuned = content
        self._tunes = b""
        self.mode = self._first_mode = mode = mode_of(header, content)  # Its own rules may vary `mode` by stage.
        self._stage = Stage()
        self.worlds = new_world(header, content, mode)  # for kernels; others read `world`
        self.world = World(self.worlds[0], content, troopers_of(header, content))
        # Views of one number or of bytes, since NumPy takes a microsecond to find a field of a record.
        self._outcome, self._living, self._vital_lost = (
            self.worlds["status"][name].data for name in ("outcome", "living_players", "vital_lost")
        )
        self._event_count = self.worlds["scratch"]["event_count"].data
        self._reports_damage = self.worlds["scratch"]["reports_damage"].data
        self._event_bytes = self.world.record["scratch"]["events"].view(np.uint8).data
        perks = available(header.unlocked_perks, content.perks, "perk") if mode.perks else []
        self._offers = PerkOffers(self.world, header.seed, perks)
        self._assemble()
        self._follow_stage()
        kernels.settle(self.worlds)

    def _assemble(self) -> None:
        """All that depends on the number of players."""
        header, mode = self.header, self._first_mode
        self.last_inputs: Inputs = self.world.record["inputs"][: header.players]
        self._input_bytes = self.last_inputs.view(np.uint8).data
        spawner = self._spawner = Spawner(self.worlds, self.world, mode)
        self._commands = CommandRunner(self.worlds, self.content, spawner, self._offers)
        self._table = WaveTable(spawner, mode.waves) if mode.waves else None
        self._surges = Surges(spawner, mode.surge) if mode.surge else None
        self._words = Words(self.worlds, spawner, header.words, mode.points_per_letter) if mode.typing else None
        streams = Streams(spawner, mode.streams) if mode.streams else None
        set_pieces = SetPieces(spawner, mode.set_pieces) if mode.set_pieces else None
        self.rules = self._own_rules(spawner)
        sources = self._table, self._surges, streams, set_pieces, self.rules
        self._sources: list[SpawnSource] = [source for source in sources if source]

    def _own_rules(self, spawner: Spawner) -> ModeRules | None:
        if self.mode.siege:
            return SiegeRules(self.worlds, spawner, self.mode.siege, self.header.seed)
        if self.mode.expedition:
            return ExpeditionRules(self.worlds, spawner, self.header, self.content, self._first_mode)
        return None

    def _follow_stage(self) -> None:
        """Take up the mode of a new stage, and move to its arena if that is another."""
        if self.rules and (stage := self.rules.stage(self.rules.memory)) != self._stage:
            has_moved = stage.site != self._stage.site
            self._enter(stage)
            if has_moved:
                move_to_start(self.world.record)
                self._spawner.announce(EventKind.NEW_SITE)

    def _enter(self, stage: Stage) -> None:
        assert self.rules
        self.mode = self.rules.mode_at(stage, self._first_mode)
        pack(self.world.record["mode"], self.mode, self.content)
        if stage.site != self._stage.site:
            lay_tiles(self.world.record, self.content, self.mode, self.header.seed)
        self._stage = stage

    def _stage_in(self, snapshot: Snapshot) -> Stage:
        if self.rules is None:
            return self._stage
        memory = self.rules.memory
        if any(len(snapshot.get(name, b"")) != records.nbytes for name, records in memory.items()):
            raise ValueError("the snapshot has other parts than the run")
        return self.rules.stage({name: np.frombuffer(snapshot[name], memory[name].dtype) for name in memory})

    def tick(self, inputs: Inputs) -> None:
        """Advance by 1/60 s. Once the run is over, nothing changes any more."""
        if not isinstance(inputs, np.ndarray) or inputs.dtype != INPUT or inputs.shape != self.last_inputs.shape:
            raise ValueError(f"Expected an array of {self.header.players} INPUT records")
        if self.outcome != "running":
            return
        self._drop_stale_events()
        self._input_bytes[:] = inputs.tobytes()
        if self._words is None or self._words.any_free:
            for source in self._sources:
                source.update()
        if self.rules and self.rules.holds_the_world:
            self.world.status["ticks"] += 1
        else:
            kernels.advance(self.worlds)
        self._take_stock()

    def apply(self, command: RunCommand) -> int:
        """Carry out a command at once, and return how many things it affected: 0 once the run is over."""
        if not isinstance(command, RunCommand):
            raise ValueError(f"Not a command: {command!r}")
        command = checked(command)
        if self.outcome != "running" or isinstance(command, Note):
            return 0
        self._drop_stale_events()
        if isinstance(command, EndRun):
            self._end("won" if command.won else "died")
            return self.header.players
        if isinstance(command, TypeWord):
            count = self._words.enter(command.word) if self._words else 0
        elif isinstance(command, ModsCommand):
            count = handle(self.worlds, self.world, command)
        elif isinstance(command, Arrive):
            count = self._arrive(command)
        elif isinstance(command, Tune):
            count = self._tune(command)
        elif isinstance(command, ModeCommand):
            count = self._apply_to_mode(command)
            self._follow_stage()
            self._offers.recount()
        else:
            count = self._commands.carry_out(command)
        kernels.settle(self.worlds)
        if isinstance(command, Die):
            self._end("died")
        self._take_stock()
        return count

    def report_damage(self, *, wanted: bool) -> None:
        """Whether every harm to a creature is a DAMAGE event. It changes nothing else."""
        self._reports_damage[0] = wanted

    def take_events(self) -> Records:
        """A copy of the EVENT records since the last call, in order."""
        events: Records = np.frombuffer(bytearray(self._event_bytes[: self._event_count[0] * EVENT.itemsize]), EVENT)
        self._event_count[0] = 0
        return events

    def perk_offer(self, player: int) -> list[str]:
        """The ids of the five perks (fewer if they run out) that a player's next pick is from. It changes nothing."""
        if not 0 <= player < self.header.players:
            raise ValueError(f"No player {player} in a run of {self.header.players}; they count from 0")
        return self._offers.offer(player)

    def rerolls_left(self, player: int) -> int:
        return self._offers.rerolls_left(player)

    @property
    def quest(self) -> Quest | None:
        return self.content.quests[self.header.quest or ""] if self.mode.quests else None

    @property
    def fallen_ally(self) -> AllyKind | None:
        """The vital one whose end lost the run."""
        kinds = [self.world.ally_kinds[ally["kind"]] for ally in self.world.allies if not ally["alive"]]
        return next((kind for kind in kinds if kind.vital), None) if self.world.status["vital_lost"] else None

    @property
    def outcome(self) -> Outcome:
        return OUTCOMES[self._outcome[0]]

    @property
    def ticks(self) -> int:
        """How many have passed."""
        return int(self.world.status["ticks"])

    @property
    def progress(self) -> float:
        """How much of the table of waves is dealt with, from 0 to 1; 0 in a mode without one."""
        return self._table.progress if self._table else 0.0

    @property
    def creatures_left(self) -> int:
        """Those on the field, offspring included, and those that the table of waves has yet to bring."""
        return len(self.world.creatures) + (self._table.to_come if self._table else 0)

    @property
    def wave_clock(self) -> float:
        """The seconds by which waves come. A table of waves skips its lulls."""
        return self._table.clock if self._table else self._spawner.time

    @property
    def waves_are_held(self) -> bool:
        return self._table is not None and self._table.held

    @property
    def wave(self) -> int:
        """The number of the latest wave of a siege, Horde or a quest; otherwise 0."""
        source = self.rules or self._surges or self._table
        return source.number if source else 0

    @property
    def site(self) -> int:
        """This tells an expedition's arenas apart. It is 0 in any other mode."""
        return self._stage.site

    @property
    def words(self) -> dict[int, str]:
        """Typ-o's words by creature uid (see `World.index_of` and `records.word_key`). Not to be changed."""
        return self._words.by_uid if self._words else {}

    @property
    def ticks_since_a_word(self) -> int:
        return self.ticks - (self._words.last_entry_tick if self._words else 0)

    @property
    def prompt(self) -> str | None:
        """The quest's hint for this moment, with its placeholders still to be filled in."""
        seconds = self.ticks / TICKS_PER_SECOND
        prompts = self.quest.prompts if self.quest else ()
        return next((prompt.text for prompt in prompts if 0 <= seconds - prompt.at < prompt.duration), None)

    @property
    def score(self) -> int:
        """As `RunResult.score`."""
        status = self.world.status
        match self.mode.score:
            case "time":
                return self.ticks * 1000 // TICKS_PER_SECOND
            case "kills":
                return int(status["kills"] + status["points"])
            case "points":
                return int(status["points"]) + (self.rules.points if self.rules else 0)
            case "experience":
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
        """8 hex digits that tell whether two runs stand alike."""
        return checksum_of(self._parts(), len(self.world.powers))

    def snapshot(self) -> Snapshot:
        """All that changes in a run, for `restore` on one with the same header and content."""
        return {name: records.view(np.uint8).tobytes() for name, records in self._parts().items()}

    def restore(self, snapshot: Snapshot) -> None:
        """Stand exactly as the run did at the snapshot. One from outside must have passed `check`."""
        if (header := self._header_of(snapshot)) != self.header:
            self._seat(header)
        if (stage := self._stage_in(snapshot)) != self._stage:
            self._enter(stage)
        for name, records in self._parts(whole_pools=True).items():
            records.view(np.uint8)[: len(snapshot[name])] = np.frombuffer(snapshot[name], np.uint8)
        self._event_count[0] = 0
        self.world.forget_bosses()
        if self._words:
            self._words.read_memory()
        if self.world.tunes.tobytes() != self._tunes:
            self._take_content(with_tunes(self._untuned, self.world.tunes))

    def take_looks(self, looks: Content) -> None:
        """Go on with the same content under other pictures and sounds."""
        self._untuned, self.content = looks, with_tunes(looks, self.world.tunes)
        self.world.take_content(self.content, troopers_of(self.header, self.content))

    def check(self, snapshot: Snapshot) -> None:
        """Raises ValueError unless `restore` can take it."""
        header, record = self._header_of(snapshot), self.world.record
        mode_of(header, self._untuned)
        seats = {name: record[name][: header.players] for name in ("inputs", "players")}
        if self.rules and (stage := self._stage_in(snapshot)).site != self._stage.site:
            mode = self.rules.mode_at(stage, self._first_mode)
            seats["tiles"] = self._parts()["tiles"].copy()
            seats["tiles"]["kind"] = lay_out(
                self.content.arenas[mode.terrain or ""], mode.arena, header.seed
            ).kinds.flat
        check_snapshot(
            snapshot, self._parts() | seats, header, self._untuned, self.rules.limits() if self.rules else {}
        )

    @property
    def layout(self) -> int:
        """A snapshot fits only a run that gives the same number here."""
        return layout_of(self._parts())

    def _parts(self, *, whole_pools: bool = False) -> dict[str, Records]:
        world = self.world
        parts = {"status": self.worlds["status"], "inputs": self.last_inputs, "players": world.players}
        for name, pool in POOLS.items():
            parts[name] = world.record[name][: None if whole_pools else world.status[pool.counter]]
        if self.mode.terrain:
            rules = world.record["rules"]
            parts["tiles"] = world.record["tiles"][: rules["tile_rows"] * rules["tile_columns"]]
        for source in self._sources:
            parts |= source.memory
        return parts | (self._words.memory if self._words else {})

    def _header_of(self, snapshot: Snapshot) -> RunHeader:
        (status,) = np.frombuffer(snapshot.get("status", b""), self.worlds["status"].dtype)
        arrived_as = status["arrived_as"][: status["arrivals"]].tolist()
        if not all(0 <= place < max(len(self._untuned.troopers), 1) for place in arrived_as):
            raise ValueError("the snapshot has a player of no trooper")
        return (
            checked(with_arrivals(self._first_header, self._untuned, arrived_as)) if arrived_as else self._first_header
        )

    def _arrive(self, command: Arrive) -> int:
        troopers, status = list(self.content.troopers), self.world.status
        place = troopers.index(require(command.trooper, troopers, "trooper")) if self.header.troopers else 0
        self._seat(checked(with_arrivals(self.header, self.content, [place])))
        status["arrived_as"][status["arrivals"]] = place
        status["arrivals"] += 1
        add_player(self.worlds, self.header, self.content, self.mode)
        self._offers.recount()
        return 1

    def _seat(self, header: RunHeader) -> None:
        """From here on the mode is as crowded as it is for that many."""
        memories = [source.memory for source in self._sources]
        self._first_mode, self.header = mode_of(header, self._untuned), header
        self.mode = self._first_mode
        self._take_content(self.content)
        self._assemble()
        for source, memory in zip(self._sources, memories, strict=True):
            for name, records in memory.items():
                source.memory[name][:] = records
        if self.rules:
            self._enter(self._stage)

    def _tune(self, command: Tune) -> int:
        tunes, content = tunes_after(self.world.tunes, command), tuned(self.content, command.path, command.value)
        self.world.record["tunes"][: len(tunes)], self.world.status["tune_count"] = tunes, len(tunes)
        self._take_content(content)
        self._offers.recount()
        return 1

    def _take_content(self, content: Content) -> None:
        self.content, self._tunes = content, self.world.tunes.tobytes()
        pack_content(self.world.record, self.header, content, self.mode)
        self.world.take_content(content, troopers_of(self.header, content))

    def _apply_to_mode(self, command: ModeCommand) -> int:
        if (player := getattr(command, "player", 0)) >= self.header.players:
            raise ValueError(f"No player {player} in a run of {self.header.players}; they count from 0")
        if self.rules:
            return self.rules.carry_out(command)
        if isinstance(command, CallWave) and self._table:
            return int(self._table.call(hold=command.hold))
        raise ValueError(f"{self.mode.name} has no breaks between waves")

    def _drop_stale_events(self) -> None:
        if self._event_count[0] > STALE_EVENTS:
            self._event_count[0] = 0

    def _take_stock(self) -> None:
        if self._words:
            self._words.refresh()
        mode = self.mode
        if self._vital_lost[0] or (self._living[0] == 0 and not mode.respawn):
            self._end("died")
        elif (
            (self._table and self._table.cleared)
            or (self.rules and self.rules.is_won)
            or (mode.time_limit and self.ticks >= mode.time_limit * TICKS_PER_SECOND)
            or (mode.kill_goal and self.world.status["kills"] >= mode.kill_goal)
        ):
            self._end("won")

    def _end(self, outcome: Outcome) -> None:
        self.world.status["outcome"] = OUTCOMES.index("won" if self.rules and self.rules.cannot_be_lost else outcome)
