"""The interface's art and its icons, drawn at twice the size they show at 720p."""

from collections.abc import Callable
from pathlib import Path

from tools.art.images import save_png
from tools.icons import (
    abilities,
    achievements,
    bonuses,
    energy_weapons,
    evolved_weapons,
    exotic_weapons,
    firearms,
    launchers,
    logo,
    markers,
    melee_weapons,
    mutators,
    panels,
    perks,
    ranks,
    thrown_weapons,
)
from tools.icons.relief import Pictures

PALETTE_COLOURS = 256
WEAPONS = firearms, energy_weapons, exotic_weapons, launchers, melee_weapons, thrown_weapons, evolved_weapons
# What draws each folder of `icons/`.
ICONS: tuple[tuple[str, Callable[[], Pictures]], ...] = (
    *(("weapon", module.pictures) for module in WEAPONS),
    ("bonus", bonuses.pictures),
    ("perk", perks.pictures),
    ("ability", abilities.pictures),
    ("mutator", mutators.pictures),
    ("difficulty", ranks.difficulties),
    ("medal", ranks.medals),
    ("achievement", achievements.pictures),
)


def generate(assets: Path) -> None:
    """Write `ui/` and `icons/` under the assets folder."""
    for module in (logo, panels, markers):
        for name, picture in module.pictures():
            save_png(picture, assets / "ui" / f"{name}.png")
    for kind, pictures in ICONS:
        for name, picture in pictures():
            save_png(picture, assets / "icons" / kind / f"{name}.png", PALETTE_COLOURS)
