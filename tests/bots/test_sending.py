import json

from systems import need_quic

from redmire.hub_api.board import Board

need_quic()
IDLE = "from redmire.bots import Action\ndef act(match): return Action()"


def test_the_best_run_goes_to_the_board_for_bots(redmire, hub, tmp_path):
    hub.keep_checking()
    (home := tmp_path / "empty").mkdir()
    (home / "config.txt").write_text("g_name Ann")
    (file := tmp_path / "bot.py").write_text(IDLE)
    options = "bot", file, "--mode", "rush", "--seeds", 3, "--jobs", 1, "--every", 60, "--hub", hub.url
    cut_short = redmire(*options, "--limit", 1)
    assert (cut_short.exit_code, "no run can be ranked" in cut_short.stderr) == (1, True)
    done = redmire(*options, "--json")
    assert "your place among the bots is 1 of 1" in done.stderr
    best, reader = max(json.loads(line)["score"] for line in done.stdout.splitlines()), hub.player("Bob")
    assert [(row.run.player, row.run.score) for row in reader.board(Board("rush", bots=True)).rows] == [("Ann", best)]
    assert reader.board(Board("rush")).rows == []
