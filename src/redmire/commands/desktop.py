"""Commands that reach the screen and the desktop."""

import webbrowser
from itertools import count
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.game.desktop import Desktop
from redmire.game.settings import GAMMA
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing

_NO_BROWSER = "Failed to launch web browser."


def register(console: Console, desktop: Desktop, gamma: Cvar, home: Path) -> None:
    say = console.log.print

    @console.command("setGammaRamp")
    def set_gamma(scalar: Annotated[float, Arg(GAMMA, "scalar > 0")]) -> None:
        """Multiply the whole frame by this; it is kept in v_gamma."""
        gamma.set(scalar)
        say(f"Gamma ramp regenerated and multiplied with {scalar:f}")

    @console.command()
    def screenshot(file: str | None = None) -> None:
        """Save the frame as a PNG in the home folder, by default under screenshots/ with the next free name."""
        if desktop.capture is None:
            raise ConsoleError("screenshot needs the window, and `redmire console` has none")
        path = home / file.replace("\\", "/") if file else _next_screenshot(home / "screenshots")
        if path.suffix.lower() != ".png":
            path = Path(f"{path}.png")
        try:
            with explained(f"Cannot save '{path}'"):
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as output:
                    desktop.capture().save(output, "PNG", compress_level=3)
        except (ResourceError, ValueError) as error:
            raise ConsoleError(str(error)) from error
        say(f"Saved {path}")

    @console.command()
    def openurl(url: str) -> None:
        """Open an http or https address in the web browser."""
        if not _is_web_address(url):
            raise ConsoleError(f"{_NO_BROWSER}\nOnly http:// and https:// addresses are opened")
        if not webbrowser.open(url):
            raise ConsoleError(_NO_BROWSER)
        say(f"Launching web browser ({url})..")


def _next_screenshot(folder: Path) -> Path:
    taken = {path.name for path in folder.glob("*.png")}
    return folder / next(name for number in count(1) if (name := f"shot_{number:04}.png") not in taken)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and url.isprintable() and url == url.strip()
