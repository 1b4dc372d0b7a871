"""Programs that run on a machine of the test network, and are spoken to by pipe."""

import json
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from signal import SIGTERM
from typing import Any

import psutil

GIVE_UP_SECONDS = 90  # This only turns a hang into a failure.
_STATUS = '{"state"'
Status = dict[str, Any]


class Program:
    """`lines` has all that it has printed, on stdout and stderr."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._process = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.lines: list[str] = []
        self._found: set[int] = set()
        self._printed, self._ended = threading.Condition(), False
        threading.Thread(target=self._listen, daemon=True).start()

    def type(self, text: str) -> None:
        print(text, file=self._process.stdin, flush=True)

    def line_with(self, text: str, seconds: float = GIVE_UP_SECONDS) -> str:
        """Wait for a line that holds the text and has not been returned before."""

        def find() -> list[int]:
            return [number for number, line in enumerate(self.lines) if text in line and number not in self._found]

        with self._printed:
            self._printed.wait_for(lambda: find() or self._ended, seconds)
            if not (numbers := find()):
                raise TimeoutError(f"No line held {text!r}. The program printed:\n{self.transcript()}")
            self._found.add(numbers[0])
            return self.lines[numbers[0]]

    def transcript(self) -> str:
        return "\n".join(line for line in self.lines if not line.startswith(_STATUS))

    def stop(self, signal: int = SIGTERM) -> int:
        """Send it a signal, and return its exit status."""
        # The process that was started is nsenter, which passes no signal on.
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self._process.pid).children() if self._process.poll() is None else ():
                child.send_signal(signal)
        return self.wait()

    def wait(self) -> int:
        """End its input, and return its exit status."""
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        return self._process.wait(GIVE_UP_SECONDS)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                with self._printed:
                    self.lines.append(line.rstrip("\n"))
                    self._printed.notify_all()
        with self._printed:
            self._ended = True
            self._printed.notify_all()


class Game(Program):
    """A whole copy of the game, as `redmire console`."""

    def status(self) -> Status:
        self.type("status")
        status: Status = json.loads(self.line_with(_STATUS))
        return status

    def until(self, holds: Callable[[Status], object], seconds: float = GIVE_UP_SECONDS) -> Status:
        """Return the first status for which that holds."""
        deadline = time.monotonic() + seconds
        while not holds(status := self.status()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The game stayed at {status}. It printed:\n{self.transcript()}")
            time.sleep(0.05)
        return status
