"""A grid of troopers against Expedition's danger levels. Picking an open cell chooses both for the next run."""

from dataclasses import dataclass
from functools import partial

from redmire.content.choices import Trooper
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.run.loadout import Loadout
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.render.text_fit import width_of
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.states.ids import State
from redmire.translation import _, pgettext
from redmire.ui.layout import REST, columns, rows, spread, spread_for, stack
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, TEXT, draw_label, draw_slot, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.panel_art import GOLD, IN_SHADOW, draw_entry, draw_fitted_image
from redmire.ui.wording.names import danger_text, waves_text
from redmire.ui.wording.progress import danger_blurb

_PER_PAGE, _GAP = 12, 3


@dataclass(eq=False)
class Dangers(MenuScreen):
    library: Library
    archive: Archive
    loadout: Loadout

    emblem, title_colour = "icons/danger/4", ALARM
    panel = FULL_PANEL

    def title(self) -> str:
        return _("Danger levels")

    def enter(self) -> None:
        self._content = self.library.content
        self._progress, self._levels = self.archive.progress(self._content), range(len(self._content.dangers) + 1)
        self._troopers, self._open = self.loadout.listed_troopers(), self.loadout.open(self._content.troopers)
        self._shown = 0
        super().enter()
        if (chosen := self.loadout.trooper(0)) in self._troopers and chosen:
            page, column = divmod(self._troopers.index(chosen), _PER_PAGE)
            self.show_page(page, column * len(self._levels) + self.loadout.danger)
        self.update()

    def widgets(self) -> list[Widget]:
        self._on_page, cells = self.paged(self._troopers, _PER_PAGE), list[Widget]()
        for trooper, column in zip(self._on_page, self._columns(self._areas()[2]), strict=True):
            for level, cell in zip(self._levels, stack(column, len(self._levels), _GAP), strict=True):
                choose = partial(self._choose, trooper, level) if self._is_open(trooper, level) else None
                title = _("{trooper}, danger {level}").format(trooper=trooper.shown_name, level=level)
                cells.append(Framed(cell, partial(self._draw_cell, trooper, level), title, action=choose))
        return [*cells, *self.buttons((_("Back"), self.back))]

    def caption(self) -> str:
        won = sum(self._progress.has_won(each.id, level) for each in self._troopers for level in self._levels)
        total = len(self._troopers) * len(self._levels)
        return pgettext("danger levels", "{count} of {total} won").format(count=won, total=total)

    def hint(self) -> str:
        return _("A win opens the next level for that trooper, and each level keeps the rules of those before it.")

    def update(self) -> None:
        super().update()
        if isinstance(self.menu.focus, Framed):
            self._shown = self.menu.index

    def draw_body(self, canvas: Canvas) -> None:
        if not self._on_page:
            return
        heads, labels, __, details = self._areas()
        column, shown_level = divmod(self._shown, len(self._levels))
        shown = self._on_page[min(column, len(self._on_page) - 1)]
        for trooper, cell in zip(self._on_page, self._columns(heads), strict=True):
            picture, name = rows(cell, REST, 16, gap=0)
            draw_fitted_image(canvas, trooper.icon, picture, WHITE if trooper in self._open else IN_SHADOW, 1)
            draw_label(
                canvas, trooper.shown_name, name.inset(_GAP / 2, 0), 12, AMBER if trooper is shown else DIM, "bold"
            )
        for level, cell in zip(self._levels, stack(labels, len(self._levels), _GAP), strict=True):
            blurb, (picture, words) = danger_blurb(self._content, level), columns(cell.inset(0, 10), 42, REST)
            number, name = stack(words, 2, gap=0)
            draw_fitted_image(canvas, blurb.icon, picture)
            draw_label(
                canvas, danger_text(level), number, 14, AMBER if level == shown_level else TEXT, "display", "left"
            )
            draw_label(canvas, blurb.name, name, 13, DIM, "bold", "left")
        draw_slot(canvas, details)
        who, what = spread(details.inset(14, 8), 2, gap=16)
        draw_entry(canvas, who, shown.icon, shown.shown_name, self._standing(shown, shown_level))
        draw_entry(canvas, what, *danger_blurb(self._content, shown_level), ALARM)

    def _areas(self) -> list[Rect]:
        """Return the places of the troopers, the levels, the cells and the details."""
        heads, middle, details = rows(self.body, 76, REST, 84)
        return [columns(heads, 128, REST)[1], *columns(middle, 128, REST), details]

    def _columns(self, area: Rect) -> list[Rect]:
        return spread_for(area, [width_of(each.shown_name, 11, "bold") + _GAP for each in self._on_page], _GAP)

    def _is_open(self, trooper: Trooper, level: int) -> bool:
        return trooper in self._open and level <= self.archive.open_danger(self._content, [trooper.id])

    def _standing(self, trooper: Trooper, level: int) -> str:
        waves = self._progress.most_waves(trooper.id, level)
        if trooper.unlocked_by and trooper not in self._open:
            return _("Locked. {goal}").format(goal=self._content.achievements[trooper.unlocked_by].shown_description)
        if not self._is_open(trooper, level):
            return _("Win at danger {level} to open this.").format(level=level - 1)
        if self._progress.has_won(trooper.id, level):
            return _("Won. Your best is {waves}.").format(waves=waves_text(waves)) if waves else _("Won.")
        return _("Your best is {waves}.").format(waves=waves_text(waves)) if waves else _("Not tried yet.")

    def _draw_cell(self, trooper: Trooper, level: int, canvas: Canvas, cell: Rect) -> None:
        if self._progress.has_won(trooper.id, level):
            canvas.fill(cell.inset(2, 2), with_alpha(GOLD, 0.12 + 0.05 * level))
            draw_fitted_image(canvas, "icons/medal/won", cell.inset(8, 8))
        elif self._is_open(trooper, level):
            waves = self._progress.most_waves(trooper.id, level)
            canvas.fill(cell.inset(2, 2), (1, 1, 1, 0.07))
            draw_label(canvas, str(waves) if waves else "–", cell, 22, TEXT if waves else FAINT, "display")
        else:
            canvas.icon("ui/lock", cell.center_x, cell.center_y, 18, with_alpha(WHITE, 0.3))

    def _choose(self, trooper: Trooper, level: int) -> None:
        self.loadout.choose_trooper(0, trooper)
        self.loadout.choose_danger(level)
        self.machine.request(State.PLAY_MENU)
