"""Content, and the reasons of other machines, are translated only as they are shown."""

import pytest
from msgspec import structs

from redmire import translation
from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.hub.store.usage import over_limit
from redmire.languages.catalogue import Catalogue
from redmire.languages.po_file import read_po_file
from redmire.languages.recognising import recognised
from redmire.platform.keys import pad_button_label, us_label
from redmire.resources.errors import ResourceError, explained
from redmire.translation import message_of, translatable, translatable_plural, translated
from redmire.ui.wording.lobby_plan import english_plan, plan_text

GERMAN = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""
PAIRS = {
    (None, "Back"): "Zurück",
    (None, "Danger {level}"): "Gefahr {level}",
    (None, "{kind}: {name}"): "{name} ({kind})",
    (None, "Cannot read '{path}'"): "'{path}' ist unlesbar",
    (None, "No such file or directory"): "Die Datei fehlt",
    (None, "This hub's limit is {limit}; try again in {seconds} s"): "Grenze: {limit}. Noch {seconds} s",
    (None, "This hub's limit is {most} maps for each key"): "Höchstens {most} Karten",
    (None, "{most} unchecked runs for each key"): "{most} ungeprüfte Läufe",
    (None, 'Another player on this hub is called "{name}", or nearly so'): "{name} ist vergeben",
    ("key", "Space"): "Leertaste",
    ("pad button", "Back"): "Ansicht",
    ("weapon pistol", "Pistol"): "Pistole",
    ("mode expedition", "Expedition"): "Feldzug",
    ("twist volatile", "Volatile"): "Sprengstoff",
    ("elite volatile", "Volatile"): "Explosiv",
}
FILES = "A map has at most {count} file", "A map has at most {count} files"


@pytest.fixture
def german():
    entries = [GERMAN, 'msgid "{}"\nmsgid_plural "{}"\n'.format(*FILES)]
    entries[-1] += 'msgstr[0] "Nur {count} Datei"\nmsgstr[1] "Nur {count} Dateien"\n'
    for (context, english), text in PAIRS.items():
        english = english.replace('"', r"\"")
        entries.append(f'msgctxt "{context}"\n' * bool(context) + f'msgid "{english}"\nmsgstr "{text}"\n')
    file = read_po_file("de.po", "\n".join(entries).encode())
    assert not file.mistakes
    with translation.using_language(translation.Language(Catalogue([file.messages]), "de")):
        yield


def test_an_entry_is_shown_translated_and_stays_english(german):
    content = builtin_content()
    assert (content.weapons["pistol"].shown_name, content.weapons["pistol"].name) == ("Pistole", "Pistol")
    assert [table["volatile"].shown_name for table in (content.mutators, content.elites)] == ["Sprengstoff", "Explosiv"]


def test_an_authors_own_words_are_not_translated(german):
    mod = {"weapons": {"pistol": {"name": "Back"}, "mine": {"like": "pistol", "name": "Pistol"}}}
    weapons = load_content(read_builtin, [("mod", mod)]).weapons
    assert (weapons["pistol"].shown_name, weapons["mine"].shown_name) == ("Back", "Pistol")


def test_a_lobbys_plan_travels_in_english(german):
    content = builtin_content()
    unknown = structs.replace(content.mutators["volatile"], id="own", name="Back")
    plan = english_plan(content.modes["expedition"], 2, [content.mutators["volatile"], unknown])
    assert plan == "Expedition, Danger 2, Volatile, Back"
    assert plan_text(content, plan) == "Feldzug, Gefahr 2, Sprengstoff, Back"


def test_keys_have_names_of_their_own(german):
    assert [us_label("space"), us_label("f1"), pad_button_label("pad_back")] == ["Leertaste", "F1", "Ansicht"]


@pytest.mark.parametrize(
    ("english", "shown"),
    [
        (str(over_limit("2,000 unchecked runs for each key", 30)), "Grenze: 2.000 ungeprüfte Läufe. Noch 30 s"),
        ("This hub's limit is 20 maps for each key", "Höchstens 20 Karten"),
        ('Another player on this hub is called "Back", or nearly so', "Back ist vergeben"),
        ('Another player on this hub is called "{0.x}", or nearly so', "{0.x} ist vergeben"),
        (translatable_plural(*FILES, 1), "Nur 1 Datei"),
        (translatable_plural(*FILES, 5), "Nur 5 Dateien"),
        ("A map has at most ² files", "A map has at most ² files"),
        ("A newer hub: {says} this", "A newer hub: {says} this"),
        ("", ""),
    ],
)
def test_a_reason_from_another_machine_is_recognised(german, english, shown):
    assert (recognised(str(english)), translated(recognised(str(english)))) == (english, shown)


def test_a_files_trouble_is_english_only_in_the_console(german):
    with pytest.raises(ResourceError) as raised, explained(translatable("Cannot read '{path}'", path="Back")):
        raise FileNotFoundError(2, "No such file or directory")
    assert str(raised.value) == "Cannot read 'Back': No such file or directory"
    assert translated(message_of(raised.value)) == "'Back' ist unlesbar: Die Datei fehlt"
