"""A siege's waves side by side, under a curve of their pressure."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import msgspec
import numpy as np

from redmire.content.errors import Place
from redmire.content.mechanisms import Assault
from redmire.content.schema import CreatureKind
from redmire.editor.document import plain
from redmire.editor.entries import move_item
from redmire.editor.pressure import assault_health, whole_health
from redmire.editor.shapes import shape_at
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Handler
from redmire.screens.editor.look import CHOSEN, HOVER, PANE, ROW, SMALL_FONT, SUNKEN, draw_heading, draw_symbol
from redmire.translation import N_, _, ngettext
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_creature, draw_frame

WAVES_HEIGHT = 168
_WIDEST, _WITH_PICTURE, _NARROWEST_WITH_WORDS = 110, 48, 30  # These are widths of one wave.
_GROWTH = 1.5


class SiegeWaves:
    keys = ((N_("Page Up, Page Down"), N_("Choose a siege's wave")),)

    def __init__(self, editor: EditorContext, place: Place, on_choice: Callable[[], object]) -> None:
        """The place is that of the list of waves."""
        self._editor, self.place, self._on_choice = editor, place, on_choice
        self.waves: list[Assault | None] = []  # One with a mistake is None.

    @property
    def chosen(self) -> int:
        """The wave that is edited is also the moment that F5 plays from. Moments count waves from 1."""
        number = int(self._editor.workshop.moments.get(str(self.place[1]), 0))
        return max(min(number, len(self.waves)) - 1, 0)

    def refresh(self) -> None:
        written = self._editor.document.value(self.place)
        self.waves = [self._read(*each) for each in enumerate(written if isinstance(written, list) else ())]
        self._keep(self.chosen)

    def choose(self, position: int) -> None:
        self._keep(position)
        self._on_choice()

    def add(self) -> None:
        """The new wave follows the chosen one, and is a larger copy of it."""
        document, shape = self._editor.document, shape_at((*self.place, 0, "count"))
        assert shape
        model = self.waves[self.chosen] if self.waves else None
        wave: dict[str, Any] = plain(model) if model else {"count": 100, "over": 10, "mix": {"zombie": 1}}
        wave["count"] = int(min(wave["count"] * _GROWTH, shape.high))
        with document.change(N_("Add a wave")):
            document.insert((*self.place, self.chosen + 1), wave) if self.waves else document.set(self.place, [wave])
        self.refresh()
        self.choose(self.chosen + 1)

    def remove(self) -> None:
        if len(self.waves) > 1:
            with self._editor.document.change(N_("Delete a wave")):
                self._editor.document.remove((*self.place, self.chosen))
            self.refresh()

    def move(self, by: int) -> None:
        move_item(self._editor.document, (*self.place, self.chosen), by)
        self.choose(self.chosen + by)
        self.refresh()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, PANE)
        head, chart = rows(area.inset(6, 5), ROW, REST, gap=4)
        self._draw_head(canvas, head)
        canvas.fill(chart, SUNKEN)
        if not self.waves:
            return
        creatures = self._editor.document.content.creatures
        healths = [assault_health(wave, creatures) if wave else 0 for wave in self.waves]
        cells = spread(chart._replace(width=min(chart.width, _WIDEST * len(healths))), len(healths), 0)
        # Each wave may be many times the one before it, so the scale is logarithmic.
        heights = np.log1p(np.array(healths) / max(min(filter(None, healths), default=1), 1))
        tops = chart.bottom - 44 - heights / max(heights.max(), math.log(4)) * (chart.height - 62)
        for position, cell in enumerate(cells):
            self._draw_wave(canvas, position, cell, float(tops[position]), healths[position])
        points = np.column_stack([[cell.center_x for cell in cells], tops])
        canvas.lines(points[:-1], points[1:], 6, AMBER, soft=True)
        canvas.lines(np.subtract(points, (2.5, 0)), np.add(points, (2.5, 0)), 5, TEXT)
        for wave, cell, top in zip(self.waves, cells, tops.tolist(), strict=True):
            if wave and wave.leaders:
                canvas.icon("ui/skull", cell.center_x, top - 11, min(14, cell.width), ALARM)

    def _keep(self, position: int) -> None:
        position = min(position, len(self.waves) - 1)
        if self.waves:
            self._editor.workshop.moments[str(self.place[1])] = position + 1 if position > 0 else 0

    def _read(self, position: int, written: Any) -> Assault | None:
        try:
            has_mistake = self._editor.document.problems_under((*self.place, position))
            return None if has_mistake else msgspec.convert(written, Assault)
        except msgspec.ValidationError:
            return None

    def _draw_head(self, canvas: Canvas, area: Rect) -> None:
        gui, count, shape = self._editor.gui, len(self.waves), shape_at(self.place)
        title, add, *others = columns(area, REST, 130, ROW, ROW, ROW, gap=3)
        heading, note = spread(title.inset(4, 0), 2)
        draw_heading(canvas, _("Waves and their pressure"), heading)
        text = _("F5 plays from wave {number}.").format(number=self.chosen + 1)
        draw_label(canvas, text, note, SMALL_FONT, DIM, align="right")
        hint = _("Adds a larger copy of the chosen wave after it (Ctrl+D).")
        gui.button(
            canvas, add, _("Add a wave"), self.add if shape and count < shape.high else None, symbol="add", hint=hint
        )
        buttons: tuple[tuple[str, bool, Handler, str], ...] = (
            ("left", self.chosen > 0, partial(self.move, -1), _("Moves the wave earlier.")),
            ("right", self.chosen < count - 1, partial(self.move, 1), _("Moves the wave later.")),
            ("delete", count > 1, self.remove, _("Deletes the wave (Delete).")),
        )
        for rect, (symbol, can, action, hint) in zip(others, buttons, strict=True):
            gui.button(canvas, rect, "", action if can else None, symbol=symbol, hint=hint, name=("wave", symbol))

    def _draw_wave(self, canvas: Canvas, position: int, cell: Rect, top: float, health: float) -> None:
        wave, is_chosen = self.waves[position], position == self.chosen
        total = wave.total if wave else 0
        hint = ngettext(
            "Wave {number} has {count} creature, with {health} health in all.",
            "Wave {number} has {count} creatures, with {health} health in all.",
            total,
        ).format(number=position + 1, count=numeral(total), health=numeral(health, ",.0f"))
        choose = partial(self.choose, position)
        if self._editor.gui.zone(cell, press=choose, hint=hint if wave else "", name=("wave", position)) or is_chosen:
            canvas.fill(cell, CHOSEN if is_chosen else HOVER)
        if is_chosen:
            draw_frame(canvas, cell, AMBER, 1)
        body, foot = rows(cell.inset(min(2, cell.width / 4), 2), REST, 38, gap=0)
        canvas.fill(Rect(body.x, top, body.width, body.bottom - top), with_alpha(AMBER, 0.16))
        if wave is None:
            draw_symbol(canvas, "mistake", foot.center_x, foot.center_y, ALARM)
        elif cell.width >= _NARROWEST_WITH_WORDS:
            above, below = rows(foot, 23, REST, gap=0)
            has_picture = above.width >= _WITH_PICTURE
            number, picture = spread(centred(_WITH_PICTURE, above.height, above), 2, 0)
            draw_label(
                canvas, str(position + 1), number if has_picture else above, 14, AMBER if is_chosen else TEXT, "display"
            )
            if has_picture and (kind := _mainstay(wave, self._editor.document.content.creatures)):
                draw_creature(canvas, kind, picture.inset(-6, -6))
            draw_label(canvas, numeral(wave.count), below, SMALL_FONT, DIM)


def _mainstay(wave: Assault, creatures: Mapping[str, CreatureKind]) -> CreatureKind | None:
    """Return the wave's first leader, or else the kind that has most of its health."""
    heaviest = max(wave.mix, key=lambda name: wave.mix[name] * whole_health(name, creatures))
    return creatures.get(wave.leaders[0] if wave.leaders else heaviest)
