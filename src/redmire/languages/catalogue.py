"""Translations that are ready to be looked up."""

import gettext
from collections.abc import Mapping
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
    """A later layer corrects an earlier one."""

    def __init__(self, *layers: Messages) -> None:
        super().__init__()
        self.messages = {key: text for layer in layers for key, text in layer.items()}

    def gettext(self, message: str) -> str:
        found = self.messages.get((None, message, None))
        return found if isinstance(found, str) else message

    def pgettext(self, context: str, message: str) -> str:
        found = self.messages.get((context, message, None))
        return found if isinstance(found, str) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        found = self.messages.get((None, msgid1, msgid2))
        if isinstance(found, Plural) and (form := found.rule.form_of(n)) is not None:
            return found.forms[form]
        return super().ngettext(msgid1, msgid2, n)
