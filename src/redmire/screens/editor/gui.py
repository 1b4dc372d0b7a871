"""The editor's controls. Drawing one also says what the mouse does there, until the next frame is drawn.

    gui.button(canvas, rect, _("Fill"), self.choose_fill, hint=_("Fills an area."), chosen=self.fills)
    is_hovered = gui.zone(rect, press=self.grab, drag=self.move, release=self.drop, wheel=self.zoom)
    with gui.scrolled(canvas, area, self.scroll, content_height) as top:
        ...

What is drawn later lies on top. Places are in the canvas's units, and handlers read `gui.pointer`. A press that no zone
has a handler for goes to the page's `handle`. A handler may raise EditError, which the status line then shows.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from redmire.game.input.desktop import Desktop
from redmire.platform.events import Event, KeyDown, KeyUp, Pointer, Text
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.look import CHOSEN, EDGE, FONT, HOVER, RAISED, ROW, SUNKEN, draw_symbol
from redmire.screens.editor.text_entry import Typing
from redmire.ui.theme import ALARM, AMBER, FAINT, TEXT, draw_label
from redmire.ui.widgets.panel_art import draw_frame

Handler = Callable[[], object]
WHEEL = {"mwheelup": 1, "mwheeldown": -1}
ENTER_KEYS = ("enter", "kp_enter")
_SCROLL_BAR = 8


class HitZone(NamedTuple):
    rect: Rect
    press: Handler | None = None
    drag: Handler | None = None
    release: Handler | None = None
    wheel: Callable[[int], object] | None = None  # It gets 1 for up, and -1 for down.
    right_press: Handler | None = None
    hint: str = ""
    name: Hashable = None  # A press here does not end the typing of this name. Tests find a zone by it.


class _TabStop(NamedTuple):
    activate: Handler
    is_text: bool


class Popup(Protocol):
    """It lies over the editor and has all the input. A click beside it, or Esc, closes it."""

    def draw(self, canvas: Canvas) -> None: ...

    def handle(self, event: KeyDown) -> bool: ...


@dataclass
class Scroll:
    offset: float = 0


class Gui:
    def __init__(self, desktop: Desktop, play: Callable[[str], object]) -> None:
        self._desktop, self.play = desktop, play
        self.pointer = self.pressed_at = (0.0, 0.0)
        self.held: set[str] = set()
        self.zones: list[HitZone] = []
        self.typing: Typing | None = None
        self.popup: Popup | None = None
        self.focus: Hashable = None
        self.to_reveal: Hashable = None  # The tab stop of this name is scrolled into view.
        self.to_activate: Hashable = None  # The tab stop of this name is activated once it is drawn.
        self.marked: Hashable = None  # This field stands out until the next click.
        self.presses = 0  # It counts those that a control has used.
        self._stops: dict[Hashable, _TabStop] = {}
        self._hovered: HitZone | None = None
        self._grabbed: HitZone | None = None
        self._clip: Rect | None = None
        self._scroll: Scroll | None = None

    @property
    def ctrl(self) -> bool:
        return not self.held.isdisjoint(("ctrl", "rctrl", "super", "rsuper"))

    @property
    def shift(self) -> bool:
        return not self.held.isdisjoint(("shift", "rshift"))

    @property
    def alt(self) -> bool:
        return not self.held.isdisjoint(("alt", "ralt"))

    @property
    def hint(self) -> str:
        """The field that is being typed in goes before what the pointer is on."""
        focused = next((zone.hint for zone in reversed(self.zones) if self.focus and zone.name == self.focus), "")
        hovered = self._hovered.hint if self._hovered else ""
        return (focused or hovered) if self.typing else (hovered or focused)

    @property
    def pointed(self) -> Hashable:
        """This is the name of the topmost zone under the pointer."""
        return next((zone.name for zone in self._under_pointer()), None)

    @property
    def is_dragging(self) -> bool:
        return self._grabbed is not None

    def begin_frame(self) -> None:
        self._hovered = self._grabbed or next(self._under_pointer(), None)
        self.zones, self._stops = [], {}

    def draw_popup(self, canvas: Canvas) -> None:
        if self.popup:
            self.zones, self._stops = [], {}
            self.zone(canvas.bounds, press=self.close_popup, right_press=self.close_popup, wheel=lambda turn: None)
            self.popup.draw(canvas)

    def open_popup(self, popup: Popup, typing: Typing | None = None) -> None:
        self.end_typing()
        self.popup, self.typing = popup, typing

    def close_popup(self) -> None:
        self.popup = self.typing = None

    def let_go(self) -> None:
        """End the drag under way and forget the keys, whose release will not be heard."""
        self.held.clear()
        self.end_drag()

    def end_drag(self) -> bool:
        """Return whether there was one."""
        grabbed, self._grabbed = self._grabbed, None
        if grabbed and grabbed.release:
            grabbed.release()
        return grabbed is not None

    def abandon(self) -> None:
        """Drop whatever is under way, without a further word to it."""
        self.popup = self.typing = self._grabbed = None

    def zone(
        self,
        rect: Rect,
        *,
        press: Handler | None = None,
        drag: Handler | None = None,
        release: Handler | None = None,
        wheel: Callable[[int], object] | None = None,
        right_press: Handler | None = None,
        hint: str = "",
        name: Hashable = None,
    ) -> bool:
        """Return whether the pointer is on it. After a press, `drag` and `release` follow the pointer anywhere."""
        if self._clip and not self._clip.overlaps(rect):
            return False
        rect = _common(rect, self._clip) if self._clip else rect
        self.zones.append(HitZone(rect, press, drag, release, wheel, right_press, hint, name))
        return self._hovered is not None and self._hovered.rect == rect

    def tab_stop(self, name: Hashable, rect: Rect, activate: Handler, *, is_text: bool = False) -> bool:
        """Let Tab lead here, and return whether it has. Enter then activates it, and a text is activated at once."""
        self._stops[name] = _TabStop(activate, is_text)
        if name == self.to_reveal:
            self.to_reveal = None
            self.reveal(rect)
        if name == self.to_activate:
            self.to_activate = None
            activate()
        return name == self.focus

    def reveal(self, rect: Rect) -> None:
        """Scroll so that this part of what is being drawn shows."""
        if self._scroll and self._clip:
            margin = min(ROW, self._clip.height / 4)
            below, above = rect.bottom + margin - self._clip.bottom, rect.y - margin - self._clip.y
            self._scroll.offset += min(above, max(below, 0))

    def shows(self, rect: Rect) -> bool:
        return self._clip is None or self._clip.overlaps(rect)

    def button(
        self,
        canvas: Canvas,
        rect: Rect,
        label: str,
        action: Handler | None,
        *,
        symbol: str = "",
        hint: str = "",
        chosen: bool = False,
        flat: bool = False,
        name: Hashable = None,
    ) -> None:
        """Without an action it is greyed out. A `flat` one has no plate until the pointer is on it."""

        def press() -> None:
            if action:
                self.play("sfx/ui_hover")
                action()

        is_hovered = self.zone(rect, press=press, hint=hint, name=name or label or symbol)
        if not self.shows(rect):
            return
        if chosen or not flat:
            canvas.fill(rect, CHOSEN if chosen else RAISED)
            draw_frame(canvas, rect, AMBER if chosen else EDGE, 1)
        if is_hovered and action:
            canvas.fill(rect, HOVER)
        colour = FAINT if not action else AMBER if chosen or is_hovered else TEXT
        if label:
            words = Rect(rect.x + 24, rect.y, rect.width - 30, rect.height) if symbol else rect.inset(5, 0)
            draw_label(canvas, label, words, FONT, colour, "bold")
        if symbol:
            draw_symbol(canvas, symbol, rect.x + 14 if label else rect.center_x, rect.center_y, colour)

    def text_box(self, canvas: Canvas, rect: Rect, typing: Typing, hint: str = "") -> None:
        """Draw what is being typed, and let the mouse select in it."""
        canvas.fill(rect, SUNKEN)
        draw_frame(canvas, rect, ALARM if typing.mistake else AMBER, 1)
        self.zone(
            rect,
            press=lambda: typing.point_at(self.pointer, selects=self.shift),
            drag=lambda: typing.point_at(self.pointer, selects=True),
            wheel=typing.on_step,
            hint=hint,
            name=typing.name,
        )
        with self.clipped(canvas, rect.inset(3, 0)):
            typing.draw(canvas, rect.inset(7, 4))

    def start_typing(self, typing: Typing) -> None:
        self.end_typing()
        self.typing, self.focus = typing, typing.name

    def end_typing(self) -> None:
        if not self.popup:
            typing, self.typing = self.typing, None
            if typing:
                typing.on_end()

    @contextmanager
    def clipped(self, canvas: Canvas, area: Rect) -> Iterator[None]:
        """Cut off both the drawing and the zones."""
        outer = self._clip
        self._clip = _common(area, outer) if outer else area
        try:
            with canvas.clipped(self._clip):
                yield
        finally:
            self._clip = outer

    @contextmanager
    def scrolled(self, canvas: Canvas, area: Rect, scroll: Scroll, height: float) -> Iterator[float]:
        """Yield the y at which content of that height begins. Its bar takes the area's last 8 units."""

        def move(by: float) -> None:
            scroll.offset = max(0, min(scroll.offset + by, height - area.height))

        move(0)
        self.zone(area, wheel=lambda turn: move(-3 * ROW * turn))
        outer, self._scroll = self._scroll, scroll
        with self.clipped(canvas, area):
            yield area.y - round(scroll.offset)
        self._scroll = outer
        if height > area.height > 0:
            share = area.height / height
            track = Rect(area.right - _SCROLL_BAR, area.y, _SCROLL_BAR, area.height)
            thumb = Rect(track.x + 2, area.y + scroll.offset * share, 4, area.height * share)
            start = scroll.offset if thumb.y <= self.pointer[1] <= thumb.bottom else None

            def follow() -> None:
                if start is None:
                    move((self.pointer[1] - area.y) / share - area.height / 2 - scroll.offset)
                else:
                    move(start + (self.pointer[1] - self.pressed_at[1]) / share - scroll.offset)

            canvas.fill(thumb, AMBER if self.zone(track, press=follow, drag=follow) else FAINT)

    def handle(self, event: Event) -> bool:
        """Return whether a control has used the event."""
        match event:
            case Pointer() if self._grabbed:
                if self._grabbed.drag:
                    self._grabbed.drag()
                return True
            case KeyUp(key):
                self.held.discard(key)
                return key == "mouse1" and self.end_drag()
            case Text(text) if self.typing:
                self.typing.insert(text)
                return True
            case KeyDown(key):
                self.held.add(key)
                is_used = self._use_mouse(key) if key.startswith(("mouse", "mwheel")) else self._use_key(event)
                self.presses += is_used
                return is_used
        return self.popup is not None

    def _under_pointer(self) -> Iterator[HitZone]:
        return (zone for zone in reversed(self.zones) if zone.rect.contains(*self.pointer))

    def _use_mouse(self, key: str) -> bool:
        if key in WHEEL:
            wheel = next((zone.wheel for zone in self._under_pointer() if zone.wheel), None)
            if wheel:
                wheel(WHEEL[key])
            return wheel is not None
        zone, self.marked = next(self._under_pointer(), None), None
        if not (self.popup or (zone and self.typing and zone.name == self.typing.name)):
            self.end_typing()
            self.focus = None
        if zone and key == "mouse2" and zone.right_press:
            zone.right_press()
        elif zone and key == "mouse1" and (zone.press or zone.drag or zone.release):
            self._grabbed, self.pressed_at = zone, self.pointer
            if zone.press:
                zone.press()
        else:
            return self.popup is not None
        return True

    def _use_key(self, event: KeyDown) -> bool:
        if self.popup:
            if event.key == "escape":
                self.close_popup()
            elif not self.popup.handle(event) and self.typing:
                self.typing.use_key(event, self._desktop)
            return True
        if event.key == "tab" and self._stops:
            self._tab(-1 if event.shift else 1)
        elif self.typing:
            return self._type(self.typing, event)
        elif self.focus in self._stops and event.key in (*ENTER_KEYS, "space"):
            self._stops[self.focus].activate()
        elif self.focus in self._stops and event.key == "escape":
            self.focus = None
        else:
            return False
        return True

    def _type(self, typing: Typing, event: KeyDown) -> bool:
        if event.key == "escape":
            self.typing = self.focus = None
            typing.on_cancel()
        elif event.key in ENTER_KEYS and typing.mistake:
            self.play("sfx/ui_error")
        elif event.key in ENTER_KEYS:
            self.end_typing()
        elif not typing.use_key(event, self._desktop) and (event.ctrl or event.key[1:].isdigit()):
            if event.letter.isalpha() and len(event.letter) > 1:  # This is Ctrl itself, or Shift with it.
                return True
            self.end_typing()  # A shortcut or a function key goes on to the editor.
            return False
        return True

    def _tab(self, direction: int) -> None:
        self.end_typing()
        names = list(self._stops)
        position = names.index(self.focus) + direction if self.focus in self._stops else min(direction, 0)
        self.focus = self.to_reveal = names[position % len(names)]
        if (stop := self._stops[self.focus]).is_text:
            stop.activate()


def _common(one: Rect, other: Rect) -> Rect:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Rect(x, y, max(0, min(one.right, other.right) - x), max(0, min(one.bottom, other.bottom) - y))
