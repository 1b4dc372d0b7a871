"""What players read goes through gettext. Console output, `status` and the command line do not.

Mark a whole sentence, name its placeholders, and translate it when it is shown:

    _("Player {number} is back in {seconds}").format(number=2, seconds=5)
    ngettext("{count} kill", "{count} kills", kills).format(count=kills)

A table that is built on import marks its text with `N_` or `NC_`, and whoever shows it calls `_`. Text that goes to the
console as well, such as a refusal, is made with `translatable`, and a screen passes it through `translated`.
A function that calls `_` names a value that it does not need `__`.
"""

import gettext
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

ENGLISH = "en"


class Language(NamedTuple):
    """What keeps translated text can compare this with `current_language()`, to know whether that is out of date."""

    messages: gettext.NullTranslations
    code: str


_installed = Language(gettext.NullTranslations(), ENGLISH)
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def install(messages: gettext.NullTranslations, code: str = ENGLISH) -> None:
    """Translate with `messages` from now on, on every thread. A `NullTranslations` is English."""
    global _installed
    _installed = Language(messages, code)


@contextmanager
def using_language(language: Language) -> Iterator[None]:
    """Use another language within the block, and only in this thread or task."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def current_language() -> Language:
    return _for_now.get() or _installed


def language_code() -> str:
    """Return a code that Babel knows, such as "de" or "pt_PT". Numbers and dates are written as it says."""
    return current_language().code


def _(message: str) -> str:
    if isinstance(message, _Translatable):
        return message.translation()
    # A catalogue keeps its own header under the empty message.
    return current_language().messages.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return current_language().messages.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has several meanings, of which `context` names one."""
    return current_language().messages.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue, and leave translating it to whoever shows it."""
    return message


def NC_(context: str, message: str) -> str:
    """Do as `N_` does, for a message that needs a context as in `pgettext`."""
    return translatable_in(context, message)


class _Translatable(str):
    translation: Callable[[], str]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def translatable_as(english: str, translation: Callable[[], str]) -> str:
    """Return the English as a string for which `translated` calls `translation`."""
    text = _Translatable(english)
    text.translation = translation
    return text


def translatable(message: str, /, **values: object) -> str:
    """Return the message in English, with its values filled in, as a string that `translated` can translate."""
    if not values:
        return translatable_as(message, lambda: _(message))
    return translatable_as(message.format(**values), lambda: _(message).format(**_translated_values(values)))


def translatable_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Do as `translatable` does, for a message with a `{count}`."""
    return translatable_as(
        (singular if count == 1 else plural).format(count=count, **values),
        lambda: ngettext(singular, plural, count).format(count=count, **_translated_values(values)),
    )


def _translated_values(values: dict[str, object]) -> dict[str, object]:
    return {name: translated(value) if isinstance(value, str) else value for name, value in values.items()}


def translated_in(context: str, text: str) -> str:
    """Translate a text from a file, such as a weapon's name. It is looked up only under its own context."""
    return pgettext(context, text) if text else ""


def translatable_in(context: str, text: str) -> str:
    """Do as `translatable` does, for a text from a file."""
    return translatable_as(text, lambda: translated_in(context, text))


def joined(separator: str, texts: Sequence[str]) -> str:
    """Join texts so that those that are translatable stay so."""
    return translatable_as(separator.join(texts), lambda: separator.join(map(translated, texts)))


def message_of(error: Exception) -> str:
    """Unlike `str(error)`, this keeps a message translatable."""
    return error.args[0] if error.args and isinstance(error.args[0], _Translatable) else str(error)


def translated(text: str) -> str:
    """Return what `translatable` made in the player's language, and any other text as it is."""
    return text.translation() if isinstance(text, _Translatable) else text
