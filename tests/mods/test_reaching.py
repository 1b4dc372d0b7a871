"""A mod reads the content, imports the mods that it needs, and sets off a player's blast."""

import pytest
from driving import verdict
from mods.making import GUN, api, folder_of

from redmire.content.loader import TABLES

IMPORT = "from redmire.mods.api import dependency\n"


def put(home, name, code, needs=(), **more):
    manifest = f'name = "{name}"\napi = 1\nneeds_mods = {list(needs)}\nversion = "2"'
    folder_of(home / "mods" / name, {"mod.toml": manifest, "mod.py": code, **more})


def test_a_dependencys_modules_are_the_running_ones(game, home):
    core = "from .lib import prices\ndef start(game):\n    prices.TABLE['core'] = {}\n    game.command(show)\n"
    core += "def show() -> None: raise __import__('redmire.mods.api').mods.api.ConsoleError(str(prices.TABLE))"
    addon = IMPORT + "prices = dependency('My.Core', 'lib.prices')\nassert dependency('my.core').prices is prices\n"
    put(home, "addon", addon + "prices.TABLE['addon'] = prices.TABLE['core'] + 1", ["my.core>=2"])
    for number, command in ((1, "mod enable addon"), (5, "mod reload")):
        put(home, "my.core", core.format(number), **{"lib/prices.py": "TABLE = {}"})
        game.run(command)
        assert str({"core": number, "addon": number + 1}) in game.attempt("show")[0]
    assert not list(home.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("dependency('base')", "'base' is not in the needs_mods of 'addon'"),
        ("dependency('core', 'lib.none')", "the mod 'core' has no module 'lib.none'"),
        ("dependency('art')", "the mod 'art' has no mod.py"),
        ("import core", 'write: dependency("core")'),
        ("dependency('core').divide()", "in divide"),
    ],
)
def test_a_failed_import_names_its_cause(game, home, code, cause):
    put(home, "base", "")
    put(home, "core", "def divide(): 1 / 0", ["base"])
    folder_of(home / "mods/art", {"mod.toml": 'name = "Art"\napi = 1', "content.toml": GUN})
    put(home, "addon", IMPORT + code, ["core", "art"])
    assert cause in "\n".join(game.attempt("mod enable addon"))
    assert "addon" not in game.app.mods.order


def test_content_is_read_and_cannot_be_changed(game):
    game.mod("reader", content=GUN)
    game.run("mod enable reader; play survival; wait 5")
    mod = api(game, "reader")
    content, hornet = mod.content, mod.content.weapons["hornet"]
    assert (hornet.name, hornet.damage) == ("Hornet", content.weapons["smg"].damage)
    assert game.parts.library.has_texture(content.item("medkit").icon)
    assert all(list(getattr(content, table)) == list(game.parts.library.content.table(table)) for table in TABLES)
    with pytest.raises(AttributeError):
        hornet.damage = 1
    with pytest.raises(TypeError):
        content.weapons["mine"] = hornet
    with pytest.raises(KeyError, match="did you mean 'hornet'"):
        content.weapons["hornt"]
    content.modes["expedition"].expedition.waves[0].creatures.clear()
    assert content.modes["expedition"].expedition.waves[0].creatures
    mod.add_content({"weapons": {"hornet": {"damage": 77}}})
    assert (mod.content.weapons["hornet"].damage, mod.run.content.weapons["hornet"].damage) == (77, hornet.damage)


@pytest.mark.parametrize(("player", "kills"), [(1, [0, 3]), (None, [0, 0])])
def test_a_blast_credits_its_player(game, home, player, kills):
    game.mod("bomb", "seen = []\ndef tick(game, run, events): seen.extend(events)")
    game.run("mod enable bomb; g_players 2; play survival; wait 5")
    run = api(game, "bomb").run
    at = run.players[0].x + 60, run.players[0].y
    run.spawn("zombie", 3, at)
    game.wait()
    before = run.score
    assert run.explode(at, 150, 1000, player) == 3
    game.wait()
    seen = game.app.mods.running[0]._module.seen
    assert {event.player for event in seen if event.kind in ("kill", "hit", "explosion")} == {player}
    assert [each.kills for each in run.players] == kills
    assert all(each.health == each.max_health for each in run.players)
    assert player is None or run.score > before
    with pytest.raises(ValueError, match="No player 3"):
        run.explode(at, player=3)
    game.close()
    assert verdict(game.replays()[0], home) == ""
