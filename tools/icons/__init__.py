"""The interface's art and the icons of weapons, bonuses and perks, drawn at twice the size they show at 720p."""

from pathlib import Path

from tools.art.images import save_png
from tools.icons import bonuses, energy_weapons, firearms, logo, markers, panels, perks

PALETTE_COLOURS = 256


def generate(assets: Path) -> None:
    """Write `ui/` and `icons/` under the assets folder."""
    for module in (logo, panels, markers):
        for name, picture in module.pictures():
            save_png(picture, assets / "ui" / f"{name}.png")
    for kind, module in (("weapon", firearms), ("weapon", energy_weapons), ("bonus", bonuses), ("perk", perks)):
        for name, picture in module.pictures():
            save_png(picture, assets / "icons" / kind / f"{name}.png", PALETTE_COLOURS)
