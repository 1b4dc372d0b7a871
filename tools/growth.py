"""Time what must not grow with the profile, and what must grow only in step with the mods: python -m tools.growth"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from redmire.app import STEP, App
from redmire.content.builtin import builtin_content
from redmire.frontends.terminal import run_line
from redmire.states.ids import State
from redmire.storage.profile import Profile
from redmire.storage.rows import RunRow
from redmire.storage.summary import Summary

ROUNDS, TICKS = 7, 300


def milliseconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return 1000 * (time.process_time() - start)


def fill_profile(home: Path, runs: int) -> None:
    dice, quests = random.Random(1), list(builtin_content().quests)
    with closing(Profile(home / "profile.db", print)) as profile, profile.transaction():
        for number in range(runs):
            mode, score = dice.choice(("survival", "rush", "quest")), dice.randrange(1, 9000)
            quest, outcome = (dice.choice(quests), "won") if mode == "quest" else ("", "died")
            result = Summary(mode, quest, 1, outcome, score, score, 5, 50, 20, 3, "pistol", 0.0)
            profile.add_run(RunRow(result, "Ada", True, score, run_id=f"{number:016x}", fair=True), f"{number}.replay")


def time_profile(home: Path, runs: int) -> str:
    fill_profile(home, runs)
    app = App(home, 1)
    first_start = milliseconds(lambda: app.start(quiet=True))
    app.close()
    app, ends, menus = App(home, 1), [], []
    app.start(quiet=True)
    for _ in range(ROUNDS):
        run_line(app, "play rush; wait 120")
        ends.append(milliseconds(app.game.session.give_up))
        run_line(app, "wait 60")
        menus.append(milliseconds(lambda: app.game.machine.enter(State.PLAY_MENU)))
    app.close()
    end, menu = statistics.median(ends), statistics.median(menus)
    return f"{runs:,} runs: a run's end {end:.1f} ms, opening Play {menu:.1f} ms, the first tally {first_start:.0f} ms"


def time_mods(home: Path, mods: int) -> str:
    for number in range(mods):
        (folder := home / "mods" / f"mod_{number}").mkdir(parents=True)
        (folder / "mod.toml").write_text(f'name = "Mod {number}"\napi = 1\n')
        (folder / "mod.py").write_text("def tick(game, run, events):\n    pass\n")
    (home / "config.txt").write_text("".join(f"mod enable mod_{number}\n" for number in range(mods)))
    app = App(home, 1)
    app.start(quiet=True)
    run_line(app, "play survival; god; wait 60")
    tick = statistics.median(milliseconds(lambda: app.advance(STEP)) for _ in range(TICKS))
    app.close()
    return f"{mods} mods: a step {tick:.2f} ms"


if __name__ == "__main__":
    for measure, sizes in ((time_profile, (100, 100_000)), (time_mods, (0, 50, 400))):
        for size in sizes:
            with tempfile.TemporaryDirectory() as scratch:
                print(measure(Path(scratch), size))
