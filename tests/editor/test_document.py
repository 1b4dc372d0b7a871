"""A map in the editor, judged by its files."""

import random
import tomllib

import pytest

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import Layers
from redmire.editor.document import MOD, MapDocument, plain
from redmire.editor.toml_edits import EditError, TomlText

HAND_WRITTEN = """\
# My first map.

[chapters.6]
name = "Far Side"  # A working title.
description = "Beyond."
ground = "tundra"

# The opener.
[quests."6.1"]
name = "One"
description = "First."
waves = [
    # Slow at first.
    { at = 0, creature = "zombie", count = 4 },  # Four is enough.
    { at = 6, creature = "runner", count = 9 },
]

# My pet.
[creatures.ogre]
like = "gravelord"
name = "Ogre"
description = "Big."
burst.radius = 50  # Small.
burst.damage = 5

# The second.
[quests."6.2"]
name = "Two"
description = "Second."

[[quests."6.2".waves]]
creature = "ogre"  # At last.
"""
WAVES = ("quests", "6.1", "waves")


def opened(folder, data=None):
    (folder / "mod.toml").write_text('name = "Mine"  # Mine.\napi = 1\n')
    (folder / "content.toml").write_bytes(data or HAND_WRITTEN.encode())
    return MapDocument(folder, Layers(read_builtin))


@pytest.fixture
def document(tmp_path):
    return opened(tmp_path)


def saved(document, name="content.toml"):
    document.sync()
    return (document.folder / name).read_text()


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "# " in line]


def test_a_change_touches_only_its_value(document):
    document.set(("chapters", "6", "name"), 'The "Far" Side')
    document.set((*WAVES, 0, "count"), 5.0)
    document.set(("quests", "6.1", "par"), 30)
    document.set((MOD, "name"), "Ours")
    expected = HAND_WRITTEN.replace('"Far Side"', r'"The \"Far\" Side"').replace("count = 4", "count = 5")
    assert saved(document) == expected.replace("]\n\n# My pet", "]\npar = 30\n\n# My pet")
    assert saved(document, "mod.toml") == 'name = "Ours"  # Mine.\napi = 1\n'


def test_new_entries_are_written_as_people_write_them(document):
    document.set(("arenas", "yard"), {"name": "Yard", "description": "Small.", "map": "........\n" * 8})
    document.append(("arenas", "yard", "features"), {"tile": "rock", "density": 2, "size": (1, 2)})
    document.append(("arenas", "yard", "features"), {"tile": "ice", "density": 0.5})
    assert saved(document).removeprefix(HAND_WRITTEN) == (
        '\n[arenas.yard]\nname = "Yard"\ndescription = "Small."\nmap = """\n' + "........\n" * 8 + '"""\n'
        'features = [\n    { tile = "rock", density = 2, size = [1, 2] },\n    { tile = "ice", density = 0.5 },\n]\n'
    )
    assert not document.problems


def test_deleting_an_entry_keeps_the_comment_on_the_next(document):
    document.remove(("quests", "6.1"))
    assert "# My pet.\n[creatures.ogre]" in saved(document)
    assert list(document.content.quests)[-1] == "6.2" and "6.1" not in document.content.quests


@pytest.mark.parametrize("seed", range(8))
def test_any_changes_keep_the_comments_and_can_be_undone(document, seed):
    choose, ogre, second = random.Random(seed).choice, ("creatures", "ogre"), ("quests", "6.2", "waves")
    changes = [
        lambda: document.append(choose([WAVES, second]), {"creature": "bat", "count": choose(range(1, 9))}),
        lambda: document.set((*choose([WAVES, second]), 0, choose(["at", "over", "radius"])), choose(range(99))),
        lambda: document.set((*choose([WAVES, second]), 0, "place"), (choose([0.25, 1]), 0.5)),
        lambda: document.remove((*choose([WAVES, second]), 0, choose(["at", "over", "place"]))),
        lambda: len(document.own(WAVES)) > 2 and document.remove((*WAVES, 2)),
        lambda: len(document.own(second)) > 1 and document.remove((*second, 1)),
        lambda: document.set((*ogre, "burst", "radius"), choose(range(99))),
        lambda: document.set((*ogre, "guard", "arc"), choose(range(99))),
        lambda: document.set((*ogre, "attacks", 0, "damage"), choose(range(99))),
        lambda: document.append((*ogre, "phases", 0, "attacks"), {"radius": 50}) > 4 and document.undo(),
        lambda: document.remove((*ogre, choose(["guard", "attacks", "phases"]))),
        lambda: document.set(("quests", choose(["6.1", "6.2"]), "par"), choose(range(99))),
        lambda: document.set(("weapons", choose(["smg", "rifle"]), "damage"), choose(range(99))),
        document.undo,
        document.redo,
    ]
    for _ in range(40):
        choose(changes)()
    assert comments(edited := saved(document)) == comments(HAND_WRITTEN)
    assert not document.problems
    steps = sum(1 for _ in iter(document.undo, None))
    assert saved(document) == HAND_WRITTEN
    for _ in range(steps):
        document.redo()
    assert saved(document) == edited


def test_an_inherited_list_is_copied_when_one_item_changes(document):
    stock = builtin_content().creatures["gravelord"]
    assert document.value(("creatures", "ogre", "health")) == stock.health
    document.set(("creatures", "ogre", "attacks", 0, "damage"), 77)
    first, *others = document.content.creatures["ogre"].attacks
    assert (first.damage, first.radius, tuple(others)) == (77, stock.attacks[0].radius, stock.attacks[1:])


def test_the_last_item_of_a_list_can_be_deleted(document):
    document.remove(("quests", "6.2", "waves", 0))
    assert tomllib.loads(saved(document))["quests"]["6.2"]["waves"] == []
    assert [problem.place for problem in document.problems] == [("quests", "6.2", "waves")]


@pytest.mark.parametrize(("table", "entry"), [("modes", "siege"), ("creatures", "gravelord"), ("arenas", "egg_caves")])
def test_a_built_in_entry_can_be_copied_whole(document, table, entry):
    stock = builtin_content().table(table)[entry]
    document.set((table, "copy"), stock)
    assert not document.problems and plain(document.content.table(table)["copy"]) == plain(stock)


def test_a_drag_is_one_step_and_a_failed_step_leaves_nothing(document):
    for gesture, at in [("drag", 1), ("drag", 2), ("next", 3)]:
        with document.change("Move", gesture):
            document.set((*WAVES, 0, "at"), at)
    with pytest.raises(ZeroDivisionError), document.change("Fail"):
        document.set((*WAVES, 0, "at"), 4)
        document.set((*WAVES, 0, "at"), 1 / 0)
    assert [document.own((*WAVES, 0, "at")) for _ in iter(document.undo, None)] == [2, 0]


def test_every_mistake_is_found_at_its_place_and_the_rest_is_shown(document):
    document.set((*WAVES, 0, "creature"), "zombi")
    document.set((*WAVES, 1, "count"), 0)
    document.append(WAVES, {"creature": "wisp_of_nothing"})
    document.append(WAVES, {"creature": "bat"})
    document.set(("creatures", "ogre", "like"), "nobody")
    document.set((MOD, "name"), 5)
    assert {problem.place for problem in document.problems} >= {
        (MOD, "name"),
        ("creatures", "ogre", "like"),
        (*WAVES, 0, "creature"),
        (*WAVES, 1, "count"),
        (*WAVES, 2, "creature"),
    }
    assert not document.problems_under(("quests", "6.2")) and len(document.problems_under(WAVES)) == 3
    assert [wave.creature for wave in document.content.quests["6.1"].waves] == ["runner", "bat"]


def test_work_saves_itself_within_a_second(document):
    document.set((*WAVES, 0, "count"), 55)
    for _ in range(60):
        document.update(1 / 60)
    assert "count = 55" in (document.folder / "content.toml").read_text() and document.is_saved


def test_a_change_outside_is_taken_up(document):
    (document.folder / "content.toml").write_text(HAND_WRITTEN.replace('"One"', '"Uno"'))
    document.sync()
    assert document.content.quests["6.1"].name == "Uno" and len(document.notices) == 1
    document.set((*WAVES, 0, "count"), 55)
    assert '"Uno"' in saved(document) and "count = 55" in saved(document)


def test_when_both_change_the_file_neither_change_is_lost(document):
    document.set((*WAVES, 0, "count"), 55)
    (document.folder / "content.toml").write_text(theirs := HAND_WRITTEN.replace('"One"', '"Uno"'))
    assert saved(document) == theirs
    (copy,) = (document.folder / ".unsaved").iterdir()
    assert "count = 55" in copy.read_text() and copy.name in document.notices[0]


def test_a_file_that_is_not_toml_is_named_with_its_line_and_left_alone(document):
    (document.folder / "content.toml").write_text(broken := HAND_WRITTEN.replace('"One"', '"One'))
    document.sync()
    assert "content.toml" in document.problems[0].text and "line 10" in document.problems[0].text
    with pytest.raises(EditError, match="by hand"):
        document.set((*WAVES, 0, "count"), 55)
    assert saved(document) == broken


def test_a_file_from_notepad_keeps_its_line_ends(tmp_path):
    document = opened(tmp_path, HAND_WRITTEN.replace("One", "Öne").replace("\n", "\r\n").encode("utf-8-sig"))
    document.set(("quests", "6.1", "par"), 30)
    document.sync()
    data = (tmp_path / "content.toml").read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n") and "Öne".encode() in data and b"par = 30" in data


def test_a_failed_save_is_reported_and_tried_again(document):
    path = document.folder / "content.toml"
    document.set((*WAVES, 0, "count"), 55)
    path.rename(away := path.with_name("away"))
    path.mkdir()
    document.sync()
    assert "folder" in document.save_error and not document.is_saved
    path.rmdir()
    away.rename(path)
    assert "count = 55" in saved(document) and not document.save_error


def test_inline_tables_stay_tidy_as_fields_come_and_go():
    text, phase = TomlText('[creatures.ogre]\nname = "Ogre"\n'), ("creatures", "ogre", "phases", 0)
    text = text.with_value(phase[:-1], [{"below": 0.5, "name": "Rage", "speed": 2}]).without((*phase, "name"))
    text = text.with_value((*phase, "attacks"), [{"radius": 9}]).with_value((*phase, "attacks", 0, "hole"), 3)
    assert text.text.splitlines()[2:] == [
        "phases = [",
        "    { below = 0.5, speed = 2, attacks = [",
        "        { radius = 9, hole = 3 },",
        "    ] },",
        "]",
    ]
