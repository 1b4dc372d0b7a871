"""After the last quest, dawn rises over the mire."""

from dataclasses import dataclass

from redmire.content.achievements import Achievement
from redmire.content.choices import Twist
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.run.loadout import Loadout
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import SLIDE_MS, Callback, MenuScreen
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import State
from redmire.translation import N_, _
from redmire.ui.layout import REST, STAGE, columns, rows, spread, stack
from redmire.ui.theme import AMBER, BLACK, DIM, TEXT, clamp, draw_label, draw_plate, ease_out, with_alpha
from redmire.ui.widgets.basic import Button, Widget
from redmire.ui.widgets.dawn import draw_dawn
from redmire.ui.widgets.panel_art import GOLD, draw_creature, draw_entry, draw_fitted_text, draw_spotlight
from redmire.ui.wording.names import played_text

_STORY = (
    N_("The Mire King sinks into the mud that made him."),
    N_("For the first time since you landed, nothing comes."),
    N_("You count your rounds, then the hills."),
    N_("The ground is red as far as you can see, and all of it is yours."),
)
_MOST_BOSSES = 5
# In seconds from the start.
_STORY_AT, _LINE_GAP, _BOSSES_AT, _BOSS_GAP, _TOTALS_AT, _END = 1.5, 3.0, 15.0, 1.2, 22.0, 24.0


@dataclass(eq=False)
class Ending(MenuScreen):
    library: Library
    archive: Archive
    loadout: Loadout

    panel = STAGE.inset(20, 0)

    @property
    def seconds(self) -> float:
        return self.steps / TICKS_PER_SECOND

    def title(self) -> str:
        return _("The mire is still")

    def enter(self) -> None:
        content = self.library.content
        progress = self.archive.progress(content)
        self._bosses = [creature for creature in content.creatures.values() if creature.boss][:_MOST_BOSSES]
        self._count()
        last, ladder = list(content.quests)[-1], list(content.difficulties.values())[1:]
        self._harder = [level for level in ladder if not progress.medals(last, level.id).won][:2]
        for_quests = [each for each in content.achievements.values() if each.quest or each.measure == "quests"]
        earned = [each for each in for_quests if each.id in progress.achieved]
        self._opened: list[Achievement | Twist] = [*earned[len(self._harder) - 3 :], *self._harder]
        super().enter()

    def reword(self) -> None:
        super().reword()
        self._count()

    def _count(self) -> None:
        content = self.library.content
        totals, progress = self.archive.profile.totals(), self.archive.progress(content)
        medals = sum(sum(progress.medals(quest, level)) for quest in content.quests for level in content.difficulties)
        self._totals = [
            (_("Kills"), numeral(totals.kills)),
            (_("Time played"), played_text(totals.ticks)),
            (_("Deaths"), numeral(totals.deaths)),
            (_("Medals"), str(medals)),
            (
                _("Achievements"),
                _("{count} of {total}").format(count=len(progress.achieved), total=len(content.achievements)),
            ),
        ]

    def widgets(self) -> list[Widget]:
        """The buttons stand at the right, clear of the trooper."""
        first: list[tuple[str, Callback]] = [(_("Skip"), self._skip)]
        if self.seconds >= _END:
            first = [
                (_("On to {difficulty}").format(difficulty=level.shown_name), self._try_harder)
                for level in self._harder[:1]
            ]
        entries = [*first, (_("Main menu"), self.back)]
        cells = columns(self.button_row._replace(width=STAGE.right - self.body.x - 12), REST, 224, 170)[-len(entries) :]
        return [Button(cell, label, action=action) for cell, (label, action) in zip(cells, entries, strict=True)]

    def update(self) -> None:
        super().update()
        if self.steps == _END * TICKS_PER_SECOND:
            self._skip()

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def draw(self, canvas: Canvas) -> None:
        draw_dawn(canvas, self.seconds, _END)
        with canvas.shifted(*self.context.viewport.stage_origin):
            self._draw_story(canvas)
            self._draw_bosses(canvas)
            with canvas.faded(self._shown(_TOTALS_AT)):
                self._draw_totals(canvas)
            with canvas.faded(0.55 + 0.45 * self._shown(_TOTALS_AT)):
                for widget in self.menu.widgets:
                    widget.draw(canvas)
        canvas.fill(canvas.bounds, with_alpha(BLACK, 1 - clamp(self.machine.timeline / SLIDE_MS)))

    def _shown(self, since: float) -> float:
        return ease_out((self.seconds - since) / 1.5)

    def _areas(self) -> list[Rect]:
        """Return the places of the title, the bosses, the view, the totals and what is now unlocked."""
        return rows(self.body._replace(y=30, height=self.body.bottom - 30), 64, 160, REST, 72, 82)

    def _draw_story(self, canvas: Canvas) -> None:
        lines = stack(self._areas()[1].moved(0, -30), len(_STORY))
        with canvas.faded(1 - self._shown(_BOSSES_AT - 1.5)):
            for place, (cell, line) in enumerate(zip(lines, _STORY, strict=True)):
                colour = with_alpha(TEXT, self._shown(_STORY_AT + place * _LINE_GAP))
                draw_label(canvas, _(line), cell, 25, colour, "bold")

    def _draw_bosses(self, canvas: Canvas) -> None:
        title, row, *__ = self._areas()
        draw_label(canvas, self.title().upper(), title, 48, with_alpha(GOLD, self._shown(_BOSSES_AT)), "display")
        for place, (cell, boss) in enumerate(zip(spread(row, _MOST_BOSSES), self._bosses, strict=False)):
            shown = self._shown(_BOSSES_AT + (place + 0.5) * _BOSS_GAP)
            picture, name = rows(cell.moved(0, 14 * (1 - shown)), REST, 24, gap=0)
            with canvas.faded(shown):
                draw_spotlight(canvas, picture, AMBER)
                draw_creature(canvas, boss, picture.inset(0, -8), self.steps // 3)
                draw_fitted_text(canvas, boss.shown_name, name, 17, TEXT)

    def _draw_totals(self, canvas: Canvas) -> None:
        *__, totals, opened = self._areas()
        for cell, (name, value) in zip(spread(totals, len(self._totals)), self._totals, strict=True):
            draw_plate(canvas, cell)
            above, below = rows(cell.inset(8, 10), REST, 18, gap=0)
            draw_fitted_text(canvas, value, above, 24, GOLD)
            draw_label(canvas, name, below, 14, DIM)
        for cell, entry in zip(spread(opened, len(self._opened)), self._opened, strict=True):
            draw_plate(canvas, cell)
            heading = (
                _("{difficulty} awaits").format(difficulty=entry.shown_name)
                if isinstance(entry, Twist)
                else entry.shown_name
            )
            text = _("Every quest again, for new medals.") if isinstance(entry, Twist) else entry.shown_description
            draw_entry(canvas, cell.inset(12, 8), entry.icon, heading, text, AMBER)

    def _skip(self) -> None:
        self.steps = int(_END * TICKS_PER_SECOND)
        widgets = self.widgets()
        self.menu.show(widgets, len(widgets) - 1)

    def _try_harder(self) -> None:
        self.loadout.choose_difficulty(self._harder[0])
        self.machine.request(State.QUEST_SELECT)
