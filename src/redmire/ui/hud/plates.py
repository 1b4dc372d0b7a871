"""The HUD's plates: one in a corner for each player, the score at the top and the bosses' bars at the bottom."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.game.presentation.streak import Streak
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import PLAYER_RADIUS
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.modes.rules import siege_of
from redmire.storage.summary import clock_text, tick_text
from redmire.translation import _
from redmire.ui.hud.boss_bars import bars_area, draw_boss_bars
from redmire.ui.hud.icon_rows import IconRows
from redmire.ui.hud.mode_view import ModeView
from redmire.ui.hud.player_panel import PANEL_WIDTH, draw_player_panel, due_cell, panel_height
from redmire.ui.layout import centred
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.signs import GOLD, draw_tag, draw_thin_bar
from redmire.ui.space import Space, hud_area, scaled
from redmire.ui.theme import AMBER, BLUE, DIM, TEXT, clamp, draw_bar, draw_label, draw_plate
from redmire.ui.wording.names import dated_title

if TYPE_CHECKING:
    from redmire.sim.run import Run

Body = tuple[float, float, float]  # where it is on screen, and its radius

_MARGIN, _SCORE_WIDTH, _SCORE_HEIGHT = 12, 210, 62
_LEAST_WIDTH = 2 * PANEL_WIDTH + _SCORE_WIDTH + 4 * _MARGIN
_BARS_BAND = 120  # Three bosses' bars, one above the other, reach this far up.
_COMPACT, _CROWDED = 0.72, 0.85  # zooms; the second is for more than two players
_NEAR, _SEE_THROUGH = 10, 0.35
_ICON_ROW, _TIMER_HEIGHT, _KIT_GAP = 24, 34, 2
_MOST_NAMED_TIMERS = 3  # more shrink to icons, to stay clear of the panel below
_STREAK_WIDTH, _STREAK_HEIGHT, _STREAK_POP_TICKS = 110, 33, 30
_BETWEEN_FIGURES = "  ·  "
_SMALLEST_LINE = 12.5  # If a quest's line must shrink further, its name gets a line of its own.
_FIGURES: dict[str, Callable[[Run], str]] = {
    "time": lambda run: tick_text(run.ticks),
    "left": lambda run: tick_text(max(0, round(run.mode.time_limit * TICKS_PER_SECOND) - run.ticks)),
    "kills": lambda run: numeral(run.result().kills),
    "wave": lambda run: str(run.wave + bool(run.rules and run.rules.in_break)),
    "alive": lambda run: numeral(len(run.world.creatures)),
    "quest": lambda run: _quest_label(run),
    "par": lambda run: clock_text(run.quest.par_seconds) if run.quest else "",
    "remaining": lambda run: numeral(run.creatures_left),
    "wpm": lambda run: f"{run.result().words_per_minute:.0f}",
    "accuracy": lambda run: numeral(run.result().accuracy, ".0%"),
}


@dataclass(frozen=True)
class Hud:
    viewport: Viewport
    settings: Settings
    keys: PlayerKeys
    icons: IconRows
    streak: Streak

    def zoom(self, run: Run) -> float:
        """The HUD is as large as the options ask, as long as the plates along the top still fit."""
        asked = self.settings.hud_size.value * (_COMPACT if self.settings.small_hud.on else 1)
        room = hud_area(Rect(0, 0, *self.viewport.size)).width
        return min(asked * (_CROWDED if run.header.players > 2 else 1), room / _LEAST_WIDTH)

    def foot_height(self, run: Run, mode_view: ModeView) -> float:
        """Return how far up the plates of players 3 and 4 reach. A bar along the bottom must stand above them."""
        heights = [_corner_height(run, mode_view, player) for player in range(2, run.header.players)]
        return (_MARGIN + max(heights) + 4 + _ICON_ROW) * self.zoom(run) if heights else 0

    def draw(
        self, canvas: Canvas, space: Space, run: Run, mode_view: ModeView, bosses: list[np.void], *, practice: bool
    ) -> None:
        """Draw the plates whose places are fixed."""
        zoom = self.zoom(run)
        bodies, bounds = self._bodies(run, bosses, zoom), _bounds(space, zoom)
        with canvas.zoomed(zoom):
            for player in range(run.header.players):
                space.take(scaled(self._draw_corner(canvas, bounds, run, mode_view, player, bodies), zoom))
            plate = Rect(bounds.center_x - _SCORE_WIDTH / 2, bounds.y, _SCORE_WIDTH, _SCORE_HEIGHT)
            space.take(scaled(plate._replace(y=0, height=plate.bottom + 10), zoom))
            with canvas.faded(_opacity(plate, bodies)):
                _draw_score(canvas, plate, run, mode_view, practice=practice)
                if not (run.rules and run.rules.in_break):  # A break has its announcement there.
                    row = Rect(plate.x, plate.bottom + 12, plate.width, _ICON_ROW)
                    if (below := self._draw_difficulty_and_mutators(canvas, row, run)) > row.y:
                        space.take(scaled(row, zoom))
                    room = bounds.width - 2 * (PANEL_WIDTH + _MARGIN)
                    if streak := self._draw_streak(canvas, plate.center_x, below + 15, run.ticks, room):
                        space.take(scaled(streak, zoom))
                    space.ceiling = (below + _STREAK_HEIGHT + 1) * zoom

    def draw_bars(self, canvas: Canvas, space: Space, run: Run, bosses: list[np.void]) -> None:
        """Draw the bosses' bars and the players' timers, which make way for all other plates."""
        zoom = self.zoom(run)
        with canvas.zoomed(zoom):
            if bosses:
                bounds, count = _bounds(space, zoom), run.world.boss_count()
                between = space.middle_width(space.area.bottom - _BARS_BAND * zoom, _BARS_BAND * zoom) / zoom
                area = scaled(bars_area(centred(min(between, bounds.width), bounds.height, bounds), count), zoom)
                area = scaled(space.take(space.above(area)), 1 / zoom)
                draw_boss_bars(canvas, area, run.world, bosses, count, _opacity(area, self._bodies(run, bosses, zoom)))
            for player in range(run.header.players):
                _draw_timers(canvas, space, zoom, run, player)

    def perk_due_place(self, space: Space, run: Run, mode_view: ModeView, player: int) -> Rect:
        zoom = self.zoom(run)
        panel = _corner(_bounds(space, zoom), run, mode_view, player)
        return scaled(due_cell(run, player).moved(panel.x, panel.y), zoom)

    def opacity_of(self, plate: Rect, run: Run) -> float:
        """A plate that someone else draws must also give way to troopers and bosses."""
        return _opacity(plate, self._bodies(run, list(run.world.bosses()), 1))

    def _bodies(self, run: Run, bosses: list[np.void], zoom: float) -> list[Body]:
        """Return the bodies that no plate may hide."""
        troopers = [(x, y, PLAYER_RADIUS) for x, y in run.world.players[["x", "y"]].tolist()]
        to_units, bodies = self.viewport.zoom / zoom, []
        for x, y, radius in (*troopers, *((boss["x"], boss["y"], float(boss["radius"])) for boss in bosses)):
            across, down = self.viewport.on_screen(x, y)
            bodies.append((across / zoom, down / zoom, radius * to_units))
        return bodies

    def _draw_corner(
        self, canvas: Canvas, bounds: Rect, run: Run, mode_view: ModeView, index: int, bodies: list[Body]
    ) -> Rect:
        at_right, at_bottom = index % 2 == 1, index >= 2
        kit_height, panel = mode_view.kit_height(run, index), _corner(bounds, run, mode_view, index)
        x, height = panel.x, panel.height
        perks = [run.content.perks[perk].icon for perk in run.world.perk_counts(index)]
        row = Rect(x, panel.y - 4 - _ICON_ROW if at_bottom else panel.bottom + 4, PANEL_WIDTH, _ICON_ROW)
        with canvas.faded(_opacity(panel, bodies) if run.world.players[index]["alive"] else 0.5):
            with canvas.shifted(panel.x, panel.y):
                draw_player_panel(canvas, run, index, self.keys)
            if kit_height:
                mode_view.draw_kit(canvas, run, index, Rect(x, panel.bottom - kit_height, PANEL_WIDTH, kit_height))
            self.icons.draw(canvas, f"perks {index}", perks, row, at_right)
        return Rect(x, min(panel.y, row.y), PANEL_WIDTH, height + 4 + _ICON_ROW) if perks else panel

    def _draw_difficulty_and_mutators(self, canvas: Canvas, row: Rect, run: Run) -> float:
        """Draw their icons, and return where the room below them begins."""
        header, content = run.header, run.content
        icons = [content.mutators[mutator].icon for mutator in header.mutators]
        if header.difficulty and header.difficulty != USUAL_DIFFICULTY:
            difficulty = content.difficulties[header.difficulty]
            icons.insert(0, difficulty.icon)
            if not header.mutators:
                name = difficulty.shown_name.upper()
                taken = canvas.text(
                    name, row.center_x + row.height / 2 + 2, row.center_y, 12, TEXT, "display", "center"
                )
                row = row.moved(-taken / 2 - 2)
        self.icons.draw(canvas, "twists", icons, row, 0.5)
        return row.bottom if icons else row.y

    def _draw_streak(self, canvas: Canvas, x: float, y: float, now: int, room: float) -> Rect | None:
        if not (title := self.streak.title):
            return None
        left, text = self.streak.share_left(now), f"{title.upper()}  x{numeral(self.streak.kills)}"
        size = 21 if now - self.streak.titled_at < _STREAK_POP_TICKS else 15
        with canvas.faded(clamp(4 * left)):
            draw_tag(canvas, text, x, y, size, GOLD, "display", fit=room - size)
            draw_thin_bar(canvas, Rect(x - _STREAK_WIDTH / 2, y + size * 0.7, _STREAK_WIDTH, 2), left, GOLD)
        width = min(canvas.measure(text, size, "display") + size, room)
        return Rect(x - width / 2, y - 15, width, _STREAK_HEIGHT)


def _bounds(space: Space, zoom: float) -> Rect:
    return scaled(space.area, 1 / zoom).inset(_MARGIN, _MARGIN)


def _corner(bounds: Rect, run: Run, mode_view: ModeView, player: int) -> Rect:
    """Players take the corners: top left, top right, bottom left, bottom right."""
    x, height = bounds.right - PANEL_WIDTH if player % 2 else bounds.x, _corner_height(run, mode_view, player)
    return Rect(x, bounds.bottom - height if player >= 2 else bounds.y, PANEL_WIDTH, height)


def _corner_height(run: Run, mode_view: ModeView, player: int) -> float:
    kit_height = mode_view.kit_height(run, player)
    return panel_height(run, player) + (kit_height and kit_height + _KIT_GAP)


def _opacity(plate: Rect, bodies: list[Body]) -> float:
    hides = any(plate.inset(-radius - _NEAR, -radius - _NEAR).contains(x, y) for x, y, radius in bodies)
    return _SEE_THROUGH if hides else 1


def _draw_timers(canvas: Canvas, space: Space, zoom: float, run: Run, index: int) -> None:
    """They pile up from the player's corner. If the edge is full, they go further in."""
    world, content = run.world, run.content
    timers = [(content.bonuses[bonus], left) for bonus, left in world.bonus_timers(index).items()]
    powers = [*timers, *((content.perks[perk], left) for perk, left in world.perk_timers(index).items())]
    named = len(powers) <= _MOST_NAMED_TIMERS
    (width, in_a_row), bounds = (192, 1) if named else (92, 3), _bounds(space, zoom)
    at_right, make_way = index % 2 == 1, space.above if index >= 2 else space.below
    y = bounds.bottom - _TIMER_HEIGHT if index >= 2 else bounds.y
    for place, (power, left) in enumerate(powers):
        for inwards in (place % in_a_row * (width + 6), PANEL_WIDTH - 92):
            x = bounds.right - width - inwards if at_right else bounds.x + inwards
            taken = make_way(scaled(Rect(x, y, width, _TIMER_HEIGHT), zoom))
            if space.area.y <= taken.y and taken.bottom <= space.area.bottom:
                break
        else:
            continue
        plate = scaled(space.take(taken), 1 / zoom)
        draw_plate(canvas, plate)
        canvas.icon(power.icon, plate.x + 20, plate.center_y, 28)
        bar = Rect(plate.x + 40, plate.y + (22 if named else 15), width - 52, 4)
        if named:
            canvas.text(power.shown_name, bar.x, plate.y + 12, 13, TEXT, "bold", fit=bar.width + 6)
        draw_bar(canvas, bar, left / max(left, power.duration), AMBER)


def run_label(run: Run, *, practice: bool) -> str:
    """Say what is special about the run, if anything."""
    daily = dated_title(run.header.mode, run.header.daily).upper() if run.header.daily else ""
    return "  ·  ".join(filter(None, (daily, _("PRACTICE") if practice else "")))


def _draw_score(canvas: Canvas, plate: Rect, run: Run, mode_view: ModeView, *, practice: bool) -> None:
    draw_plate(canvas, plate)
    if run.quest and run.waves_are_held:  # The tutorial has no clock to beat.
        draw_label(canvas, _("TUTORIAL"), plate, 24, AMBER, "display")
    elif not mode_view.draw_score(canvas, run, plate):
        score = tick_text(run.ticks) if run.mode.score == "time" else numeral(run.score)
        colour = DIM if is_over_par(run) else AMBER
        room, line = plate.width - 16, mode_line(run)
        name, __, figures = line.partition(_BETWEEN_FIGURES)
        if run.quest and figures and canvas.measure(line, _SMALLEST_LINE, "bold") > room:
            canvas.text(score, plate.center_x, plate.y + 19, 20, colour, "display", "center", fit=room)
            canvas.text(name, plate.center_x, plate.y + 36, 12, DIM, "bold", "center", fit=room)
            canvas.text(figures, plate.center_x, plate.y + 51, 14, TEXT, "bold", "center", fit=room)
        else:
            canvas.text(score, plate.center_x, plate.y + 22, 26, colour, "display", "center", fit=room)
            canvas.text(line, plate.center_x, plate.y + 46, 14, TEXT, "bold", "center", fit=room)
    if label := run_label(run, practice=practice):
        tag = Rect(plate.center_x, plate.y - 10, 0, 18).inset(-canvas.measure(label, 11, "display") / 2 - 16, 0)
        draw_plate(canvas, tag)
        draw_label(canvas, label, tag, 11, BLUE, "display")
    if run.mode.waves and not run.waves_are_held:
        draw_bar(canvas, Rect(plate.x + 8, plate.bottom + 3, plate.width - 16, 5), run.progress, AMBER)


def is_over_par(run: Run) -> bool:
    return run.quest is not None and run.ticks > run.quest.par_seconds * TICKS_PER_SECOND


def _quest_label(run: Run) -> str:
    return run.quest.shown_name if run.header.map and run.quest else run.header.quest or ""


def mode_line(run: Run) -> str:
    """Return the mode's line with its placeholders filled in. Unknown ones stay as they are."""
    if (siege := siege_of(run.rules)) and siege.is_routed:  # The horde is dead, but still fills the screen.
        return _("Every wave held")
    return re.sub(
        r"\{(\w+)\}", lambda name: _FIGURES.get(name[1], lambda __: name[0])(run), run.mode.shown(run.mode.hud)
    )
