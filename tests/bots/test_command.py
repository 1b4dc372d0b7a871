import json
from datetime import date
from pathlib import Path

import pytest

from redmire import bots
from redmire.game.run.daily import daily_header, today
from redmire.storage.replay import load_replay

EXAMPLE = Path(bots.__file__).parent.parent / "examples" / "bot.py"
FORGETFUL = """
import random
from redmire.bots import Action
calls = 0
def act(match):
    global calls
    calls += 1
    me = match.observe().players[0]
    return Action((random.uniform(-1, 1), 0), (me.x + random.uniform(-9, 9), me.y + random.uniform(-9, 9)), calls < 50)
"""


def test_the_example_is_30_lines_and_gets_a_table_and_replays(redmire, tmp_path):
    assert len(EXAMPLE.read_text().splitlines()) <= 30
    options = ("--seeds", 2, "--jobs", 1, "--limit", 15, "--every", 4, "--baseline", "--each")
    result = redmire("bot", EXAMPLE, *options, "--replays", tmp_path / "out")
    assert "bot.py: 2 reached the limit" in result.output and "autopilot: 2 reached the limit" in result.output
    rows = [line.split() for line in result.output.splitlines()]
    assert ["seconds", "15.0", "0.0", *["15.0"] * 5] in rows
    assert float(next(row for row in rows if row[:1] == ["kills"])[3]) > 0
    assert redmire("replay", "verify", tmp_path / "out" / "seed-1.replay").exit_code == 0


@pytest.mark.slow
def test_results_do_not_depend_on_the_number_of_processes(redmire, tmp_path):
    (file := tmp_path / "bot.py").write_text(FORGETFUL)
    options = ("bot", file, "--seeds", 3, "--quest", "1.1", "--limit", 10, "--every", 5, "--json")
    alone, shared = (redmire(*options, "--jobs", jobs).output for jobs in (1, 2))
    runs = [json.loads(line) for line in shared.splitlines()]
    assert alone == shared and [run["seed"] for run in runs] == [0, 1, 2] and all(run["shots"] for run in runs)


@pytest.mark.parametrize(
    ("code", "causes"),
    [
        (None, ["There is no bot file"]),
        ("x = 1", ["no entry point", "def act(match)"]),
        ("def act(:", ["at import", "SyntaxError"]),
        ("def act(match):\n    return {}['key']", ["on seed 0 at tick 0", "line 2", "KeyError"]),
        ("def act(match):\n    pass", ["wrong answer", "Expected an Action, not None"]),
    ],
)
def test_a_fault_in_the_file_is_named(redmire, tmp_path, code, causes):
    if code:
        (tmp_path / "bot.py").write_text(code)
    result = redmire("bot", tmp_path / "bot.py", "--jobs", 1)
    assert result.exit_code == 1 and all(cause in result.output for cause in causes) and "trial.py" not in result.output


def test_several_bots_get_one_table_and_each_its_own_neighbours(redmire, tmp_path):
    code = (
        "from redmire.bots import Action\nimport temper\ndef act(match): return Action(aim=(0, 0), fire=temper.FIRES)"
    )
    for name, fires in (("calm", False), ("wild", True)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "mine.py").write_text(code)
        (tmp_path / name / "temper.py").write_text(f"FIRES = {fires}")
    calm, wild = tmp_path / "calm/mine.py", tmp_path / "wild/mine.py"
    options = ("bot", calm, wild, EXAMPLE, "--seeds", 2, "--jobs", 1, "--limit", 8, "--every", 6)
    runs = [json.loads(line) for line in redmire(*options, "--json").output.splitlines()]
    assert [(run["bot"], run["seed"], run["shots"] > 0) for run in runs[:4]] == [
        (str(calm), 0, False), (str(calm), 1, False), (str(wild), 0, True), (str(wild), 1, True),
    ]  # fmt: skip
    lines = redmire(*options, "--baseline", "--each", "--replays", tmp_path / "out").output.splitlines()
    rows = {line.split()[0]: line.split() for line in lines[-4:]}
    gap = sum(best["score"] - first["score"] for best, first in zip(runs[4:], runs, strict=False)) / 2
    assert list(rows) == [str(calm), str(wild), "bot.py", "autopilot"]
    assert gap > 0 and rows["bot.py"][-2] == f"{gap:+,.1f}"
    assert len(list((tmp_path / "out").glob("*/seed-?.replay"))) == 6


def test_the_daily_is_the_games_own(redmire, tmp_path):
    options = ("bot", EXAMPLE, "--jobs", 1, "--limit", 2, "--replays", tmp_path)
    for words, day in ((["--daily"], today()), (["--day", "2026-01-02"], date(2026, 1, 2))):
        header = daily_header(day, 1)
        assert redmire(*options, *words).output.startswith(f"The daily of {day}")
        assert load_replay(tmp_path / f"seed-{header.seed}.replay").read_tape().header == header


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--daily", "--seeds", 3], "leave out"),
        (["--daily", "--difficulty", "hard"], "its own choices"),
        (["--day", "2999-01-01"], "has not begun"),
        ([EXAMPLE], "given twice"),
    ],
)
def test_choices_that_do_not_go_together_are_refused(redmire, words, cause):
    result = redmire("bot", EXAMPLE, *words)
    assert result.exit_code == 1 and cause in result.output
