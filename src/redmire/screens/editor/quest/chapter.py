"""A chapter's page: its quests in order, each with its pressure, par, proof and latest trial."""

from functools import partial

from redmire.content.errors import Place
from redmire.content.schema import Quest
from redmire.editor.entries import quests_of
from redmire.editor.page_levels import own_level
from redmire.editor.pressure import PressureCurve, pressure_of
from redmire.editor.trial import SEEDS
from redmire.maps import proofs
from redmire.maps.package import MapError, MapPackage, read_map
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Scroll
from redmire.screens.editor.look import (
    EDGE,
    FONT,
    HOVER,
    PANE,
    SMALL_FONT,
    SUNKEN,
    draw_heading,
    draw_note,
    draw_symbol,
)
from redmire.screens.editor.page import Page
from redmire.screens.editor.playing.trial_tool import OUTCOME_COLOURS, difficulty_text, summary_of
from redmire.screens.editor.quest.marks import draw_pressure
from redmire.storage.summary import clock_text, tick_text
from redmire.translation import N_, _, message_of, translated
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, GREEN, TEXT, draw_label
from redmire.ui.widgets.panel_art import draw_creature

_ROW, _HEADING, _CURVE_COLUMN, _MOST_CREATURES = 58, 30, 2, 6


class ChapterPage(Page):
    keys = (("F6", N_("Have the autopilot try every quest of the chapter")),)

    def __init__(self, editor: EditorContext, place: Place) -> None:
        super().__init__(editor, place)
        self.proofs: dict[str, tuple[str, str, Colour]] = {}  # Each has a word, a hint and a colour.
        self._ids: list[str] = []
        self._curves: dict[str, PressureCurve] = {}
        self._unchecked: list[str] = []
        self._package: MapPackage | None = None
        self._scroll = Scroll()

    def refresh(self) -> None:
        content = self.document.content
        self._ids = quests_of(self.document, str(self.place[1]))
        quests = [content.quests[quest] for quest in self._ids if quest in content.quests]
        self._curves = {quest.id: pressure_of(quest.waves, content.creatures) for quest in quests}
        self._unchecked, self._package = list(self._ids), None

    def hint(self) -> str:
        return _("Click a quest to open it. F6 has the autopilot try them all.")

    def update(self) -> None:
        """Proofs are judged against the files, one in each step."""
        if self._unchecked and self.document.is_saved and not (self.gui.typing or self.gui.is_dragging):
            quest = self._unchecked.pop(0)
            self.proofs[quest] = self._proof_of(quest)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if not self._ids:
            draw_note(canvas, _("This chapter has no quests yet. Add one in the list on the left."), area)
            return
        heading, body = rows(area.inset(10, 6), _HEADING, REST, gap=0)
        titles = _("Quest"), _("Pressure"), _("Par"), _("Proof"), _("Trial")
        for title, cell in zip(titles, _cells(heading), strict=True):
            draw_heading(canvas, title, cell)
        with self.gui.scrolled(canvas, body, self._scroll, len(self._ids) * _ROW) as top:
            for number, quest in enumerate(self._ids):
                if self.gui.shows(row := Rect(body.x, top + number * _ROW, body.width, _ROW - 3)):
                    self._draw_row(canvas, row, quest)

    def _proof_of(self, quest: str) -> tuple[str, str, Colour]:
        try:
            self._package = self._package or read_map(self.document.folder, decode_art=False)
        except MapError as error:
            return _("Unknown"), translated(message_of(error)), DIM
        replay, objection = proofs.kept(self.document.folder, self._package, quest)
        if replay:
            return tick_text(replay.result.ticks), _("Your win is kept as this quest's proof."), GREEN
        if objection:
            return _("Outdated"), translated(objection), AMBER
        return _("None yet"), _("Win this quest from the start, and your run is kept as its proof."), FAINT

    def _draw_row(self, canvas: Canvas, row: Rect, quest_id: str) -> None:
        place, quest = ("quests", quest_id), self.document.content.quests.get(quest_id)
        name, curve, par, proof, trial = _cells(row)
        zone = partial(self.gui.zone, press=partial(self.editor.go_to, place))
        word, hint, colour = self.proofs.get(quest_id, ("", "", DIM))
        is_hovered = zone(row, hint=quest.shown_description if quest else "", name=("quest", quest_id)) | zone(
            proof, hint=hint
        )
        canvas.fill(row, PANE)
        if is_hovered:
            canvas.fill(row, HOVER)
        upper, lower = rows(name.inset(0, 4), REST, REST, gap=0)
        taken = draw_label(canvas, quest_id, upper, FONT, AMBER, "bold", "left")
        title = str(self.document.value((*place, "name")) or "")
        draw_label(canvas, title, columns(upper, taken, REST, gap=8)[1], FONT, TEXT, "bold", "left")
        if quest is None or self.document.problems_under(place):
            draw_label(canvas, _("It has a mistake."), lower, SMALL_FONT, ALARM, align="left")
        else:
            self._draw_creatures(canvas, lower, quest)
        if quest and quest_id in self._curves:
            self._draw_curve(canvas, curve.inset(0, 5), quest)
            draw_label(canvas, clock_text(quest.par_seconds), par, FONT, TEXT if quest.par else DIM, "bold", "left")
        if colour == GREEN:
            draw_symbol(canvas, "check", proof.x + 7, proof.center_y, GREEN)
            proof = columns(proof, 14, REST)[1]
        draw_label(canvas, word, proof, FONT, colour, "bold", "left")
        self._draw_trial(canvas, trial, quest_id)

    def _draw_creatures(self, canvas: Canvas, cell: Rect, quest: Quest) -> None:
        creatures = self.document.content.creatures
        for number, creature in enumerate(list(dict.fromkeys(wave.creature for wave in quest.waves))[:_MOST_CREATURES]):
            draw_creature(canvas, creatures[creature], Rect(cell.x - 5 + number * 24, cell.center_y - 16, 32, 32))

    def _draw_curve(self, canvas: Canvas, cell: Rect, quest: Quest) -> None:
        """All curves have one scale, so that the quests can be compared."""
        quests = self.document.content.quests
        length = max(wave.at + wave.over for each in self._curves if each in quests for wave in quests[each].waves) + 25
        canvas.fill(cell, SUNKEN)
        values = self._curves[quest.id].over(0, length, max(1, int(cell.width / _CURVE_COLUMN)))
        draw_pressure(canvas, cell.inset(0, 1), values, max(curve.peak for curve in self._curves.values()))
        if quest.par_seconds < length:
            canvas.fill(Rect(cell.x + cell.width * quest.par_seconds / length, cell.y, 1, cell.height), GREEN)

    def _draw_trial(self, canvas: Canvas, cell: Rect, quest_id: str) -> None:
        trial, level = self.editor.workshop.trials.get(quest_id), own_level(self.document.content, quest_id)
        if not (trial and level):
            draw_label(canvas, _("Not tried"), cell, FONT, FAINT, "bold", "left")
            return
        is_stale, (words, marks) = trial.is_stale(level.content), rows(cell.inset(0, 9), REST, 9, gap=4)
        hint, colour = summary_of(trial, is_stale=is_stale)
        self.gui.zone(cell, press=partial(self.editor.go_to, ("quests", quest_id)), hint=hint)
        figures = _("{wins} of {tries}, {difficulty}").format(
            wins=len(trial.wins), tries=len(trial.results), difficulty=difficulty_text(trial, level)
        )
        draw_label(canvas, _("Out of date") if is_stale else figures, words, 13, colour, "bold", "left")
        colours = [OUTCOME_COLOURS[result.outcome] for result in trial.results] + [EDGE] * len(SEEDS)
        with canvas.faded(0.35 if is_stale else 1):
            for mark, each in zip(spread(marks, len(SEEDS), 2), colours, strict=False):
                canvas.fill(mark, each)


def _cells(row: Rect) -> list[Rect]:
    return columns(row.inset(12, 0), max(120, row.width * 0.24), REST, 46, 80, min(112, row.width * 0.19), gap=8)
