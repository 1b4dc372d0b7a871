"""The world's art (creatures, the trooper, grounds and effects), and the sculpting code that the icons share."""

from pathlib import Path

from redmire.render.scene.sheets import EFFECTS, GROUND_LAYERS
from tools.art import creatures, effects, grounds, trooper
from tools.art.images import save_png

SPRITE_COLOURS = 256
MATERIAL_COLOURS = 64


def generate(assets: Path) -> None:
    """Write `game/`, `ground/` and `fx/` under `assets`."""
    generate_bodies(assets)
    generate_grounds(assets)
    save_png(effects.effects_sheet(), assets / f"{EFFECTS}.png")


def generate_bodies(assets: Path) -> None:
    for name, body in creatures.BODIES.items():
        save_png(creatures.render_sheet(body, creatures.CELL_PIXELS[name]), assets / f"game/{name}.png", SPRITE_COLOURS)
    save_png(trooper.body_sheet(), assets / "game/trooper.png", SPRITE_COLOURS)
    save_png(trooper.torso_sheet(), assets / "game/trooper_torso.png")


def generate_grounds(assets: Path) -> None:
    for name, ground in grounds.GROUNDS.items():
        for layer, material in zip(GROUND_LAYERS, ground.layers(), strict=True):
            save_png(material, assets / f"ground/{name}_{layer}.png", MATERIAL_COLOURS)
        save_png(ground.prop_sheet(), assets / f"ground/{name}_props.png", SPRITE_COLOURS)
