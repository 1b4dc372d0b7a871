"""The choice of perks on each level."""

import hashlib
from collections.abc import Sequence

from redmire.sim.layout import World

OFFER_SIZE = 5


class PerkOffers:
    """An offer follows from the seed and the picks so far, never from the generator, so looking changes nothing."""

    def __init__(self, world: World, seed: int, available: Sequence[str]) -> None:
        self._world, self._seed = world, seed
        self._perks = [
            (len(world.bonus_kinds) + index, perk)
            for index, perk in enumerate(world.perk_kinds)
            if perk.id in available
        ]
        self.recount()

    def offer(self, player: int) -> list[str]:
        """Up to OFFER_SIZE ids of perks that the player can still take."""
        record = self._world.players[player]
        salt = f"{self._seed} {player} {record['perks_picked']}"
        open_perks = [perk.id for power, perk in self._perks if record["stacks"][power] < perk.stacks]
        return sorted(open_perks, key=lambda perk: hashlib.sha256(f"{salt} {perk}".encode()).digest())[:OFFER_SIZE]

    def recount(self) -> None:
        """Never let more picks be due than there are perks to pick."""
        for player in self._world.players:
            stacks = player["stacks"].tolist()
            player["perks_left"] = sum(max(perk.stacks - stacks[power], 0) for power, perk in self._perks)
            player["perks_due"] = min(player["perks_due"], player["perks_left"])
