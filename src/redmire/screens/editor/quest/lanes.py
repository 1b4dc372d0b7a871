"""The timeline's lanes, in which each wave is a bar."""

import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from redmire.content.mechanisms import Wave
from redmire.editor.wave_list import pack_lanes
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.text_fit import SMALLEST_TEXT
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Scroll
from redmire.screens.editor.look import SMALL_FONT
from redmire.screens.editor.quest.axis import TimeAxis, within_limits
from redmire.screens.editor.quest.marks import colour_of
from redmire.screens.editor.quest.selection import WaveSelection
from redmire.translation import N_, _
from redmire.ui.theme import ALARM, AMBER, TEXT, with_alpha
from redmire.ui.widgets.panel_art import draw_creature, draw_frame

# These are a bar's least width and its lane's height. The first with which the lanes fit is taken, or else they scroll.
_SIZES = ((46, 28), (46, 22), (24, 22))
_CROWDED_SIZES = ((8, 11), (3, 5))  # With very many waves in view, bars may do without pictures and grips.
_CROWD = 100
_GRIP, _LEAST_DRAG, _DOUBLE_CLICK_SECONDS = 6, 4, 0.4


class DoubleClick:
    def __init__(self) -> None:
        self._last = (-_DOUBLE_CLICK_SECONDS, (0.0, 0.0))

    def is_second(self, x: float, y: float) -> bool:
        """Call this for each press."""
        (then, (old_x, old_y)), now = self._last, time.monotonic()
        is_second = now - then < _DOUBLE_CLICK_SECONDS and max(abs(x - old_x), abs(y - old_y)) < _LEAST_DRAG
        self._last = (now - _DOUBLE_CLICK_SECONDS * is_second, (x, y))
        return is_second


class WaveLanes:
    def __init__(self, editor: EditorContext, selection: WaveSelection, axis: TimeAxis, snap: Callable[[float], float]):
        self._editor, self._gui, self._selection, self._axis, self._snap = editor, editor.gui, selection, axis, snap
        self.scroll = Scroll()
        self.hovered: int | None = None
        self.follow: Callable[[], None] | None = None  # It brings the drag under way up to the pointer.
        self._packed_for: tuple[list[Wave], float, float] = ([], 0, 0)
        self._lanes: list[int] = []
        self._least_width, self._height = _SIZES[0]
        self._top = 0.0
        self._colours: dict[str, Colour] = {}
        self._grabbed = (0.0, 0.0)  # The drag began at this time, and this far below the first lane's top.
        self._has_moved = False
        self._band: Rect | None = None
        self._clicks = DoubleClick()

    def bar_of(self, position: int) -> Rect:
        wave, axis = self._selection.wave(position), self._axis
        width = max(self._least_width, wave.over * axis.scale)
        gap = 1 if self._is_crowded else 3
        return Rect(axis.x_of(wave.at), self._top + self._lanes[position] * self._height, width - 1, self._height - gap)

    def cancel_drag(self) -> None:
        self.follow, self._band, self._selection.draft = None, None, {}

    def draw(self, canvas: Canvas, area: Rect, wheel: Callable[[int], object], mistaken: set[int]) -> None:
        self._pack(area.height - 6)
        self.hovered, axis = None, self._axis
        self._colours = {kind.id: colour_of(kind) for kind in self._editor.document.content.creatures.values()}
        draw = self._draw_sliver if self._is_crowded else self._draw_bar
        height = (max(self._lanes, default=0) + 1) * self._height + 6
        with self._gui.scrolled(canvas, area, self.scroll, height) as top:
            self._top = top + 4
            self._gui.zone(
                area, press=self._press_ground, drag=self._drag, release=self._drop, wheel=wheel, name="lanes"
            )
            first, last, selected = axis.time_at(area.x - self._least_width), axis.end, self._selection.positions
            near = [
                position
                for position, wave in enumerate(self._selection.list.waves)
                if position not in selected and wave.at <= last and wave.at + wave.over >= first
            ]
            for group in (near, sorted(selected)):
                bars = [(position, bar) for position in group if (bar := self.bar_of(position)).overlaps(area)]
                for position, bar in bars:
                    draw(canvas, position, bar, is_mistaken=position in mistaken)
                self._draw_labels(canvas, [] if self._is_crowded else bars)
            if self._band:
                canvas.fill(self._band, with_alpha(AMBER, 0.12))
                draw_frame(canvas, self._band, AMBER, 1)

    def _pack(self, room: float) -> None:
        waves, scale = self._selection.list.waves, self._axis.scale
        if self._packed_for[0] is waves and self._packed_for[1:] == (scale, room):
            return
        self._packed_for = waves, scale, room
        share_in_view = self._axis.length / max([self._axis.length, *(wave.at for wave in waves)])
        for width, height in _CROWDED_SIZES if len(waves) * share_in_view > _CROWD else _SIZES:
            self._lanes = pack_lanes([(wave.at, wave.at + max(wave.over, width / scale) - 1e-6) for wave in waves])
            self._least_width, self._height = width, height
            if (max(self._lanes, default=0) + 1) * height <= room:
                break

    @property
    def _is_crowded(self) -> bool:
        return (self._least_width, self._height) in _CROWDED_SIZES

    def _draw_sliver(self, canvas: Canvas, position: int, bar: Rect, *, is_mistaken: bool) -> None:
        if bar.contains(*self._gui.pointer):
            self.hovered, colour = position, TEXT
        elif is_mistaken or position in self._selection.positions:
            colour = ALARM if is_mistaken else AMBER
        else:
            colour = self._colours.get(self._selection.wave(position).creature, ALARM)
        canvas.fill(bar, colour)

    def _draw_bar(self, canvas: Canvas, position: int, bar: Rect, *, is_mistaken: bool) -> None:
        wave, is_selected = self._selection.wave(position), position in self._selection.positions
        red, green, blue, __ = colour = self._colours.get(wave.creature, ALARM)
        is_hovered = self._offer(position, bar)
        light = 0.8 if is_selected else 0.68 if is_hovered else 0.55
        # The bright part is the time over which its creatures come.
        lasting = min(bar.width, max(2, wave.over * self._axis.scale))
        canvas.fill(bar, (red * light * 0.55, green * light * 0.55, blue * light * 0.55, 0.95))
        canvas.fill(bar._replace(width=lasting), (red * light, green * light, blue * light, 1))
        canvas.fill(Rect(bar.x, bar.bottom - 2, lasting, 2), colour)
        if is_selected or is_mistaken:
            draw_frame(canvas, bar, ALARM if is_mistaken else AMBER, 1.5)
        if is_hovered or is_selected:
            canvas.fill(Rect(bar.right - 5, bar.y + 6, 2, bar.height - 12), with_alpha(TEXT, 0.8))

    def _draw_labels(self, canvas: Canvas, bars: list[tuple[int, Rect]]) -> None:
        """Pictures and words are drawn kind by kind, since each change of texture is a draw call."""
        creatures, left = self._editor.document.content.creatures, self._axis.rect.x
        shown = [(self._selection.wave(position), bar, min(max(bar.x, left), bar.right - 23)) for position, bar in bars]
        for wave, bar, x in sorted(shown, key=lambda each: each[0].creature):
            if kind := creatures.get(wave.creature):
                draw_creature(canvas, kind, Rect(x - 3, bar.center_y - 16, 30, 30))
        for wave, bar, x in shown:
            if (room := bar.right - x - 26) >= 12:
                taken = canvas.text(numeral(wave.count), x + 24, bar.center_y - 1, 13, TEXT, "bold", fit=room + 2)
                name = kind.shown_name if (kind := creatures.get(wave.creature)) else wave.creature
                if canvas.measure(name, SMALLEST_TEXT) <= room - taken - 10:
                    canvas.text(name, x + 29 + taken, bar.center_y - 1, SMALL_FONT, TEXT, fit=room - taken - 10)

    def _offer(self, position: int, bar: Rect) -> bool:
        """Say what the mouse does on a bar, and return whether it is there."""
        zone = partial(self._gui.zone, drag=self._drag, release=self._drop)
        is_selected = position in self._selection.positions
        wheel = self._selection.change_count if is_selected and not (self._gui.ctrl or self._gui.shift) else None
        is_hovered = zone(bar, press=partial(self._grab, position, self._move), wheel=wheel, name=("wave", position))
        if bar.width > 3 * _GRIP:
            hint = _("Drag this end to spread the wave over more or less time.")
            end = Rect(bar.right - _GRIP, bar.y, _GRIP + 1, bar.height)
            is_hovered |= zone(
                end, press=partial(self._grab, position, self._move_end), hint=hint, name=("end", position)
            )
            if bar.width > self._least_width:
                is_hovered |= zone(
                    bar._replace(width=4), press=partial(self._grab, position, self._move_start), hint=hint
                )
        if is_hovered:
            self.hovered = position
        return is_hovered

    def _begin(self, follow: Callable[[], None] | None) -> None:
        x, y = self._gui.pointer
        self.follow, self._grabbed, self._has_moved = follow, (self._axis.time_at(x), y - self._top), False

    def _grab(self, position: int, move: Callable[[int], None]) -> None:
        selection = self._selection
        if self._gui.ctrl or self._gui.shift:
            selection.select(selection.positions ^ {position})
        elif position not in selection.positions:
            selection.select([position])
        self._begin(partial(move, position) if position in selection.positions else None)
        self.hovered = position

    def _press_ground(self) -> None:
        selection = self._selection
        self._pack(self._packed_for[2])
        slivers = range(len(self._lanes) if self._is_crowded else 0)
        if pointed := [each for each in slivers if self.bar_of(each).contains(*self._gui.pointer)]:
            self._grab(pointed[-1], self._move)
            return
        if self._clicks.is_second(*self._gui.pointer):
            selection.add(self._snap(self._axis.time_at(self._gui.pointer[0])))
            return
        kept = set(selection.positions) if self._gui.ctrl or self._gui.shift else set()
        selection.select(kept)
        self._begin(partial(self._stretch_band, kept))

    def _drag(self) -> None:
        (x, y), (old_x, old_y) = self._gui.pointer, self._gui.pressed_at
        self._has_moved |= max(abs(x - old_x), abs(y - old_y)) >= _LEAST_DRAG
        if self.follow and self._has_moved:
            self.follow()

    def _drop(self) -> None:
        is_click = self.follow and not (self._has_moved or self._gui.ctrl or self._gui.shift)
        self.follow = self._band = None
        if is_click and self.hovered is not None:
            self._selection.select([self.hovered])
        self._selection.commit(N_("Move waves"))

    def _stretch_band(self, kept: set[int]) -> None:
        (x, y), old_x, old_y = self._gui.pointer, self._axis.x_of(self._grabbed[0]), self._top + self._grabbed[1]
        band = self._band = Rect(min(x, old_x), min(y, old_y), abs(x - old_x), abs(y - old_y))
        self._pack(self._packed_for[2])
        self._selection.select(kept | {each for each in range(len(self._lanes)) if self.bar_of(each).overlaps(band)})

    def _dragged_by(self) -> float:
        return self._axis.time_at(self._gui.pointer[0]) - self._grabbed[0]

    def _saved(self, position: int) -> Wave | None:
        """Return a selected wave as the document has it. An undo may take it away during a drag."""
        return self._selection.list.waves[position] if position in self._selection.positions else None

    def _move(self, position: int) -> None:
        if wave := self._saved(position):
            self._selection.draft = self._selection.shifted(self._snap(wave.at + self._dragged_by()) - wave.at)

    def _move_end(self, position: int) -> None:
        if wave := self._saved(position):
            longer = self._snap(self._axis.time_at(self._gui.pointer[0])) - wave.at - wave.over
            self._change_each(lambda each: replace(each, over=within_limits(each.over + longer)))

    def _move_start(self, position: int) -> None:
        def started(each: Wave, later: float) -> Wave:
            at = within_limits(each.at + min(later, each.over))
            return replace(each, at=at, over=within_limits(each.at + each.over - at))

        if wave := self._saved(position):
            self._change_each(partial(started, later=self._snap(wave.at + self._dragged_by()) - wave.at))

    def _change_each(self, change: Callable[[Wave], Wave]) -> None:
        selection = self._selection
        selection.draft = {position: change(selection.list.waves[position]) for position in selection.positions}
