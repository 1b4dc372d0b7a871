"""While a replay is watched, this takes the theatre's keys and draws its bar with the timeline and buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from redmire.console.errors import ConsoleError
from redmire.game.input.key_hints import KeyHints
from redmire.game.run.ticker import Ticker
from redmire.languages.formats import numeral, with_commas
from redmire.platform.events import Event, KeyDown, KeyUp, Pointer, SticksMoved
from redmire.render.canvas import Canvas, Rect
from redmire.render.text_fit import width_of
from redmire.replays.theatre import Theatre
from redmire.resources.errors import ResourceError
from redmire.screens.base import Screen
from redmire.screens.run.field_view import FieldView
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.summary import tick_text
from redmire.translation import _, message_of, pgettext, translatable, translated
from redmire.ui.layout import REST, centred, columns, rows, spread_for
from redmire.ui.theme import ALARM, AMBER, BLOOD, DIM, GREEN, TEXT, draw_label, draw_plate, draw_slot, with_alpha
from redmire.ui.toasts import Toasts
from redmire.ui.widgets.timeline import draw_timeline, draw_tooltip, tick_at
from redmire.ui.wording.ranking import verdict_text

_BAR_WIDTH, _BAR_HEIGHT, _BAR_MARGIN = 936, 142, 10
_CREDITS_HEIGHT = 21
_SEE_THROUGH = 0.4
_SKIP_TICKS = 10 * TICKS_PER_SECOND
_PAN_UNITS_A_STEP = 12
_ZOOM_A_NOTCH, _ZOOM_A_STEP = 1.15, 1.025


class _Control(NamedTuple):
    """`keys` begins with the one that its button names, and ends with its pad button, if it has one."""

    keys: str
    act: Callable[[], object]
    label: Callable[[], str] | None = None  # None: it has no button
    repeats: bool = False


@dataclass(eq=False)
class Watching(Screen):
    theatre: Theatre
    ticker: Ticker
    view: FieldView
    hints: KeyHints
    toasts: Toasts

    def __post_init__(self) -> None:
        self._camera = self.context.viewport.camera
        self._controls = self._declare_controls()
        self._buttons = [control for control in self._controls if control.label]
        self._dragged_from: tuple[float, float] | None = None
        self._zoom_stick = 0.0

    def enter(self) -> None:
        self._dragged_from = None
        self._let_go_of_timeline()

    def handle(self, event: Event) -> bool:
        match event:
            case Pointer(x, y):
                self._follow_pointer(x, y)
            case SticksMoved(_, sticks):
                self._zoom_stick = -sticks.aim[1]
            case KeyUp("mouse1"):
                self._let_go_of_timeline()
            case KeyUp("mouse2"):
                self._dragged_from = None
            case KeyDown("mouse1"):
                self._click()
                return True
            case KeyDown("mouse2"):
                self._dragged_from = self.context.viewport.pointer
                return True
            case KeyDown(key):
                control = next((control for control in self._controls if key in control.keys.split()), None)
                if control and (control.repeats or not event.repeat):
                    self._use(control)
                return control is not None
        return False

    def update(self) -> None:
        self.theatre.step()
        dx, dy = self.view.controls.movement()
        if dx or dy:
            reach = _PAN_UNITS_A_STEP * self.context.viewport.scale
            self._camera.pan(dx * reach, dy * reach)
        if self._zoom_stick:
            self._camera.magnify(_ZOOM_A_STEP**self._zoom_stick)

    def draw(self, canvas: Canvas) -> None:
        viewing = self.theatre.viewing
        if viewing.hud:
            if self._shows_bar():
                self.view.space.take(self._bar())
            self.view.draw(canvas, self.theatre.playback.run)
        if self._shows_bar():
            with canvas.faded(_SEE_THROUGH if self._hides_a_trooper() else 1):
                self._draw_bar(canvas)

    @property
    def shows_cursor(self) -> bool:
        return self._shows_bar()

    def _declare_controls(self) -> list[_Control]:
        theatre, camera, viewport = self.theatre, self._camera, self.context.viewport

        def playing() -> str:
            if theatre.playback.over:
                return _("Again")
            return pgettext("a replay", "Play") if self.machine.paused else _("Pause")

        return [
            _Control("space pad_a", theatre.toggle_pause, playing),
            _Control("left down pad_left", lambda: theatre.change_speed(-1), lambda: _("Slower"), True),
            _Control("right up pad_right", lambda: theatre.change_speed(1), lambda: _("Faster"), True),
            _Control("comma pad_lt", lambda: self._step(-1), lambda: _("Step -"), True),
            _Control("period pad_rt", lambda: self._step(1), lambda: _("Step +"), True),
            _Control(
                "c pad_ls",
                self._toggle_camera,
                lambda: (
                    pgettext("what the camera does", "Follow")
                    if camera.fixed_at
                    else pgettext("what the camera does", "Roam")
                ),
            ),
            _Control("h pad_y", self._toggle_hud, lambda: _("No HUD") if theatre.viewing.hud else _("HUD")),
            _Control("i pad_down", theatre.mark_start, lambda: _("Mark in")),
            _Control("o pad_up", theatre.mark_end, lambda: _("Mark out")),
            _Control("e pad_back", self._export, lambda: _("Export")),
            _Control("t pad_x", self._take_over, lambda: _("Takeover")),
            _Control("escape pad_b", theatre.leave, lambda: _("Leave")),
            _Control("pageup pad_lb", lambda: self._skip(-_SKIP_TICKS), repeats=True),
            _Control("pagedown pad_rb", lambda: self._skip(_SKIP_TICKS), repeats=True),
            _Control("home", lambda: theatre.go_to(0)),
            _Control("end", lambda: theatre.go_to(theatre.playback.length)),
            _Control("mwheelup equals", lambda: camera.magnify(_ZOOM_A_NOTCH, viewport.pointer), repeats=True),
            _Control("mwheeldown minus", lambda: camera.magnify(1 / _ZOOM_A_NOTCH, viewport.pointer), repeats=True),
        ]

    def _use(self, control: _Control) -> None:
        try:
            control.act()
        except (ConsoleError, ResourceError) as error:
            self.context.log.error(str(error))
            self.toasts.show(message_of(error), alarm=True)

    def _export(self) -> None:
        export = self.theatre.start_export(*self.theatre.range)
        self.toasts.show(_("Exporting videos/{file}").format(file=export.path.name))

    def _take_over(self) -> None:
        alive = self.theatre.playback.run.world.players["alive"]
        unmanned = self.hints.desktop.players_without_pads(len(alive))
        if alive.any() and all(player in unmanned for player in alive.nonzero()[0]):
            raise ConsoleError(
                translatable("Player 1 is dead here: go back further, or plug in a gamepad for the others")
            )
        self.theatre.take_over()

    def _step(self, direction: int) -> None:
        self.machine.paused = True
        if direction > 0:
            self.ticker.single_tick()
        else:
            self._skip(-1)

    def _skip(self, ticks: int) -> None:
        wanted = self.theatre.viewing.wanted
        self.theatre.go_to((self.theatre.playback.run.ticks if wanted is None else wanted) + ticks)

    def _toggle_camera(self) -> None:
        if self._camera.fixed_at:
            self._camera.reset()
        else:
            self._camera.pan(0, 0)

    def _toggle_hud(self) -> None:
        self.theatre.viewing.hud ^= True

    def _click(self) -> None:
        (timeline, cells, __), pointer = self._layout(), self._pointer()
        if not self._bar().contains(*pointer):
            self.theatre.toggle_pause()
        elif timeline.y <= pointer[1] < timeline.bottom:
            self._scrub(dragging=True)
        for cell, button in zip(cells, self._buttons, strict=True):
            if cell.contains(*pointer):
                self.context.audio.play("sfx/ui_click")
                self._use(button)
                return

    def _follow_pointer(self, x: float, y: float) -> None:
        if self._dragged_from:
            self._camera.pan(self._dragged_from[0] - x, self._dragged_from[1] - y)
            self._dragged_from = x, y
        if self.theatre.viewing.scrubbing:
            self._scrub(dragging=True)

    def _scrub(self, *, dragging: bool) -> None:
        tick = tick_at(self._layout()[0], self._pointer()[0], self.theatre.playback.length)
        self.theatre.go_to(tick, scrubbing=dragging)

    def _let_go_of_timeline(self) -> None:
        if self.theatre.viewing.scrubbing:
            self._scrub(dragging=False)

    def _pointer(self) -> tuple[float, float]:
        return self.context.viewport.to_units(*self.context.viewport.pointer)

    def _shows_bar(self) -> bool:
        """With the HUD hidden, it shows while the pointer is on it."""
        viewing = self.theatre.viewing
        return viewing.controls and (viewing.hud or viewing.scrubbing or self._bar().contains(*self._pointer()))

    def _hides_a_trooper(self) -> bool:
        bar, places = self._bar(), self.theatre.playback.run.world.players[["x", "y"]].tolist()
        hidden = any(bar.contains(*self.context.viewport.on_screen(*place)) for place in places)
        return hidden and not (bar.contains(*self._pointer()) or self.theatre.viewing.scrubbing)

    def _bar(self) -> Rect:
        run = self.theatre.playback.run
        below = self.view.hud.foot_height(run, self.view.mode_views.of(run))
        foot = rows(Rect(0, 0, *self.context.viewport.size), REST, _BAR_HEIGHT + 2 * _BAR_MARGIN, below, gap=0)[1]
        return centred(_BAR_WIDTH, _BAR_HEIGHT, foot)

    def _layout(self) -> tuple[Rect, list[Rect], Rect]:
        """Return the places of the timeline, the buttons and the line of text."""
        __, timeline, buttons, line = rows(self._bar().inset(12, 6), _CREDITS_HEIGHT, 36, REST, 22, gap=3)
        words = [(button.label(), self._key_name(button)) for button in self._buttons if button.label]
        needs = [max(width_of(name, 11, "bold"), width_of(key, 11, "bold")) + 6 for name, key in words]
        return timeline.inset(10, 0), spread_for(buttons, needs, gap=3), line

    def _draw_bar(self, canvas: Canvas) -> None:
        theatre, playback, pointer = self.theatre, self.theatre.playback, self._pointer()
        timeline, cells, line = self._layout()
        draw_plate(canvas, self._bar())
        self._draw_credits(canvas)
        draw_timeline(canvas, timeline, playback, theatre.viewing)
        for cell, button in zip(cells, self._buttons, strict=True):
            self._draw_button(canvas, cell, button, lit=cell.contains(*pointer))
        clock, note, speed = columns(line.inset(4, 0), 130, REST, 130)
        now = tick_text(playback.run.ticks, 2 if self.machine.paused else 0)
        draw_label(canvas, f"{now} / {tick_text(playback.length)}", clock, 16, TEXT, "bold", "left")
        pace = _("ENDED") if playback.over else _("PAUSED") if self.machine.paused else _("REPLAY")
        draw_label(canvas, f"{pace}  {numeral(playback.speed, 'g')}x", speed, 15, AMBER, "display", "right")
        if playback.mismatch:
            draw_label(canvas, translated(playback.mismatch), note, 14, ALARM)
        elif export := theatre.export:
            text = _("Exporting {file}: {share}").format(file=export.path.name, share=numeral(export.share, ".0%"))
            draw_label(canvas, text, note, 14, GREEN, "bold")
        else:
            draw_label(canvas, self._camera_hint(), note, 14, DIM)
        if theatre.viewing.scrubbing or timeline.inset(-10, 0).contains(*pointer):
            draw_tooltip(canvas, timeline, pointer[0], playback)

    def _draw_credits(self, canvas: Canvas) -> None:
        """Say who played the run, and whether it was ranked."""
        if (ranking := self.theatre.viewing.ranking) is None:
            return
        names = with_commas(dict.fromkeys(self.theatre.viewing.names))
        line = rows(self._bar().inset(16, 6), _CREDITS_HEIGHT, REST)[0]
        left, right = columns(line, 420 * bool(names), REST)
        draw_label(canvas, _("Played by {names}").format(names=names) if names else "", left, 15, TEXT, "bold", "left")
        colour = {True: GREEN, False: AMBER, None: DIM}[ranking.ranked]
        draw_label(canvas, translated(verdict_text(ranking)), right, 15, colour, "bold", "right")

    def _draw_button(self, canvas: Canvas, cell: Rect, button: _Control, *, lit: bool) -> None:
        assert button.label
        draw_slot(canvas, cell)
        if lit:
            canvas.fill(cell.inset(2, 2), with_alpha(BLOOD, 0.35))
        name, key = rows(cell.inset(2, 4), REST, REST, gap=0)
        draw_label(canvas, button.label(), name, 13, TEXT, "bold")
        draw_label(canvas, self._key_name(button), key, 13, AMBER, "bold")

    def _key_name(self, button: _Control) -> str:
        key = button.keys.split()[-self.hints.desktop.pad_is_in_use]
        label = self.hints.desktop.key_label(key)
        return {",": _("Comma"), ".": _("Period")}.get(label, label)

    def _camera_hint(self) -> str:
        if self.hints.desktop.pad_is_in_use:
            back, on = map(self.hints.desktop.short_label, ("pad_lb", "pad_rb"))
            return _("The left stick moves the view  ·  the right stick zooms  ·  {back}, {on} skip 10 s").format(
                back=back, on=on
            )
        return _("{keys} or a right drag moves the view  ·  the wheel zooms  ·  Page Up, Down skip 10 s").format(
            keys=self.hints.move()
        )
