"""The file that a translation starts from."""

import io
import re
from collections.abc import Iterable

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from redmire.languages.catalogue import Messages, Plural
from redmire.languages.plural_rule import PluralRule, usual_rule
from redmire.languages.po_file import read_po_file, text_of
from redmire.languages.sources import SHIPPED_LANGUAGES
from redmire.resources.errors import ResourceError
from redmire.translation import ENGLISH

GAMES_TEMPLATE = SHIPPED_LANGUAGES / "redmire.pot"


class PlainCatalog(Catalog):
    """Its header has no dates or names, so that the same messages always give the same file."""

    def __init__(self, code: str, rule: PluralRule) -> None:
        super().__init__(header_comment="", fuzzy=False)
        self._code, self._rule = code, rule

    @property
    def num_plurals(self) -> int:
        return self._rule.forms

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        own = [("Language", self._code), ("Plural-Forms", self._rule.header)] if self._code else []
        return [*own, ("Content-Type", "text/plain; charset=UTF-8\n")]


def games_messages() -> list[Message]:
    with GAMES_TEMPLATE.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def key_of(message: Message) -> tuple[str | None, str, str | None]:
    return (message.context, message.id, None) if isinstance(message.id, str) else (message.context, *message.id)  # type: ignore[return-value]


def template_of(
    messages: Iterable[Message], code: str = "", shipped: Messages | None = None, rule: PluralRule | None = None
) -> bytes:
    """Each message is left empty. A comment has the shipped translation, so that a correction changes only its own."""
    blank = []
    for message in messages:
        now = (shipped or {}).get(key_of(message), "")
        note = [f"Now: {' | '.join(now.forms) if isinstance(now, Plural) else now}"] if now else []
        blank.append(Message(message.id, auto_comments=[*message.auto_comments, *note], context=message.context))
    return po_text(blank, code, rule or usual_rule(code or ENGLISH))


def completed(name: str, data: bytes, messages: Iterable[Message], shipped: Messages) -> tuple[bytes, int]:
    """Return a file with the messages that it lacks at its end, and their number. Raises ResourceError."""
    file = read_po_file(name, data)
    if file.mistakes:
        raise ResourceError("\n".join(["mend its mistakes first", *file.mistakes]))
    missing = {key_of(each): each for each in messages if key_of(each) not in file.keys}
    header, __, added = template_of(missing.values(), file.code, shipped, file.rule).decode().partition("\n\n")
    own = re.sub(r'(?i)("Content-Type:[^"\n]*charset=)[\w.:-]+', r"\1UTF-8", text_of(name, data), count=1)
    parts = ["" if (None, "", None) in file.keys else header, own, added]
    return "\n".join(part.strip("\n") + "\n" for part in parts if part.strip()).encode(), len(missing)


def po_text(messages: Iterable[Message], code: str, rule: PluralRule) -> bytes:
    catalog, written = PlainCatalog(code, rule), io.BytesIO()
    for message in messages:
        # Babel takes the "% m" of "20% more" for a placeholder, and Poedit would then refuse the translation.
        message.flags &= {"fuzzy"}
        catalog[message.id] = message
    write_po(written, catalog, width=0, no_location=True)
    return written.getvalue().lstrip(b"\n")
