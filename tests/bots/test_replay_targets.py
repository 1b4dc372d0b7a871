from typer.testing import CliRunner

from redmire.cli.main import cli


def test_a_bots_replay_replaces_only_a_replay(home, tmp_path):
    (tmp_path / "idle.py").write_text("from redmire.bots import Action\ndef act(match): return Action()")
    (target := tmp_path / "seed-0.replay").write_text("my notes")
    words = ["bot", tmp_path / "idle.py", "--seeds=1", "--limit=1", "--jobs=1", "--replays", tmp_path, "--home", home]

    def run(*more):
        return CliRunner().invoke(cli, [*map(str, words), *more])

    refused = run()
    assert (refused.exit_code, "--force" in refused.output, target.read_text()) == (1, True, "my notes")
    assert [run("--force").exit_code, run().exit_code] == [0, 0]
