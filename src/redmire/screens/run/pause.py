"""The pause menu works from the moment it is asked for, while the run's state is still on its way out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.input.desktop import Desktop
from redmire.game.run.launcher import Launcher
from redmire.game.run.lost_pads import LostPads
from redmire.game.settings import Settings
from redmire.languages.formats import numeral
from redmire.online.online import Online
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Rect
from redmire.replays.saves import Saves
from redmire.screens.base import SLIDE_MS, Callback, panel_body
from redmire.screens.over_play import MenuOverPlay
from redmire.sim.preview import sheet_of
from redmire.states.ids import RUN_STATES, State
from redmire.storage.summary import tick_text
from redmire.translation import _, pgettext
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.signs import palette_for
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, clamp, draw_figures, draw_label, draw_slot
from redmire.ui.widgets.basic import Button, Widget
from redmire.ui.widgets.build_sheet import draw_builds
from redmire.ui.widgets.code_button import CodeButton
from redmire.ui.widgets.stat_sheet import draw_heading, draw_sets, draw_stats
from redmire.ui.widgets.tabs import Tab, Tabs
from redmire.ui.wording.names import score_name
from redmire.ui.wording.run_caption import caption_of

if TYPE_CHECKING:
    from redmire.sim.run import Run

_ALONE, _WITH_BUILD = centred(400, 330), centred(930, 690)
_MENU_WIDTH, _BUTTON, _QUESTION, _FIGURE_ROW = 260, 52, 96, 32
_MANY_BUTTONS = 6  # buttons
_APPEARING_STEPS = 6
_STATS_WIDTH = 190


class _WayOut(NamedTuple):
    label: str
    question: str
    action: Callback
    consequence: str


@dataclass(eq=False)
class Pause(MenuOverPlay):
    launcher: Launcher
    saves: Saves
    desktop: Desktop
    online: Online
    lost_pads: LostPads
    settings: Settings

    def __post_init__(self) -> None:
        super().__post_init__()
        self._is_open = False
        self._asking: _WayOut | None = None
        self._tab = 0  # This is 0 for the builds, or 1 more than the player whose stats are shown.
        self._chosen: Callback | None = None  # before the state was entered
        self.machine.on_commit.append(lambda __: self._close_if_left())

    def is_coming(self) -> bool:
        """Return True if a run's screen should hand over to this one already."""
        coming = self.machine.state in RUN_STATES and self.machine.pending == State.PAUSE
        if coming:
            self.enter()
        return coming

    def enter(self) -> None:
        if not self._is_open:
            self._is_open, self._asking, self._chosen = True, None, None
            self.panel = _WITH_BUILD if self.session.run_on_screen else _ALONE
            super().enter()

    def reword(self) -> None:
        self._asking = None
        super().reword()

    def title(self) -> str:
        return self._title

    def widgets(self) -> list[Widget]:
        self._shown_for, is_paused = self._widget_inputs(), self.online.group.pause
        self._title = _("The fight goes on") if self.session.is_shared and not is_paused else _("Paused")
        self.title_colour = AMBER
        if self._asking:
            self._title, self.title_colour = self._asking.question, ALARM
        choices = self._answers(self._asking) if self._asking else self._choices()
        height = _BUTTON if len(choices) < _MANY_BUTTONS else _BUTTON * 0.85
        question = _QUESTION if self._asking else 0
        __, *rects, __ = rows(self._areas()[0], question, *[height] * len(choices), REST, gap=12)
        widgets: list[Widget] = [
            Button(rect.moved(0, -12), label, action=action)
            for rect, (label, action) in zip(rects, choices, strict=True)
        ]
        if (run := self.session.run_on_screen) and not run.mode.typing and not self._asking:
            widgets.append(self._tabs(run.header.players))
        if self.session.is_shared and not self._asking:
            widgets.append(CodeButton(self._areas()[-1], self.online.group.invite, self.desktop.copy, _("Invite")))
        elif self.session.run_on_screen and not self._asking and (code := self.launcher.code()):
            widgets.append(CodeButton(self._areas()[-1], code, self.desktop.copy, _("Code")))
        return widgets

    def handle(self, event: Event) -> bool:
        if self._chosen or (self.machine.is_leaving and self.machine.pending != State.PAUSE):
            return False
        return self.handle_back_key(event) or self._handle_turn_key(event) or self.menu.handle(event)

    def update(self) -> None:
        super().update()
        if self._shown_for != self._widget_inputs() and self.session.run_in_play:
            self.refresh_in_place()
        if self._chosen and self.machine.state is State.PAUSE:
            chosen, self._chosen = self._chosen, None
            self.attempt(chosen)

    def back(self) -> None:
        if self._asking:
            self._ask(None)
        else:
            self._choose(self._resume)

    def draw_body(self, canvas: Canvas) -> None:
        menu, caption, __, builds, __ = self._areas()
        if self.lost_pads.notice:
            draw_label(canvas, self.lost_pads.notice, rows(self.panel.moved(0, -34), 32, REST)[0], 22, ALARM, "bold")
        if self._asking:
            canvas.paragraph(self._asking.consequence, menu, 18, TEXT, "center")
        if run := self.session.run_on_screen:
            draw_label(canvas, caption_of(run), caption, 16, DIM, "bold", "left")
            if 0 < self._tab <= run.header.players and not run.mode.typing:
                self._draw_stats(canvas, builds, run)
            else:
                draw_builds(canvas, builds, run)
            figures = [(_("Time"), tick_text(run.ticks)), (_("Kills"), numeral(run.result().kills))]
            if run.mode.score in ("experience", "points"):
                figures.append((score_name(run.mode.score), numeral(run.score)))
            draw_figures(canvas, rows(menu, REST, _FIGURE_ROW * len(figures))[1], figures, 16)

    def dim(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, (0, 0, 0, 0.4 * self._presence()))

    @contextmanager
    def slid(self, canvas: Canvas, order: int) -> Iterator[None]:
        with canvas.shifted(*self.context.viewport.stage_origin), canvas.faded(self._presence()):
            yield

    def _widget_inputs(self) -> object:
        """The widgets are made anew when this changes."""
        return self.online.group.pause, self.online.group.invite, self.online.leads

    def _tabs(self, players: int) -> Tabs:
        names = [_("P{number} stats").format(number=player + 1) for player in range(players)]
        tabs = [
            Tab(name)
            for name in (pgettext("a trooper's weapons and perks", "Build"), *(names if players > 1 else [_("Stats")]))
        ]
        return Tabs(self._areas()[2], tabs, self._tab if self._tab <= players else 0, self._show_tab)

    def _show_tab(self, tab: int) -> None:
        self._tab = tab
        self.refresh()

    def _draw_stats(self, canvas: Canvas, area: Rect, run: Run) -> None:
        sheet, palette = sheet_of(run, self._tab - 1), palette_for(colour_blind=self.settings.colour_blind.on)
        draw_slot(canvas, area)
        stats, sets = columns(area.inset(10, 8), _STATS_WIDTH, REST, gap=14)
        draw_stats(canvas, draw_heading(canvas, stats, _("STATS")), sheet, sheet, palette)
        draw_sets(canvas, draw_heading(canvas, sets, _("SETS")), run.content, sheet, palette)

    def _presence(self) -> float:
        is_going = self.machine.is_leaving and self.machine.pending != State.PAUSE
        return clamp(self.machine.timeline / SLIDE_MS if is_going else self.steps / _APPEARING_STEPS)

    def _areas(self) -> list[Rect]:
        """Return the places of the buttons, the caption, the tabs, the builds and the code."""
        body = panel_body(self.panel)
        if not self.session.run_on_screen:
            return [body.inset(12, 4), body, body, body, body]
        top, code = rows(body, REST, 32, gap=10)
        menu, sheet = columns(top, _MENU_WIDTH, REST, gap=22)
        return [menu.inset(4, 0), *rows(sheet, 22, 30, REST, gap=4), code]

    def _choices(self) -> list[tuple[str, Callback]]:
        leaving: list[tuple[str, Callback]] = [(_("Resume"), self._resume), (_("Options"), self.go(State.OPTIONS))]
        if self.session.is_shared:
            leaving.append((self._pause_label(), self._pause_all))
        if self.session.run_in_play and (self.online.leads or not self.session.is_shared):
            leaving.append((_("Restart"), self.launcher.restart))
        if self.saves.can_suspend:
            leaving.append((_("Save and end") if self.session.is_shared else _("Save and quit"), self.saves.suspend))
        is_test = self.session.live is not None and self.session.live.is_test
        has_results = self.session.run_in_play and not (self.mods.launched or is_test)
        if is_test:
            leaving.append((_("Editor"), self.session.give_up))
        elif not has_results:
            way_out = self.go(State.MODS if self.mods.launched else State.MAIN_MENU)
            leaving.append((_("Main menu") if self.session.playback else _("Give up"), way_out))
        choices: list[tuple[str, Callback]] = [(label, partial(self._choose, action)) for label, action in leaving]
        ways_out = self._ways_out() if has_results else []
        return [*choices, *((way.label, partial(self._ask, way)) for way in ways_out)]

    def _ways_out(self) -> list[_WayOut]:
        if not self.session.is_shared or self.online.hosts:
            return [self._ending()]
        consequence = _("You leave the group and keep the run so far. You can come back to it.")
        leave = _WayOut(_("Leave"), _("Leave?"), self.online.leave, consequence)
        return [self._ending(), leave] if self.online.leads else [leave]

    def _ending(self) -> _WayOut:
        run = self.session.run_in_play
        if run and run.rules and run.rules.cannot_be_lost:
            end = self.online.end_the_run if self.session.is_shared else self.session.give_up
            return _WayOut(_("Retire"), _("Retire?"), end, _("The run ends here as a win. Its results follow."))
        if not self.session.is_shared:
            consequence = _("The run ends here and enters no score table. Its results follow.")
            return _WayOut(_("Give up"), _("Give up?"), self.session.give_up, consequence)
        consequence = _("The run ends here for everyone, and enters no score table.")
        return _WayOut(_("Give up"), _("Give up?"), self.online.end_the_run, consequence)

    def _pause_label(self) -> str:
        if self.online.group.pause:
            return _("Let all go on") if self.online.leads else _("Ask to go on")
        return _("Pause for all") if self.online.leads else _("Ask for a pause")

    def _pause_all(self) -> None:
        self.online.pause()
        self._resume()

    def _answers(self, way_out: _WayOut) -> list[tuple[str, Callback]]:
        return [(_("Keep playing"), partial(self._ask, None)), (way_out.label, partial(self._choose, way_out.action))]

    def _ask(self, asking: _WayOut | None) -> None:
        self._asking = asking
        self.context.guard.ask()
        self.menu.show(self.widgets())

    def _choose(self, action: Callback) -> None:
        if self.machine.state is State.PAUSE:
            self.attempt(action)
        else:
            self._chosen = action

    def _resume(self) -> None:
        if not self.machine.resume():
            self.machine.request(State.MAIN_MENU)

    def _close_if_left(self) -> None:
        self._is_open &= self.machine.state is State.PAUSE and self.machine.prev in RUN_STATES
