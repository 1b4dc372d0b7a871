"""`redmire doctor`: what a bug report needs to say about this machine."""

import os
import platform
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from redmire.cli.options import Home
from redmire.frontends.output import say
from redmire.sim.compiling import kernel_cache
from redmire.storage.home import home_folder

Facts = Iterator[tuple[str, object]]


def version() -> str:
    from importlib import metadata

    return f"Redmire {metadata.version('redmire')}"


def doctor(home: Home = None) -> None:
    """Print versions, the renderer, devices and folders, for a bug report. It changes nothing."""
    say(version())
    parts: dict[str, Callable[[], Facts]] = {
        "Libraries": _versions,
        "Display": _display,
        "Sound": _sound,
        "Folders": lambda: _folders(home_folder(home)),
        "Kernels": _kernels,
    }
    for title, facts in parts.items():
        try:
            for name, value in facts():
                say(f"{name:<16}{value}")
        except Exception as error:  # The doctor is run when something is broken, so it must go on to the other checks.
            say(f"{title:<16}failed: {error}")


def _versions() -> Facts:
    from importlib import metadata

    yield "Python", f"{platform.python_version()}, {sys.executable}"
    yield "System", f"{platform.platform()}, {os.cpu_count()} cores"
    names = [re.split(r"[^\w.-]", each)[0] for each in metadata.requires("redmire") or () if "extra" not in each]
    yield "Libraries", ", ".join(f"{name} {metadata.version(name)}" for name in names)


def _display() -> Facts:
    import pygame

    from redmire.platform.window import Window

    yield "SDL", ".".join(map(str, pygame.get_sdl_version()))
    window = Window((320, 240), (320, 240))
    try:
        desktops = ", ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())
        yield "Display", f"{pygame.display.get_driver()}, {desktops}"
        yield "Renderer", f"{window.ctx.info['GL_RENDERER']}, OpenGL {window.ctx.info['GL_VERSION']}"
        pygame.joystick.init()
        pads = [pygame.Joystick(index).get_name() for index in range(pygame.joystick.get_count())]
        yield "Gamepads", ", ".join(pads) or "none"
    finally:
        window.close()


def _sound() -> Facts:
    import pygame
    from pygame._sdl2.audio import get_audio_device_names

    pygame.mixer.init()
    try:
        yield "Sound", f"{pygame.mixer.get_driver()}: {', '.join(get_audio_device_names(False)) or 'no device'}"
    finally:
        pygame.mixer.quit()


def _folders(home: Path) -> Facts:
    yield "Game", kernel_cache.PACKAGE
    yield (
        "Home",
        f"{home} ({'writable' if os.access(home, os.W_OK) else 'read-only' if home.exists() else 'not made yet'})",
    )
    yield "Log", home / "console.log"


def _kernels() -> Facts:
    if kernel_cache.is_shipped():
        yield "Kernels", f"{kernel_cache.shipped_folder()} (shipped with the game)"
        return
    yield "Kernels", f"{kernel_cache.cache_folder()} ({'compiled' if kernel_cache.is_complete() else 'to be compiled'})"
    if kernel_cache.SHIPPED.exists():
        reason = "damaged" if kernel_cache.shipped_folder().exists() else "made for other code, libraries or CPU"
        yield "Unused kernels", f"{kernel_cache.SHIPPED} (shipped with the game, but {reason})"
