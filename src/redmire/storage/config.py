"""config.txt: the settings, as a console script in UTF-8."""

import re
from collections.abc import Callable
from pathlib import Path

from redmire.console.interpreter import Console
from redmire.console.names import BUILTIN
from redmire.console.parser import join, parse, split_lines
from redmire.console.script import MAX_SCRIPT_BYTES, Script, Statement
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import read_file
from redmire.storage.autosave import AutosavedFile
from redmire.storage.redaction import redacted

FORMAT_VERSION = 1
_HEADER = f"// Redmire settings, format {FORMAT_VERSION}. The game rewrites this file; put your own in autoexec.txt."
_ANY_HEADER = re.compile(r"// Redmire settings, format (\d{1,9})\b")


class Config(AutosavedFile):
    """`settings` gives the lines that restore the game's state; `is_setting` tells a command that it would write."""

    def __init__(
        self, path: Path, console: Console, settings: Callable[[], list[str]], is_setting: Callable[[list[str]], bool]
    ) -> None:
        super().__init__(path, console.log.error)
        self._console = console
        self._settings = settings
        self._is_setting = is_setting
        self._foreign: list[str] = []
        self._known_text = ""  # This was the file's text when the game's state last held all that it says.
        self._has_warned = False
        self.loading = False

    def load(self) -> None:
        """Run the file silently. One that cannot be read whole is reported, and never overwritten."""
        try:
            self._known_text = read_config(self.path)
        except ResourceError as error:
            self._console.log.error(f"{error}. It is left as it is, so settings will not be saved.")
            return
        self.loading = True
        with self._console.log.silenced():
            for number, line in enumerate(split_lines(self._known_text), 1):
                if not _ANY_HEADER.match(line):
                    self._run(line, f"{self.path.name}:{number}: ")
        self.loading = False
        # A pack or mod that failed to load is still a setting, and is written with the others.
        written = {_meaning(line) for line in self._settings()}
        self._foreign = [line for line in self._foreign if _meaning(line) not in written]
        self.start(rewrite=redacted(self._known_text) != self._known_text)

    def _run(self, line: str, where: str) -> None:
        commands, comment = parse(line)
        foreign = [words for words in commands if not self._applies(words, where)]
        if len(foreign) < len(commands):
            line = " ".join([";".join(map(join, foreign)), comment]).strip()
        if line.strip():
            self._foreign.append(line)

    def _applies(self, words: list[str], where: str) -> bool:
        errors, names = self._console.log.errors, self._console.names
        # A setting is restored by the game's own command, whatever alias or mod hides that.
        is_hidden = names.get(words[0]) is not names.built_in(words[0]) and names.built_in(words[0]) is not None
        run = [BUILTIN, *words] if is_hidden and self._is_setting(words) else words
        # The words are taken as plain text, since the first release wrote ${...} without quotes.
        self._console.start(Script(iter([Statement([str(word) for word in run], where)])))
        self._console.halted = False  # A `quit` from here would lock the user out of the game.
        return self._console.log.errors == errors and self._is_setting(words)

    def _render(self) -> str:
        # Foreign lines go last, since they may use an alias or an enabled mod's cvar.
        return "\n".join([_HEADER, *self._settings(), *self._foreign, ""])

    def _merge(self, before: str, now: str) -> str:
        """If an editor or another copy of the game has changed the file, only this copy's changes are made to it."""
        if redacted(now) != now and not self._has_warned:
            self._has_warned = True
            self._console.log.warn(f"{self.path.name} keeps no invite, so this one lasts only until you quit")
        before, now, on_disk = redacted(before), redacted(now), read_config(self.path)
        if on_disk in ("", self._known_text):
            self._known_text = now
            return now
        self._known_text = ""
        old, new = set(split_lines(before)), split_lines(now)
        stale = old.symmetric_difference(new)
        theirs = [line for line in split_lines(redacted(on_disk)) if line and line not in stale]
        return "\n".join([*theirs, *(line for line in new if line not in old), ""])


def _meaning(line: str) -> str:
    commands, comment = parse(line.casefold())
    return ";".join(map(join, commands)) + comment


def read_config(path: Path) -> str:
    """Return the file's text; empty if there is none yet."""
    try:
        with explained(f"Cannot read '{path}'"):
            return _decode(read_file(path, MAX_SCRIPT_BYTES))
    except NotFound:
        return ""


def _decode(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ResourceError(f"it is not UTF-8 (byte {error.start})") from error
    if (header := _ANY_HEADER.match(text)) and int(header[1]) > FORMAT_VERSION:
        raise ResourceError(f"it has format {header[1]}, from a newer Redmire")
    return text
