"""Test play and the autopilot's trial, from the editor and back to it."""

import time

import pytest
from driving import OFFSCREEN
from editing import Editing

from redmire.editor import starters
from redmire.editor.moments import moment_of
from redmire.editor.page_levels import level_for
from redmire.maps import proofs
from redmire.maps.package import read_map
from redmire.states.ids import State

LEVELS = """
[chapters.6]
name = "Mine"
description = "A chapter."
ground = "meadow"

[quests."6.1"]
name = "Long"
description = "A quest."
waves = [{ creature = "zombie", count = 12, over = 12 }, { at = 15, creature = "zombie", count = 3 }]

[quests."6.2"]
name = "Easy"
description = "The sentry wins it."
allies = [{ ally = "gunner", place = [0.2, 0.2] }]
waves = [{ creature = "maggot", shape = "cluster", place = [0.25, 0.2], radius = 0 }]

[quests."6.3"]
name = "Deadly"
description = "Nobody wins it."
waves = [{ creature = "ogre", count = 40, shape = "ring", radius = 140 }]

[allies.gunner]
name = "Gunner"
description = "It shoots."
sprite = "allies/gun_1"
health = 100
gun = { damage = 50, rate = 9, range = 300 }

[creatures.ogre]
like = "runner"
name = "Ogre"
description = "Quick."
speed = 600
bite = 500
health = 9000

[creatures.spare]
like = "zombie"
name = "Spare"
description = "No level has it."

[modes.trip]
like = "expedition"
name = "Trip"
description = "Short."
expedition = { waves = [{ seconds = 5, creatures = { maggot = 3 } }, { seconds = 5, creatures = { maggot = 3 } }] }
"""
LONG, EASY, DEADLY = (("quests", f"6.{number}") for number in (1, 2, 3))


@pytest.fixture
def game(tmp_path, monkeypatch):
    for name, value in OFFSCREEN.items():
        monkeypatch.setenv(name, value)
    game = Editing(tmp_path, (1000, 600))
    yield game
    game.close()


def until(game, is_done):
    deadline = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < deadline
        game.wait()
        time.sleep(0.005 * (game.state is State.EDITOR))


def until_state(game, state):
    until(game, lambda: game.state is state)


def verdict(game):
    return game.app.screen.tools[0].verdict.text


def test_f5_plays_from_the_playhead_and_comes_back_to_the_same_place(game):
    game.open(LEVELS, LONG)
    game.press(("wave", 1))
    page, ruler = game.page, game.rect_of("ruler")
    game.drag((page.timeline.axis.x_of(10), ruler.center_y))
    game.tap("f5")
    until_state(game, State.GAMEPLAY)
    run = game.parts.session.run_in_play
    assert moment_of(run) == pytest.approx(10, abs=0.1)
    assert run.result().shots > 0
    assert not run.world.god
    game.wait(60)
    game.tap("f5")
    game.draw()
    assert (game.state, game.page, page.selection.only) == (State.EDITOR, page, 1)
    assert (page.selection.moment, verdict(game)) == (pytest.approx(11, abs=0.2), "You stopped at 0:11.")
    game.tap("f5", ctrl=True)
    assert moment_of(game.parts.session.run_in_play) == pytest.approx(10, abs=0.1)
    game.tap("f5")
    game.tap("f5", shift=True)
    assert game.parts.session.run_in_play.ticks == 0
    assert game.errors == []


def test_a_test_play_stores_nothing_and_spares_the_run_that_was_set_aside(game):
    def stored():
        folders = ("replays", "saves", "outbox", "unfinished")
        return {path: path.read_bytes() for name in folders for path in (game.home / name).rglob("*") if path.is_file()}

    game.play()
    game.wait(30)
    game.parts.saves.suspend()
    game.settle()
    before = stored()
    game.open(LEVELS, LONG)
    game.tap("f5")
    game.wait(40)
    assert "A test play cannot be saved" in game.attempt("save")[0]
    game.tap("escape")
    game.settle()
    game.click("Restart")
    assert game.parts.session.live.is_test
    game.tap("escape")
    game.settle()
    game.click("Editor")
    game.editor.go_to(DEADLY)
    game.draw()
    game.tap("f5")
    until_state(game, State.EDITOR)
    assert verdict(game).endswith("Killed by: Ogre.")
    assert "no run to restart" in game.attempt("restart")[0]
    assert stored() == before != {}
    assert game.parts.archive.profile.totals().runs == 0


@pytest.mark.slow
def test_only_a_fair_win_from_the_start_becomes_the_proof(game):
    folder = game.open(LEVELS, EASY)

    def proof():
        return proofs.kept(folder, read_map(folder), "6.2").replay

    game.tap("f5")
    game.run("god")
    until_state(game, State.EDITOR)
    assert (proof(), "It is no proof" in verdict(game)) == (None, True)
    game.draw()
    game.tap("f5")
    until_state(game, State.EDITOR)
    assert verdict(game).endswith("The level now has its proof.")
    assert proof().result.outcome == "won"
    assert game.replays() == []


@pytest.mark.slow
def test_an_expedition_is_played_from_the_shop_before_the_chosen_wave(game):
    game.open(LEVELS, ("modes", "trip"))
    game.press(("moment", 1))
    game.tap("f5")
    until_state(game, State.SHOP)
    assert game.parts.session.run_in_play.rules.number == 1
    game.tap("f5")
    assert (game.state, verdict(game)) == (State.EDITOR, "You stopped at wave 2.")


def test_other_pages_play_a_level_that_uses_the_entry_or_else_a_stand_in(game):
    game.open(LEVELS, ("creatures", "spare"))
    assert [level_for(game.document, place).id for place in [("creatures", "ogre"), ("allies", "gunner")]] == [
        "6.3",
        "6.2",
    ]
    assert level_for(game.document, ("weapons", "rifle")).content.quests["1.999"].start_weapon == "rifle"
    assert level_for(game.document, ("arenas", "churchyard")).header.arena == "churchyard"
    game.tap("f5")
    game.wait(5)
    game.draw()
    assert [game.world.creature_kinds[kind].id for kind in game.world.creatures["kind"]] == ["spare"]
    assert game.errors == []


@pytest.mark.slow
def test_a_trial_marks_its_deaths_goes_stale_and_shows_a_try(game):
    game.open(LEVELS, DEADLY)
    game.tap("f6")
    trial = game.parts.workshop.trials["6.3"]
    until(game, lambda: not trial.is_running)
    assert [result.killer for result in trial.losses] == ["Ogre"] * 10
    game.draw()
    across, down = trial.losses[0].place
    x, y = (round(each * game.parts.viewport.scale) for each in game.editor.view.to_screen(across * 1600, down * 1200))
    red, green, __ = game.pixels()[y - 10 : y + 10, x - 10 : x + 10, :3].mean(axis=(0, 1))
    assert red > 1.2 * green > 80
    game.document.set((*DEADLY, "waves", 0, "toughness"), 2)
    rect = game.rect_of("forget")
    game.move_to(game.editor.view.rect.x + 30, rect.center_y)
    game.draw()
    assert game.editor.gui.hint.startswith("Out of date: the level has changed. The autopilot won 0 of 10.")
    rect = game.rect_of(("try", 3))
    game.move_to(rect.center_x, rect.center_y)
    game.tap("mouse1")
    until(game, lambda: game.parts.session.playback)
    assert game.parts.session.playback.run.header.seed == 4
    game.settle()
    game.tap("escape")
    game.settle()
    game.press(("difficulty", 1))
    again = game.parts.workshop.trials["6.3"]
    assert (again.is_running, again.header.difficulty != trial.header.difficulty) == (True, True)
    game.close()
    assert not again.is_running
    assert game.errors == []


@pytest.mark.slow
def test_a_chapter_is_tried_quest_by_quest_and_a_trial_sets_par(game):
    game.open(LEVELS, ("chapters", "6"))
    game.tap("f6")
    trials = game.parts.workshop.trials
    until(game, lambda: len(trials) == 3 and not trials["6.3"].is_running)
    assert [len(trial.wins) for trial in trials.values()] == [10, 10, 0]
    game.press(("quest", "6.2"))
    game.press("set par")
    assert game.document.content.quests["6.2"].par == 5
    assert not trials["6.2"].is_stale(game.document.content)


@pytest.mark.slow
def test_a_new_forts_trial_comes_to_its_result(game):
    game.open()
    game.editor.go_to(starters.new_fort(game.document, "Keep"))
    game.draw()
    game.tap("f6")
    trial = game.parts.workshop.trials["keep"]
    until(game, lambda: not trial.is_running)
    game.draw()
    assert (len(trial.wins) + len(trial.losses), game.errors) == (10, [])
