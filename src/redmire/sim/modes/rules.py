"""The seam for modes that alternate between waves and breaks in which the players buy things.

`Run.rules` is such a mode's `ModeRules`. General code asks only what that class declares. A mode's own modules get
at the rest through the function for that mode, such as `siege_of`. Importing this module does not load the kernels.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, cast

from redmire.content.schema import Mode
from redmire.sim.commands import ModeCommand
from redmire.sim.dtypes import Records

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules
    from redmire.sim.modes.siege import SiegeRules

NAMES = ("siege", "expedition")


class Stage(NamedTuple):
    wave: int = 0
    site: int = 0


class ModeRules(ABC):
    name: ClassVar[str]  # This is its field in a mode's table, and its key in `status`.
    memory: dict[str, Records]  # All that changes is kept here, since snapshots and the checksum take these arrays.

    @abstractmethod
    def update(self) -> None:
        """Bring creatures, and begin or end a wave. This is called before every tick."""

    @abstractmethod
    def carry_out(self, command: ModeCommand) -> int:
        """Return 0 for a move that cannot be made now. Raise ValueError for one that this mode does not have."""

    @property
    @abstractmethod
    def number(self) -> int:
        """The number of the latest wave, which is 0 before the first."""

    @property
    @abstractmethod
    def wave_count(self) -> int:
        """How many waves win the run."""

    @property
    @abstractmethod
    def in_break(self) -> bool: ...

    @property
    @abstractmethod
    def is_won(self) -> bool: ...

    @abstractmethod
    def status(self) -> dict[str, Any]:
        """What the `status` command shows under `name`."""

    @abstractmethod
    def limits(self) -> dict[str, tuple[float, float]]:
        """The range of each field of `memory` that is used as an index, for the check of a snapshot from a file."""

    @property
    def points(self) -> int:
        """What the mode adds to a score that counts points."""
        return 0

    @property
    def holds_the_world(self) -> bool:
        """Whether ticks pass without anything moving."""
        return False

    @property
    def cannot_be_lost(self) -> bool:
        """Whether the run has been won and goes on, so that any end of it is a win."""
        return False

    def stage(self, memory: Mapping[str, Records]) -> Stage:
        """Say where a run with this memory stands, as far as that changes its mode. It must take unchecked numbers."""
        return Stage()

    def mode_at(self, stage: Stage, mode: Mode) -> Mode:
        """Return what becomes of the run's mode at that stage. Its terrain may differ, but not its size."""
        return mode


def siege_of(rules: ModeRules | None) -> SiegeRules | None:
    return cast("SiegeRules", rules) if rules and rules.name == "siege" else None


def expedition_of(rules: ModeRules | None) -> ExpeditionRules | None:
    return cast("ExpeditionRules", rules) if rules and rules.name == "expedition" else None
