import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from driving import COMMAND, OFFSCREEN, redmire
from marks import slow
from systems import linux_only, posix_only

from redmire.cli.options import split_console_commands
from redmire.storage.profile import Profile

A_MINUTE = "bot 1\nplay survival\nwait 3600\nstatus\n"


def console(home, *arguments, **options):
    return redmire("console", "--home", home, *arguments, **options)


def converse(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, "console", "--home", home], text=True, bufsize=1, **pipes)


def ask(process, line):
    process.stdin.write(line + "\n")
    return process.stdout.readline().strip()


def python(code, **environment):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | environment)


@pytest.mark.slow
def test_a_seeded_minute_scores_and_repeats(home):
    first, second, other = (
        json.loads(console(home, "--seed", seed, stdin=A_MINUTE).stdout.split("\n")[1]) for seed in (1, 1, 2)
    )
    assert first == second
    assert (first["time"], first["score"] > 0) == (60, True)
    assert first["checksum"] != other["checksum"]


def test_plus_commands_then_stdin_until_quit_with_errors_on_stderr(tmp_path):
    home = tmp_path / "mön dossier"
    done = redmire(
        "console", "+echo", "a;b", "-1", "+bogus9", stdin="echo two\nquit\necho no", env={"REDMIRE_HOME": str(home)}
    )
    assert (done.returncode, done.stdout, done.stderr) == (1, "a;b -1\ntwo\n", 'Unknown command "bogus9"\n')
    assert "two" in (home / "console.log").read_text()


def test_options_may_follow_plus_commands():
    arguments = ["+play", "quest", "1.1", "--home", "+odd", "+bind w +back", "+echo", "a\nb"]
    assert split_console_commands(arguments) == (["--home", "+odd"], 'play quest 1.1\nbind w +back\necho "a b"')


@pytest.mark.parametrize("encoding", ["utf-16", *slow("utf-8-sig", "cp1252")])
def test_stdin_in_any_of_the_encodings(home, encoding):
    done = console(home, stdin="echo ©\r\necho é\r\n".encode(encoding))
    assert (done.returncode, done.stdout, done.stderr) == (0, "©\né\n", "")


@pytest.mark.slow
def test_endless_input_without_a_line_end_is_refused(home):
    assert "only 4 MiB" in console(home, stdin="x" * 5_000_000).stderr


@pytest.mark.slow
def test_a_kill_loses_no_setting_and_no_finished_run(home):
    with converse(home) as process:
        ask(process, "echo off; cv_showFPS 2; bind k god; play rush; wait 5; die; status")
        ask(process, "status")
        process.kill()
    assert console(home, stdin="cv_showFPS; bind k").stdout == '"cv_showFPS" is "2" (2.000000f)\nbind k god\n'
    profile = Profile(home / "profile.db", pytest.fail)
    assert profile.totals().runs == 1
    profile.close()


@pytest.mark.slow
@posix_only
def test_a_terminal_gets_a_prompt_with_completion_and_history(home):
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}

    def send(keys, until):
        os.write(ours, keys)
        shown = b""
        while not all(part in shown for part in until):
            shown += os.read(ours, 4096)

    with subprocess.Popen([*COMMAND, "console", "--home", home], env=environment, **streams) as process:
        os.close(theirs)
        send(b"", [b">"])
        send(b"telltimes\t", [b"urvived"])
        send(b"\r", [b"Survived: 0 seconds.\r\n", b"\x1b[?2004h"])
        send(b"\x1b[A", [b"telltimesurvived"])
        send(b"; quit\r", [b"Survived"])
    os.close(ours)
    assert process.returncode == 0
    assert json.loads((home / "history.json").read_text())["lines"] == ["telltimesurvived", "telltimesurvived; quit"]


@posix_only
@pytest.mark.parametrize("redirection", [">&-", pytest.param(">/dev/full", marks=linux_only), "| true"])
@pytest.mark.slow
def test_the_script_goes_on_without_stdout(home, redirection):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "console", "--home", home]
    done = subprocess.run(shell, input="cmdlist; cv_showFPS 2", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "cv_showFPS 2" in (home / "config.txt").read_text()


@pytest.mark.slow
def test_a_home_that_cannot_be_written_is_reported_and_the_game_plays(tmp_path):
    (tmp_path / "file").touch()
    done = console(tmp_path / "file" / "home", stdin="cv_showFPS 1; play rush; wait 60; die; wait 60; echo end")
    assert done.stdout.endswith("end\n")
    assert all(name in done.stderr for name in ("console.log", "profile.db", "config.txt", ".replay"))
    assert "Traceback" not in done.stderr


@posix_only
@pytest.mark.slow
def test_a_disk_that_takes_no_byte_loses_nothing(home):
    console(home, stdin="cv_showFPS 1; play rush; wait; die")
    before = {name: (home / name).read_bytes() for name in ("config.txt", "profile.db")}
    script = "cv_showFPS 2; play rush; wait; die; echo end"
    code = "from resource import *; import redmire.sim.run; setrlimit(RLIMIT_FSIZE, (0, 0)); import redmire.__main__"
    done = subprocess.run(
        [sys.executable, "-c", code, "console", "--home", home], input=script, capture_output=True, text=True
    )
    assert done.stdout.endswith("end\n")
    assert "Cannot save" in done.stderr and "Traceback" not in done.stderr
    assert {name: (home / name).read_bytes() for name in before} == before


@pytest.mark.slow
def test_a_crash_saves_and_says_where_the_traceback_is(home):
    done = python(
        "from pathlib import Path; from redmire.frontends.terminal import run_terminal\n"
        "from redmire.screens.run.pause import Pause; Pause.widgets = None\n"
        f"exit(run_terminal(Path({str(home)!r}), 1, 'cv_showFPS 2; play rush; wait 9; game_pause; wait 60'))"
    )
    assert done.returncode == 70
    assert done.stderr.endswith(f"The traceback is in {home / 'console.log'}\n")
    assert "Traceback" in (home / "console.log").read_text()
    assert "cv_showFPS 2" in (home / "config.txt").read_text()
    assert len(list((home / "replays").iterdir())) == 1


def test_the_console_answers_without_numba_or_pygame(home):
    done = console(home, stdin="echo hi; wait 60", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout == "hi\n"
    assert not {"numba", "pygame"} & {line.split()[-1] for line in done.stderr.splitlines()}


@pytest.mark.slow
def test_the_menu_shows_before_numba_is_imported(home):
    code = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r})\n"
        f"import driving, pathlib; game = driving.Windowed(pathlib.Path({str(home)!r}))\n"
        "for _ in range(20): game.frame()\n"
        "print(game.pixels().mean() > 20, 'numba' in sys.modules)"
    )
    assert python(code, **OFFSCREEN).stdout == "True False\n"


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        pytest.param(
            {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "", "XDG_RUNTIME_DIR": ""},
            "no display",
            marks=linux_only,
        ),
        ({"SDL_VIDEODRIVER": "dummy"}, "OpenGL 3.3"),
        pytest.param(
            {"SDL_VIDEODRIVER": "offscreen", "MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3", marks=linux_only
        ),
    ],
)
def test_without_a_display_or_opengl_it_says_so_in_one_line(home, environment, cause):
    done = redmire("--home", home, env=environment)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, cause in line, "redmire console" in line) == (1, True, True)


@pytest.mark.slow
def test_fixed_step_screenshots_repeat_and_no_sound_device_warns_once(home):
    (home / "autoexec.txt").write_text("v_width 480; v_height 360")
    script = ["+bot 1", "+timescale 10", "+play survival", "+wait 40"]
    for name in "ab":
        done = redmire(
            *("--home", home, "--seed", 5, "--fixed-step", *script, f"+screenshot {name}.png", "+quit"),
            env=OFFSCREEN | {"SDL_AUDIODRIVER": "none"},
        )
        assert (done.returncode, [line[:15] for line in done.stderr.splitlines()]) == (0, ["No sound device"])
    assert (home / "a.png").read_bytes() == (home / "b.png").read_bytes()


def test_paq_pack_list_and_extract(tmp_path):
    (tmp_path / "in" / "game").mkdir(parents=True)
    (tmp_path / "in" / "game" / "a.txt").write_text("hello")
    assert redmire("paq", "pack", "in", "a.paq", cwd=tmp_path).returncode == 0
    assert redmire("paq", "list", "a.paq", cwd=tmp_path).stdout.split() == ["5", "game/a.txt"]
    assert redmire("paq", "extract", "a.paq", "out", "--png", cwd=tmp_path).returncode == 0
    assert (tmp_path / "out" / "game" / "a.txt").read_text() == "hello"
    (tmp_path / "bad.paq").write_bytes(b"paq\0..\\up.txt\0\1\0\0\0x")
    refused = redmire("paq", "extract", "bad.paq", "out", cwd=tmp_path)
    assert (refused.returncode, ".." in refused.stderr, (tmp_path / "up.txt").exists()) == (1, True, False)


@pytest.mark.slow
def test_the_windowless_game_imports_no_opengl(home):
    done = redmire("console", "--home", home, "+play", "rush", "+wait", "60", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("| ")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "numba" in imported, imported & {"moderngl", "glcontext"}) == (0, True, set())


def test_the_doctor_reports_what_works_and_what_does_not(home):
    (version,) = redmire("--version").stdout.splitlines()
    report = redmire("doctor", "--home", home, env={"SDL_AUDIODRIVER": "none such", "SDL_VIDEODRIVER": "dummy"}).stdout
    facts = dict(line.split(None, 1) for line in report.splitlines())
    assert (f"Redmire {facts['Redmire']}", facts["Home"]) == (version, f"{home} (writable)")
    assert ("numba 0." in facts["Libraries"], "OpenGL" in facts["Display"], "failed" in facts["Sound"]) == (True,) * 3
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("place", [0, 1, 2, 3])
def test_the_home_folder_may_be_named_anywhere_among_the_subcommands(home, place):
    words = ["hub", "admin", "list"]
    assert str(home / "hub-data") in redmire(*words[:place], "--home", home, *words[place:]).stderr
