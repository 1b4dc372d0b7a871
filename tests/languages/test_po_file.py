"""`.po` files open as editors save them, and a mistake costs only its own message."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from translating import RUSSIAN_RULE, po

from redmire.languages.catalogue import Catalogue
from redmire.languages.codes import best_of
from redmire.languages.po_file import LARGEST_PO, MOST_MISTAKES, read_po_file
from redmire.languages.sources import SHIPPED_LANGUAGES, po_sources_in

KILLS = "{count} kill", "{count} kills"


def read(text, name="fr.po"):
    file = read_po_file(name, text if isinstance(text, bytes) else text.encode())
    return Catalogue([file.messages]), file.mistakes


@pytest.mark.parametrize(
    ("declared", "saved", "line_end"),
    [
        ("UTF-8", "utf-8-sig", "\r\n"),
        ("UTF-8", "utf-16", "\r\n"),
        ("windows-1251", "cp1251", "\r\n"),
        ("KOI8-R", "koi8-r", "\n"),
        ("windows-1251", "utf-8", "\n"),
        ("CHARSET", "utf-8", "\r"),
    ],
)
def test_a_file_opens_however_it_was_saved(declared, saved, line_end):
    text = po({"Play": "Играть"}, f"Content-Type: text/plain; charset={declared}").replace("\n", line_end)
    catalogue, mistakes = read(text.encode(saved))
    assert (catalogue.gettext("Play"), mistakes) == ("Играть", [])


def test_fuzzy_obsolete_and_empty_entries_stay_english():
    catalogue, mistakes = read(
        '#, fuzzy\nmsgid ""\nmsgstr "PO-Revision-Date: soon\\nPlural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n'
        '#, fuzzy, python-brace-format\n#| msgid "Old"\nmsgid "Back"\nmsgstr "Dos {x}"\n\n'
        '#, fuzzy\n#~ msgid "Quit"\n#~ msgstr "Quitter"\n\n'
        'msgid "Play"\nmsgstr ""\n"Jou"\n"er \\"x\\""\nmsgid "Maps"\nmsgstr ""\n'
    )
    assert [catalogue.gettext(text) for text in ("Back", "Quit", "Play", "Maps")] == [
        "Back",
        "Quit",
        'Jouer "x"',
        "Maps",
    ]
    assert mistakes == []


@pytest.mark.parametrize("header", ["Language: ru", f"Plural-Forms: {RUSSIAN_RULE}"])
def test_plurals_follow_the_files_rule_or_else_the_languages(header):
    catalogue, mistakes = read(po({KILLS: ["{count} а", "{count} б", "{count} в"]}, header), "ru.po")
    assert ([catalogue.ngettext(*KILLS, count)[-1] for count in (1, 3, 11, 21)], mistakes) == (list("абва"), [])


@pytest.mark.parametrize(
    "rule",
    [
        "nplurals=2; plural=__import__('os');",
        "nplurals=2; plural=n;",
        "nplurals=2; plural=1/(n-7);",
        "nplurals=999999999; plural=0;",
        f"nplurals=2; plural={'(' * 400}n>1{')' * 400};",
        "two",
    ],
)
def test_a_bad_plural_rule_costs_only_the_plurals(rule):
    catalogue, mistakes = read(po({KILLS: ["a {count}", "b {count}"], "Play": "Jouer"}, f"Plural-Forms: {rule}"))
    assert (catalogue.ngettext(*KILLS, 2), catalogue.gettext("Play")) == (KILLS[1], "Jouer")
    assert [mistake[:33] for mistake in mistakes] == ["fr.po:2: Plural-Forms is no rule:"]


@pytest.mark.parametrize(
    "text",
    [
        "{x.__class__}",
        "{x[0]}",
        "{x:>999999999}",
        "{x!r}",
        "{x:{x}}",
        "{}",
        "{0}",
        "{y}",
        "{x",
        "{x}}",
        "rien",
        "{x}" * 1400,
    ],
)
def test_a_placeholder_can_only_name_a_given_value(text):
    catalogue, mistakes = read(po({"Wave {x}": text, "Play": "Jouer"}))
    assert (catalogue.gettext("Wave {x}"), catalogue.gettext("Play")) == ("Wave {x}", "Jouer")
    assert [mistake[:9] for mistake in mistakes] == ["fr.po:4: "]


def test_only_a_singular_may_leave_out_the_count():
    assert read(po({KILLS: ["un mort", "{count} morts"]}))[0].ngettext(*KILLS, 1) == "un mort"
    assert read(po({KILLS: ["{count} mort", "morts"]}))[1] == ["fr.po:4: the translation leaves out {count}"]
    assert read(po({KILLS: ["击杀"]}), "zh.po")[1] == ["zh.po:4: the translation leaves out {count}"]
    assert "msgstr[0] to msgstr[2]" in read(po({KILLS: ["{count}", "{count}"]}), "ru.po")[1][0]


@pytest.mark.parametrize(
    ("entry", "line"),
    [
        ('msgid "Back"\nmsgstr "Retour', 5),
        ('msgid "Back"\nmsgstr "Re"tour"', 5),
        ('msgid "Back"\nmsgstr Retour', 5),
        ('msgid "Back"\nmsgstrr "Retour"', 5),
        ('msgid "Back\nmsgstr "Retour"', 4),
        ('msgid "Back"', 4),
        ('msgid "Back"\nmsgstr[0] "Retour"', 4),
        ('msgid "Back"\nmsgstr "\x1b[2J"', 4),
        ("Retour", 4),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_broken_entry_is_reported_with_its_line(entry, line, gap):
    catalogue, mistakes = read(f'msgid "Quit"\nmsgstr "Quitter"\n\n{entry}{gap}msgid "Play"\nmsgstr "Jouer"\n')
    assert [catalogue.gettext(text) for text in ("Quit", "Back", "Play")] == ["Quitter", "Back", "Jouer"]
    assert [mistake.split(":")[1] for mistake in mistakes] == [str(line)]


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("fr.po", b"#" * (LARGEST_PO + 1), "fr.po:1: it is larger than 4 MiB"),
        ("fr.po", po({"Play": "Joué à côté"}).encode() + b"\xe9", "fr.po:6: this is not text in the charset UTF-8"),
        ("fr.po", b'"Content-Type: text/plain; charset=zlib"\n\xff', "fr.po:2: this is not text in the charset zlib"),
        ("words.po", po({"Play": "Jouer"}).encode(), "words.po:1: it names no language"),
        ("fr.po", b"x\n\n" * 1000, f"fr.po:{2 * MOST_MISTAKES - 1}: there are too many mistakes"),
    ],
    ids=range(5),
)
def test_a_hopeless_file_says_why(name, data, said):
    catalogue, mistakes = read(data, name)
    assert (catalogue.messages, mistakes[-1][: len(said)]) == ({}, said)


_PIECES = 'msgid |msgstr |msgctxt |msgid_plural |msgstr[0] |msgstr[1] |msgstr[9] |"a"|""|"|\\|\n|\n|#|#~ |#, fuzzy|{|x'


@given(st.lists(st.sampled_from(_PIECES.split("|")), max_size=40))
def test_no_text_raises(pieces):
    assert all(mistake.startswith("fr.po:") for mistake in read("".join(pieces))[1])


@pytest.mark.parametrize(
    ("name", "header", "code"),
    [("de_DE.po", "", "de"), ("fr.po", "de", "fr"), ("de (1).po", "de", "de"), ("zh_TW.po", "", "zh_Hant")],
)
def test_a_files_language_is_its_name_or_else_its_header(name, header, code):
    assert read_po_file(name, po({}, f"Language: {header}").encode()).code == code


@pytest.mark.parametrize(
    ("preferences", "code"),
    [
        ("de_AT.UTF-8", "de"),
        ("es-419", "es"),
        ("zh_Hans_US", "zh"),
        ("zh_SG", "zh"),
        ("zh_TW zh-HK zh-Hant ru", "ru"),
        ("fr C nonsense", "en"),
        ("en_GB de", "en"),
    ],
)
def test_the_first_preference_that_is_offered_wins(preferences, code):
    assert best_of(preferences.split(), ["en", "de", "es", "ru", "zh"]) == code


def test_the_shipped_files_have_no_mistakes():
    assert [mistake for source in po_sources_in(SHIPPED_LANGUAGES) for mistake in source.file.mistakes] == []


@pytest.mark.parametrize("header", ["", "Content-Type: text/plain; charset=UTF-8"])
@pytest.mark.parametrize(
    ("code", "text", "page"),
    [("sv", "Gå på", "cp1252"), ("uk", "Грати", "cp1251"), ("pl", "Wyjdź", "cp1250"), ("zh", "开始游戏", "gbk")],
)
def test_notepads_ansi_is_the_code_page_of_the_language(header, code, text, page):
    catalogue, mistakes = read(po({"Play": text}, header).encode(page), f"{code}.po")
    assert (catalogue.gettext("Play"), mistakes) == (text, [])


def test_a_missing_quote_is_told_from_one_too_many():
    assert read('msgid "Play"\nmsgstr "Jouer\n')[1] == ['fr.po:2: this line lacks its closing "']
    assert "for each quote" in read('msgid "Play"\nmsgstr "Jou"er"\n')[1][0]
