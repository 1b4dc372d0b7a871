"""What a bot sees: the reading half of the mod API, and what only a player needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from redmire.bots.action import Point
from redmire.mods.api import Ally, Creature, Crowd, Option, Pickup, Player, Projectile
from redmire.mods.api import Run as Handle
from redmire.sim.modes.rules import expedition_of, siege_of

if TYPE_CHECKING:
    from redmire.mods.dialogs import Dialogs
    from redmire.sim.modes.expedition_shop import Shop
    from redmire.sim.run import Run


class Mark(NamedTuple):
    """An attack that is about to land."""

    shape: str  # It is circle, line or cone.
    x: float  # This is a circle's centre, or where a line or cone starts.
    y: float
    direction: Point
    radius: float  # For a line, this is its length.
    hole: float  # This is the radius of a circle's safe middle.
    width: float  # Only a line has a width.
    arc: float  # This is a cone's angle, in degrees.
    time_left: float


class Coin(NamedTuple):
    x: float
    y: float
    value: float


class Choice(NamedTuple):
    """A mod's dialog, such as a shop."""

    title: str
    text: str
    options: tuple[Option, ...]
    player: int


class View:
    """A live view of the run, which hands out copies. Positions are in world units, with y down."""

    def __init__(self, run: Run, dialogs: Dialogs) -> None:
        self._run, self._dialogs = run, dialogs
        self._handle = Handle(_ReadOnlyAccess(), run)
        self.mode: str = run.header.mode
        self.seed: int = run.header.seed
        self.size: Point = self._handle.size

    @property
    def ticks(self) -> int:
        return self._run.ticks

    @property
    def time(self) -> float:
        """The time played, in seconds of 60 ticks each."""
        return self._handle.time

    @property
    def score(self) -> int:
        return self._run.score

    @property
    def kills(self) -> int:
        return self._handle.kills

    @property
    def wave(self) -> int:
        return self._run.wave

    @property
    def players(self) -> list[Player]:
        return self._handle.players

    @property
    def scrap(self) -> int:
        """The scrap that is left to build with, in a siege."""
        return siege.scrap if (siege := siege_of(self._run.rules)) else 0

    @property
    def choice(self) -> Choice | None:
        """The dialog that waits for `Match.choose`, if there is one."""
        dialog = self._dialogs.first
        return Choice(dialog.title, dialog.text, dialog.options, dialog.player) if dialog else None

    def expedition(self, player: int = 0) -> dict[str, Any] | None:
        """Return what `status` shows under "expedition", but for this player. In other modes it is None."""
        if (expedition := expedition_of(self._run.rules)) is None:
            return None
        return expedition.status() | self._shop(player).status(player, is_open=expedition.in_break)

    def coins(self) -> list[Coin]:
        return [Coin(*fields) for fields in self._run.world.coins[["x", "y", "value"]].tolist()]

    def creatures(self) -> list[Creature]:
        return self._handle.creatures()

    def near(self, at: Point, radius: float, limit: int | None = None) -> list[Creature]:
        """Return the creatures that touch that circle, nearest first."""
        return self._handle.near(at, radius, limit)

    def crowd(self) -> Crowd:
        """Return every creature as NumPy arrays; far quicker for thousands."""
        return self._handle.crowd()

    def allies(self) -> list[Ally]:
        return self._handle.allies()

    def pickups(self) -> list[Pickup]:
        return self._handle.pickups()

    def projectiles(self) -> list[Projectile]:
        return self._handle.projectiles()

    def marks(self) -> list[Mark]:
        world, marks = self._run.world, []
        for number, x, y, dx, dy, time_left in world.marks[["attack", "x", "y", "dx", "dy", "time_left"]].tolist():
            attack = world.attack(number)
            size = attack.radius, attack.hole, attack.width, attack.arc
            marks.append(Mark(attack.shape, x, y, (dx, dy), *size, time_left))
        return marks

    def tiles(self) -> NDArray[np.uint8]:
        """Return a `Tile` for each square of 32 units, by row and column; empty in an open field."""
        return np.array(self._run.world.tiles["kind"])

    def words(self) -> dict[int, str]:
        """Return the word that each creature bears in Typ-o-Shooter, by creature id."""
        return dict(self._run.words)

    def perk_offer(self, player: int = 0) -> list[str]:
        """Return the ids that `Match.pick_perk` takes now; none unless a perk is due."""
        players = self._run.world.players
        if player not in range(len(players)):
            raise ValueError(f"No player {player} in a run of {len(players)}; they count from 0")
        return self._run.perk_offer(player) if players["perks_due"][player] and players["alive"][player] else []

    def _shop(self, player: int) -> Shop:
        if (expedition := expedition_of(self._run.rules)) is None:
            raise ValueError(f"{self._run.mode.name} has no shop")
        if player not in range(self._run.header.players):
            raise ValueError(f"No player {player} in a run of {self._run.header.players}; they count from 0")
        return expedition.shop


class _ReadOnlyAccess:
    is_watching = True

    @property
    def state(self) -> dict[str, Any]:
        return {}

    def apply(self, simulation: Run, command: object) -> NoReturn:
        raise RuntimeError("a view cannot change its run")

    def to_screen(self, x: float, y: float) -> Point:
        return x, y
