import pytest
from typer.testing import CliRunner

from redmire.cli.main import cli


@pytest.fixture
def redmire(tmp_path):
    """The command, in this process. Its home has no mods, since a replay must play without them."""
    return lambda *arguments: CliRunner().invoke(cli, [*map(str, arguments), "--home", str(tmp_path / "empty")])


@pytest.fixture
def verifies(redmire, tmp_path):
    def check(match):
        match.save_replay(tmp_path / "bot.replay")
        result = redmire("replay", "verify", tmp_path / "bot.replay")
        return result.exit_code == 0 and f"all {match.observe().ticks} ticks match" in result.output

    return check


@pytest.fixture
def write_mod(home):
    def write(name, code):
        (folder := home / "mods" / name).mkdir(parents=True)
        (folder / "mod.toml").write_text(f'name = "{name}"\napi = 1\n')
        (folder / "mod.py").write_text(code)

    return write
