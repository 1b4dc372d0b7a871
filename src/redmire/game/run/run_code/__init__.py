"""A run's header as one short word. Its format is in docs/formats.md."""

import re

from redmire.console.errors import ConsoleError
from redmire.content.schema import Content
from redmire.game.run.run_code import bits, version_1, version_2
from redmire.sim.header import RunHeader
from redmire.translation import translatable

PREFIX = "rm-"
LONGEST = 1000  # A code has at most this many characters after its prefix.
_VERSION = 2
_PREFIX_IN_A_CHAT = re.compile(r"[\W_]*+rm[-\u2010-\u2015]", re.IGNORECASE)  # Chats swap in other hyphens.
_LOOKALIKES = str.maketrans("oil", "011")


def is_code(word: str) -> bool:
    """Quotes, backticks and other punctuation may stand around it, as they do in a chat."""
    return bool(_PREFIX_IN_A_CHAT.match(word))


def code_of(header: RunHeader, content: Content) -> str | None:
    """Return the run's code, or None if it has a mod's own rules or uses something that this content lacks."""
    try:
        body = bits.of_numbers([_VERSION - 1, *version_2.numbers_of(header, content)])
    except ValueError:
        return None
    digits = bits.to_digits(body, bits.check_of(body))
    return PREFIX + digits if len(digits) <= LONGEST else None


def header_of(code: str, content: Content) -> RunHeader:
    """Return the run that a code stands for. Raises ConsoleError if it cannot be read."""
    digits = re.sub(r"[\W_]", "", code).lower()[len("rm") :].translate(_LOOKALIKES)
    if not (is_code(code) and re.fullmatch(f"[{bits.DIGITS}]{{5,{LONGEST}}}", digits)):
        raise ConsoleError(
            translatable('"{text}" is no run code; one looks like {prefix}4f9k2m7qx0bc', text=code[:40], prefix=PREFIX)
        )
    try:
        body, check = bits.from_digits(digits)
        version, *numbers = bits.to_numbers(body)
        if version + 1 == 1:
            return version_1.header_of(numbers, check, content)
        if check == bits.check_of(body):
            if version + 1 > _VERSION:
                raise version_2.too_new()
            return version_2.header_of(numbers, content)
    except (ValueError, IndexError, OverflowError):
        pass
    raise ConsoleError(translatable("This run code is mistyped or cut short"))
