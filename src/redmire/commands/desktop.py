"""Commands that reach the screen and the desktop."""

import webbrowser
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Annotated, BinaryIO
from urllib.parse import urlsplit

from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.game.input.desktop import Desktop
from redmire.game.settings import GAMMA
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.resources.search import SearchPath
from redmire.storage.home_writes import note_dump, writable_path
from redmire.storage.redaction import redacted

_NO_BROWSER = "Failed to launch web browser."


def register(console: Console, desktop: Desktop, gamma: Cvar, home: Path, search: SearchPath) -> None:
    say = console.log.print

    def write(file: str | None, usual: str, ending: str, fill: Callable[[BinaryIO], object]) -> None:
        name = file.rstrip("/\\") if file else str(_next_free(home / usual, ending))
        name += "" if name.lower().endswith(ending) else ending
        try:
            with explained(f"Cannot save '{name}'"):
                path = writable_path(home, name, search)
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as output:
                    fill(output)
        except (ResourceError, ValueError) as error:
            raise ConsoleError(str(error)) from error
        say(f"Saved {path}")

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
        capture = desktop.capture
        write(file, "screenshots/shot", ".png", lambda output: capture().save(output, "PNG", compress_level=3))

    @console.command()
    def condump(file: str | None = None) -> None:
        """Write the console's log as text. The path counts from the home folder; by default, the next in dumps/."""
        data = "".join(f"{redacted(line.text)}\n" for line in console.log.lines).encode(errors="replace")
        write(file, "dumps/console", ".txt", lambda output: output.write(data))
        note_dump(home, data)

    @console.command()
    def openurl(url: str) -> None:
        """Open an http or https address in the web browser."""
        if not _is_web_address(url):
            raise ConsoleError(f"{_NO_BROWSER}\nOnly http:// and https:// addresses are opened")
        if not webbrowser.open(url):
            raise ConsoleError(_NO_BROWSER)
        say(f"Launching web browser ({url})..")


def _next_free(stem: Path, ending: str) -> Path:
    taken = {path.name for path in stem.parent.glob(f"*{ending}")}
    return stem.parent / next(name for number in count(1) if (name := f"{stem.name}_{number:04}{ending}") not in taken)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and url.isprintable() and url == url.strip()
