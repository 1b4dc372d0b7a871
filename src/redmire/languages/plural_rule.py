"""Which of a message's forms a number takes, as the header `Plural-Forms` says."""

import gettext
import re
from collections import Counter

from babel.messages.plurals import get_plural

from redmire.languages.codes import locale_of
from redmire.translation import ENGLISH

MOST_FORMS = 6
_HEADER = re.compile(r"\s*nplurals\s*=\s*(\d{1,3})\s*;\s*plural\s*=\s*([^;]+);?\s*", re.ASCII)
_TRIED = range(125)


class PluralRule:
    """Raises ValueError for a header that is no rule."""

    def __init__(self, header: str) -> None:
        if not (parts := _HEADER.fullmatch(header)):
            raise ValueError("it must read like 'nplurals=2; plural=(n != 1);'")
        self.header, self.forms = header, int(parts[1])
        if not 0 < self.forms <= MOST_FORMS:
            raise ValueError(f"a language has from 1 to {MOST_FORMS} forms")
        try:
            self._choose = gettext.c2py(parts[2].strip())
        except SyntaxError as error:
            raise ValueError(error.msg) from error
        chosen = [self.form_of(number) for number in _TRIED]
        if None in chosen:
            raise ValueError(f"it gives none of its {self.forms} forms for {chosen.index(None)}")
        # Such a form tells the number by itself.
        self.singulars = {form for form, numbers in Counter(chosen).items() if numbers == 1}
        self.singulars |= {chosen[1]} if self.forms > 1 else set()

    def form_of(self, number: int) -> int | None:
        try:
            form = self._choose(abs(int(number)))
        except ZeroDivisionError:
            return None
        return form if 0 <= form < self.forms else None


def usual_rule(code: str) -> PluralRule:
    """Babel gives Spanish and French a third form for whole millions, which translators do not expect."""
    rule = PluralRule(get_plural(locale_of(code) or ENGLISH).plural_forms)
    if rule.forms == 3 and len(set(map(rule.form_of, _TRIED))) == 2:
        return PluralRule(f"nplurals=2; plural=(n {'>' if rule.form_of(0) == rule.form_of(1) else '!='} 1);")
    return rule
