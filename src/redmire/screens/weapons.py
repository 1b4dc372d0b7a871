"""State 0xf."""

from collections.abc import Collection, Sequence

from redmire.content.schema import Quest, Weapon
from redmire.screens.catalogue import Catalogue


class Weapons(Catalogue[Weapon]):
    title = "Weapons"
    across, down, icon_aspect = 4, 6, 2.0

    def items(self) -> Sequence[Weapon]:
        return list(self.library.content.weapons.values())

    def unlocked(self) -> Collection[str]:
        return self.archive.unlocks(self.library.content).weapons

    def unlocked_by(self, quest: Quest) -> str | None:
        return quest.unlock_weapon

    def figures(self, item: Weapon) -> list[tuple[str, str]]:
        return [
            ("Damage", f"{item.damage:g}" + (f" x {item.projectiles}" if item.projectiles > 1 else "")),
            ("Shots a second", f"{item.rate:g}"),
            ("Clip", str(item.clip)),
            ("Reload", f"{item.reload:g} s"),
            ("Range", f"{item.range:g}"),
            ("Spread", f"{item.fan:g}° fan" if item.fan else f"{item.spread:g}°"),
        ]
