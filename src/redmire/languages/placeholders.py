"""A translation may only name the values that its English names, and only in the same way."""

import re
import string
from collections import Counter
from collections.abc import Sequence

LONGEST_TRANSLATION = 4000
_CONTROL_CHARACTER = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def fault_in(translation: str, english: Sequence[str], *, is_singular: bool = False) -> str:
    """Say why it cannot stand for a message, which has one English form or two."""
    if len(translation) > LONGEST_TRANSLATION:
        return f"a translation has at most {LONGEST_TRANSLATION:,} letters"
    if found := _CONTROL_CHARACTER.search(translation):
        return f"the translation holds the control character U+{ord(found[0]):04X}"
    try:
        first, last = _placeholders(english[0]), _placeholders(english[-1])
    except ValueError:  # Nothing can fill in such a message.
        return ""
    try:
        used = _placeholders(translation)
    except ValueError:
        return "a brace is not closed or not opened; write {{ or }} for a brace itself"
    given = first | last
    for each in used:
        if each not in given or (not each[1].isalnum() and used[each] > given[each]):
            known = f"its placeholders are {', '.join(given)}" if given else "it has no placeholders"
            return f"{each[:60]} is not in the English; {known}"
    needed = (first.keys() & last.keys()) - {"{count}"} if is_singular else last.keys()
    return next((f"the translation leaves out {each}" for each in sorted(needed) if each not in used), "")


def _placeholders(text: str) -> Counter[str]:
    if "{" not in text and "}" not in text:
        return Counter()
    return Counter(
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for __, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    )
