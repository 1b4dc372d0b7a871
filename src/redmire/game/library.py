"""What the game reads through the search path: content, images, scripts and word lists."""

import copy
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PIL.Image import Image

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.content.builtin import WORDS_FILE, builtin_content
from redmire.content.errors import ContentError
from redmire.content.loader import FILES, load_content
from redmire.content.schema import Content
from redmire.resources.errors import NotFound, ResourceError
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS, load_image
from redmire.resources.search import SearchPath
from redmire.resources.text import decode_text
from redmire.sim.records import MAX_WORD_LENGTH, MAX_WORDS

Overlay = tuple[str, dict[str, Any]]

USER_WORDS = "typo_words.txt"


def read_text(search: SearchPath, name: str) -> str:
    return decode_text(search.read(name, MAX_SCRIPT_BYTES))


def read_content(search: SearchPath, overlays: Sequence[Overlay] = (), files: Sequence[str] = FILES) -> Content:
    try:
        return load_content(lambda name: read_text(search, name), overlays, files)
    except ResourceError as error:
        raise ContentError(str(error)) from error


class Library:
    def __init__(self, home: Path, log: Log, silent_loads: Cvar) -> None:
        self._home = Folder(home, confined=False)
        self._log = log
        self._silent_loads = silent_loads
        self._overlays: Sequence[Overlay] = ()
        self._mod_folders: Sequence[Path] = ()
        self.search = SearchPath(home)
        self.on_assets_changed: list[Callable[[], None]] = []
        self.on_texture_replaced: list[Callable[[str, Image], None]] = []
        self.chosen_pack: str | None = None
        self.last_loaded = ""
        try:
            self.content = read_content(self.search)
        except ContentError as error:
            self.fall_back(error)

    def fall_back(self, error: ContentError) -> None:
        self._log.error(f"{error}. Using the built-in content.")
        self.content = builtin_content()

    def set_pack(self, name: str | None) -> None:
        """Swap the resource pack. Raises ResourceError or ContentError, and then nothing has changed."""
        trial = copy.copy(self.search)
        trial.set_pack(name)
        content = read_content(trial, self._overlays)
        self.search.take_pack_of(trial)
        self.content, self.chosen_pack = content, self.search.pack_name
        self.reload_assets()

    def set_mods(self, folders: Sequence[Path], overlays: Sequence[Overlay]) -> None:
        """Lay mods' assets and content over the rest. Raises ContentError, and then nothing has changed."""
        trial = copy.copy(self.search)
        trial.set_mod_folders(folders)
        self.content, self._overlays = read_content(trial, overlays), overlays
        if folders != self._mod_folders:
            self._mod_folders = folders
            self.search.set_mod_folders(folders)
            self.reload_assets()

    def reload_assets(self) -> None:
        for listener in self.on_assets_changed:
            listener()

    def note_loaded(self, name: str, kind: str = "sound") -> None:
        self.last_loaded = name
        if not self._silent_loads.on:
            self._log.print(f"...loading {kind} '{name}' ok")

    def image(self, name: str) -> Image:
        """Load a texture's image. A failure is logged, then raised as ResourceError."""
        try:
            image = load_image(self.search, name)
        except ResourceError as error:
            self._log.error(f"...loading texture '{name}' failed\n{error}")
            raise
        self.note_loaded(name, "texture")
        return image

    def has_texture(self, name: str) -> bool:
        return self.search.find(name, IMAGE_ENDINGS) is not None

    def texture_names(self, folder: str = "") -> list[str]:
        return [name.rpartition(".")[0] for name in self.search.names(folder) if name.lower().endswith(IMAGE_ENDINGS)]

    def is_in_home(self, name: str) -> bool:
        return self._home.find_ending(name, ("",)) is not None

    def script_names(self) -> list[str]:
        return [name for name in self.search.names() if name.lower().endswith((".txt", ".cfg"))]

    def script(self, name: str) -> str:
        try:
            text = read_text(self.search, name)
        except ResourceError as error:
            cause = "" if isinstance(error, NotFound) else f"\n{error}"
            raise ConsoleError(f"Cannot open file '{name}'{cause}") from error
        self.note_loaded(name, "script")
        return text

    def words(self) -> tuple[str, ...]:
        """Typ-o-Shooter's words: the user's list if there is one."""
        name = USER_WORDS if self.search.exists(USER_WORDS) else WORDS_FILE
        try:
            words = tuple(read_text(self.search, name).split())
        except ResourceError as error:
            raise ConsoleError(str(error)) from error
        if not 0 < len(words) <= MAX_WORDS:
            raise ConsoleError(f"{name} must hold 1 to {MAX_WORDS:,} words, not {len(words):,}")
        if len(longest := max(words, key=len)) > MAX_WORD_LENGTH:
            raise ConsoleError(f'{name}: "{longest[:MAX_WORD_LENGTH]}…" has more than {MAX_WORD_LENGTH} letters')
        return words
