"""The main menu also offers to continue a run that waits, or to teach a new player."""

from dataclasses import dataclass
from functools import partial

from redmire.game.input.desktop import Desktop
from redmire.game.input.key_hints import KeyHints
from redmire.game.library import Library
from redmire.game.progress.secrets import LOOSE_SIGN, Secrets
from redmire.game.run.launcher import Launcher
from redmire.game.tutorials.quest import QuestTutorial, can_teach
from redmire.maps.shelf import Shelf
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas
from redmire.replays.continuing import Continuing, ResumeOffer
from redmire.screens.base import SLIDE_MS, Callback, MenuScreen, panel_body
from redmire.states.ids import State
from redmire.storage.profile import Profile
from redmire.storage.summary import clock_text
from redmire.translation import N_, _, ngettext, translated
from redmire.ui.layout import REST, STAGE, centred, rows, spread, stack
from redmire.ui.theme import AMBER, TEXT, draw_label, draw_panel, ease_out, with_alpha
from redmire.ui.toasts import Toasts
from redmire.ui.widgets.basic import Button, Widget
from redmire.ui.widgets.logo import SwingingLogo
from redmire.ui.wording.maps import stored_title

_ROWS = (
    [(N_("Play"), State.PLAY_MENU, "icons/achievement/target")],
    [(N_("Options"), State.OPTIONS, "icons/achievement/anvil")],
    [(N_("Statistics"), State.STATISTICS, "icons/achievement/medal")],
    [(N_("Mods"), State.MODS, "icons/achievement/mutator")],
    [
        (N_("Maps"), State.MAPS, "icons/achievement/expedition_site"),
        (N_("Editor"), State.EDITOR_MENU, "icons/build/repair"),
    ],
    [
        (N_("Replays"), State.REPLAYS, "icons/achievement/clock"),
        (N_("Boards"), State.BOARDS, "icons/achievement/elite"),
    ],
    [(N_("Quit"), State.QUIT, "icons/achievement/kills")],
)
_LOGO, _NOTE, _BUTTONS, _HINT = rows(STAGE, 258, 34, REST, 54, gap=2)
_BUTTON_WIDTH = 480
_QUESTION = centred(700, 350, _BUTTONS)
_CAUSE, _ANSWERS = rows(panel_body(_QUESTION), REST, 46, gap=12)


@dataclass(eq=False)
class MainMenu(MenuScreen):
    continuing: Continuing
    toasts: Toasts
    launcher: Launcher
    library: Library
    shelf: Shelf
    profile: Profile
    desktop: Desktop
    hints: KeyHints
    quest_tutorial: QuestTutorial
    secrets: Secrets

    panel = centred(800, 200, _LOGO)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._question: ResumeOffer | None = None
        self._logo = SwingingLogo(centred(800, 206, _LOGO).moved(0, 24))

    def enter(self) -> None:
        self._question = None
        super().enter()

    def widgets(self) -> list[Widget]:
        if self._question:
            back, on = spread(_ANSWERS, 2, gap=12)
            return [
                Button(back, _("Go back"), action=self.back),
                Button(on, _("Go on as practice"), action=partial(self._take_up, self._question, as_practice=True)),
            ]
        self._offer = self.continuing.offer()
        self._teaches = not (self._offer or self.launcher.lobby_policy) and self._is_new_player()
        items: list[list[tuple[str, Callback, str]]] = [
            [(_(label), self.go(target), icon) for label, target, icon in row] for row in _ROWS
        ]
        if self.launcher.lobby_policy:
            items[0] = [(_("Lobby"), self.go(State.LOBBY), "icons/achievement/friends")]
        if self._offer:
            items.insert(0, [(_("Continue"), self._continue, "icons/achievement/quest")])
            self._title = stored_title(self.shelf, self.library.content, self._offer.waiting.journal.save.replay.result)
        elif self._teaches:
            items.insert(0, [(_("Tutorial"), self._teach, "icons/achievement/trooper")])
        lines = stack(centred(_BUTTON_WIDTH, _BUTTONS.height, _BUTTONS), len(items), gap=8)
        return [
            Button(rect, label, icon, action=action, order=order)
            for order, (line, row) in enumerate(zip(lines, items, strict=True), 1)
            for rect, (label, action, icon) in zip(spread(line, len(row), gap=8), row, strict=True)
        ]

    def handle(self, event: Event) -> bool:
        """The device that leads out of this menu is player 1."""
        if self._hits_the_logo(event):
            self.context.audio.play("sfx/hit_wall")
            if self._logo.hit(self.context.viewport.stage_pointer[0]):
                self.secrets.find(LOOSE_SIGN)
            return True
        was_leaving, used = self.machine.is_leaving, super().handle(event)
        if isinstance(event, KeyDown) and self.machine.is_leaving and not was_leaving:
            self.desktop.seats.lead(event.pad)
        return used

    def update(self) -> None:
        super().update()
        self._logo.step()

    def back(self) -> None:
        """There is nothing behind this menu, so Esc points at Quit."""
        if self._question:
            self._ask(None)
        else:
            self.menu.index = len(self.menu.widgets) - 1

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.image("ui/glow", centred(1400, 480, _LOGO), (0, 0, 0, 0.7))
        self._logo.draw(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        if self._question:
            draw_panel(canvas, _QUESTION, _("Continue as practice?"))
            choice = _("If you go back, the run waits as it is. If you go on, it enters no score table.")
            canvas.paragraph(" ".join([*map(translated, self._question.notices), choice]), _CAUSE, 18, TEXT, "center")
        elif self._offer:
            waiting = self._offer.waiting
            result = waiting.journal.save.replay.result
            title = self._offer.mod.shown_name if self._offer.mod else self._title
            time, count = clock_text(result.seconds), waiting.others
            if (mode := self.library.content.modes.get(result.mode)) and mode.expedition:
                time = _("wave {number}").format(number=result.waves + 1)
            if count:
                note = ngettext(
                    "{run} waits at {time}, and {count} other run waits too",
                    "{run} waits at {time}, and {count} other runs wait too",
                    count,
                ).format(run=title, time=time, count=count)
            else:
                note = _("{run} waits at {time}").format(run=title, time=time)
            _draw_note(canvas, note)
        elif self._teaches:
            _draw_note(canvas, _("New here? The tutorial goes at your pace."))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        colour = with_alpha(TEXT, 0.85 * ease_out((self.machine.timeline - 600) / SLIDE_MS))
        foot = rows(canvas.bounds, REST, _HINT.height)[1]
        draw_label(canvas, _("{key} opens the console").format(key=self.hints.console_key()), foot, 16, colour, "bold")

    def _hits_the_logo(self, event: Event) -> bool:
        if not isinstance(event, KeyDown) or event.repeat or self.machine.is_leaving:
            return False
        is_pointed_at = self._logo.rect.contains(*self.context.viewport.stage_pointer)
        return event.key == "pad_x" or (event.key == "mouse1" and is_pointed_at)

    def _continue(self) -> None:
        offer = self.continuing.offer()
        if offer and not offer.needs_consent:
            self._take_up(offer, as_practice=False)
        else:
            self._ask(offer)

    def _ask(self, offer: ResumeOffer | None) -> None:
        self._question = offer
        self.context.guard.ask()
        self.menu.show(self.widgets())

    def _take_up(self, offer: ResumeOffer, *, as_practice: bool) -> None:
        self.attempt(lambda: self.launcher.queue(self.continuing.request(offer, as_practice=as_practice)))
        for notice in () if self.error else offer.notices:
            self.context.log.warn(notice)
            if not as_practice:
                self.toasts.show(notice, least_seconds=5)

    def _is_new_player(self) -> bool:
        """Without a window, or in fixed steps, it is a script, whose first Enter leads to Play."""
        return (
            can_teach(self.library.content)
            and self.desktop.capture is not None
            and not self.desktop.is_scripted
            and not self.profile.totals().runs
        )

    def _teach(self) -> None:
        self.attempt(self.quest_tutorial.begin)


def _draw_note(canvas: Canvas, text: str) -> None:
    canvas.image("ui/glow", centred(900, 80, _NOTE), (0, 0, 0, 0.75))
    draw_label(canvas, text, _NOTE, 18, AMBER, "bold")
