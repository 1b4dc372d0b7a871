"""Copies of the game that share a home folder lose none of each other's changes."""

import json
import subprocess
import sys

import pytest
from filelock import FileLock

from redmire.mods.keeping import ModFile
from redmire.storage import autosave

ROUNDS = 30
COPY = """
import sys
from pathlib import Path
from redmire.app import App
from redmire.mods.keeping import ModFile

home, name, cvar = Path(sys.argv[1]), *sys.argv[2:4]
app = App(home, 1)
app.start(quiet=True)
mod = ModFile(home / "mod_data/shop.json", sys.exit)
print(flush=True)
input()
app.console.execute(f"{cvar} 0")
for number in range(int(sys.argv[4])):
    app.console.execute(f"alias {name}{number} echo")
    app.history.add(f"{name}{number}")
    mod.data.setdefault("best", {})[f"{name}{number}"] = number
    app.save()
    mod.save()
app.close()
sys.exit(app.console.log.errors)
"""


@pytest.mark.slow
def test_real_processes_that_save_at_once_lose_nothing(home, launch):
    cvars = {"a": "cv_blood", "b": "snd_volume"}
    commands = [[sys.executable, "-c", COPY, home, name, cvar, str(ROUNDS)] for name, cvar in cvars.items()]
    copies = [subprocess.Popen(each, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) for each in commands]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
    for copy in copies:
        copy.communicate(timeout=120)
    assert [copy.returncode for copy in copies] == [0, 0]
    game, names = launch(), sorted(f"{name}{number}" for name in cvars for number in range(ROUNDS))
    assert [game.cvar(cvar) for cvar in cvars.values()] == ["0", "0"]
    assert [name for name in names if not game.app.console.names.get(name)] == []
    assert sorted(game.app.history.lines) == names
    assert sorted(json.loads((home / "mod_data/shop.json").read_text())["data"]["best"]) == names


def test_a_mods_data_is_merged_key_by_key(home):
    path, errors = home / "shop.json", []
    path.write_text(json.dumps({"data": {"gone": 1, "flag": 1, "best": {"a": 1, "b": 1}, "list": [1]}}))
    first, second = ModFile(path, errors.append), ModFile(path, errors.append)
    first.settings["one"], first.data["best"]["a"], first.data["list"] = "1", 2, [2]
    second.settings["two"], second.data["best"]["b"], second.data["list"] = "2", 3, [3]
    second.data["flag"] = True
    del second.data["gone"]
    assert (first.save(), second.save(), errors) == (True, True, [])
    merged = ModFile(path, errors.append)
    assert merged.settings == {"one": "1", "two": "2"}
    assert json.dumps(merged.data) == json.dumps({"flag": True, "best": {"a": 2, "b": 3}, "list": [3]})


def test_a_file_that_a_newer_copy_has_written_since_is_left_alone(game, home):
    mod = ModFile(home / "shop.json", game.app.console.log.error)
    for name in ("shop.json", "history.json"):
        (home / name).write_text('{"format": 99}')
    mod.data["coins"] = 1
    game.app.history.add("echo")
    mod.save()
    game.close()
    assert [(home / name).read_text() for name in ("shop.json", "history.json")] == ['{"format": 99}'] * 2
    assert len(game.errors) == 2


def test_a_full_history_takes_only_the_new_lines(launch, home):
    old = [str(number) for number in range(1000)]
    (home / "history.json").write_text(json.dumps({"format": 1, "lines": old}))
    for game, line in ((launch(), "first"), (launch(), "second")):
        game.app.history.add(line)
        game.close()
    assert launch().app.history.lines == [*old[2:], "first", "second"]


def test_a_copy_that_hangs_with_the_lock_only_delays_the_save(game, home, monkeypatch):
    monkeypatch.setattr(autosave, "_LOCK_SECONDS", 0)
    game.app.save()
    with FileLock(home / autosave.LOCK_NAME):
        game.attempt("cv_blood 0")
        game.app.save()
    assert ["another copy" in error for error in game.errors] == [True]
    game.app.save()
    assert "cv_blood 0" in (home / "config.txt").read_text()
