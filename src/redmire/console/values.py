"""`${name}`: a word that holds one is filled in as its command runs, and stays one word."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

_REFERENCE = re.compile(r"\$\{([^\s{}$]{1,200})\}")
_ARGUMENT = re.compile(r"[1-9]|[@#]")
_ANY_ARGUMENT = re.compile(rf"\$\{{(?:{_ARGUMENT.pattern})\}}")
MAX_FILLED_IN = 65_536  # One command may grow to this many characters.

Lookup = Callable[[str], str | None]


class Template(str):
    """A word with a `${name}` outside quotes. Of its `parts`, every second is such a name."""

    parts: list[str]


class Value(str):
    """A word that was filled in. It is never run as a command."""


def word_of(pieces: Sequence[tuple[str, bool]]) -> str:
    """Join a word's pieces, each with whether it was quoted."""
    parts = [""]
    for text, quoted in pieces:
        first, *rest = [text] if quoted else _REFERENCE.split(text)
        parts[-1] += first
        parts += rest
    text = "".join(text for text, _ in pieces)
    if len(parts) == 1:
        return text
    word = Template(text)
    word.parts = parts
    return word


def has_reference(text: str) -> bool:
    return _REFERENCE.search(text) is not None


def takes_arguments(body: str) -> bool:
    return _ANY_ARGUMENT.search(body) is not None


def filled_in(
    words: Sequence[str], arguments: Sequence[str] | None, named: Mapping[str, str], lookup: Lookup
) -> Iterator[str]:
    """Inside an alias, `${@}` alone is all of its arguments, and an argument that was not given is nothing."""

    def value_of(name: str) -> str | None:
        if arguments is None or not _ARGUMENT.fullmatch(name):
            return named[name.lower()] if name.lower() in named else lookup(name)
        if name in "@#":
            return " ".join(arguments) if name == "@" else str(len(arguments))
        return "".join(arguments[int(name) - 1 : int(name)])

    for word in words:
        if not isinstance(word, Template):
            yield word
        elif arguments is not None and word == "${@}":
            yield from map(Value, arguments)
        elif arguments is None or not re.fullmatch(r"\$\{[1-9]\}", word) or int(word[2]) <= len(arguments):
            parts, values = list(word.parts), [value_of(name) for name in word.parts[1::2]]
            parts[1::2] = [
                f"${{{name}}}" if text is None else text for name, text in zip(parts[1::2], values, strict=True)
            ]
            yield word if all(value is None for value in values) else Value("".join(parts))
