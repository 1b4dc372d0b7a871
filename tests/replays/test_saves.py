"""Save, load, rewind, restart, and Save and quit."""

import json
import random
import shutil

import msgspec
import pytest
from driving import redmire, verdict
from marks import slow
from pins import REPLAYS

from redmire.content.builtin import builtin_content
from redmire.states.ids import State
from redmire.storage.rows import ScoreTable
from redmire.storage.save import decode_save, encode_save

RUNS = [f"{mode.id} 1.3" if mode.quests else mode.id for mode in builtin_content().modes.values()]


def future(game, steps=200):
    game.wait(steps)
    return game.moment()


def die_by_standing_still(game):
    while game.state is State.GAMEPLAY:
        game.wait(60)
    game.settle()


@pytest.mark.slow
def test_a_save_at_a_random_tick_of_every_mode_has_the_same_future_in_a_new_process(game, home):
    dice, expected, script = random.Random(9), [], ["bot 1"]
    game.run("bot 1")
    for number, run in enumerate(RUNS):
        game.run(f"g_players {dice.randint(1, 4)}")
        game.play(f"{run} seed={dice.getrandbits(63)}")
        game.run(f"god; wait {dice.randrange(1, 1500)}; save n{number}")
        expected += [game.moment(), future(game, 61), future(game, 300)]
        script.append(f"load n{number}; status; wait 61; status; wait 300; status")
    game.close()
    done = redmire("console", "--home", home, stdin="\n".join(script))
    statuses = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert (done.stderr, [(status["tick"], status["checksum"]) for status in statuses]) == ("", expected)
    assert {verdict(path, home) for path in game.replays()} == {""}


@pytest.mark.parametrize("run", [RUNS[0], *slow(*RUNS[1:-1]), RUNS[-1]])
def test_load_and_rewind_act_at_once_and_exactly(game, home, run):
    game.run("bot 1")
    game.play(run)
    game.run("wait 333; save")
    then, later = game.moment(), future(game, 420)
    for way_back in ("load", "rewind 7"):
        game.run(way_back)
        assert (game.moment(), future(game, 420)) == (then, later)
    game.close()
    assert [verdict(path, home) for path in game.replays()] == [""]


def test_a_save_without_a_fitting_snapshot_is_simulated_to_the_same_moment(game, home):
    game.run("bot 1; play horde; wait 700; save")
    then, later, path = game.moment(), future(game), home / "saves/quick.save"
    save = decode_save(path.read_bytes())
    other_layout = msgspec.structs.replace(save.resume_snapshot, layout=1)
    path.write_bytes(encode_save(msgspec.structs.replace(save, resume_snapshot=other_layout)))
    game.run("play rush; wait 60; load")
    assert (game.moment(), future(game)) == (then, later)


def test_f5_and_f9_answer_on_screen_and_saving_alone_keeps_the_run_ranked(game):
    game.play()
    game.tap("f9")
    assert game.parts.toasts.text == 'There is no save called "quick"'
    game.wait(60)
    game.tap("f5")
    saved = game.status()
    assert (saved["ranked"], saved["practice"], game.parts.toasts.text) == (True, False, 'Saved "quick" at 0:01')
    game.wait(30)
    game.tap("f9")
    fading_in = {"prev": 9, "timeline": 0, "alpha": 0}
    assert game.status() == saved | fading_in | {"ranked": False, "practice": True}


@pytest.mark.parametrize(("command", "scores"), [("save", 1), ("save; load", 0), ("rewind 0.5", 0), ("suspend", 1)])
def test_only_going_back_makes_a_run_practice(game, command, scores):
    game.play("rush")
    game.run(f"wait 60; {command}; wait 60")
    if command == "suspend":
        game.run("resume")
    die_by_standing_still(game)
    assert len(game.parts.archive.profile.high_scores(ScoreTable("rush"), 1)) == scores


def test_rewinding_a_lost_run_keeps_its_score_and_goes_on_as_practice(game, home):
    game.play("rush")
    die_by_standing_still(game)
    end = game.status()["tick"]
    game.run("rewind 5")
    assert (game.state, game.status()["tick"], game.status()["practice"]) == (State.GAMEPLAY, end - 300, True)
    die_by_standing_still(game)
    assert len(game.parts.archive.profile.high_scores(ScoreTable("rush"), 1)) == 1
    assert [verdict(path, home) for path in game.replays()] == ["", ""]


def test_save_and_quit_is_continued_once_in_a_later_launch(game, launch, home):
    game.play("rush")
    game.run("wait 200; game_pause; wait 80")
    left = game.moment()
    game.click("Save and quit")
    game.close()
    assert (game.state, game.replays()) == (State.MAIN_MENU, [])
    later = launch()
    later.settle()
    later.click("Continue")
    assert later.status()["ranked"]
    later.run(f"rewind {(later.status()['tick'] - left[0]) / 60}")
    assert later.moment() == left
    assert later.attempt("resume") == ["There is no run to continue"]
    later.close()
    assert ([verdict(path, home) for path in game.replays()], list((home / "unfinished").iterdir())) == ([""], [])


def test_a_run_that_another_copy_is_playing_is_not_offered(game, launch):
    game.run("play rush; wait 300")
    assert launch().attempt("resume") == ["There is no run to continue"]


def test_a_seed_gives_one_run_and_restart_repeats_it(game):
    game.run("bot 1")
    game.play(f"survival seed={2**63 - 1}")
    first = future(game)
    assert game.status()["seed"] == 2**63 - 1
    game.run("game_pause; wait 80")
    game.widget("Restart").activate()
    while game.parts.machine.pending_run:
        game.wait()
    assert future(game) == first
    game.play("survival seed=5")
    assert future(game) != first


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play survival seed=x", "whole number"),
        (f"play survival seed={2**63}", "whole number"),
        ("play survival sed=1", 'did you mean "seed"'),
        ("play quest seed=1", "Usage"),
        ("restart", "no run to restart"),
        ("save", "No run is being played"),
        ("rewind 1", "No run is being played"),
        ("load ../x", "cannot name a save"),
        ("seek 1", "No replay"),
        ("takeover", "No replay"),
        ("watch nothing", "Cannot open the replay"),
    ],
)
def test_a_refusal_names_its_cause(game, line, cause):
    game.attempt(line)
    assert (len(game.errors), cause in game.errors[0], game.state) == (1, True, State.MAIN_MENU)


def test_a_damaged_save_is_refused_and_the_live_run_goes_on(game, home):
    game.run("play rush; wait 200; save; wait 10")
    path, now, dice = home / "saves/quick.save", game.moment(), random.Random(1)
    data = path.read_bytes()
    for _ in range(30):
        path.write_bytes(data[: dice.randrange(len(data))])
        assert "damaged" in game.attempt("load")[0]
    assert (game.moment(), game.status()["ranked"]) == (now, True)


def test_a_save_outlives_its_mod_and_a_mod_does_not_repeat_its_opening(game, launch, home):
    folder = game.mod(
        "gift",
        "def run_started(game, run):\n    run.spawn('ogre', 3)\n    game.print('begun')\n",
        '[creatures.ogre]\nlike = "zombie"\nname = "Ogre"\nsprite = "game/ogre"',
    )
    game.run("mod enable gift; play survival; wait 100; save")
    then = game.moment()
    assert "begun" in game.run("play rush; wait 60; clear; load")[-2:]
    assert game.moment() == then
    game.run("mod disable gift")
    game.close()
    shutil.rmtree(folder)
    later = launch()
    later.run("load")
    assert later.moment() == then
    assert later.parts.library.has_texture(later.parts.session.latest_run.content.creatures["ogre"].sprite)


@pytest.mark.parametrize("leaving", ["load", "watch other"])
def test_a_ranked_run_that_is_left_for_another_waits_for_continue(game, home, leaving):
    game.run("play rush; wait 60; save; die; wait 60")
    game.replays()[0].rename(home / "replays/other.replay")
    game.run("play survival; wait 200")
    left = game.moment()
    game.run(f"{leaving}; wait 10; resume")
    assert (game.moment(), game.status()["ranked"]) == (left, True)


def test_what_is_taken_over_wins_no_quest_and_counts_in_no_total(game):
    game.run(f"watch {REPLAYS['format_1/replays/quest.replay']}; seek 51; takeover; bot 1; wait 900")
    profile = game.parts.archive.profile
    assert (game.status()["outcome"], profile.totals().quests_won, profile.totals().kills) == ("won", set(), 0)
