"""The content that ships with the game, for tools and tests that need no resource packs or mods."""

import functools
from importlib.resources import files

from redmire.content.loader import load_content
from redmire.content.schema import Content

WORDS_FILE = "content/typo_words.txt"


def read_builtin(name: str) -> str:
    """The text of a file under the package's assets."""
    return files("redmire").joinpath("assets").joinpath(name).read_text(encoding="utf-8")


@functools.cache
def builtin_content() -> Content:
    """The built-in content, loaded once."""
    return load_content(read_builtin)
