"""What an expedition's players have managed so far, for its summary. It never bears on how the run goes."""

import numpy as np

from redmire.content.schema import Content
from redmire.sim.dtypes import record_type
from redmire.sim.modes.expedition_shop import Shop
from redmire.sim.world import World

FULL_SET = 6

# Each of these is the most that any one player has had at once. `Summary` has a field for each.
PEAKS = ("money", "guns", "gun_tier", "rerolls", "tagged", "sets")
COUNTS = ("unhurt_waves", "peaceful_waves")
FEATS = record_type(**dict.fromkeys(PEAKS + COUNTS, "i8"), damage_before="f8", kills_before="i8")


class Feats:
    def __init__(self, world: World, shop: Shop, content: Content) -> None:
        self._world, self._shop, self._tags = world, shop, list(content.tags)
        self.memory = {"feats": np.zeros(1, FEATS)}
        self._record = self.memory["feats"][0]

    def figures(self) -> dict[str, int]:
        noted = {name: int(self._record[name]) for name in PEAKS + COUNTS}
        return noted | {name: max(noted[name], now) for name, now in self._present().items()}

    def largest_sets(self) -> list[str]:
        """Return the tags of which some player holds more things than of any other, and at least two."""
        held = self._world.players["tags"][:, : len(self._tags)]
        leads = (held == held.max(axis=1, keepdims=True, initial=2)).any(axis=0)
        return [tag for tag, is_largest in zip(self._tags, leads, strict=True) if is_largest]

    def note_peaks(self) -> None:
        """Call it before anything can be spent or sold."""
        for name, figure in self.figures().items():
            self._record[name] = figure

    def note_wave_cleared(self) -> None:
        record, status = self._record, self._world.status
        record["unhurt_waves"] += status["damage_taken"] == record["damage_before"]
        record["peaceful_waves"] += status["kills"] == record["kills_before"]
        record["damage_before"], record["kills_before"] = status["damage_taken"], status["kills"]

    def _present(self) -> dict[str, int]:
        players, tags = range(len(self._world.players)), self._world.players["tags"]
        return {
            "money": min(max(map(self._shop.money, players)), 2**53),
            "guns": int(self._world.players["mount_count"].max()),
            "gun_tier": max(int(self._world.mounts(player)["tier"].max(initial=0)) for player in players),
            "rerolls": max(map(self._shop.rerolls, players)),
            "tagged": int(tags.max()),
            "sets": int((tags >= FULL_SET).sum(axis=1).max()),
        }
