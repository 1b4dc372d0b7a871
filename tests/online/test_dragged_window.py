"""While the system holds the window's thread, as Windows does in a drag, the group's game goes on."""

import faulthandler
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from driving import Headless
from marks import slow

from redmire.app import STEP
from redmire.net.limits import REDIAL_SECONDS
from redmire.platform import sdl

GIVE_UP_SECONDS = 60
CAMERA = """
import threading

asked = []

def frame(game, dt):
    game.draw.text("Smile", 20, 200)
    if threading.current_thread() is not threading.main_thread() and not asked:
        asked.append(game.console("screenshot"))
"""


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other").mkdir()
    game = Headless(tmp_path / "other")
    yield game
    game.close()


@pytest.fixture
def strays():
    """Collects the calls to pygame and OpenGL that the backup clock makes."""
    calls = []

    def note(frame, event, called):
        module = getattr(called, "__module__", None) or type(getattr(called, "__self__", None)).__module__
        name = module if event == "c_call" else frame.f_globals.get("__name__", "")
        # Garbage is collected on any thread. A finalizer that released something would still show, by that call.
        is_finalizer = name == "moderngl" and event != "c_call" and frame.f_code.co_name in ("__del__", "gc_mode")
        if name.startswith(("pygame", "moderngl", "mgl", "redmire.platform.sdl")) and not is_finalizer:
            calls.append((name, frame.f_code.co_qualname))

    threading.setprofile(lambda *_: sys.setprofile(note if threading.current_thread().name == "backup clock" else None))
    yield calls
    threading.setprofile(None)


def until(holds, *games):
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        for game in games:
            game.wait()
        time.sleep(STEP)


def gather(host, guest):
    guest.run("join " + host.run("g_name Host; host 127.0.0.1:0")[-1].split()[1])
    until(lambda: guest.parts.online.is_in_a_group, host, guest)
    host.run("play survival")
    until(lambda: guest.parts.session.is_shared and ticks(guest) > 10, host, guest)


def ticks(game):
    return game.parts.session.latest_run.ticks


def drag(window, meanwhile):
    """One frame blocks inside SDL's own event loop, which needs the joysticks' lock, until `meanwhile` returns."""
    pump, is_held = window.window.pump, threading.Event()

    def hold():
        sdl._sdl.SDL_LockJoysticks()
        is_held.set()
        try:
            meanwhile()
        finally:
            sdl._sdl.SDL_UnlockJoysticks()

    def blocked_pump():
        held.append(pool.submit(hold))
        is_held.wait()
        pump()

    held, window.window.pump = [], blocked_pump
    # If the pump kept the GIL, nothing else could end the test.
    faulthandler.dump_traceback_later(5 * GIVE_UP_SECONDS, exit=True, file=sys.__stderr__)
    with ThreadPoolExecutor(1) as pool:
        window.frame()
    faulthandler.cancel_dump_traceback_later()
    window.window.pump = pump
    held[0].result()


@pytest.mark.slow
@pytest.mark.parametrize(("role", "seconds"), [("host", 0.5), *slow(("host", 4), ("guest", REDIAL_SECONDS + 1))])
def test_the_run_goes_on_through_a_drag(window, other, strays, role, seconds):
    host, guest = (window, other) if role == "host" else (other, window)
    gather(host, guest)
    goal = ticks(guest) + seconds / STEP
    drag(window, lambda: until(lambda: ticks(guest) > goal, other))
    host.run("pause")
    until(lambda: guest.status()["paused"] and ticks(guest) == ticks(host), host, guest)
    assert (guest.moment(), host.status()["net"]["resyncs"], strays) == (host.moment(), 0, [])
    assert [line.text for line in host.lines + guest.lines if "does not answer" in line.text] == []


@pytest.mark.slow
def test_a_run_can_end_and_the_next_begin_while_a_guest_drags(window, other, strays):
    gather(other, window)
    first = window.parts.session.live

    def play_another():
        other.run("play siege")
        until(lambda: window.parts.session.live not in (first, None) and ticks(window) > 30, other)

    drag(window, play_another)
    assert (len(window.replays()), window.status()["mode"], window.errors, strays) == (1, "siege", [], [])
    assert window.loop.display.scene._ground.arena == (window.world.width, window.world.height)


@pytest.mark.slow
def test_a_mod_goes_on_through_a_drag_but_takes_no_screenshot(window, other, strays):
    window.mod("camera", CAMERA)
    window.run("mod enable camera")
    gather(window, other)
    goal = ticks(window) + 30
    drag(window, lambda: until(lambda: ticks(other) > goal, other))
    assert (window.errors, strays) == (["That cannot be done while the window is being moved or resized"], [])


def test_a_fault_in_a_step_reaches_the_windows_thread(window, monkeypatch):
    window.run("host 127.0.0.1:0")
    has_failed = threading.Event()

    def fail():
        has_failed.set()
        raise ZeroDivisionError

    monkeypatch.setattr(window.app, "step_online", fail)
    with pytest.raises(ZeroDivisionError):
        drag(window, lambda: has_failed.wait(GIVE_UP_SECONDS))
