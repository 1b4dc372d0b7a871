"""help, get, tune and watchvar."""

import pytest
from driving import verdict


def test_help_shows_any_entry(game):
    assert game.run("help railgun")[0].startswith("weapons.railgun - Railgun: One slug")
    assert "  attacks.1.travel = leap" in game.run("help creatures.brute")
    assert {line.split()[0] for line in game.run("help gravelord") if line[0] != " "} == {
        *("creatures.gravelord", "achievements.gravelord")
    }
    assert 'did you mean "railgun"' in game.attempt("help railgn")[0]


def test_a_tune_acts_at_once_is_a_cheat_and_ends_with_its_run(game, home):
    game.run("play survival seed=1; give rifle; god; wait 100; killall; spawn hive; tune creatures.hive.health 5000")
    assert game.run("tune weapons.Rifle.damage 99; get weapons.rifle.damage")[-1] == "weapons.rifle.damage = 99"
    game.run("tune weapons.rifle.impact.blast_radius 40; tune weapons.rifle.look plasma; +attack; wait 2")
    assert (game.world.projectiles["damage"][0], game.status()["ranked"]) == (99, False)
    game.run("wait 200; die; wait 100")
    assert verdict(game.replays()[-1], home) == ""
    assert game.run("play survival; get weapons.rifle.damage; wait 100")[-1] == "weapons.rifle.damage = 22"


def test_a_tune_goes_with_saves_and_rewinds(game, launch):
    game.run("play survival; bot 1; wait 400; tune creatures.zombie.speed 200; wait 400; save")
    future = game.run("wait 200") or game.moment()
    assert game.run("rewind 12; get creatures.zombie.speed")[-1].endswith("= 62")
    game.close()
    later = launch()
    assert later.run("bot 1; load; get creatures.zombie.speed")[-1].endswith("= 200")
    later.run("wait 200")
    assert later.moment() == future


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tune weapons.rifle.damage -1", ">= 0"),
        ("tune weapons.rifle.damage nan", "cannot be"),
        ("tune weapons.rifle.damge 1", 'did you mean "damage"'),
        ("tune weapons.rifel.damage 1", 'did you mean "rifle"'),
        ("tune weapons.rifle.id x", "Name a field"),
        ("tune modes.survival.arena 1", "Name a field"),
        ("tune weapons.rifle 1", "Name a field"),
        ("tune creatures.brute.attacks []", "one field at a time"),
        ("tune creatures.brute.attacks.7.radius 50", 'no field "7"'),
        ("tune creatures.leech.split.creature leech", "splits back"),
        ("tune creatures.leech.split.creature yeti", "no 'yeti'"),
        ("get weapons", "Name an entry"),
        ("get weapons.rifle.damage.x", 'has no "x"'),
    ],
)
def test_a_bad_path_or_value_is_named_and_changes_nothing(game, text, cause):
    game.play()
    assert (cause in game.attempt(text)[-1], game.status()["ranked"]) == (True, True)


@pytest.mark.slow
def test_pinned_values_follow_the_run_and_debug_layers_show(window):
    window.run("play survival arena=dry_gulch; wait 200; pause")
    pictures = [window.pixels()]
    for text in ("watchvar tick nothing", "unwatchvar; cv_debugDraw 2", "cv_debugDraw 3", "cv_debugDraw 4"):
        window.run(text)
        pictures.append(window.pixels())
    assert len({picture.tobytes() for picture in pictures}) == 5
    window.run("watchvar tick; pause; wait 10")
    assert window.parts.inspector.watched_values() == [("tick", str(window.status()["tick"]))]
