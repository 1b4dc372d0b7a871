"""python -m tools.hub_speed [sizes] [checks] [load]: print the rows of the hub's tables in docs/performance.md."""

import argparse
import tempfile
from pathlib import Path

from redmire.sim.compiling.loader import KernelLoader
from redmire.sim.worker_pool import worker_pool

PARTS = "sizes", "checks", "load"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.hub_speed")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of {', '.join(PARTS)}. Default: all.")
    parser.add_argument("--sizes", type=int, nargs=2, default=[10_000, 1_000_000], metavar="RUNS")
    parser.add_argument("--databases", nargs=2, default=[None, None], metavar="URL", help="Empty ones, for `sizes`.")
    parser.add_argument("--replays", type=int, default=16, help="How many `checks` and `load` use.")
    parser.add_argument("--rounds", type=int, default=3, help="How often `checks` is repeated.")
    options = parser.parse_args()
    if not (parts := set(options.parts or PARTS)).issubset(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    worker_pool.threads = 1  # A hub's checks have one thread too.
    KernelLoader().wait()
    from tools.hub_speed import checks, replays, sizes

    with tempfile.TemporaryDirectory() as scratch:
        if "sizes" in parts:
            sizes.compare(Path(scratch), options.sizes, options.databases)
        played = replays.usual_runs(options.replays) if parts - {"sizes"} else []
        if "checks" in parts:
            checks.compare(Path(scratch), played, options.rounds)
        if "load" in parts:
            checks.pages_meanwhile(Path(scratch), played, options.sizes[0])


if __name__ == "__main__":
    main()
