"""Lays out the portable folder and zips it."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from PIL import Image

from redmire.resources.files import replacing
from tools.environment import ROOT
from tools.foreign import PYTHON, WINDOWS, fetch_conda, fetch_wheels, project
from tools.portable.launcher import launcher
from tools.portable.licences import write_licences
from tools.wine import need_wine, on_drive, run_in_wine

HERE = Path(__file__).parent
FOLDER = "Redmire"
# Later ones import pydantic-core, which Wine 8 cannot load, and then the zip could not be tried.
_TYPER = "typer<0.29"
# Python runs this line at each start, before Numba reads the variable. Generic code suits every x86-64 CPU.
_GENERIC_CPU = 'import os; os.environ.setdefault("NUMBA_CPU_NAME", "generic")\n'
_UNUSED = (
    "*.pdb",
    "**/__pycache__",
    "DLLs/_test*",
    "DLLs/_tkinter.pyd",
    "tcl*.dll",
    "tk*.dll",
    *(f"Lib/{name}" for name in ("ensurepip", "idlelib", "lib2to3", "test", "tkinter", "turtledemo", "venv")),
    "Lib/site-packages/pygame/docs",
    "Lib/site-packages/pygame/examples",
    "Lib/site-packages/*/tests",
    "Lib/site-packages/numpy/*/tests",
    "Lib/site-packages/numba/*/tests",
    "Lib/site-packages/*.dist-info/direct_url.json",  # It names the builder's folders.
)


def build() -> Path:
    if sys.platform != "win32":
        need_wine()
    target = ROOT / "dist" / f"redmire-{project()['version']}-windows.zip"
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _lay_out(scratch / FOLDER, scratch)
        print("Zipping", flush=True)
        with (
            replacing(target) as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as out,
        ):
            for path in sorted((scratch / FOLDER).rglob("*")):
                if path.is_file():
                    out.write(path, path.relative_to(scratch))
    return target


def _lay_out(folder: Path, scratch: Path) -> None:
    python, conda, launchers = folder / "python", scratch / "conda", scratch / "launchers"
    site = python / "Lib/site-packages"
    print("Fetching Python and the wheels", flush=True)
    fetch_conda(WINDOWS.conda, conda, f"python={PYTHON}")
    _copy_python(conda, python)
    fetch_wheels(WINDOWS, site, [str(ROOT), _TYPER])
    fetch_wheels(WINDOWS, launchers, ["distlib"])
    print("Gathering the licences", flush=True)
    write_licences(folder / "licences", conda, [site, launchers], scratch)
    print("Compiling the kernels", flush=True)
    (site / "generic-cpu.pth").write_text(_GENERIC_CPU, "utf-8")
    _compile_kernels(python / "python.exe", scratch)
    for path in [path for pattern in _UNUSED for path in python.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

    icon = Image.open(ROOT / "src/redmire/assets/ui/icon.png")
    # The game's children run the same pythonw.exe, so none of them opens a console either.
    for name, stub, interpreter, script in (
        ("Redmire.exe", "w64.exe", "pythonw.exe", HERE / "without_console.py"),
        ("redmire-cli.exe", "t64.exe", "python.exe", site / "redmire/__main__.py"),
    ):
        program = (launchers / "distlib" / stub).read_bytes()
        (folder / name).write_bytes(launcher(program, icon, rf"python\{interpreter}", script.read_bytes()))
    (folder / "README.txt").write_text((HERE / "texts/README.txt").read_text("utf-8"), "utf-8", newline="\r\n")
    shutil.copytree(ROOT / "docs", folder / "manual")


def _compile_kernels(python: Path, scratch: Path) -> None:
    """Compiled kernels fit only the Python and the libraries that made them, so the zip's own must do it."""
    script = HERE / "ship_kernels.py"
    if sys.platform == "win32":
        compiled = subprocess.call([python, script], env=os.environ | {"NUMBA_CPU_NAME": "generic"}) == 0
    else:
        compiled = run_in_wine(scratch / "wine", python, on_drive(script), NUMBA_CPU_NAME="generic")
    if not compiled:
        sys.exit("The zip's Python could not compile the kernels.")


def _copy_python(conda: Path, python: Path) -> None:
    for name in ("DLLs", "Lib"):
        shutil.copytree(conda / name, python / name, ignore=shutil.ignore_patterns("site-packages"))
    # Beside python.exe the libraries are found without conda's changes to the PATH.
    for pattern in ("Library/bin/*.dll", "*.dll", "python*.exe"):
        for path in conda.glob(pattern):
            shutil.copy2(path, python)
    # With these Python looks only in its own folder, whatever other Python or PYTHONPATH the player has.
    for name in ("python._pth", "pythonw._pth"):
        (python / name).write_text("DLLs\nLib\nLib/site-packages\nimport site\n", "utf-8")
