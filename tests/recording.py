"""Records what the mixer plays, through SDL's disk driver, and measures it.

    recorder = Recorder(tmp_path / "sound.raw")
    for name, value in recorder.environment.items():   # or pass it to a child process
        monkeypatch.setenv(name, value)
    audio = Audio(...)
    samples = recorder.record(0.2, lambda: audio.play("sfx/beep"))
    assert pitch(samples) == pytest.approx(440, rel=0.01)

Lengths are seconds of recorded sound, not of the clock, so a busy machine only makes a test slower.
"""

import sys
import time

import numpy as np
import pytest
import soundfile

from redmire.platform.audio import Audio
from redmire.resources.search import SearchPath

RATE = 44100
FRAME_BYTES = 4
UNWRITTEN_SECONDS = 0.06  # more than the mixer's buffer and the file's hold together
GIVE_UP_SECONDS = 60


class Recorder:
    def __init__(self, path):
        self.path = path
        self.environment = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}

    def samples(self, start=0):
        """Everything from frame `start` on, as (frames, 2) floats from -1 to 1."""
        if sys.platform == "win32":
            pytest.skip("on Windows, SDL lets nobody read the file while it records")
        count = 2 * (self._frames() - start)
        return np.fromfile(self.path, np.int16, count, offset=start * FRAME_BYTES).reshape(-1, 2) / 32768

    def record(self, seconds, action=lambda: None, each_frame=lambda: None):
        """Let earlier changes reach the file, do `action` and return at least `seconds` of what follows it."""
        self.wait(UNWRITTEN_SECONDS)
        start = self._frames()
        action()
        self.wait(seconds + UNWRITTEN_SECONDS, each_frame)
        return self.samples(start)

    def wait(self, seconds, each_frame=lambda: None):
        target = self._frames() + seconds * RATE
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while self._frames() < target:
            if time.monotonic() > deadline:
                raise TimeoutError("The mixer has stopped writing.")
            each_frame()
            time.sleep(0.004)

    def _frames(self):
        return self.path.stat().st_size // FRAME_BYTES


def write_tone(path, hertz, seconds, level=0.5):
    """A sine wave, in the format that the file's ending names."""
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = level * np.sin(2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE)
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        for start in range(0, len(samples), RATE):  # Vorbis puts a whole write on the stack, which is small on Windows
            file.write(samples[start : start + RATE])


def peak(samples):
    return float(np.abs(samples).max())


def spectrum(samples):
    """Magnitudes at 1 Hz apart, from 0 Hz up, of at most one second after the leading silence."""
    return np.abs(np.fft.rfft(np.trim_zeros(samples.mean(axis=1), "f"), RATE))


def pitch(samples):
    """The strongest frequency in hertz; 0 for silence."""
    return int(spectrum(samples).argmax())


class Studio:
    """An Audio whose only assets are the tones that a test writes, with a recorder on its output."""

    def __init__(self, folder):
        self.folder = folder
        self.recorder = Recorder(folder / "sound.raw")
        self.record = self.recorder.record
        self.search = SearchPath(folder / "home", folder / "assets")
        self.warnings, self.loads, self.opened = [], [], []

    def tone(self, name, hertz, seconds=0.08, level=0.5, layer="assets"):
        write_tone(self.folder / layer / name, hertz, seconds, level)

    def write(self, name, data, layer="assets"):
        path = self.folder / layer / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def set_pack(self, audio):
        self.search.packs = [self.search.open_pack(str(self.folder / "pack"))]
        audio.reload()

    def open(self, device=True, search=None):
        audio = Audio(search or self.search, 1, device=device, warn=self.warnings.append, loaded=self.loads.append)
        audio.vary_pitch = False
        self.opened.append(audio)
        return audio
