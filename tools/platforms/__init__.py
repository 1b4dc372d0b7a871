"""Tries the game as Windows and ARM64 would run it, from x86-64 Linux. What it fetches is kept for the next time."""

from tools.environment import ROOT

WORK = ROOT / "dist/platforms"
REPLAY_TESTS = "tests/storage/test_released_replays.py"
# Emulation is slow, and so is printing many tracebacks.
PYTEST = ("-m", "pytest", "-q", "--tb=line", "--maxfail=40", "--timeout=1800", "-p", "no:cacheprovider")
