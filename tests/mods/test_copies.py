"""Versions in `needs_mods`, and several copies of one mod."""

import pytest
from mods.making import folder_of, listed, under, zip_of

from redmire.mods import catalogue, discovery
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.versions import ModVersion


def files(version=None, extra="", title="Spud Shop"):
    stated = "" if version is None else f'version = "{version}"\n'
    code = f"def start(game): game.print('runs {version}')"
    return {"mod.toml": f'name = "{title}"\napi = 1\n{stated}{extra}', "mod.py": code}


def put(home, name, *details, **named):
    if name.endswith(".zip"):
        return zip_of(home / "mods" / name, under(name.removesuffix(".zip") + "/", files(*details, **named)))
    return folder_of(home / "mods" / name, files(*details, **named))


def own(home):
    return {mod.id: mod.source.name for mod in ModCatalogue(home).scan().values() if not mod.is_bundled}


def test_versions_of_any_text_have_an_order():
    texts = ["", "0.9", "1.0 beta", "v1.0", "1.1 (for my friends)", "2", "10.0"]
    assert [str(each) for each in sorted(map(ModVersion, reversed(texts)))] == texts
    assert ModVersion("2.0") == "2" and ModVersion("9") < "10" and ModVersion("2") >= "2.0"
    assert ModVersion("alpha") != "omega" and not ModVersion("alpha") > "omega"


@pytest.mark.parametrize(
    ("need", "version", "problem"),
    [
        ("core>=2", "2.1", ""),
        ("Core >= 1.2, < 2", "1.10", ""),
        ("core==2.*", "v2.3", ""),
        ("core>=0.9", "1.0 beta", ""),
        ("core", "the first", ""),
        ("core", None, ""),
        ("core>=2", "1.0 beta", "it needs 'core>=2', but the installed 'core' is version 1.0 beta"),
        ("core>=1,<2", "2.0", "it needs 'core>=1,<2', but the installed 'core' is version 2.0"),
        ("core==1", None, "it needs 'core==1', but the installed 'core' states no version"),
        ("base>=1", "1", "it needs the mod 'base>=1', which is not installed"),
        ("core=>2", "2", "it has 'core=>2' in needs_mods; write it like 'core', 'core>=2' or 'core>=2,<3'"),
    ],
)
def test_a_need_may_name_versions(home, need, version, problem):
    put(home, "core", version)
    put(home, "addon", "1", f'needs_mods = ["{need}"]')
    addon = ModCatalogue(home).find("addon")
    assert (addon.problem, addon.needs) == (problem, () if problem else ("core",))


@pytest.mark.parametrize("extra", ["", 'id = "spudshop"'])
def test_the_newer_download_runs_under_either_name(game, home, extra):
    put(home, "spudshop-main.zip", "1.0", extra)
    put(home, "spudshop-2.0.zip", "2.0", extra)
    assert [name for name in listed(game) if "spud" in name] == ["spudshop"]
    note = "spudshop-main.zip' (version 1.0) is passed over, since 'spudshop-2.0.zip' is newer"
    assert any(line.endswith(note) for line in game.run("mod list"))
    assert game.run("mod enable spudshop-main")[0] == "runs 2.0"
    assert game.app.mods.enabled == ["spudshop"]
    game.run("mod disable spudshop-2.0")
    assert game.app.mods.order == []


@pytest.mark.parametrize(
    "name",
    ["mymod-main.zip", "MyMod-master", "mymod-2.0.zip", "mymod-v2.1.zip", "mymod (1).zip", "mymod-main (2).zip",
     "mymod_v3.zip", "mymod-1.0.0-rc1.zip"],
)  # fmt: skip
def test_a_downloads_ending_is_no_part_of_the_id(home, name):
    put(home, name)
    assert own(home) == {"mymod": name}


@pytest.mark.parametrize(
    ("copies", "runs"),
    [
        ({"a": "1.9", "a-main.zip": "1.10"}, "a-main.zip"),
        ({"a": "1", "a.zip": "1.0", "a-main": "1"}, "a"),
        ({"a-main.zip": "1", "a-2.0.zip": "1"}, "a-main.zip"),
        ({"a-9.0.zip": None, "a-10.0.zip": None}, "a-10.0.zip"),
        ({"a.zip": "1.0 beta", "a (1).zip": "1.0"}, "a (1).zip"),
    ],
)
def test_which_copy_runs(home, copies, runs):
    for name, version in copies.items():
        put(home, name, version)
    assert own(home) == {"a": runs}


def test_a_broken_download_does_not_stop_the_copy_that_works(home):
    put(home, "a-main.zip", "1")
    (home / "mods/a-3.0.zip").write_text("cut short")
    found = ModCatalogue(home).find("a")
    assert (found.source.name, "is passed over, since it cannot run" in found.warnings[0]) == ("a-main.zip", True)


def test_different_mods_with_like_names_stay_apart(home):
    titles = {
        "level-1": "L",
        "level-2": "L",
        "act-1.1": "Swamp",
        "act-1.2": "Desert",
        "quest": "Q",
        "quest-main": "Main",
    }
    titles |= {"dungeon-master": "Dungeon Master", "radar-2.0": "Sonar"}
    for name, title in titles.items():
        put(home, name, "1", title=title)
    put(home, "fork", "9", 'id = "quest"', title="Another")
    assert own(home) == {name: name for name in (*titles, "fork")}


@pytest.mark.parametrize(("at_home", "runs"), [("1.0", "package"), ("2.0", "a"), (None, "a")])
def test_a_package_runs_only_if_it_is_newer(home, tmp_path, monkeypatch, at_home, runs):
    put(home, "a", at_home)
    package = discovery.inspect(folder_of(tmp_path / "package", files("2.0")), "a")
    monkeypatch.setattr(catalogue, "discover", lambda home: [discovery.discover(home)[0], [package], []])
    assert own(home) == {"a": runs}


def test_installing_a_download_replaces_every_copy(game, home, tmp_path):
    put(home, "spudshop", "1.0")
    put(home, "spudshop-main.zip", "3.0")
    game.run(f'mod install "{put(tmp_path, "spudshop-2.0.zip", "2.0").as_posix()}"')
    assert sorted(path.name for path in (home / "mods/.replaced").iterdir()) == ["1-spudshop", "1-spudshop-main.zip"]
    assert game.run("mod enable spudshop-main")[0] == "runs 2.0"


def test_installing_leaves_a_different_mod_of_a_like_name(game, home, tmp_path):
    put(home, "quest", "1", title="Side Quests")
    game.run(f'mod install "{put(tmp_path, "quest-main.zip", "2", title="The Story").as_posix()}"')
    assert own(home) == {"quest": "quest", "quest-main": "quest-main"}
