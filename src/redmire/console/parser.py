"""The console's language: text to commands and words, and words back to text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from redmire.console.errors import ConsoleError
from redmire.console.values import Value, has_reference, word_of

_LINE_END = re.compile(r"\r\n|\r|\n")
_QUOTED = r'"((?:[^"]+|"")*+)"?'
_QUOTED_PART = re.compile(_QUOTED)
_TOKEN = re.compile(rf'(?P<comment>^#.*|(?<!\S)//.*)|(?P<separator>;)|(?P<word>(?:[^\s;"]+|{_QUOTED})+)', re.DOTALL)
_NEEDS_QUOTES = re.compile(r'^$|^#|^//|[\s;"]')


class Line(NamedTuple):
    commands: list[list[str]]
    comment: str


class Caret(NamedTuple):
    """What is being typed at the end of a text."""

    earlier_words: list[str]
    word: str
    start: int


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def one_line(text: str) -> str:
    return " ".join(split_lines(text))


def parse(line: str) -> Line:
    commands: list[list[str]] = [[]]
    comment = ""
    for token in _TOKEN.finditer(line):
        if token.lastgroup == "word":
            commands[-1].append(_word(token[0]))
        elif token.lastgroup == "separator":
            commands.append([])
        else:
            comment = token[0]
    return Line([words for words in commands if words], comment)


def caret_at_end(text: str) -> Caret:
    words: list[str] = []
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "separator":
            words = []
        elif token.end() == len(text):
            return Caret(words, _unquote(token[0]), token.start())
        else:
            words.append(_unquote(token[0]))
    return Caret(words, "", len(text))


def quote(word: str) -> str:
    """Write a word so that `parse` reads it back unchanged."""
    return '"' + word.replace('"', '""') + '"' if _NEEDS_QUOTES.search(word) or has_reference(word) else word


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))


def command_text(words: tuple[str, ...]) -> str:
    """Return the commands that end a `bind` or `alias`: one quoted line, or the bare words of one command."""
    refuse_value(words[0])
    return str(words[0]) if len(words) == 1 else join(words)


def refuse_value(name: str) -> None:
    if isinstance(name, Value):
        raise ConsoleError(f'"{name[:60]}" came from ${{...}}, which is never run as commands; vstr runs a cvar')


def _word(token: str) -> str:
    if "${" not in token:
        return _unquote(token)
    pieces = enumerate(_QUOTED_PART.split(token))
    return word_of([(text.replace('""', '"'), True) if place % 2 else (text, False) for place, text in pieces])


def _unquote(word: str) -> str:
    return _QUOTED_PART.sub(lambda part: part[1].replace('""', '"'), word) if '"' in word else word
