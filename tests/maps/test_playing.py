"""Playing the maps on this machine, without a hub."""

import shutil

import pytest
from driving import redmire, verdict
from map_play import CAMPAIGN, begun, fight, shelve, win, write_map
from sample_maps import CONTENT, ENDLESS_MODE, png

from redmire.content.builtin import builtin_content
from redmire.maps import proofs
from redmire.maps.package import read_map
from redmire.states.ids import State

TOUGHER = CAMPAIGN.replace("health = 5", "health = 6")
RIVAL_MOD = """
[creatures.natter]
like = "spiderling"
health = 9999
[chapters.6]
name = "Other"
description = "Other."
ground = "desert"
[quests."6.1"]
name = "Other"
description = "Other."
waves = [{ creature = "spiderling", count = 1, shape = "ring", radius = 200 }]
"""


def art(game):
    search = game.parts.library.search
    return search.read("game/natter.png") if search.exists("game/natter.png") else None


def states(game, name):
    return [line.rpartition(": ")[2] for line in game.run(f"map info {name}")[1:]]


def test_a_map_lies_over_the_game_only_during_its_run(game):
    game.run(f"map play {shelve(game)}")
    assert "natter" in begun(game).track.run.content.creatures
    assert art(game) == png()
    game.play("survival")
    assert (art(game), game.status()["map"], game.status()["ranked"]) == (None, None, True)
    assert game.parts.session.run_in_play.content.creatures == builtin_content().creatures


def test_a_mod_with_the_same_ids_neither_breaks_a_map_nor_shares_its_scores(game):
    game.mod("other", "def tick(game, run, events):\n    run.give('speed')", RIVAL_MOD)
    game.run("mod enable other; mod enable radar")
    first, second = shelve(game), shelve(game, map_id=2)
    game.run(f"map play {first}")
    assert [mod.id for mod in begun(game).mods] == ["radar", game.status()["map"]]
    stored = win(game)
    assert stored.summary.kills == 3 and stored.medals.won and stored.first_win and not stored.achievements
    assert (states(game, first), states(game, second)) == (["won", "open"], ["open", "locked"])
    archive = game.parts.archive
    assert archive.profile.high_scores(stored.table._replace(map=""), 1) == []
    assert archive.won() == set() and not archive.progress(game.parts.library.content).medals("6.1").won
    game.play("quest 6.1")
    win(game)
    assert states(game, second) == ["open", "locked"]


def test_a_campaign_goes_on_by_next_quest_and_ends_on_its_page(game):
    name = shelve(game)
    game.run(f"map play {name} 6.2")
    assert "cheats" in begun(game).info.flags
    game.run(f"map play {name}")
    win(game)
    game.click("Next quest")
    assert (game.status()["quest"], game.status()["ranked"], game.status()["code"]) == ("6.2", True, None)
    seed = game.status()["seed"]
    game.run("restart; wait 60")
    assert (game.status()["quest"], game.status()["seed"], art(game)) == ("6.2", seed, png())
    win(game)
    game.click("Levels")
    assert (game.state, game.app.screen.title(), art(game)) == (State.MAP, "Toad Hall", None)


def test_a_new_version_has_its_own_tables_and_keeps_the_opened_quests_and_old_replays(game):
    name = shelve(game)
    game.run(f"map play {name}")
    old = win(game)
    shelve(game, TOUGHER, number=2, files={"assets/game/natter.png": png(colour="red")})
    assert states(game, name) == ["won", "open"]
    game.run(f"map play {name} 6.1")
    assert begun(game) and art(game) == png(colour="red")
    new = win(game)
    assert (new.best_before, new.place, new.medals.won, new.first_win) == (None, 1, True, False)
    assert [row.summary for row in game.parts.archive.profile.high_scores(old.table, 1)] == [old.summary]
    game.run(f"watch {old.replay.stem}; wait 60")
    assert art(game) == png()
    game.run(f"map remove {name}")
    assert list((game.home / "maps").iterdir()) == []
    assert verdict(old.replay, game.home) == ""
    assert "not installed" in game.attempt("restart")[-1]


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_run_on_a_map_goes_on_after_a_quit_or_a_kill(launch, is_killed):
    game = launch()
    game.run(f"g_players 2; map play {shelve(game)}")
    fight(game, 20)
    game.run("save early")
    game.app.save()
    moment = game.moment()
    game.parts.session.abandon() if is_killed else game.run("suspend")
    game.close()
    game = launch()
    assert game.parts.continuing.offer().notices == []
    game.run("resume")
    assert begun(game).track.run.header.players == 2 and art(game) == png()
    assert game.moment()[0] >= moment[0]
    assert win(game).table.map
    game.run("load early")
    assert (game.moment(), art(game)) == (moment, png())


def test_a_fair_win_in_an_own_map_is_kept_as_its_proof(game):
    folder = write_map(game.home / "mods", CAMPAIGN)

    def proof(level):
        return proofs.kept(folder, read_map(folder), level)

    game.run("map play toads 6.2; bot 1; wait 900; bot 0")
    assert (game.status()["outcome"], proof("6.2")) == ("won", (None, ""))
    game.run("map play toads 6.2")
    assert win(game).summary == proof("6.2").replay.result
    assert game.attempt("map publish toads") == ["Win these levels first, as proof: 6.1"]
    write_map(game.home / "mods", TOUGHER)
    assert proof("6.2") == (None, "The level has changed since the run was played")
    game.run("restart")
    assert begun(game).track.run.content.creatures["natter"].health == 6


def test_a_maps_mode_has_a_table_and_a_way_back(game):
    game.run(f"map play {shelve(game, CONTENT + ENDLESS_MODE)} flood")
    fight(game, 120)
    game.parts.session.give_up()
    game.settle()
    assert (game.state, game.parts.session.stored.table.mode) == (State.GAME_OVER, "flood")
    game.click("Play again")
    assert (game.status()["mode"], game.status()["ranked"]) == ("flood", True)


def test_a_damaged_map_is_refused_by_name_and_a_foreign_folder_is_left_alone(game):
    name = shelve(game)
    (folder,) = (game.home / "maps").iterdir()
    newer = shutil.copytree(folder, folder.with_name("newer"))
    (newer / "about.download").write_bytes(b"REDMIRE DOWNLOAD\n\x09\0\0\0")
    (folder / "files/toads/assets/game/natter.png").unlink()
    assert game.attempt(f"map play {name}") == ["The files of Toad Hall are damaged. Install it again"]
    shelve(game)
    game.run(f"map play {name}; map remove {name}")
    assert list((game.home / "maps").iterdir()) == [newer]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("map play nothing", "nothing"),
        ("map play toads 9.9", "9.9"),
        ("map remove toads", "not installed from a hub"),
        ("map install 5", "named no hub"),
        ("map like toads", "map search"),
        ("map frobnicate", "Usage"),
    ],
)
def test_a_wrong_command_names_its_cause(game, command, cause):
    write_map(game.home / "mods")
    assert cause in game.attempt(command)[-1] and game.errors


@pytest.mark.slow
def test_a_video_of_a_maps_run_has_its_art(game, tmp_path):
    import av

    write_map(game.home / "mods", files={"assets/game/natter.png": png((512, 512), "magenta")})
    game.run("map play toads")
    video = tmp_path / "toads.mp4"
    made = redmire("replay", "video", win(game).replay, video, "--home", game.home, "--to", 0.7, "--size", "640x360")
    assert made.returncode == 0, made.stderr
    with av.open(video) as file:
        *_, last = file.decode(video=0)
        red, green, blue = last.to_ndarray(format="rgb24").astype(int).T
    assert ((red > green + 80) & (blue > green + 80)).sum() > 200
