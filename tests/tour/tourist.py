"""The game on its tour. At each stop it lays the screen out, and notes its text and what does not fit."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from typing import NamedTuple
from unittest.mock import Mock, patch

from driving import OFFSCREEN
from editing import Editing

from redmire import translation
from redmire.screens.base import MenuScreen
from redmire.states.ids import State
from redmire.ui.widgets.tabs import Tabs
from tour.layout import LayoutCanvas, Misfit
from tour.pseudo import PseudoLanguage

NARROW, WIDE = (960, 720), (1920, 1080)
PSEUDO = "pseudo"
_NO_WORDS = r"rm-[\w-]+|RM\d?\W\S*|[a-z]|[LR][BST]"  # These are codes, and what is printed on keys and pads.
_LONG = 20  # A user's text of more letters may be wrapped or cut.
_ALWAYS_ENGLISH = "English", "/ Language"  # These lead out of a language that the player cannot read.
_DAY = datetime(2026, 3, 14, tzinfo=UTC)  # The daily run's names are on the Play menu.


class TourPart(NamedTuple):
    walk: Callable
    states: tuple[State, ...]  # It must stop at each of these.


PARTS = {}


def part(*states):
    def register(walk):
        PARTS[walk.__name__] = TourPart(walk, states)
        return walk

    return register


class _Unseen:
    """It stands in for the scene and the frame, and does nothing at all."""

    def __init__(self, *arguments, **options):
        pass

    def __getattr__(self, name):
        return self

    def __call__(self, *arguments, **options):
        return self


class Tourist(Editing):
    def __init__(self, home, language, on_stop):
        super().__init__(home, NARROW)
        self.canvas, self.on_stop = LayoutCanvas(), on_stop
        self.group = None  # While there is one, its steps are this game's.
        self.cleanup = ExitStack()
        self.visited, self.name = set(), ""
        self.own_words = {
            "Юля",
            "Redmire",
            *_ALWAYS_ENGLISH,
        }  # Users wrote these, so they are never translated and may be cut.
        self.texts, self._whole, self._misfits = {}, defaultdict(set), []
        self.run(f"g_name Юля; ui_language {'en' if language == PSEUDO else language}")
        if language == PSEUDO:
            translation.install(PseudoLanguage(), "ru")  # Its lists and dates have no ASCII letters either.
        elif language != "en":
            is_known = translation._("Back") != "Back"
            assert is_known or self.parts.languages.missing_font, f"No file translates into {language}"

    def wait(self, steps=1):
        for _ in range(steps):
            self.group.step() if self.group else super().wait()

    def draw(self, size=NARROW):
        """Lay the screen out. The window itself keeps its size."""
        display, settings = self.loop.display, self.parts.settings
        inset, unseen = display.inset_scene() if self.state is State.EDITOR else _Unseen(), _Unseen()
        real = display.canvas, display.scene, display._frame, inset.paint
        display.canvas, display.scene, display._frame, inset.paint = self.canvas, unseen, unseen, unseen
        settings.width.set(size[0])
        settings.height.set(size[1])
        display._draw()
        display.canvas, display.scene, display._frame, inset.paint = real

    def picture(self):
        self.screen_of(State.EDITOR).editor.view._has_changed = True  # It takes a layout for a painting.
        return super().picture()

    def look(self, sizes=(WIDE, NARROW)):
        for size in sizes:
            self.draw(size)
            self.note()

    def look_at(self, draw, *arguments, telling="", size=NARROW, **options):
        """Lay out one piece of a screen, which is quicker. It must not leave out the text that it is `telling`."""
        self.canvas.begin(size, size[1] / NARROW[1])
        with self.canvas.shifted((self.canvas.bounds.width - NARROW[0]) / 2, 0):
            draw(self.canvas, *arguments, **options)
        self.note()
        if telling and telling not in self.canvas.texts:
            self._misfits.append((self.name, Misfit("is left out", telling)))

    def note(self):
        for text in self.canvas.texts:
            self.texts.setdefault(text, self.name)
        for misfit in self.canvas.misfits():
            self._misfits.append((self.name, misfit))
        if self.canvas.scale == 1:  # What fits the wide window may still be cut in the narrow one.
            self._whole[self.name] |= set(map(str.upper, self.canvas.whole))

    def stop(self, name):
        """What is looked at from here on counts as part of this stop, which has one picture."""
        self.name = name
        self.visited.add(self.state)
        self.look([NARROW])
        self.on_stop(self)
        self.look()

    def browse(self, name):
        """Stop at a menu, and give the focus to each widget of each page."""
        self.stop(name)
        screen = self.app.screen
        is_a_menu = isinstance(screen, MenuScreen)  # Its layout is the stage's, in any window.
        for _ in range(screen.pager.pages if is_a_menu else 1):
            first = screen.menu.index
            for index in (*range(len(screen.menu.widgets)), first):
                screen.menu.index = index
                screen.update()
                self.look([NARROW] if is_a_menu else [WIDE, NARROW])
            if is_a_menu and screen.pager.pages > 1:
                screen.turn_page(1)

    def browse_tabs(self, name, *, stops=True):
        for number in range(1, len(self.tabs.tabs) + 1):
            self.browse(f"{name}, tab {number}") if stops or number == 1 else self.look([NARROW])
            self.tabs.step(1)

    @property
    def tabs(self):
        return next(each for each in self.app.screen.menu.widgets if isinstance(each, Tabs))

    def turn(self, index, times):
        """Look at the values of a selector."""
        for _ in range(times):
            self.app.screen.menu.widgets[index].adjust(1)
            self.wait()
            self.look([NARROW])

    def enter(self, state):
        assert self.parts.machine.enter(state)
        self.wait(state.limit // 16 + 1)

    def visit(self, state, note=""):
        self.enter(state)
        self.browse(f"{state.label}{note and ', '}{note}")

    def screen_of(self, state):
        return self.app._screens._by_state[state]

    def find(self, message):
        return self.widget(translation._(message))

    def choose(self, message):
        """Click the widget that has this label in English."""
        self.click(translation._(message))

    def misfits(self):
        """Return each with its first stop. Text may be cut if a user wrote it, or if that stop also shows it whole."""
        stops = {}
        for stop, misfit in dict.fromkeys(self._misfits):
            words = re.compile(rf"(?<!\w){re.escape(misfit.text.upper())}(?!\w)")
            is_own = any(text in misfit.text for text in self._long_own_texts())
            if not (misfit.fault == "is cut" and (is_own or any(map(words.search, self._whole[stop])))):
                stops.setdefault(misfit, stop)
        return [f"{stop}: {misfit}" for misfit, stop in stops.items()]

    def unmarked(self):
        """In the pseudo-language, return each text that has English words, with its stop."""
        words = "|".join(map(re.escape, sorted(self.own_words, key=len, reverse=True)))
        known = re.compile(rf"(?<![a-z])(?:{words}|{_NO_WORDS})(?![a-z])", re.I)
        found = [(stop, text) for text, stop in self.texts.items() if re.search("[A-Za-z]", known.sub("", text))]
        return [(stop, text) for stop, text in found if not self._is_a_wrapped_line(text)]

    def _long_own_texts(self):
        return [text for text in self.own_words if len(text) > _LONG]

    def _is_a_wrapped_line(self, text):
        return any(own.endswith(text) or (" " in text and text in own) for own in self._long_own_texts())


@contextmanager
def touring(home, language, on_stop=None):
    """Without `on_stop`, nobody takes pictures, so the world is not painted either."""
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, OFFSCREEN))
        stack.enter_context(patch("redmire.game.run.daily.datetime", Mock(now=lambda zone: _DAY)))
        for name in () if on_stop else ("Scene", "InsetScene"):
            stack.enter_context(patch(f"redmire.frontends.display.{name}", _Unseen))
        stack.callback(translation.install, *translation.current_language())
        tourist = Tourist(home, language, on_stop or (lambda tourist: None))
        stack.callback(tourist.close)
        stack.enter_context(tourist.cleanup)
        yield tourist
