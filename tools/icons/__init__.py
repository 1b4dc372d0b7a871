"""The interface's art and its icons, drawn at twice the size they show at 720p."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.images import Field, save_png
from tools.icons import (
    abilities,
    achievements,
    bonuses,
    dangers,
    dawn,
    dawn_trooper,
    energy_weapons,
    evolved_weapons,
    exotic_weapons,
    firearms,
    launchers,
    logo,
    maps,
    markers,
    melee_weapons,
    modes,
    mutators,
    panels,
    perks,
    ranks,
    tags,
    thrown_weapons,
    venom_weapons,
    wares,
)
from tools.icons.relief import Pictures

PALETTE_COLOURS = 256
JPEG_QUALITY = 86
WEAPONS = (
    firearms,
    energy_weapons,
    exotic_weapons,
    launchers,
    melee_weapons,
    thrown_weapons,
    venom_weapons,
    evolved_weapons,
)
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
    ("ware", wares.pictures),
    ("tag", tags.pictures),
    ("danger", dangers.pictures),
    ("mode", modes.pictures),
)


def generate(assets: Path) -> None:
    """Write `ui/` and `icons/` under the assets folder."""
    for module in (logo, panels, markers):
        for name, picture in module.pictures():
            save_png(picture, assets / "ui" / f"{name}.png")
    for kind, pictures in ICONS:
        for name, picture in pictures():
            save_png(picture, assets / "icons" / kind / f"{name}.png", PALETTE_COLOURS)
    generate_scenery(assets)


def generate_scenery(assets: Path) -> None:
    """Write the campaign's maps and the ending's pictures."""
    for name, picture in maps.pictures():
        _save_jpeg(picture, assets / "ui" / f"{name}.jpg")
    _save_jpeg(dawn.backdrop(), assets / "ui" / "dawn.jpg")
    save_png(dawn_trooper.picture(), assets / "ui" / "dawn_trooper.png")


def _save_jpeg(picture: Field, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8)
    # Full colour resolution, since reds smear without it.
    Image.fromarray(pixels).save(path, quality=JPEG_QUALITY, subsampling=0, optimize=True)
