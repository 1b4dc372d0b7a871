"""config.txt: the settings, as a console script in UTF-8."""

import re
from collections.abc import Callable
from pathlib import Path

from redmire.console.interpreter import Console
from redmire.console.parser import join, parse, split_lines
from redmire.console.script import MAX_SCRIPT_BYTES, Statement
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import read_file
from redmire.storage.autosave import AutosavedFile

FORMAT_VERSION = 1
_HEADER = f"// Redmire settings, format {FORMAT_VERSION}. The game rewrites this file; put your own in autoexec.txt."
_ANY_HEADER = re.compile(r"// Redmire settings, format (\d{1,9})\b")


class Config:
    """`settings` gives the lines that restore the game's state; `is_setting` tells a command that it would write."""

    def __init__(
        self, path: Path, console: Console, settings: Callable[[], list[str]], is_setting: Callable[[list[str]], bool]
    ) -> None:
        self._console = console
        self._settings = settings
        self._is_setting = is_setting
        self._foreign: list[str] = []
        self.file = AutosavedFile(path, self._render, console.log.error)

    def load(self) -> None:
        """Run the file silently. One that cannot be read whole is reported, and never overwritten."""
        try:
            text = read_config(self.file.path)
        except ResourceError as error:
            self._console.log.error(f"{error}. It is left as it is, so settings will not be saved.")
            return
        with self._console.log.silenced():
            for number, line in enumerate(split_lines(text), 1):
                if not _ANY_HEADER.match(line):
                    self._run(line, f"{self.file.path.name}:{number}: ")
        written = set(self._settings())
        self._foreign = [line for line in self._foreign if line not in written]
        # A `quit` in the file has cut it short.
        if not self._console.halted:
            self.file.start()

    def _run(self, line: str, where: str) -> None:
        commands, comment = parse(line)
        foreign = [words for words in commands if not self._applies(words, where)]
        if len(foreign) < len(commands):
            line = " ".join([";".join(map(join, foreign)), comment]).strip()
        if line.strip():
            self._foreign.append(line)

    def _applies(self, words: list[str], where: str) -> bool:
        errors = self._console.log.errors
        self._console.execute_statements(iter([Statement(words, where)]))
        return self._console.log.errors == errors and self._is_setting(words)

    def _render(self) -> str:
        # Foreign lines go first, so that they cannot undo a later change to a setting.
        return "\n".join([_HEADER, *self._foreign, *self._settings(), ""])


def read_config(path: Path) -> str:
    """The file's text; empty if there is none yet."""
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
