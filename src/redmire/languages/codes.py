"""Languages' codes and names. A code is as short as it can be: German in Germany is "de", and in Austria "de_AT"."""

import re
from collections.abc import Container, Iterable
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from redmire.translation import ENGLISH

_TAG = re.compile(r"([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|\d{3}))?(?:[.@][\w@-]*)?", re.IGNORECASE | re.ASCII)
_OWN_NAMES = {"zh": "简体中文", "zh_Hant": "繁體中文"}  # Babel's name for the first does not say which script it has.


def code_of(tag: str) -> str | None:
    """Read a tag such as "de-DE", "zh_TW.UTF-8" or "pt"."""
    if not (parts := _TAG.fullmatch(tag.strip())):
        return None
    language, script, region = parts[1].lower(), (parts[2] or "").title(), (parts[3] or "").upper()
    script = script or _likely(f"{language}_{region}")[0] or _likely(language)[0]
    base = language if script == _likely(language)[0] else f"{language}_{script}"
    return base if region in ("", _likely(base)[1]) else f"{base}_{region}"


def lineage(code: str) -> list[str]:
    """Return the code, and then that of the language which stands in for what a region's own lacks."""
    return list(dict.fromkeys([code, re.sub(r"_([A-Z]{2}|\d{3})$", "", code)]))


def best_of(preferences: Iterable[str], offered: Container[str]) -> str:
    codes = (each for code in filter(None, map(code_of, preferences)) for each in lineage(code))
    return next((code for code in codes if code in offered), ENGLISH)


@lru_cache(64)
def locale_of(code: str) -> Locale | None:
    for each in lineage(code):
        try:
            return Locale.parse(each)
        except (UnknownLocaleError, ValueError):
            continue
    return None


def own_name(code: str) -> str:
    name = _OWN_NAMES.get(code) or ((locale := locale_of(code)) and locale.get_display_name()) or code
    return name[:1].upper() + name[1:] if name != code else code


def english_name(code: str) -> str:
    return ((locale := locale_of(code)) and locale.english_name) or code


def _likely(tag: str) -> tuple[str, str]:
    """Return the script and the region that go without saying."""
    __, script, region = get_global("likely_subtags").get(tag, "__").split("_")
    return script, region
