"""The real game in a real window under Xvfb, with real keys from xdotool."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
import time

import pytest
from driving import COMMAND

PROGRAMS = ("Xvfb", "xdotool", "setxkbmap", "xclip")
GIVE_UP_SECONDS = 120
# X keycodes, which name a key's place whatever the layout.
CONSOLE, W_PLACE, A_PLACE = "49", "25", "38"


def start_xvfb():
    """The server's process and the environment that reaches it."""
    if sys.platform != "linux":
        pytest.skip("needs SDL's X11 driver")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    display = {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    environment = os.environ | display | {"LC_ALL": "C.UTF-8"}
    environment.pop("LP_NUM_THREADS", None)  # these games draw in real time, so they need Mesa's threads
    return server, environment


class Desk:
    """The game reports its status every other step, so a test waits for facts instead of for time."""

    def __init__(self, environment, home, layout, *arguments):
        self.environment = environment
        self.x("setxkbmap", layout)
        cheaply = "v_width 640; v_height 480; v_quality 0; v_maxFPS 30"
        (home / "autoexec.txt").write_text(f'{cheaply}; alias watch "status; wait 2; watch"; watch')
        command = [*COMMAND, "--home", str(home), "--seed", "1", *arguments]
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.said, self._statuses = [], queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()
        self.until(lambda status: status["timeline"] > 0)
        self.window = self.x("xdotool", "search", "--sync", "--onlyvisible", "--class", "redmire").split()[0]
        self.do("windowfocus", "--sync", self.window)

    def x(self, *command):
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True, timeout=GIVE_UP_SECONDS
        ).stdout

    def do(self, *words):
        """Run xdotool, and let the game take in what it did."""
        self.x("xdotool", *map(str, words))
        return self.now()

    def point(self, x, y):
        return self.do("mousemove", "--window", self.window, round(x), round(y))

    def enter(self, line):
        self.do("type", line)
        return self.do("key", "Return")

    def typed(self):
        """Run the console's line, and return what it held."""
        self.do("key", "Return")
        return [line[2:] for line in self.said if line.startswith("> ")][-1]

    def now(self):
        """A status from after everything sent so far. One frame can hold three."""
        while not self._statuses.empty():
            self._statuses.get()
        return [self._statuses.get(timeout=GIVE_UP_SECONDS) for _ in range(5)][-1]

    def until(self, condition):
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while not condition(status := self._statuses.get(timeout=GIVE_UP_SECONDS)):
            assert time.monotonic() < deadline, (status, self.said)
        return status

    def settled_in(self, state):
        return self.until(lambda status: status["state"] == state and status["direction"] and status["timeline"] >= 300)

    def _listen(self):
        with self.process.stdout as output:
            for line in map(bytes.decode, output):
                if line.startswith("{"):
                    self._statuses.put(json.loads(line))
                else:
                    self.said.append(line.rstrip("\n"))
