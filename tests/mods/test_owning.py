"""What a mod can handle, read and keep."""

import pytest
from driving import verdict
from marks import slow
from pytest import approx

from redmire.mods.api import Option
from redmire.platform.events import KeyDown
from redmire.states.ids import State

FIELD = """
[modes.field]
name = "Field"
description = "Empty."
terrain = "open"
[creatures.post]
like = "zombie"
speed = 0.001
health = 5000
bite = 0
"""
COUNTER = """
def run_started(game, run):
    global ticks
    ticks, run.state["ticks"] = 0, 0
def tick(game, run, events):
    global ticks
    ticks += 1
    run.state["ticks"] += 1
def frame(game, dt):
    if game.run:
        game.draw.text(str(game.run.ticks), 10, 10)
def run_ended(game, run):
    game.print("ended")
"""


def api(game, name="own"):
    return next(mod for mod in game.app.mods._running if mod.found.id == name).game


@pytest.fixture
def run(game, home):
    """Whatever a test does with it must make a replay that verifies without the mod."""
    game.mod("own", "def tick(game, run, events):\n    game.seen += list(events)\n", FIELD)
    game.run("mod enable own")
    api(game).seen = []
    game.play("field")
    yield api(game).run
    game.run("wait 5; die; wait 60")
    assert verdict(game.replays()[-1], home) == ""


def ahead(run, dx, dy=0):
    return run.players[0].x + dx, run.players[0].y + dy


def test_creatures_keep_their_ids_and_can_be_wounded_moved_pushed_and_removed(game, run):
    first, second, third = (run.spawn_one("post", ahead(run, 200, dy)) for dy in (-100, 0, 100))
    assert (run.remove(first), run.damage([first, second, second], 1000), run.kills) == (1, 1, 0)
    assert (run.creature(first), run.creature(second).health, run.move(first, (0, 0))) == (None, 4000, False)
    run.move(third, (300, 300))
    run.push(third, (900, 0))
    game.wait(60)
    assert run.creature(third)[1:3] == (approx(400, abs=8), approx(300, abs=1))
    assert [creature.id for creature in run.near((0, 0), 2000)] == [third, second]
    run.damage(run.crowd().id, 1e6, player=0)
    assert (run.creature_count, run.players[0].kills) == (0, 2)


def test_creatures_can_be_set_on_an_ally_or_drawn_to_a_target(game, run):
    drone = run.place_ally("gun_1", (200, 200))
    hound, other = run.spawn_one("post", (200, 900)), run.spawn_one("beetle", (1400, 1000))
    run.retarget([hound, other], ally=drone)
    run.move_ally(drone, (1400, 100))
    game.wait(300)
    assert (run.creature(other).x, run.creature(other).y < 750) == (approx(1400, abs=40), True)
    assert (run.remove_ally(drone), run.remove_ally(drone), run.allies()) == (True, False, [])
    target = run.place_target((1500, 1100))
    game.wait(600)
    assert ([ally.id for ally in run.allies()], run.creature(other).y > 1000) == ([target], True)


def test_shots_walls_and_players_can_be_placed(game, run):
    post = run.spawn_one("post", (500, 112))
    assert (run.place_wall((400, 112), "barricade"), run.place_wall((400, 112)), run.place_wall((500, 112))) == (
        True,
        False,
        False,
    )
    assert (run.fire("magnum", (300, 112), (500, 112)), run.projectiles()[0].weapon) == (1, "magnum")
    game.wait(20)
    assert (run.creature(post).health, run.remove_wall((400, 112))) == (5000, True)
    run.fire("magnum", (300, 112), (500, 112))
    run.move_player(0, (-50, 700))
    game.wait(20)
    assert (run.creature(post).health, run.players[0].x < 40, run.players[0].y) == (
        5000 - 72,
        True,
        approx(700, abs=16),
    )


def test_a_mod_reads_the_player_pickups_and_a_crowd_that_it_cannot_write(run):
    run.give("magnet")
    run.drop("laser", (100, 100))
    run.spawn("post", 3)
    player = run.players[0]
    assert (player.health, player.weapon, player.level, player.ammo, player.spare) == (100, "pistol", 1, 12, None)
    assert (player.perks, len(player.aim), (player.x, player.y) > (0, 0)) == ({"magnet": 1}, 2, True)
    assert (run.pickups()[0][:2], run.creatures()[0].name) == (("laser", True), "post")
    with pytest.raises(ValueError, match="read-only"):
        run.crowd().x[0] = 0


@pytest.mark.parametrize("weapon", ["rocket_launcher", *slow("arc_rifle", "flamethrower", "machete", "repulsor")])
def test_hits_add_up_to_all_the_damage_dealt(game, run, weapon):
    run.give("venom_rounds")
    run.spawn("post", 400, ahead(run, 0, -330))
    run.spawn("post", 1, ahead(run, 0, -60))
    run.give(weapon)
    game.parts.viewport.pointer = game.parts.camera.to_screen(*ahead(run, 0, -200))
    game.run("+attack; wait 40; -attack; wait 400")
    hits = [event for event in api(game).seen if event.kind == "hit"]
    assert sum(hit.amount for hit in hits) == approx((5000 - run.crowd().health).sum(), rel=2e-3)
    assert {weapon, "poison"} <= {hit.source for hit in hits}
    assert {hit.creature for hit in hits} == set(run.crowd().id[run.crowd().health < 5000])


def test_walls_in_the_open_field_say_what_they_need(game):
    game.mod("own")
    game.run("mod enable own; play survival; wait 100")
    with pytest.raises(ValueError, match='terrain = "open"'):
        api(game).run.place_wall((100, 100))


def test_an_action_knows_its_player_takes_only_free_keys_and_keeps_a_rebinding(game, launch):
    game.mod("own", 'def start(game):\n    game.blink = game.action("blink", "Blink", "r g h j pad_lt pad_p1")\n')
    game.run('bind g "echo mine"; unbind h; mod enable own; g_players 2; play survival; wait 100')
    assert game.parts.binds.keys_for("+blink") == ["j", "pad_p1"]
    game.send(KeyDown("pad_p1", 0))
    blink = api(game).blink
    assert (blink.presses(), blink.presses(), blink.held(1), blink.held(0)) == ([1], [], True, False)
    game.run("unbind j; bind k +blink")
    game.close()
    game = launch()
    assert (game.parts.binds.keys_for("+blink"), game.app.mods.actions()) == (["pad_p1", "k"], {"+blink": "Blink"})
    assert game.run("mod disable own; bind pad_p1; bind g")[-2:] == ['"pad_p1" is not bound', 'bind g "echo mine"']


def test_settings_show_in_options_and_last_like_storage(game, launch, home):
    code = """def start(game):
    game.setting("own_loud", False, "Loud")
    game.setting("own_side", "left", "Side", choices=["left", "right"])
    game.setting("own_size", 3, "Size", low=1, high=5)
    game.storage["starts"] = game.storage.get("starts", 0) + 1
"""
    game.mod("own", code)
    game.run("mod enable own")
    game.parts.machine.request(State.OPTIONS)
    game.settle()
    game.tap("pageup")
    for label in ("Loud", "Side", "Size"):
        game.widget(label).adjust(1)
    game.run("mod disable own")
    game.close()
    later = launch()
    later.run("mod enable own")
    assert [later.cvar(f"own_{name}") for name in ("loud", "side", "size")] == ["1", "right", "4"]
    assert api(later).storage == {"starts": 2}


def test_a_damaged_storage_file_is_reported_and_left_alone(game, home):
    (home / "mod_data").mkdir()
    (home / "mod_data/own.json").write_text("{broken")
    game.mod("own", 'def start(game):\n    game.storage["a"] = 1\n')
    game.attempt("mod enable own; mod disable own")
    assert ("left as it is" in game.errors[0], (home / "mod_data/own.json").read_text()) == (True, "{broken")


@pytest.mark.parametrize("where", ["game.storage", "run.state"])
def test_what_is_no_json_stops_the_mod_and_names_the_cause(game, where):
    game.mod("own", f"def tick(game, run, events):\n    {where}['a'] = {{1, 2}}\n")
    game.attempt("mod enable own; play survival; wait 100")
    game.app.save()
    assert "not JSON serializable" in game.errors[0]


def test_state_follows_a_rewind_a_load_and_a_later_continue(game, launch):
    def in_step(game):
        return api(game).run.state == {"ticks": game.status()["tick"]}

    game.mod("own", COUNTER)
    game.run("mod enable own; play survival; wait 300; suspend; wait 60")
    game.close()
    game = launch()
    for text in ("resume; wait 50; save", "wait 100; rewind 3", "wait 9; load", "mod reload; wait 9"):
        game.run(text)
        assert in_step(game), text


def test_a_dialog_stops_the_world_and_stays_open_for_a_shop(game):
    game.mod("own")
    game.run("mod enable own; play survival; wait 100")
    answers = []

    def shop(answer=0):
        answers.append(answer)
        if answer is not None:
            api(game).choose("Shop", ["Rifle", Option("Nuke", enabled=False), Option("Map", icon="ui/star")], shop)

    shop()
    game.wait()
    tick = game.status()["tick"]
    game.run("press 2; wait 2; press 3; wait 2; press 1; wait 60")
    assert (game.state, game.status()["tick"]) == (State.MOD_CHOICE, tick)
    game.run("press escape; wait 60")
    assert (answers, game.state) == ([0, 2, 0, None], State.GAMEPLAY)
    shop()
    game.run("bot 1; wait 5")
    assert (answers[4:], game.state) == ([0, 0, None], State.GAMEPLAY)


def test_a_cosmetic_mod_keeps_the_score_and_draws_over_the_replay(game):
    game.mod("own", COUNTER)
    game.run("mod enable own; play rush; wait 200")
    game.wait(1500)
    assert game.parts.session.stored.place == 1
    shown = game.run(f"watch {game.replays()[-1].name}; wait 100; seek 1; wait 999")
    assert (api(game).run.is_replay, len(api(game).draw._calls), "ended" in shown) == (True, 1, False)


@pytest.mark.parametrize(
    ("code", "content"),
    [
        ("def tick(game, run, events):\n    run.heal(0, 1)", ""),
        ("def tick(game, run, events):\n    game.console('+attack')", ""),
        ("", "weapons.pistol.damage = 21"),
    ],
)
def test_a_command_or_changed_rules_take_the_run_out_of_the_tables_and_leave_its_replay_alone(game, code, content):
    game.mod("own", code, content)
    game.run("mod enable own; play survival; wait 100")
    assert not game.status()["ranked"]
    game.run("die; wait 100")
    game.run(f"watch {game.replays()[-1].name}; wait 300")
    assert (game.status()["replay"]["mismatch"], api(game).run) == (None, None)


def test_a_mods_chapter_can_open_in_order(game):
    quests = "".join(f'quests."{name}".like = "1.2"\n' for name in ("6.1", "6.2", "7.1", "7.2"))
    game.mod(
        "own",
        content=f'{quests}chapters.6 = {{ like = "1", in_order = true }}\nchapters.7 = {{ like = "1", after = "6.2" }}',
    )
    game.run("mod enable own")
    opened = []
    for quest in ("6.1", "6.2", "7.1"):
        opened.append(sorted(name for name in game.parts.archive.open_quests(game.parts.library.content) if name > "6"))
        game.play(f"quest {quest}")
        game.wait(2)
        api(game).run.end(True)
        game.settle()
    assert opened == [["6.1"], ["6.1", "6.2"], ["6.1", "6.2", "7.1", "7.2"]]


def test_state_that_a_save_would_change_is_refused_by_name(game):
    game.mod("keys", "def tick(game, run, events):\n    run.state['by'] = [{7: 1}]")
    game.attempt("mod enable keys; play survival; wait 100")
    assert "run.state['by'] is no JSON: its key 7 is no text" in game.errors[0]
    assert any("keys [enabled]" in line and "no JSON" in line for line in game.run("mod list"))


def test_state_follows_a_seek_in_a_replay(game):
    code = "def tick(game, run, events):\n    run.state['n'] = run.state.get('n', 0) + 1\n"
    game.mod("count", code + "def run_jumped(game, run):\n    game.print(run.state['n'])")
    game.run("mod enable count; play survival; wait 300; die; wait 100")
    assert game.run(f'watch "{game.replays()[0]}"; seek 3; seek 1')[-4:].count("60") == 1


def test_a_setting_of_choices_refuses_others(game):
    game.mod("aim", "def start(game):\n    game.setting('aim_at', 'near', 'Aim', choices=['near', 'far'])")
    game.attempt("mod enable aim; aim_at FAR; aim_at bogus")
    assert (game.cvar("aim_at"), game.errors) == ("far", ['aim_at takes near, far, not "bogus"'])


def test_a_mods_quest_earns_its_medals_and_no_built_in_achievement(game):
    content = '[quests."1.11"]\nname = "One"\ndescription = "x"\nwaves = [{ at = 0, creature = "maggot" }]'
    game.mod("one", "def tick(game, run, events):\n    run.damage(run.creatures(), 99, player=0)", content)
    game.run("mod enable one; play quest 1.11; wait 200")
    assert (game.parts.session.stored.medals, game.parts.session.stored.achievements) == ((True, True, True), [])
