"""F5 plays the page's level from the chosen moment, and comes back. The run leaves nothing on disk but a proof."""

import dataclasses
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.errors import Place
from redmire.editor.moments import LeadUp, counts_waves, moment_of
from redmire.editor.page_levels import PageLevel, level_for, own_level
from redmire.editor.toml_edits import EditError
from redmire.editor.wave_list import LATEST
from redmire.game.recording.live_run import Purpose, RunRequest
from redmire.game.run.launcher import Launcher, OpenMap
from redmire.game.run.loadout import Loadout
from redmire.game.run.session import Session
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import EDGE, FONT, PANE
from redmire.screens.editor.page import EditorTool, Page
from redmire.screens.editor.playing.levels import (
    draw_stepper,
    full_header,
    moment_text,
    require_no_mistake,
    stamp_of,
)
from redmire.screens.editor.playing.playtest import Playtest, PlayVerdict
from redmire.states.ids import State
from redmire.states.machine import Machine, Rank
from redmire.translation import N_, _, message_of
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.theme import AMBER, TEXT, draw_bar, draw_label
from redmire.ui.toasts import Toasts
from redmire.ui.widgets.panel_art import draw_frame

_WORK_A_STEP = 200_000  # It is in creatures' ticks, about 10,000 a millisecond.
_BAR, _SECONDS_A_NOTCH = 34, 30


@dataclass(eq=False)
class PlayTool(EditorTool):
    editor: EditorContext
    machine: Machine[RunRequest]
    session: Session
    launcher: Launcher
    loadout: Loadout
    toasts: Toasts

    label, key, symbol = N_("Play"), "f5", "play"
    hint = N_("Play from the chosen moment (F5), or from the start (Shift+F5).")
    keys = (
        (N_("Shift+F5"), N_("Play from the start")),
        (N_("Ctrl+F5"), N_("Play the last test again")),
    )

    def __post_init__(self) -> None:
        self.verdict: PlayVerdict | None = None
        self._test: Playtest | None = None
        self._note: _LeadUpNote | None = None
        self._is_away = False
        self._last_key = KeyDown("")

    def use(self, page: Page) -> None:
        gui = self.editor.gui
        if (self._last_key.ctrl or gui.ctrl) and self._test:
            self._play(self._test.place, self._test.moment)
        else:
            has_playhead = page.place[0] in ("quests", "modes") and not (self._last_key.shift or gui.shift)
            self._play(page.place, self.editor.workshop.moments.get(str(page.place[1]), 0) if has_playhead else 0)

    def handle(self, event: Event) -> bool:
        """This hears events before any screen, since F5 leads back from every screen of a test play."""
        if not isinstance(event, KeyDown):
            return False
        self._last_key, live = event, self.session.live  # The editor does not know of a Shift held since the run.
        if not (event.key == self.key and live and live.retry):
            return False
        if event.ctrl and not event.repeat:
            live.retry()
        elif not event.repeat:
            self.session.close()
            if not self.machine.enter(State.EDITOR):
                self.machine.request(State.EDITOR, Rank.RUN_ENDED)
        return True

    def enter(self) -> None:
        if (test := self._test) and self._is_away:
            self._is_away, run = False, test.live.track.run
            self.toasts.hide()
            self.verdict = test.judge(self.editor.document.folder)
            if test.has_playhead and run.outcome != "won":  # Nothing is left to play after a win.
                self.editor.workshop.moments[test.level.id] = round(moment_of(run), 1)

    def update(self) -> None:
        if self._note and self.editor.gui.popup is not self._note:
            self._note = self._test = None
        if self._note and self._test:
            self._note.lead_up.advance(_WORK_A_STEP)
            if self._note.lead_up.is_done:
                self._note = None
                self.editor.gui.close_popup()
                self._begin(self._test)

    def close(self) -> None:
        self._test = self._note = self.verdict = None

    def draw_bar(self, canvas: Canvas, page: Page, area: Rect) -> Rect:
        level = own_level(self.editor.document.content, str(page.place[1])) if page.place[0] == "modes" else None
        if level and level.content.modes[level.id].siege:  # Its page chooses the wave.
            level = None
        test = self._test if self.verdict and self._test and self._test.place == page.place else None
        if not (level or test):
            return area
        bar, rest = rows(area, _BAR, REST, gap=1)
        canvas.fill(bar, PANE)
        chooser, words, retry, dismiss = columns(bar.inset(8, 4), 250 if level else 0, REST, 110, 26)
        if level:
            self._draw_moment(canvas, chooser, level)
        if test and self.verdict:
            gui, (text, colour) = self.editor.gui, self.verdict
            canvas.fill(bar._replace(width=3), colour)
            draw_label(canvas, text, words, FONT, colour, "bold", "left")
            gui.zone(words, hint=text)
            hint = _("Play again from the same moment (Ctrl+F5).")
            gui.button(
                canvas, retry, _("Retry"), partial(self._play, test.place, test.moment), symbol="reset", hint=hint
            )
            gui.button(canvas, dismiss, "", self._dismiss, symbol="remove", flat=True, hint=_("Hide this line."))
        return rest

    def _dismiss(self) -> None:
        self.verdict = None

    def _draw_moment(self, canvas: Canvas, rect: Rect, level: PageLevel) -> None:
        mode, moments = level.content.modes[level.id], self.editor.workshop.moments
        moment, plan = moments.get(level.id, 0), mode.expedition

        def step(direction: int) -> None:
            if plan:
                moments[level.id] = min(max(max(moment, 1) + direction, 1), len(plan.waves))
            else:
                notch = round(moment / _SECONDS_A_NOTCH) + direction
                moments[level.id] = min(max(notch * _SECONDS_A_NOTCH, 0), mode.time_limit or LATEST)

        text = _("F5 plays from {moment}").format(moment=moment_text(mode, moment))
        draw_stepper(self.editor.gui, canvas, rect, text, step, _("The autopilot plays up to there for you."), "moment")

    def _play(self, place: Place, moment: float) -> None:
        """Raises EditError."""
        self.editor.document.sync()
        require_no_mistake(self.editor)
        level, test = level_for(self.editor.document, place), self._test
        if test and test.lead_up and (test.place, test.level, test.moment) == (place, level, moment):
            self._retry(test)
            return
        self._test = test = self._new_test(place, level, moment)
        if test.lead_up:
            self._note = _LeadUpNote(self.editor, test.lead_up)
            self.editor.gui.open_popup(self._note)
        else:
            self._begin(test)

    def _new_test(self, place: Place, level: PageLevel, moment: float) -> Playtest:
        editor, content = self.editor, level.content
        usual = self.loadout.on_a_map(level.header, "", content)
        header = full_header(editor, level, replace(usual, troopers=level.header.troopers or usual.troopers))
        try:
            self.launcher.permit(Purpose.PLAY)
            live = self.launcher.test_run(header, OpenMap(stamp_of(editor), content, editor.workshop.art))
        except (ConsoleError, ValueError) as error:
            raise EditError(message_of(error)) from error
        is_later = moment > (1 if counts_waves(live.track.run.mode) else 0)
        return Playtest(place, level, moment, live, LeadUp(live.track, moment) if is_later else None)

    def _retry(self, test: Playtest) -> None:
        """The lead-up is not played again."""
        self.session.close()
        if test.lead_up:
            test.lead_up.return_to_hand_over()
        else:
            self._test = test = self._new_test(test.place, test.level, test.moment)
        self._begin(test)

    def _begin(self, test: Playtest) -> None:
        live = test.live = dataclasses.replace(
            test.live, closed=False, is_new=test.lead_up is None, retry=partial(self._retry, test)
        )
        if test.lead_up:
            live.info.flag("practice")
        self._is_away, self.verdict = True, None
        self.launcher.enter(
            RunRequest(Purpose.PLAY, live.track.run.mode.typing, lambda: live, self.editor.workshop.art)
        )
        self.toasts.show(test.greeting())


@dataclass(eq=False)
class _LeadUpNote:
    editor: EditorContext
    lead_up: LeadUp

    def handle(self, event: KeyDown) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        gui, lead_up = self.editor.gui, self.lead_up
        canvas.fill(canvas.bounds, (0, 0, 0, 0.45))
        canvas.fill(box := centred(460, 124, canvas.bounds), PANE)
        draw_frame(canvas, box, EDGE, 1)
        gui.zone(box)
        words, progress, button = rows(box.inset(20, 14), 30, 8, REST, gap=14)
        text = _("The autopilot plays up to {moment}…").format(
            moment=moment_text(lead_up.track.run.mode, lead_up.moment)
        )
        draw_label(canvas, text, words, 16, TEXT, "bold")
        draw_bar(canvas, progress, lead_up.share, AMBER)
        gui.button(canvas, centred(130, 28, button), _("Cancel"), gui.close_popup)
