"""Grids of pictures that give all the selected waves a shape or a creature with one click."""

import math
from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec.structs import replace

from redmire.content.mechanisms import Shape
from redmire.editor.formations import shape_samples
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.controls import draw_heading_at
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import EDGE, draw_symbol
from redmire.screens.editor.quest.selection import WaveSelection
from redmire.screens.editor.word_labels import WORD_LABELS
from redmire.translation import N_, _
from redmire.ui.layout import centred
from redmire.ui.theme import AMBER, GREEN, TEXT, clamp
from redmire.ui.widgets.panel_art import draw_creature, draw_frame

_CELL, _DOT = 38, 2.5


class WavePalettes:
    def __init__(self, editor: EditorContext, selection: WaveSelection) -> None:
        self._editor, self._gui, self._selection = editor, editor.gui, selection

    def draw_shapes(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        """Like `draw_creatures`, it returns the y of its lower edge."""
        y = draw_heading_at(canvas, _("Shape"), x, y, width)
        used = {wave.shape for wave in self._selection.waves}
        for shape, cell in zip(get_args(Shape), _cells(x, y, width), strict=False):
            choose = partial(self._change, N_("Change a wave's shape"), shape=shape)
            self._gui.button(
                canvas, cell, "", choose, hint=_(WORD_LABELS[shape]), chosen=shape in used, name=("shape", shape)
            )
            self._draw_sample(canvas, centred(26, 22, cell), shape, is_used=shape in used)
            y = cell.bottom
        return y + 4

    def _draw_sample(self, canvas: Canvas, frame: Rect, shape: Shape, *, is_used: bool) -> None:
        draw_frame(canvas, frame, EDGE, 1)
        for across, down in shape_samples()[shape]:
            x, y = frame.x + clamp(across) * frame.width, frame.y + clamp(down) * frame.height
            canvas.fill(Rect(x - _DOT / 2, y - _DOT / 2, _DOT, _DOT), AMBER if is_used else TEXT)

    def draw_creatures(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        y = draw_heading_at(canvas, _("Creature"), x, y, width)
        document, used = self._editor.document, {wave.creature for wave in self._selection.waves}
        own = document.ids("creatures")
        kinds = sorted(document.content.creatures.values(), key=lambda kind: (kind.id not in own, kind.boss))
        cells = list(zip(kinds, _cells(x, y, width), strict=False))
        for kind, cell in cells:
            choose = partial(self._change, N_("Change a wave's creature"), creature=kind.id)
            hint = _("{name}, with {health} health. {description}").format(
                name=kind.shown_name, health=numeral(kind.health, ",.0f"), description=kind.shown_description
            )
            self._gui.button(canvas, cell, "", choose, hint=hint, chosen=kind.id in used, name=("creature", kind.id))
        for kind, cell in cells:
            if self._gui.shows(cell):
                draw_creature(canvas, kind, cell.inset(-3, -3), angle=-math.pi / 2)
        for kind, cell in cells:
            if kind.boss:
                canvas.icon("ui/skull", cell.right - 7, cell.y + 7, 12)
            if kind.id in own:
                draw_frame(canvas, cell, GREEN, 1)
                draw_symbol(canvas, "rename", cell.x + 7, cell.bottom - 7, GREEN, 11)
        return cells[-1][1].bottom

    def _change(self, label: str, **fields: str) -> None:
        selection = self._selection
        selection.list.change(label, {each: replace(selection.wave(each), **fields) for each in selection.positions})


def _cells(x: float, y: float, width: float) -> Iterator[Rect]:
    across = max(1, int(width // _CELL))
    while True:
        yield from (Rect(x + column * width / across, y, width / across, _CELL).inset(1, 1) for column in range(across))
        y += _CELL
