"""A run, for a mod. Each change goes in as a recorded command, so the replay plays without the mod's code."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from redmire.console.errors import ConsoleError
from redmire.mods.access import ModAccess
from redmire.sim import records

if TYPE_CHECKING:
    from redmire.sim.run import Run

Point = tuple[float, float]


class Player(NamedTuple):
    x: float
    y: float
    health: float
    weapon: str
    level: int


class Creature(NamedTuple):
    name: str
    x: float
    y: float
    health: float


class RunHandle:
    """Positions are world units, from (0, 0) to `size`. Players count from 0."""

    def __init__(self, access: ModAccess, simulation: Run) -> None:
        self._access = access
        self._simulation = simulation

    @property
    def mode(self) -> str:
        """The id of the mode, such as survival or quest; custom for a run that a mod started."""
        return self._simulation.header.mode

    @property
    def seed(self) -> int:
        return self._simulation.header.seed

    @property
    def size(self) -> Point:
        return self._simulation.world.width, self._simulation.world.height

    @property
    def ticks(self) -> int:
        return self._simulation.ticks

    @property
    def time(self) -> float:
        return self.ticks / records.TICKS_PER_SECOND

    @property
    def outcome(self) -> str:
        """running, died or won. A run that was left stays "running"."""
        return self._simulation.outcome

    @property
    def score(self) -> int:
        return self._simulation.score

    @property
    def kills(self) -> int:
        return self._simulation.result().kills

    @property
    def players(self) -> list[Player]:
        world = self._simulation.world
        fields = world.players[["x", "y", "health", "weapon", "level"]].tolist()
        return [Player(x, y, health, world.weapon_kinds[weapon].id, level) for x, y, health, weapon, level in fields]

    @property
    def creature_count(self) -> int:
        return len(self._simulation.world.creatures)

    def creatures(self) -> list[Creature]:
        world = self._simulation.world
        fields = world.creatures[["kind", "x", "y", "health"]].tolist()
        return [Creature(world.creature_kinds[kind].id, x, y, health) for kind, x, y, health in fields]

    def to_screen(self, x: float, y: float) -> Point:
        """Where a point of the world is, in the units of `game.draw`."""
        return self._access.viewport.on_screen(x, y)

    def spawn(self, creature: str, count: int = 1, at: Point | None = None) -> int:
        """Add creatures, by default in a ring around the players. Returns how many fitted the pool."""
        return self._apply(records.Spawn(creature, count, at))

    def give(self, item: str, player: int | None = None) -> None:
        """Give a weapon, perk or bonus, by default to every player."""
        self._apply(records.Give(item, player))

    def drop(self, item: str, at: Point) -> None:
        """Lay a weapon or bonus on the ground."""
        self._apply(records.DropPickup(item, at))

    def heal(self, player: int, amount: float) -> None:
        self._apply(records.Heal(player, amount))

    def hurt(self, player: int, amount: float) -> None:
        self._apply(records.Hurt(player, amount))

    def explode(self, at: Point, radius: float = 120, damage: float = 200) -> int:
        """Set off a blast that hurts creatures only. Returns how many it killed."""
        return self._apply(records.Explode(at, radius, damage))

    def add_score(self, points: int) -> None:
        self._apply(records.AddScore(points))

    def add_xp(self, amount: int) -> None:
        self._apply(records.AddXp(amount))

    def end(self, won: bool) -> None:
        self._apply(records.EndRun(won))

    def _apply(self, command: records.RunCommand) -> int:
        if self._access.session.played is not self._simulation:
            raise RuntimeError("this run is over and cannot be changed")
        if self._access.changes_are_dropped:
            return 0
        try:
            return self._access.session.apply(command)
        except ConsoleError as error:
            # The mod's mistake, not the answer to a user's.
            raise ValueError(str(error)) from None
