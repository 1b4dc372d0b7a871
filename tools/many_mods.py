"""Time a start with 200 enabled mods against one with none: python -m tools.many_mods"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from redmire.resources.search import BUILT_IN_ASSETS

MODS, ROUNDS = 200, 5
CONTENT = (
    '[weapons.gun_{0}]\nlike = "smg"\nname = "Gun {0}"\ndescription = "One more."\nicon = "icons/weapon/gun_{0}"\n'
)
CODE = 'def start(game):\n    game.cvar("level_{0}", 1)\n\n\ndef tick(game, run, events):\n    pass\n'


def fill(home: Path) -> None:
    """Each mod has code, a weapon and a picture."""
    for number in range(MODS):
        folder = home / "mods" / f"mod_{number}"
        (folder / "assets/icons/weapon").mkdir(parents=True)
        shutil.copy(BUILT_IN_ASSETS / "icons/weapon/smg.png", folder / f"assets/icons/weapon/gun_{number}.png")
        (folder / "mod.toml").write_text(f'name = "Mod {number}"\napi = 1\n')
        (folder / "content.toml").write_text(CONTENT.format(number))
        (folder / "mod.py").write_text(CODE.format(number))
    (home / "config.txt").write_text("".join(f"mod enable mod_{number}\n" for number in range(MODS)))


def seconds_to_start_and_quit(home: Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "redmire", "console", "--home", home], input=b"", check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        homes = Path(scratch, "none"), Path(scratch, "many")
        fill(homes[1])
        _warming, *rounds = [[seconds_to_start_and_quit(home) for home in homes] for _ in range(ROUNDS + 1)]
    none, many = map(statistics.median, zip(*rounds, strict=True))
    print(f"no mods: {none:.2f} s; {MODS} mods: {many:.2f} s; {many / none:.1f} times as long")
