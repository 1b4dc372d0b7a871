"""Plays the built-in content with the autopilot and prints the tables of docs/balance.md.

python -m tools.balance [--seeds 20] [modes | quests | siege | QUEST ...]
"""

import argparse
import statistics
from collections import deque

from redmire.content.builtin import WORDS_FILE, builtin_content, read_builtin
from redmire.sim.autopilot import Autopilot
from redmire.sim.kernels.pilot import REACTION_TICKS
from redmire.sim.records import TICKS_PER_SECOND, Inputs, RunCommand, RunHeader, RunResult
from redmire.sim.run import Run

TIME_LIMIT, SIEGE_TIME_LIMIT = 20 * 60, 40 * 60  # seconds; a run that lasts longer counts as lost


class Newcomer(Autopilot):
    """A rough stand-in for a beginner: it moves half a second late, and forgets to fire a third of the time."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._recent: deque[Inputs] = deque(maxlen=TICKS_PER_SECOND // 2)

    def inputs(self) -> Inputs:
        meant = super().inputs()
        if self._run.ticks % REACTION_TICKS:  # between decisions it means what it last meant, not what it did late
            meant["move_x"], meant["move_y"] = self._recent[-1]["move_x"], self._recent[-1]["move_y"]
        self._recent.append(meant)
        inputs = self._recent[-1].copy()
        inputs["move_x"], inputs["move_y"] = self._recent[0]["move_x"], self._recent[0]["move_y"]
        if self._run.ticks // TICKS_PER_SECOND % 3 == 2:
            inputs["buttons"] = 0
        return inputs


def play(mode: str, seeds: int, quest: str | None = None, pilot: type[Autopilot] = Autopilot) -> list[RunResult]:
    """One run for each seed, with what a player has unlocked on reaching the quest; otherwise a fresh profile."""
    content = builtin_content()
    order = list(content.quests)
    weapons, perks = content.unlocked(order[: order.index(quest)] if quest else ())
    words = tuple(read_builtin(WORDS_FILE).split()) if content.modes[mode].typing else ()
    results = []
    for seed in range(1, seeds + 1):
        header = RunHeader(mode, seed, quest=quest, unlocked_weapons=weapons, unlocked_perks=perks, words=words)
        run = Run(header, content)
        pilot(run).play(TIME_LIMIT)
        results.append(run.result())
    return results


def clock(ticks: float) -> str:
    minutes, seconds = divmod(round(ticks / TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_modes(seeds: int) -> None:
    print_heading("Mode", "Shortest", "Median", "Longest", "Median kills", "Median level")
    rows = {
        mode.name: play(mode.id, seeds) for mode in builtin_content().modes.values() if not (mode.quests or mode.siege)
    }
    rows["Survival, newcomer"] = play("survival", seeds, pilot=Newcomer)
    for title, results in rows.items():
        ticks = [result.ticks for result in results]
        print_row(
            title,
            *(clock(pick(ticks)) for pick in (min, statistics.median, max)),
            statistics.median_low(result.kills for result in results),
            statistics.median_low(result.level for result in results),
        )


class Idler(Autopilot):
    """It fights, and builds nothing."""

    def build(self) -> list[RunCommand]:
        return []


def print_siege(seeds: int) -> None:
    print_heading("Seed", "Outcome", "In wave", "Time", "Most alive", "Building nothing, lost in wave")
    for seed in range(1, seeds + 1):
        run, unbuilt = (Run(RunHeader("siege", seed), builtin_content()) for _ in range(2))
        Idler(unbuilt).play(SIEGE_TIME_LIMIT)
        pilot, most = Autopilot(run), 0
        while run.outcome == "running" and run.ticks < SIEGE_TIME_LIMIT * TICKS_PER_SECOND:
            pilot.play(0.25)
            most = max(most, len(run.world.creatures))
        print_row(seed, run.outcome, run.wave, clock(run.ticks), f"{most:,}", unbuilt.wave)


def print_quests(quests: list[str], seeds: int) -> None:
    content = builtin_content()
    wins_by_chapter: dict[str, list[int]] = {}
    print_heading("Quest", "Name", f"Wins of {seeds}", "Median winning time")
    for quest in (content.quests[name] for name in quests):
        wins = [result.ticks for result in play("quest", seeds, quest.id) if result.outcome == "won"]
        wins_by_chapter.setdefault(quest.chapter, []).append(len(wins))
        print_row(quest.id, quest.name, len(wins), clock(statistics.median(wins)) if wins else "-")
    print_heading("Chapter", "Runs won", "Fewest wins of a quest")
    for chapter, wins in wins_by_chapter.items():
        print_row(f"{chapter}. {content.chapters[chapter].name}", f"{statistics.mean(wins) / seeds:.0%}", min(wins))


def main() -> None:
    all_quests = list(builtin_content().quests)
    parser = argparse.ArgumentParser(description="Print how the autopilot fares.")
    parser.add_argument("--seeds", type=int, default=20, help="runs for each row")
    parser.add_argument(
        "parts", nargs="*", help="modes, quests, siege, or quest ids such as 2.10; default: modes and quests"
    )
    arguments = parser.parse_args()
    parts = arguments.parts or ["modes", "quests"]
    if unknown := set(parts) - {"modes", "quests", "siege", *all_quests}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if arguments.seeds < 1:
        parser.error("--seeds must be at least 1")
    if "modes" in parts:
        print_modes(arguments.seeds)
    if "siege" in parts:
        print_siege(arguments.seeds)
    if quests := [quest for quest in all_quests if quest in parts or "quests" in parts]:
        print_quests(quests, arguments.seeds)


if __name__ == "__main__":
    main()
