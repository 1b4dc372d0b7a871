"""Where compiled kernels are kept. Each has a folder with a seal, since damaged machine code would crash the game.

They are compiled into the user's cache. The portable zip also ships a copy, which is used if all of it is sound.
"""

import functools
import hashlib
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import platformdirs

PACKAGE = Path(__file__).parents[2]
SHIPPED = Path(sys.prefix, "redmire-kernels")
# Numba looks only at the file of the cached function itself, so the folder's name covers the rest.
KERNEL_SOURCES = (
    "sim/kernels/**/*.py",
    "sim/kinds.py",
    "sim/dtypes.py",
    "sim/header.py",
    "sim/inputs.py",
    "sim/specks.py",
    "sim/tiles.py",
    "content/fields.py",
    "content/mechanisms.py",
    "content/schema.py",
    "content/powers.py",
    "content/expedition.py",
    "content/attacks.py",
    "content/choices.py",
)
_SEAL, _COMPLETE = "seal", "complete"


@functools.cache
def cache_folder() -> Path:
    """The folder for this version of the kernels, as these libraries compile it for this CPU."""
    from importlib.metadata import version  # slow to import, so kept off the start-up path

    libraries = [version(name) for name in ("numba", "llvmlite", "numpy")]
    digest = hashlib.sha256(repr((sys.version, libraries, _target_cpu())).encode())
    for pattern in KERNEL_SOURCES:
        for source in sorted(PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    return platformdirs.user_cache_path("redmire", appauthor=False) / "kernels" / digest.hexdigest()[:16]


def shipped_folder() -> Path:
    """It has the cache folder's name, so kernels that were made from other source or libraries are not found."""
    return SHIPPED / cache_folder().name


@functools.cache
def is_shipped() -> bool:
    """Whether the simulation loads from the shipped kernels."""
    return _is_whole(shipped_folder())


def _target_cpu() -> tuple[str, str, str]:
    """The system, CPU and features that Numba compiles for. It loads no cached code that was made for others.

    This follows Numba's rules and asks LLVM, because importing Numba itself takes many times as long.
    """
    from llvmlite import binding as llvm

    name = os.environ.get("NUMBA_CPU_NAME", "")
    features = os.environ.get("NUMBA_CPU_FEATURES", "" if name.lower() == "generic" else None)
    if features is None:
        features = os.environ.get("NUMBA_ENABLE_AVX", "")
        with suppress(RuntimeError):  # LLVM cannot list the features of every CPU
            features += llvm.get_host_cpu_features().flatten()
    return llvm.get_process_triple(), name or llvm.get_host_cpu_name(), features


def is_writable() -> bool:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=cache_folder(), buffering=0) as probe:
            probe.write(b"room")
    except OSError:
        return False
    return True


def is_complete() -> bool:
    """Whether the simulation loads without compiling."""
    return is_shipped() or _is_whole(cache_folder())


def _is_whole(folder: Path) -> bool:
    try:
        names = (folder / _COMPLETE).read_text(encoding="ascii").split()
    except (OSError, ValueError):
        return False
    return bool(names) and all(CacheEntry(folder / name).is_sealed() for name in names)


def mark_complete() -> None:
    names = sorted(seal.parent.name for seal in cache_folder().glob(f"sim.*/{_SEAL}"))
    (cache_folder() / _COMPLETE).write_text("\n".join(names), encoding="ascii")


class CacheEntry:
    """One kernel's files. The last five methods make it a cache locator of Numba's."""

    def __init__(self, folder: Path, source: str = "") -> None:
        self._folder, self._source = folder, source

    def is_sealed(self) -> bool:
        try:
            return (self._folder / _SEAL).read_bytes() == self._digest()
        except OSError:
            return False

    def clear(self) -> bool:
        """False if what was there still is."""
        shutil.rmtree(self._folder, ignore_errors=True)
        return not self._folder.exists()

    def seal(self) -> None:
        with suppress(OSError):
            (self._folder / _SEAL).write_bytes(self._digest())

    def _digest(self) -> bytes:
        return " ".join(str(zlib.crc32(file.read_bytes())) for file in sorted(self._folder.glob("*.nb?"))).encode()

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Self:
        name = f"{function.__module__.removeprefix('redmire.')}.{function.__name__}"
        shipped = cls(shipped_folder() / name, source)
        return shipped if is_shipped() and shipped.is_sealed() else cls(cache_folder() / name, source)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> int:
        """Not its date, which a copy or a checkout changes."""
        return zlib.crc32(Path(self._source).read_bytes())

    def get_disambiguator(self) -> str:
        return "kernel"
