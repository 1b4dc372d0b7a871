"""A screen has `enter`, `handle`, `update` and `draw`. `MenuScreen` adds a sliding panel with widgets and pages."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TypeVar

from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.game.recording.live_run import RunRequest
from redmire.game.viewport import STAGE_WIDTH, Viewport
from redmire.platform.audio import Audio
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.states.ids import State
from redmire.states.machine import Machine
from redmire.translation import message_of, translated
from redmire.ui.input_guard import InputGuard
from redmire.ui.layout import REST, centred, rows, spread_for
from redmire.ui.theme import ALARM, AMBER, DIM, clamp, draw_label, draw_panel, ease_out
from redmire.ui.widgets.basic import Button, TextField, Widget, button_width
from redmire.ui.widgets.menu import BACK_KEYS, Menu
from redmire.ui.widgets.pager import PAGE_KEYS, PageButton, Pager
from redmire.ui.widgets.panel_art import draw_headed_panel
from redmire.ui.widgets.tabs import TAB_KEYS, Tabs

SLIDE_MS, STAGGER_MS = 300, 100
FULL_PANEL = centred(940, 704)  # the panel of a menu that fills the stage
_BUTTON_HEIGHT, _GAP, _PADDING = 46, 12, 34
_TITLE_HEIGHT, _FOOT_HEIGHT = 94, 30
_PAGE_BUTTON_WIDTH = 160

Callback = Callable[[], object]
ItemT = TypeVar("ItemT")


@dataclass(frozen=True)
class ScreenContext:
    """Every screen has these parts. Each declares the further parts that it uses as fields."""

    machine: Machine[RunRequest]
    viewport: Viewport
    audio: Audio
    log: Log
    guard: InputGuard


@dataclass(eq=False)
class Screen:
    context: ScreenContext

    covers_the_world = False  # If it does, the world behind it is not drawn.

    @property
    def machine(self) -> Machine[RunRequest]:
        return self.context.machine

    @property
    def shows_cursor(self) -> bool:
        return True

    @property
    def takes_text(self) -> bool:
        """While this is true, an input method may have the keys."""
        return False

    @property
    def map_key(self) -> str:
        """This names the map whose levels the screen lists, if any. That map's translations then apply."""
        return ""

    def enter(self) -> None:
        """The state has just been committed."""

    def reword(self) -> None:
        """The language has changed, so make anew whatever keeps translated text."""

    def handle(self, event: Event) -> bool:
        """Return True if the event is used up. Otherwise a key goes on to its bind."""
        return False

    def update(self) -> None:
        """Let 1/60 s pass."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over the world."""


def panel_body(panel: Rect) -> Rect:
    """Return the part of a panel that lies inside its frame and under its title."""
    return rows(panel.inset(_PADDING, 0), _TITLE_HEIGHT, REST, _FOOT_HEIGHT, gap=0)[1]


@dataclass(eq=False)
class MenuScreen(Screen):
    title_colour = AMBER
    emblem = ""  # with one, the panel has a heading in the title's colour, a caption and a hint
    panel = centred(640, 640)

    def __post_init__(self) -> None:
        self.menu = Menu(self.context.viewport, self.context.audio.play)
        self.pager = Pager()
        self.error = ""
        self.steps = 0  # since it was entered

    @property
    def takes_text(self) -> bool:
        return bool(self.menu.widgets) and isinstance(self.menu.focus, TextField)

    @property
    def body(self) -> Rect:
        """This is the part of the panel between its title and its row of buttons."""
        return rows(panel_body(self.panel), REST, _BUTTON_HEIGHT, gap=_GAP)[0]

    @property
    def button_row(self) -> Rect:
        return rows(panel_body(self.panel), REST, _BUTTON_HEIGHT, gap=_GAP)[1]

    def widgets(self) -> list[Widget]:
        raise NotImplementedError

    def title(self) -> str:
        return ""

    def caption(self) -> str:
        """Return the line beside the title."""
        return ""

    def hint(self) -> str:
        """Return the line under the buttons."""
        return ""

    def draw_body(self, canvas: Canvas) -> None:
        """Draw what is on the panel besides the widgets."""

    def back(self) -> None:
        self.machine.back()

    def go(self, target: State) -> Callback:
        return lambda: self.machine.request(target)

    def attempt(self, action: Callback) -> None:
        """Do something that may be refused, and show the reason on the panel and in the console."""
        try:
            self.error = ""
            action()
        except (ConsoleError, ResourceError) as error:
            self.error = message_of(error)
            self.context.log.error(self.error)

    def paged(self, items: Sequence[ItemT], per_page: int) -> Sequence[ItemT]:
        """Return the items to lay out now. Call it in `widgets`, before `buttons`."""
        return self.pager.cut(items, per_page)

    def buttons(self, *entries: tuple[str, Callback | None], turns_pages: bool = True) -> list[Widget]:
        """Lay out a row along the bottom of the panel. If there are several pages, its first button turns them."""
        has_pages = turns_pages and self.pager.pages > 1
        needs = [_PAGE_BUTTON_WIDTH] * has_pages + [button_width(label) for label, __ in entries]
        width = min(self.body.width, sum(max(230, need + _GAP) for need in needs))
        row = Rect(self.panel.center_x - width / 2, self.body.bottom + _GAP, width, _BUTTON_HEIGHT)
        rects = spread_for(row, needs, _GAP)
        first: list[Widget] = [PageButton(rects.pop(0), self.pager, self.turn_page)] if has_pages else []
        return first + [Button(rect, label, action=act) for rect, (label, act) in zip(rects, entries, strict=True)]

    def turn_page(self, direction: int) -> None:
        """The focus keeps its place on the panel, if the new page has something there."""
        self.pager.turn(direction)
        self.refresh_in_place()

    def show_page(self, page: int, focus: int) -> None:
        self.pager.page = page
        self.menu.show(self.widgets(), focus)

    def refresh_in_place(self) -> None:
        widgets, before = self.widgets(), self.menu.focus.rect
        self.menu.show(widgets, next((index for index, each in enumerate(widgets) if each.rect == before), 0))

    def refresh(self) -> None:
        self.menu.show(self.widgets(), self.menu.index)

    def reword(self) -> None:
        if self.menu.widgets:
            self.refresh()

    def enter(self) -> None:
        self.error, self.steps = "", 0
        self.show_page(0, 0)
        self.context.audio.play("sfx/ui_slide", 0.6)

    def handle(self, event: Event) -> bool:
        if self.machine.is_leaving:
            return False
        return self.handle_back_key(event) or self._handle_turn_key(event) or self.menu.handle(event)

    def handle_back_key(self, event: Event) -> bool:
        if not (isinstance(event, KeyDown) and event.key in BACK_KEYS):
            return False
        if not event.repeat:
            self.context.audio.play("sfx/ui_back")
            self.back()
        return True

    def update(self) -> None:
        self.menu.step()
        self.steps += 1

    def draw(self, canvas: Canvas) -> None:
        if self.machine.run_is_shown or self.emblem:
            self.dim(canvas)
        with self.slid(canvas, 0):
            self.draw_backdrop(canvas)
            self.draw_body(canvas)
        for widget in self.menu.widgets:
            with self.slid(canvas, widget.order):
                widget.draw(canvas)
        if self.error:
            self._draw_error(canvas)

    def draw_empty_list(self, canvas: Canvas, area: Rect, text: str) -> None:
        """Draw a note in place of a list that has no lines."""
        skull, words = rows(centred(area.width, 120, area), REST, 36)
        canvas.icon("ui/skull", skull.center_x, skull.center_y, 64, (1, 1, 1, 0.4))
        draw_label(canvas, text, words, 20, DIM)

    def draw_trouble(self, canvas: Canvas, area: Rect, cause: str, outlook: str) -> None:
        """Draw why a list could not be fetched, and what happens next, in place of that list."""
        upper, lower = rows(centred(720, 110, area), REST, 26)
        canvas.paragraph(translated(cause), upper, 19, ALARM, "center")
        draw_label(canvas, outlook, lower, 17, DIM)

    def dim(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, (0, 0, 0, 0.4 * clamp(self.machine.timeline / SLIDE_MS)))

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self.emblem:
            draw_panel(canvas, self.panel, self.title(), self.title_colour)
            return
        draw_headed_panel(canvas, self.panel, self.title(), self.emblem, self.title_colour, self.caption())
        draw_label(canvas, self.hint(), rows(self.panel.inset(_PADDING, 0), REST, 18, 11, gap=0)[1], 13, DIM)

    def slid(self, canvas: Canvas, order: int) -> AbstractContextManager[None]:
        """Draw on the stage, slid in from the left as far as the timeline has come."""
        delay = min(order * STAGGER_MS, self.machine.state.limit - SLIDE_MS)
        hidden = 1 - ease_out((self.machine.timeline - delay) / SLIDE_MS)
        left, top = self.context.viewport.stage_origin
        return canvas.shifted(left - hidden * (left + STAGE_WIDTH), top)

    def _handle_turn_key(self, event: Event) -> bool:
        """A key that turns both pages and tabs goes to the pages. Without tabs, their keys turn pages too."""
        if not isinstance(event, KeyDown) or not (direction := (PAGE_KEYS | TAB_KEYS).get(event.key)):
            return False
        tabs = next((widget for widget in self.menu.widgets if isinstance(widget, Tabs)), None)
        has_pages = any(isinstance(widget, PageButton) for widget in self.menu.widgets)
        if has_pages and (event.key in PAGE_KEYS or tabs is None):
            self.turn_page(direction)
        elif tabs and event.key in TAB_KEYS:
            tabs.step(direction)
        else:
            return False
        self.context.audio.play("sfx/ui_hover")
        return True

    def _draw_error(self, canvas: Canvas) -> None:
        with self.slid(canvas, 0):
            box = Rect(self.body.x, self.panel.y + 22, self.body.width, 54)
            canvas.fill(box, (0.1, 0.01, 0.01, 1))
            canvas.paragraph(translated(self.error), box.inset(12, 5), 16, ALARM, "center")
