"""The page of a mode: its arena with its allies and, for a siege, its rings and its waves."""

from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from redmire.content.errors import Place
from redmire.content.schema import BASE_MODE, Mode
from redmire.editor.arena_edits import own_arena
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.ally_placer import AllyPlacer
from redmire.screens.editor.arenas.controls import TOOLBAR, InspectorColumn, draw_banner, draw_tabs
from redmire.screens.editor.arenas.field_picture import SWITCHES_WIDTH, FieldPicture
from redmire.screens.editor.arenas.siege_marks import SiegeMarks, gates_of
from redmire.screens.editor.arenas.siege_waves import WAVES_HEIGHT, SiegeWaves
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form import Form
from redmire.screens.editor.look import FONT, PANE
from redmire.screens.editor.mistake_wording import mistake_text
from redmire.screens.editor.page import Page
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import ALARM, DIM, draw_label

_PAGE_KEYS = {"pageup": -1, "pagedown": 1}
_AROUND_THE_FORT = 1.2  # A siege opens on this many times its outer ring.


class ModePage(Page):
    keys = (*AllyPlacer.keys, *SiegeWaves.keys, *FieldPicture.keys)

    def __init__(self, editor: EditorContext, place: Place) -> None:
        super().__init__(editor, place)
        self.form = Form(editor, place, without=("allies", "siege"))
        self.picture = FieldPicture(editor)
        self.placer = AllyPlacer(editor, (*place, "allies"))
        self.waves = SiegeWaves(editor, (*place, "siege", "waves"), on_choice=partial(self._open_tab, "wave"))
        self._marks = SiegeMarks(editor, (*place, "siege"))
        self._siege_form = Form(editor, (*place, "siege"), without=("waves",))
        self._wave_form = Form(editor, (*self.waves.place, 0))
        self._mode: Mode | None = None
        self._tab = "mode"
        self._columns = {tab: InspectorColumn(self.gui) for tab in ("mode", "siege", "wave", "allies")}

    def refresh(self) -> None:
        content, is_first = self.document.content, self._mode is None
        mode = content.modes.get(str(self.place[1])) or self._stand_in()
        ground = content.arenas[mode.terrain].ground if mode.terrain in content.arenas else mode.ground
        self._mode = mode = replace(mode, ground=ground, allies=tuple(self.placer.posts.values()))
        world = self.picture.lay(mode).run.world
        self.waves.refresh()
        if is_first and mode.siege:
            reach = max(mode.siege.yard, mode.siege.distance) * _AROUND_THE_FORT
            self.picture.fit(Rect(world.width / 2, world.height / 2, 0, 0).inset(-reach, -reach))

    def show(self, place: Place) -> None:
        match place[len(self.place) :]:
            case ("siege", "waves", int(position), *__):
                self.waves.choose(position)
                self._follow_wave().show(place)
            case ("siege", str(field), *__) if field != "waves":
                self._open_tab("siege")
                self._siege_form.show(place)
            case ("allies", *__):
                self._open_tab("allies")
                self.placer.show(place)
            case (field, *__) if field != "siege":
                self._open_tab("mode")
                self.form.show(place)

    def hint(self) -> str:
        return self.placer.hint() or self.picture.warning()

    def update(self) -> None:
        self.picture.update()

    def handle(self, event: Event) -> bool:
        return self.placer.handle(event) or self._use_key(event) or self.picture.handle(event)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        top, middle, bottom = rows(area, TOOLBAR, REST, WAVES_HEIGHT * self._is_siege, gap=1)
        with self.gui.clipped(canvas, middle):
            self._draw_view(canvas, middle)
        canvas.fill(top, PANE)
        paint, words, switches = columns(top.inset(6, 5), 190, REST, SWITCHES_WIDTH, gap=10)
        is_own = self.document.value((*self.place, "terrain")) in self.document.ids("arenas")
        hint = _("Goes to the arena's page.") if is_own else _("Gives the mode an arena of its own, and goes to it.")
        label = _("Edit the arena") if self._mode and self._mode.expedition else _("Paint the arena")
        self.gui.button(canvas, paint, label, self._go_to_arena, symbol="brush", hint=hint)
        if self._is_siege:
            draw_label(canvas, _("The sides differ from run to run."), words, FONT, DIM, align="left")
            self.waves.draw(canvas, bottom)
        self.picture.draw_switches(canvas, switches)

    def draw_inspector(self, canvas: Canvas, area: Rect) -> None:
        tabs = {"mode": _("Mode")}
        if self._is_siege:
            tabs |= {"siege": _("Siege"), "wave": _("Wave {number}").format(number=self.waves.chosen + 1)}
        if not (self._mode and (self._mode.expedition or self._mode.quests)):
            tabs["allies"] = _("Allies")
        if self.placer.chosen is not None:
            self._tab = "allies"
        self._tab = self._tab if self._tab in tabs else "mode"
        sections = {
            "mode": self.form.draw_at,
            "siege": self._siege_form.draw_at,
            "wave": self._follow_wave().draw_at,
            "allies": self.placer.draw_at,
        }
        rest = draw_tabs(canvas, self.gui, area, tabs, self._tab, self._open_tab)
        self._columns[self._tab].draw(canvas, rest, sections[self._tab])

    @property
    def _is_siege(self) -> bool:
        return bool(self._mode and self._mode.siege) or self.document.own((*self.place, "siege")) is not None

    def _stand_in(self) -> Mode:
        """Return what can be shown of a mode that the content lacks because of a mistake."""
        fields, mode = {"id": "stand_in", "name": "-", "description": "-"}, self.document.content.modes[BASE_MODE]
        for field in ("arena", "ground", "terrain", "siege"):
            with suppress(msgspec.ValidationError):
                mode = msgspec.convert(more := fields | {field: self.document.own((*self.place, field))}, Mode)
                fields = more
        return mode

    def _open_tab(self, tab: str) -> None:
        self._tab, self.placer.chosen, self.placer.armed = tab, None, ""

    def _follow_wave(self) -> Form:
        if self._wave_form.place[-1] != self.waves.chosen:
            self._wave_form = Form(self.editor, (*self.waves.place, self.waves.chosen))
        return self._wave_form

    def _use_key(self, event: Event) -> bool:
        if not (isinstance(event, KeyDown) and self._is_siege):
            return False
        if event.key in _PAGE_KEYS:
            self.waves.choose(self.waves.chosen + _PAGE_KEYS[event.key])
        elif self._tab == "wave" and event.key == "delete":
            self.waves.remove()
        elif self._tab == "wave" and event.ctrl and event.letter == "d":
            self.waves.add()
        else:
            return False
        return True

    def _draw_view(self, canvas: Canvas, rect: Rect) -> None:
        from redmire.sim.modes.siege import sides_of  # It brings in Numba, which the menus do not wait for.

        siege, waves = self._mode and self._mode.siege, self.waves
        wave = waves.waves[waves.chosen] if siege and waves.waves else None
        sides = sides_of(wave, waves.chosen, self.editor.paint_kit.seed) if wave else []
        self.picture.start_routes_at(gates_of(self.editor.view, siege, sides) if siege else None)
        self.picture.draw(canvas, rect)
        if siege:
            self._marks.draw(canvas, siege, sides)
        self.placer.draw(canvas)
        if mistakes := self.document.problems_under(self.placer.place):
            draw_banner(canvas, self.gui, rect, mistake_text(mistakes[0]), ALARM)

    def _go_to_arena(self) -> None:
        self.editor.go_to(("arenas", own_arena(self.document, self.place)))
