"""Merging the template into a translation."""

import pytest
from babel.messages.catalog import Message
from translating import write_po

from redmire.languages.po_file import read_po_file
from redmire.languages.template import GAMES_TEMPLATE, template_of
from tools.languages import current_messages, update

KILLS = "{count} kill", "{count} kills"
MESSAGES = [Message("20% more", locations=[("a.py", 7)]), Message("Play", context="verb"), Message(KILLS)]


def test_merging_keeps_translations_drops_what_has_gone_and_changes_nothing_twice(tmp_path):
    path = write_po(tmp_path / "es.po", {"Gone": "Ido", "20% more": "20 % más", KILLS: ["una baja", "{count} bajas"]})
    assert update(MESSAGES, path) == ["es.po: untranslated: [verb] 'Play'"]
    merged = path.read_bytes()
    assert [key[1] for key in read_po_file("es.po", merged).messages] == ["20% more", KILLS[0]]
    assert b"a.py" not in merged and b"python-format" not in merged
    update(MESSAGES, path)
    assert path.read_bytes() == merged


def test_a_file_with_a_mistake_is_left_as_it_is(tmp_path):
    before = (path := write_po(tmp_path / "es.po", {"Play": "{x}"})).read_bytes()
    assert (update(MESSAGES, path)[0][:8], path.read_bytes()) == ("es.po:4:", before)


@pytest.mark.slow
def test_the_shipped_template_is_current():
    assert GAMES_TEMPLATE.read_text("utf-8") == template_of(current_messages()).decode(), "python -m tools.languages"
