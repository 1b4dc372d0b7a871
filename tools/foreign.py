"""Fetches a Python and wheels for another system. Neither is run, so this works from any system."""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.environment import ROOT

PYTHON = "3.11"  # 3.12 calls what Wine 8 lacks, and then the zip could not be tried.


class System(NamedTuple):
    conda: str
    wheel_tags: tuple[str, ...]
    markers: dict[str, str]


WINDOWS = System(
    "win-64",
    ("win_amd64",),
    {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"},
)
LINUX_ARM = System(
    "linux-aarch64",
    ("manylinux2014_aarch64", *(f"manylinux_2_{glibc}_aarch64" for glibc in range(17, 35))),
    {"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux", "platform_machine": "aarch64"},
)


def project() -> dict[str, Any]:
    table: dict[str, Any] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return table


def need(program: str, advice: str) -> None:
    if not shutil.which(program):
        sys.exit(f"This needs `{program}` on the PATH: {advice}.")


def fetch_conda(platform: str, folder: Path, *packages: str, alone: bool = False) -> None:
    """Unpack packages of conda-forge into a new folder, with what they depend on unless `alone`."""
    need("micromamba", "it is a single program, from the mamba project, that fetches another system's Python")
    options = ["--yes", "--override-channels", "--channel", "conda-forge", *(["--no-deps"] * alone)]
    _run(["micromamba", "create", *options, "--platform", platform, "--prefix", str(folder.absolute()), *packages])


def fetch_wheels(system: System, folder: Path, requirements: Iterable[str]) -> None:
    """Unpack wheels into a folder. pip reads markers as this system's, so a second round adds what it left out."""
    tags = [f"--platform={tag}" for tag in system.wheel_tags]
    options = ["--quiet", "--no-compile", "--no-warn-conflicts", "--only-binary=:all:", f"--python-version={PYTHON}"]
    install = [sys.executable, "-m", "pip", "install", *options, *tags, "--target", str(folder)]
    _run([*install, *requirements])
    if missing := unmet(system, folder):
        _run([*install, *missing])
    shutil.rmtree(folder / "bin", ignore_errors=True)  # These scripts would start this system's Python.


def keep_wheels(system: System, folder: Path, requirements: list[str]) -> None:
    """Do as `fetch_wheels`, unless the folder was already filled from these requirements."""
    stamp, wanted = folder / "requirements.txt", "\n".join(requirements)
    if not (stamp.exists() and stamp.read_text("utf-8") == wanted):
        shutil.rmtree(folder, ignore_errors=True)
        fetch_wheels(system, folder, requirements)
        stamp.write_text(wanted, "utf-8")


def unmet(system: System, folder: Path) -> list[str]:
    """Return what the packages in the folder need on that system, and do not find there."""
    packages = list(distributions(path=[str(folder)]))
    present = {canonicalize_name(package.name) for package in packages}
    markers = system.markers | {"python_version": PYTHON, "python_full_version": f"{PYTHON}.0", "extra": ""}
    needs = (Requirement(line) for package in packages for line in package.requires or ())
    wanted = (each for each in needs if each.marker is None or each.marker.evaluate(markers))
    return sorted({f"{each.name}{each.specifier}" for each in wanted if canonicalize_name(each.name) not in present})


def _run(command: list[str]) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed: {' '.join(command)}")
