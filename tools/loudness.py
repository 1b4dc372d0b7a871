"""Measure the loudness of openings and climaxes, and how far warnings stand out: python -m tools.loudness [FOLDER]

The autopilot plays each scene with the default settings, and the game's own mixer records it. ffmpeg must be
installed. The recordings are kept in FOLDER, if one is given.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal as dsp

from redmire.app import STEP, App
from redmire.bench.workload import last_wave_of_a_siege, last_wave_of_an_expedition
from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.frontends.sound_output import SoundOutput
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.game.recording.track import Track
from redmire.platform.audio_files import SAMPLE_RATE
from redmire.platform.mixdown import Samples
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.run import Run
from redmire.states.ids import State
from redmire.storage.tape import Tape
from tools.sound.horde import WARNING_BAND

WARNING = "sfx/warning"
TICK_FRAMES = SAMPLE_RATE // TICKS_PER_SECOND
WARNING_TICKS = 15  # Its two notes last this long.
PROBES, PROBE_TICKS = 8, 75
# Each scene has its start, and the seconds that are recorded from there.
SCENES: dict[str, tuple[Callable[[Content], Run], int]] = {
    "survival_opening": (lambda content: Run(RunHeader("survival", seed=1), content), 30),
    "expedition_opening": (lambda content: Run(RunHeader("expedition", seed=1, troopers=("ranger",)), content), 18),
    "siege_last_wave": (last_wave_of_a_siege, 45),
    "expedition_last_wave": (last_wave_of_an_expedition, 45),
}


class Recording:
    """A run that is heard as in the window. The autopilot ticks it, and nothing is drawn."""

    def __init__(self, app: App, run: Run) -> None:
        game = self._game = app.game
        self._run, self._pilot = run, Autopilot(run)
        self._mixdown, self._output = game.audio.record(), SoundOutput(game)
        game.playlist.load()
        game.machine.state, game.machine.run_is_shown = State.GAMEPLAY, True
        track = Track(Tape(run.header, run.content))
        track.run = run
        game.session.begin(LiveRun(track, Purpose.DEMO))
        game.camera.snap(run)
        run.take_events()

    def listen(self, ticks: int) -> tuple[Samples, Samples]:
        """Return the whole mix, and the warnings' part in it."""
        mix, warnings = [], []
        for _ in range(ticks):
            self._tick()
            warnings.append(self._mixdown.preview(WARNING, TICK_FRAMES))
            mix.append(self._mixdown.take(TICK_FRAMES))
        return np.concatenate(mix), np.concatenate(warnings)

    def warning_margin(self) -> float:
        """Sound a warning, and return its decibels above all the rest, within the band of its notes."""
        self._game.audio.play(WARNING)
        mix, warning = self.listen(WARNING_TICKS)
        self.listen(PROBE_TICKS - WARNING_TICKS)
        band = dsp.butter(4, WARNING_BAND, "bandpass", fs=SAMPLE_RATE, output="sos")
        own, rest = (np.mean(dsp.sosfilt(band, part, axis=0) ** 2) for part in (warning, mix - warning))
        return float(10 * np.log10(own / rest))

    def _tick(self) -> None:
        run = self._run
        self._output.apply_settings()
        for command in self._pilot.commands():
            run.apply(command)
        run.tick(self._pilot.inputs())
        events = run.take_events()
        for listener in self._game.session.on_events:
            listener(run, events)
        self._game.camera.follow(run, 1, STEP)
        self._output.play_music(STEP)


def loudness_and_true_peak(path: Path) -> tuple[float, float]:
    command = ["ffmpeg", "-nostats", "-i", str(path), "-af", "ebur128=peak=true", "-f", "null", "-"]
    summary = subprocess.run(command, capture_output=True, text=True, check=True).stderr.rpartition("Summary:")[2]
    loudness, peak = re.findall(r"(?:I|Peak): +(\S+)", summary)
    return float(loudness), float(peak)


def measure(name: str, run: Run, seconds: int, folder: Path) -> str:
    path = folder / f"{name}.wav"
    with tempfile.TemporaryDirectory() as home, closing(App(Path(home), seed=1)) as app:
        recording = Recording(app, run)
        soundfile.write(path, recording.listen(seconds * TICKS_PER_SECOND)[0], SAMPLE_RATE, "FLOAT")
        loudness, peak = loudness_and_true_peak(path)
        line = f"{name}: {loudness:.1f} LUFS, true peak {peak:.1f} dBTP, ending with {len(run.world.creatures):,} alive"
        if run.rules and run.wave == run.rules.wave_count:
            margins = [recording.warning_margin() for _ in range(PROBES)]
            line += f"; a warning stands out by {np.median(margins):.1f} dB (least {min(margins):.1f})"
    return line


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(arguments[0] if arguments else scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name, (start, seconds) in SCENES.items():
            print(measure(name, start(builtin_content()), seconds, folder), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
