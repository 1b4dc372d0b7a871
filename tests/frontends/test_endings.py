"""However the process ends, its run is kept. Every wait here has a limit, so none of these can hang."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest
from driving import COMMAND, verdict
from marks import slow
from systems import posix_only

from redmire.storage.profile import Profile

PATIENCE = 120
LINE_END = os.linesep.encode()
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGINT")]
CROWDED = "play horde; god; wait 40; spawn zombie 20000; wait; echo going; wait 999999"
# Under nohup or in the background, a child would inherit these as ignored.
_HEEDING = f"import os, signal, sys\nfor n in {list(map(int, ENDINGS))}: signal.signal(n, signal.SIG_DFL)\n"


@contextmanager
def started(home, *arguments, prelude="", **streams):
    code = f"{_HEEDING}{prelude}\nfrom redmire.cli import main; main()"
    streams = streams or {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = [sys.executable, "-c", code, "console", "--home", home, *arguments]
    with subprocess.Popen(command, bufsize=0, env=environment, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(descriptor, ending):
    seen = b""
    while ending not in seen:
        # Windows selects only on sockets; there the test's own time limit ends the wait.
        assert os.name == "nt" or select.select([descriptor], [], [], PATIENCE)[0], seen
        seen += (chunk := os.read(descriptor, 65536))
        assert chunk, seen
    return seen


def tell(process, line, until=b"going" + LINE_END):
    process.stdin.write(line.encode() + b"\n")
    return read_until(process.stdout.fileno(), until)


def verdicts(home):
    return [verdict(path, home) for path in (home / "replays").glob("*.replay")]


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def rows(home):
    with closing(Profile(home / "profile.db", pytest.fail)) as profile:
        return profile.rows_by_replay()


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("ending", [signal.SIGTERM, *slow(*(each for each in ENDINGS if each != signal.SIGTERM))])
def test_a_signal_in_a_tick_and_others_behind_it_leave_a_replay_that_verifies(home, ending):
    with started(home) as process:
        tell(process, CROWDED)
        for _ in range(5):
            process.send_signal(ending)
            time.sleep(0.003)
        assert process.wait(PATIENCE) in (130, -ending)
    assert verdicts(home) == [""]


@pytest.mark.slow
def test_a_signal_just_before_stdin_is_read_is_acted_on(home):
    prelude = (
        "from redmire.frontends import terminal\n"
        "read = terminal._read_while_running\n"
        "terminal._read_while_running = lambda *given: (signal.raise_signal(signal.SIGTERM), read(*given))[1]"
    )
    with started(home, "+play", "rush", "+wait", "50", prelude=prelude) as process:
        assert process.wait(PATIENCE) == 130
    assert verdicts(home) == [""]


@pytest.mark.slow
def test_a_signal_while_numba_loads_is_acted_on(home):
    prelude = "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'numba.core' and signal.raise_signal(15))"
    with started(home, "+play", "rush", "+wait", "999999", prelude=prelude) as process:
        assert process.wait(PATIENCE) == 130
    assert set(verdicts(home)) <= {""}


@posix_only
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", None], ids=["term", "hup", "closed"])
@pytest.mark.slow
def test_at_the_prompt_ctrl_c_stops_a_script_and_anything_else_saves_and_exits(home, ending):
    ours, theirs = os.openpty()
    with started(home, **dict.fromkeys(("stdin", "stdout", "stderr"), theirs)) as process:
        os.close(theirs)
        read_until(ours, b">")
        os.write(ours, b"play rush; god; wait 50; telltimesurvived; wait 999999\r")
        read_until(ours, b"Survived")
        process.send_signal(signal.SIGINT)
        read_until(ours, b"\x1b[?2004h")
        process.send_signal(signal.Signals[ending]) if ending else os.close(ours)
        assert process.wait(PATIENCE) == (130 if ending else 0)
    if ending:
        os.close(ours)
    assert verdicts(home) == [""]


@pytest.mark.parametrize("ending", [subprocess.Popen.kill, *slow(subprocess.Popen.terminate)])
def test_continue_offers_a_run_that_was_cut_off_and_it_is_stored_once(home, launch, ending):
    with started(home) as process:
        played = json.loads(tell(process, "play survival; +attack; wait 500; status; echo going").splitlines()[-2])
        tell(process, "echo going")
        ending(process)
        process.wait(PATIENCE)
    game = launch()
    game.run("resume")
    assert (game.moment(), game.status()["ranked"]) == ((played["tick"], played["checksum"]), True)
    game.close()
    assert (verdicts(home), len(rows(home))) == ([""], 1)


def test_a_journal_keeps_up_by_itself_and_one_that_is_cut_anywhere_still_continues(game, launch, home):
    game.app.autosave = lambda: None
    game.play()
    game.wait(700)
    (journal,) = (home / "unfinished").glob("*.journal")
    data = journal.read_bytes()
    for cut in (0, 1, 300):
        game.run("play rush; wait 60")
        game.close()
        journal.write_bytes(data[: len(data) - cut])
        game = launch()
        game.run("resume")
        assert 700 - 300 <= game.status()["tick"] <= 700


@pytest.mark.parametrize("step", ["RunStore._write_hidden", "Profile.add_run", "RunStore._publish", "os.replace"])
@pytest.mark.slow
def test_a_kill_while_a_run_is_stored_leaves_row_and_replay_both(home, launch, step):
    prelude = (
        "from redmire.storage.run_store import RunStore\n"
        "from redmire.game.progress.archive import Archive, Profile\n"
        "store = Archive.store\n"
        "def doomed(*arguments, **options):\n"
        f"    {step} = lambda *_, **__: os._exit(9)\n"
        "    store(*arguments, **options)\n"
        "Archive.store = doomed"
    )
    with started(home, "+play", "rush", "+wait", "9999", prelude=prelude) as process:
        assert process.wait(PATIENCE) == 9
    launch().close()
    assert (verdicts(home), list(rows(home))) == ([""], names(home / "replays"))
    assert list(home.rglob(".*")) == list((home / "unfinished").iterdir()) == []


@pytest.mark.slow
def test_two_copies_on_one_home_keep_every_run(home):
    script = ("play rush; wait 10; die; wait\n" * 40).encode()
    copies = [subprocess.Popen([*COMMAND, "console", "--home", home], stdin=subprocess.PIPE) for _ in range(2)]
    for copy in copies:
        copy.stdin.write(script)
        copy.stdin.close()
    assert [copy.wait(PATIENCE) for copy in copies] == [0, 0]
    assert (len(rows(home)), sorted(rows(home))) == (80, names(home / "replays"))
