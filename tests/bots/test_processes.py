"""Bots in processes of their own: signals, spawned workers, and windows that a person watches."""

import os
import re
import signal
import subprocess
import sys
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from driving import COMMAND
from systems import VIDEO_DRIVER, linux_only, posix_only
from x11 import GIVE_UP_SECONDS, start_xvfb

import redmire.sim.run  # noqa: F401  (fills the cache)

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
HIDDEN = os.environ | {"SDL_VIDEODRIVER": VIDEO_DRIVER}
STUCK_BOT = """
import os, signal, time
def act(match):
    match.picture((320, 240))
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.write(2, b"drawn\\n")
    time.sleep(600)
"""


@pytest.fixture
def python(tmp_path):
    def run(code, environment=HIDDEN):
        (script := tmp_path / "script.py").write_text(textwrap.dedent(code))
        command = [sys.executable, script]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return run


@pytest.fixture(scope="module")
def desktop():
    server, environment = start_xvfb()
    with server:
        yield environment
        server.terminate()


@posix_only
def test_sigterm_ends_a_program_that_has_drawn(python):
    done = python(
        """
        import signal
        from redmire.bots import Match
        with Match() as match:
            match.picture((320, 240))
            signal.raise_signal(signal.SIGTERM)
    """,
        HIDDEN | {"SDL_NO_SIGNAL_HANDLERS": "0"},
    )
    assert done.returncode == -signal.SIGTERM


@posix_only
@pytest.mark.slow
def test_ctrl_c_stops_workers_that_have_drawn_and_never_return(tmp_path, home):
    (bot := tmp_path / "bot.py").write_text(STUCK_BOT)
    command = [*COMMAND, "bot", bot, "--jobs", "2", "--home", home]
    with subprocess.Popen(command, env=HIDDEN, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            assert "drawn\n" in process.stderr
            os.killpg(process.pid, signal.SIGINT)
            assert process.wait(GIVE_UP_SECONDS) == 130
            assert "Stopped" in process.stderr.read()  # which ends only when every worker has
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.slow
def test_the_manuals_vector_runs_in_spawned_workers(python):
    (example,) = re.findall(r"```python\n([^`]*make_vec[^`]*)```", MANUAL.read_text(encoding="utf-8"))
    done = python(
        "import multiprocessing\nmultiprocessing.set_start_method('spawn', force=True)\n"
        + example.replace(", 8,", ", 2,")
        + "    envs.reset(seed=0)\n    print(*envs.step(envs.action_space.sample())[4]['ticks'])\n    envs.close()\n"
    )
    assert (done.returncode, done.stdout.split()[-2:]) == (0, ["4", "4"]), done.stderr


@pytest.mark.slow
def test_the_human_mode_shows_each_frame_on_the_desktop(python, desktop):
    done = python(
        """
        import time, gymnasium, numpy as np, redmire.bots
        from PIL import ImageGrab

        def is_shown(picture):
            for _ in range(100):
                if np.array_equal(np.array(ImageGrab.grab())[280:520, 480:800], picture):
                    return True
                time.sleep(0.05)

        env = gymnasium.make("Redmire-v0", render_mode="human", render_size=(320, 240))
        twin = gymnasium.make("Redmire-v0", render_mode="rgb_array", render_size=(320, 240))
        for act in [lambda each: each.reset(seed=1), *[lambda each: each.step([1, 1, 1, 0])] * 2]:
            act(env), act(twin)
            picture = twin.render()
            print(picture.mean() > 20, is_shown(picture))
        env.close(), twin.close()
    """,
        desktop,
    )
    assert (done.stdout.split(), done.stderr) == (["True"] * 6, "")


@pytest.mark.slow
def test_a_programs_own_window_neither_spoils_pictures_nor_is_closed(python, desktop):
    done = python(
        """
        import numpy as np, pygame
        from redmire.bots import Action, Match, Setup

        def pictures(between):
            with Match(Setup(arena="moraine"), seed=1) as match:
                start = match.snapshot()
                fight = lambda: match.step(Action(fire=True), ticks=20)
                for act in (fight, fight, lambda: match.restore(start), lambda: match.restart(2)):
                    act(), between()
                    yield match.picture((320, 240))
                    between()

        alone = np.array(list(pictures(lambda: None)))
        screen = pygame.display.set_mode((320, 240))
        beside = np.array(list(pictures(pygame.display.flip)))
        screen.fill("red")
        print(alone.mean() > 20, np.array_equal(alone, beside), pygame.mouse.get_visible())
    """,
        desktop,
    )
    assert done.stdout.split()[-3:] == ["True"] * 3, done.stderr


@linux_only
@pytest.mark.slow
def test_the_human_mode_says_when_there_is_no_display(python):
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hints}
    done = python("import gymnasium, redmire.bots\ngymnasium.make('Redmire-v0', render_mode='human').reset()", bare)
    assert "RuntimeError: Cannot show the match: There is no display" in done.stderr
