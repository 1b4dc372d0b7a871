"""A level's picture: its ground and arena from above, with the creatures that it sends standing in their formations."""

from __future__ import annotations

import io
import math
import zlib
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter

from redmire.content.mechanisms import Formation, Wave
from redmire.content.schema import Content, Mode
from redmire.hub_api.maps import PICTURE_SIZE
from redmire.maps.package import PlayableLevel
from redmire.maps.sprite_canvas import PictureSource, SpriteCanvas
from redmire.render.scene.ground.blocks import Blocks
from redmire.render.scene.quads import BLACK, SHADOW_OFFSET, WHITE, Floats, heading, quads
from redmire.render.scene.sheets import (
    ALLY_CELL_RADII,
    ALLY_GRID,
    BLOCKS,
    BODY_GRID,
    CELL_RADII,
    PROP_GRID,
    SIGN_GRID,
    SIGNS,
    TORSO_GRID,
    WALK_CELLS,
    SignCell,
)
from redmire.render.sprites import View
from redmire.sim.dtypes import pair
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.sim.world import World

if TYPE_CHECKING:
    from redmire.sim.run import Run

_CANVAS = PICTURE_SIZE[0] * 2, PICTURE_SIZE[1] * 2  # It is drawn larger and then reduced, which smooths its edges.
_SHAPE = PICTURE_SIZE[0] / PICTURE_SIZE[1]
_FIELD_VIEW, _WIDEST_VIEW = 1500, 4200  # These are in world units, as are the next two.
_GROUND_UNITS, _POOL_UNITS = 330, 200
_BODY_VIEW = 1000  # In a wider view, bodies are enlarged to look as they do in this one.
_MOST_FORMATIONS, _MOST_MEMBERS, _CROWD_MEMBERS = 8, 20, 10
_TROOPER_RADIUS, _TROOPER_COLOUR = 18, (0.2, 0.62, 1.0)
_MOST_BOSSES, _PROPS = 3, 260
_FURTHEST_WALK, _BRIGHTNESS = 0.45, 1.2


def mustered(level: PlayableLevel, content: Content) -> Run:
    """Return a run to paint. This calls the kernels, while painting does not and so may be left to another thread."""
    from redmire.sim.run import Run  # Importing it loads the kernels, which the hub's own process does without.

    run = Run(replace(level.header, words=("any",)), content)  # A mode of typing needs a word.
    _muster(run)
    return run


class MapPainter:
    def __init__(self, assets: Mapping[str, bytes]) -> None:
        self._pictures = PictureSource(assets)

    def picture_of(self, level: PlayableLevel, run: Run) -> bytes:
        """Return a JPEG of the level's mustered run."""
        canvas = SpriteCanvas(_CANVAS, _view_of(run.world))
        self._paint_ground(canvas, run.mode.ground, zlib.crc32(level.name.encode()))
        self._paint_arena(canvas, run.world, run.mode.ground)
        self._paint_bodies(canvas, run.world)
        canvas.darken(Image.radial_gradient("L").resize(_CANVAS).point(lambda level: (level / 255) ** 3 * 255), 0.6)
        jpeg = io.BytesIO()
        reduced = canvas.image.resize(PICTURE_SIZE, Image.Resampling.LANCZOS)
        ImageEnhance.Brightness(reduced).enhance(_BRIGHTNESS).save(jpeg, "JPEG", quality=85, subsampling=0)
        return jpeg.getvalue()

    def _paint_ground(self, canvas: SpriteCanvas, ground: str, seed: int) -> None:
        base, patch, props = (
            self._pictures.get(f"ground/{ground}_{part}", f"ground/meadow_{part}")
            for part in ("base", "patch", "props")
        )
        random, (left, top, width, height) = np.random.default_rng(seed), canvas.view
        clouds = ImageChops.blend(_noise(random, width / 150), _noise(random, width / 25), 0.2)
        canvas.fill(base, _GROUND_UNITS)
        canvas.fill(patch, _GROUND_UNITS, clouds.point(lambda level: min(max((level - 130) * 10, 0), 255)))
        places = random.uniform((left, top), (left + width, top + height), (_PROPS, 2))
        litter_and_plants = random.integers(0, 2 * PROP_GRID.columns, _PROPS)
        canvas.draw(props, quads(litter_and_plants, places, random.uniform(18, 42, _PROPS), grid=PROP_GRID))

    def _paint_arena(self, canvas: SpriteCanvas, world: World, ground: str) -> None:
        kinds, (left, top, width, height) = world.tiles["kind"], canvas.view
        in_tiles = tuple(edge / TILE_SIZE for edge in (left, top, left + width, top + height))
        for kind in (Tile.WATER, Tile.ICE, Tile.LAVA):
            if (is_pool := kinds == kind).any():
                squares = Image.fromarray(is_pool).convert("L").transform(_CANVAS, Image.Transform.EXTENT, in_tiles)
                soft = squares.filter(ImageFilter.GaussianBlur(TILE_SIZE * canvas.scale * 0.3))
                canvas.darken(soft.point(lambda level: min(level * 3, 255)), 0.45)
                pool = soft.point(lambda level: min(max((level - 100) * 6, 0), 255))
                canvas.fill(self._pictures.get(f"terrain/{kind.name.lower()}"), _POOL_UNITS, pool)
        outside = Image.new("L", _CANVAS, 255)
        ImageDraw.Draw(outside).rectangle((*canvas.place_of(0, 0), *canvas.place_of(world.width, world.height)), 0)
        canvas.darken(outside, 0.7)
        for sprites in Blocks(world, ground).sprites(canvas.view):
            canvas.draw(self._pictures.get(BLOCKS), sprites)

    def _paint_bodies(self, canvas: SpriteCanvas, world: World) -> None:
        zoom, start = max(canvas.view[2] / _BODY_VIEW, 1) ** 0.75, pair(world.players, "x")[:1]
        for ally in world.allies[world.allies["alive"]]:
            kind, place = world.ally_kinds[ally["kind"]], np.array([[ally["x"], ally["y"]]] * 2)
            parts = quads([0, 1], place, kind.radius * ALLY_CELL_RADII * zoom, grid=ALLY_GRID)
            canvas.draw(self._pictures.get(kind.sprite, "allies/turret"), parts)
        kinds = np.unique(world.creatures["kind"]).tolist()
        for index in sorted(kinds, key=lambda index: world.creature_kinds[index].radius):
            creature = world.creature_kinds[index]
            radius = min(creature.radius * zoom, canvas.view[3] / 9)
            places = _in_sight(pair(world.creatures, "x")[world.creatures["kind"] == index], canvas.view, world, radius)
            places = on_open_ground(places, world, radius)
            facing, cells = heading(np.arctan2(*(start - places).T[::-1])), np.arange(len(places)) * 5 % WALK_CELLS
            for shift, colour, alpha in ((radius, BLACK, 0.45), (0, creature.tint or WHITE, 1)):
                shifted = places + np.multiply(SHADOW_OFFSET, shift)
                bodies = quads(
                    cells, shifted, radius * CELL_RADII, grid=BODY_GRID, facing=facing, colour=colour, alpha=alpha
                )
                canvas.draw(self._pictures.get(creature.sprite, "game/zombie"), bodies)
        size = _TROOPER_RADIUS * CELL_RADII * zoom
        canvas.draw(
            self._pictures.get(SIGNS), quads(SignCell.TROOPER_RING, start, size, grid=SIGN_GRID, colour=_TROOPER_COLOUR)
        )
        canvas.draw(self._pictures.get("game/trooper"), quads(0, start, size, grid=BODY_GRID))
        for row, colour in ((2, WHITE), (0, WHITE), (1, _TROOPER_COLOUR)):
            torso = quads(row * TORSO_GRID.columns, start, size, grid=TORSO_GRID, colour=colour)
            canvas.draw(self._pictures.get("game/trooper_torso"), torso)


def _view_of(world: World) -> View:
    """Show the whole of an arena unless it is vast, and of an open field the part around the start."""
    whole = max(world.width, world.height * _SHAPE) * 1.03
    width = min(whole, _WIDEST_VIEW) if world.tiles.size else min(world.width, world.height * _SHAPE, _FIELD_VIEW)
    size, arena = np.array([width, width / _SHAPE]), np.array([world.width, world.height])
    around_start = np.clip(pair(world.players, "x")[0] - size / 2, 0, np.maximum(arena - size, 0))
    left, top = np.where(size < arena, around_start, (arena - size) / 2).tolist()
    return left, top, width, width / _SHAPE


def _in_sight(places: Floats, view: View, world: World, radius: float) -> Floats:
    """Those who come from outside of what is shown have walked a part of their way to the start."""
    left, top, width, height = view
    low, high = np.maximum((left, top), 0), np.minimum((left + width, top + height), (world.width, world.height))
    inside = np.clip(places, low + 1.5 * radius, high - 1.5 * radius)
    has_come = (inside != places).any(axis=1)
    walked = has_come * np.random.default_rng(round(radius)).uniform(0.05, _FURTHEST_WALK, len(places))
    return np.asarray(inside + (pair(world.players, "x")[0] - inside) * walked[:, None])


def on_open_ground(places: Floats, world: World, radius: float) -> Floats:
    """Move each body that would be drawn over a block or lava to the nearest tile that has room for it."""
    is_blocked = world.tiles["kind"] >= Tile.LAVA
    if not is_blocked.any():
        return places
    widened = Image.fromarray(is_blocked).convert("L").filter(ImageFilter.BoxBlur(math.ceil(radius / TILE_SIZE)))
    has_room = np.asarray(widened) == 0
    has_room = has_room if has_room.any() else ~is_blocked
    middles = (np.argwhere(has_room)[:, ::-1] + 0.5) * TILE_SIZE
    columns, rows = np.clip(places // TILE_SIZE, 0, np.array(has_room.shape[::-1]) - 1).astype(int).T
    moved = places.copy()
    for index in np.flatnonzero(~has_room[rows, columns]):
        moved[index] = middles[np.square(middles - places[index]).sum(axis=1).argmin()]
    return moved


def _noise(random: np.random.Generator, across: float) -> Image.Image:
    levels = random.integers(0, 256, (round(across / _SHAPE) + 2, round(across) + 2), np.uint8)
    return Image.fromarray(levels).resize(_CANVAS, Image.Resampling.BICUBIC)


def _muster(run: Run) -> None:
    """Spawn a sample of the level's formations at once: the bosses, then one of each creature, then further shapes."""
    from redmire.sim.spawner import Spawner

    spawner = Spawner(run.worlds, run.world, run.mode)
    distinct = list(
        {(each.creature, each.shape, each.place): each for each in _formations(run.mode, run.content)}.values()
    )
    firsts = {each.creature: each for each in reversed(distinct)}
    distinct.sort(key=lambda each: firsts[each.creature] is not each)
    bosses = [each for each in distinct if run.content.creatures[each.creature].boss]
    others = [each for each in distinct if not run.content.creatures[each.creature].boss]
    for formation in [*bosses[:_MOST_BOSSES], *others][:_MOST_FORMATIONS]:
        count = min(formation.count if isinstance(formation, Wave) else _CROWD_MEMBERS, _MOST_MEMBERS)
        anchor = spawner.anchor(formation)
        for member in range(count):
            spawner.spawn(formation, anchor, member, count)


def _formations(mode: Mode, content: Content) -> Iterator[Formation]:
    yield from (*mode.waves, *mode.streams, *mode.set_pieces)
    crowds = [*mode.surge.mix, *mode.surge.leaders] if mode.surge else []
    for assault in mode.siege.waves if mode.siege else ():
        crowds += [*assault.mix, *assault.leaders]
    for wave in mode.expedition.waves if mode.expedition else ():
        crowds += [*wave.creatures, *wave.bosses]
    for creature in crowds:
        yield Wave(creature=creature, count=1 if content.creatures[creature].boss else _CROWD_MEMBERS)
