"""A built-in that came after the first release gives its name to a user's."""

from pathlib import Path

import pytest

NEWER = ["save", "load", "rewind", "restart", "resume", "suspend", "watch", "seek", "takeover", "exportvideo"]
NEWER += ["build", "buildnext", "buildprev", "nextwave", "deploy", "zoomin", "zoomout", "v_quality", "list"]
NEWER += ["code", "g_speed", "cv_autoFire", "ui_troopers", "inc", "vstr", "on", "get", "tune", "toggleconsole"]
NEWER += ["togglefullscreen", "v_vsync", "sv_dedicated", "cl_spectate", "host", "say"]


@pytest.mark.parametrize("name", NEWER)
def test_an_alias_a_cvar_or_a_mods_command_wins_and_gives_the_name_back(game, name):
    built_in = game.run(f"help {name}")
    assert game.run(f'alias {name} "echo mine"; {name}')[-1] == "mine"
    assert game.run(f"unalias {name}; set {name} 3; {name} 4")[-1].startswith(f'"{name}" set to "4"')
    game.mod("own", f"def start(game):\n    @game.command\n    def {name}(word: str):\n        game.print(word)\n")
    assert game.run(f"unset {name}; mod enable own; {name} theirs")[-1] == "theirs"
    game.run("mod disable own")
    assert game.run(f"help {name}") == built_in


def test_such_an_alias_and_a_bind_on_a_newer_default_key_last(game, launch):
    game.run('alias save "echo mine"; bind f5 "echo five"; unbind f9')
    game.close()
    assert launch().run("save; bind f5; bind f9") == ["mine", 'bind f5 "echo five"', '"f9" is not bound']


def test_a_name_of_the_first_release_is_not_to_be_had(game):
    assert game.attempt("alias play x") == ['"play" is already a command']


def test_every_name_but_those_of_the_first_release_is_to_be_had(game):
    released = (Path(__file__).parent / "first_release_names.txt").read_text().split()
    names = [entry.name for entry in game.app.console.names]
    refused = [name for name in names if game.attempt(f"alias {name} x; unalias {name}")]
    assert sorted(refused) == sorted(released)
