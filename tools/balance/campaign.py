"""The quests on each difficulty, their bosses, and the steepness that evens them out."""

import statistics
from collections.abc import Sequence

from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.dtypes import Act
from redmire.sim.header import TICKS_PER_SECOND
from tools.balance.printing import clock, print_heading, print_row
from tools.balance.runs import TIME_LIMIT, new_run, play, seeds_up_to

MOST_SEEDS = 300  # The search for one win gives up after this many.
WINS_WANTED = (0.48, 0.22)  # These shares are for hard and nightmare together, in the first chapter and the last.
GENTLEST, STEEPEST, HALVINGS = 0.1, 4.0, 4


def winning_ticks(quest: str, difficulty: str, seeds: Sequence[int], content: Content | None = None) -> list[int]:
    results = (play(new_run("quest", seed, content, quest=quest, difficulty=difficulty)) for seed in seeds)
    return [result.ticks for result in results if result.outcome == "won"]


def print_quests(seeds: int, quests: Sequence[str] = ()) -> None:
    content = builtin_content()
    names = [difficulty.name for difficulty in content.difficulties.values()]
    by_chapter: dict[str, list[list[int]]] = {}
    print_heading("Quest", "Name", *(f"{name}, of {seeds}" for name in names), "Median win on Normal", "Par")
    for quest in (content.quests[name] for name in quests or content.quests):
        wins = {each: winning_ticks(quest.id, each, seeds_up_to(seeds)) for each in content.difficulties}
        by_chapter.setdefault(quest.chapter, []).append([len(ticks) for ticks in wins.values()])
        cells = [len(ticks) or f"0 ({_first_win(quest.id, each, seeds + 1)})" for each, ticks in wins.items()]
        usual = clock(statistics.median(wins["normal"])) if wins["normal"] else "-"
        print_row(quest.id, quest.name, *cells, usual, clock(quest.par_seconds * TICKS_PER_SECOND))
    print_heading("Runs won", *names)
    rows = {f"{chapter}. {content.chapters[chapter].name}": wins for chapter, wins in by_chapter.items()}
    for title, row in (rows | {"All": [quest for chapter in rows.values() for quest in chapter]}).items():
        print_row(title, *(f"{statistics.mean(column) / seeds:.0%}" for column in zip(*row, strict=True)))


def _first_win(quest: str, difficulty: str, first_seed: int) -> str:
    seeds = range(first_seed, MOST_SEEDS)
    return next((f"seed {seed} wins" for seed in seeds if winning_ticks(quest, difficulty, [seed])), "no seed wins")


def print_bosses(seeds: int) -> None:
    """Print how long each chapter's last boss lives, from the end of its entrance."""
    content = builtin_content()
    print_heading("Boss", f"Killed, of {seeds}", "Shortest fight", "Median", "Longest")
    for quest in {quest.chapter: quest for quest in content.quests.values()}.values():
        boss = next(content.creatures[wave.creature] for wave in quest.waves if content.creatures[wave.creature].boss)
        fights = [ticks for seed in seeds_up_to(seeds) if (ticks := _fight(quest.id, seed))]
        print_row(boss.name, len(fights), *(clock(pick(fights or [0])) for pick in (min, statistics.median, max)))


def _fight(quest: str, seed: int) -> int:
    """Return the ticks that the fight took, or 0 if it was lost."""
    run, ticks = new_run("quest", seed, quest=quest), 0
    pilot = Autopilot(run)
    while run.outcome == "running" and run.ticks < TIME_LIMIT * TICKS_PER_SECOND:
        pilot.play(0.5)
        acts = run.world.bosses()["act"].tolist()
        if Act.DYING in acts:
            return ticks
        ticks += TICKS_PER_SECOND // 2 * any(act != Act.ENTERING for act in acts)
    return 0


def print_steepness(seeds: int) -> None:
    """Print the steepness that bisection finds, on other seeds than the tables'."""
    content = builtin_content()
    print_heading("Quest", "Steepness")
    for number, quest in enumerate(content.quests.values()):
        wanted = WINS_WANTED[0] + (WINS_WANTED[1] - WINS_WANTED[0]) * number / len(content.quests)
        low, high = GENTLEST**0.5, STEEPEST**0.5
        for halving in range(1, HALVINGS + 1):
            middle, first = (low + high) / 2, 1000 * halving
            trial = replace(content, quests=content.quests | {quest.id: replace(quest, steepness=middle**2)})
            wins = [winning_ticks(quest.id, each, range(first, first + seeds), trial) for each in ("hard", "nightmare")]
            low, high = (middle, high) if sum(map(len, wins)) / (2 * seeds) > wanted else (low, middle)
        print_row(quest.id, f"{((low + high) / 2) ** 2:.2f}")
