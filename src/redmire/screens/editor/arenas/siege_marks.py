"""What a siege adds to the picture of its arena: the rings of its yard and its distance, and the sides of a wave."""

import math
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from redmire.content.errors import Place
from redmire.content.mechanisms import Siege
from redmire.editor.shapes import shape_at
from redmire.render.canvas import Canvas, Colour
from redmire.screens.editor.arenas.controls import draw_tag
from redmire.screens.editor.arenas.overlays import ROUTE, draw_circle
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.world_view import WorldView
from redmire.translation import N_, _
from redmire.ui.theme import AMBER, BLUE, TEXT, with_alpha

Point = tuple[float, float]
_SIDES, _SNAP = 8, 10
_TAG_ANGLES = -math.tau * 3 / 16, -math.tau * 5 / 16  # Each lies between two sides.


class _Ring(NamedTuple):
    label: str
    hint: str
    colour: Colour


_RINGS = {
    "yard": _Ring(N_("Yard {radius}"), N_("Players may build within this ring. Drag to change it."), BLUE),
    "distance": _Ring(N_("Distance {radius}"), N_("Waves rise beyond this ring. Drag to change it."), ROUTE),
}


def gates_of(view: WorldView, siege: Siege, sides: Iterable[int] = range(_SIDES)) -> list[Point]:
    """Return where the nearest creatures of those sides rise."""
    return [_point(view, side * math.tau / _SIDES, siege.distance) for side in sides]


def draw_rings(canvas: Canvas, view: WorldView, siege: Siege) -> None:
    for field, ring in _RINGS.items():
        middle = view.to_screen(*_point(view, 0, 0))
        draw_circle(canvas, middle, getattr(siege, field) * view.zoom, ring.colour, dashed=True)


class SiegeMarks:
    def __init__(self, editor: EditorContext, place: Place) -> None:
        """The place is that of the mode's `siege` table."""
        self._editor, self._view, self._place = editor, editor.view, place
        self._dragged: tuple[str, float] | None = None  # This ring is being dragged, and had this radius.

    def draw(self, canvas: Canvas, siege: Siege, sides: list[int]) -> None:
        view = self._view
        for side in range(_SIDES):
            angle, is_used = side * math.tau / _SIDES, side in sides
            x, y = view.to_screen(*_point(view, angle, siege.distance + 18 / view.zoom))
            colour = ROUTE if is_used else with_alpha(TEXT, 0.45)
            canvas.icon("ui/arrow", x, y, 34 if is_used else 20, colour, angle=angle + math.pi)
        dragged = self._dragged[0] if self._dragged else ""
        siege = replace(siege, **{dragged: self._dragged_radius()}) if dragged else siege
        draw_rings(canvas, view, siege)
        for (field, ring), angle in zip(_RINGS.items(), _TAG_ANGLES, strict=True):
            radius = getattr(siege, field)
            text, colour = _(ring.label).format(radius=f"{radius:.0f}"), AMBER if field == dragged else ring.colour
            tag = draw_tag(canvas, text, *view.to_screen(*_point(view, angle, radius)), colour)
            grab = partial(self._grab, field, radius)
            self._editor.gui.zone(tag, press=grab, release=self._drop, hint=_(ring.hint), name=("ring", field))

    def _grab(self, field: str, radius: float) -> None:
        self._dragged = field, radius

    def _dragged_radius(self) -> float:
        assert self._dragged
        (field, radius), view, middle = self._dragged, self._view, _point(self._view, 0, 0)
        shape = shape_at((*self._place, field))
        assert shape
        moved = math.dist(view.pointer, middle) - math.dist(view.to_world(*self._editor.gui.pressed_at), middle)
        return min(max(round((radius + moved) / _SNAP) * _SNAP, _SNAP), shape.high) if moved else radius

    def _drop(self) -> None:
        if self._dragged:
            (field, before), radius, self._dragged = self._dragged, self._dragged_radius(), None
            if radius != before:
                with self._editor.document.change(N_("Resize a ring")):
                    self._editor.document.set((*self._place, field), radius)


def _point(view: WorldView, angle: float, radius: float) -> Point:
    x, y = (view.run.world.width / 2, view.run.world.height / 2) if view.run else (0, 0)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)
