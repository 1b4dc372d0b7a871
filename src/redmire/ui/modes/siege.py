"""A siege on screen: the scrap, the minimap, the announcement of the next wave, and the keys of the build tools."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from redmire.game.input.key_hints import KeyHints
from redmire.game.tutorials.siege import SiegeTutorial
from redmire.languages.formats import numeral
from redmire.platform.audio import Audio
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.modes.rules import siege_of
from redmire.translation import _, pgettext
from redmire.ui.hud.allies import SIDE_WIDTH, side_plate
from redmire.ui.hud.banners import Banner
from redmire.ui.hud.buttons import HudButtons
from redmire.ui.hud.minimap import Minimap
from redmire.ui.hud.mode_view import KeyNamer, ModeView
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.modes.siege_building import TOOL_KEYS, TOOL_LABELS, BuildView
from redmire.ui.modes.siege_forecast import draw_forecast, draw_hold, is_announcing, wave_text
from redmire.ui.modes.siege_sentries import draw_level_pips
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.space import GAP, Space
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_label, draw_plate, draw_slot

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

_SCRAP_HEIGHT, _SMALLEST_MAP = 38, 60


@dataclass(eq=False)
class SiegeView(ModeView):
    building: BuildView
    minimap: Minimap
    tutorial: SiegeTutorial
    hints: KeyHints
    audio: Audio
    buttons: HudButtons
    call_wave: Callable[[], object]

    def draw_on_field(self, canvas: Canvas, run: Run, *, by_hand: bool) -> None:
        self.building.draw_on_field(canvas, run, self.building.build_tools.siege if by_hand else None)

    def draw_arrows(self, canvas: Canvas, space: Space, run: Run) -> None:
        siege = siege_of(run.rules)
        assert siege
        self.building.draw_tags(canvas, space, run, siege)
        if siege.in_break or self.building.has_bar(run):
            draw_level_pips(canvas, space, self.building.viewport, run, siege)

    def draw_plates(self, canvas: Canvas, space: Space, run: Run, zoom: float, *, by_hand: bool) -> None:
        siege = siege_of(run.rules)
        assert siege
        can_build = by_hand and self.building.build_tools.siege is not None
        if can_build:
            self._draw_tools(canvas, space, run, siege)
        scrap = side_plate(space, _SCRAP_HEIGHT)
        _draw_scrap(canvas, scrap, siege.scrap)
        # With a player in each corner, the map shrinks to the room between them.
        column = Rect(scrap.x, scrap.bottom + GAP, SIDE_WIDTH, SIDE_WIDTH)
        side = min([SIDE_WIDTH, *(plate.y - GAP - column.y for plate in space.plates if plate.overlaps(column))])
        if side >= _SMALLEST_MAP:
            map_area = space.take(Rect(column.right - side, column.y, side, side))
            sides = siege.coming[1] if siege.coming and is_announcing(siege) else siege.sides if siege.to_come else ()
            self.minimap.draw(canvas, map_area, run, sides)
        if is_announcing(siege):
            can_call = can_build and siege.in_break
            button = draw_forecast(canvas, space, run, siege, has_button=can_call)
            if can_call:
                key, scoring = self.hints.key("nextwave", pad=self._has_pad(run)), siege.plan.scoring
                points = int(scoring.early * math.floor(siege.break_left)) if scoring else 0
                _draw_button(canvas, button, _("CALL IT"), f"{key}  +{points}" if points else key)
                self.buttons.offer(canvas, run, "call", button, self.call_wave)
        elif siege.wave.reserve and not siege.is_routed:
            draw_hold(canvas, space, siege, zoom)

    def lesson(self, run: Run) -> str:
        return self.tutorial.lesson(pad=self._has_pad(run)) if self.building.build_tools.siege else ""

    def handle(self, run: Run, event: KeyDown) -> bool:
        build_tools, first = self.building.build_tools, self.building.controls.seats.first
        if not (by_key := dict(zip(TOOL_KEYS, build_tools.jobs, strict=False))):
            return False
        if event.key == "mouse1" and self.building.is_pointed_at(run):
            build_tools.take(first, self.building.job_pointed_at(run))
        elif event.key in by_key or (event.key == "mouse2" and build_tools.tool(first)):
            build_tools.take(first, by_key.get(event.key))
        else:
            return False
        self.audio.play("sfx/ui_click")
        return True

    def keys(self, name_keys: KeyNamer, *, has_keyboard: bool) -> list[tuple[str, str]]:
        keys = name_keys("buildprev", "buildnext")
        return [
            (_("Pick a tool"), _("1 to =, {keys}").format(keys=keys) if has_keyboard else keys),
            *([(_("Put it away"), _("Right click"))] if has_keyboard else []),
            (_("Call the wave"), name_keys("nextwave")),
        ]

    def banners(self, run: Run, events: Records) -> list[Banner]:
        siege = siege_of(run.rules)
        assert siege
        for kind, number in events[["kind", "index"]].tolist()[::-1]:
            if kind == EventKind.WAVE:
                return [Banner(_("Wave {number}").format(number=number), AMBER, wave_text(siege.wave, siege.sides))]
            if kind == EventKind.WAVE_CLEARED and siege.is_routed:
                return [Banner(_("The horde breaks"), GREEN)]
            if kind == EventKind.WAVE_CLEARED:
                return [Banner(_("Wave {number} held").format(number=number), GREEN)]
        return []

    def shows_cursor(self, run: Run) -> bool:
        return self.building.is_pointed_at(run)

    def hides_crosshair(self) -> bool:
        return bool(self.building.build_tools.tool(self.building.controls.seats.first))

    def _draw_tools(self, canvas: Canvas, space: Space, run: Run, siege: SiegeRules) -> None:
        """In a wave the bar shrinks to two buttons, until somebody takes a tool."""
        building, pad = self.building, self._has_pad(run)
        tools, first = building.build_tools, building.controls.seats.first
        if building.has_bar(run):
            stop_key = self.hints.key("nextwave", pad=True) if pad else _("Right click")
            building.draw_bar(canvas, space, run, siege, stop_key)
            return
        plate = space.take(space.above(building.buttons_place(run)))
        build, repair = spread(plate.inset(5, 5), 2, gap=4)
        place = tools.jobs.index("repair")
        repair_key = _("{key} twice").format(key=self.hints.key("buildprev", pad=True)) if pad else TOOL_LABELS[place]
        draw_plate(canvas, plate)
        _draw_button(
            canvas, build, pgettext("to construct", "BUILD"), self.hints.key("buildnext", pad=pad), has_cap=not pad
        )
        _draw_button(canvas, repair, _("REPAIR"), repair_key, has_cap=not pad)
        self.buttons.offer(canvas, run, "build", build, partial(tools.cycle, first, 1))
        self.buttons.offer(canvas, run, "repair", repair, partial(tools.take, first, "repair"))

    def _has_pad(self, run: Run) -> bool:
        seats = self.building.controls.seats
        return seats.device_in_hand(seats.first, run.header.players) is not None


def _draw_button(canvas: Canvas, button: Rect, label: str, key: str, *, has_cap: bool = False) -> None:
    title, below = rows(button.inset(4, 4), REST, REST, gap=0)
    draw_slot(canvas, button)
    draw_label(canvas, label, title, 15, AMBER, "display")
    if has_cap:
        draw_key_cap(canvas, key, below)
    else:
        draw_label(canvas, key, below, 14, TEXT, "bold")


def _draw_scrap(canvas: Canvas, plate: Rect, scrap: int) -> None:
    icon, words = columns(plate.inset(8, 4), 30, REST)
    draw_plate(canvas, plate)
    canvas.image("icons/build/scrap", icon)
    taken = draw_label(canvas, numeral(scrap), words, 20, AMBER, "display", "right")
    draw_label(canvas, _("SCRAP"), columns(words, REST, taken)[0], 13, DIM, "display", "left")
