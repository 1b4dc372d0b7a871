"""A quest's timeline: the ruler with the playhead and par, the waves over their pressure, and the prompts."""

from functools import partial

from msgspec.structs import replace

from redmire.content.mechanisms import Wave
from redmire.content.schema import QuestPrompt
from redmire.editor.pressure import pressure_of
from redmire.platform.events import Event, KeyDown, KeyUp, Pointer
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import BACKDROP, EDGE, PANE, RAISED, SMALL_FONT, SUNKEN
from redmire.screens.editor.quest.axis import TimeAxis, within_limits
from redmire.screens.editor.quest.lanes import DoubleClick, WaveLanes
from redmire.screens.editor.quest.marks import PRESSURE, draw_pressure
from redmire.screens.editor.quest.selection import WaveSelection
from redmire.storage.summary import clock_text
from redmire.translation import N_, _
from redmire.ui.layout import REST, rows
from redmire.ui.theme import ALARM, AMBER, BLUE, DIM, FAINT, GREEN, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_frame

ZOOM_STEP = 1.25
_RULER, _PROMPT_LANE, _SCROLL_BAR = 24, 22, 10
_LABEL_WIDTH, _CURVE_COLUMN, _EDGE_SCROLL = 48, 2, 0.012


class Timeline:
    def __init__(self, editor: EditorContext, selection: WaveSelection) -> None:
        self._editor, self._gui, self._selection = editor, editor.gui, selection
        self.axis = TimeAxis()
        self.lanes = WaveLanes(editor, selection, self.axis, self.snap)
        self.snaps = True
        self._curve = pressure_of((), {})
        self._curve_draft: dict[int, Wave] = {}
        self._mistaken: set[int] = set()
        self._prompts: dict[int, QuestPrompt] = {}
        self._par = 0.0
        self._panning: tuple[str, float, float] | None = None  # These are the button, and the time and height held.
        self._grabbed_at = 0.0
        self._clicks = DoubleClick()

    @property
    def end(self) -> float:
        return max([self._par, *(wave.at + wave.over for wave in self._selection.list.waves)])

    def refresh(self) -> None:
        document, selection = self._editor.document, self._selection
        quest, depth = document.content.quests.get(selection.quest_id), len(selection.list.place)
        self._prompts, self._par = selection.prompts, quest.par_seconds if quest else 0
        mistakes = document.problems_under(selection.list.place)
        self._mistaken = {int(each.place[depth]) for each in mistakes if len(each.place) > depth}
        self._renew_curve()

    def snap(self, time: float) -> float:
        """Things snap to the grid, to the playhead, and to the ends of the waves that are not selected."""
        if self.snaps == self._gui.alt:
            return within_limits(time)
        selection = self._selection
        others = (wave for position, wave in enumerate(selection.list.waves) if position not in selection.positions)
        return self.axis.snapped(
            time, [selection.moment, *(end for wave in others for end in (wave.at, wave.at + wave.over))]
        )

    def update(self) -> None:
        """A drag past either side scrolls."""
        x, axis = self._gui.pointer[0], self.axis
        if self.lanes.follow and (side := (x > axis.rect.right) - (x < axis.rect.x)):
            axis.scroll_to(axis.start + side * axis.length * _EDGE_SCROLL)
            self.lanes.follow()

    def handle(self, event: Event) -> bool:
        (x, y), axis = self._gui.pointer, self.axis
        match event:
            case KeyDown("mouse2" | "mouse3" as key) if axis.rect.contains(x, y):
                self._panning = key, axis.time_at(x), y + self.lanes.scroll.offset
            case Pointer() if self._panning and self._panning[0] in self._gui.held:
                axis.scroll_to(axis.start + self._panning[1] - axis.time_at(x))
                self.lanes.scroll.offset = self._panning[2] - y
            case KeyUp(key) if self._panning and key == self._panning[0]:
                self._panning = None
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.axis.rect = area
        ruler, lanes, prompts, scroll_bar = rows(area, _RULER, REST, _PROMPT_LANE, _SCROLL_BAR, gap=1)
        for part, colour in ((ruler, PANE), (lanes, SUNKEN), (prompts, PANE), (scroll_bar, BACKDROP)):
            canvas.fill(part, colour)
        self._gui.zone(area, wheel=self._turn_wheel)
        if self._selection.draft != self._curve_draft:
            self._renew_curve()
        self._draw_ruler(canvas, ruler, lanes)
        values = self._curve.over(self.axis.time_at(lanes.x), self.axis.end, max(1, int(lanes.width / _CURVE_COLUMN)))
        draw_pressure(canvas, lanes.inset(0, 4).moved(0, 4), values, self._curve.peak)
        self.lanes.draw(canvas, lanes, self._turn_wheel, self._mistaken)
        self._draw_prompts(canvas, prompts)
        self._draw_scroll_bar(canvas, scroll_bar)
        self._draw_par(canvas, ruler, prompts.bottom)
        self._draw_playhead(canvas, ruler, prompts.bottom)
        _draw_lane_name(canvas, _("Pressure"), lanes.right, lanes.bottom - 12, PRESSURE, SUNKEN)
        if not any(self.axis.x_of(each.at + each.duration) > prompts.right - 90 for each in self._prompts.values()):
            _draw_lane_name(canvas, _("Prompts"), prompts.right, prompts.center_y, FAINT, PANE)
        self._draw_deaths(canvas, lanes)

    def _renew_curve(self) -> None:
        selection = self._selection
        self._curve_draft = selection.draft
        waves = [selection.draft.get(position, wave) for position, wave in enumerate(selection.list.waves)]
        self._curve = pressure_of(waves, self._editor.document.content.creatures)

    def _turn_wheel(self, turn: int) -> None:
        axis = self.axis
        if self._gui.shift:
            axis.scroll_to(axis.start - turn * axis.length / 8)
        else:
            axis.zoom(ZOOM_STEP**turn, axis.time_at(self._gui.pointer[0]))

    def _draw_ruler(self, canvas: Canvas, ruler: Rect, lanes: Rect) -> None:
        axis, hint = self.axis, _("Click or drag to choose the moment from which F5 plays.")
        self._gui.zone(ruler, press=self._move_playhead, drag=self._move_playhead, hint=hint, name="ruler")
        for time in axis.marks(axis.grid):
            canvas.fill(Rect(axis.x_of(time), ruler.bottom - 4, 1, 4), EDGE)
        step = axis.step_of(_LABEL_WIDTH)
        for time in axis.marks(step):
            x = axis.x_of(time)
            canvas.fill(Rect(x, ruler.y + 6, 1, ruler.height - 6), FAINT)
            canvas.fill(Rect(x, lanes.y, 1, lanes.height), (1, 1, 1, 0.05))
            text = clock_text(time, step < 1)
            label = Rect(x + 4, ruler.y, canvas.measure(text, SMALL_FONT), ruler.height)
            if label.right <= ruler.right and not (self._par and label.overlaps(self._par_flag(canvas, ruler)[1])):
                canvas.text(text, label.x, ruler.y + 11, SMALL_FONT, DIM, shadow=False)

    def _move_playhead(self) -> None:
        time, starts = self.axis.time_at(self._gui.pointer[0]), (wave.at for wave in self._selection.list.waves)
        self._selection.moment = time if self.snaps == self._gui.alt else self.axis.snapped(time, starts)

    def _draw_playhead(self, canvas: Canvas, ruler: Rect, bottom: float) -> None:
        x = self.axis.x_of(self._selection.moment)
        canvas.fill(Rect(x - 1, ruler.y + 8, 2, bottom - ruler.y - 8), with_alpha(AMBER, 0.9))
        canvas.icon("ui/arrow", x, ruler.y + 9, 19, AMBER, angle=1.5708)

    def _par_flag(self, canvas: Canvas, ruler: Rect) -> tuple[str, Rect]:
        x, text = self.axis.x_of(self._par), _("Par {time}").format(time=clock_text(self._par))
        width = canvas.measure(text, SMALL_FONT, "bold") + 12
        left = x if ruler.x <= x < ruler.x + width + 20 else x - width + 1
        return text, Rect(left, ruler.y + 3, width, ruler.height - 5)

    def _draw_par(self, canvas: Canvas, ruler: Rect, bottom: float) -> None:
        if not self._par:
            return
        x, (text, flag) = self.axis.x_of(self._par), self._par_flag(canvas, ruler)
        hint = _("Drag to set the time to beat for a medal.")
        is_hovered = self._gui.zone(
            flag, press=self._grab, drag=self._move_par, release=self._set_par, hint=hint, name="par"
        )
        for y in range(int(ruler.bottom), int(bottom) - 3, 8):
            canvas.fill(Rect(x, y, 1, 4), with_alpha(GREEN, 0.8))
        canvas.fill(flag, (0.2, 0.42, 0.15, 1) if is_hovered else (0.13, 0.28, 0.1, 1))
        draw_frame(canvas, flag, GREEN, 1)
        draw_label(canvas, text, flag, SMALL_FONT, TEXT, "bold")

    def _grab(self, time: float | None = None) -> None:
        """Note how far the pointer is from the time that it drags, which is par's unless one is given."""
        self._grabbed_at = self.axis.time_at(self._gui.pointer[0]) - (self._par if time is None else time)

    def _dragged_to(self) -> float:
        return self.snap(self.axis.time_at(self._gui.pointer[0]) - self._grabbed_at)

    def _move_par(self) -> None:
        self._par = max(1, round(self._dragged_to()))

    def _set_par(self) -> None:
        document, selection = self._editor.document, self._selection
        if (quest := document.content.quests.get(selection.quest_id)) and quest.par_seconds != self._par:
            with document.change(N_("Set par")):
                document.set((*selection.place, "par"), self._par)

    def _draw_prompts(self, canvas: Canvas, lane: Rect) -> None:
        axis, hint = self.axis, _("Prompts are hints for the player. Double-click here to add one.")
        self._gui.zone(lane, press=self._press_prompt_lane, hint=hint, name="prompts")
        for position, prompt in self._prompts.items():
            bar = Rect(axis.x_of(prompt.at), lane.y + 2, max(14, prompt.duration * axis.scale - 1), lane.height - 4)
            zone = partial(self._gui.zone, press=partial(self._grab_prompt, position), release=self._save_prompt)
            is_hovered = zone(bar, drag=self._move_prompt, hint=prompt.text, name=("prompt", position))
            is_hovered |= zone(Rect(bar.right - 5, bar.y, 6, bar.height), drag=self._move_prompt_end, hint=prompt.text)
            canvas.fill(bar, (0.17, 0.32, 0.48, 1) if is_hovered else (0.12, 0.23, 0.35, 1))
            draw_frame(canvas, bar, AMBER if position == self._selection.prompt else with_alpha(BLUE, 0.6), 1)
            if bar.width > 30:
                draw_label(canvas, prompt.text, bar.inset(5, 0), SMALL_FONT, TEXT, align="left")

    def _press_prompt_lane(self) -> None:
        self._selection.select(())
        if self._clicks.is_second(*self._gui.pointer):
            self._selection.add_prompt(self.snap(self.axis.time_at(self._gui.pointer[0])))

    def _grab_prompt(self, position: int) -> None:
        if prompt := self._prompts.get(position):
            self._selection.select_prompt(position)
            self._grab(prompt.at)

    def _move_prompt(self) -> None:
        if (position := self._selection.prompt) is not None and position in self._prompts:
            self._prompts[position] = replace(self._prompts[position], at=self._dragged_to())

    def _move_prompt_end(self) -> None:
        if (position := self._selection.prompt) is not None and (prompt := self._prompts.get(position)):
            end = self.snap(self.axis.time_at(self._gui.pointer[0]))
            self._prompts[position] = replace(prompt, duration=max(0.5, round(end - prompt.at, 2)))

    def _save_prompt(self) -> None:
        document, selection = self._editor.document, self._selection
        if (position := selection.prompt) is not None and position in self._prompts:
            old, new = selection.prompts.get(position), self._prompts[position]
            with document.change(N_("Move a prompt")):
                for name in ("at", "duration"):
                    if old and getattr(old, name) != getattr(new, name):
                        document.set((*selection.place, "prompts", position, name), getattr(new, name))

    def _draw_deaths(self, canvas: Canvas, lanes: Rect) -> None:
        if trial := self._editor.workshop.trials.get(self._selection.quest_id):
            with canvas.faded(0.35 if trial.is_stale(self._editor.document.content) else 1):
                for result in trial.losses:
                    x = self.axis.x_of(result.moment)
                    canvas.fill(Rect(x, lanes.y, 1, lanes.height), with_alpha(ALARM, 0.5))
                    canvas.icon("ui/skull", x, lanes.bottom - 11, 18)

    def _draw_scroll_bar(self, canvas: Canvas, track: Rect) -> None:
        axis = self.axis
        whole = max(self.end * 1.08, axis.end)
        thumb = Rect(track.x + axis.start / whole * track.width, track.y + 2, axis.length / whole * track.width, 6)
        is_on_thumb, start = thumb.x <= self._gui.pointer[0] <= thumb.right, axis.start

        def follow() -> None:
            origin = self._gui.pressed_at[0] if is_on_thumb else thumb.center_x
            axis.scroll_to(min(start + (self._gui.pointer[0] - origin) / track.width * whole, whole - axis.length))

        is_hovered = self._gui.zone(track, press=follow, drag=follow)
        canvas.fill(
            thumb._replace(width=max(6, thumb.width)),
            AMBER if is_hovered else RAISED if whole == axis.length else FAINT,
        )


def _draw_lane_name(canvas: Canvas, name: str, right: float, y: float, colour: Colour, ground: Colour) -> None:
    """It has a ground of its own, so that no line crosses it."""
    width = canvas.measure(name, SMALL_FONT, "bold") + 12
    plate = Rect(right - width - 6, y - 9, width, 18)
    canvas.fill(plate, ground)
    draw_label(canvas, name, plate, SMALL_FONT, colour, "bold")
