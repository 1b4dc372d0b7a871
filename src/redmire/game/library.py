"""What the game reads through the search path: content, images, scripts and word lists."""

import copy
import functools
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL.Image import Image

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.content.builtin import WORDS_FILE, builtin_content, read_builtin, words_file
from redmire.content.errors import ContentError
from redmire.content.loader import ASSET_PREFIXES, FILES, Layers, parse_toml
from redmire.game.sheet_grids import grid_of
from redmire.languages.codes import lineage
from redmire.platform.audio_files import ENDINGS as SOUND_ENDINGS
from redmire.platform.audio_files import FIRST_TAKES
from redmire.resources.description import DESCRIPTION_FILE
from redmire.resources.errors import NotFound, ResourceError
from redmire.resources.folder import Folder
from redmire.resources.grids import misfit
from redmire.resources.images import IMAGE_ENDINGS, texture_id
from redmire.resources.names import fold, split_ending
from redmire.resources.pack import Pack
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from redmire.resources.text import decode_text
from redmire.resources.textures import described_pictures, described_textures, has_image, load_image
from redmire.sim.header import MAX_WORD_LENGTH, MAX_WORDS
from redmire.translation import ENGLISH

Overlay = tuple[str, dict[str, Any]]

USER_WORDS = "typo_words.txt"
CONTENT_FOLDER = "content"


def read_text(search: SearchPath, name: str) -> str:
    return decode_text(search.read(name, MAX_SCRIPT_BYTES))


def content_files(names: Iterable[str]) -> list[str]:
    """Return those of these files that hold content, in the order in which they are laid on."""
    found = {fold(name) for name in names if re.fullmatch(rf"{CONTENT_FOLDER}/[^/]+\.toml", fold(name))}
    return [*(name for name in FILES if name in found), *sorted(found.difference(FILES))]


def read_layers(search: SearchPath) -> Layers:
    """Return the built-in content under the content files of the pack, the mods' assets and the home folder."""
    try:
        texts = {name: read_text(search, name) for name in content_files(search.names(f"{CONTENT_FOLDER}/"))}
    except ResourceError as error:
        raise ContentError(str(error)) from error
    own = tuple((name, text) for name, text in texts.items() if name not in FILES or text != read_builtin(name))
    return _checked_layers(own, frozenset(_asset_ids(search) | described_textures(search)))


@functools.lru_cache(4)  # Checking takes most of a start, and a bot starts the game anew for each match.
def _checked_layers(texts: tuple[tuple[str, str], ...], assets: frozenset[str]) -> Layers:
    return Layers(read_builtin).under([(name, parse_toml(name, text)) for name, text in texts], assets)


def _asset_ids(place: SearchPath | Folder) -> set[str]:
    """Return the pictures and sounds there that may be named after an entry."""
    return asset_ids(name for prefix in ASSET_PREFIXES for name in place.names(prefix))


def asset_ids(names: Iterable[str]) -> set[str]:
    """Return the ids by which content knows these files."""
    ids = set()
    for name in names:
        stem, ending = split_ending(fold(name), (*IMAGE_ENDINGS, *SOUND_ENDINGS))
        if ending:
            ids |= {stem, *map(stem.removesuffix, FIRST_TAKES)} if ending in SOUND_ENDINGS else {stem}
    return ids


class Library:
    def __init__(self, home: Path, log: Log, silent_loads: Cvar) -> None:
        self._home = Folder(home, confined=False)
        self._log = log
        self._silent_loads = silent_loads
        self._overlays: Sequence[Overlay] = []
        self._mod_folders: Sequence[Path] = []
        self._layers: Layers | None = None
        self._holds = 0
        self._warned: set[str] = set()
        self.search = SearchPath(home)
        self.on_assets_changed: list[Callable[[], None]] = []
        self.on_texture_replaced: list[Callable[[str, Image], None]] = []
        self.on_packs_changed: list[Callable[[], None]] = []  # These hear of it before the assets are loaded again.
        self.last_loaded = ""
        try:
            self._take(read_layers(self.search))
        except ContentError as error:
            self.fall_back(error)

    def fall_back(self, error: ContentError) -> None:
        self._log.error(f"{error}. Using the built-in content.")
        self.content, self._layers = builtin_content(), None

    def set_packs(self, packs: Sequence[Pack]) -> None:
        """Swap the resource packs. Raises ContentError, and then nothing has changed."""
        trial = copy.copy(self.search)
        trial.packs = packs
        self._take(read_layers(trial).under(self._overlays))
        self.search.packs = packs
        for listener in self.on_packs_changed:
            listener()
        self.reload_assets()

    def set_mods(self, folders: Sequence[Path], overlays: Sequence[Overlay]) -> None:
        """Lay mods' assets and content over the rest. Raises ContentError, and then nothing has changed."""
        trial = copy.copy(self.search)
        trial.set_mod_folders(folders)
        laid = len(self._overlays)
        only_adds = len(overlays) > laid and all(map(operator.is_, overlays, self._overlays))
        only_adds &= set(folders) >= set(self._mod_folders)
        same_files = trial.mods_with([CONTENT_FOLDER]) == self.search.mods_with([CONTENT_FOLDER])
        same_files &= trial.mods_with([DESCRIPTION_FILE]) == self.search.mods_with([DESCRIPTION_FILE])
        if self._layers and only_adds and same_files:
            added = set(folders).difference(self._mod_folders)
            assets = {asset for folder in added for asset in _asset_ids(Folder(folder))}
            self._take(self._layers.under(overlays[laid:], assets))
        else:
            self._take(read_layers(trial).under(overlays))
        self._overlays = overlays
        if folders != self._mod_folders:
            self._mod_folders = folders
            self.search.take_mods_of(trial)
            if not self._holds:
                self.reload_assets()

    @contextmanager
    def changing_mods(self) -> Iterator[None]:
        """Load textures and sounds again once, however many mods come and go meanwhile."""
        before = self._mod_folders
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if not self._holds and self._mod_folders is not before:
                self.reload_assets()

    def _take(self, layers: Layers) -> None:
        self.content, self._layers = layers.content, layers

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
            image = self.checked_image(name)
        except ResourceError as error:
            self._log.error(f"...loading texture '{name}' failed\n{error}")
            raise
        self.note_loaded(name, "texture")
        return image

    def checked_image(self, name: str) -> Image:
        """Load a texture's image, and warn if it does not fit its grid. Raises ResourceError."""
        image = load_image(self.search, name, self.warn_once)
        if (grid := grid_of(texture_id(name), self.content)) and (
            warning := misfit(texture_id(name), image.size, grid)
        ):
            self.warn_once(warning)
        return image

    def warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._log.warn(f"Warning: {warning}")

    def has_texture(self, name: str) -> bool:
        return has_image(self.search, name)

    def texture_names(self, folder: str = "") -> list[str]:
        """Described pictures are left out, and the textures that are made from them are listed."""
        files = (name.rpartition(".")[0] for name in self.search.names(folder) if name.lower().endswith(IMAGE_ENDINGS))
        sources, built_in = described_pictures(self.search), Folder(BUILT_IN_ASSETS)
        names = {name: name for name in described_textures(self.search) if name.startswith(fold(folder))}
        for name in files:
            if fold(name) not in sources or built_in.find_ending(name, IMAGE_ENDINGS):
                names[fold(name)] = name
        return [names[key] for key in sorted(names)]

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

    def words(self, language: str = ENGLISH) -> tuple[str, ...]:
        """Return Typ-o-Shooter's words: the user's list, or else a mod's or pack's, the language's or the English."""
        of_language = () if self._has_replaced_words() else map(words_file, lineage(language))
        name = next(filter(self.search.exists, (USER_WORDS, *of_language)), WORDS_FILE)
        try:
            words = tuple(read_text(self.search, name).split())
        except ResourceError as error:
            raise ConsoleError(str(error)) from error
        if not 0 < len(words) <= MAX_WORDS:
            raise ConsoleError(f"{name} must hold 1 to {MAX_WORDS:,} words, not {len(words):,}")
        if len(longest := max(words, key=len)) > MAX_WORD_LENGTH:
            raise ConsoleError(f'{name}: "{longest[:MAX_WORD_LENGTH]}…" has more than {MAX_WORD_LENGTH} letters')
        return words

    def _has_replaced_words(self) -> bool:
        try:
            return read_text(self.search, WORDS_FILE).split() != read_builtin(WORDS_FILE).split()
        except ResourceError:
            return True
