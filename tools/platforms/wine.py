"""The portable zip under Wine: played as a player starts it, and then the tests on its Python."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from PIL import Image

from tools.environment import ROOT
from tools.foreign import WINDOWS, keep_wheels, need, project
from tools.platforms import PYTEST, WORK
from tools.portable.bundle import FOLDER, build

# The name has a space and an accent, as in many players' folders.
_UNZIPPED = WORK / "Zoë's games"
_GAME = _UNZIPPED / FOLDER
_PATIENCE_SECONDS = 1200  # A message box would wait for ever.
_FIGHT = "+mod enable radar", "+mod enable wisp", "+bot 1", "+timescale 10", "+play survival", "+wait 300"
_NOT_FOR_TESTS = ("import-linter", "mypy", "ruff")
_HYPOTHESIS = "hypothesis<6.150"  # Later ones have a part in Rust, which Wine 8 cannot load.


def install_zip() -> bool:
    with zipfile.ZipFile(build()) as archive:
        shutil.rmtree(_UNZIPPED, ignore_errors=True)
        archive.extractall(_UNZIPPED)
    return True


def play() -> bool:
    """Run Redmire.exe with two mods to a screenshot. Then redmire-cli.exe writes a mod and verifies that run."""
    shutil.rmtree(home := WORK / "home", ignore_errors=True)
    options = "--home", _on_drive(home)
    ending = "+timescale 1", "+wait 30", "+screenshot wine.png", "+status", "+die", "+wait 10", "+quit"
    # `start` gives it no standard streams, as a double click does.
    if not _wine(
        "start", "/wait", _on_drive(_GAME / "Redmire.exe"), *options, "--seed", "1", "--fixed-step", *_FIGHT, *ending
    ):
        return False
    log = (home / "console.log").read_text("utf-8").splitlines()
    print(*log, f"The screenshot is {home / 'wine.png'}", sep="\n", flush=True)
    is_a_fight = any(line.startswith("{") and json.loads(line)["score"] > 0 for line in log)
    is_drawn = (home / "wine.png").exists() and Image.open(home / "wine.png").getcolors(1000) is None
    replays = [("replay", "verify", _on_drive(path)) for path in home.glob("replays/*.replay")]
    commands = [*replays, ("mod", "new", "mine"), ("console", "+mod enable mine", "+play rush", "+wait 120", "+quit")]
    answers = [_wine(_GAME / "redmire-cli.exe", *command, *options) for command in commands]
    return is_a_fight and is_drawn and bool(replays) and all(answers)


def run_tests(arguments: list[str]) -> bool:
    """The released replays are among them. They test the game in the zip, so a change needs the `zip` step."""
    extras = [each for each in project()["optional-dependencies"]["dev"] if not each.startswith(_NOT_FOR_TESTS)]
    keep_wheels(WINDOWS, site := WORK / "windows-packages", [*extras, _HYPOTHESIS, "pip"])
    _need_zip()
    # Under another name it has no ._pth file, and so heeds the environment, as the tests expect.
    python = shutil.copy(_GAME / "python/python.exe", _GAME / "python/python-for-tests.exe")
    # Compile once here, and not in each worker.
    _wine(python, "-c", "from redmire.sim.compiling.loader import fill_cache; fill_cache()")
    return _wine(python, *PYTEST, "-n", "2", "--dist", "loadfile", *arguments, patience=0, PYTHONPATH=_on_drive(site))


def _wine(program: Path | str, *arguments: str, patience: int = _PATIENCE_SECONDS, **variables: str) -> bool:
    """Return whether it ended well, on a screen of its own. A `patience` of 0 has no end."""
    need("wine", "install Debian's wine and wine64")
    need("xvfb-run", "install Debian's xvfb and xauth")
    _need_zip()
    environment = os.environ | {
        "PYTHONPATH": "",
        "WINEPREFIX": str(WORK / "wine"),
        "WINEDEBUG": "-all",
        # NumPy needs more of the C runtime than Wine 8 has; and no dialog may wait for a click.
        # Its XInput keeps a thread running after SDL has unloaded it, which now and then ends the process.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,xinput1_4,xinput1_3,xinput9_1_0=",
        "SDL_AUDIODRIVER": "dummy",
        "LC_ALL": "C.UTF-8",
        **variables,
    }
    # The last step ends what this prefix still runs, before its screen goes.
    script = 'timeout "$@"; status=$?; wineserver --kill; exit $status'
    start = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x900x24", "sh", "-c", script, "sh"]
    start += ["--foreground", str(patience), "wine"]
    if not (WORK / "wine/system.reg").exists():
        subprocess.run([*start, "winecfg", "-v", "win10"], env=environment, check=True)
    # Python under Wine 8 cannot start with a Unix file for a standard stream.
    command, pipe, merged = [*start, str(program), *arguments], subprocess.PIPE, subprocess.STDOUT
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=merged) as child:
        assert child.stdin and child.stdout
        child.stdin.close()
        while chunk := os.read(child.stdout.fileno(), 4096):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return child.returncode == 0


def _need_zip() -> None:
    if not (_GAME / "Redmire.exe").exists():
        sys.exit("Run the `zip` step first.")


def _on_drive(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")
