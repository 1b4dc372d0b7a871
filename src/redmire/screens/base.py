"""What every screen is: `enter`, `handle`, `update` and `draw`. `MenuScreen` adds a sliding panel with widgets."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from redmire.console.errors import ConsoleError
from redmire.game.services import Services
from redmire.game.viewport import STAGE_HEIGHT, STAGE_WIDTH
from redmire.mods.host import ModHost
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.states.ids import State
from redmire.ui.menu import BACK_KEYS, Menu
from redmire.ui.notices import Notices
from redmire.ui.theme import ALARM, AMBER, clamp, draw_panel, ease_out
from redmire.ui.widgets import Button, Widget

SLIDE_MS, STAGGER_MS = 300, 100
_BUTTON_HEIGHT, _GAP, _PADDING = 46, 12, 34

Action = Callable[[], object]


@dataclass(frozen=True)
class Context:
    game: Services
    mods: ModHost
    notices: Notices


class Screen:
    shows_cursor = True

    def __init__(self, context: Context) -> None:
        self.context = context
        self.game = context.game
        self.machine = context.game.machine

    def enter(self) -> None:
        """The state has just been committed."""

    def handle(self, event: Event) -> bool:
        """True if the event is used up; otherwise a key goes on to its bind."""
        return False

    def update(self, frozen: bool) -> None:
        """Let 1/60 s pass. The simulation must stand still while `frozen`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over the world."""


def centred(width: float, height: float) -> Rect:
    return Rect((STAGE_WIDTH - width) / 2, (STAGE_HEIGHT - height) / 2, width, height)


def stack(area: Rect, count: int, gap: float = 6) -> list[Rect]:
    """Equal rows that fill the area."""
    height = (area.height + gap) / count
    return [Rect(area.x, area.y + index * height, area.width, height - gap) for index in range(count)]


def spread(area: Rect, count: int, gap: float = 6) -> list[Rect]:
    """Equal columns that fill the area."""
    width = (area.width + gap) / count
    return [Rect(area.x + index * width, area.y, width - gap, area.height) for index in range(count)]


class MenuScreen(Screen):
    title = ""
    title_colour = AMBER
    panel = centred(640, 640)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(self.game.viewport, self.game.audio.play)
        self.trouble = ""

    @property
    def body(self) -> Rect:
        """The panel between its title and its row of buttons."""
        inner = self.panel.inset(_PADDING, 0)
        return Rect(inner.x, inner.y + 94, inner.width, inner.height - 94 - _BUTTON_HEIGHT - _GAP - 30)

    def widgets(self) -> list[Widget]:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas) -> None:
        """Draw what is on the panel besides the widgets."""

    def back(self) -> None:
        self.machine.back()

    def go(self, target: State) -> Action:
        return lambda: self.machine.request(target)

    def attempt(self, action: Action) -> None:
        """Do something that may be refused, and show the reason on the panel and in the console."""
        try:
            self.trouble = ""
            action()
        except (ConsoleError, ResourceError) as error:
            self.trouble = str(error)
            self.game.console.log.error(self.trouble)

    def buttons(self, *entries: tuple[str, Action | None]) -> list[Widget]:
        """A row along the bottom of the panel."""
        width = min(self.body.width, 230 * len(entries))
        row = Rect(self.panel.center_x - width / 2, self.body.bottom + _GAP, width, _BUTTON_HEIGHT)
        rects = spread(row, len(entries), _GAP)
        return [Button(rect, label, action=action) for rect, (label, action) in zip(rects, entries, strict=True)]

    def refresh(self) -> None:
        self.menu.show(self.widgets(), self.menu.index)

    def enter(self) -> None:
        self.trouble = ""
        self.menu.show(self.widgets())
        self.game.audio.play("sfx/ui_slide", 0.6)

    def handle(self, event: Event) -> bool:
        if self.machine.direction == 0:
            return False
        if isinstance(event, KeyDown) and event.key in BACK_KEYS:
            if not event.repeat:
                self.game.audio.play("sfx/ui_back")
                self.back()
            return True
        if isinstance(event, KeyDown) and event.key == "mouse1" and self.machine.timeline < SLIDE_MS / 2:
            return True  # meant for the screen before
        return self.menu.handle(event)

    def update(self, frozen: bool) -> None:
        self.menu.step()

    def draw(self, canvas: Canvas) -> None:
        if self.machine.render_pass:
            self.dim(canvas)
        with self.slid(canvas, 0):
            self.draw_backdrop(canvas)
            self.draw_body(canvas)
        for widget in self.menu.widgets:
            with self.slid(canvas, widget.order):
                widget.draw(canvas)
        if self.trouble:
            self._draw_trouble(canvas)

    def dim(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, (0, 0, 0, 0.4 * clamp(self.machine.timeline / SLIDE_MS)))

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.panel, self.title, self.title_colour)

    def slid(self, canvas: Canvas, order: int) -> AbstractContextManager[None]:
        """Draw on the stage, slid in from the left as far as the timeline has come."""
        delay = min(order * STAGGER_MS, self.machine.state.limit - SLIDE_MS)
        hidden = 1 - ease_out((self.machine.timeline - delay) / SLIDE_MS)
        left, top = self.game.viewport.stage_origin
        return canvas.shifted(left - hidden * (left + STAGE_WIDTH), top)

    def _draw_trouble(self, canvas: Canvas) -> None:
        with self.slid(canvas, 0):
            box = Rect(self.body.x, self.panel.y + 22, self.body.width, 54)
            canvas.fill(box, (0.1, 0.01, 0.01, 1))
            canvas.paragraph(self.trouble, box.inset(12, 5), 16, ALARM, "center")
