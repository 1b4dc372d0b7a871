"""The tiles to paint with: their names, what they do, their keys and their look."""

import math
from functools import partial
from typing import NamedTuple

from redmire.editor.tile_painter import PaintKit, PaintTool
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.render.scene.ground.blocks import STONE, STONES
from redmire.render.scene.sheets import BLOCK_CELL, BLOCK_GRID, BLOCKS, MATERIALS, BlockCell
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import SMALL_FONT, draw_symbol
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.translation import N_, NC_, _
from redmire.ui.layout import REST, centred, rows, spread, stack
from redmire.ui.theme import AMBER, GREEN, TEXT, draw_label, with_alpha

_ONE_ROW, _TWO_ROWS = 76, 124  # The palette has these heights.
_NARROWEST_SWATCH, _WIDEST_SWATCH = 64, 104


class Swatch(NamedTuple):
    key: str
    name: str
    effect: str


SWATCHES: dict[Tile | None, Swatch] = {
    Tile.WALL: Swatch("1", N_("Wall"), N_("It stops bodies, shots and blasts.")),
    Tile.RUIN: Swatch("2", N_("Ruin"), N_("It is an old wall, and stops the same things.")),
    Tile.ROCK: Swatch("3", N_("Rock"), N_("It stops the same things as a wall.")),
    Tile.BARRICADE: Swatch("4", N_("Barricade"), N_("It stops everything until it is shot or gnawed through.")),
    Tile.RAMPART: Swatch("5", N_("Rampart"), N_("Creatures must gnaw it. Troopers climb it, and shots pass over it.")),
    Tile.BARREL: Swatch("6", N_("Barrel"), N_("It explodes when it breaks.")),
    Tile.WATER: Swatch("7", N_("Water"), N_("It slows everyone.")),
    Tile.ICE: Swatch("8", N_("Ice"), N_("Everyone slides on it.")),
    Tile.LAVA: Swatch("9", N_("Lava"), N_("It burns. Creatures go round it if they can.")),
    Tile.FLOOR: Swatch("0", N_("Floor"), N_("It is bare ground. The right button paints it too.")),
    None: Swatch("p", NC_("where the players begin", "Start"), N_("The players begin here.")),
}
_BLOCKS = {
    Tile.WALL: BlockCell.WALL_TOP,
    Tile.RUIN: BlockCell.RUIN_TOP,
    Tile.ROCK: BlockCell.BOULDER,
    Tile.BARRICADE: BlockCell.BARRICADE,
    Tile.RAMPART: BlockCell.RAMPART,
    Tile.BARREL: BlockCell.BARREL,
}


def choose_tile(kit: PaintKit, tile: Tile | None) -> None:
    kit.tile = tile
    if kit.tool in (PaintTool.SELECT, PaintTool.PICKER):
        kit.tool = PaintTool.BRUSH


def palette_height(width: float) -> float:
    return _ONE_ROW if width >= _NARROWEST_SWATCH * len(SWATCHES) else _TWO_ROWS


def draw_palette(canvas: Canvas, editor: EditorContext, area: Rect, ground: str, *, is_usable: bool) -> None:
    kit, count = editor.paint_kit, 1 if area.height < _TWO_ROWS else 2
    across = math.ceil(len(SWATCHES) / count)
    strip = centred(min(area.width, _WIDEST_SWATCH * across), area.height, area).inset(5, 5)
    cells = [cell for row in stack(strip, count, 3) for cell in spread(row, across, 3)]
    with canvas.faded(1 if is_usable else 0.4):
        for (tile, swatch), rect in zip(SWATCHES.items(), cells, strict=False):
            hint, is_chosen = f"{_(swatch.name)}: {_(swatch.effect)}", is_usable and tile == kit.tile
            choose = partial(choose_tile, kit, tile) if is_usable else None
            editor.gui.button(canvas, rect, "", choose, hint=hint, chosen=is_chosen, name=("tile", swatch.key))
            picture, words = rows(rect.inset(3, 3), REST, 16, gap=1)
            _draw_ground(canvas, ground, picture)
            side = picture.height - 12
            draw_tile(canvas, tile, ground, picture if tile in MATERIALS else centred(side, side, picture))
            canvas.fill(cap := Rect(picture.x, picture.y, 14, 15), (0, 0, 0, 0.7))
            draw_label(canvas, swatch.key.upper(), cap, SMALL_FONT, TEXT, "bold")
            draw_label(canvas, _(swatch.name), words, SMALL_FONT, AMBER if is_chosen else TEXT, "bold")


def draw_tile(canvas: Canvas, tile: Tile | None, ground: str, rect: Rect, alpha: float = 1) -> None:
    """Draw one tile from the renderer's own pictures."""
    if tile is None:
        draw_symbol(canvas, "flag", rect.center_x, rect.center_y, with_alpha(GREEN, alpha), 22)
    elif tile in MATERIALS:
        canvas.image(MATERIALS[tile], rect, with_alpha(WHITE, alpha), uv=(0, 0, 0.35 * rect.width / rect.height, 0.35))
    elif tile in _BLOCKS:
        colour: Colour = (*(STONES.get(ground, STONE) if tile >= Tile.RUIN else WHITE[:3]), alpha)
        side = rect.width * BLOCK_CELL / TILE_SIZE
        canvas.image(BLOCKS, centred(side, side, rect), colour, uv=BLOCK_GRID.uv(_BLOCKS[tile]).tolist())


def _draw_ground(canvas: Canvas, ground: str, rect: Rect) -> None:
    canvas.image(f"ground/{ground}_base", rect, uv=(0, 0, 0.2 * rect.width / rect.height, 0.2))
