"""Ways back to a menu that can be seen: mending the saved settings at launch, and the scratch folder of `--safe`."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from redmire.console.parser import join
from redmire.game.saving.saved_settings import CONFIG_NAME, saved_commands
from redmire.game.settings import SMALLEST_WINDOW, Settings
from redmire.resources.errors import ResourceError
from redmire.translation import translatable

SAFE_NOTICE = "Safe start: no mods, and your saves and replays are out of sight. Nothing is kept when you quit"
_DIMMEST, _BRIGHTEST = 0.2, 6  # A menu can be read between these gammas.
_KEPT_WHEN_SAFE = ("bind", "unbind", "alias", "snd_volume", "snd_musicvolume", "g_name", "ui_language", "cv_pad")


def reveal_menu(settings: Settings, room: tuple[int, int]) -> list[str]:
    """Change the settings that would hide it, and say what was changed."""
    changes = []
    if not _DIMMEST <= settings.gamma.value <= _BRIGHTEST:
        changes.append(
            translatable(
                "Gamma {gamma} would hide the menu, so it is {default} again",
                gamma=settings.gamma.text,
                default=settings.gamma.default,
            )
        )
        settings.gamma.set(settings.gamma.default)
    saved = settings.window_size
    for cvar, most, least in zip((settings.width, settings.height), room, SMALLEST_WINDOW, strict=True):
        cvar.set(max(least, min(cvar.whole, most)))
    was_chosen = saved != (int(settings.width.default), int(settings.height.default)) and not settings.fullscreen.on
    if was_chosen and settings.window_size != saved:
        width, height = settings.window_size
        changes.append(
            translatable("The window is now {width} x {height}, to fit the desktop", width=width, height=height)
        )
    return changes


@contextmanager
def scratch_store(home: Path) -> Iterator[Path]:
    """A folder to write to in place of the home folder. It has the player's keys, volumes and progress."""
    with tempfile.TemporaryDirectory(prefix="redmire-", ignore_cleanup_errors=True) as folder:
        store = Path(folder)
        with suppress(ResourceError):
            kept = [join(words) for words in saved_commands(home) if words[0].casefold().startswith(_KEPT_WHEN_SAFE)]
            (store / CONFIG_NAME).write_text("\n".join(kept), encoding="utf-8")
        for path in home.glob("profile.db*"):
            with suppress(OSError):
                shutil.copyfile(path, store / path.name)
        yield store
