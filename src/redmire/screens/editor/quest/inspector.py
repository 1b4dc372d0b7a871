"""The quest page's inspector. It shows the selected wave or prompt, or else the quest itself."""

from collections import Counter
from functools import lru_cache, partial

from redmire.content.errors import Place
from redmire.editor import entries
from redmire.editor.arena_edits import own_arena
from redmire.editor.formations import SHAPE_FIELDS
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.ally_placer import AllyPlacer
from redmire.screens.editor.arenas.controls import draw_heading_at, draw_text_at
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form import PITCH, Form
from redmire.screens.editor.gui import Scroll
from redmire.screens.editor.look import FONT, MARGIN, ROW, draw_heading, draw_symbol
from redmire.screens.editor.quest.field import QuestField
from redmire.screens.editor.quest.palettes import WavePalettes
from redmire.screens.editor.quest.selection import WaveSelection
from redmire.translation import N_, _, ngettext
from redmire.ui.layout import REST, columns, spread
from redmire.ui.theme import AMBER, DIM, TEXT, draw_label
from redmire.ui.widgets.panel_art import draw_creature
from redmire.ui.wording.names import name_in

_FIRST_FIELDS = ("name", "description", "start_weapon", "weapon_drops", "par", "terrain")
_WAVE_FIELDS = ("creature", "count", "at", "over", "toughness", "shape")
_WAVE_FORM_HEIGHT = len(_WAVE_FIELDS) * PITCH  # The totals of several waves take the same room.
_MOST_TOTALS = 4
_PROMPT_FIELDS = ("text", "at", "duration")
_PROMPT_KEYS = "{move}, {aim}, {fire}, {reload}, {ability}, {swap}, {take}, {perk}, {help}"


class QuestInspector:
    def __init__(self, editor: EditorContext, selection: WaveSelection, field: QuestField, allies: AllyPlacer) -> None:
        self._editor, self._gui, self._selection, self._field = editor, editor.gui, selection, field
        self._allies, self._palettes = allies, WavePalettes(editor, selection)
        self._first = Form(editor, selection.place, fields=_FIRST_FIELDS)
        self._rest = Form(editor, selection.place, without=(*_FIRST_FIELDS, "waves", "prompts"))
        self._form = lru_cache(2)(partial(Form, editor))
        self._scrolls = {False: Scroll(), True: Scroll()}  # The second is for a wave or a prompt.
        self._height = 0.0

    def show(self, place: Place) -> None:
        if len(place) > 2 and place[2] not in ("waves", "prompts"):
            (self._first if place[2] in _FIRST_FIELDS else self._rest).show(place)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        selection = self._selection
        has_selection = bool(selection.positions) or selection.prompt is not None
        with self._gui.scrolled(canvas, area, self._scrolls[has_selection], self._height) as top:
            draw = self._draw_selection if has_selection else self._draw_quest
            self._height = draw(canvas, area.x + MARGIN, top + MARGIN, area.width - 2 * MARGIN) - top + MARGIN

    def _draw_quest(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        gui = self._gui
        y = draw_heading_at(canvas, _("Quest"), x, y - 4, width)
        y = self._first.draw_at(canvas, x, y, width) + 4
        new, paint = spread(Rect(x, y, width, ROW), 2)
        gui.button(canvas, new, _("New arena"), self._new_arena, symbol="add", hint=_("Make an arena for this quest."))
        hint = _("Go to the quest's arena. One of the game's is copied into the map first.")
        gui.button(canvas, paint, _("Paint it"), self._paint, symbol="brush", hint=hint)
        y = self._allies.draw_at(canvas, x, draw_heading_at(canvas, _("Allies"), x, y + ROW + 6, width), width)
        return self._rest.draw_at(canvas, x, draw_heading_at(canvas, _("More"), x, y, width), width)

    def _draw_selection(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        gui, selection = self._gui, self._selection
        back, title, duplicate, delete = columns(Rect(x, y, width, ROW), 84, REST, 30, 30)
        hint = _("Show the quest's own fields (Esc).")
        gui.button(canvas, back, _("Quest"), partial(selection.select, ()), symbol="left", hint=hint)
        gui.button(canvas, delete, "", selection.delete, symbol="delete", hint=_("Delete"), name="delete selected")
        y, many, title = y + ROW + 8, len(selection.positions), title.inset(4, 0)
        if selection.prompt is not None:
            draw_heading(canvas, _("Prompt"), title)
            y = self._form((*selection.place, "prompts", selection.prompt), _PROMPT_FIELDS).draw_at(canvas, x, y, width)
            text = _("These become the player's keys: {keys}").format(keys=_PROMPT_KEYS)
            return draw_text_at(canvas, text, x, y + 6, width)
        hint = _("Duplicate (Ctrl+D)")
        gui.button(canvas, duplicate, "", selection.duplicate, symbol="copy", hint=hint, name="duplicate waves")
        if selection.only is not None:
            draw_heading(canvas, _("Wave"), title)
            return self._draw_wave(canvas, selection.only, x, y, width)
        draw_heading(canvas, ngettext("{count} wave", "{count} waves", many).format(count=many), title)
        self._draw_totals(canvas, x, y, width)
        return self._draw_palettes(canvas, x, y + _WAVE_FORM_HEIGHT, width)

    def _draw_palettes(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        return self._palettes.draw_shapes(canvas, x, self._palettes.draw_creatures(canvas, x, y, width), width)

    def _draw_wave(self, canvas: Canvas, position: int, x: float, y: float, width: float) -> float:
        """What depends on the shape lies below the palettes, so that they stay under the pointer."""
        wave, place = self._selection.wave(position), (*self._selection.list.place, position)
        below = self._form(place, _WAVE_FIELDS).draw_at(canvas, x, y, width)
        y = self._draw_palettes(canvas, x, max(below, y + _WAVE_FORM_HEIGHT), width)
        if fields := SHAPE_FIELDS.get(wave.shape):
            y = self._form(place, fields).draw_at(canvas, x, y, width) + 4
        for warning in self._field.warnings(wave):
            draw_symbol(canvas, "mistake", x + 9, y + 9, AMBER)
            y = draw_text_at(canvas, warning, x + 24, y, width - 24, AMBER)
        return y

    def _draw_totals(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        creatures, totals = self._editor.document.content.creatures, Counter[str]()
        for wave in self._selection.waves:
            totals[wave.creature] += wave.count
        for creature, total in totals.most_common(_MOST_TOTALS):
            picture, name, number = columns(Rect(x, y, width, ROW), ROW, REST, 80)
            if creature in creatures:
                draw_creature(canvas, creatures[creature], picture.inset(-4, -4))
            draw_label(canvas, name_in(creatures, creature), name, FONT, DIM, align="left")
            draw_label(canvas, numeral(total), number, FONT, TEXT, "bold", "right")
            y += ROW
        return draw_text_at(canvas, _("Drag them together, or change their counts with Up and Down."), x, y + 6, width)

    def _new_arena(self) -> None:
        document = self._editor.document
        with document.change(N_("Add an arena")):
            if document.value(terrain := (*self._selection.place, "terrain")):
                entries.clear(document, terrain)
            self._paint()

    def _paint(self) -> None:
        """An arena that is made for the quest is painted on its chapter's ground."""
        document, known = self._editor.document, self._editor.document.ids("arenas")
        ground = document.value(("chapters", self._selection.quest_id.partition(".")[0], "ground"))
        with document.change(N_("Add an arena")):
            if (arena := own_arena(document, self._selection.place)) not in known and ground:
                document.set(("arenas", arena, "ground"), ground)
        self._editor.go_to(("arenas", arena))
