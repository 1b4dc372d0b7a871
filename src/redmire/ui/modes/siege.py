"""A siege on screen: the scrap, the minimap, the announcement of the next wave, and the keys of the build tools."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.input.key_hints import KeyHints
from redmire.game.tutorials.siege import SiegeTutorial
from redmire.platform.audio import Audio
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.modes.rules import siege_of
from redmire.storage.summary import clock_text
from redmire.translation import N_, _
from redmire.ui.hud.allies import SIDE_WIDTH, side_plate
from redmire.ui.hud.banners import Banner
from redmire.ui.hud.buttons import HudButtons
from redmire.ui.hud.minimap import Minimap
from redmire.ui.hud.mode_view import KeyNamer, ModeView
from redmire.ui.layout import REST, columns, rows
from redmire.ui.modes.siege_building import TOOL_KEYS, BuildView
from redmire.ui.space import GAP, Space
from redmire.ui.theme import ALARM, AMBER, DIM, GREEN, TEXT, draw_label, draw_plate, draw_slot

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

_WIDEST_ANNOUNCEMENT, _NARROWEST_ANNOUNCEMENT = 440, 310
_BUTTON_WIDTH = 84
_SCRAP_HEIGHT, _ANNOUNCEMENT_HEIGHT, _SMALLEST_MAP = 38, 56, 60
_SHORT_SIDES = N_("E"), N_("SE"), N_("S"), N_("SW"), N_("W"), N_("NW"), N_("N"), N_("NE")
_SIDES = (
    N_("east"),
    N_("south-east"),
    N_("south"),
    N_("south-west"),
    N_("west"),
    N_("north-west"),
    N_("north"),
    N_("north-east"),
)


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
        if by_hand and (siege := self.building.build_tools.siege):
            self.building.draw_on_field(canvas, run, siege)

    def draw_plates(self, canvas: Canvas, space: Space, run: Run, zoom: float, *, by_hand: bool) -> None:
        siege = siege_of(run.rules)
        assert siege
        can_build = by_hand and self.building.build_tools.siege is not None
        if can_build:
            self.building.draw_bar(canvas, space, run, siege)
        scrap = side_plate(space, _SCRAP_HEIGHT)
        _draw_scrap(canvas, scrap, siege.scrap)
        # With a player in each corner, the map shrinks to the room between them.
        column = Rect(scrap.x, scrap.bottom + GAP, SIDE_WIDTH, SIDE_WIDTH)
        side = min([SIDE_WIDTH, *(plate.y - GAP - column.y for plate in space.plates if plate.overlaps(column))])
        if side >= _SMALLEST_MAP:
            map_area = space.take(Rect(column.right - side, column.y, side, side))
            self.minimap.draw(canvas, map_area, run, siege.sides if siege.to_come else ())
        if siege.in_break:
            button = _draw_announcement(canvas, space, siege, zoom, has_button=can_build)
            if can_build:
                _draw_call_button(canvas, button, self.hints.key("nextwave", pad=self._has_pad(run)))
                self.buttons.offer(canvas, run, "call", button, self.call_wave)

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
                return [Banner(_("Wave {number}").format(number=number), AMBER, _wave_text(siege))]
            if kind == EventKind.WAVE_CLEARED:
                return [Banner(_("Wave {number} held").format(number=number), GREEN)]
        return []

    def shows_cursor(self, run: Run) -> bool:
        return self.building.is_pointed_at(run)

    def hides_crosshair(self) -> bool:
        return bool(self.building.build_tools.tool(self.building.controls.seats.first))

    def _has_pad(self, run: Run) -> bool:
        seats = self.building.controls.seats
        return seats.device_in_hand(seats.first, run.header.players) is not None


def _draw_announcement(canvas: Canvas, space: Space, siege: SiegeRules, zoom: float, *, has_button: bool) -> Rect:
    """Say when the next wave comes, how large it is and from where. Return the place that is left for a button."""
    number, count = siege.number + 1, siege.wave_count
    if siege.held:
        heading = _("WAVE {number} OF {count}").format(number=number, count=count)
    else:
        heading = _("WAVE {number} OF {count} IN {time}").format(
            number=number, count=count, time=clock_text(math.ceil(siege.break_left))
        )
    top = 76 * zoom
    width = min(_WIDEST_ANNOUNCEMENT, max(_NARROWEST_ANNOUNCEMENT, space.middle_width(top, _ANNOUNCEMENT_HEIGHT)))
    plate = space.take(space.below(Rect(space.area.center_x - width / 2, top, width, _ANNOUNCEMENT_HEIGHT)))
    words, button = columns(plate.inset(7, 6), REST, _BUTTON_WIDTH * has_button, gap=4 * has_button)
    first, second = rows(words, REST, REST, gap=0)
    draw_plate(canvas, plate)
    size = 18 if width == _WIDEST_ANNOUNCEMENT else 16
    draw_label(canvas, heading, first, size, ALARM if 0 < siege.break_left <= 5 else AMBER, "display")
    draw_label(canvas, _wave_text(siege), second, size - 2, TEXT, "bold")
    return button


def _draw_call_button(canvas: Canvas, button: Rect, key: str) -> None:
    title, below = rows(button.inset(4, 4), REST, REST, gap=0)
    draw_slot(canvas, button)
    draw_label(canvas, _("CALL IT"), title, 15, AMBER, "display")
    draw_label(canvas, key, below, 14, TEXT, "bold")


def _wave_text(siege: SiegeRules) -> str:
    """Say how many creatures come, and from where."""
    count, names = siege.wave.count, [_(_SIDES[side]) for side in siege.sides]
    if len(names) == len(_SIDES):
        return _("{count} from every side").format(count=f"{count:,}")
    if len(names) > 2:
        letters = [_(short) for short in _SHORT_SIDES]
        return _("{count} from {sides}").format(
            count=f"{count:,}", sides=", ".join(letters[side] for side in siege.sides)
        )
    if len(names) == 2:
        return _("{count} from the {side} and {other}").format(count=f"{count:,}", side=names[0], other=names[1])
    return _("{count} from the {side}").format(count=f"{count:,}", side=names[0])


def _draw_scrap(canvas: Canvas, plate: Rect, scrap: int) -> None:
    icon, name, amount = columns(plate.inset(8, 4), 30, 60, REST)
    draw_plate(canvas, plate)
    canvas.image("icons/build/scrap", icon)
    draw_label(canvas, _("SCRAP"), name, 13, DIM, "display", "left")
    draw_label(canvas, f"{scrap:,}", amount, 20, AMBER, "display", "right")
