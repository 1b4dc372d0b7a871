"""Prints the table of routes in docs/online.md."""

import argparse
import os
import statistics
import sys
import tempfile
from pathlib import Path

from redmire.sim.header import TICKS_PER_SECOND
from tools.routers.cases import CASES, Case, Outcome, play
from tools.routers.network import Internet, NoNamespaces


def measure(case: Case, seconds: int) -> Outcome:
    with tempfile.TemporaryDirectory(prefix="redmire-routers-") as folder, Internet() as internet:
        return play(internet, Path(folder), case, seconds * TICKS_PER_SECOND)


def row(case: Case, outcomes: list[Outcome]) -> str:
    routes = sorted({status["net"]["route"] for each in outcomes for status in each.statuses[1:]})
    agree = all(len({status["checksum"] for status in each.statuses}) == 1 for each in outcomes)
    times = [each.connect_seconds for each in outcomes]
    rate = statistics.median(each.hub_bytes_a_second for each in outcomes)
    cells = (
        case.name,
        ", ".join(f"`{route}`" for route in routes),
        f"{statistics.median(times):.1f} s ({max(times):.1f})",
        f"{rate / 1000:.0f} kB/s" if case.has_hub else "No hub",
        "Equal" if agree else "DIFFERENT",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.routers", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="games on each network")
    parser.add_argument("--seconds", type=int, default=5, help="of play in each game")
    options = parser.parse_args()
    print("| Network | Route | Time to connect (slowest) | Sent by the relay | Checksums |\n|---|---|---|---|---|")
    try:
        for case in CASES:
            print(row(case, [measure(case, options.seconds) for _ in range(options.rounds)]), flush=True)
    except NoNamespaces as error:
        sys.exit(f"This {error}")
    print(f"\nThe load average was {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
