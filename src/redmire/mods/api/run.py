"""A run, for a mod. Each change goes in as a recorded command, so the replay plays without the mod's code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, Protocol

import numpy as np

from redmire.mods.api import things
from redmire.mods.api.content import ContentView
from redmire.mods.api.things import Ally, Creature, Crowd, Pickup, Player, Point, Projectile
from redmire.sim import commands
from redmire.sim.header import TICKS_PER_SECOND

if TYPE_CHECKING:
    from redmire.sim.run import Run

Ids = int | Creature | Iterable[int | Creature]
_WALLS = ("rampart", "barricade", "barrel")


class RunOwner(Protocol):
    """The game's side of a mod's dealings with a run."""

    @property
    def state(self) -> dict[str, Any]: ...
    @property
    def is_watching(self) -> bool: ...
    def apply(self, simulation: Run, command: commands.RunCommand) -> int: ...
    def to_screen(self, x: float, y: float) -> Point: ...


class RunHandle:
    """Positions are world units, from (0, 0) to `size`. Players count from 0."""

    def __init__(self, owner: RunOwner, simulation: Run) -> None:
        self._owner = owner
        self._simulation = simulation

    @property
    def state(self) -> dict[str, Any]:
        """The mod's own memory of this run. It goes into saves, and back in time with a rewind. Only JSON fits."""
        return self._owner.state

    @property
    def content(self) -> ContentView:
        """The content that this run plays with. In a save or a replay, that is the content of its day."""
        return ContentView(self._simulation.content)

    @property
    def is_replay(self) -> bool:
        return self._owner.is_watching

    @property
    def quest(self) -> str | None:
        return self._simulation.header.quest

    @property
    def wave(self) -> int:
        return self._simulation.wave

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
        return self.ticks / TICKS_PER_SECOND

    @property
    def outcome(self) -> str:
        """The outcome is running, died or won. A run that was left stays "running"."""
        return self._simulation.outcome

    @property
    def score(self) -> int:
        return self._simulation.score

    @property
    def kills(self) -> int:
        return self._simulation.result().kills

    @property
    def players(self) -> list[Player]:
        return [things.player_of(self._simulation.world, number) for number in range(self._simulation.header.players)]

    @property
    def creature_count(self) -> int:
        return len(self._simulation.world.creatures)

    def creatures(self) -> list[Creature]:
        return things.creatures_of(self._simulation.world, slice(None))

    def creature(self, id: int) -> Creature | None:
        """Return the creature with that id, or None once it is gone."""
        index = self._simulation.world.index_of(id)
        return None if index is None else things.creatures_of(self._simulation.world, slice(index, index + 1))[0]

    def near(self, at: Point, radius: float, limit: int | None = None) -> list[Creature]:
        """Return the creatures that touch that circle, nearest first."""
        world = self._simulation.world
        distances = np.hypot(world.creatures["x"] - at[0], world.creatures["y"] - at[1])
        found = np.flatnonzero(distances <= radius + world.creatures["radius"])
        return things.creatures_of(world, found[np.argsort(distances[found], kind="stable")][:limit])

    def crowd(self) -> Crowd:
        """Return every creature as NumPy arrays. For thousands this is far quicker than `creatures`."""
        return Crowd(self._simulation.world)

    def allies(self) -> list[Ally]:
        return things.allies_of(self._simulation.world)

    def pickups(self) -> list[Pickup]:
        return things.pickups_of(self._simulation.world)

    def projectiles(self) -> list[Projectile]:
        return things.projectiles_of(self._simulation.world)

    def to_screen(self, x: float, y: float) -> Point:
        """Return where a point of the world is, in the units of `game.draw`."""
        return self._owner.to_screen(x, y)

    def spawn(self, creature: str, count: int = 1, at: Point | None = None) -> int:
        """Add creatures, by default in a ring around the players. Returns how many fitted the pool."""
        return self._apply(commands.Spawn(creature, count, at))

    def give(self, item: str, player: int | None = None) -> None:
        """Give a weapon, perk or bonus, by default to every player."""
        self._apply(commands.Give(item, player))

    def drop(self, item: str, at: Point) -> None:
        """Lay a weapon or bonus on the ground."""
        self._apply(commands.DropPickup(item, at))

    def heal(self, player: int, amount: float) -> None:
        self._apply(commands.Heal(player, amount))

    def hurt(self, player: int, amount: float) -> None:
        self._apply(commands.Hurt(player, amount))

    def explode(self, at: Point, radius: float = 120, damage: float = 200, player: int | None = None) -> int:
        """Set off a blast that hurts creatures only, and credit its kills to `player`. Returns how many it killed."""
        return self._apply(commands.Explode(at, radius, damage, player))

    def add_score(self, points: int) -> None:
        self._apply(commands.AddScore(points))

    def add_xp(self, amount: int) -> None:
        self._apply(commands.AddXp(amount))

    def end(self, won: bool) -> None:
        self._apply(commands.EndRun(won))

    def spawn_one(self, creature: str, at: Point | None = None) -> int | None:
        """Add one creature and return its id, or None if the pool is full."""
        return int(self._simulation.world.status["last_uid"]) if self.spawn(creature, 1, at) else None

    def damage(self, creatures: Ids, amount: float, player: int | None = None) -> int:
        """Wound creatures by id, past armour, and credit kills to `player`.

        Like `push`, `remove` and `retarget`, it returns how many of them were alive.
        """
        return self._apply(commands.Damage(_ids(creatures), amount, player))

    def push(self, creatures: Ids, velocity: Point) -> int:
        """Shove creatures by id. They slide about a ninth of `velocity`, and walls stop them."""
        return self._apply(commands.Push(_ids(creatures), velocity))

    def remove(self, creatures: Ids) -> int:
        """Take creatures away by id, with no kill, experience, drop or offspring."""
        return self._apply(commands.Remove(_ids(creatures)))

    def retarget(self, creatures: Ids, *, player: int | None = None, ally: int | None = None) -> int:
        """Set them on that player, or ally by id, while it lives. With neither, they choose for themselves again."""
        return self._apply(commands.Retarget(_ids(creatures), player, ally))

    def move(self, creature: int, to: Point) -> bool:
        """Move a creature at once to the nearest free place. Returns False if it is gone."""
        return bool(self._apply(commands.MoveCreature(creature, to)))

    def move_player(self, player: int, to: Point) -> None:
        self._apply(commands.MovePlayer(player, to))

    def fire(self, weapon: str, start: Point, at: Point, player: int = 0) -> int:
        """Fire one shot with that player's perks, and credit its kills to them. Returns the number of projectiles."""
        return self._apply(commands.Fire(weapon, start, at, player))

    def place_ally(self, ally: str, at: Point | None = None, player: int = 0) -> int | None:
        """Place an ally, by default where the player stands. Returns its id, or None if there are too many."""
        placed = self._apply(commands.Deploy(ally, player, at))
        return int(self._simulation.world.status["last_ally"]) if placed else None

    def place_target(self, at: Point) -> int | None:
        """Place an ally that every creature goes for, and that nothing harms."""
        return self.place_ally("target", at)

    def move_ally(self, ally: int, to: Point) -> bool:
        return bool(self._apply(commands.MoveAlly(ally, to)))

    def remove_ally(self, ally: int) -> bool:
        return bool(self._apply(commands.RemoveAlly(ally)))

    def place_wall(self, at: Point, kind: Literal["rampart", "barricade", "barrel"] = "rampart") -> bool:
        """Build on the 32-unit tile there, or return False if that is not free floor.

        The run needs a terrain, such as "open".
        """
        if kind not in _WALLS:
            raise ValueError(f"a wall is a {', '.join(_WALLS[:-1])} or {_WALLS[-1]}, not {kind!r}")
        return bool(self._apply(commands.SetTile(kind, at)))

    def remove_wall(self, at: Point) -> bool:
        return bool(self._apply(commands.SetTile("floor", at)))

    def _apply(self, command: commands.RunCommand) -> int:
        return self._owner.apply(self._simulation, command)


def _ids(creatures: Ids) -> tuple[int, ...]:
    several = creatures if isinstance(creatures, Iterable) and not isinstance(creatures, Creature) else (creatures,)
    return tuple(each.id if isinstance(each, Creature) else each for each in several)
