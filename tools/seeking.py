"""Measure seeks, keyframes and saves in ten minutes of Horde: python -m tools.seeking"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from redmire.app import App
from redmire.frontends.terminal import run_line
from redmire.sim.header import TICKS_PER_SECOND

LENGTH = 600 * TICKS_PER_SECOND
SEEKS = 40


def timed(app: App, line: str) -> float:
    start = time.perf_counter()
    run_line(app, line)
    return time.perf_counter() - start


def measure(home: Path) -> None:
    app = App(home, seed=1)
    run_line(app, f"bot 1; play horde seed=1; god; wait {LENGTH}")
    assert app.game.session.run_in_play
    print(f"creatures at the end: {len(app.game.session.run_in_play.world.creatures):,}")
    for line in ("save", "load", "rewind 5"):
        print(f"{line}: {timed(app, line):.2f} s")
    print(f"the save: {(home / 'saves/quick.save').stat().st_size / 1e6:.1f} MB")
    run_line(app, "load; die")
    run_line(app, f"watch {app.game.replay_list.names()[0]}")
    print(f"simulating it through: {timed(app, 'seek 9999'):.0f} s")
    keyframes = app.game.theatre.playback.track.seek_index.keyframes
    print(f"keyframes: {keyframes.size / 1e6:.0f} MB")
    print(f"most ticks in a seek: {max(tick - keyframes.last_by(tick).ticks for tick in range(LENGTH))}")
    times = [timed(app, f"seek {tick / TICKS_PER_SECOND}") for tick in random.Random(1).sample(range(LENGTH), SEEKS)]
    print(f"a seek: median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder))
