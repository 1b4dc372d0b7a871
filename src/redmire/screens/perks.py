"""State 0x10."""

from collections.abc import Collection, Sequence

from redmire.content.schema import Perk, Quest
from redmire.screens.catalogue import Catalogue

_HOLDS = {"always": "Always", "still": "Standing still", "running": "Running", "wounded": "When wounded"}
_HOLDS |= {"unhurt": "At full health", "reloading": "While reloading", "swapped": "After a swap"}
_HAPPENS = {
    **{"gain": "When picked", "expiry": "When it ends", "kill": "On a kill", "reload": "On a reload"},
    **{"hurt": "When hurt", "level": "On a new level", "ability": "On your ability", "bonus": "On a bonus"},
}


class Perks(Catalogue[Perk]):
    title = "Perks"
    across, down, icon_aspect = 7, 6, 1.0

    def items(self) -> Sequence[Perk]:
        return list(self.library.content.perks.values())

    def unlocked(self) -> Collection[str]:
        return self.archive.unlocks(self.library.content).perks

    def unlocked_by(self, quest: Quest) -> str | None:
        return quest.unlock_perk

    def figures(self, item: Perk) -> list[tuple[str, str]]:
        occasion = _HAPPENS.get(item.on, f"Every {item.cooldown:g} s")
        return [
            ("Acts", occasion if item.effect else _HOLDS[item.when]),
            *([("Chance", f"{item.chance:.0%}")] if item.chance < 1 else []),
            *([("Lasts", f"{item.duration:g} s")] if item.duration else []),
            ("Can be picked", "Once" if item.stacks == 1 else f"{item.stacks} times"),
        ]
