"""Nothing reaches a run while the world stands still."""

import pytest

from redmire.states.ids import State


def press_a_word(game):
    word = next(iter(game.parts.session.latest_run.words.values()))
    game.run("".join(f"press {letter}; " for letter in word.lower()) + "press enter; wait 3")


@pytest.mark.parametrize("hold", ["console", "pause", "game_pause"])
def test_typo_scores_only_while_the_world_runs(game, hold):
    game.play("typo")
    game.wait(300)
    game.tap("grave") if hold == "console" else game.run(hold)
    before = game.moment()
    press_a_word(game)
    assert (game.moment(), game.status()["score"]) == (before, 0)
    game.settle()
    if hold != "game_pause":  # there, the word's Enter has chosen Resume
        game.tap({"console": "grave", "pause": "f1"}[hold])
    game.settle()
    assert (game.state, game.status()["score"]) == (State.TYPO, 0)
    press_a_word(game)
    game.wait(60)
    assert game.status()["score"] > 0
