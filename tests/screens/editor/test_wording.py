"""Every field of the schema has its words, and a value to begin with."""

import msgspec
import pytest

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import TABLES, Layers
from redmire.editor import starters
from redmire.editor.document import MapDocument
from redmire.editor.new_values import new_value
from redmire.editor.shapes import LIKE, MOD, shape_at
from redmire.screens.editor.field_wording import wording_of
from redmire.screens.editor.form_rows import RowLister
from redmire.screens.editor.mistake_wording import mistake_text, place_text
from redmire.screens.editor.word_labels import TABLE_LABELS, WORD_LABELS


def shapes_under(shape):
    for each in [*shape.fields.values(), *filter(None, [shape.item])]:
        yield each
        yield from shapes_under(each)


SHAPES = [each for place in [(MOD,), *((table, "a") for table in TABLES)] for each in shapes_under(shape_at(place))]


def test_every_field_has_a_short_label_and_a_sentence():
    for shape in [*SHAPES, shape_at(("weapons", "a", LIKE))]:
        label, explanation = wording_of(shape)
        assert 0 < len(label) <= 22, shape.name
        assert explanation.endswith("."), shape.name
        assert len(explanation) <= 70, shape.name


@pytest.mark.parametrize("table", list(TABLES))
def test_a_form_has_a_row_for_every_field(table, tmp_path):
    document = MapDocument(tmp_path, Layers(read_builtin))
    place = starters.copy_of(document, table, list(builtin_content().table(table))[-1])
    lister = RowLister(place, None, ())
    lister.shows_more.add(place)
    shown = {row.place[2] for row in lister.rows(document) if row.kind in ("field", "group")}
    assert shown == {*TABLES[table].entry_type.__struct_fields__, LIKE} - {"id", "map"}


def test_every_word_and_table_has_a_label():
    assert {word for shape in SHAPES for word in shape.words} == WORD_LABELS.keys()
    assert TABLES.keys() == TABLE_LABELS.keys()


def test_every_table_that_a_form_adds_is_valid():
    for shape in {each.table: each for each in SHAPES if each.table and each.name != "gun"}.values():
        assert isinstance(msgspec.convert(new_value(shape, builtin_content()), shape.table), shape.table)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("speed = 5000", "Imp / Speed: It takes a number from 0 to 1000."),
        ("xp = 1.5", "Imp / Experience: It takes a whole number from 0 to 1 000 000."),
        ("dash = { interval = 1, speed = 9 }", "Imp / Dash / Duration: This must be filled in."),
        ('split = { creature = "zombi" }', "Imp / Split / Creature: There is no zombi. Did you mean zombie?"),
        ('boss = "yes"', "Imp / Boss: This is the wrong kind of value. Set it again."),
        ("helth = 3", "Imp / helth: There is no such field. Did you mean health?"),
        ('attacks = [{ radius = 50, shape = "star" }]', "Imp / Attacks 1 / Shape: Choose one from the list."),
        ('[quests."1.1"]\nwaves = []', "{quest} / Waves: It needs at least 1 item."),
    ],
)
def test_a_mistake_is_told_in_plain_words(line, shown, tmp_path):
    (tmp_path / "mod.toml").write_text('name = "Mine"\napi = 1\n', "utf-8")
    (tmp_path / "content.toml").write_text(f'[creatures.imp]\nlike = "zombie"\nname = "Imp"\n{line}\n', "utf-8")
    document = MapDocument(tmp_path, Layers(read_builtin))
    (mistake,) = document.problems
    quest = builtin_content().quests["1.1"].name
    assert f"{place_text(document, mistake.place)}: {mistake_text(mistake)}" == shown.format(quest=quest)
