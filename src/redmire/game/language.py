"""The player's language: `ui_language`, and the files that translate into it."""

import gettext
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from redmire import translation
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.languages.catalogue import Catalogue
from redmire.languages.codes import best_of, code_of, english_name, lineage, locale_of, own_name
from redmire.languages.po_file import LANGUAGES_FOLDER, PoFile
from redmire.languages.sources import SHIPPED_LANGUAGES, PoSource, files_for, po_sources_in
from redmire.render.fonts import can_draw
from redmire.translation import ENGLISH, translatable

AUTOMATIC = "auto"
_SAMPLED_MESSAGES, _SAMPLED_LETTERS, _SHARE_DRAWN = 300, 30, 0.9


class LanguageCvar(Cvar):
    """Setting it reads the files again, even if the value stays. `resolve` may refuse a code, or give another."""

    def __init__(self, resolve: Callable[[str], str], refresh: Callable[[], None]) -> None:
        about = "The language of menus and the HUD: en, de, es, ru, zh or an added one. auto becomes the system's."
        super().__init__("ui_language", AUTOMATIC, about, saved=True)
        self._resolve, self._refresh = resolve, refresh

    def set(self, new: float | str) -> None:
        super().set(self._resolve(str(new)))
        self._refresh()


class Languages:
    def __init__(self, home: Path, log: Log) -> None:
        self._home, self._log = home, log
        self._of_mods: Sequence[PoSource] = ()
        self._of_map: Sequence[PoSource] = ()
        self._preferences: Sequence[str] | None = None
        self._in_use: tuple[list[PoFile], list[PoFile]] = ([], [])
        self._reported: list[PoFile] = []
        self._reported_without_font = ""
        self._has_started = False
        self.on_trouble: list[Callable[[str], None]] = []  # These get a sentence for the player.
        self.setting = LanguageCvar(self._resolve, self.refresh)

    @property
    def chosen(self) -> str:
        return ENGLISH if self.setting.text == AUTOMATIC else self.setting.text

    def offered(self) -> list[str]:
        sources = self._sources()
        useless = _useless(sources)
        return [ENGLISH, *sorted({source.code for source in sources if source not in useless} - {ENGLISH})]

    def name_of(self, code: str) -> str:
        """Return its name in its own letters, if a font has those."""
        given = () if locale_of(code) else (file.language_name for file in files_for(code, self._sources()))
        name = next(filter(None, given), own_name(code))
        return name if can_draw(name) else english_name(code)

    @property
    def missing_font(self) -> str:
        """This says in English that the chosen language cannot be drawn, or else is empty."""
        name = self._reported_without_font and english_name(self._reported_without_font)
        return name and f"No font here has the letters of {name}. Install one, and start the game again."

    def start(self, preferences: Sequence[str] | None) -> None:
        """Call this once the settings and their mods are loaded. Only a window has the system's `preferences`."""
        self._preferences, self._has_started = preferences, True
        if self.setting.text == AUTOMATIC:
            self.setting.set(AUTOMATIC)
            return
        self.refresh()
        if not set(lineage(self.chosen)) & set(self.offered()):
            self._log.warn(f"There is no .po file for ui_language {self.chosen}, so the game is in English")

    def set_mods(self, sources: Sequence[PoSource]) -> None:
        if sources != self._of_mods:
            self._of_mods = sources
            self.refresh()

    def set_map(self, sources: Sequence[PoSource]) -> None:
        """These translate the map whose text is on the screen, and nothing else."""
        if sources or self._of_map:
            self._of_map = sources
            self.refresh()

    def refresh(self) -> None:
        code, sources = self.chosen, self._sources()
        files = files_for(code, sources)
        of_map = files_for(code, self._of_map) if files or code == ENGLISH else []
        useless = [source.file for source in _useless(sources)]
        files = [file for file in files if file not in useless]
        self._report([*useless, *files, *of_map])
        if self._lacks_a_font(code, files):
            files, of_map = [], []
        if (files, of_map) == self._in_use:
            return
        self._in_use = files, of_map
        shipped = [file for file in files if Path(file.name).parent == SHIPPED_LANGUAGES]
        added = files[len(shipped) :]
        catalogue = Catalogue((file.messages for file in shipped), (file.messages for file in added))
        translation.install(
            catalogue.with_own_texts([file.messages for file in of_map]),
            next((each for each in lineage(code) if files and locale_of(each)), ENGLISH),
        )

    def close(self) -> None:
        if any(self._in_use):
            translation.install(gettext.NullTranslations())

    def _sources(self) -> list[PoSource]:
        own = *po_sources_in(self._home / LANGUAGES_FOLDER), *po_sources_in(self._home)
        return [*po_sources_in(SHIPPED_LANGUAGES), *self._of_mods, *own]

    def _resolve(self, text: str) -> str:
        offered = self.offered()
        if text.casefold() == AUTOMATIC:
            return AUTOMATIC if self._preferences is None else best_of(self._preferences, offered)
        # The settings name their language before they enable the mod that may bring it.
        if (code := code_of(text)) and (not self._has_started or set(lineage(code)) & set(offered)):
            return code
        refusal = f'{self.setting.name} takes {", ".join(offered)} or {AUTOMATIC}, not "{text}"'
        files = files_for(code, self._sources()) if code else []
        causes = ("\n".join(file.mistakes) or f"{file.name} translates nothing" for file in files)
        raise ConsoleError("\n".join([refusal, *causes]))

    def _report(self, files: list[PoFile]) -> None:
        """Each mistake is told once for as long as its file is in use."""
        for file in (file for file in files if file.mistakes and file not in self._reported):
            self._log.warn("\n".join(file.mistakes))
            self._tell(translatable("{file} has mistakes. The console has the details.", file=Path(file.name).name))
        self._reported = files

    def _lacks_a_font(self, code: str, files: list[PoFile]) -> bool:
        letters = _commonest_letters(files)
        lacks = sum(map(can_draw, letters)) < _SHARE_DRAWN * len(letters)
        before, self._reported_without_font = self._reported_without_font, code if lacks else ""
        if lacks and before != code:
            self._log.warn(self.missing_font)
            self._tell(self.missing_font)
        return lacks

    def _tell(self, trouble: str) -> None:
        for listener in self.on_trouble:
            listener(trouble)


def _useless(sources: list[PoSource]) -> list[PoSource]:
    """Return those that would add a language, but give it no message. The shipped languages need not be read."""
    known = {ENGLISH, *(source.code for source in sources if Path(source.name).parent == SHIPPED_LANGUAGES)}
    return [source for source in sources if source.code not in known and not source.file.messages]


def _commonest_letters(files: Iterable[PoFile]) -> list[str]:
    texts = (text for file in files for text in islice(file.messages.values(), _SAMPLED_MESSAGES))
    counts = Counter("".join(text for text in texts if isinstance(text, str)))
    return [letter for letter, __ in counts.most_common() if letter.isalpha()][:_SAMPLED_LETTERS]
