"""A language that is English with other letters, and longer."""

import functools
import gettext
import itertools
import re
import string

from redmire.render.text import text_width

GROWTH = 1.4
_STAND_INS = "áþçđéгğĥíĵķłмñóрģŕšţúуŵхýž"  # Each is about as wide as its letter, in both cases.
LETTERS = str.maketrans(string.ascii_letters, _STAND_INS + _STAND_INS.upper())
_PIXELS = 40


class PseudoLanguage(gettext.NullTranslations):
    """It has no ASCII letters outside its placeholders, so any that are drawn were not marked."""

    def gettext(self, message):
        return lengthened(message)

    def ngettext(self, singular, plural, count):
        return lengthened(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return lengthened(message)


@functools.cache
def lengthened(message):
    """Each word repeats its letters until the message so far is `GROWTH` times as wide as in English."""
    english = grown = 0
    parts = []
    for part in re.split(r"(\{\w+\}|[A-Za-z]+)", message):
        if not re.fullmatch(r"\{\w+\}", part):
            english += _width(part)
            if re.fullmatch("[A-Za-z]+", part):
                part = part.translate(LETTERS)
                letters = itertools.cycle(part if part.isupper() else part.lower())
                while grown + _width(part) < GROWTH * english:
                    part += next(letters)
            grown += _width(part)
        parts.append(part)
    return "".join(parts)


def _width(text):
    return text_width(text, "body", _PIXELS)
