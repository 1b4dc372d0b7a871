"""The players' builds, for the menus over a run: trooper, guns, perks and wares, in what detail there is room for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.content.powers import Perk, Trait, Ware
from redmire.game.presentation.builds import Gun, Mount, evolution_hint, guns_of, mounts_of, perks_of, wares_of
from redmire.languages.formats import with_commas
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.render.line_breaks import unbreakable_parts
from redmire.render.text_fit import SMALLEST_TEXT, SPACING
from redmire.sim.dtypes import MAX_MOUNTS, MAX_TIER
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, icon_grid, rows, spread, spread_for, stack
from redmire.ui.signs import GOLD, RARITY_COLOURS, TEAL, draw_gun_level, level_text, tier_colour
from redmire.ui.theme import AMBER, BLUE, DIM, FAINT, PLAYER_COLOURS, TEXT, draw_label, draw_slot
from redmire.ui.widgets.panel_art import draw_fitted_image
from redmire.ui.widgets.text_flow import wrapped

if TYPE_CHECKING:
    from redmire.sim.run import Run

_ROOMY, _TALL, _LOW = 300, 190, 88  # the least heights for a large portrait, for the trooper's trait, for guns' names
_WIDE = 420  # the least width for a hint on one line
_MOUNT_ROW, _MOUNT_NAME, _ROOM_FOR_MOUNT_NAMES = 44, 15, 76
_TWO_LINES, _ROOM_FOR_TWO_HINT_LINES = 29, 42
_PERK_ROW, _PERK_WIDTH, _LARGEST_ICON = 28, 135, 36


def draw_builds(canvas: Canvas, area: Rect, run: Run) -> None:
    for player, cell in enumerate(stack(area, run.header.players, gap=4)):
        draw_build(canvas, cell, run, player)


def draw_build(canvas: Canvas, area: Rect, run: Run, player: int) -> None:
    draw_slot(canvas, area)
    guns = guns_of(run, player)
    if area.height < _TALL:
        _draw_compact(canvas, area.inset(8, 5), run, player, guns)
        return
    mounts, held = mounts_of(run, player), _held_by(run, player)
    is_roomy = area.height >= _ROOMY + _MOUNT_ROW * 3 * bool(mounts)
    head, gun_row = (84, 58) if is_roomy else (44, 28) if mounts else (46, 36)
    trooper, *lines, perks = rows(area.inset(12, 10), head, *[gun_row] * len(guns), REST, gap=6 if is_roomy else 4)
    if mounts:
        has_names = perks.height >= _ROOM_FOR_MOUNT_NAMES
        names = _names_height(canvas, mounts, perks.width / MAX_MOUNTS - 3) * has_names
        height = min(_MOUNT_ROW if is_roomy else 28, perks.width / 8 + 4) + names
        line, perks = rows(perks, height, REST, gap=4)
        _draw_mounts(canvas, line, mounts, names)
    _draw_trooper(canvas, trooper, run, player)
    for gun, line in zip(guns, lines, strict=True):
        _draw_gun(
            canvas,
            line,
            gun,
            evolution_hint(run, player, gun) if is_roomy or (area.width >= _WIDE and not mounts) else "",
        )
    if held or run.mode.perks:  # a mod's shop may sell them in any mode
        _draw_perks(canvas, perks, held)


def _draw_compact(canvas: Canvas, area: Rect, run: Run, player: int, guns: list[Gun]) -> None:
    portrait, rest = columns(area, min(area.height, area.width / 6), REST)
    if run.world.troopers:
        canvas.image(run.world.troopers[player].icon, centred(portrait.width, portrait.width, portrait))
    canvas.text(
        _("P{number}").format(number=player + 1), portrait.x, portrait.y + 7, 13, PLAYER_COLOURS[player], "display"
    )
    has_names = area.height >= _LOW
    if mounts := mounts_of(run, player):
        carried = [*(Mount(gun.kind, 0) for gun in guns), *mounts]
        names = _names_height(canvas, carried, rest.width / (2 + MAX_MOUNTS) - 3) * has_names
        line, held = rows(rest, min(rest.height / 3, rest.width / 12 + 4, 30) + names, REST, gap=2)
        _draw_mounts(canvas, line, carried, names, 2 + MAX_MOUNTS)
        _draw_perk_icons(canvas, held, _held_by(run, player))
        return
    lines, perks = rows(rest, min(rest.height * 0.66, 66) if has_names else min(rest.height / 2, 30), REST, gap=2)
    for gun, cell in zip(guns, stack(lines, 2, gap=0) if has_names else spread(lines, 2), strict=False):
        if has_names:
            _draw_gun(canvas, cell, gun, evolution_hint(run, player, gun) if area.width >= _WIDE else "")
        else:
            picture, level = columns(cell, 2 * cell.height, REST, gap=4)
            canvas.image(gun.kind.icon, picture)
            draw_gun_level(canvas, centred(level.width, 5, level), gun)
    _draw_perk_icons(canvas, perks, _held_by(run, player))


def _draw_trooper(canvas: Canvas, area: Rect, run: Run, player: int) -> None:
    trooper, co_op = run.world.troopers[player] if run.world.troopers else None, run.header.players > 1
    portrait, about = columns(area, area.height if trooper else 0, REST, gap=10)
    title, details = rows(about, 24, REST, gap=0)
    name = trooper.shown_name if trooper else _("Trooper")
    name = _("P{number} {name}").format(number=player + 1, name=name) if co_op else name
    level = _("LEVEL {level}").format(level=run.world.players[player]["level"]) if run.mode.perks else ""
    title = columns(title, REST, draw_label(canvas, level, title, 13, BLUE, "display", "right"))[0]
    draw_label(canvas, name.upper(), title, 18, PLAYER_COLOURS[player] if co_op else TEXT, "display", "left")
    if trooper:
        canvas.image(trooper.icon, portrait)
        ability = trooper.ability if area.width >= _WIDE else None
        text = trooper.shown_description
        if len(wrapped(canvas, text, 14, details.width)) * 14 * SPACING > details.height:
            # The names of its traits say more than half of a sentence.
            traits = [power for power in run.world.held_powers(player) if isinstance(power, Trait) and not power.tag]
            text = with_commas(trait.shown_name for trait in traits) or text
        taken = canvas.paragraph(text, details, 14, DIM)
        if ability and details.height - taken >= 18:
            canvas.paragraph(
                f"{trooper.shown(ability.name)}: {trooper.shown(ability.description)}",
                rows(details, taken, REST, gap=0)[1],
                14,
                DIM,
            )


def _draw_gun(canvas: Canvas, line: Rect, gun: Gun, hint: str) -> None:
    height = min(line.height, line.width / 9)
    picture, about = columns(line, 2 * height, REST, gap=10)
    if canvas.measure(hint, SMALLEST_TEXT) > about.width and about.height < _ROOM_FOR_TWO_HINT_LINES:
        hint = ""
    title, below = rows(about, min(about.height * 0.55, 20), REST, gap=0) if hint else (about, about)
    words, level = columns(title, REST, min(50, title.width / 4) * bool(gun.level))
    name = columns(words, REST, draw_label(canvas, level_text(gun), words, 11, TEAL, "display", "right"))[0]
    canvas.image(gun.kind.icon, centred(2 * height, height, picture))
    draw_label(canvas, gun.kind.shown_name, name, 15, GOLD if gun.kind.evolves else TEXT, "bold", "left")
    draw_gun_level(canvas, centred(level.width, 6, level), gun)
    canvas.paragraph(hint, below, 13, AMBER)


def _held_by(run: Run, player: int) -> list[tuple[Perk | Ware, int]]:
    return [*wares_of(run, player), *perks_of(run, player)]


def _names_height(canvas: Canvas, mounts: list[Mount], width: float) -> float:
    """If any name is too long for its place, all are set smaller and may take two lines."""
    fits = all(canvas.measure(mount.kind.shown_name, 13) <= width for mount in mounts)
    return _MOUNT_NAME if fits else _TWO_LINES


def _draw_mounts(canvas: Canvas, line: Rect, mounts: list[Mount], names: float, places: int = MAX_MOUNTS) -> None:
    """Each gun has a notch for each of its tiers. `names` is the height of their names."""
    words = [unbreakable_parts(mount.kind.shown_name) for mount in mounts]
    needs = [max(canvas.measure(word, SMALLEST_TEXT) for word in each) for each in words] + [0] * (places - len(mounts))
    has_names = bool(names) and sum(needs) + 3 * places <= line.width
    cells = spread_for(line, needs, gap=3) if has_names else spread(line, places, gap=3)
    for (kind, tier), cell in zip(mounts, cells, strict=False):
        picture, notches, name = rows(cell, REST, 3, names, gap=0.5)
        if has_names:
            canvas.paragraph(
                kind.shown_name, name, 11 if names == _TWO_LINES else 13, GOLD if kind.evolves else TEXT, "center"
            )
        draw_fitted_image(canvas, kind.icon, picture)
        for notch in spread(centred(min(notches.width, 48), 3, notches), MAX_TIER, gap=2)[:tier]:
            canvas.fill(notch, tier_colour(tier))


def _draw_perks(canvas: Canvas, area: Rect, perks: list[tuple[Perk | Ware, int]]) -> None:
    across, down = max(1, int(area.width // _PERK_WIDTH)), int(area.height // _PERK_ROW)
    if not perks:
        draw_label(canvas, _("No perks"), area, 15, FAINT)
    elif len(perks) > across * down:
        _draw_perk_icons(canvas, area, perks)
    else:
        cells = [cell for line in rows(area, *[_PERK_ROW] * down, gap=0) for cell in spread(line, across)]
        for (perk, count), cell in zip(perks, cells, strict=False):
            icon, name = columns(cell.inset(0, 1), cell.height - 2, REST)
            colour = TEXT if perk.rarity == "common" else RARITY_COLOURS[perk.rarity]
            canvas.image(perk.icon, icon)
            draw_label(canvas, perk.shown_name + f" x{count}" * (count > 1), name, 14, colour, align="left")


def _draw_perk_icons(canvas: Canvas, area: Rect, perks: list[tuple[Perk | Ware, int]]) -> None:
    for (perk, count), icon in zip(perks, icon_grid(area, len(perks), _LARGEST_ICON), strict=True):
        side = icon.width
        canvas.image(perk.icon, icon.inset(side / 30, side / 30))
        if count > 1:
            canvas.text(str(count), icon.right - 1, icon.bottom - side / 5, side * 0.45, WHITE, "display", "right")
