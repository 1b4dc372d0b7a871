"""The content that ships with the game, for tools and tests that need no resource packs or mods."""

import functools
from importlib.resources import files

from redmire.content.loader import load_content
from redmire.content.schema import Content

WORDS_FILE = "content/typo_words.txt"
_WORDS_LANGUAGES, _RULES_WITH_LANGUAGES = ("de", "es", "ru"), 3


def read_builtin(name: str) -> str:
    """The text of a file under the package's assets."""
    return files("redmire").joinpath("assets").joinpath(name).read_text(encoding="utf-8")


@functools.cache
def builtin_content() -> Content:
    """The built-in content, loaded once."""
    return load_content(read_builtin)


def words_file(language: str) -> str:
    return f"content/typo_words_{language}.txt"


@functools.cache
def shipped_words(rules_version: int) -> list[tuple[str, ...]]:
    """Return Typ-o-Shooter's lists as a run of those rules may have them."""
    others = map(words_file, _WORDS_LANGUAGES if rules_version >= _RULES_WITH_LANGUAGES else ())
    return [tuple(read_builtin(name).split()) for name in (WORDS_FILE, *others)]
