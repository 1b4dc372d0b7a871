"""The hub's screens, the result's card and the rival, against a real hub."""

import socket
import threading
from datetime import timedelta

import pytest
from hubs import RUSH, add_ranked_run, answered, played

from redmire.game.run.daily import daily_header, today
from redmire.hub_api.board import Board
from redmire.platform.events import KeyDown, KeyUp
from redmire.rivals.question import Question
from redmire.sim.header import RunHeader
from redmire.states.ids import State
from redmire.ui.widgets.basic import ListRow, Selector, TextField
from redmire.ui.widgets.tabs import Tabs

RUSH_BOARD = Board("rush")


def fill(hub, board, count):
    """The scores are 100, 200 and so on."""
    for number in range(1, count + 1):
        add_ranked_run(hub, hub.player(f"Player {number}").id, board, 100 * number)


def open_board(game, board):
    game.parts.machine.enter(State.BOARDS)
    screen = game.app.screen
    screen.choice.choose(board.table, board.players)
    screen.enter()
    game.settle()
    loaded(game)
    return screen


def loaded(game):
    pages = game.app.screen.pages
    answered(game, lambda: not pages.is_loading)
    return [row.place for row in pages.rows]


def pick_row(game, index=0):
    menu = game.app.screen.menu
    menu.index = menu.widgets.index([each for each in menu.widgets if isinstance(each, ListRow)][index])
    game.tap("enter")
    game.settle()


def test_no_hub_is_contacted_until_the_player_agrees(game, hub, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(socket, "create_connection", lambda *_, **__: pytest.fail("The game connected"))
        game.settle()
        game.click("Boards")
        game.click("Name a hub")
        game.type("no address")
        game.tap("enter")
        assert game.widget("Connect")
        game.parts.desktop.clipboard = lambda: f" {hub.url}/runs/7\n"
        game.tap("v", ctrl=True)
        game.click("Connect")
        game.click("Go back")
        assert (game.status()["hub"], (game.home / "player.key").exists()) == (None, False)
        game.tap("enter", "enter")  # A second Enter, or one that is held, is no yes.
        game.settle()
        game.send(KeyDown("enter", repeat=True), KeyUp("enter"))
        assert game.status()["hub"] is None and game.widget("Use this hub")
    game.type("Zoe")
    game.tap("enter")
    answered(game, lambda: game.parts.hub.me)
    assert game.status()["hub"] == {
        "url": hub.url,
        "name": "Zoe",
        "waiting": 0,
        "trouble": None,
        "rival": None,
        "gap": None,
    }
    game.settle()
    game.tap("down")
    game.type("Ann")
    game.tap("enter")
    answered(game, lambda: game.parts.hub.me.name == "Ann")
    game.click("Switch off")
    assert (game.cvar("cl_hub"), game.errors) == ("", [])


def test_a_tests_game_takes_only_the_loopback_address_for_a_hub(game, hub):
    assert "Tests reach no hub" in game.run(f"hub localhost:{hub.port}")[-1]


def test_an_answer_to_an_earlier_question_is_dropped(game, hub):
    game.run(f"hub {hub.url}")
    question, release = Question(game.parts.hub), threading.Event()
    question.ask(lambda _: release.wait() and "old")
    question.poll()
    question.ask(lambda _: "new")
    release.set()
    answered(game, question.poll)
    assert question.answer == "new"
    game.run("hub off")
    assert (question.poll(), question.answer) == (True, None)


def test_a_board_has_pages_and_views_and_its_players_can_be_followed(game, hub):
    fill(hub, RUSH_BOARD, 13)
    game.run(f"hub {hub.url}")
    add_ranked_run(hub, game.parts.hub.me.id, RUSH_BOARD, 150)
    screen = open_board(game, RUSH_BOARD)
    seen = [loaded(game)]
    for key in ("pageup", "pagedown", "pageup"):
        game.tap(key)
        seen.append(loaded(game))
    first = list(range(1, 11))
    assert seen == [first, first, [11, 12, 13, 14], first]
    pick_row(game, 2)
    game.click("Follow")
    answered(game, lambda: screen.menu.focus.label == "Unfollow")
    game.tap("escape")
    views = screen.menu.widgets[4]
    views.adjust(1)
    assert loaded(game) == [11, 12, 13, 14]
    views.adjust(1)
    assert loaded(game) == [3, 13]
    screen.menu.widgets[5].adjust(1)
    assert (loaded(game), screen.pages.listing.page.board.bots) == ([], True)


def test_a_pad_reaches_every_widget(game, hub):
    def unreached():
        menu, seen, waiting = game.app.screen.menu, {0}, [0]
        while waiting:
            start = waiting.pop()
            takes_sides = isinstance(menu.widgets[start], Selector | Tabs | TextField)
            for key in ("pad_up", "pad_down", *(() if takes_sides else ("pad_left", "pad_right"))):
                menu.index = start
                game.tap(key, pad=0)
                waiting += {menu.index} - seen
                seen.add(menu.index)
        return set(range(len(menu.widgets))) - seen

    fill(hub, RUSH_BOARD, 11)
    for line in ("hub off", f"hub {hub.url}"):
        game.run(line)
        game.parts.machine.enter(State.HUB)
        game.settle()
        assert unreached() == set()
    open_board(game, RUSH_BOARD)
    assert unreached() == set()
    pick_row(game)
    assert unreached() == set()
    game.run("play rush; wait 1500")
    assert unreached() == set()


def test_a_board_comes_by_itself_when_the_hub_is_back(game, start_hub):
    hub = start_hub()
    fill(hub, RUSH_BOARD, 1)
    game.run(f"hub {hub.url}")
    hub.close()
    screen = open_board(game, RUSH_BOARD)
    assert "Cannot reach" in screen.pages.trouble
    start_hub(port=hub.port)
    answered(game, lambda: screen.pages.rows)


def test_a_watched_row_leads_back_to_its_board_and_is_not_the_players_own(game, hub):
    for style, name in enumerate(("Bob", "Cy")):
        hub.verdict(hub.player(name), played(RunHeader("rush", seed=style + 1)))
    game.run(f"hub {hub.url}")
    screen = open_board(game, RUSH_BOARD)
    for index in (0, 1):
        pick_row(game, index)
        game.click("Watch")
        answered(game, lambda: game.parts.session.playback)
        assert game.parts.session.playback.length == screen.pages.rows[index].run.result.ticks
        assert game.status()["replay"]["names"] == [screen.pages.rows[index].run.player]
        game.settle()
        game.tap("escape")
        game.settle()
        assert (game.state, loaded(game), screen.menu.index) == (State.BOARDS, [1, 2], 6 + index)
    assert [path.name for path in game.home.rglob("*.replay")] == ["hub-run.replay"]
    assert game.parts.archive.profile.totals().runs == 0


def test_a_rows_seed_is_played_against_that_row_until_it_is_passed(game, hub):
    run = hub.verdict(hub.player("Bob"), played())
    game.run(f"hub {hub.url}")
    open_board(game, RUSH_BOARD)
    pick_row(game)
    game.click("Play this seed")
    game.run("god")
    race, cheers = game.parts.race, []
    race.on_passed.append(lambda: cheers.append(game.parts.session.latest_run.ticks))
    game.parts.machine.paused = True
    answered(game, lambda: race.lead)
    status = game.status()
    assert (status["seed"], status["hub"]["rival"]) == (RUSH.seed, "Bob")
    assert status["hub"]["gap"] == pytest.approx(status["time"] - run.result.seconds, abs=0.01)
    game.parts.machine.paused = False
    game.wait(run.result.ticks)
    assert cheers == [run.result.ticks + 1]
    game.run("play rush; wait 100")
    assert game.status()["hub"]["rival"] is None


def test_a_past_daily_and_locked_things_are_named_before_the_run(game, hub, monkeypatch):
    daily, bob = daily_header(today(), 1), hub.player("Bob")
    hub.verdict(bob, played(daily, fights_for=10))
    trooper = next(each.id for each in game.parts.library.content.troopers.values() if each.unlocked_by)
    hub.verdict(bob, played(RunHeader("rush", seed=1, troopers=(trooper,))))
    game.run(f"hub {hub.url}")
    open_board(game, Board.of_header(daily))
    pick_row(game)
    assert game.app.screen.sheet.warning == ""
    monkeypatch.setattr("redmire.screens.records.board_row.today", lambda: today() + timedelta(days=1))
    for board, words in ((Board.of_header(daily), "has closed"), (RUSH_BOARD, "not unlocked")):
        screen = open_board(game, board)
        pick_row(game)
        assert words in screen.sheet.warning


def test_the_daily_has_a_score_to_beat_in_the_menu_and_a_rival_in_the_run(game, hub):
    run = hub.verdict(hub.player("Bob"), played(daily_header(today(), 1), fights_for=10))
    game.run(f"hub {hub.url}")
    game.parts.machine.enter(State.PLAY_MENU)
    answered(game, lambda: game.widget("Daily").note == f"Beat {run.score:,}")
    game.settle()
    game.click("Daily")
    game.run("god")
    answered(game, lambda: game.parts.race.lead)
    game.wait(run.result.ticks)
    status = game.status()
    assert (status["hub"]["rival"], status["hub"]["gap"]) == ("Bob", status["score"] - run.score)


@pytest.mark.slow
def test_a_quests_rival_is_passed_by_winning_sooner(game, hub):
    run = hub.verdict(hub.player("Bob"), played(RunHeader("quest", seed=1, quest="1.1"), fights_for=300))
    game.run(f"hub {hub.url}")
    game.play("quest 1.1")
    game.run("god")
    answered(game, lambda: game.parts.race.lead)
    while game.state is State.GAMEPLAY:
        game.attempt("killall; wait 10")
    status = game.status()
    assert status["hub"]["gap"] == pytest.approx(run.result.seconds - status["time"], abs=0.01)
    assert (status["hub"]["gap"] > 0, game.parts.race.passed_at) == (True, status["tick"])


@pytest.mark.slow
def test_the_rivals_plate_follows_its_setting_and_the_huds_opacity(window, hub):
    hub.verdict(hub.player("Bob"), played(daily_header(today(), 1), fights_for=10))
    window.run(f"hub {hub.url}; play daily; wait 100; god")
    answered(window, lambda: window.parts.race.lead)

    def corner(setting):
        window.run(setting)
        return window.pixels()[:60, -150:]

    shown, hidden = corner("cv_showRival 1"), corner("cv_showRival 0")
    assert (shown != hidden).any()
    assert (corner("cv_showRival 1; cv_uiTransparency 0") == hidden).all()


@pytest.mark.slow
def test_a_result_follows_its_run_to_a_place_and_leads_to_the_board(game, hub):
    add_ranked_run(hub, hub.player("Bob").id, RUSH_BOARD, 900_000)
    game.run(f"hub {hub.url}; play rush; wait 1500")
    card = game.app.screen.hub_card
    answered(game, lambda: "checking" in card.lines()[0])
    hub.check_all()
    answered(game, lambda: card.lines()[0] == "#2 of 2 on the hub")
    assert card.lines()[1] == f"{900_000 - game.status()['score']:,} behind Bob"
    game.click("Hub's board")
    assert loaded(game) == [1, 2]
    game.tap("escape")
    game.settle()
    game.click("High scores")
    game.click("Hub's board")
    assert (loaded(game), game.app.screen.pages.listing.page.board) == ([1, 2], RUSH_BOARD)


@pytest.mark.slow
def test_a_result_says_why_its_run_was_refused_or_waits(game, hub, monkeypatch):
    game.run(f"hub {hub.url}")
    monkeypatch.setattr("redmire.game.run.launcher.today", lambda: today() - timedelta(days=3))
    hub.keep_checking()
    game.play("daily")
    game.run("+attack; wait 900; -attack")
    answered(game, lambda: game.wait(100) or game.state is State.GAME_OVER)
    answered(game, lambda: "refused this run. The daily run" in game.app.screen.hub_card.lines()[1])
    hub.close()
    game.run("play rush; wait 1500")
    answered(game, lambda: "Waiting for the hub" in game.app.screen.hub_card.lines()[0])
