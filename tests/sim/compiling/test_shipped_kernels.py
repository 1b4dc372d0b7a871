"""Kernels that come with the game, as in the portable zip. One small kernel stands in for the simulation's."""

import importlib.util
import os
import runpy
import shutil
import sys

import pytest

from redmire.cli import doctor
from redmire.sim.compiling import kernel_cache
from redmire.sim.kernels.core.jit import kernel

MODULE = "redmire.sim.sums"
SOURCE = "def double(x: int) -> int:\n    return 2 * x\n\n\ndef triple(x: int) -> int:\n    return 3 * x\n"


@pytest.fixture
def move_to(monkeypatch):
    """Gives the game another folder and another user, and forgets what it had found out."""

    def move(game, cache, build="build"):
        monkeypatch.setattr(kernel_cache, "SHIPPED", game / "kernels")
        monkeypatch.setattr(kernel_cache, "cache_folder", lambda: cache / build)
        kernel_cache.is_shipped.cache_clear()

    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield move
    sys.modules.pop(MODULE, None)
    kernel_cache.is_shipped.cache_clear()


@pytest.fixture
def game(tmp_path, move_to):
    """A game's folder that was built in one place, and unzipped in another with other file times."""
    (built := tmp_path / "built").mkdir()
    (built / "sums.py").write_text(SOURCE)
    move_to(built, tmp_path / "builder")
    assert load(built) == (42, "compiled")
    kernel_cache.mark_complete()
    runpy.run_module("tools.portable.ship_kernels", run_name="__main__")
    shutil.rmtree(tmp_path / "builder")
    unzipped = built.rename(tmp_path / "Zoë's games")
    for path in unzipped.rglob("*"):
        os.utime(path, (1e9, 1e9))
    move_to(unzipped, tmp_path / "cache")
    return unzipped


def load(game, name="double"):
    spec = importlib.util.spec_from_file_location(MODULE, game / "sums.py")
    module = sys.modules[MODULE] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    made = kernel(getattr(module, name))
    return made(21), "compiled" if made.stats.cache_misses else "loaded"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def report():
    return "\n".join(f"{name}: {value}" for name, value in doctor._kernels())


def test_shipped_kernels_load_in_another_place_and_nothing_is_written(game, tmp_path):
    before = contents(tmp_path)
    assert (kernel_cache.is_complete(), load(game)) == (True, (42, "loaded"))
    assert contents(tmp_path) == before
    assert report() == f"Kernels: {game / 'kernels/build'} (shipped with the game)"


def test_a_kernel_that_was_not_shipped_goes_into_the_cache(game):
    before = contents(game)
    assert [load(game, "triple"), load(game, "triple")] == [(63, "compiled"), (63, "loaded")]
    assert contents(game) == before


@pytest.mark.parametrize("name", ["*.nbc", "*.nbi", "seal", "complete"])
def test_damaged_kernels_are_left_alone_and_compiled_into_the_cache(game, name):
    (file,) = game.rglob(name)
    file.write_bytes(file.read_bytes()[:-3] + b"\xff\0\0")
    before = contents(game)
    assert (kernel_cache.is_complete(), load(game)) == (False, (42, "compiled"))
    kernel_cache.mark_complete()
    assert (kernel_cache.is_complete(), load(game)) == (True, (42, "loaded"))
    assert contents(game) == before
    assert "(compiled)" in report() and "but damaged" in report()


def test_the_kernels_of_another_build_are_not_used(game, tmp_path, move_to):
    move_to(game, tmp_path / "cache", build="newer")
    assert (kernel_cache.is_complete(), load(game)) == (False, (42, "compiled"))
    assert "(to be compiled)" in report() and "made for other code" in report()
