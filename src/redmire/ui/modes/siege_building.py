"""A siege, for those who build: the bar of tools, each player's preview, and the horde's route."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from redmire.content.schema import AllyKind
from redmire.game.input.controls import Controls
from redmire.game.run.build_tools import BuildTools
from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.render.scene.bodies.allies import SENTRY_SCALE
from redmire.render.scene.sheets import ALLY_CELL_RADII, BLOCK_CELL, BLOCK_GRID, BLOCKS, BlockCell, Grid
from redmire.render.text_fit import width_of
from redmire.sim.commands import WALL_JOB, Build
from redmire.translation import N_, NC_, _, translated
from redmire.ui.layout import REST, centred, columns, rows, spread, spread_for
from redmire.ui.modes.siege_sentries import SentryCard, draw_sentry_card, reach_of
from redmire.ui.signs import show_tag
from redmire.ui.space import Space
from redmire.ui.theme import (
    ALARM,
    AMBER,
    DIM,
    FAINT,
    GREEN,
    PLAYER_COLOURS,
    TEXT,
    draw_label,
    draw_plate,
    draw_slot,
    with_alpha,
)
from redmire.ui.widgets.panel_art import draw_ally

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

Point = tuple[float, float]

TOOL_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "minus", "equals")
TOOL_LABELS = "1234567890-="
_TOOL_WIDTH, _BAR_HEIGHT = 62, 116
_SLIM_TOOL_WIDTH, _SLIM_HEIGHT = 46, 54  # In a wave the bar must not hide the way in from the south.
_BUTTONS_SIZE, _STOP_WIDTH = (190, 54), 112
_CARD_GAP, _PRICE_REACH = 62, 130
_VITAL_RADII = 1.4
_NAMES = {
    WALL_JOB: NC_("the tool that builds a rampart", "Wall"),
    "upgrade": N_("Upgrade"),
    "repair": N_("Repair"),
    "sell": N_("Sell"),
}
_ABOUT = {
    WALL_JOB: N_("Stops creatures until they gnaw through. Shots and troopers pass over it. Drag to lay a line."),
    "upgrade": N_("Makes a sentry stronger, and as good as new."),
    "repair": N_("Mends what you point at or, on open ground, everything."),
    "sell": N_("Takes something down for most of its scrap."),
}
_ROUTE: Colour = (1.0, 0.3, 0.22, 0.85)
_ARROW_GAP = 34  # interface units
_RING_DASHES = 72


@dataclass(eq=False)
class BuildView:
    build_tools: BuildTools
    viewport: Viewport
    controls: Controls
    foot_height: Callable[[Run], float]  # The bar stands above the plates of players 3 and 4.

    def __post_init__(self) -> None:
        self._routes: tuple[object, list[list[Point]]] = None, []
        # `draw_on_field` leaves these for `draw_tags`, since tags get their places after the plates.
        self._cards: list[SentryCard] = []
        self._prices: list[tuple[str, Point, Colour]] = []

    def has_bar(self, run: Run) -> bool:
        siege = self.build_tools.siege
        return siege is not None and (siege.in_break or any(map(self.build_tools.tool, range(run.header.players))))

    def buttons_place(self, run: Run) -> Rect:
        """Return the place of what stands in for the bar during a wave."""
        bar, (width, height) = self._layout(run)[0], _BUTTONS_SIZE
        return Rect(bar.center_x - width / 2, bar.bottom - height, width, height)

    def job_pointed_at(self, run: Run) -> str | None:
        pointer = self.viewport.to_units(*self.viewport.pointer)
        cells = zip(self.build_tools.jobs, self._layout(run)[2], strict=True)
        return next((job for job, cell in cells if cell.contains(*pointer)), None)

    def is_pointed_at(self, run: Run) -> bool:
        return self.has_bar(run) and self._layout(run)[0].contains(*self.viewport.to_units(*self.viewport.pointer))

    def draw_on_field(self, canvas: Canvas, run: Run, siege: SiegeRules | None) -> None:
        """There is no siege where nobody here can build."""
        self._cards, self._prices = [], []
        if siege is None:
            return
        tools = {player: job for player in range(run.header.players) if (job := self.build_tools.tool(player))}
        orders = [
            Build(player, job, siege.construction.snapped(*self._aim(run, player))) for player, job in tools.items()
        ]
        walls = [
            order.position for order in orders if order.job == WALL_JOB and not siege.construction.quote(order).refusal
        ]
        if siege.in_break:
            self._draw_routes(canvas, run, siege, walls[0] if walls else None)
        if orders:
            _draw_ring(
                canvas,
                *self.viewport.on_screen(*siege.middle),
                siege.plan.yard * self.viewport.zoom,
                DIM,
            )
        for player in self.controls.seats.here(run.header.players):
            if self.is_pointed_at(run) and self.controls.aims_with_mouse(player, run.header.players):
                orders = [order for order in orders if order.player != player]
                pointer_x, bar = self.viewport.to_units(*self.viewport.pointer)[0], self._layout(run)[0]
                job = self.job_pointed_at(run)
                if kind := _kind_of(run, job or ""):
                    self._cards.append(SentryCard(kind, (pointer_x - 2 * _CARD_GAP, bar.y - 28)))
                elif job and siege.fighting:
                    self._prices.append((_name_of(run, job), (pointer_x, bar.y - 16), TEXT))
            elif player in tools or siege.in_break:
                self._inspect(canvas, run, siege, player)
        for order in orders:
            if self.build_tools.has_just_done(order) and siege.construction.quote(order).refusal:
                self._draw_cursor(canvas, order, TEXT)
            else:
                self._draw_preview(canvas, run, siege, order)

    def draw_tags(self, canvas: Canvas, space: Space, run: Run, siege: SiegeRules) -> None:
        if self._prices:  # They keep off the generator.
            side = 2 * _VITAL_RADII * self.viewport.zoom
            for x, y, index in run.world.allies[["x", "y", "kind"]].tolist():
                if (kind := run.world.ally_kinds[index]).vital:
                    space.tags.append(_square(*self.viewport.on_screen(x, y), side * kind.radius))
        for text, at, colour in self._prices:
            show_tag(canvas, space, text, at, 16, colour, reach=_PRICE_REACH)
        for card in self._cards:
            draw_sentry_card(canvas, space, run, siege, card, _CARD_GAP * max(self.viewport.zoom, 1))

    def draw_bar(self, canvas: Canvas, space: Space, run: Run, siege: SiegeRules, stop_key: str) -> None:
        bar, line, cells = self._layout(run)
        draw_plate(canvas, space.take(bar))
        for place, (job, cell) in enumerate(zip(self.build_tools.jobs, cells, strict=True)):
            kind = _kind_of(run, job)
            cost = kind.cost if kind else siege.plan.wall_cost if job == WALL_JOB else 0
            picture, name, price = rows(cell.inset(2, 3), REST, 14 * siege.in_break, 14, gap=0)
            draw_slot(canvas, cell)
            for player in (player for player in range(run.header.players) if self.build_tools.tool(player) == job):
                colour = PLAYER_COLOURS[player] if run.header.players > 1 else AMBER
                canvas.fill(cell.inset(2, 2), with_alpha(colour, 0.3))
                canvas.fill(Rect(cell.x + 2, cell.y + 3 * player, cell.width - 4, 3), colour)
            if siege.fighting and not cost:
                picture = cell.inset(4, 4)
            with canvas.faded(1 if cost <= siege.scrap else 0.4):
                if kind:
                    draw_ally(
                        canvas, kind.sprite, centred(picture.height * 1.25, picture.height * 1.25, picture), WHITE
                    )
                else:
                    canvas.image(f"icons/build/{job}", centred(picture.height - 6, picture.height - 6, picture))
            if siege.in_break:
                draw_label(canvas, _name_of(run, job), name, 12, TEXT if cost <= siege.scrap else DIM, "bold")
            if cost:
                draw_label(canvas, str(cost), price, 14, AMBER if cost <= siege.scrap else FAINT, "bold")
            canvas.text(TOOL_LABELS[place : place + 1], cell.x + 6, cell.y + 11, 12, DIM, "bold")
        if siege.fighting:  # A click anywhere on the bar but a tool puts the tool away.
            above, below = rows(line.inset(4, 5), REST, REST, gap=0)
            draw_slot(canvas, line)
            draw_label(canvas, _("Back to the gun"), above, 13, AMBER, "bold")
            draw_label(canvas, stop_key, below, 13, TEXT, "bold")
            return
        named = self.job_pointed_at(run) or next(
            filter(None, map(self.build_tools.tool, range(run.header.players))), None
        )
        draw_label(
            canvas, _about(run, named) if named else _("Pick something to build"), line, 15, TEXT if named else DIM
        )

    def _layout(self, run: Run) -> tuple[Rect, Rect, list[Rect]]:
        """Return the places of the bar, its line of text and its tools."""
        below = 8 + self.foot_height(run)
        siege, count = self.build_tools.siege, len(self.build_tools.jobs)
        is_slim = siege is not None and siege.fighting
        strip = rows(Rect(0, 0, *self.viewport.size), REST, _SLIM_HEIGHT if is_slim else _BAR_HEIGHT, below, gap=0)[1]
        if is_slim:
            bar = centred(_SLIM_TOOL_WIDTH * count + _STOP_WIDTH + 12, _SLIM_HEIGHT, strip)
            tools, line = columns(bar.inset(6, 4), REST, _STOP_WIDTH, gap=3)
            return bar, line, spread(tools, count, gap=2)
        needs = [width_of(_name_of(run, job), 11, "bold") + 6 for job in self.build_tools.jobs]
        width = max(sum(max(_TOOL_WIDTH, need + 3) for need in needs), 600) + 16
        bar = centred(min(width, strip.width - 16), _BAR_HEIGHT, strip)
        line, tools = rows(bar.inset(8, 6), 20, REST, gap=2)
        return bar, line, spread_for(tools, needs, gap=3)

    def _aim(self, run: Run, player: int) -> Point:
        if self.controls.aims_with_mouse(player, run.header.players):
            return self.viewport.camera.to_world(*self.viewport.pointer)
        return float(run.world.players["aim_x"][player]), float(run.world.players["aim_y"][player])

    def _draw_routes(self, canvas: Canvas, run: Run, siege: SiegeRules, wall_at: Point | None) -> None:
        from redmire.sim.modes.siege_routes import routes_from

        known = id(run), run.wave, wall_at, run.world.tiles["kind"].tobytes(), run.world.allies["alive"].tobytes()
        if known != self._routes[0]:
            self._routes = known, routes_from(run.worlds, run.world, map(siege.gate, siege.sides), wall_at)
        drawn = set()
        for route in self._routes[1]:
            # Counted from the end, so that routes which join share their arrows.
            travelled = (run.ticks * 0.5) % _ARROW_GAP
            for (x, y), (from_x, from_y) in pairwise(self.viewport.on_screen(*point) for point in reversed(route)):
                travelled += (length := math.hypot(x - from_x, y - from_y))
                while travelled >= _ARROW_GAP:
                    travelled -= _ARROW_GAP
                    place = from_x + (x - from_x) * travelled / length, from_y + (y - from_y) * travelled / length
                    if place not in drawn and canvas.bounds.contains(*place):
                        drawn.add(place)
                        angle = math.atan2(y - from_y, x - from_x)
                        _draw_cell(canvas, BLOCKS, BLOCK_GRID, BlockCell.CHEVRON, _square(*place, 26), _ROUTE, angle)

    def _draw_cursor(self, canvas: Canvas, order: Build, colour: Colour) -> None:
        square = _square(*self.viewport.on_screen(*order.position), BLOCK_CELL * self.viewport.zoom)
        _draw_cell(canvas, BLOCKS, BLOCK_GRID, BlockCell.CURSOR, square, colour)

    def _inspect(self, canvas: Canvas, run: Run, siege: SiegeRules, player: int) -> None:
        """Show the reach and the stats of the ally that the player points at, and what an upgrade would add."""
        if (ally := siege.construction.ally_at(*self._aim(run, player))) is None:
            return
        kind, at = run.world.ally_kinds[ally["kind"]], self.viewport.on_screen(float(ally["x"]), float(ally["y"]))
        better = run.content.allies.get(kind.upgrade or "") if self.build_tools.tool(player) == "upgrade" else None
        for each, colour in ((kind, TEXT), (better, GREEN)):
            if each and reach_of(each):
                _draw_ring(canvas, *at, reach_of(each) * self.viewport.zoom, colour)
        self._cards.append(SentryCard(kind, at, float(ally["health"]), better))

    def _draw_preview(self, canvas: Canvas, run: Run, siege: SiegeRules, order: Build) -> None:
        quote, (x, y) = siege.construction.quote(order), self.viewport.on_screen(*order.position)
        colour, ghost = (ALARM, (1, 0.4, 0.35, 0.55)) if quote.refusal else (GREEN, (1, 1, 1, 0.7))
        kind, zoom = _kind_of(run, order.job), self.viewport.zoom
        if kind:
            scale = SENTRY_SCALE if kind.gun and not kind.follow else 1
            draw_ally(canvas, kind.sprite, _square(x, y, kind.radius * ALLY_CELL_RADII * scale * zoom), ghost)
            _draw_ring(canvas, x, y, reach_of(kind) * zoom, colour)
        elif order.job == WALL_JOB:
            _draw_cell(canvas, BLOCKS, BLOCK_GRID, BlockCell.RAMPART, _square(x, y, BLOCK_CELL * zoom), ghost)
        self._draw_cursor(canvas, order, colour)
        price = f"{translated(quote.what) or _name_of(run, order.job)}: {abs(quote.cost)}"
        self._prices.append((translated(quote.refusal) or price, (x, y + 36 * zoom + 22), colour))


def _kind_of(run: Run, job: str) -> AllyKind | None:
    return None if job in _ABOUT else run.content.allies.get(job)


def _name_of(run: Run, job: str) -> str:
    return _(_NAMES[job]) if job in _NAMES else run.content.allies[job].shown_name


def _about(run: Run, job: str) -> str:
    about = _(_ABOUT[job]) if job in _ABOUT else run.content.allies[job].shown_description
    return f"{_name_of(run, job)}: {about}"


def _square(x: float, y: float, side: float) -> Rect:
    return Rect(x - side / 2, y - side / 2, side, side)


def _draw_cell(canvas: Canvas, sheet: str, grid: Grid, cell: int, rect: Rect, colour: Colour, angle: float = 0) -> None:
    canvas.image(sheet, rect, colour, uv=grid.uv(cell).tolist(), angle=angle)


def _draw_ring(canvas: Canvas, x: float, y: float, radius: float, colour: Colour) -> None:
    length = radius * math.tau / _RING_DASHES * 0.7
    for angle in (dash * math.tau / _RING_DASHES for dash in range(_RING_DASHES)):
        dash = Rect(x + radius * math.cos(angle) - 1.5, y + radius * math.sin(angle) - length / 2, 3, length)
        canvas.fill(dash, with_alpha(colour, 0.85), angle=angle)
