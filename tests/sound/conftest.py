"""An Audio whose only assets are the tones that a test writes, with a recorder on its output."""

import pytest
from recording import Recorder, write_tone

from redmire.platform.audio import Audio
from redmire.resources.search import SearchPath


class Studio:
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
        self.search.set_pack(str(self.folder / "pack"))
        audio.reload()

    def open(self, device=True, search=None):
        audio = Audio(search or self.search, 1, device=device, warn=self.warnings.append, loaded=self.loads.append)
        audio.vary_pitch = False
        self.opened.append(audio)
        return audio


@pytest.fixture
def studio(tmp_path, monkeypatch):
    studio = Studio(tmp_path)
    for name, value in studio.recorder.environment.items():
        monkeypatch.setenv(name, value)
    yield studio
    for audio in studio.opened:
        audio.close()
