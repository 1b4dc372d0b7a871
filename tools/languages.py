"""Bring the template and the shipped translations up to date with the source, and list what is untranslated."""

import argparse
import tempfile
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.pofile import read_po

from redmire.languages.po_file import read_po_file
from redmire.languages.sources import SHIPPED_LANGUAGES
from redmire.languages.template import GAMES_TEMPLATE, key_of, po_text, template_of
from tools.messages import write_template


def current_messages() -> list[Message]:
    """They are sorted, so that moving code moves no message."""
    with tempfile.TemporaryDirectory() as folder:
        write_template(path := Path(folder, "messages.pot"))
        return sorted(_messages_in(path), key=lambda message: (message.context or "", key_of(message)[1]))


def merged(messages: list[Message], path: Path) -> list[Message]:
    """Keep the translations of these messages, and drop all others."""
    known, result = {key_of(each): each for each in _messages_in(path)}, []
    for message in messages:
        old = known.get(key_of(message), Message(message.id))
        result.append(Message(message.id, old.string, (), old.flags, message.auto_comments, context=message.context))
        result[-1].user_comments = old.user_comments
    return result


def update(messages: list[Message], path: Path) -> list[str]:
    """Return a line for each mistake, or else for each untranslated message. A file with mistakes is left as it is."""
    file = read_po_file(path.name, path.read_bytes())
    if file.mistakes or file.rule is None:
        return file.mistakes
    path.write_bytes(po_text(merged(messages, path), path.stem, file.rule))
    done = read_po_file(path.name, path.read_bytes()).messages
    keys = (key for key in map(key_of, messages) if key not in done)
    return [f"{path.name}: untranslated: {f'[{context}] ' if context else ''}{text!r}" for context, text, __ in keys]


def _messages_in(path: Path) -> list[Message]:
    with path.open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="merge only these languages, and keep the template")
    codes, messages, status = parser.parse_args().codes, current_messages(), 0
    if not codes:
        GAMES_TEMPLATE.write_bytes(template_of(messages))
    for path in [SHIPPED_LANGUAGES / f"{code}.po" for code in codes] or sorted(SHIPPED_LANGUAGES.glob("*.po")):
        if not path.exists():
            path.write_bytes(template_of(messages, path.stem))
        left = update(messages, path)
        print(*left, f"{path.name}: {len(left)} left to do, of {len(messages)} messages", sep="\n")
        status |= bool(left)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
