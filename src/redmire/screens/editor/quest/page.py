"""A quest's page: the field above, the timeline below, and in the inspector whatever is selected."""

from functools import partial

from redmire.content.errors import Place
from redmire.languages.formats import numeral, numerals
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.ally_placer import AllyPlacer
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Handler
from redmire.screens.editor.look import EDGE, FONT, PANE, SMALL_FONT
from redmire.screens.editor.page import Page
from redmire.screens.editor.quest.field import QuestField
from redmire.screens.editor.quest.inspector import QuestInspector
from redmire.screens.editor.quest.selection import WaveSelection
from redmire.screens.editor.quest.timeline import ZOOM_STEP, Timeline
from redmire.storage.summary import clock_text
from redmire.translation import N_, _, ngettext
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import AMBER, DIM, draw_label
from redmire.ui.wording.names import name_in

_TOOL_ROW, _LEAST_TIMELINE, _LEAST_FIELD = 34, 130, 120
_COUNT_KEYS = {"up": 1, "equals": 1, "kp_plus": 1, "down": -1, "minus": -1, "kp_minus": -1}
_SIDE_KEYS = {"left": -1, "right": 1}


class QuestPage(Page):
    keys = (
        (N_("N or double click"), N_("Add a wave")),
        ("P", N_("Add a prompt")),
        (N_("Shift+click, Ctrl+A"), N_("Select several waves, or all")),
        (N_("Comma, full stop"), N_("Select the wave before or after")),
        (N_("Left, Right"), N_("Move the waves, or else the playhead")),
        (N_("Up, Down, wheel"), N_("Change the selected waves' count")),
        (N_("Ctrl+C, X, V, D"), N_("Copy, cut, paste, duplicate")),
        (N_("Home, End"), N_("Go to the start or the last wave")),
        (N_("Wheel, right drag"), N_("Zoom, and scroll")),
        (N_("Alt+drag"), N_("Drag without snapping")),
        ("W", N_("Show or hide the creatures' routes")),
        ("F", N_("Show the whole quest")),
    )

    def __init__(self, editor: EditorContext, place: Place) -> None:
        super().__init__(editor, place)
        self.selection = WaveSelection(editor, str(place[1]))
        self.timeline = Timeline(editor, self.selection)
        self.field = QuestField(editor, self.selection)
        self._allies = AllyPlacer(editor, (*place, "allies"))
        self._inspector = QuestInspector(editor, self.selection, self.field, self._allies)
        self._timeline_height: float | None = None  # It follows the window until it is dragged.
        self._is_new = True
        self._moment = self.selection.moment

    def refresh(self) -> None:
        self.selection.drop_what_is_gone()
        self.timeline.refresh()
        self.field.refresh()
        if self._is_new:
            self._is_new = False
            self._fit()

    def show(self, place: Place) -> None:
        selection = self.selection
        match place[2:4]:
            case ("waves", int(position)) if position < len(selection.list.waves):
                selection.select(selection.positions if position in selection.positions else [position])
                self.timeline.axis.reveal(selection.wave(position).at)
            case ("prompts", int(position)) if self.document.value(place[:4]) is not None:
                selection.select_prompt(position)
            case (name, *__) if name not in ("waves", "prompts", "par"):
                selection.select(())
                self._allies.show(place)
        self._inspector.show(place)

    def hint(self) -> str:
        selection, hovered = self.selection, self.timeline.lanes.hovered
        if hovered is not None and hovered < len(selection.list.waves):
            wave = selection.wave(hovered)
            creature = name_in(self.document.content.creatures, wave.creature)
            return _(
                "{count} × {creature} at {time}, over {seconds} s. Drag it, or select it and turn the wheel."
            ).format(
                count=wave.count,
                creature=creature,
                time=numerals(clock_text(wave.at, 1)),
                seconds=numeral(wave.over, "g"),
            )
        return self._allies.hint() or _("Double-click the timeline to add a wave. F5 plays from the playhead.")

    def handle(self, event: Event) -> bool:
        if self._allies.handle(event) or self.timeline.handle(event) or self.editor.view.handle(event):
            return True
        if not (isinstance(event, KeyDown) and (action := self._action_for(event))):
            return False
        action()
        if event.key != "mouse1" and not self.gui.is_dragging and self.selection.only is not None:
            self.timeline.axis.reveal(self.selection.waves[0].at)
        return True

    def update(self) -> None:
        self.field.update()
        if not self.gui.is_dragging:  # A change from outside ends a drag without a release.
            self.timeline.lanes.cancel_drag()
        self.timeline.update()
        if self._moment != self.selection.moment:
            self._moment = self.selection.moment
            if not self.timeline.axis.start <= self._moment <= self.timeline.axis.end:
                self.timeline.axis.reveal(self._moment)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        wanted = self._timeline_height or canvas.bounds.height * 0.28
        height = max(_LEAST_TIMELINE, min(wanted, area.height - _TOOL_ROW - _LEAST_FIELD))
        field, tools, timeline = rows(area, REST, _TOOL_ROW, height, gap=1)
        self.field.draw(canvas, field, self.timeline.lanes.hovered)
        if self.selection.positions:
            self._allies.chosen, self._allies.armed = None, ""
        if self.editor.view.run:
            with self.gui.clipped(canvas, field):
                self._allies.draw(canvas)
        with self.gui.clipped(canvas, timeline):
            self.timeline.draw(canvas, timeline)
        self._draw_tools(canvas, tools, partial(self._resize, area.bottom))

    def draw_inspector(self, canvas: Canvas, area: Rect) -> None:
        self._inspector.draw(canvas, area)

    def _action_for(self, event: KeyDown) -> Handler | None:
        selection, key = self.selection, event.key
        has_selection = bool(selection.positions) or selection.prompt is not None
        if self.gui.is_dragging:
            return self.timeline.lanes.cancel_drag if key == "escape" else None
        if event.ctrl:
            shortcuts: dict[str, Handler | None] = {
                "a": partial(selection.select, range(len(selection.list.waves))),
                "c": selection.copy,
                "x": self._cut,
                "v": selection.paste,
                "d": selection.duplicate if has_selection else None,
            }
            return shortcuts.get(event.letter)
        if event.alt:
            return None
        if key in _SIDE_KEYS:
            return partial(self._step_aside, _SIDE_KEYS[key] * self.timeline.axis.grid * (5 if event.shift else 1))
        if key in _COUNT_KEYS and selection.positions:
            return partial(selection.change_count, _COUNT_KEYS[key] * (5 if event.shift else 1))
        if (key == "mouse1" and self.editor.view.rect.contains(*self.gui.pointer)) or (
            key == "escape" and has_selection
        ):
            return partial(selection.select, ())
        if key in ("delete", "backspace") and has_selection:
            return selection.delete
        last = max((wave.at for wave in selection.list.waves), default=0)
        letters: dict[str, Handler] = {
            "n": self._add,
            "p": self._add_prompt,
            "f": self._fit,
            "w": self.field.switch_routes,
        }
        others: dict[str, Handler] = {
            "insert": self._add,
            "comma": partial(selection.select_next, -1),
            "period": partial(selection.select_next, 1),
            "home": partial(self._go_to, 0),
            "end": partial(self._go_to, last),
        }
        return letters.get(event.letter) or others.get(key)

    def _draw_tools(self, canvas: Canvas, row: Rect, resize: Handler) -> None:
        gui, selection, timeline = self.gui, self.selection, self.timeline
        canvas.fill(row, PANE)
        if gui.zone(row, drag=resize, hint=_("Drag up or down to share out the room."), name="divider"):
            canvas.fill(row._replace(height=2), EDGE)
        clock, wave, prompt, totals, snap, routes, less, more, fit = columns(
            row.inset(8, 4), 62, 88, 100, REST, 70, 26, 26, 26, 26, gap=4
        )
        draw_label(canvas, numerals(clock_text(selection.moment, 1)), clock, 17, AMBER, "bold", "left")
        gui.button(canvas, wave, _("Wave"), self._add, symbol="add", hint=_("Add a wave at the playhead (N)."))
        gui.button(
            canvas, prompt, _("Prompt"), self._add_prompt, symbol="add", hint=_("Add a prompt at the playhead (P).")
        )
        waves = selection.list.waves
        count = sum(each.count for each in waves)
        words = [
            ngettext("{count} wave", "{count} waves", len(waves)).format(count=numeral(len(waves))),
            ngettext("{count} creature", "{count} creatures", count).format(count=numeral(count)),
        ]
        text = "  ·  ".join(words)
        gui.zone(totals, drag=resize, hint=text)
        if canvas.measure(text, SMALL_FONT) <= totals.width - 16:
            draw_label(canvas, text, totals.inset(8, 0), FONT, DIM)
        hint = _("Snap to the grid, the playhead and other waves. Alt does the opposite.")
        gui.button(canvas, snap, _("Snap"), self._toggle_snapping, chosen=timeline.snaps, hint=hint)
        hint, is_on = _("Shows or hides the creatures' routes (W)."), self.editor.paint_kit.shows_routes
        gui.button(canvas, routes, "", self.field.switch_routes, symbol="routes", hint=hint, chosen=is_on)
        for rect, symbol, turn, hint in ((less, "less", -2, _("Zoom out.")), (more, "add", 2, _("Zoom in."))):
            zoom = partial(
                timeline.axis.zoom, ZOOM_STEP**turn, min(max(selection.moment, timeline.axis.start), timeline.axis.end)
            )
            gui.button(canvas, rect, "", zoom, symbol=symbol, hint=hint, name=("zoom", turn > 0))
        gui.button(canvas, fit, "", self._fit, symbol="fit", hint=_("Show the whole quest (F)."))

    def _resize(self, bottom: float) -> None:
        self._timeline_height = max(_LEAST_TIMELINE, bottom - self.gui.pointer[1] - _TOOL_ROW / 2)

    def _toggle_snapping(self) -> None:
        self.timeline.snaps ^= True

    def _fit(self) -> None:
        self.timeline.axis.fit(self.timeline.end)
        self.field.fit()

    def _add(self) -> None:
        self.selection.add(self.selection.moment)

    def _add_prompt(self) -> None:
        self.selection.add_prompt(self.selection.moment)

    def _cut(self) -> None:
        if self.selection.positions:
            self.selection.copy()
            self.selection.delete()

    def _go_to(self, moment: float) -> None:
        self.selection.moment = moment

    def _step_aside(self, seconds: float) -> None:
        if self.selection.positions:
            self.selection.nudge(seconds)
        else:
            self.selection.moment += seconds
