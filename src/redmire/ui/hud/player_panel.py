"""A player's plate on the HUD: health, both guns, the ability and the level."""

from __future__ import annotations

import math
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from redmire.content.choices import Ability
from redmire.game.presentation.builds import Gun, guns_of
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.sim.dtypes import MAX_WEAPON_LEVEL
from redmire.translation import _, ngettext
from redmire.ui.layout import GAP, REST, columns, rows
from redmire.ui.player_keys import PlayerKeys, draw_key_cap
from redmire.ui.signs import GOLD, TEAL, draw_thin_bar, level_text
from redmire.ui.theme import AMBER, BLOOD, BLUE, DIM, FAINT, PLAYER_COLOURS, TEXT, draw_bar, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

PANEL_WIDTH = 304
_MOST_PIPS, _LEVEL_WIDTH = 20, 66
_NAME_SIZES = 15, 13, 11  # a long name shrinks before it is cut
_SHIELDED: Colour = (0.16, 0.42, 0.85, 1)
_SPARE_TINT: Colour = (0.75, 0.75, 0.78, 1)


class _Cells(NamedTuple):
    plate: Rect
    heart: Rect
    health: Rect
    number: Rect
    gun_icon: Rect
    gun_name: Rect
    ammo: Rect
    clip: Rect
    gun_level: Rect
    training: Rect
    swap_key: Rect
    spare_icon: Rect
    spare_name: Rect
    spare_level: Rect
    ability: Rect
    ability_key: Rect
    experience: Rect
    due: Rect


@cache
def _cells(co_op: bool, spare: bool, ability: bool, levels: bool) -> _Cells:
    """The cells are relative to the plate's corner. What a run lacks takes no room."""
    heights = 18, 40, 18 * (spare or ability), 14 * levels
    plate = Rect(0, 0, PANEL_WIDTH, sum(heights) + 20)
    top, middle, bottom = rows(plate.inset(11, 8), heights[0], REST, heights[3], gap=2)
    heart, health, number = columns(top, 26, REST, 28 * co_op, gap=0)
    guns, power = columns(middle, REST, 50 * ability, gap=0)
    gun, second = rows(guns, heights[1], REST, gap=0)
    gun_icon, about = columns(gun, 72, REST)
    title, clip, training = rows(about, 16, 8, REST, gap=2)
    gun_name, ammo = columns(title, REST, 30, gap=0)
    gun_level, gun_training = columns(training, 32, REST, gap=0)
    swap_key, spare_icon, spare_name, spare_level = columns(second, 30, 36, REST, 32)
    picture, ability_key = rows(columns(power, REST, 42, gap=0)[1], 42, 14, gap=2)
    return _Cells(
        plate=plate,
        heart=heart,
        health=health.inset(1, 1),
        number=number,
        gun_icon=gun_icon.inset(0, 2),
        gun_name=gun_name,
        ammo=ammo,
        clip=clip,
        gun_level=gun_level,
        training=gun_training.inset(0, 4.5),
        swap_key=swap_key.inset(0, 2.5),
        spare_icon=spare_icon,
        spare_name=spare_name,
        spare_level=spare_level,
        ability=picture,
        ability_key=ability_key,
        experience=bottom,
        due=columns(bottom, REST, 74)[1],
    )


def panel_height(run: Run, index: int) -> float:
    return _cells_for(run, index).plate.height


def due_cell(run: Run, index: int) -> Rect:
    """Return where the panel says that a perk is due, from its corner."""
    return _cells_for(run, index).due.inset(-6, -6)


def draw_player_panel(canvas: Canvas, run: Run, index: int, keys: PlayerKeys) -> None:
    """Draw at the canvas's origin. The pictures come first, so that all bars and text share one draw call."""
    cells, player, players = _cells_for(run, index), run.world.players[index], run.header.players
    (gun, *spares), ability = guns_of(run, index), _ability_of(run, index)
    draw_plate(canvas, cells.plate)
    canvas.icon("ui/heart" if player["alive"] else "ui/skull", cells.heart.x + 10, cells.heart.center_y, 24)
    canvas.image(gun.kind.icon, cells.gun_icon)
    for spare in spares:
        canvas.image(spare.kind.icon, cells.spare_icon, _SPARE_TINT)
    if ability:
        canvas.image(ability.icon, cells.ability)
        _draw_cooldown(canvas, cells, ability, player, keys.cap("+ability", index, players))
    draw_bar(
        canvas, cells.health, float(player["health"] / player["max_health"]), _SHIELDED if player["shielded"] else BLOOD
    )
    draw_label(canvas, f"{math.ceil(player['health'])}", cells.health, 14, WHITE, "bold")
    if players > 1:
        draw_label(
            canvas, _("P{number}").format(number=index + 1), cells.number, 16, PLAYER_COLOURS[index], "display", "right"
        )
    _draw_gun(canvas, cells, run, gun, player)
    if spares:
        draw_key_cap(canvas, keys.cap("+swap", index, players), cells.swap_key)
        draw_label(canvas, spares[0].kind.shown_name, cells.spare_name, 13, DIM, "bold", "left")
        draw_label(canvas, level_text(spares[0]), cells.spare_level, 11, DIM, "display", "right")
    elif run.mode.spare_weapon:
        draw_label(canvas, _("No second gun"), cells.spare_name, 12, FAINT, align="left")
    if run.mode.perks:
        _draw_level(canvas, cells, player)


def _ability_of(run: Run, index: int) -> Ability | None:
    return run.world.troopers[index].ability if run.world.troopers and not run.mode.typing else None


def _cells_for(run: Run, index: int) -> _Cells:
    return _cells(run.header.players > 1, run.mode.spare_weapon, bool(_ability_of(run, index)), run.mode.perks)


def _draw_gun(canvas: Canvas, cells: _Cells, run: Run, gun: Gun, player: Any) -> None:
    ammo, clip, bar = int(player["ammo"]), int(player["clip"]), cells.clip
    endless = run.mode.typing or run.mode.stats.endless_ammo
    has_rounds = not (endless or gun.kind.sweep)  # a blade's bar only says when it must rest
    count = (
        canvas.text(str(ammo), cells.ammo.right, cells.ammo.center_y, 16, AMBER, "display", "right")
        if has_rounds
        else 0
    )
    name = cells.gun_name._replace(width=cells.ammo.right - cells.gun_name.x - count - 4)
    size = next(
        (size for size in _NAME_SIZES if canvas.measure(gun.kind.shown_name, size, "bold") <= name.width),
        _NAME_SIZES[-1],
    )
    draw_label(canvas, gun.kind.shown_name, name, size, GOLD if gun.kind.evolves else TEXT, "bold", "left")
    if gun.level:
        draw_label(canvas, level_text(gun), cells.gun_level, 11, TEAL, "display", "left")
        draw_thin_bar(canvas, cells.training, 1 if gun.level == MAX_WEAPON_LEVEL else gun.training, TEAL)
    if endless:
        draw_bar(canvas, bar, 1, AMBER)
        return
    if player["reloading"]:
        draw_bar(canvas, bar, float(player["reload_progress"]), DIM)
    elif charge := float(player["charge"]):
        draw_bar(canvas, bar, charge, BLUE)
    else:
        draw_bar(canvas, bar, ammo / clip, AMBER if has_rounds else TEXT)
        for pip in range(1, ammo if has_rounds and clip <= _MOST_PIPS else 0):
            canvas.fill(Rect(bar.x + bar.width * pip / clip - 1, bar.y, 2, bar.height), (0, 0, 0, 0.8))


def _draw_cooldown(canvas: Canvas, cells: _Cells, ability: Ability, player: Any, key: str) -> None:
    picture, wait = cells.ability, float(player["ability_wait"])
    if wait > 0:
        shade = Rect(picture.x, picture.y, picture.width, picture.height * wait)
        canvas.fill(shade, (0, 0, 0, 0.7))
        canvas.fill(Rect(shade.x, shade.bottom - 1, shade.width, 2), TEXT)
    if player["ability_left"] > 0 and ability.duration:
        draw_thin_bar(canvas, cells.ability_key.inset(1, 4), float(player["ability_left"]) / ability.duration, GOLD)
        return
    with canvas.faded(0.4 if wait > 0 else 1):
        draw_key_cap(canvas, key, cells.ability_key)


def _draw_level(canvas: Canvas, cells: _Cells, player: Any) -> None:
    share = float((player["xp"] - player["level_xp"]) / max(1, player["next_level_xp"] - player["level_xp"]))
    due = int(player["perks_due"])
    taken = draw_label(
        canvas, _("LEVEL {level}").format(level=player["level"]), cells.experience, 12, BLUE, "display", "left"
    )
    bar = columns(cells.experience, max(taken, _LEVEL_WIDTH), REST)[1]
    if due:
        text = _("PERK DUE") if due == 1 else ngettext("{count} PERK", "{count} PERKS", due).format(count=due)
        taken = draw_label(canvas, text, bar, 12, AMBER, "display", "right")
        bar = columns(bar, REST, min(max(taken, cells.due.width), bar.width - GAP))[0]
    draw_thin_bar(canvas, Rect(bar.x, bar.center_y - 2, bar.width, 4), share, BLUE)
