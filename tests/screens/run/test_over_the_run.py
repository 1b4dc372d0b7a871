"""The perk picker, the pause menu and the results."""

import pytest

from redmire.game.presentation.builds import evolution_by
from redmire.platform.events import KeyDown, Sticks, SticksMoved
from redmire.sim.commands import EndRun, Hurt, Spawn
from redmire.states.ids import State
from redmire.ui.input_guard import QUIET_STEPS


def open_picker(game, xp=900, players=1):
    game.run(f"g_players {players}")
    game.play()
    game.run(f"xp {xp}; press space; wait")
    assert game.state == State.PERK_SELECTION


def picked(game, player=0):
    return sum(game.player(player)["perks"].values())


def offer(game):
    return [card.perk.id for card in game.app.screen.menu.widgets[:-2]]


def test_the_picker_stays_open_until_nobody_has_a_perk_due(game):
    open_picker(game, xp=500, players=2)
    pickers = []
    while not game.parts.machine.is_leaving:
        pickers.append(game.parts.picker.player)
        game.run("press 1; wait")
    assert pickers == [0, 0, 1, 1]
    assert [game.player(player)["perks_due"] for player in (0, 1)] == [0, 0]


@pytest.mark.parametrize("key", ["mouse1", "space"])
def test_a_burst_takes_no_perk_and_a_double_click_only_one(game, key):
    def burst():
        for _ in range(12):
            game.tap(key)
            game.wait(QUIET_STEPS - 5)

    open_picker(game)
    card = game.app.screen.menu.widgets[0].rect
    game.point(card.center_x, card.center_y)
    burst()
    assert picked(game) == 0
    game.wait(5)
    burst()
    assert (picked(game), game.state) == (1, State.PERK_SELECTION)


def test_a_held_number_takes_one_perk(game):
    open_picker(game)
    game.send(KeyDown("1"), KeyDown("1", repeat=True))
    assert picked(game) == 1


@pytest.mark.parametrize(("key", "pad"), [("r", None), ("pad_x", 0)])
def test_rerolls_change_the_offer_until_they_run_out(game, key, pad):
    open_picker(game)
    rerolls, offers = game.parts.session.latest_run.rerolls_left(0), set()
    for _ in range(rerolls + 3):
        offers.add(tuple(offer(game)))
        game.tap(key, pad=pad)
    assert len(offers) == rerolls + 1 > 1
    assert offer(game) == game.parts.session.latest_run.perk_offer(0)


def test_another_players_pad_neither_picks_nor_rerolls(game):
    open_picker(game, xp=250, players=3)
    game.tap("1")
    before = offer(game)
    game.send(SticksMoved(1, Sticks(move=(0, 1))))
    game.tap("pad_x", "pad_a", pad=1)
    assert (offer(game), game.app.screen.menu.index, picked(game, 1)) == (before, 0, 0)
    game.tap("pad_a", pad=0)
    assert game.player(1)["perks"] == {before[0]: 1}


def test_a_perk_names_the_carried_gun_that_it_evolves(game):
    game.play()
    run = game.parts.session.latest_run
    assert evolution_by(run, 0, "firebrand") == ""
    game.run("give shotgun; give rifle")
    assert evolution_by(run, 0, "firebrand") == ""
    game.run("give shotgun")
    assert evolution_by(run, 0, "firebrand").startswith("Evolves your Shotgun at level")


@pytest.mark.parametrize(
    ("keys", "state"), [(["down", "enter"], State.OPTIONS), (["escape"], State.GAMEPLAY), (["down"], State.PAUSE)]
)
def test_keys_right_after_escape_work_the_pause_menu(game, keys, state):
    game.play()
    game.wait(60)
    game.tap("escape", *keys)
    assert (game.state, game.status()["pending"]) == (State.GAMEPLAY, State.PAUSE)
    game.settle()
    assert (game.state, game.status()["pending"]) == (state, 0x19)


def test_clicks_of_firing_do_not_work_the_pause_menu(game):
    game.play()
    game.wait(60)
    game.tap("escape")
    game.wait()
    button = game.app.screen.pause.menu.widgets[2].rect
    game.point(button.center_x, button.center_y)
    for _ in range(12):
        game.tap("mouse1")
        game.wait(8)
    assert (game.state, game.status()["pending"]) == (State.PAUSE, 0x19)


@pytest.mark.parametrize(("mode", "result"), [("survival", State.GAME_OVER), ("quest 1.1", State.QUEST_FAILED)])
def test_giving_up_asks_first_and_shows_the_results(game, mode, result):
    game.play(mode)
    game.run("wait 60; game_pause; wait 60")
    game.click("Give up")
    game.tap("escape")
    game.click("Give up")
    assert game.state == State.PAUSE and game.parts.session.run_in_play
    game.click("Give up")
    assert (game.state, game.app.screen.fate()[0]) == (result, "Given up")
    assert game.parts.archive.profile.totals().runs == 1


@pytest.mark.parametrize("way", ["game_pause", "die"])
def test_the_runs_code_can_be_copied(game, way):
    copied = []
    game.parts.desktop.copy = copied.append
    game.play()
    game.run(f"{way}; wait 100")
    game.click("Copy")
    assert copied == [game.parts.launcher.code()]


def test_the_results_name_the_killer(game):
    game.play("quest 1.1")
    game.parts.session.apply(Hurt(0, 99))
    game.parts.session.apply(Spawn("hound", 1, game.world.players[["x", "y"]].tolist()[0]))
    game.wait(300)
    assert game.app.screen.fate() == (game.parts.library.content.creatures["hound"].name, "killed you")


def test_a_first_win_shows_its_medals_its_reward_and_its_achievements(game):
    game.play("quest 1.1")
    game.wait(10)
    game.parts.session.latest_run.apply(EndRun(won=True))  # On the tape it would count as a cheat.
    game.settle()
    screen, content = game.app.screen, game.parts.library.content
    assert screen.medals == screen.stored.medals == (True, True, True)
    earned = [content.reward(content.quests["1.1"]), *screen.stored.achievements]
    assert [prize.name for prize in screen.prizes] == [entry.name for entry in earned]
