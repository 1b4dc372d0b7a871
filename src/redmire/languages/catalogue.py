"""Translations that are ready to be looked up."""

import copy
import gettext
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from redmire.languages.plural_rule import PluralRule


class Plural(NamedTuple):
    forms: tuple[str, ...]
    rule: PluralRule


class MessageKey(NamedTuple):
    context: str | None
    english: str
    # A translation was checked against these very placeholders, so it does not stand for another plural.
    plural: str | None = None


Messages = Mapping[tuple[str | None, str, str | None], str | Plural]


class Catalogue(gettext.NullTranslations):
    """A later layer corrects an earlier one.

    The layers that users have `added` may leave out a text's context, since many of those are written by hand.
    """

    def __init__(self, shipped: Iterable[Messages] = (), added: Iterable[Messages] = ()) -> None:
        super().__init__()
        self._added = {key: text for layer in added for key, text in layer.items()}
        given = {key: text for layer in shipped for key, text in layer.items()}
        # A text that is a message without a context too corrects only that one.
        loose = self._added.keys() - given.keys()
        self.messages = {key: text for key, text in given.items() if (None, *key[1:]) not in loose} | self._added
        self._own: Sequence[Messages] = ()

    def with_own_texts(self, layers: Sequence[Messages]) -> "Catalogue":
        """Add what a map or mod has for its content and manifest. It changes nothing that is translated already."""
        other = copy.copy(self)
        other._own = layers[::-1]
        return other

    def gettext(self, message: str) -> str:
        found = self.messages.get((None, message, None))
        return found if isinstance(found, str) else message

    def pgettext(self, context: str, message: str) -> str:
        found = self.messages.get((context, message, None)) or self._added.get((None, message, None))
        if found is None and self._own:
            own = (layer.get((each, message, None)) for each in (context, None) for layer in self._own)
            found = next(filter(None, own), None)
        return found if isinstance(found, str) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        found = self.messages.get((None, msgid1, msgid2))
        if isinstance(found, Plural) and (form := found.rule.form_of(n)) is not None:
            return found.forms[form]
        return super().ngettext(msgid1, msgid2, n)
