"""Built-in content that came after the first release never breaks a mod or pack, nor takes its ids."""

import pytest

from redmire.content.builtin import read_builtin
from redmire.content.errors import ContentError
from redmire.content.loader import FILES, NEWER_FILES, load_content
from redmire.replays.format_1 import FROZEN

OWN_SIEGE = {"like": "survival", "name": "Mine", "description": "From before."}


def old_pack(edit=lambda name, text: text):
    return lambda name: read_builtin(name) if name in NEWER_FILES else edit(name, (FROZEN / name).read_text())


def test_a_mods_entry_of_that_id_wins_whole_but_single_fields_can_still_be_changed():
    own = load_content(read_builtin, [("mod", {"modes": {"siege": OWN_SIEGE}})]).modes["siege"]
    assert (own.name, own.siege, own.terrain, own.respawn) == ("Mine", None, None, 0)
    changed = load_content(read_builtin, [("mod", {"modes": {"siege": {"respawn": 1}}})]).modes["siege"]
    assert (changed.name, changed.respawn) == ("Siege", 1)


def test_so_does_a_packs():
    added = '\n[modes.siege]\nname = "Mine"\ndescription = "From before."'
    content = load_content(old_pack(lambda name, text: text + added * name.endswith("modes.toml")))
    assert (content.modes["siege"].name, content.modes["siege"].siege) == ("Mine", None)


def test_one_that_needs_what_a_pack_took_away_is_left_out():
    content = load_content(old_pack(lambda _, text: text.replace("maggot", "grub")))
    assert ("siege" in content.modes, "siege" in load_content(old_pack()).modes) == (False, True)
    assert set(NEWER_FILES) < set(FILES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("........\n" * 7 + ".......", "row 8 has 7 characters"),
        ("........\n" * 7 + "...x....", "row 8 has 'x'"),
        ("...\n" * 3, "8 to 250 rows"),
        ("########\n" * 8, "needs some floor"),
        ("P.......\n" * 8, "at most one P"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(text, cause):
    with pytest.raises(ContentError, match=f"mod: arenas.pit.map: .*{cause}"):
        load_content(
            read_builtin, [("mod", {"arenas": {"pit": {"name": "Pit", "description": "A pit.", "map": text}}})]
        )


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"allies": {"generator": {"health": 0}}}, "generator.health: missing"),
        ({"allies": {"gun_1": {"upgrade": "gun_1"}}}, "names itself"),
        ({"allies": {"gun_1": {"upgrade": "gun2"}}}, "did you mean gun_2"),
        ({"bonuses": {"nuke": {"effect": {"ally": "mine"}}}}, "effect.allies: missing"),
        ({"modes": {"rush": {"arena": "dry_gulch"}}}, "goes in terrain"),
        ({"modes": {"siege": {"allies": []}}}, "one that is vital"),
    ],
)
def test_a_mistake_with_allies_or_arenas_is_named(tables, cause):
    with pytest.raises(ContentError, match=cause):
        load_content(read_builtin, [("mod", tables)])


def test_a_mods_item_takes_a_newer_id_from_any_table_and_is_not_locked():
    tables = {"perks": {"laser": {"like": "magnet"}}, "weapons": {"prism": {"like": "smg"}}}
    content = load_content(read_builtin, [("mod", tables)])
    assert ("laser" in content.weapons, "sunlance" in content.weapons, "laser" in content.perks) == (False, False, True)
    assert ("prism" in content.unlocked(()).weapons, content.weapons["prism"].beam) == (True, False)


def test_a_mod_that_filled_a_table_of_the_first_release_still_fits():
    content = load_content(read_builtin, [("mod", {"perks": {f"p{n}": {"like": "magnet"} for n in range(216)}})])
    assert "p215" in content.perks


def test_a_pack_of_the_first_release_has_one_slot_and_gets_the_newer_entries():
    content = load_content(old_pack())
    assert (content.modes["survival"].spare_weapon, len(content.troopers), "bat" in content.creatures) == (
        False,
        8,
        True,
    )
