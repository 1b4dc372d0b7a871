"""A replay says who played it, and everything that bars it from a table."""

import json

import pytest
from driving import redmire
from msgspec.structs import replace
from pins import RELEASED

from redmire.bots import Match, Setup
from redmire.ranking import has_changed_content, ranking
from redmire.replays.opening import playable
from redmire.resources.search import SearchPath
from redmire.storage.replay import load_replay

GUN = "weapons.rifle.damage = 500"
KILL_ALL = "def tick(game, run, events): run.damage([c.id for c in run.creatures()], 9999, 0)"
QUEST = '[quests."1.11"]\nname = "Extra"\ndescription = "One."\nwaves = [{ creature = "zombie" }]'


def played(game, before="", during=""):
    game.run(f"{before}; play rush; wait 100; {during}")
    while game.parts.session.run_in_play:
        game.wait(60)
    return load_replay(game.parts.session.stored.replay)


@pytest.mark.parametrize(
    ("before", "during", "reasons"),
    [
        ("", "", ()),
        ("", "save; suspend; wait 60; resume", ()),
        ("", "xp 5000", ("cheats",)),
        ("unlockall", "", ("cheats",)),
        ("", "timescale 0.5; wait 2; timescale 1", ("cheats",)),
        ("", "bot 1; wait 2; bot 0", ("autopilot",)),
        ("", "g_speed 0.5; wait 2; g_speed 1", ("slowed",)),
        ("", "rewind 1", ("practice",)),
        ("", "save; load", ("practice",)),
        ("", "play rush trooper=pyro; wait 60", ("locked",)),
        ("mod enable gun", "", ("mods",)),
        ("mod enable gun; g_speed 0.9", "xp 1; rewind 1", ("practice", "cheats", "mods", "slowed")),
    ],
)
def test_the_replay_gives_the_reasons_and_the_profile_agrees(game, before, during, reasons):
    game.mod("gun", content=GUN)
    replay = played(game, before, during)
    row = game.parts.archive.profile.find(replay.info.id)
    assert (ranking(replay).reasons, ranking(replay).ranked, row.ranked) == (reasons, not reasons, not reasons)


@pytest.mark.parametrize(
    ("before", "during", "reason"),
    [("", "xp 5000", "cheats"), ("", "die", "cheats"), ("mod enable gun", "", "mods"), ("mod enable heal", "", "mods")],
)
def test_the_tape_shows_cheats_and_mods_even_without_their_flags(game, before, during, reason):
    game.mod("gun", content=GUN)
    game.mod("heal", "def run_started(game, run): run.heal(0, 1)")
    replay = played(game, before, during)
    assert ranking(replace(replay, info=replace(replay.info, flags=()))).reasons == (reason,)
    assert ranking(replace(replay, info=None)).reasons == (reason, "unknown")


@pytest.mark.slow
def test_verify_info_and_the_theatre_show_it(game, home):
    played(game, "g_name Zoë", "xp 5000; bot 1; wait 2; bot 0")
    (path,) = game.replays()
    assert redmire("replay", "verify", path).stdout.splitlines()[-2:] == [
        "Played by Zoë",
        "Unranked: cheats, the autopilot",
    ]
    info = json.loads(redmire("replay", "info", path, "--json").stdout)
    assert (info["header"]["mode"], info["result"]["outcome"]) == ("rush", "died")
    game.run(f"watch {path.name}")
    for told in (info, game.status()["replay"]):
        assert (told["names"], told["ranked"], told["reasons"]) == (["Zoë"], False, ["cheats", "autopilot"])


@pytest.mark.parametrize(
    ("name", "ranked", "reasons"),
    [
        ("home_2/replays/2026-12-31_053757_rush.replay", None, ("unknown",)),
        ("home_2/replays/2026-12-31_053811_survival.replay", False, ("unfinished", "unknown")),
        ("pins_1/armoury_1.replay", False, ("cheats", "mods", "unknown")),
    ],
)
def test_an_older_replay_says_what_its_tape_shows_and_that_the_rest_is_unknown(home, name, ranked, reasons):
    opened = playable(load_replay(RELEASED / name), SearchPath(home), home)
    assert (opened.names, ranking(opened.replay).ranked, ranking(opened.replay).reasons) == (None, ranked, reasons)


def test_a_bots_replay_says_so(tmp_path):
    with Match(Setup("rush"), seed=1) as match:
        match.save_replay(tmp_path / "bot.replay")
    assert ranking(load_replay(tmp_path / "bot.replay")).reasons == ("autopilot", "unfinished")


@pytest.mark.parametrize(
    ("code", "content", "ranked"),
    [
        (KILL_ALL, "", False),
        ("", GUN, False),
        ("", 'quests."1.11".start_weapon = "rifle"', False),
        ("def tick(game, run, events): pass", 'weapons.rifle.name = "Gewehr"', True),
    ],
)
def test_a_mods_own_tables_admit_no_other_mod_that_changes_the_run(game, code, content, ranked):
    game.mod("extra", content=QUEST)
    game.mod("other", code, content)
    game.run("mod enable extra; mod enable other; play quest 1.11; wait 60")
    assert game.status()["ranked"] == ranked


def test_they_admit_the_mod_and_what_it_needs(game):
    game.mod("core", KILL_ALL, GUN)
    folder = game.mod("extra", "def run_started(game, run): run.heal(0, 1)", QUEST)
    (folder / "mod.toml").write_text('name = "Extra"\napi = 1\nneeds_mods = ["core"]')
    game.run("mod enable extra; play quest 1.11; wait 400")
    assert (game.parts.session.stored.summary.outcome, game.parts.session.stored.place) == ("won", 1)


def test_a_resource_pack_that_changes_a_gun_is_another_mod_to_them(game, home):
    game.mod("extra", content=QUEST)
    (home / "pack/content").mkdir(parents=True)
    (home / "pack/content/weapons.toml").write_text(GUN)
    game.run("mod enable extra; setresourcepaq pack; play quest 1.11; wait 60")
    assert not game.status()["ranked"]


def test_changed_content_shows_on_a_replay_of_the_second_rules():
    tapes = [load_replay(path).read_tape() for path in (RELEASED / "home_2/replays").iterdir()]
    assert not any(has_changed_content(tape.header, tape.content) for tape in tapes)
    tape = next(tape for tape in tapes if tape.header.mode == "rush")
    content, rifle, rush = tape.content, tape.content.weapons["rifle"], tape.content.modes["rush"]
    changes = [
        {"weapons": content.weapons | {"rifle": replace(rifle, name="Gewehr")}},
        {"weapons": content.weapons | {"rifle": replace(rifle, damage=rifle.damage + 1)}},
        {"weapons": content.weapons | {"rifle": replace(rifle, bleed=1)}},
        {"modes": {"rush": replace(rush, respawn=1)}},
        {"elites": {}},
    ]
    verdicts = [has_changed_content(tape.header, replace(content, **change)) for change in changes]
    assert verdicts == [False, True, True, True, True]
