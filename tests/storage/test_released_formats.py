"""Files as each released format version wrote them. They must keep opening; add to them, never edit them."""

import shutil
from pathlib import Path

import pytest

from redmire.storage.replay import load_replay

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def game(launch, home):
    shutil.copytree(RELEASED / "format_1", home, dirs_exist_ok=True)
    return launch()


def test_settings_and_history(game):
    assert game.errors == []
    assert (game.cvar("v_gamma"), game.cvar("g_name"), game.app.mods.enabled) == ("1.25", "Žofie K", ["bugout"])
    assert game.run("bind f5; bind r; hi") == ['bind f5 "play rush; hi"', '"r" is not bound', "hello"]
    assert game.app.history.lines == ["echo é"]


def test_scores_and_progress(game):
    profile = game.services.archive.profile
    (score,) = profile.high_scores("rush", "", 1)
    assert (score.name, score.summary.score_text) == ("Žofie K", "0:14.13")
    assert profile.quests_won() == {"1.1"}


def test_a_replay_shows_its_result(game, home):
    replay = load_replay(home / "replays" / "quest.replay")
    assert str(replay.result) == "quest 1.1, 1 player: won after 0:51, score 51516, 31 kills"
