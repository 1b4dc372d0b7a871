"""Numbers, dates and lists as the player's language writes them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from babel import Locale, dates, lists, numbers

from redmire.translation import ENGLISH, language_code


class _Signs(NamedTuple):
    separators: dict[int, str]
    before_percent: str
    after_percent: str


def numeral(value: float, spec: str = ",") -> str:
    """Do as `format` does, with the language's separators and percent sign."""
    return numerals(format(value, spec))


def numerals(english: str) -> str:
    """Rewrite a figure such as "1,200.5", "1:05.25" or "40%". A HUD can afford this in every frame."""
    if (code := language_code()) == ENGLISH:
        return english
    separators, before, after = _signs(code)
    text = english.translate(separators)
    return before + text[:-1] + after if text.endswith("%") else text


def compact_numeral(value: float) -> str:
    """Shorten a large number, as in 12k or 1.2M."""
    if value < 10_000:
        return numeral(value, ",.0f")
    if (code := language_code()) != ENGLISH:
        return _compact(round(value), code)
    return f"{value / 1e6:,.1f}M" if value >= 1e6 else f"{value / 1e3:.0f}k"


def date_text(iso_date: str) -> str:
    """Rewrite a day such as "2027-01-31". English keeps that form, and what is no date stays as it is."""
    return iso_date if (code := language_code()) == ENGLISH else _date(iso_date, code)


def list_text(names: Sequence[str]) -> str:
    """Join the last two with "and"."""
    code = language_code()
    return _list(tuple(names), "en_GB" if code == ENGLISH else code)  # American English would put a comma before it.


def with_commas(names: Iterable[str]) -> str:
    """Join them all with the language's comma for lists, which in Chinese is "、"."""
    return _comma(language_code()).join(names)


@lru_cache
def _comma(code: str) -> str:
    return str(Locale.parse(code).list_patterns["standard"]["middle"].format("", ""))


@lru_cache
def _signs(code: str) -> _Signs:
    percent = Locale.parse(code).percent_formats[None]
    separators = {ord(","): numbers.get_group_symbol(code), ord("."): numbers.get_decimal_symbol(code)}
    return _Signs(separators, percent.prefix[0], percent.suffix[0])


@lru_cache
def _compact(value: int, code: str) -> str:
    text = numbers.format_compact_decimal(value, locale=code, fraction_digits=1)
    return numeral(value) if text.isdigit() else text  # German has no short form for thousands.


@lru_cache
def _date(iso_date: str, code: str) -> str:
    with suppress(ValueError):
        day = date.fromisoformat(iso_date)
        return dates.format_skeleton("yMd", datetime(day.year, day.month, day.day), locale=code)
    return iso_date


@lru_cache
def _list(names: tuple[str, ...], code: str) -> str:
    return lists.format_list(names, locale=code)
