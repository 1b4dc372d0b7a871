import os

import pytest
from systems import need_quic
from typer.testing import CliRunner

from redmire.cli.main import cli
from redmire.storage.player_key import secret_in


def key(*words):
    done = CliRunner().invoke(cli, ["key", *map(str, words)])
    return done.exit_code, done.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_key_travels_and_the_one_that_it_replaces_is_kept(home, tmp_path, encoding):
    other, file = tmp_path / "other", tmp_path / "me.key"
    other.mkdir()
    before = secret_in(other)
    assert "There is no key in" in key("export", file, "--home", home)[1]
    secret_in(home)
    assert key("export", file, "--home", home)[0] == 0
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    file.write_text(file.read_text() + "\r\n", encoding)
    assert "kept as" in key("import", file, "--home", other)[1]
    assert "kept as" not in key("import", file, "--home", other)[1]
    assert secret_in(other) == secret_in(home) != before
    key("import", other / "player-before-1.key", "--home", other)
    assert secret_in(other) == before


def test_no_file_is_lost_to_a_slip(home, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    before = secret_in(home)
    assert key("export", notes, "--home", home) == (1, f"Cannot save '{notes}': it exists; choose another name\n")
    assert "not a Redmire key" in key("import", notes, "--home", home)[1]
    assert (notes.read_text(), secret_in(home)) == ("mine", before)


def test_a_running_game_keeps_its_key(game):
    secret_in(game.home)
    assert "Quit it first" in key("import", game.home / "player.key", "--home", game.home)[1]


def test_the_public_key_is_the_one_on_the_hub(game, hub):
    need_quic()
    game.run(f"hub {hub.url}")
    assert key("show", "--home", game.home) == (0, hub.player("Bob").profile(game.parts.hub.me.id).key + "\n")
