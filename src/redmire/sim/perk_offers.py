"""The choice of perks on each level."""

import hashlib
from collections.abc import Sequence

from redmire.content.powers import Perk
from redmire.sim.kinds import Stat
from redmire.sim.world import World

OFFER_SIZE = 5
_SCARCITY = {"common": 1, "rare": 2, "legendary": 5}  # it is offered about this many times less often


class PerkOffers:
    """An offer follows from the seed and the picks so far, never from the generator, so looking changes nothing."""

    def __init__(self, world: World, seed: int, available: Sequence[str]) -> None:
        self._world, self._seed = world, seed
        self._available = [index for index, perk in enumerate(world.perk_kinds) if perk.id in available]
        self.recount()

    @property
    def _perks(self) -> list[tuple[int, Perk]]:
        """Each with its number among the powers."""
        return [(len(self._world.bonus_kinds) + index, self._world.perk_kinds[index]) for index in self._available]

    def offer(self, player: int) -> list[str]:
        """Up to OFFER_SIZE ids of perks that the player can still take."""
        record = self._world.players[player]
        salt = f"{self._seed} {player} {record['perks_picked']}"
        salt += f" {record['rerolls_used']}" if record["rerolls_used"] else ""
        draws = {
            perk.id: int.from_bytes(hashlib.sha256(f"{salt} {perk.id}".encode()).digest()) * _SCARCITY[perk.rarity]
            for power, perk in self._perks
            if record["stacks"][power] < perk.stacks
        }
        return sorted(draws, key=draws.__getitem__)[:OFFER_SIZE]

    def rerolls_left(self, player: int) -> int:
        record = self._world.players[player]
        return max(0, int(record["stats"][Stat.REROLLS]) - int(record["rerolls_used"]))

    def recount(self) -> None:
        """Never let more picks be due than there are perks to pick."""
        for player in self._world.players:
            stacks = player["stacks"].tolist()
            player["perks_left"] = sum(max(perk.stacks - stacks[power], 0) for power, perk in self._perks)
            player["perks_due"] = min(player["perks_due"], player["perks_left"])
