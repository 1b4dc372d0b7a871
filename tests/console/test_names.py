"""Users and mods may hide any built-in command, and no built-in cvar."""

import pytest

from redmire.console.command import Command
from redmire.console.completion import complete
from redmire.console.cvar import Cvar


def notice(name):
    return f'"{name}" now hides the built-in command; "builtin {name}" runs that'


def test_an_alias_or_a_variable_hides_any_command_and_gives_it_back(game):
    names = game.app.console.names
    for command in [command for command in names.all(Command) if command.name != "builtin"]:
        name = command.name
        assert game.run(f'alias {name} "builtin echo mine"; {name}') == [notice(name), "mine"]
        assert game.run(f"builtin unalias {name}; set {name} 3; {name}")[::2] == [
            notice(name),
            f'"{name}" is "3" (3.000000f)',
        ]
        game.run(f"builtin unset {name}")
        assert names.get(name) is command


@pytest.mark.parametrize("code", ["game.cvar('echo', 1)", "game.command(echo)"])
def test_so_does_a_mod(game, code):
    game.mod("own", f"def echo(word: str): pass\ndef start(game): {code}")
    assert game.run("mod enable own")[0] == notice("echo")
    assert "5" not in game.run("echo 5")
    assert game.run("builtin echo 5; mod disable own; echo 6")[::2] == ["5", "6"]


def test_an_alias_can_wrap_the_command_that_it_hides(game):
    assert game.run('alias ECHO "builtin echo [ ${@} ]"; echo a b') == [notice("echo"), "[ a b ]"]
    assert game.run('alias echo "BUILTIN echo again"; echo') == ["again"]
    assert game.run("help echo")[2] == "builtin echo [words...]"


def test_builtin_completes_commands_and_their_arguments(game):
    game.run("alias play x; alias playful x")
    offers = [complete(game.app.console.names, text).candidates for text in ("builtin pla", "builtin play sur")]
    assert [[each.text for each in offer] for offer in offers] == [["play"], ["survival"]]


def test_a_layered_tune_is_offered_as_one_file(game):
    offered = [each.text for each in complete(game.app.console.names, "snd_addGameTune ").candidates]
    assert {"iron_harvest.ogg", "menu.ogg"} < set(offered) and not any("/" in name for name in offered)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("builtin ecko", 'Unknown built-in command "ecko"; did you mean "echo"?'),
        ("alias hi x; builtin hi", 'Unknown built-in command "hi"'),
        ("builtin " * 5000, "Usage: builtin <command> [words...]"),
        ("set word quit; builtin ${word}", "never run as commands"),
        ("alias builtin x", "nothing can hide it"),
    ],
    ids=lambda text: text[:20],
)
def test_a_misuse_of_builtin_is_named(game, line, cause):
    game.attempt(line)
    assert ([cause in error for error in game.errors], game.app.running) == ([True], True)


def test_nothing_hides_a_cvar_and_set_sets_it(game):
    names = game.app.console.names
    for cvar in names.all(Cvar):
        assert "nothing can hide" in game.attempt(f"alias {cvar.name} x")[0]
        game.run(f'set {cvar.name} "{cvar.text}"')
        if cvar.limits:
            assert game.attempt(f"set {cvar.name} abc") == game.attempt(f"{cvar.name} abc")
        assert names.get(cvar.name) is cvar


def test_what_set_gives_a_setting_is_saved(game, launch):
    game.run("cv_hudSize 1.3; set cv_hudSize 1.2")
    game.close()
    assert launch().cvar("cv_hudSize") == "1.2"


def test_a_hiding_alias_and_changes_to_default_keys_last(game, launch):
    game.run('alias save "echo mine"; bind f5 "echo five"; unbind f9')
    game.close()
    assert launch().run("save; bind f5; bind f9") == ["mine", 'bind f5 "echo five"', '"f9" is not bound']


def test_a_stored_alias_with_a_cvars_name_is_reported_and_kept(launch, home):
    line = 'alias g_speed "timescale 2"'
    (home / "config.txt").write_text(f"{line}\nalias hi x\n")
    game = launch()
    assert [error.startswith('config.txt:1: "g_speed" is already a cvar') for error in game.errors] == [True]
    game.run("g_speed 0.75")
    game.close()
    assert {line, "alias hi x", "g_speed 0.75"} <= set((home / "config.txt").read_text().splitlines())
