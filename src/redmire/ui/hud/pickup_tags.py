"""The name of the pickup nearest to each player, and for a gun how it compares and the key that takes it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.presentation.builds import GunComparison, compare_gun, gun_for
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import PickupKind
from redmire.ui.hud.trooper_marks import trooper_areas
from redmire.ui.layout import REST, columns, rows
from redmire.ui.player_keys import PlayerKeys, draw_key_cap
from redmire.ui.signs import SignColours, draw_tag, level_text
from redmire.ui.space import Space
from redmire.ui.theme import DIM, TEXT, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

NAMED_WITHIN = 170.0  # world units from a player
_REACH = 180  # how far a tag may move to be clear of the HUD
_CLEARANCE, _HEIGHT, _KEY_WIDTH, _ARROW_WIDTH = 26, 42, 30, 15


class PickupTag(NamedTuple):
    x: float
    y: float
    player: int
    name: str
    comparison: GunComparison | None = None  # on a gun
    by_key: bool = False


def pickup_tags(run: Run) -> list[PickupTag]:
    """A pickup that several players are near speaks to the one who can take it, or else to the first."""
    world = run.world
    if not len(world.pickups):
        return []
    pickups, tags = world.pickups[["x", "y", "kind", "index"]].tolist(), dict[int, PickupTag]()
    for player, record in enumerate(world.players):
        at = float(record["x"]), float(record["y"])
        distance, place = min((math.dist(at, pickup[:2]), place) for place, pickup in enumerate(pickups))
        if distance > NAMED_WITHIN or not record["alive"]:
            continue
        in_reach = world.gun_in_reach(player) if record["spare"] >= 0 else None
        place = place if in_reach is None else in_reach
        x, y, kind, index = pickups[place]
        if kind != PickupKind.WEAPON:
            tags[place] = PickupTag(x, y, player, world.bonus_kinds[index].shown_name)
        elif in_reach is not None or place not in tags:
            gun = gun_for(run, player, index)
            name = f"{gun.kind.shown_name}  {level_text(gun)}" if gun.level > 1 else gun.kind.shown_name
            tags[place] = PickupTag(x, y, player, name, compare_gun(run, player, index), in_reach is not None)
    return list(tags.values())


def draw_pickup_tags(
    canvas: Canvas, space: Space, viewport: Viewport, run: Run, keys: PlayerKeys, palette: SignColours
) -> None:
    troopers = trooper_areas(viewport, run)
    for tag in pickup_tags(run):
        place, trooper = viewport.on_screen(tag.x, tag.y), troopers[tag.player]
        if tag.comparison is None:
            wanted = plate_beside(*place, canvas.measure(tag.name, 14, "bold") + 10, 20, trooper)
            if plate := space.tag(wanted, _REACH):
                draw_tag(canvas, tag.name, plate.center_x, plate.center_y, 14, TEXT)
            continue
        text, direction = tag.comparison
        arrow_width, key_width = _ARROW_WIDTH * bool(direction), _KEY_WIDTH * tag.by_key
        width = (
            max(canvas.measure(tag.name, 15, "bold"), canvas.measure(text, 13, "bold") + arrow_width) + key_width + 24
        )
        if not (plate := space.tag(plate_beside(*place, width, _HEIGHT, trooper), _REACH)):
            continue
        key, words = columns(plate.inset(10, 5), key_width, REST, gap=0)
        name, line = rows(words, REST, REST, gap=0)
        arrow, comparison = columns(line, arrow_width, REST, gap=0)
        colour = (DIM, palette.good, palette.bad)[direction]
        draw_plate(canvas, plate, (1, 1, 1, 0.8))
        if direction:
            canvas.icon("ui/arrow", arrow.x + 6, arrow.center_y, 13, colour, angle=-direction * math.pi / 2)
        draw_label(canvas, tag.name, name, 15, TEXT, "bold", "left")
        draw_label(canvas, text, comparison, 13, colour, "bold", "left")
        if tag.by_key:
            draw_key_cap(canvas, keys.cap("+take", tag.player, run.header.players), key.inset(2, 6).moved(-3))


def plate_beside(x: float, y: float, width: float, height: float, trooper: Rect) -> Rect:
    """Return a place above or below a pickup, on the side away from the trooper and clear of them."""
    below = y > trooper.center_y + _CLEARANCE / 2
    top = max(y + _CLEARANCE, trooper.bottom) if below else min(y - _CLEARANCE, trooper.y) - height
    return Rect(x - width / 2, top, width, height)
