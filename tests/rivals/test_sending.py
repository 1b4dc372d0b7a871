"""The game and a real hub."""

import shutil
import socket
import time

import pytest
from hubs import played

from redmire.hub_api.board import Board
from redmire.sim.commands import TypeWord
from redmire.storage.replay import REPLAY

RUSH = "play rush; wait 1500"  # An idle trooper is dead by then.


def waiting(game):
    return list((game.home / "outbox").glob("*.replay"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_without_a_hub_nothing_is_sent_or_kept_for_one(game, monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("A socket was opened"))
    game.run(RUSH)
    assert game.run("hub") == ["You have no hub, so nothing is sent. Name one with: hub <url>"]
    assert game.attempt("board") == ["You have named no hub; name one with: hub <url>"]
    assert not (game.home / "outbox").exists()
    assert not (game.home / "player.key").exists()


@pytest.mark.slow
def test_naming_a_hub_says_what_is_sent_and_later_runs_go_up(game, launch, hub):
    hub.keep_checking()
    game.run(f"g_name Ann; {RUSH}")
    notice, greeting = game.run(f"hub {hub.url}/runs/7")
    assert "its replay" in notice
    assert greeting == f"You are Ann on Test hub ({hub.url})"
    assert game.run("board") == [f"rush, 1 player on {hub.url}: 0 ranked"]
    game.run(RUSH)
    score = game.parts.session.stored.summary.score_text
    title, row = game.run("board")
    assert (title.endswith("1 ranked"), row.split()[:3], row.endswith("(you)")) == (True, ["1", "Ann", score], True)
    assert waiting(game) == []
    game.close()
    again = launch()
    assert again.lines == []
    assert again.run("board") == [title, row]


@pytest.mark.slow
def test_only_ranked_runs_of_the_released_content_are_sent(game, hub):
    (game.home / "typo_words.txt").write_text("my secret words")
    game.run(f"hub {hub.url}; play rush; wait 100; xp 5; wait 1500; bot 1; play typo; wait 100; bot 0")
    game.run("play typo; wait 200")
    game.parts.session.apply(TypeWord(first_word(game)))
    game.run("wait 3000; board")
    assert game.parts.session.stored.ranking.ranked
    assert (hub.worker.work_once(), waiting(game)) == (False, [])


def test_a_part_of_a_run_that_goes_on_elsewhere_is_not_sent(game, hub):
    game.run(f"hub {hub.url}")
    assert game.parts.archive.store(played(), part=True).ranking.ranked
    assert waiting(game) == []


def first_word(game):
    return next(iter(game.parts.session.latest_run.words.values()))


def test_runs_wait_on_disk_while_the_hub_is_away(game, launch, start_hub):
    port = free_port()
    assert "Ranked runs wait on disk until it answers" in game.run(f"hub 127.0.0.1:{port}")[-1]
    game.run(RUSH)
    assert game.attempt("board")[-1].startswith(f"Cannot reach http://127.0.0.1:{port}: ")
    game.close()
    for replay in game.replays():
        replay.unlink()
    assert len(waiting(game)) == 1
    start_hub(port=port).keep_checking()
    assert launch().run("board")[-1].endswith("(you)")
    assert waiting(game) == []


def test_the_game_goes_on_while_a_hub_keeps_it_waiting(game):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        game.run(f"cl_hub 127.0.0.1:{silent.getsockname()[1]}; {RUSH}")
        with silent.accept()[0]:
            script = game.app.console.execute("board; echo after")
            game.run("play rush; wait 200")
            assert (game.status()["tick"] > 100, script.finished) == (True, False)
            game.run("stop")


def test_a_run_is_handed_over_as_the_game_quits(game, hub, monkeypatch):
    monkeypatch.setattr("redmire.rivals.link._GOODBYE_SECONDS", 60)
    game.run(f"hub {hub.url}; {RUSH}")
    game.close()
    assert hub.worker.work_once()


def test_a_refusal_reaches_the_player(game, hub):
    hub.keep_checking()
    (game.home / "outbox").mkdir()
    (game.home / "outbox" / "a.replay").write_bytes(REPLAY.seal(played(flags=("cheats",))))
    (game.home / "outbox" / "b.replay").write_bytes(b"damaged")
    shown = "\n".join(game.run(f"play rush; wait 100; hub {hub.url}; board"))
    assert "The hub refused a run. Unranked: cheats" in shown
    assert "b.replay': it is damaged" in shown
    assert [path.name for path in waiting(game)] == ["b.replay"]


@pytest.mark.slow
def test_a_hub_that_has_lost_its_data_gets_the_waiting_run_again(game, hub, start_hub):
    game.run(f"hub {hub.url}; {RUSH}")
    run_id = game.parts.session.latest_live.info.id
    while game.parts.hub.delivery(run_id).state != "pending":
        time.sleep(0.01)
    hub.close()
    shutil.rmtree(hub.folder)
    start_hub(port=hub.port).keep_checking()
    while game.parts.hub.delivery(run_id).state != "ranked":
        time.sleep(0.01)
    assert game.run("board")[-1].endswith("(you)")


def test_an_earlier_run_can_be_sent_but_not_anothers(game, hub):
    hub.keep_checking()
    game.run(f"{RUSH}; hub {hub.url}")
    (own,) = game.replays()
    (own.parent / "friend.replay").write_bytes(REPLAY.seal(played()))
    assert "is not the replay of a run of yours" in game.attempt("hubsend friend")[0]
    assert game.run(f"hubsend {own.stem}") == [f"The run is ranked: {hub.url}/runs/1"]


def test_the_console_says_why_a_run_is_missing_or_a_hub_is_mute(game, hub):
    assert "try its address with http://" in game.run(f"hub https://127.0.0.1:{hub.port}")[-1]
    assert game.run(f"hub {hub.url}; play survival; wait 3000; board")[-1].endswith("not sent. Unranked: no score")
    assert game.attempt(f"hubsend {game.replays()[0].stem}")[0].startswith("That run is unranked")


def test_names_and_following(game, hub):
    bob = hub.player("Bob")
    hub.verdict(bob, played())
    hub.player("Bobby")
    assert game.run(f"g_name Bob; hub {hub.url}")[-1].startswith("You are Bob 2 on")
    assert "Another player on this hub" in game.attempt("hubname BOB")[0]
    assert game.run("hubname Ann Lee") == [f"You are Ann Lee on {hub.url}"]
    assert game.attempt("follow bo") == ['"bo" could be Bob, Bobby']
    assert game.run("follow bob") == ["You follow Bob"]
    assert game.run("play rush; wait 100; board following")[-1].split()[:2] == ["1", "Bob"]
    assert game.run("unfollow Bob") == ["You follow nobody"]
    assert bob.board(Board("rush")).entries == 1


def test_a_bad_address_keeps_the_old_hub_and_off_ends_it(game, hub):
    game.run(f"hub {hub.url}")
    assert "is no hub's address" in game.attempt("hub ftp://x")[0]
    assert game.cvar("cl_hub") == hub.url
    game.run(f"hub off; {RUSH}")
    assert (game.cvar("cl_hub"), waiting(game)) == ("", [])


def test_scores_prints_the_last_runs_table(game, launch):
    assert game.attempt("scores") == ["There has been no run yet; start one with: play survival"]
    game.run(f"g_name Ann; {RUSH}; {RUSH}")
    title, *rows = game.run("scores")
    assert (title, [row.split()[:2] for row in rows]) == (
        "rush, 1 player: your high scores",
        [["1", "Ann"], ["2", "Ann"]],
    )
    game.close()
    assert launch().run("scores") == [title, *rows]
