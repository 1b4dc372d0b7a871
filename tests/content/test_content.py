"""Loading content: overlays, inheritance, unlocks, and errors that name the file and the field."""

import re
import tomllib
from pathlib import Path

import pytest
from msgspec import Struct, inspect
from msgspec.structs import astuple

from redmire.content import attacks, choices, mechanisms, schema
from redmire.content.builtin import WORDS_FILE, builtin_content, read_builtin
from redmire.content.errors import ContentError
from redmire.content.fields import FieldMark, fields_of
from redmire.content.loader import load_content

CONTENT = builtin_content()


def with_mod(*texts):
    return load_content(read_builtin, [(f"mod{number}.toml", tomllib.loads(text)) for number, text in enumerate(texts)])


def with_edit(file, old, new):
    assert old in read_builtin(file)
    return load_content(lambda name: read_builtin(name).replace(old, new, 1) if name == file else read_builtin(name))


def test_an_overlay_changes_single_fields_even_of_inner_tables():
    content = with_mod("weapons.seeker.damage = 1", "weapons.seeker.impact.blast_radius = 2")
    seeker, original = content.weapons["seeker"], CONTENT.weapons["seeker"]
    assert (seeker.damage, seeker.impact.blast_radius) == (1, 2)
    assert (seeker.rate, seeker.impact.blast_damage) == (original.rate, original.impact.blast_damage)
    assert with_mod().plays_like(CONTENT) and not content.plays_like(CONTENT)


def test_like_inherits_everything_that_is_not_set_assets_included():
    content = with_mod('weapons.b = { like = "a", clip = 3 }\nweapons.a = { like = "rifle", name = "A", sound = "x" }')
    weapon = content.weapons["b"]
    assert (weapon.id, weapon.name, weapon.clip, weapon.damage) == ("b", "A", 3, CONTENT.weapons["rifle"].damage)
    assert (weapon.icon, weapon.sound) == ("icons/weapon/rifle", "x")
    assert "b" in content.unlocked(()).weapons


def test_assets_are_named_after_the_id():
    assert CONTENT.creatures["hive"].sprite == "game/hive"
    assert CONTENT.weapons["smg"].sound == "sfx/shot_smg"
    assert (CONTENT.perks["magnet"].icon, CONTENT.bonuses["nuke"].icon) == ("icons/perk/magnet", "icons/bonus/nuke")


def test_a_mod_s_quests_fall_into_playing_order():
    content = with_mod('chapters.6.like = "1"\nquests."6.1".like = "1.4"\nquests."1.11".like = "1.4"')
    assert list(content.quests)[9:12] == ["1.10", "1.11", "2.1"]
    assert list(content.quests)[-1] == "6.1"


def test_wins_unlock_weapons_and_perks():
    fresh = CONTENT.unlocked(())
    assert len(fresh.weapons) >= 12
    assert len(fresh.perks) >= 20
    assert set(CONTENT.unlocked({"1.10", "no such quest"}).weapons) - set(fresh.weapons) == {"minigun"}
    assert CONTENT.unlocked(CONTENT.quests, CONTENT.achievements) == (tuple(CONTENT.weapons), tuple(CONTENT.perks))
    rewards = [quest.unlock_weapon or quest.unlock_perk for quest in CONTENT.quests.values()]
    assert len(set(rewards) - {None}) == 50 - rewards.count(None) > 25


def test_the_word_list_has_plain_words_of_all_lengths():
    words = read_builtin(WORDS_FILE).split()
    assert len(set(words)) == len(words) > 400
    assert all(re.fullmatch("[a-z]+", word) for word in words)
    assert {len(word) for word in words} >= set(range(3, 14))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('weapons.rifle.damage = "lots"', "weapons.rifle.damage: Expected `float`, got `str`"),
        ("weapons.rifle.damage = nan", "weapons.rifle.damage: Expected `float` >= 0"),
        ("weapons.rifle.damage = inf", "weapons.rifle.damage: Expected `float` <="),
        ("weapons.rifle.damge = 3", "weapons.rifle.damge: unknown field"),
        ('weapons.rifle.look = "laser"', "weapons.rifle.look: Invalid enum value 'laser'"),
        ('weapons.rifle.id = "x"', "weapons.rifle.id: "),
        ("weapons.rifle.impact.ring_shots = 3", "weapons.rifle.impact.ring_weapon: missing"),
        ('weapons.new = { name = "N", description = "D" }', "weapons.new.damage: missing field"),
        ('weapons.new.like = "spoon"', "weapons.new.like: there is no 'spoon' among the weapons"),
        ("weapons.new.like = [1]", "weapons.new.like: there is no"),
        ('weapons.a.like = "b"\nweapons.b.like = "a"', "weapons.b.like: leads back to itself"),
        ('weapons.a.like = "b"\nweapons.b = { like = "smg", clip = 0 }', "weapons.b.clip: "),
        ('weapons."Big Gun".like = "smg"', "weapons.Big Gun: an id is"),
        ('weapons.shield.like = "smg"', "weapons.shield: one of the bonuses has this id already"),
        ("weapons.rifle = 3", "weapons.rifle: expected a table"),
        ('weapons.rifle.replace = "yes"', "weapons.rifle.replace: expected true or false"),
        ('weapons.smg = { replace = true, name = "R" }', "weapons.smg.description: missing field"),
        ("weapons = 3", "weapons: expected tables"),
        ("guns.rifle.damage = 3", "guns: unknown table"),
        ('perks.magnet.target = ["frozen"]', "perks.magnet.target[0]: Invalid enum value 'frozen'; there are burning"),
        ("perks.magnet.stats.charm = 2", "perks.magnet.stats.charm: unknown field"),
        ("creatures.hive.brood.interval = 0", "creatures.hive.brood.interval: "),
        ('creatures.hive.brood.creature = "yeti"', "creatures.hive.brood.creature: there is no 'yeti'"),
        ('creatures.leech.split.creature = "leech"', "creatures.leech.split.creature: splits back into itself"),
        ('quests."1.1".waves = [{ creature = "yeti" }]', "quests.1.1.waves[0].creature: there is no 'yeti'"),
        ('quests."1.1".waves = [{ creature = "hive", count = 1000000 }]', "quests.1.1.waves[0].count: "),
        ('quests."1.1".waves = []', "quests.1.1.waves: "),
        ('quests."1.1".unlock_perk = "wings"', "quests.1.1.unlock_perk: there is no 'wings'"),
        ('quests."7.1".like = "1.1"', "quests.7.1: there is no '7' among the chapters"),
        ('quests.7.1.like = "1.1"', "quests.7: a quest's id is"),
        ("modes.horde.surge.mix.yeti = 1", "modes.horde.surge.mix: there is no 'yeti'"),
        ("\n".join(f'perks.p{number}.like = "magnet"' for number in range(400)), "perks.p310: more than 384 perks"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_in_a_mod_names_it_and_the_field(text, message):
    with pytest.raises(ContentError, match="^" + re.escape(f"mod0.toml: {message}")):
        with_mod(text, "weapons.rifle.clip = 31")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("weapons", "damage = 22", "damage = -1", r"content/weapons.toml: weapons.rifle.damage: "),
        ("weapons", "damage = 22", "damage = = 1", r"content/weapons.toml: .*line \d+"),
        ("weapons", "damage = 22", "damage = " + "[" * 5000, r"content/weapons.toml: "),
        ("modes", "[modes.survival]", "[modes.alive]", r"content/modes.toml: modes.survival: missing"),
        ("creatures", "[creatures.bloater]", "[creatures.blob]", r"content/quests_1.toml: quests.1.6.waves.*'bloater'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_content_file_names_it(file, old, new, message):
    with pytest.raises(ContentError, match="^" + message):
        with_edit(f"content/{file}.toml", old, new)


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


def all_fields():
    kinds = [
        kind
        for module in (schema, mechanisms, attacks, choices)
        for kind in vars(module).values()
        if isinstance(kind, type)
    ]
    tables = [kind for kind in kinds if issubclass(kind, Struct) and kind not in (Struct, schema.Content)]
    return [field for table in tables for field in inspect.type_info(table).fields]


def test_every_number_has_a_range():
    numbers = [field for field in all_fields() if isinstance(field.type, inspect.IntType | inspect.FloatType)]
    assert len(numbers) > 100
    assert [field.name for field in numbers if None in (field.type.ge, field.type.le)] == []


def test_every_stat_says_how_it_combines_and_changes_nothing_by_default():
    neutral = {frozenset({FieldMark.MULTIPLIES}): 1, frozenset({FieldMark.ADDS}): 0}
    assert astuple(mechanisms.Stats()) == tuple(neutral[stat.marks] for stat in fields_of(mechanisms.Stats))


def test_the_reference_names_every_field_and_its_examples_load():
    page = (Path(__file__).parents[2] / "docs" / "content.md").read_text(encoding="utf-8")
    assert {field.name for field in all_fields() if f"`{field.name}`" not in page} <= {"id"}
    assert len(with_mod(*re.findall(r"```toml\n(.*?)```", page, re.DOTALL)).weapons) == len(CONTENT.weapons) + 1
