"""The window, its OpenGL context and its events."""

import os
from collections.abc import Iterator

import moderngl
import pygame
from PIL import Image

from redmire.platform import sdl
from redmire.platform.events import Closed, Dropped, Event, Focus, KeyDown, KeyUp, Pointer
from redmire.platform.gamepads import Gamepads
from redmire.platform.keyboard import Keyboard
from redmire.platform.keys import MOUSE
from redmire.platform.pacer import Pacer

_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
# This much is kept free above and below a window: some desktops put the bar over its place, and some push it down.
_TITLE_BAR = 32
_BOUNDLESS = pygame.Rect(0, 0, 2**16, 2**16)
_HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "redmire",
    "SDL_WINDOWS_DPI_SCALING": "1",  # This gives sizes in points and drawing in pixels, as on macOS and Wayland.
    "SDL_IME_SHOW_UI": "1",  # This shows the system's list of candidates.
    # Nintendo's buttons then come by their places, like all others, instead of by their swapped letters.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would turn SIGTERM into an event, which a hidden window never reads.
}
_GL_ATTRIBUTES = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG: 1,
    pygame.GL_DEPTH_SIZE: 0,
}


class NoWindow(Exception):
    """There is no display, or it has no OpenGL 3.3."""


class Window:
    """It opens hidden, so that it can take its saved size before it is seen.

    Its size and the pointer are in points, of which a scaled display has fewer than `pixels`.
    """

    def __init__(self, size: tuple[int, int], smallest: tuple[int, int]) -> None:
        open_display()
        try:
            for attribute, value in _GL_ATTRIBUTES.items():
                pygame.display.gl_set_attribute(attribute, value)
            self._window = pygame.Window("Redmire", size, opengl=True, resizable=True, hidden=True, allow_high_dpi=True)
            self.ctx = moderngl.create_context(require=330)
        except Exception as error:  # moderngl's loader raises a plain Exception, among others.
            raise NoWindow(f"OpenGL 3.3 is not available ({' '.join(str(error).split())})") from error
        self._target = sdl.GlTarget()
        self._window.minimum_size = smallest
        self.keyboard = Keyboard()
        self.gamepads = Gamepads()
        self._pacer = Pacer()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def pixels(self) -> tuple[int, int]:
        return sdl.drawable_size()

    def room(self) -> tuple[int, int]:
        """The largest size that fits the desktop."""
        return _free_area().size

    def refresh_seconds(self) -> float:
        """Return the refresh period of the window's display, or 0 if that is unknown."""
        rate = pygame.display.get_desktop_refresh_rates()[sdl.display_index()]
        return 1 / rate if rate else 0

    def show(self) -> None:
        pygame.mouse.set_visible(False)  # The game draws its own pointer.
        self._window.show()

    def make_current(self) -> None:
        """Draw here again. Any other window may have taken OpenGL over, even one that only shows a surface."""
        self._target.make_current()

    def resize(self, size: tuple[int, int]) -> None:
        """Resize the window about its centre, as far as that keeps it on the desktop."""
        place, free = pygame.Rect((0, 0), size), _free_area()
        place.center = pygame.Rect(self._window.position, self._window.size).center
        place.clamp_ip(free)
        self._window.size = size
        self._window.position = place.x, max(place.y, free.y)

    def set_vsync(self, on: bool) -> None:
        sdl.set_swap_interval(int(on))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def set_icon(self, image: Image.Image) -> None:
        self._window.set_icon(pygame.image.frombytes(image.tobytes(), image.size, "RGBA"))

    def confine_pointer(self, confined: bool) -> None:
        if confined != self._window.grab_mouse:
            self._window.grab_mouse = confined

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except UnicodeDecodeError as error:  # X11 hands over whatever bytes were copied
            return error.object.decode("latin-1")

    def pump(self) -> None:
        """Fetch the system's events for `poll`. Windows does not return while the window is dragged or resized."""
        sdl.pump_events()

    def poll(self) -> list[Event]:
        self.keyboard.begin_frame(natives := pygame.event.get(pump=False))
        return [event for native in natives for event in self._translate(native)]

    def flip(self, max_fps: float) -> float:
        """Show the frame, and return the seconds since the last flip, without the wait for `max_fps`."""
        self._window.flip()
        return self._pacer.wait(max_fps)

    def destroy(self) -> None:
        self.gamepads.close()
        self.ctx.release()
        self._window.destroy()

    def close(self) -> None:
        """Destroy the window and shut pygame down."""
        self.destroy()
        pygame.quit()

    def _translate(self, event: pygame.Event) -> Iterator[Event]:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            yield Closed()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.keyboard.composition = ""
            yield Focus(event.type == pygame.WINDOWFOCUSGAINED)
        elif event.type == pygame.DROPFILE:
            yield Dropped(event.file)
        elif event.type == pygame.MOUSEMOTION:
            yield Pointer(*event.pos)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and (key := MOUSE.get(event.button)):
            yield Pointer(*event.pos)
            yield KeyDown(key) if event.type == pygame.MOUSEBUTTONDOWN else KeyUp(key)
        else:
            yield from self.keyboard.translate(event)
            yield from self.gamepads.translate(event)


def hidden_window(size: tuple[int, int]) -> Window:
    """Open a window for drawing that no one watches. Raises NoWindow."""
    try:
        return Window(size, size)
    except NoWindow:
        os.environ["SDL_VIDEODRIVER"] = "offscreen"  # This driver gives OpenGL without a display.
        return Window(size, size)


def _free_area() -> pygame.Rect:
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS:
        return _BOUNDLESS
    usable = sdl.usable_bounds()
    return usable.inflate(0, -2 * _TITLE_BAR)


def open_display() -> None:
    """Start SDL's video. Raises NoWindow if there is no display."""
    os.environ.update(_HINTS)
    # With nowhere to look for a socket, libwayland prints an error.
    if no_wayland := not (os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["WAYLAND_DISPLAY"] = os.devnull
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoWindow(f"There is no display ({error})") from error
    finally:
        if no_wayland:
            del os.environ["WAYLAND_DISPLAY"]  # Otherwise the browser that `openurl` starts would inherit it.
    # With no display SDL falls back to a driver that shows nothing; that is right only when it was asked for.
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoWindow("There is no display")
