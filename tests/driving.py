"""Drives the whole application from a test: in this process, with or without a window, or as a child process."""

import json
import os
import subprocess
import sys
from unittest.mock import patch
from urllib.parse import urlsplit

import numpy as np
from systems import VIDEO_DRIVER

from redmire.app import STEP, App
from redmire.console.log import Level
from redmire.frontends.terminal import run_line
from redmire.hub_api.errors import HubAway
from redmire.net.errors import NetError
from redmire.net.internet import Internet
from redmire.net.network import OwnHost
from redmire.net.wire import LOOPBACK, USUAL_PORT, Address
from redmire.platform.events import KeyDown, KeyUp, Pointer, Text
from redmire.replays.opening import playable
from redmire.resources.search import SearchPath
from redmire.rivals import link
from redmire.rivals.contact import HubContact
from redmire.storage.replay import load_replay

COMMAND = [sys.executable, "-m", "redmire"]
OFFSCREEN = {"SDL_VIDEODRIVER": VIDEO_DRIVER, "SDL_AUDIODRIVER": "dummy"}
SETTLING_STEPS = 100  # the longest way out of one state and into the next


def redmire(*arguments, stdin="", env=None, **options):
    """Run the real command line."""
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    command, environment = [*COMMAND, *map(str, arguments)], os.environ | (env or {})
    done = subprocess.run(command, input=data, capture_output=True, env=environment, timeout=300, **options)
    return subprocess.CompletedProcess(command, done.returncode, *map(_text, (done.stdout, done.stderr)))


def _text(output):
    return output.decode().replace(os.linesep, "\n")


def verdict(path, home):
    """Where a replay first differs from its recording; empty if nowhere."""
    return playable(load_replay(path), SearchPath(home), home).verify()


class Loopback(Internet):
    """Whatever a test types, no socket gets any other address."""

    def __init__(self):
        self.lan = None

    def own_hosts(self):
        return [OwnHost(LOOPBACK)]

    def listen(self, address):
        port = 0 if address.port == USUAL_PORT else address.port  # Tests run side by side.
        return super().listen(Address(LOOPBACK, port)) if address.host == LOOPBACK else None

    def resolve(self, name):
        return [LOOPBACK]

    def reach(self, address):
        if address.host != LOOPBACK:
            raise NetError(f"Tests reach no host at {address}")
        return super().reach(address)


class LoopbackContact(HubContact):
    """Whatever a test types as its hub, no other address is looked up or reached."""

    @property
    def client(self):
        if urlsplit(self.url).hostname != LOOPBACK:
            raise HubAway(f"Tests reach no hub at {self.url}")
        return super().client


# A hub that the settings name is contacted while the game starts, so this cannot wait for a game to exist.
link.HubContact = LoopbackContact


class Headless:
    def __init__(self, home, seed=1):
        self.home = home
        self.lines = []
        self.closed = False
        self.app = self.create(seed)
        self.parts = self.app.game
        self.parts.online.context.network = Loopback()

    def create(self, seed):
        app = App(self.home, seed, output=self.lines.append)
        app.start(quiet=True)
        return app

    @property
    def errors(self):
        return [line.text for line in self.lines if line.level is Level.ERROR]

    @property
    def world(self):
        return self.parts.session.latest_run.world

    @property
    def state(self):
        return self.parts.machine.state

    def attempt(self, text):
        """Run console text through its waits and return what it showed."""
        first = len(self.lines)
        run_line(self.app, text)
        return [line.text for line in self.lines[first:]]

    def run(self, text):
        """The same, for text that must not fail."""
        before = len(self.errors)
        shown = self.attempt(text)
        assert self.errors[before:] == []
        return shown

    def status(self):
        return json.loads(self.run("status")[-1])

    def moment(self):
        status = self.status()
        return status["tick"], status["checksum"]

    def replays(self):
        return sorted((self.home / "replays").glob("*.replay"))

    def mod(self, name, code="", content=""):
        """Write a mod into the home folder."""
        folder = self.home / "mods" / name
        folder.mkdir(parents=True)
        for file, text in {"mod.toml": f'name = "{name}"\napi = 1', "mod.py": code, "content.toml": content}.items():
            (folder / file).write_text(text, "utf-8")
        return folder

    def player(self, index=0):
        return self.status()["players"][index]

    def cvar(self, name):
        return self.app.console.names.get(name).text

    def wait(self, steps=1):
        for _ in range(steps):
            self.app.advance(STEP)

    def settle(self):
        self.wait(SETTLING_STEPS)

    def play(self, mode="survival"):
        """Start a run and step to its first tick."""
        self.run(f"play {mode}")
        while self.parts.machine.pending_run:
            self.wait()

    def send(self, *events):
        self.app.router.handle(list(events))

    def tap(self, *keys, pad=None, **modifiers):
        for key in keys:
            self.send(KeyDown(key, pad, letter=key, **modifiers), KeyUp(key, pad))

    def type(self, text):
        self.send(Text(text))

    def point(self, x, y):
        """Move the mouse to a point of the stage."""
        viewport = self.parts.viewport
        left, top = viewport.stage_origin
        self.send(Pointer((left + x) * viewport.scale, (top + y) * viewport.scale))

    def widget(self, label):
        widgets = self.app.screen.menu.widgets
        return next(each for each in widgets if label in (getattr(each, "label", None), getattr(each, "title", None)))

    def click(self, label):
        rect = self.widget(label).rect
        self.point(rect.center_x, rect.center_y)
        self.tap("mouse1")
        self.settle()

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()


class Windowed(Headless):
    """Steps skip the drawing, which is slow in software; `pixels` and `frame` do it."""

    def __init__(self, home, size=(800, 600), seed=1, sound=False):
        self.size, self.sound = size, sound
        super().__init__(home, seed)

    def create(self, seed):
        import pygame

        from redmire.frontends.windowed import WindowedGame
        from redmire.platform.window import Window

        self.window = Window(self.size, (320, 240))
        # On Windows and macOS the window is real, and the desk's own mouse and focus would reach the game.
        pygame.event.set_blocked([pygame.MOUSEMOTION, pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST])
        app = App(self.home, seed, sound=self.sound, output=self.lines.append)
        self.loop = WindowedGame(self.window, app, seed, fixed_step=True)
        app.hold_runs_until(lambda: True)
        app.game.settings.width.set(self.size[0])
        app.game.settings.height.set(self.size[1])
        self.loop.start()
        with patch.object(self.loop.display, "present"):  # most tests never look at the menu, which is slow to paint
            self.loop.frame()
        return app

    def wait(self, steps=1):
        for _ in range(steps):
            self.app.advance(STEP)
            self.loop.display.advance(STEP, STEP, 1)

    def attempt(self, text):
        first = len(self.lines)
        script = self.app.console.execute(text)
        while not script.finished:
            self.wait()
        return [line.text for line in self.lines[first:]]

    def frame(self):
        self.loop.frame()

    def picture(self):
        return self.loop.display.capture()

    def pixels(self):
        return np.asarray(self.picture()).astype(int)

    def close(self):
        if not self.closed:
            super().close()
            error = self.window.ctx.error  # OpenGL keeps its first error until it is asked
            self.window.close()
            assert error == "GL_NO_ERROR"
