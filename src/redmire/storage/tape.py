"""A tape: all that the simulation needs to play a run again, and the limit on the work that one may ask for."""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from redmire.content.references import find_faults
from redmire.content.schema import MAX_PLAYERS, Content
from redmire.resources.errors import ResourceError
from redmire.sim.commands import (
    Arrive,
    Build,
    Damage,
    Explode,
    Fire,
    Note,
    Push,
    Remove,
    Retarget,
    RunCommand,
    SetTile,
    ShopMove,
    Spawn,
    Tune,
)
from redmire.sim.dtypes import most_creatures
from redmire.sim.header import RULES_VERSION, TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import INPUT
from redmire.storage.envelope import Damaged

MAX_COMMANDS = 5_000_000
# Work is counted in spawned creatures. The limit keeps the commands of a tape from taking longer than its ticks.
FIRST_WORK, WORK_A_TICK = 1_000_000, 2000
_COMMAND_WORK, _BLAST_WORK, _BUILD_WORK = 10, 100, 500
_TUNE_WORK, _LETTERS_A_UNIT = 20_000, 4
WORK_LIMIT = f"a run's commands may do the work of {FIRST_WORK:,} spawned creatures, and {WORK_A_TICK:,} more a tick"

Tick = Annotated[int, Meta(ge=0)]
# Each command is applied after that many ticks.
TimedCommands = Annotated[list[tuple[Tick, RunCommand]], Meta(max_length=MAX_COMMANDS)]


class Landmark(Struct, frozen=True, array_like=True):
    """A moment that the theatre's timeline marks."""

    tick: Tick
    kind: Literal["level", "boss", "death"]
    title: Annotated[str, Meta(max_length=300)]


class Tape(Struct):
    header: RunHeader
    content: Content
    inputs: bytearray = bytearray()  # There is an INPUT record for each tick and player.
    commands: TimedCommands = []
    checksums: list[str] = []  # There is one for each whole second. Where they are missing, playing fills them in.
    final_checksum: str = ""
    landmarks: list[Landmark] = []
    open_seats: bool = False  # If players may arrive, each tick has room for the inputs of four.

    @property
    def tick_size(self) -> int:
        return INPUT.itemsize * (MAX_PLAYERS if self.open_seats else self.header.players)

    @property
    def ticks(self) -> int:
        return len(self.inputs) // self.tick_size

    def open_up(self) -> None:
        """Make room for players to arrive."""
        if not self.open_seats:
            inputs = np.frombuffer(self.inputs, np.uint8).reshape(-1, self.tick_size)
            self.open_seats = True
            self.inputs = bytearray(np.pad(inputs, ((0, 0), (0, self.tick_size - inputs.shape[1]))).tobytes())


def work_of(command: RunCommand, rules_version: int) -> int:
    if isinstance(command, Spawn):
        return _COMMAND_WORK + min(command.count, most_creatures(rules_version))
    if isinstance(command, Damage | Push | Remove | Retarget):
        return _COMMAND_WORK + 2 * len(command.creatures)
    if isinstance(command, Note):
        return _COMMAND_WORK + len(command.value) // _LETTERS_A_UNIT
    if isinstance(command, Tune | Arrive):
        return _TUNE_WORK
    if isinstance(command, Build | ShopMove):
        return _BUILD_WORK
    return _BLAST_WORK if isinstance(command, Explode | SetTile | Fire) else _COMMAND_WORK


def allowed_work(ticks: int) -> int:
    return FIRST_WORK + WORK_A_TICK * ticks


def check_rules_version(version: int) -> None:
    if version > RULES_VERSION:
        raise ResourceError(f"it was made under the rules of a newer Redmire (version {version}, not {RULES_VERSION})")


def check_tape(tape: Tape, ticks: int) -> Tape:
    """Refuse a loaded tape that is inconsistent or asks too much work. `ticks` is the length that it claims."""
    if len(tape.inputs) != ticks * tape.tick_size:
        raise Damaged("its inputs do not fit its length")
    if len(tape.checksums) > ticks // TICKS_PER_SECOND:
        raise Damaged("its checksums do not fit its length")
    for table, entry_id, path, problem in find_faults(tape.content):
        raise Damaged(f"its {table}.{entry_id}.{path}: {problem}")
    check_commands(tape.commands, ticks, tape.header.rules_version)
    return tape


def check_commands(commands: TimedCommands, ticks: int, rules_version: int) -> None:
    work = last_tick = 0
    for tick, command in commands:
        if not last_tick <= tick <= ticks:
            raise Damaged("its commands are out of order")
        work, last_tick = work + work_of(command, rules_version), tick
        if work > allowed_work(tick):
            raise ResourceError(f"its commands are past the limit at tick {tick}: {WORK_LIMIT}")
