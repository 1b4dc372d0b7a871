"""A siege's break, for those who build: the bar of tools, each player's preview, and the horde's route."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from redmire.game.input.controls import Controls
from redmire.game.run.build_tools import BuildTools
from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.render.scene.sheets import ALLY_CELL_RADII, ALLY_GRID, BLOCK_CELL, BLOCK_GRID, BLOCKS, BlockCell, Grid
from redmire.sim.commands import WALL_JOB, Build
from redmire.translation import N_, _, translated
from redmire.ui.layout import REST, centred, rows, spread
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

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

Point = tuple[float, float]

TOOL_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "minus", "equals")
_TOOL_WIDTH, _BAR_HEIGHT = 62, 104
_NAMES = {WALL_JOB: N_("Wall"), "upgrade": N_("Upgrade"), "repair": N_("Repair"), "sell": N_("Sell")}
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

    def job_pointed_at(self, run: Run) -> str | None:
        pointer = self.viewport.to_units(*self.viewport.pointer)
        cells = zip(self.build_tools.jobs, self._layout(run)[2], strict=True)
        return next((job for job, cell in cells if cell.contains(*pointer)), None)

    def is_pointed_at(self, run: Run) -> bool:
        return bool(self.build_tools.jobs) and self._layout(run)[0].contains(
            *self.viewport.to_units(*self.viewport.pointer)
        )

    def draw_on_field(self, canvas: Canvas, run: Run, siege: SiegeRules) -> None:
        tools = {player: job for player in range(run.header.players) if (job := self.build_tools.tool(player))}
        orders = [
            Build(player, job, siege.construction.snapped(*self._aim(run, player))) for player, job in tools.items()
        ]
        walls = [
            order.position for order in orders if order.job == WALL_JOB and not siege.construction.quote(order).refusal
        ]
        self._draw_routes(canvas, run, siege, walls[0] if walls else None)
        if orders:
            _draw_ring(
                canvas,
                *self.viewport.on_screen(*siege.middle),
                siege.plan.yard * self.viewport.zoom,
                DIM,
            )
        for order in orders:
            if self.build_tools.has_just_done(order) and siege.construction.quote(order).refusal:
                self._draw_cursor(canvas, order, TEXT)
            else:
                self._draw_preview(canvas, run, siege, order)

    def draw_bar(self, canvas: Canvas, space: Space, run: Run, siege: SiegeRules) -> None:
        bar, line, cells = self._layout(run)
        draw_plate(canvas, space.take(bar))
        for place, (job, cell) in enumerate(zip(self.build_tools.jobs, cells, strict=True)):
            kind = run.content.allies.get(job) if job not in _ABOUT else None
            cost = kind.cost if kind else siege.plan.wall_cost if job == WALL_JOB else 0
            picture, caption = rows(cell.inset(2, 3), REST, 16, gap=0)
            draw_slot(canvas, cell)
            for player in (player for player in range(run.header.players) if self.build_tools.tool(player) == job):
                colour = PLAYER_COLOURS[player] if run.header.players > 1 else AMBER
                canvas.fill(cell.inset(2, 2), with_alpha(colour, 0.3))
                canvas.fill(Rect(cell.x + 2, cell.y + 3 * player, cell.width - 4, 3), colour)
            with canvas.faded(1 if cost <= siege.scrap else 0.4):
                if kind:
                    _draw_ally(
                        canvas, kind.sprite, centred(picture.height * 1.25, picture.height * 1.25, picture), WHITE
                    )
                else:
                    canvas.image(f"icons/build/{job}", centred(picture.height - 6, picture.height - 6, picture))
            colour = TEXT if not cost else AMBER if cost <= siege.scrap else FAINT
            draw_label(canvas, str(cost) if cost else _name_of(run, job), caption, 14 if cost else 12, colour, "bold")
            canvas.text("1234567890-="[place : place + 1], cell.x + 6, cell.y + 11, 12, DIM, "bold")
        named = self.job_pointed_at(run) or next(
            filter(None, map(self.build_tools.tool, range(run.header.players))), None
        )
        draw_label(
            canvas, _about(run, named) if named else _("Pick something to build"), line, 15, TEXT if named else DIM
        )

    def _layout(self, run: Run) -> tuple[Rect, Rect, list[Rect]]:
        """Return the places of the bar, its line of text and its tools."""
        below = 8 + self.foot_height(run)
        strip = rows(Rect(0, 0, *self.viewport.size), REST, _BAR_HEIGHT, below, gap=0)[1]
        bar = centred(max(_TOOL_WIDTH * len(self.build_tools.jobs), 600) + 16, _BAR_HEIGHT, strip)
        line, tools = rows(bar.inset(8, 6), 20, REST, gap=2)
        return bar, line, spread(tools, len(self.build_tools.jobs), gap=3)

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

    def _draw_preview(self, canvas: Canvas, run: Run, siege: SiegeRules, order: Build) -> None:
        quote, (x, y), zoom = (
            siege.construction.quote(order),
            self.viewport.on_screen(*order.position),
            self.viewport.zoom,
        )
        colour, ghost = (ALARM, (1, 0.4, 0.35, 0.55)) if quote.refusal else (GREEN, (1, 1, 1, 0.7))
        kind = run.content.allies.get(order.job) if order.job not in _ABOUT else None
        if kind:
            _draw_ally(canvas, kind.sprite, _square(x, y, kind.radius * ALLY_CELL_RADII * zoom), ghost)
        elif order.job == WALL_JOB:
            _draw_cell(canvas, BLOCKS, BLOCK_GRID, BlockCell.RAMPART, _square(x, y, BLOCK_CELL * zoom), ghost)
        elif (ally := siege.construction.ally_at(*order.position)) is not None:
            kind = run.world.ally_kinds[ally["kind"]]
            kind = run.content.allies[kind.upgrade] if kind.upgrade and order.job == "upgrade" else kind
        if kind and (reach := kind.gun.range if kind.gun else kind.effect.blast_radius if kind.effect else 0):
            _draw_ring(canvas, x, y, reach * zoom, colour)
        self._draw_cursor(canvas, order, colour)
        what = translated(quote.what) or (kind.name if kind else _name_of(run, order.job))
        price = f"{what}: {abs(quote.cost)}"
        canvas.text(translated(quote.refusal) or price, x, y + 22 * zoom + 16, 16, colour, "bold", "center")


def _name_of(run: Run, job: str) -> str:
    return _(_NAMES[job]) if job in _NAMES else run.content.allies[job].name


def _about(run: Run, job: str) -> str:
    about = _(_ABOUT[job]) if job in _ABOUT else run.content.allies[job].description
    return f"{_name_of(run, job)}: {about}"


def _square(x: float, y: float, side: float) -> Rect:
    return Rect(x - side / 2, y - side / 2, side, side)


def _draw_cell(canvas: Canvas, sheet: str, grid: Grid, cell: int, rect: Rect, colour: Colour, angle: float = 0) -> None:
    canvas.image(sheet, rect, colour, uv=grid.uv(cell).tolist(), angle=angle)


def _draw_ally(canvas: Canvas, sprite: str, rect: Rect, colour: Colour) -> None:
    for cell in range(ALLY_GRID.columns):
        _draw_cell(canvas, sprite, ALLY_GRID, cell, rect, colour)


def _draw_ring(canvas: Canvas, x: float, y: float, radius: float, colour: Colour) -> None:
    length = radius * math.tau / _RING_DASHES * 0.7
    for angle in (dash * math.tau / _RING_DASHES for dash in range(_RING_DASHES)):
        dash = Rect(x + radius * math.cos(angle) - 1.5, y + radius * math.sin(angle) - length / 2, 3, length)
        canvas.fill(dash, with_alpha(colour, 0.85), angle=angle)
