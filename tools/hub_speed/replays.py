"""Runs for the benchmark, which the autopilot plays."""

import numpy as np

from redmire.content.builtin import builtin_content
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import INPUT
from redmire.sim.modes.choice import content_for
from redmire.storage.replay import REPLAY
from redmire.storage.run_info import RunInfo, Seat
from redmire.storage.tape import Tape

KEY = bytes(32)
# Each has the seconds after which the autopilot lets go, unless the run has ended before.
_KINDS = [("survival", None, 300), ("rush", None, 120), ("horde", None, 150), ("quest", "1.3", 600)]


def played(header: RunHeader, seconds: int) -> bytes:
    header = completed(header, builtin_content())
    track = Track(Tape(header, content_for(header, builtin_content())))
    run, pilot = track.run, Autopilot(track.run)
    while run.outcome == "running":
        if run.ticks < seconds * TICKS_PER_SECOND:
            for command in pilot.commands():
                track.apply(command)
            track.tick(pilot.inputs())
        else:
            track.tick(np.zeros(1, INPUT))
        track.take_events()
    return REPLAY.seal(LiveRun(track, Purpose.PLAY, RunInfo(seats=(Seat(0, "Ann", KEY),))).replay())


def usual_runs(count: int) -> list[bytes]:
    """The largest come first, so that no worker is left alone with a long run at the end."""
    kinds = (_KINDS[seed % len(_KINDS)] for seed in range(count))
    runs = (played(RunHeader(mode, seed, quest=quest), seconds) for seed, (mode, quest, seconds) in enumerate(kinds))
    return sorted(runs, key=len, reverse=True)
