"""The calls that pygame lacks, made on pygame's own SDL. Those about a window mean the one that is drawn to."""

import ctypes
import sys

import pygame

# Windows finds a loaded library by its name; elsewhere a module lends the symbols of what it is linked with.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GL_GetCurrentWindow.restype = _sdl.SDL_GL_GetCurrentContext.restype = ctypes.c_void_p


class GlTarget:
    """The window and the OpenGL context that are current when this is made."""

    def __init__(self) -> None:
        self._window, self._context = _window(), ctypes.c_void_p(_sdl.SDL_GL_GetCurrentContext())

    def make_current(self) -> None:
        """SDL returns at once if they still are."""
        _sdl.SDL_GL_MakeCurrent(self._window, self._context)


def pump_events() -> None:
    """Fill SDL's queue. pygame's own call holds the GIL, so no other thread would run while the system blocks it."""
    _sdl.SDL_PumpEvents()


def set_swap_interval(refreshes: int) -> None:
    _sdl.SDL_GL_SetSwapInterval(refreshes)


def drawable_size() -> tuple[int, int]:
    width, height = ctypes.c_int(), ctypes.c_int()
    _sdl.SDL_GL_GetDrawableSize(_window(), ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value


def display_index() -> int:
    return max(0, int(_sdl.SDL_GetWindowDisplayIndex(_window())))


def usable_bounds() -> pygame.Rect:
    """The window's display, less its task bar, dock and menu bar."""
    bounds = (ctypes.c_int * 4)()
    _sdl.SDL_GetDisplayUsableBounds(display_index(), bounds)
    return pygame.Rect(*bounds)


def controller_type(device_index: int) -> int:
    """Return the device's SDL_GameControllerType."""
    return int(_sdl.SDL_GameControllerTypeForIndex(device_index))


def _window() -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GL_GetCurrentWindow())
