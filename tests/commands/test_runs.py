import pytest

from redmire.platform.events import Focus, KeyDown, KeyUp, Text
from redmire.sim.dtypes import MAX_CREATURES
from redmire.states.ids import State
from redmire.storage.rows import ScoreTable


def die_with_a_score(game):
    """Shoot the nearest creature until one is dead, then stand still: no cheat is involved."""
    game.play()
    game.run("+attack")
    while game.status()["score"] == 0:
        game.wait(10)
        for creature in game.world.creatures[:1]:
            game.parts.viewport.pointer = game.parts.camera.to_screen(float(creature["x"]), float(creature["y"]))
    game.run("-attack")
    while game.state == State.GAMEPLAY:
        game.wait(10)


def table(game, mode="survival"):
    return game.parts.archive.profile.high_scores(ScoreTable(mode), 1)


def test_status_before_any_run(game):
    status = game.status()
    expected = {"state": 0, "state_name": "main_menu", "pending": 25, "direction": 1, "alpha": 1.0, "render_pass": 0}
    expected |= {"mode": None, "tick": 0, "time": 0, "creatures": 0, "score": 0, "checksum": None, "players": []}
    assert {key: status[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("mode", "result"), [("survival", 7), ("rush", 7), ("horde", 7), ("typo", 7), ("quest 1.1", 12)]
)
def test_die_leads_to_the_modes_result(game, mode, result):
    game.play(mode)
    assert game.state == (0x12 if mode == "typo" else 9)
    game.run("wait 149; die; wait 60")
    assert (game.state, game.status()["render_pass"]) == (result, 1)
    assert game.run("telltimesurvived") == ["Survived: 2 seconds."]
    assert game.parts.archive.profile.totals().runs == 1


@pytest.mark.slow
def test_the_bot_wins_the_first_quest(game):
    game.run("bot 1; timescale 10; play quest 1.1; wait 900")
    assert game.state == State.QUEST_RESULTS
    game.click("Next quest")
    assert game.status()["quest"] == "1.2"


def test_the_bot_scores_in_typo(game):
    game.run("bot 1; play typo; wait 900")
    assert game.status()["score"] > 0


def test_typing_shoots_the_users_words_and_letter_binds_are_off(game, home):
    (home / "typo_words.txt").write_bytes("Öl\r\n\r\n".encode("utf-16"))
    game.run('bind l "echo bound"')
    game.play("typo")
    game.wait(200)
    game.send(Text("ö"), KeyDown("l"), Text("l"), KeyUp("l"))
    game.tap("enter")
    game.wait(60)
    assert game.status()["kills"] == 1
    assert "bound" not in [line.text for line in game.lines]


def test_an_empty_word_list_is_named(game, home):
    (home / "typo_words.txt").write_text("\n")
    game.attempt("play typo")
    assert game.errors == ["typo_words.txt must hold 1 to 200,000 words, not 0"]


def test_f1_stops_the_simulation_apart_from_state_5(game):
    game.play()
    game.run("press f1; wait 30")
    assert (game.state, game.status()["paused"], game.status()["tick"]) == (9, True, 1)
    game.run("press pause; wait 30")
    assert game.status()["tick"] == 31


def test_the_simulation_stops_as_soon_as_the_pause_is_pending(game):
    game.play()
    game.run("wait 59; press escape; wait 3")
    assert (game.state, game.status()["pending"], game.status()["tick"]) == (9, 5, 60)


@pytest.mark.parametrize(("scale", "ticks"), [(0, 0), (0.25, 15), (10, 600)])
def test_timescale(game, scale, ticks):
    game.run(f"timescale {scale}; play survival; god; wait 60")
    assert game.status()["tick"] == ticks


def test_a_perk_is_picked_directly_and_only_when_due(game):
    game.play()
    game.run("press space; wait")
    assert game.state == 9
    game.run("xp 250; press space; wait")
    assert (game.state, game.status()["pending"]) == (6, 25)
    offered = game.parts.session.latest_run.perk_offer(0)
    game.run("press 3; wait 5")
    assert (game.state, game.player()["perks"]) == (9, {offered[2]: 1})


def test_cheats_act_on_all_players(game):
    game.run("g_players 3; play survival; give Rifle; give long_legs; xp 250; god; wait; spawn zombie 50")
    status = game.status()
    assert [(p["weapon"], p["level"], p["perks"]) for p in status["players"]] == [("rifle", 2, {"long_legs": 1})] * 3
    assert status["creatures"] >= 50
    game.run("killall")
    assert game.status()["creatures"] == 0
    assert game.run("god") == ["God mode is off"]


@pytest.mark.slow
def test_spawn_stops_at_the_pool_and_says_so(game):
    game.play()
    game.run("cv_verbose 1; killall")
    assert f"the pool is full at {MAX_CREATURES}" in game.run("spawn zombie 1000000")[0]
    assert game.status()["creatures"] == MAX_CREATURES >= 20_000
    assert any("pool is full" in line for line in game.run("wait"))


def test_cv_verbose_logs_changes_terrain_and_saves(game):
    assert game.run("play rush; wait 2; generateterrain") == []
    shown = "\n".join(game.run("cv_verbose 1; generateterrain; die; wait 60"))
    assert all(part in shown for part in ("Generated terrain", "gameplay -> game_over", ".replay"))


def test_new_terrain_leaves_the_simulation_alone(game):
    game.play()
    before = game.status()
    game.run("generateterrain")
    assert game.status()["terrain_seed"] != before["terrain_seed"]
    assert game.status()["checksum"] == before["checksum"]


def test_a_high_score_is_stored_at_death_and_takes_any_name(launch):
    game = launch()
    die_with_a_score(game)
    assert [score.name for score in table(launch())] == ["Trooper"]
    game.type("玩家 Ж'\"")
    game.tap("enter")
    game.settle()
    assert [score.name for score in table(launch())] == ["玩家 Ж'\""]
    game.click("High scores")
    game.tap(*["down"] * 4, "enter")
    game.settle()
    assert (game.state, game.parts.session.playback.mismatch) == (9, "")


def test_a_key_held_at_death_does_not_type_into_the_name(game):
    game.send(KeyDown("x"))
    die_with_a_score(game)
    game.send(KeyDown("x", repeat=True), Text("x"))
    assert game.app.screen.menu.focus.line.text == "Trooper"


@pytest.mark.parametrize("setup", ["", "bot 1", "timescale 2", "unlockall", "mod enable beacon"])
def test_cheated_and_modded_runs_enter_no_table(game, setup):
    game.run(setup)
    game.play("rush")
    game.run("wait 5; bot 0")
    while game.state == State.GAMEPLAY:
        game.wait(10)
    assert len(table(game, "rush")) == (setup == "")


def test_losing_focus_pauses_and_regaining_it_reads_no_keys(game):
    game.play()
    game.send(Focus(False))
    game.settle()
    game.send(Focus(True), KeyDown("escape"))
    game.settle()
    assert game.state == State.PAUSE


def test_waits_and_new_runs_hold_while_the_kernels_load(game):
    game.app.hold_runs_until(lambda: False)
    game.run("play survival")
    game.wait(50)
    script = game.app.console.execute("wait 10")
    game.wait(50)
    assert (game.state, script.finished, game.app.holding) == (0, False, True)
    game.app.hold_runs_until(lambda: True)
    game.wait(10)
    assert (script.finished, game.status()["tick"]) == (True, 10)
