"""A set of widgets with one focus, worked by mouse, keyboard or pad."""

from collections.abc import Callable

from redmire.game.viewport import Viewport
from redmire.platform.events import Event, KeyDown, KeyUp, Pointer, SticksMoved, Text
from redmire.render.canvas import Rect
from redmire.ui.theme import clamp
from redmire.ui.widgets.basic import DOWN, LEFT, RIGHT, UP, Selector, TextField, Widget

BACK_KEYS = ("escape", "pad_b")
CONFIRM_KEYS = ("enter", "kp_enter", "space", "pad_a", "pad_start")
_DIRECTIONS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
_GLOW_PER_STEP = 0.2
_STICK_PUSHED, _STICK_RELEASED = 0.6, 0.3


class Menu:
    def __init__(self, viewport: Viewport, play_sound: Callable[[str], None]) -> None:
        self._viewport = viewport
        self._play_sound = play_sound
        self._dragged: Widget | None = None
        self._is_writing = False  # in a field, which then keeps the keys wherever the pointer strays
        self._pushed_sticks: set[int] = set()
        self.widgets: list[Widget] = []
        self.index = 0

    @property
    def focus(self) -> Widget:
        return self.widgets[self.index]

    def show(self, widgets: list[Widget], focus: int = 0) -> None:
        self.widgets, self._dragged = widgets, None
        self.index = min(focus, len(widgets) - 1)
        self._is_writing &= isinstance(self.focus, TextField)
        self.focus.glow = 1

    def step(self) -> None:
        for widget in self.widgets:
            change = _GLOW_PER_STEP if widget is self.focus else -_GLOW_PER_STEP
            widget.glow = clamp(widget.glow + change)

    def handle(self, event: Event) -> bool:
        match event:
            case Pointer():
                self._follow_pointer()
            case KeyUp("mouse1"):
                self._dragged = None
            case SticksMoved(pad, sticks):
                self._follow_stick(pad, *sticks.move)
            case Text(text) if isinstance(self.focus, TextField):
                self.focus.type(text)
                self._is_writing = True
                self._play_sound("sfx/ui_type")
            case KeyDown():
                return self._key(event)
        return False

    def _key(self, event: KeyDown) -> bool:
        key, focus = event.key, self.focus
        if isinstance(focus, TextField) and (focus.key(key, event.ctrl) or len(key) == 1 or key == "space"):
            return True
        if key == "mouse1":
            self._dragged = None  # the last click may have ended where the menu could not hear it
            self._is_writing = False
            if self._pointed_at() is not None:
                self._follow_pointer()
                self._dragged, self._is_writing = self.focus, isinstance(self.focus, TextField)
                self._answer(self.focus.click(self._viewport.stage_pointer[0]))
        elif key in CONFIRM_KEYS:
            if not event.repeat:
                self._is_writing = False
                self._answer(focus.activate())
        elif key == "tab":
            self._move_focus((self.index + (-1 if event.shift else 1)) % len(self.widgets))
        elif direction := _DIRECTIONS.get(key.removeprefix("pad_")):
            self._go(*direction)
        else:
            return False
        return True

    def _answer(self, done: bool) -> None:
        self._play_sound("sfx/ui_click" if done else "sfx/ui_error")

    def _pointed_at(self) -> int | None:
        x, y = self._viewport.stage_pointer
        return next((index for index, widget in enumerate(self.widgets) if widget.rect.contains(x, y)), None)

    def _follow_pointer(self) -> None:
        if self._dragged:
            self._dragged.drag(self._viewport.stage_pointer[0])
        elif not self._is_writing and (index := self._pointed_at()) is not None:
            self._move_focus(index)

    def _follow_stick(self, pad: int, x: float, y: float) -> None:
        push = max(abs(x), abs(y))
        if push < _STICK_RELEASED:
            self._pushed_sticks.discard(pad)
        elif push > _STICK_PUSHED and pad not in self._pushed_sticks:
            self._pushed_sticks.add(pad)
            self._go(*((1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y > 0 else -1)))

    def _go(self, dx: int, dy: int) -> None:
        if dx and self.focus.adjust(dx):
            self._play_sound("sfx/ui_hover")
            return
        if target := self.focus.neighbours.get((dx, dy)):
            self._move_focus(self.widgets.index(target))
            return
        # Left and Right are taken by a choice, so Up and Down lead along a row of them.
        row = [widget for widget in self.widgets if isinstance(widget, Selector) and widget.rect.y == self.focus.rect.y]
        if (
            dy
            and self.focus in row
            and 0 <= self.index + dy < len(self.widgets)
            and self.widgets[self.index + dy] in row
        ):
            self._move_focus(self.index + dy)
            return
        offsets = [(_offset(self.focus.rect, widget.rect, dx, dy), index) for index, widget in enumerate(self.widgets)]
        ahead = [(along + 3 * aside, index) for (along, aside), index in offsets if along >= 0 and not (dx and aside)]
        # Past the top or bottom, come in again at the other end.
        wrapped = [(along + aside / 100, index) for (along, aside), index in offsets if dy]
        if candidates := ahead or wrapped:
            self._move_focus(min(candidates)[1])

    def _move_focus(self, index: int) -> None:
        if index != self.index:
            self.index, self._is_writing = index, False
            self._play_sound("sfx/ui_hover")


def _offset(start: Rect, end: Rect, dx: int, dy: int) -> tuple[float, float]:
    """Return the gaps between two rectangles along a direction (negative unless wholly ahead) and across it."""
    gaps = {(1, 0): end.x - start.right, (-1, 0): start.x - end.right}
    gaps |= {(0, 1): end.y - start.bottom, (0, -1): start.y - end.bottom}
    return gaps[dx, dy], max(0, gaps[dy, dx], gaps[-dy, -dx])
