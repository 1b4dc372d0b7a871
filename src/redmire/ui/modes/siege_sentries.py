"""What the HUD says about a siege's sentries: a pip for each level, and a card of stats."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from redmire.content.schema import AllyKind
from redmire.game.viewport import Viewport
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.render.scene.bodies.allies import SENTRY_SCALE
from redmire.sim.modes.siege_levels import levels_of
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.signs import GOLD
from redmire.ui.space import Space
from redmire.ui.theme import AMBER, BLACK, DIM, FAINT, GREEN, TEXT, draw_label, draw_plate, with_alpha

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

_CARD_WIDTH, _TITLE_HEIGHT, _ROW_HEIGHT, _CARD_REACH = 216, 24, 18, 260
_SMALLEST_PIP, _PIP_UNITS = 4, 7
_LEAST_ZOOM_FOR_PIPS = 0.2


class SentryCard(NamedTuple):
    kind: AllyKind
    at: tuple[float, float]  # on the screen
    health: float | None = None  # One that is not built yet has none.
    better: AllyKind | None = None


def reach_of(kind: AllyKind) -> float:
    return kind.gun.range if kind.gun else kind.effect.blast_radius if kind.effect and not kind.vital else 0


def draw_level_pips(canvas: Canvas, space: Space, viewport: Viewport, run: Run, siege: SiegeRules) -> None:
    if (zoom := viewport.zoom) < _LEAST_ZOOM_FOR_PIPS:
        return
    levels, side = levels_of(run.content.allies, siege.plan.builds), max(_SMALLEST_PIP, round(_PIP_UNITS * zoom))
    for x, y, index, alive in run.world.allies[["x", "y", "kind", "alive"]].tolist():
        kind = run.world.ally_kinds[index]
        if alive and kind.id in levels:
            level, highest = levels[kind.id]
            middle, top = viewport.on_screen(x, y + kind.radius * SENTRY_SCALE * 1.15)
            width = highest * (side + 1) + 1
            strip = Rect(middle - width / 2, top, width, side + 2)
            if space.window.overlaps(strip) and space.is_free(strip):
                _draw_pips(canvas, strip, level, highest)


def draw_sentry_card(canvas: Canvas, space: Space, run: Run, siege: SiegeRules, card: SentryCard, aside: float) -> None:
    """It stands this far to the right of its sentry, or else wherever there is room."""
    kind, stats = card.kind, _stats_of(card.kind)
    better = _stats_of(card.better) if card.better else {}
    height = _TITLE_HEIGHT + _ROW_HEIGHT * len(stats) + 14
    x = card.at[0] + aside
    x = x if x + _CARD_WIDTH <= space.window.right else card.at[0] - aside - _CARD_WIDTH
    y = min(max(card.at[1] - height + _TITLE_HEIGHT, 0), space.window.bottom - height)
    if (plate := space.tag(Rect(x, y, _CARD_WIDTH, height), _CARD_REACH)) is None:
        return
    draw_plate(canvas, plate)
    title, *lines = rows(plate.inset(10, 7), _TITLE_HEIGHT, *[_ROW_HEIGHT] * len(stats), gap=0)
    level, highest = levels_of(run.content.allies, siege.plan.builds).get(kind.id, (0, 0))
    name, pips = columns(title, REST, min(highest * 10 + 1, title.width / 2))
    draw_label(canvas, kind.shown_name, name, 16, AMBER, "display", "left")
    if highest:
        _draw_pips(canvas, pips.inset(0, 6.5), level, highest)
    for (label, value), line in zip(stats.items(), lines, strict=True):
        text, gain = numeral(value, "g"), 0.0
        if label == _("Health") and card.health is not None and math.ceil(card.health) < value:
            text = f"{math.ceil(card.health)} / {numeral(value, 'g')}"
        if better.get(label, value) != value:
            gain = draw_label(canvas, numeral(better[label] - value, "+g"), line, 13, GREEN, "bold", "right") + 6
        line = line._replace(width=line.width - gain)
        taken = draw_label(canvas, text, line, 13, TEXT, "bold", "right")
        draw_label(canvas, label, line._replace(width=line.width - taken - 4), 13, DIM, align="left")


def _stats_of(kind: AllyKind) -> dict[str, float]:
    """These are its own figures, before its builder's perks."""
    gun, effect = kind.gun, kind.gun.impact if kind.gun else None if kind.vital else kind.effect
    stats = {
        _("Health"): kind.health,
        _("Damage"): (gun.damage * gun.projectiles if gun else 0) + (effect.blast_damage if effect else 0),
        _("Shots a second"): gun.rate if gun else 0,
        _("Reach"): gun.range if gun else 0,
        _("Blast radius"): effect.blast_radius if effect else 0,
        _("Pierces"): gun.pierce if gun else 0,
        _("Arcs"): effect.arcs if effect else 0,
        _("Burn a second"): gun.burn if gun else 0,
        _("Seconds slowed"): gun.chill if gun else 0,
    }
    return {label: value for label, value in stats.items() if value}


def _draw_pips(canvas: Canvas, strip: Rect, level: int, highest: int) -> None:
    canvas.fill(strip, with_alpha(BLACK, 0.75))
    for number, pip in enumerate(columns(strip.inset(1, 1), *[REST] * highest, gap=1)):
        canvas.fill(pip, GOLD if number < level else FAINT)
