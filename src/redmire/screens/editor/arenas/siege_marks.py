"""What a siege adds to the picture of its arena: the rings of its yard and its distance, and the sides of a wave."""

import math
from functools import partial
from typing import NamedTuple

from redmire.content.errors import Place
from redmire.content.mechanisms import Siege
from redmire.editor.shapes import shape_at
from redmire.render.canvas import Canvas, Colour
from redmire.screens.editor.arenas.controls import draw_tag
from redmire.screens.editor.arenas.overlays import ROUTE, draw_circle
from redmire.screens.editor.context import EditorContext
from redmire.translation import N_, _
from redmire.ui.theme import AMBER, BLUE, TEXT, with_alpha

Point = tuple[float, float]
_SIDES, _SNAP = 8, 10
_TAG_ANGLE = -math.tau * 3 / 16  # It lies between two sides.


class _Ring(NamedTuple):
    label: str
    hint: str
    colour: Colour


_RINGS = {
    "yard": _Ring(N_("Yard {radius}"), N_("Players may build within this ring. Drag to change it."), BLUE),
    "distance": _Ring(N_("Distance {radius}"), N_("Waves rise beyond this ring. Drag to change it."), ROUTE),
}


class SiegeMarks:
    def __init__(self, editor: EditorContext, place: Place) -> None:
        """The place is that of the mode's `siege` table."""
        self._editor, self._view, self._place = editor, editor.view, place
        self._dragged: tuple[str, float] | None = None  # This ring is being dragged, and had this radius.

    def gates(self, siege: Siege, sides: list[int]) -> list[Point]:
        """Return where the nearest creatures of those sides rise."""
        return [self._point(side * math.tau / _SIDES, siege.distance) for side in sides]

    def draw(self, canvas: Canvas, siege: Siege, sides: list[int]) -> None:
        view = self._view
        for side in range(_SIDES):
            angle, is_used = side * math.tau / _SIDES, side in sides
            x, y = view.to_screen(*self._point(angle, siege.distance + 18 / view.zoom))
            colour = ROUTE if is_used else with_alpha(TEXT, 0.45)
            canvas.icon("ui/arrow", x, y, 34 if is_used else 20, colour, angle=angle + math.pi)
        for number, (field, ring) in enumerate(_RINGS.items()):
            is_dragged = self._dragged is not None and self._dragged[0] == field
            radius = self._dragged_radius() if is_dragged else getattr(siege, field)
            draw_circle(canvas, view.to_screen(*self._point(0, 0)), radius * view.zoom, ring.colour, dashed=True)
            x, y = view.to_screen(*self._point(_TAG_ANGLE * (1 + number * 2 / 3), radius))
            tag = draw_tag(
                canvas, _(ring.label).format(radius=f"{radius:.0f}"), x, y, AMBER if is_dragged else ring.colour
            )
            grab = partial(self._grab, field, radius)
            self._editor.gui.zone(tag, press=grab, release=self._drop, hint=_(ring.hint), name=("ring", field))

    def _point(self, angle: float, radius: float) -> Point:
        run = self._view.run
        x, y = (run.world.width / 2, run.world.height / 2) if run else (0, 0)
        return x + radius * math.cos(angle), y + radius * math.sin(angle)

    def _grab(self, field: str, radius: float) -> None:
        self._dragged = field, radius

    def _dragged_radius(self) -> float:
        assert self._dragged
        (field, radius), view, middle = self._dragged, self._view, self._point(0, 0)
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
