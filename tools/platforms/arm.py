"""The released replays on ARM64 Linux, under QEMU."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.environment import ROOT
from tools.foreign import LINUX_ARM, PYTHON, fetch_conda, keep_wheels, need, project
from tools.platforms import PYTEST, REPLAY_TESTS, WORK

_QEMU, _LIBRARIES = "qemu-aarch64-static", Path("/usr/aarch64-linux-gnu")
_ADVICE = "install Debian's qemu-user-static, libc6-arm64-cross and libstdc++6-arm64-cross"


def run_replays() -> bool:
    need(_QEMU, _ADVICE)
    if not (_LIBRARIES / "lib/libstdc++.so.6").exists():
        sys.exit(f"This needs ARM64's libraries in {_LIBRARIES}: {_ADVICE}.")
    prefix, site = WORK / "arm", WORK / "arm-packages"
    if not (python := prefix / "bin/python").exists():
        shutil.rmtree(prefix, ignore_errors=True)
        fetch_conda(LINUX_ARM.conda, prefix, f"python={PYTHON}")
    # moderngl has no wheel there, and a replay draws nothing.
    needs = [each for each in project()["dependencies"] if not each.startswith("moderngl")]
    keep_wheels(LINUX_ARM, site, [*needs, "hypothesis", "pytest", "pytest-timeout"])
    paths = {"PYTHONPATH": f"{ROOT / 'src'}:{site}", "XDG_CACHE_HOME": str(WORK / "arm-cache")}
    command = [
        _QEMU,
        "-L",
        str(_LIBRARIES),
        str(python),
        "-s",
        *PYTEST,
        "--timeout=0",
        REPLAY_TESTS,
    ]  # The first one compiles.
    return subprocess.call(command, cwd=ROOT, env=os.environ | paths) == 0
