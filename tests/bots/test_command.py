import json
from pathlib import Path

import pytest

from redmire import bots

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
