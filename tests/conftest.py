import gc
import os

import pytest
from hypothesis import settings
from systems import VIDEO_DRIVER

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("driving", "x11")


def pytest_collection_finish():
    gc.freeze()  # or each full collection goes through all of Numba's objects again


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "home"
    folder.mkdir()
    return folder


@pytest.fixture
def launch(home):
    """Start the application without a window; call it again for another launch on the same home folder."""
    from driving import Headless

    games = []

    def start(seed=1):
        games.append(Headless(home, seed))
        return games[-1]

    yield start
    for game in games:
        game.close()


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture
def window(home, monkeypatch):
    """The windowed game with an off-screen OpenGL context, at 800x600 and a fixed step."""
    from driving import Windowed

    monkeypatch.setenv("SDL_VIDEODRIVER", VIDEO_DRIVER)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = Windowed(home)
    yield game
    game.close()


@pytest.fixture
def no_browser(monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda url: True)


@pytest.fixture
def studio(tmp_path, monkeypatch):
    from recording import Studio

    studio = Studio(tmp_path)
    for name, value in studio.recorder.environment.items():
        monkeypatch.setenv(name, value)
    yield studio
    for audio in studio.opened:
        audio.close()
