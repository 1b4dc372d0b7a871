"""Numbers, dates and lists follow the language."""

import gettext

import pytest

from redmire.languages.formats import compact_numeral, date_text, list_text, numeral, numerals, with_commas
from redmire.translation import Language, using_language


def samples():
    figures = numeral(1234567), numeral(-1234.5, "+,.2f"), numeral(0.4, ".0%"), numerals("1:05.25")
    short = map(compact_numeral, (9999.4, 12_000, 1_240_000))
    return " | ".join([*figures, *short, date_text("2027-01-31"), list_text(["A", "B", "C"])]).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1,234,567 | -1,234.50 | 40% | 1:05.25 | 9,999 | 12k | 1.2M | 2027-01-31 | A, B and C"),
        ("de", "1.234.567 | -1.234,50 | 40 % | 1:05,25 | 9.999 | 12.000 | 1,2 Mio. | 31.1.2027 | A, B und C"),
        ("es", "1.234.567 | -1.234,50 | 40 % | 1:05,25 | 9.999 | 12 mil | 1,2 M | 31/1/2027 | A, B y C"),
        ("ru", "1 234 567 | -1 234,50 | 40 % | 1:05,25 | 9 999 | 12 тыс. | 1,2 млн | 31.01.2027 | A, B и C"),
        ("zh", "1,234,567 | -1,234.50 | 40% | 1:05.25 | 9,999 | 1.2万 | 124万 | 2027/1/31 | A、B和C"),
    ],
)
def test_each_language_writes_figures_its_own_way(code, expected):
    with using_language(Language(gettext.NullTranslations(), code)):
        assert samples() == expected


def test_what_is_no_date_or_no_list_stays_as_it_is():
    with using_language(Language(gettext.NullTranslations(), "de")):
        assert [date_text("soon"), date_text(""), list_text([]), list_text(["{0}"])] == ["soon", "", "", "{0}"]


@pytest.mark.parametrize(("code", "expected"), [("en", "A, {0}"), ("ru", "A, {0}"), ("zh", "A、{0}")])
def test_a_plain_list_has_the_languages_comma(code, expected):
    with using_language(Language(gettext.NullTranslations(), code)):
        assert with_commas(["A", "{0}"]) == expected
