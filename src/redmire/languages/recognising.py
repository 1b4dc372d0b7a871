"""Hubs and hosts send their reasons as English sentences, which programs and other versions of the game can print.

The game finds the message that such a sentence was made from, and so gets its values back.
"""

import re
from functools import lru_cache

from redmire.languages.catalogue import Catalogue
from redmire.languages.formats import numerals
from redmire.translation import Language, _, current_language, translatable_as

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NUMBER = re.compile(r"\d{1,3}(,\d{3}){0,5}|\d{1,18}", re.ASCII)
_SENTENCES = ("cause", "causes", "limit", "reason")  # Only these values are messages in turn. Others may be names.
_FEWEST_LETTERS = 10  # A message with fewer of its own, such as "{kind}: {name}", would fit too much.
_DEEPEST = 4


def recognised(english: str) -> str:
    """Return a sentence from another machine as translatable text. One that no message fits stays English."""
    return translatable_as(english, lambda: _translation(english, current_language(), _DEEPEST))


@lru_cache(64)
def _translation(english: str, language: Language, depth: int) -> str:
    if (whole := _(english)) != english or not depth or not isinstance(language.messages, Catalogue):
        return whole
    fitting = [
        (letters, singular, plural or "", values)
        for context, singular, plural in language.messages.messages
        for form in (singular, plural)
        if form and context is None and (values := _values_in(english, form))
        if (letters := len(_PLACEHOLDER.sub("", form))) >= _FEWEST_LETTERS
    ]
    if not fitting:
        return english
    __, singular, plural, values = max(fitting, key=lambda fit: fit[0])
    shown = {name: _shown(name, value, language, depth) for name, value in values.items()}
    if not plural:
        return _(singular).format_map(shown)
    count = values.get("count", "")
    if not _NUMBER.fullmatch(count):
        return english
    return language.messages.ngettext(singular, plural, int(count.replace(",", ""))).format_map(shown)


def _shown(name: str, value: str, language: Language, depth: int) -> str:
    if name in _SENTENCES:
        return _translation(value, language, depth - 1)
    return numerals(value) if name != "name" and _NUMBER.fullmatch(value) else value


def _values_in(text: str, message: str) -> dict[str, str]:
    """Return the values that make the message into the text, or nothing. It never steps back, so it is quick."""
    first, *parts = _PLACEHOLDER.split(message)
    if not (parts and text.startswith(first) and text[len(first) :].endswith(parts[-1])):
        return {}
    values, rest = {}, text[len(first) :].removesuffix(parts[-1])
    for name, words in zip(parts[:-2:2], parts[1:-2:2], strict=True):
        if not words or words not in rest:
            return {}
        values[name], __, rest = rest.partition(words)
    return values | {parts[-2]: rest}
