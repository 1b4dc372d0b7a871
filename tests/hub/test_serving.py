"""`redmire hub serve` as whoever runs it meets it."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from hub_processes import joined, numbered_run
from services import PASSWORD, free_ports, wait_until
from systems import linux_only, posix_only
from typer.testing import CliRunner

from redmire.cli.hub import _LIBRARIES
from redmire.cli.main import cli
from redmire.hub import serving

ROOT = Path(__file__).parents[2]


@pytest.fixture
def failure(tmp_path, monkeypatch):
    """Return the one line with which `hub serve` fails."""
    monkeypatch.setattr(serving.signal, "signal", lambda number, handler: None)

    def serve(*options):
        done = CliRunner().invoke(cli, ["hub", "serve", "--port", "0", "--data", str(tmp_path), *map(str, options)])
        assert (done.exit_code, len(done.output.splitlines()), PASSWORD in done.output) == (1, 1, False), done.output
        return done.output

    return serve


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


def test_a_port_in_use_is_named(failure, listener):
    port = listener.getsockname()[1]
    assert f"Cannot listen on 127.0.0.1 at port {port}" in failure("--port", port)


@pytest.mark.parametrize("in_the_way", ["hub", "hub/files", "hub/hub.db"])
def test_a_folder_that_cannot_be_used_is_named(failure, tmp_path, in_the_way):
    (tmp_path / in_the_way).parent.mkdir(exist_ok=True)
    (tmp_path / in_the_way).write_text("Something else is here. " * 9)
    assert str(tmp_path / in_the_way) in failure("--data", tmp_path / "hub")


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--database", f"mysql://hub:{PASSWORD}@127.0.0.1/hub", "looks like postgresql://"),
        ("--database", f"postgresql://hub:{PASSWORD}/hub", "looks like postgresql://"),
        ("--database", f"postgresql://hub:a@{PASSWORD}@127.0.0.1/hub", "as %40"),
        ("--files", "/srv/files", "looks like s3://"),
        ("--files", f"s3://hub:{PASSWORD}@bucket", "looks like s3://"),
        ("--url", "ftp://hub.example", "is no hub's address"),
        ("--proxy", "caddy", "is no IP address"),
    ],
)
def test_a_bad_address_is_refused(failure, option, value, words):
    assert words in failure(option, value)


def test_a_database_that_is_down_is_named(failure):
    (port,) = free_ports(1)
    line = failure("--database", f"postgresql://hub:{PASSWORD}@127.0.0.1:{port}/hub?password={PASSWORD}")
    assert f"Cannot use the database postgresql://hub:***@127.0.0.1:{port}/hub" in line


@pytest.mark.parametrize("missing", ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"])
def test_without_keys_for_the_bucket_nobody_is_asked_for_any(failure, listener, monkeypatch, missing):
    for name in ("AWS_ENDPOINT_URL", "AWS_METADATA_ENDPOINT"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{listener.getsockname()[1]}")
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "" if name == missing else PASSWORD)
    assert f"set {missing} in the environment" in failure("--files", "s3://bucket")
    listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        listener.accept()


def press_ctrl_c(server):
    """A terminal sends it to the children too."""
    os.killpg(server.process.pid, signal.SIGINT)


@posix_only
@pytest.mark.slow
def test_ctrl_c_ends_a_hub_cleanly_while_it_starts_and_while_it_works(local_cluster):
    server = local_cluster.server()
    wait_until(lambda: server.children_with("checking.child"), "the checking child")
    press_ctrl_c(server)
    server.assert_a_clean_end()
    server.start()
    ann = joined(server, "Ann")
    run = ann.send(numbered_run(0))
    wait_until(lambda: ann.run(run.id).state == "ranked", "the verdict")
    press_ctrl_c(server)
    server.assert_a_clean_end()
    assert "Compiling" not in server.output


@linux_only
@pytest.mark.slow
def test_a_first_start_says_that_it_compiles_and_takes_runs_meanwhile(local_cluster):
    server = local_cluster.server(environment={"XDG_CACHE_HOME": str(local_cluster.folder / "cache")})
    assert joined(server, "Ann").send(numbered_run(0)).state == "pending"
    assert "Compiling the simulation" in server.output
    wait_until(lambda: server.children_with("loader.half"), "the compile")
    local_cluster.stop()


@pytest.mark.slow
def test_the_game_imports_no_server_library(home):
    code = "import sys, redmire.cli, redmire.frontends.windowed\ntry: redmire.cli.main()\nfinally: print(*sys.modules)"
    command = [sys.executable, "-c", code, "console", "--home", home, "+hub"]
    modules = set(subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True).split())
    assert ("redmire.app" in modules, modules & {*_LIBRARIES, "anyio", "redmire.hub"}) == (True, set())


def test_a_wheel_holds_all_of_the_hub():
    packed = {Path(file.path) for file in WheelBuilder(str(ROOT)).recurse_included_files()}
    needed = {path for path in (ROOT / "src/redmire/hub").rglob("*.*") if path.suffix != ".pyc"}
    assert (needed - packed, "0001_boards.py" in {path.name for path in needed}) == (set(), True)
