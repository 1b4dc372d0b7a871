"""Runs a Windows program under Wine."""

import os
import subprocess
import sys
from pathlib import Path

from tools.environment import ROOT
from tools.foreign import need

_PATIENCE_SECONDS = 1200  # A message box would wait for ever.


def need_wine() -> None:
    need("wine", "install Debian's wine and wine64")
    need("xvfb-run", "install Debian's xvfb and xauth")


def run_in_wine(
    prefix: Path, program: Path | str, *arguments: str, patience: int = _PATIENCE_SECONDS, **variables: str
) -> bool:
    """Return whether it ended well, on a screen of its own. A `patience` of 0 has no end."""
    need_wine()
    environment = os.environ | {
        "PYTHONPATH": "",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # NumPy needs more of the C runtime than Wine 8 has; and no dialog may wait for a click.
        # Its XInput keeps a thread running after SDL has unloaded it, which now and then ends the process.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,xinput1_4,xinput1_3,xinput9_1_0=",
        "SDL_AUDIODRIVER": "dummy",
        "LC_ALL": "C.UTF-8",
        **variables,
    }
    # The last step ends what this prefix still runs, before its screen goes.
    script = 'timeout "$@"; status=$?; wineserver --kill; exit $status'
    start = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x900x24", "sh", "-c", script, "sh"]
    start += ["--foreground", str(patience), "wine"]
    if not (prefix / "system.reg").exists():
        subprocess.run([*start, "winecfg", "-v", "win10"], env=environment, check=True)
    # Python under Wine 8 cannot start with a Unix file for a standard stream.
    command, pipe, merged = [*start, str(program), *arguments], subprocess.PIPE, subprocess.STDOUT
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=merged) as child:
        assert child.stdin and child.stdout
        child.stdin.close()
        while chunk := os.read(child.stdout.fileno(), 4096):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return child.returncode == 0


def on_drive(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")
