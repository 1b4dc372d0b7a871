"""New entries, copies, ids and the folders of new maps."""

import tomllib

import pytest
from tour.pseudo import PseudoLanguage, lengthened

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.fields import deciding
from redmire.content.loader import TABLES, Layers
from redmire.editor import entries, map_folders, starters
from redmire.editor.document import MapDocument
from redmire.editor.toml_edits import EditError
from redmire.editor.workshop import STARTING_TABLES
from redmire.maps.package import read_map
from redmire.sim.run import Run
from redmire.translation import Language, using_language

CAMPAIGN = """\
# My campaign.
[chapters.6]
name = "Mine"
description = "A chapter."
ground = "meadow"

[chapters.7]
name = "Later"
description = "Another."
ground = "mire"
after = "6.2"

# The first one is easy.
[quests."6.1"]
name = "First"
description = "A quest."
waves = [{ creature = "imp", count = 5 }]  # Few.

[quests."6.2"]
name = "Second"
description = "A quest."

[[quests."6.2".waves]]
creature = "imp"

[creatures.imp]
like = "bombardier"
name = "Imp"

[creatures.big_imp]
like = "imp"
split = { creature = "imp" }

[modes.flood]
like = "horde"
surge = { mix = { imp = 3 } }
"""


@pytest.fixture
def opened(tmp_path):
    def open_map(content=""):
        (tmp_path / "mod.toml").write_text('name = "Mine"\napi = 1\n', "utf-8")
        (tmp_path / "content.toml").write_text(content, "utf-8")
        return MapDocument(tmp_path, Layers(read_builtin))

    return open_map


def saved(document):
    document.sync()
    return (document.folder / "content.toml").read_text("utf-8")


@pytest.mark.parametrize("kind", ["quest", "campaign", "survival", "fort", "site"])
def test_each_new_map_can_be_shared_and_played(kind, tmp_path):
    starter = getattr(starters, f"new_{kind}")
    map_folders.create(tmp_path / "mine", "Mine", "Ann", lambda document: starter(document, "Mine"))
    package = read_map(tmp_path / "mine")
    assert len(package.levels) == (3 if kind == "campaign" else 1)
    for level in package.levels.values():
        run = Run(level.header, package.content)
        assert (run.outcome, run.mode.terrain) in {("running", arena) for arena in package.tables["arenas"]}
    table, entry_id = map_folders.bookmark_of(tmp_path / "mine")
    assert entry_id in package.tables[table]


@pytest.mark.parametrize("table", list(TABLES))
def test_a_copy_of_any_table_has_no_mistakes_and_is_one_step(table, opened):
    document, entry_id = opened(), list(builtin_content().table(table))[-1]
    place = starters.copy_of(document, table, entry_id)
    if table in STARTING_TABLES:
        with document.change("Add"):
            starters.with_a_level(document, place)
    assert document.problems == []
    assert place[1] in document.content.table(table).keys() - builtin_content().table(table).keys()
    while document.undo():
        assert len(document.ids(table)) <= 1 + (table == "chapters")
    assert saved(document) == ""


def test_a_copied_quest_plays_as_its_source_and_unlocks_nothing(opened):
    document, game = opened(), builtin_content()
    source = next(quest for quest in game.quests.values() if quest.terrain and quest.unlock_weapon)
    assert starters.copy_of(document, "quests", source.id) == ("quests", "6.1")
    copy = document.content.quests["6.1"]
    assert (copy.waves, copy.unlock_weapon) == (source.waves, None)
    assert document.content.chapters["6"].ground == game.chapters[source.chapter].ground
    assert document.ids("arenas") == [copy.terrain]
    assert deciding(document.content.arenas[copy.terrain])[1:] == deciding(game.arenas[source.terrain])[1:]


def test_a_copy_begins_with_its_texts_in_the_players_language(opened):
    document, source = opened(), builtin_content().quests["1.1"]
    with using_language(Language(PseudoLanguage(), "ru")):
        starters.copy_of(document, "chapters", "1")
    copy = document.content.quests["6.1"]
    assert (copy.name, copy.description) == (lengthened(source.name), lengthened(source.description))
    assert document.content.chapters["6"].name == lengthened(builtin_content().chapters["1"].name)
    assert (copy.waves, document.problems) == (source.waves, [])


def test_references_follow_a_new_id_and_the_rest_of_the_file_stays(opened):
    document = opened(CAMPAIGN)
    entries.rename(document, ("creatures", "imp"), "goblin")
    assert document.problems == []
    assert saved(document) == CAMPAIGN.replace('"imp"', '"goblin"').replace(".imp]", ".goblin]").replace(
        "imp =", "goblin ="
    )
    document.undo()
    assert saved(document) == CAMPAIGN


def test_a_chapter_takes_its_quests_to_a_new_number_and_away(opened):
    document = opened(CAMPAIGN)
    entries.rename(document, ("chapters", "6"), "9")
    assert (document.ids("quests"), document.own(("chapters", "7", "after"))) == (["9.1", "9.2"], "9.2")
    entries.delete(document, ("chapters", "9"))
    assert (document.ids("chapters"), document.ids("quests")) == (["7"], [])


def test_moving_a_quest_swaps_two_numbers(opened):
    document = opened(CAMPAIGN)
    assert entries.move_quest(document, "6.2", -1) == "6.1"
    assert [document.content.quests[each].name for each in ("6.1", "6.2")] == ["Second", "First"]
    assert document.own(("chapters", "7", "after")) == "6.1"
    assert '# The first one is easy.\n[quests."6.2"]' in saved(document)


@pytest.mark.parametrize("new_id", ["zombie", "big_imp", "Two words", ""])
def test_an_id_that_is_taken_or_malformed_is_refused(new_id, opened):
    document = opened(CAMPAIGN)
    with pytest.raises(EditError):
        entries.rename(document, ("creatures", "imp"), new_id)
    assert saved(document) == CAMPAIGN


def test_removing_an_inherited_table_keeps_everything_else(opened):
    document = opened(CAMPAIGN)
    before = document.content.creatures["imp"]
    assert before.spit or before.attacks
    field = next(name for name in ("spit", "burst", "dash", "material") if getattr(before, name))
    entries.clear(document, ("creatures", "imp", field))
    after = document.content.creatures["imp"]
    changed = [name for name in before.__struct_fields__ if getattr(before, name) != getattr(after, name)]
    assert (changed, getattr(after, field), document.problems) == ([field], None, [])


def test_an_item_keeps_its_defaults_when_one_before_it_has_a_mistake(opened):
    waves = '[{ creature = "nobody" }, { creature = "zombie" }, { creature = "zombie", shape = "ring" }]'
    document = opened(f'[quests."1.11"]\nname = "A"\ndescription = "B"\nwaves = {waves}\n')
    assert [document.value(("quests", "1.11", "waves", at, "shape")) for at in range(3)] == ["edges", "edges", "ring"]


def test_a_change_to_a_scattered_entry_reaches_the_right_table(opened):
    text = '[creatures.a]\nlike = "zombie"\n\n[creatures.b]\nlike = "zombie"\n\n'
    text += "[creatures.a.burst]\nradius = 5\ndamage = 1\n"
    document = opened(text)
    document.set(("creatures", "a", "burst", "radius"), 9)
    assert saved(document) == text.replace("5", "9")
    assert tomllib.loads(saved(document))["creatures"] == document.own(("creatures",))


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("Ann's Keep!", "anns_keep"),
        ("Тёмный лес", "temnyy_les"),
        ("深圳", "shenzhen"),
        ("../..", "map"),
        ("CON", "con_map"),
        ("Beacon", "beacon_2"),
    ],
)
def test_any_name_gives_a_plain_folder(name, folder, tmp_path):
    assert map_folders.free_folder(tmp_path, name, {"beacon"}) == tmp_path / folder
