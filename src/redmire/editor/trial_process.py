"""The child process of a trial. It reads its order, and writes a line of JSON for each result.

It also reports its progress several times a second. Once the game is gone that fails, which ends this process.
"""

import signal
import sys
import time

import msgspec
from msgspec.structs import replace

from redmire.editor.moments import RecordedAutopilot, moment_of
from redmire.editor.trial import SEEDS, SeedProgress, SeedResult, TrialOrder
from redmire.game.presentation.run_report import killer_of
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.game.recording.track import Track
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.worker_pool import worker_pool
from redmire.storage.replay import REPLAY
from redmire.storage.run_info import RunInfo
from redmire.storage.tape import Tape

_REPORT_SECONDS = 0.2


def play(order: TrialOrder, seed: int) -> SeedResult:
    track = Track(Tape(replace(order.header, seed=seed), order.content))
    track.seek_index.keyframes.budget = 0
    run, autopilot, next_report = track.run, RecordedAutopilot(track), 0.0
    while autopilot.can_go_on:
        autopilot.tick()
        autopilot.choose()
        if time.monotonic() >= next_report:
            next_report = time.monotonic() + _REPORT_SECONDS
            _report(SeedProgress(run.ticks / TICKS_PER_SECOND))
    player = run.world.players[0]
    return SeedResult(
        seed=seed,
        outcome=run.outcome,
        seconds=run.ticks / TICKS_PER_SECOND,
        moment=moment_of(run),
        place=(float(player["x"]) / run.world.width, float(player["y"]) / run.world.height),
        terrain=run.mode.terrain,
        killer=killer_of(run, 0),
        fallen_ally=run.fallen_ally.name if run.fallen_ally else "",
        replay=REPLAY.seal(LiveRun(track, Purpose.PLAY, RunInfo(flags=("autopilot",)), order.mods).replay()),
    )


def _report(message: SeedResult | SeedProgress) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The game ends this process.
    worker_pool.threads = 1  # The other cores are the editor's.
    order = msgspec.json.decode(sys.stdin.buffer.read(), type=TrialOrder)
    for seed in SEEDS:
        _report(play(order, seed))


if __name__ == "__main__":
    main()
