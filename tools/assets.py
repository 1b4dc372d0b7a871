"""Regenerate the shipped art and sound: python -m tools.assets [art] [icons] [sound]"""

import sys

from redmire.resources.search import BUILT_IN_ASSETS
from tools import art, icons, sound

GENERATORS = {"art": art.generate, "icons": icons.generate, "sound": sound.generate}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(GENERATORS):
        sys.exit(f"There is no generator called {', '.join(sorted(unknown))}; pick from {', '.join(GENERATORS)}.")
    for name in names or GENERATORS:
        print(f"Generating {name}", flush=True)
        GENERATORS[name](BUILT_IN_ASSETS)


if __name__ == "__main__":
    main(sys.argv[1:])
