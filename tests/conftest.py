import gc
import os
import sys

import pytest
from hypothesis import settings
from systems import VIDEO_DRIVER

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The workers keep every core busy, so the threads of Mesa and of NumPy's BLAS would only wait for each other.
os.environ.setdefault("LP_NUM_THREADS", "0")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A test touches little of a world's large arrays, and Linux would clear two megabytes for each touch.
os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
# No game that a test starts may speak to this machine's LAN or router. Those in tools/routers have their own.
os.environ["REDMIRE_NO_LAN"] = "1"
# A window follows the system's language, and this comes before all other settings of it on every system.
os.environ["LANGUAGE"] = "en"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("driving", "hub_processes", "x11")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What the imports make stays to the end, so the garbage collector need not look at it, then or later."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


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


@pytest.fixture
def start_hub(tmp_path):
    """Start a hub on loopback; call it again for another launch on the same data."""
    from hubs import LocalHub

    started = []

    def start(**options):
        started.append(LocalHub(tmp_path / "hub", **options))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def hub(start_hub):
    return start_hub()


@pytest.fixture
def internet():
    """Network namespaces with servers and home routers; see tools/routers."""
    from tools.routers import Internet, NoNamespaces

    try:
        made = Internet()
    except NoNamespaces as error:
        (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(str(error))
    with made:
        yield made
