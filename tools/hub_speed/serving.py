"""A real `redmire hub serve` on loopback, which checks no runs."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

_LIFTED = "address_requests_a_minute", "address_keys_a_day"


@contextmanager
def served(data: Path, database: str | None = None) -> Iterator[str]:
    """Yield the hub's URL."""
    command = [sys.executable, "-m", "redmire", "hub", "serve", "--port=0", "--workers=0", f"--data={data}"]
    command += [f"--limit={name}=1000000" for name in _LIFTED] + [f"--database={database or ''}", "--files="]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def fetch(url: str) -> None:
    with urlopen(url) as answer:
        answer.read()


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))
