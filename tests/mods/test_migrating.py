"""What a mod has stored follows it through changes of its version and of its id."""

import json
import os

import pytest
from mods.making import api, folder_of, zip_of

from redmire.mods import discovery

OLD = """
def run_started(game, run): run.state["gold"] = 0
def tick(game, run, events): run.state["gold"] += 1
"""
NEW = """
def start(game):
    @game.migrate_storage
    def storage(data, old):
        game.print(f"storage from '{old}'")
        if old < "2":
            data["best"] *= 100
        BREAK_STORAGE

    @game.migrate_state
    def state(data, old):
        game.print(f"state from '{old}'")
        data["coins"] = data.pop("gold")
        BREAK_STATE

def run_started(game, run): run.state["coins"] = 0
def tick(game, run, events): run.state["coins"] += 1
"""


def put(home, version, code, storage="pass", state="pass"):
    code = code.replace("BREAK_STORAGE", storage).replace("BREAK_STATE", state)
    folder_of(home / "mods/shop", {"mod.toml": f'name = "Shop"\napi = 1\nversion = "{version}"', "mod.py": code})


def stored_by_a_release(home, name, **data):
    folder_of(home / "mod_data", {f"{name}.json": json.dumps({"format": 1, "settings": {}, "data": data})})


def migrations(game):
    return [line.text for line in game.lines if " from '" in line.text]


@pytest.fixture
def played(game, home):
    put(home, "1.0", OLD)
    game.run("mod enable shop")
    api(game, "shop").storage["best"] = 7
    return game


def test_storage_is_migrated_once(played, launch, home):
    put(home, "10.0", NEW)
    played.run("mod reload; mod reload")
    played.close()
    game = launch()
    assert (migrations(played), migrations(game)) == (["storage from '1.0'"], [])
    assert api(game, "shop").storage == {"best": 700}


def test_a_first_start_has_nothing_to_migrate(game, home):
    put(home, "2", NEW.replace("def start(game):", "def start(game):\n    game.storage.setdefault('best', 1)"))
    game.run("mod enable shop; mod reload; play survival; wait 5")
    assert (migrations(game), api(game, "shop").storage) == ([], {"best": 1})


def test_a_releases_storage_has_an_unknown_version(game, home):
    stored_by_a_release(home, "shop", best=3)
    put(home, "2", NEW)
    game.run("mod enable shop; mod reload")
    assert (migrations(game), api(game, "shop").storage) == (["storage from ''"], {"best": 300})


@pytest.mark.parametrize("mistake", ["1 / 0", "data['x'] = {1}", "return {}"])
def test_a_failed_migration_leaves_the_storage(played, home, mistake):
    played.app.save()
    before = (home / "mod_data/shop.json").read_bytes()
    put(home, "2", NEW, storage=mistake)
    played.attempt("mod reload")
    played.app.save()
    assert "Mod 'shop' failed" in played.errors[0] and (home / "mod_data/shop.json").read_bytes() == before
    put(home, "2", NEW)
    played.run("mod reload")
    assert api(played, "shop").storage == {"best": 700}


def test_each_version_keeps_its_storage_through_a_downgrade(played, home):
    found = []
    for version, code in (("2", NEW), ("1.0", OLD), ("2", NEW), ("1.0", OLD)):
        put(home, version, code)
        played.run("mod reload")
        found.append(api(played, "shop").storage["best"])
        api(played, "shop").storage["best"] += 1
    assert (found, len(migrations(played))) == ([700, 7, 701, 8], 1)


def test_versions_without_a_migration_share_the_storage(played, home):
    for version in ("2", "0.5"):
        put(home, version, OLD)
        played.run("mod reload")
        api(played, "shop").storage["best"] += 1
    assert api(played, "shop").storage == {"best": 9}


def coins_match_the_ticks(game):
    run = api(game, "shop").run
    return run.state == {"coins": run.ticks} and run.ticks > 0


def test_state_is_migrated_for_a_continued_run_a_rewind_and_a_save(played, home):
    played.run("play survival; wait 200; save old; suspend; wait 60")
    put(home, "2", NEW)
    played.run("mod reload; resume; wait 100; rewind 0.5; suspend; wait 60; resume; wait 1")
    assert migrations(played).count("state from '1.0'") == 1 and coins_match_the_ticks(played)
    for count, step in enumerate(("rewind 3", "load old"), 2):
        played.run(f"{step}; wait 5")
        assert migrations(played).count("state from '1.0'") == count and coins_match_the_ticks(played)


def test_a_failed_migration_leaves_the_run_waiting(played, home):
    played.run("play survival; wait 100")
    put(home, "2", NEW, state="1 / 0")
    played.attempt("mod reload; wait 60")
    assert "failed in migrating run.state" in played.errors[0]
    put(home, "2", NEW)
    played.run("mod reload; resume; wait 5")
    assert coins_match_the_ticks(played)


def test_what_a_release_stored_under_a_downloads_name_finds_the_mod(launch, home, monkeypatch):
    mode = '[modes.spud]\nlike = "survival"\nname = "Spud"\ndescription = "Spuds."'
    files = {"mod.toml": 'name = "Spud Shop"\napi = 1\nversion = "1.0"', "mod.py": OLD, "content.toml": mode}
    zip_of(home / "mods/spudshop-main.zip", files)
    with monkeypatch.context() as release:
        release.setattr(discovery, "plain_name", lambda name, title: name)
        old = launch()
        old.run("mod enable spudshop-main; play spud; wait 100; save quick; suspend; wait 60")
        old.close()
    stored_by_a_release(home, "spudshop-main", best=5)
    assert "mod enable spudshop-main" in (home / "config.txt").read_text()
    (home / "mods/spudshop-main.zip").rename(home / "mods/spudshop (1).zip")
    game = launch()
    assert (game.errors, game.app.mods.order, api(game, "spudshop").storage) == ([], ["spudshop"], {"best": 5})
    for step, flags in (("resume", ()), ("load quick", ("practice",))):
        game.run(f"{step}; wait 10")
        run = api(game, "spudshop").run
        run.add_score(1)
        assert (run.state, game.parts.session.live.info.flags) == ({"gold": run.ticks}, flags)
    game.run("mod disable spudshop-main")
    game.close()
    assert launch().app.mods.enabled == []


def test_of_two_copies_data_the_one_used_last_goes_on_and_none_is_lost(game, home):
    for name, version, age in (("spudshop-main", "1.0", 100), ("spudshop-2.0", "2.0", 200)):
        manifest = f'id = "spudshop"\nname = "Spud Shop"\napi = 1\nversion = "{version}"'
        zip_of(home / f"mods/{name}.zip", {"mod.toml": manifest, "mod.py": ""})
        name = name.removesuffix("-main")
        stored_by_a_release(home, name, by=version)
        os.utime(home / f"mod_data/{name}.json", (age, age))
    game.run("mod enable spudshop-2.0")
    assert api(game, "spudshop").storage == {"by": "2.0"}
    assert json.loads((home / "mod_data/spudshop@replaced.json").read_text())["data"] == {"by": "1.0"}
