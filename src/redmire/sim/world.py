"""`World`, which hands a run's arrays to the renderer, HUD, sound and mods.

creatures = run.world.creatures                 # a view of the live ones; take it anew after each tick
positions = pair(creatures, "x")                # (n, 2) float32, no copy
kind = run.world.creature_kinds[creatures[0]["kind"]]   # its content entry
"""

import bisect
from collections.abc import Sequence

import numpy as np

from redmire.content.attacks import MAX_ATTACKS, Attack
from redmire.content.choices import Trooper
from redmire.content.mechanisms import Stats
from redmire.content.powers import Power
from redmire.content.schema import MAX_ENTRIES, Content
from redmire.sim.dtypes import MAX_MOUNTS, STAGES, TAKING_REACH, PickupKind, Records

MOST_BOSSES = 32


class World:
    """A run's state, for reading. The arrays are views that the next tick or command changes."""

    def __init__(self, record: np.void, content: Content, troopers: Sequence[Trooper] = ()) -> None:
        self.record = record  # the one record that the kernels work on
        self.take_content(content, troopers)
        self.width = float(record["rules"]["width"])  # the arena reaches from (0, 0) to here;
        self.height = float(record["rules"]["height"])  # creatures walk in from just outside it
        self.most_creatures = int(record["rules"]["most_creatures"])
        self.status = record["status"]  # counters and clocks; internal

    def take_content(self, content: Content, troopers: Sequence[Trooper]) -> None:
        self.players: Records = self.record["players"][: self.record["rules"]["player_count"]]  # dead ones included
        self.creature_kinds = tuple(content.creatures.values())
        self._is_boss = np.array([kind.boss for kind in self.creature_kinds])
        self.forget_bosses()
        self.ally_kinds = tuple(content.allies.values())
        self.weapon_kinds = content.all_weapons()
        self.bonus_kinds = tuple(content.bonuses.values())
        self.perk_kinds = tuple(content.perks.values())
        self.ware_kinds = tuple(content.wares.values())
        self.powers = content.powers()
        self.first_ware = len(self.bonus_kinds) + len(self.perk_kinds)  # This is a place in `powers`.
        self.elite_kinds = tuple(content.elites.values())
        self.troopers = tuple(troopers)  # by player; none in a run without them

    @property
    def creatures(self) -> Records:
        """The living creatures (CREATURE), oldest first."""
        return self._live("creatures", "creature_count")

    @property
    def projectiles(self) -> Records:
        """The projectiles in flight (PROJECTILE)."""
        return self._live("projectiles", "projectile_count")

    @property
    def pickups(self) -> Records:
        """The weapons and bonuses on the ground (PICKUP)."""
        return self._live("pickups", "pickup_count")

    @property
    def coins(self) -> Records:
        """The money on the ground (COIN)."""
        return self._live("coins", "coin_count")

    @property
    def allies(self) -> Records:
        """The places of allies (ALLY), of which those that are `alive` are in use."""
        return self._live("allies", "ally_count")

    @property
    def tunes(self) -> Records:
        return self._live("tunes", "tune_count")

    @property
    def marks(self) -> Records:
        """The attacks that are about to land (MARK)."""
        return self._live("marks", "mark_count")

    def attack(self, number: int) -> Attack:
        kind, stage, turn = map(int, np.unravel_index(number, (MAX_ENTRIES, STAGES, MAX_ATTACKS)))
        creature = self.creature_kinds[kind]
        return (creature.phases[stage - 1].attacks if stage else creature.attacks)[turn]

    @property
    def tiles(self) -> Records:
        """TILE records by row and column; none in an open field."""
        rows, columns = int(self.record["rules"]["tile_rows"]), int(self.record["rules"]["tile_columns"])
        tiles: Records = self.record["tiles"][: rows * columns].reshape(rows, columns)[1:-1, 1:-1]
        return tiles

    @property
    def time_scale(self) -> float:
        """1, or less in slow motion."""
        return float(self.status["time_scale"])

    @property
    def frozen(self) -> bool:
        """Whether a freeze holds every creature."""
        return bool(self.status["frozen"])

    @property
    def god(self) -> bool:
        """Whether the players are immune to harm."""
        return bool(self.status["god"])

    @property
    def friendly_fire(self) -> bool:
        """Whether shots hurt other players."""
        return bool(self.status["friendly_fire"])

    def index_of(self, uid: int) -> int | None:
        """Where in `creatures` the one with this uid is, or None if it is dead."""
        uids = self.creatures["uid"]
        index = bisect.bisect_left(uids, uid)
        return index if index < len(uids) and uids[index] == uid else None

    def bosses(self) -> Records:
        """Return copies of the living bosses, oldest first, and no more than MOST_BOSSES of them."""
        self._find_new_bosses()
        places: list[int] = []
        while len(places) < min(len(self._boss_uids), MOST_BOSSES):
            if (place := self.index_of(self._boss_uids[len(places)])) is None:
                del self._boss_uids[len(places)]
            else:
                places.append(place)
        return self.creatures.take(np.array(places, np.intp))

    def boss_count(self) -> int:
        """Count the living bosses. It takes a pass over the crowd only if there are more than MOST_BOSSES."""
        listed = len(self.bosses())
        return listed if listed < MOST_BOSSES else int(self._is_boss.take(self.creatures["kind"]).sum())

    def forget_bosses(self) -> None:
        """Call this after a jump in time, since each creature is looked at only once, when it is new."""
        self._boss_uids: list[int] = []
        self._newest_uid = -1

    def _find_new_bosses(self) -> None:
        creatures = self.creatures
        if len(creatures) and creatures["uid"][-1] > self._newest_uid:
            new = creatures[bisect.bisect_right(creatures["uid"], self._newest_uid) :]
            self._boss_uids += new["uid"][self._is_boss.take(new["kind"])].tolist()
            self._newest_uid = int(new["uid"][-1])

    def gun_in_reach(self, player: int) -> int | None:
        """Where in `pickups` the gun is that this player's key would take."""
        pickups, trooper = self.pickups, self.players[player]
        distances = np.hypot(pickups["x"] - trooper["x"], pickups["y"] - trooper["y"])
        near = np.flatnonzero((distances < TAKING_REACH) & (pickups["kind"] == PickupKind.WEAPON))
        return int(near[distances[near].argmin()]) if len(near) else None

    def perk_counts(self, player: int) -> dict[str, int]:
        """How often a player has each perk that they have, by id."""
        stacks = self.players["stacks"][player, len(self.bonus_kinds) : self.first_ware]
        return {self.perk_kinds[perk].id: int(stacks[perk]) for perk in np.flatnonzero(stacks)}

    def ware_counts(self, player: int) -> dict[str, int]:
        """How many a player has of each ware that they have, by id."""
        stacks = self.players["stacks"][player, self.first_ware :][: len(self.ware_kinds)]
        return {self.ware_kinds[ware].id: int(stacks[ware]) for ware in np.flatnonzero(stacks)}

    def held_powers(self, player: int) -> list[Power]:
        """The perks, wares and traits that a player has."""
        stacks = self.players["stacks"][player, : len(self.powers)]
        return [self.powers[power] for power in np.flatnonzero(stacks) if power >= len(self.bonus_kinds)]

    def mounts(self, player: int) -> Records:
        """A player's mounted guns (MOUNT)."""
        mounts: Records = self.players["mounts"][player, : self.players["mount_count"][player]]
        return mounts

    def mount_slots(self, player: int) -> int:
        """How many guns a player can mount."""
        share = self.players["stats"][player, Stats.__struct_fields__.index("mounts")]
        return max(int(MAX_MOUNTS * min(share, 1) + 0.5), 1)

    def bonus_timers(self, player: int) -> dict[str, float]:
        """Seconds left of each bonus that is running, by id."""
        timers = self.players["timers"][player, : len(self.bonus_kinds)]
        return {self.bonus_kinds[bonus].id: float(timers[bonus]) for bonus in np.flatnonzero(timers)}

    def perk_timers(self, player: int) -> dict[str, float]:
        """Seconds left of each perk that lasts only a while, by id."""
        timers = self.players["timers"][player, len(self.bonus_kinds) : self.first_ware]
        return {self.perk_kinds[perk].id: float(timers[perk]) for perk in np.flatnonzero(timers)}

    def _live(self, pool: str, count: str) -> Records:
        records: Records = self.record[pool][: self.status[count]]
        return records
