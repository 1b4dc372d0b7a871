"""Mods beside each other: dependencies, their order, reloading, and what many of them cost."""

import pytest
from mods.making import GUN, api, folder_of
from resources.builders import image_bytes, write

from redmire.content import loader
from redmire.content.builtin import read_builtin
from redmire.content.errors import ContentError
from redmire.mods import catalogue
from redmire.states.ids import State

STRICT = """
def run_started(game, run):
    global ticks
    ticks = 0
def tick(game, run, events):
    global ticks
    ticks += 1
def pause(game):
    global paused_at
    paused_at = ticks
def resume(game):
    game.print("resumed", paused_at)
def run_ended(game, run):
    game.print("ended", ticks > 0)
"""


@pytest.fixture
def mod(home):
    def write_mod(name, *needs, code="", content=""):
        manifest = f'name = "{name}"\napi = 1\nneeds_mods = {list(needs)}'
        return folder_of(home / "mods" / name, {"mod.toml": manifest, "mod.py": code, "content.toml": content})

    return write_mod


def test_dependencies_start_first_and_run_while_they_are_needed(launch, mod):
    mod("core", content=GUN)
    mod("middle", "Core", content="[weapons.hornet]\nclip = 2")
    mod("addon", "middle", "core", content="[weapons.hornet]\nclip = 3")
    first = launch()
    first.run("mod enable addon; mod enable core")
    first.close()
    game = launch()
    assert (game.errors, game.app.mods.order) == ([], ["core", "middle", "addon"])
    assert game.parts.library.content.weapons["hornet"].clip == 3
    assert game.run("mod disable core") == ["Disabled mod 'core'; it runs on for middle, addon"]
    game.run("mod disable addon")
    assert (game.app.mods.order, "hornet" in game.parts.library.content.weapons) == ([], False)


@pytest.mark.parametrize(("enabled", "launched", "after"), [("", "addon", []), ("addon", "core", ["core", "addon"])])
def test_launching_keeps_dependencies_whole(game, mod, enabled, launched, after):
    mod("core", content=GUN)
    mod("addon", "core", content="[weapons.hornet]\nclip = 3")
    game.run(f"{enabled and 'mod enable ' + enabled}; mod launch {launched}; wait 60")
    assert (game.status()["mod"], game.app.mods.order) == (launched, ["core", "addon"])
    api(game, launched).end()
    game.settle()
    assert (game.errors, game.app.mods.order) == ([], after)


@pytest.mark.parametrize(
    ("needs", "code", "cause"),
    [
        (["gone"], "", "it needs 'core', and that needs the mod 'gone', which is not installed"),
        (["addon"], "", "in a circle: addon -> core -> addon"),
        ([], "1 / 0", "it needs the mod 'core', which has failed"),
        ([], "def tick(game, run, events): 1 / 0", "a mod that it needs has failed"),
    ],
)
def test_a_mod_does_not_run_without_what_it_needs(game, mod, needs, code, cause):
    mod("core", *needs, code=code)
    mod("addon", "core")
    game.attempt("mod enable addon; play rush; wait 5")
    assert (cause in game.app.mods.failures["addon"], game.app.mods.order) == (True, [])


def test_a_reload_in_a_run_or_its_pause_repeats_the_hooks_that_a_mod_relies_on(game, mod):
    mod("counter", code=STRICT)
    game.run("mod enable counter; play survival; wait 20; mod reload; wait 20")
    assert game.state == State.GAMEPLAY
    assert game.run("game_pause; wait 100; mod reload; press escape; wait 60")[1:] == ["resumed 0"]
    assert game.run("die; wait 60; mod reload; wait 5") == ["ended True", "Reloaded mods"]


def test_a_start_reads_the_content_and_the_list_once_however_many_mods(launch, home, mod, monkeypatch):
    for number in range(20):
        write(mod(f"m{number}", content=GUN.replace("hornet", f"g{number}")) / "assets/a.txt")
    (home / "config.txt").write_text("".join(f"mod enable m{number}\n" for number in range(20)))
    loader_parse, discover, calls = loader.parse_toml, catalogue.discover, []
    monkeypatch.setattr(loader, "parse_toml", lambda name, text: calls.append(name) or loader_parse(name, text))
    monkeypatch.setattr(catalogue, "discover", lambda home: calls.append("discover") or discover(home))
    assert len(launch().app.mods.order) == 20
    assert calls.count("discover") == 1
    assert calls.count("content/weapons.toml") <= 2  # the built-in content may be loaded as well


def test_content_laid_on_bit_by_bit_is_the_same_and_a_bad_bit_leaves_no_trace():
    overlays = [
        ("a", loader.parse_toml("a", GUN)),
        ("b", {"weapons": {"smg": {"clip": 7}}}),
        ("c", {"weapons": {"laser": {"like": "hornet"}}}),
    ]
    layers = loader.Layers(read_builtin)
    for overlay in overlays:
        with pytest.raises(ContentError, match="dodo"):
            layers.under([("bad", {"weapons": {"smg": {"damage": 1}}, "modes": {"rush": {"start_weapon": "dodo"}}})])
        layers = layers.under([overlay])
    assert layers.content == loader.load_content(read_builtin, overlays)
    assert layers.content.weapons["hornet"].clip == 7


def test_a_mods_own_content_files_and_new_pictures_are_noticed(game, mod):
    modes = read_builtin("content/modes.toml").replace('"Rush"', '"Dash"')
    assets = folder_of(mod("own") / "assets", {"content/modes.toml": modes})
    game.run("mod enable own")
    assert game.parts.library.content.modes["rush"].name == "Dash"
    write(assets / "game/late.png", image_bytes("PNG"))
    assert game.run("loadtexture game/late") == ["...loading texture 'game/late' ok"]


def test_a_mods_trooper_mutator_and_arena_can_be_chosen_in_the_menus(game, mod):
    mod(
        "more",
        content="""
        [troopers.sapper]
        like = "ranger"
        name = "Sapper"
        [mutators.brisk]
        name = "Brisk"
        description = "Faster."
        icon = "ui/star"
        odds = { speed = 2 }
        [arenas.scree]
        name = "Scree"
        description = "Rocks."
        features = [{ tile = "rock", density = 8 }]
        """,
    )
    game.run("mod enable more")
    for state, name in ((State.TROOPERS, "sapper"), (State.MUTATORS, "brisk"), (State.ARENAS, "scree")):
        game.parts.machine.enter(state)
        item = next(item for item in game.app.screen.items() if item and item.id == name)
        game.app.screen.chooser(item)()
        game.settle()
    game.parts.loadout.play("survival")
    game.settle()
    header = game.parts.session.run_in_play.header
    assert (header.troopers, header.mutators, header.arena) == (("sapper",), ("brisk",), "scree")
