"""The world's art (bodies, grounds, terrain, machines and effects), and the sculpting code that the icons share."""

from pathlib import Path

from PIL import Image

from redmire.render.scene.sheets import BULLET, EFFECTS, GROUND_LAYERS, SIGNS
from tools.art import allies, creatures, effects, grounds, portraits, siege_icons, signs, terrain, troopers
from tools.art.creatures import belfry
from tools.art.images import save_png, with_shadow
from tools.art.portraits.finish import render_portrait
from tools.art.sculpt import Sculpture
from tools.art.terrain.hazards import HAZARDS

SPRITE_COLOURS = 256
MATERIAL_COLOURS = 64


def generate(assets: Path) -> None:
    """Write `game/`, `ground/`, `terrain/`, `allies/`, `fx/` and the icons of builds, modes and troopers."""
    generate_bodies(assets)
    generate_troopers(assets)
    generate_grounds(assets)
    generate_terrain(assets)
    generate_allies(assets)
    generate_campaign(assets / "maps/the_last_toll/assets")
    save_png(effects.effects_sheet(), assets / f"{EFFECTS}.png")
    save_png(signs.signs_sheet(), assets / f"{SIGNS}.png")
    Image.new("RGBA", (16, 16)).save(assets / f"{BULLET}.png")


def generate_bodies(assets: Path) -> None:
    for name, body in creatures.BODIES.items():
        save_png(creatures.render_sheet(body, creatures.CELL_PIXELS[name]), assets / f"game/{name}.png", SPRITE_COLOURS)


def generate_campaign(assets: Path) -> None:
    for name, body in belfry.BODIES.items():
        save_png(creatures.render_sheet(body, belfry.CELL_PIXELS[name]), assets / f"game/{name}.png", SPRITE_COLOURS)
    belfry.tuning_fork(model := Sculpture(256, 128, grime=0.15))
    save_png(with_shadow(model.render(), 2, 1.5), assets / "icons/weapon/tuning_fork.png", SPRITE_COLOURS)


def generate_troopers(assets: Path) -> None:
    for name, trooper in troopers.SHEETS.items():
        save_png(troopers.body_sheet(trooper), assets / f"game/{name}.png", SPRITE_COLOURS)
        save_png(troopers.torso_sheet(trooper), assets / f"game/{name}_torso.png")
    for name, bust in portraits.BUSTS.items():
        save_png(render_portrait(bust()), assets / f"icons/trooper/{name}.png", SPRITE_COLOURS)


def generate_grounds(assets: Path) -> None:
    for name, ground in grounds.GROUNDS.items():
        for layer, material in zip(GROUND_LAYERS, ground.layers(), strict=True):
            save_png(material, assets / f"ground/{name}_{layer}.png", MATERIAL_COLOURS)
        save_png(ground.prop_sheet(), assets / f"ground/{name}_props.png", SPRITE_COLOURS)


def generate_terrain(assets: Path) -> None:
    # No palette: it would band the shadow cell and tint the greys.
    save_png(terrain.blocks_sheet(), assets / "terrain/blocks.png")
    for name, material in HAZARDS.items():
        save_png(material(), assets / f"terrain/{name}.png", SPRITE_COLOURS)


def generate_allies(assets: Path) -> None:
    for name, machine in allies.MACHINES.items():
        save_png(allies.render_sheet(machine), assets / f"allies/{name}.png", SPRITE_COLOURS)
    for name, picture in siege_icons.pictures():
        save_png(picture, assets / f"icons/{name}.png", SPRITE_COLOURS)
