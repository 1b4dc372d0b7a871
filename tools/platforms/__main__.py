"""Try Windows under Wine and ARM64 under QEMU: python -m tools.platforms [STEP ...] [-- PYTEST ARGUMENTS]"""

import argparse
import platform
import sys
from collections.abc import Callable

from tools.platforms import arm, wine


def main() -> None:
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    steps: dict[str, Callable[[], bool]] = {
        "zip": wine.install_zip,
        "play": wine.play,
        "tests": lambda: wine.run_tests(words[split + 1 :]),
        "arm": arm.run_replays,
    }
    parser = argparse.ArgumentParser(prog="python -m tools.platforms", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"of {', '.join(steps)}; all by default")
    chosen = parser.parse_args(words[:split]).steps or list(steps)
    if unknown := [name for name in chosen if name not in steps]:
        parser.error(f"there is no step '{unknown[0]}'; choose from {', '.join(steps)}")
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        parser.error("this runs only on x86-64 Linux")
    passed = {}
    for name in (name for name in steps if name in chosen):
        print(f"== {name}", flush=True)
        passed[name] = steps[name]()
    print(", ".join(f"{name}: {'passed' if good else 'FAILED'}" for name, good in passed.items()))
    sys.exit(not all(passed.values()))


main()
