"""The player's language: `ui_language`, and the files that translate into it."""

import gettext
from collections.abc import Callable
from pathlib import Path

from redmire import translation
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.languages.catalogue import Catalogue
from redmire.languages.codes import code_of, lineage, locale_of
from redmire.languages.po_file import LANGUAGES_FOLDER, PoFile
from redmire.languages.sources import SHIPPED_LANGUAGES, PoSource, files_for, po_sources_in
from redmire.translation import ENGLISH

AUTOMATIC = "auto"


class LanguageCvar(Cvar):
    def __init__(self) -> None:
        about = "The language of menus and the HUD: en, de, es, ru, zh or an added one. auto takes the system's."
        super().__init__("ui_language", AUTOMATIC, about, saved=True)

    def _read(self, text: str) -> tuple[str, float]:
        if code := AUTOMATIC if text.casefold() == AUTOMATIC else code_of(text):
            return code, 0
        raise ConsoleError(f'{self.name} takes a language\'s code, such as en or de, not "{text}"')


class Languages:
    def __init__(self, home: Path, log: Log) -> None:
        self._home, self._log = home, log
        self._files: list[PoFile] = []
        self.on_change: list[Callable[[], None]] = []
        self.setting = LanguageCvar()
        self.setting.watch(self.refresh)

    def refresh(self) -> None:
        code = self.setting.text
        files = files_for(code, self._sources())
        if files == self._files:
            return
        for mistake in (mistake for file in files if file not in self._files for mistake in file.mistakes):
            self._log.warn(mistake)
        self._files = files
        known = next((each for each in lineage(code) if files and locale_of(each)), ENGLISH)
        translation.install(Catalogue(*(file.messages for file in files)), known)
        for listener in self.on_change:
            listener()

    def close(self) -> None:
        if self._files:
            translation.install(gettext.NullTranslations())

    def _sources(self) -> list[PoSource]:
        folders = SHIPPED_LANGUAGES, self._home / LANGUAGES_FOLDER, self._home
        return [source for folder in folders for source in po_sources_in(folder)]
