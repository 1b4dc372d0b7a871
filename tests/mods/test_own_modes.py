"""A `[modes.x]` table of a mod or pack is a mode like any other."""

from driving import verdict

from redmire.resources.search import BUILT_IN_ASSETS
from redmire.states.ids import State
from redmire.storage.rows import ScoreTable

HOLDOUT = '[modes.holdout]\nlike = "survival"\nname = "Holdout"\ndescription = "Defend the point."\n'


def table_names(game):
    game.parts.machine.request(State.HIGH_SCORES)
    game.settle()
    names = []
    while (name := game.app.screen.table_name()) not in names:
        names.append(name)
        game.tap("right")
    return names


def test_a_mods_mode_has_a_command_a_menu_entry_and_a_table_that_outlives_it(game, home):
    game.mod("modetry", content=HOLDOUT + 'time_limit = 3\nscore = "time"')
    game.run("mod enable modetry")
    game.settle()
    game.click("Play")
    game.click("Page 1 of 2")
    game.click("Holdout")
    game.wait(300)
    assert (game.state, game.app.screen.title(), game.status()["outcome"]) == (State.GAME_OVER, "Victory", "won")
    game.run("play holdout; wait 400")
    scores = game.parts.archive.profile.high_scores(ScoreTable("holdout"), 1)
    assert [score.summary.score_text for score in scores] == ["0:03.00"] * 2
    assert "Holdout" in table_names(game)
    game.run("mod disable modetry; press escape; wait 90")
    assert "holdout" in table_names(game)
    assert "Unknown mode" in game.attempt("play holdout")[0]
    assert [verdict(path, home) for path in game.replays()] == ["", ""]


def test_a_packs_mode_has_its_player_limit(game, home):
    (home / "pack/content").mkdir(parents=True)
    stock = (BUILT_IN_ASSETS / "content/modes.toml").read_text()
    (home / "pack/content/modes.toml").write_text(f"{stock}\n{HOLDOUT}max_players = 2")
    game.run("setresourcepaq pack; g_players 4")
    game.play("holdout")
    assert (game.status()["mode"], len(game.status()["players"])) == ("holdout", 2)
