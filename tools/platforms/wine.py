"""The portable zip under Wine: played as a player starts it, and then the tests on its Python."""

import json
import shutil
import sys
import zipfile
from pathlib import Path

from PIL import Image

from tools.foreign import WINDOWS, keep_wheels, project
from tools.platforms import PYTEST, WORK
from tools.portable.bundle import FOLDER, build
from tools.wine import on_drive, run_in_wine

# The name has a space and an accent, as in many players' folders.
_UNZIPPED = WORK / "Zoë's games"
_GAME = _UNZIPPED / FOLDER
_PREFIX = WORK / "wine"
_KERNEL_CACHE = "drive_c/users/*/AppData/Local/redmire/Cache/kernels"
_FIGHT = "+mod enable radar", "+mod enable wisp", "+bot 1", "+timescale 10", "+play survival", "+wait 300"
_NOT_FOR_TESTS = ("import-linter", "mypy", "ruff")
_HYPOTHESIS = "hypothesis<6.150"  # Later ones have a part in Rust, which Wine 8 cannot load.


def install_zip() -> bool:
    with zipfile.ZipFile(build()) as archive:
        shutil.rmtree(_UNZIPPED, ignore_errors=True)
        archive.extractall(_UNZIPPED)
    return True


def play() -> bool:
    """Run Redmire.exe with two mods to a screenshot. Then redmire-cli.exe writes a mod and verifies that run.

    None of that may compile a kernel.
    """
    for cache in _PREFIX.glob(_KERNEL_CACHE):
        shutil.rmtree(cache)
    shutil.rmtree(home := WORK / "home", ignore_errors=True)
    options = "--home", on_drive(home)
    ending = "+timescale 1", "+wait 30", "+screenshot wine.png", "+status", "+die", "+wait 10", "+quit"
    # `start` gives it no standard streams, as a double click does.
    if not _wine(
        "start", "/wait", on_drive(_GAME / "Redmire.exe"), *options, "--seed", "1", "--fixed-step", *_FIGHT, *ending
    ):
        return False
    log = (home / "console.log").read_text("utf-8").splitlines()
    print(*log, f"The screenshot is {home / 'wine.png'}", sep="\n", flush=True)
    is_a_fight = any(line.startswith("{") and json.loads(line)["score"] > 0 for line in log)
    is_drawn = (home / "wine.png").exists() and Image.open(home / "wine.png").getcolors(1000) is None
    replays = [("replay", "verify", on_drive(path)) for path in home.glob("replays/*.replay")]
    commands = [*replays, ("mod", "new", "mine"), ("console", "+mod enable mine", "+play rush", "+wait 120", "+quit")]
    answers = [_wine(_GAME / "redmire-cli.exe", *command, *options) for command in commands]
    if caches := list(_PREFIX.glob(_KERNEL_CACHE)):
        print(f"The zip's kernels were not enough: others were compiled into {caches[0]}", flush=True)
    return is_a_fight and is_drawn and bool(replays) and all(answers) and not caches


def run_tests(arguments: list[str]) -> bool:
    """The released replays are among them. They test the game in the zip, so a change needs the `zip` step."""
    extras = [each for each in project()["optional-dependencies"]["dev"] if not each.startswith(_NOT_FOR_TESTS)]
    keep_wheels(WINDOWS, site := WORK / "windows-packages", [*extras, _HYPOTHESIS, "pip"])
    _need_zip()
    # Under another name it has no ._pth file, and so heeds the environment, as the tests expect.
    python = shutil.copy(_GAME / "python/python.exe", _GAME / "python/python-for-tests.exe")
    options = *PYTEST, "-n", "2", "--dist", "loadfile", *arguments
    return run_in_wine(_PREFIX, python, *options, patience=0, PYTHONPATH=on_drive(site))


def _wine(program: Path | str, *arguments: str) -> bool:
    _need_zip()
    return run_in_wine(_PREFIX, program, *arguments)


def _need_zip() -> None:
    if not (_GAME / "Redmire.exe").exists():
        sys.exit("Run the `zip` step first.")
