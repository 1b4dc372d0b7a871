"""Loading the kernels in the background, each time in a fresh process."""

import os
import subprocess
import sys
import textwrap

import pytest

import redmire.sim.run  # noqa: F401  (fills the cache)

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME")


def python(code, **environment):
    """What the code printed. It must end cleanly and in silence."""
    command = [sys.executable, "-c", textwrap.dedent(code)]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=600, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.slow
def test_numba_waits_for_the_loader_and_nothing_compiles_once_it_is_ready():
    code = """
        import sys
        from redmire.content.builtin import builtin_content
        from redmire.sim import commands, dtypes, header, inputs
        from redmire.sim.compiling import loader
        kernels = loader.KernelLoader()
        print("numba" in sys.modules, kernels.ready, kernels.wait())
        from numba.core import event
        with event.install_recorder("numba:compile") as compiles:
            from redmire.sim.autopilot.player import Autopilot
            from redmire.sim.run import Run
            for mode in ("survival", "typo"):
                run = Run(header.RunHeader(mode, words=("a",)), builtin_content())
                run.apply(commands.Give("nuke"))
                Autopilot(run).play(10)
        print(len(compiles.buffer))
    """
    assert python(code) == ["False", "False", "True", "0"]


def cache_on(cpu=None, features=None, **environment):
    """The cache's name and whether it is complete, on this machine or on one with another CPU."""
    code = f"""
        import os, sys
        from llvmlite import binding
        from redmire.sim.compiling import kernel_cache
        if "NUMBA_CPU_NAME" not in {environment!r}:
            os.environ.pop("NUMBA_CPU_NAME", None)  # The portable zip's Python sets it.
        if {cpu!r}:
            binding.get_host_cpu_name = lambda: {cpu!r}
        if {features!r}:
            binding.get_host_cpu_features = lambda: binding.FeatureMap({features!r})
        print(kernel_cache.cache_folder().name, kernel_cache.is_complete(), "numba" in sys.modules)
    """
    name, complete, numba_imported = python(code, **environment)
    assert numba_imported == "False"
    return name, complete == "True"


@pytest.fixture
def native(monkeypatch):
    for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.slow
def test_kernels_built_for_one_cpu_do_not_count_for_another(native):
    others = [
        cache_on(cpu="i486"),
        cache_on(features={"mmx": True}),
        cache_on(NUMBA_CPU_NAME="i486", NUMBA_CPU_FEATURES="+mmx"),
        cache_on(NUMBA_CPU_FEATURES="-mmx"),
        cache_on(cpu="i486", NUMBA_ENABLE_AVX="0"),
    ]
    assert not any(complete for _, complete in others)
    assert len({name for name, _ in [cache_on(), *others]}) == len(others) + 1


def test_generic_kernels_count_on_every_cpu(native):
    assert cache_on(NUMBA_CPU_NAME="generic") == cache_on("i486", {"mmx": True}, NUMBA_CPU_NAME="generic")


QUIT_WHILE_LOADING = """
    import sys, time
    from redmire.sim.compiling.loader import KernelLoader
    loader = KernelLoader()
    loader.start()
    while not ({until}):
        time.sleep(0.01)
    print(loader.ready)
"""


@only_linux
def test_quitting_during_a_first_compile_stops_the_child(tmp_path):
    children = "(children := open(f'/proc/self/task/{loader._thread.native_id}/children').read().split())"
    code = QUIT_WHILE_LOADING.format(until=children) + "    print(children[0], 'numba' in sys.modules)"
    ready, child, numba_imported = python(code, XDG_CACHE_HOME=str(tmp_path))
    assert (ready, numba_imported) == ("False", "False")
    with pytest.raises(ProcessLookupError):
        os.kill(int(child), 0)


@only_linux
@pytest.mark.slow
def test_quitting_while_compiling_without_a_cache_is_clean(tmp_path):
    (tmp_path / "file").touch()
    code = QUIT_WHILE_LOADING.format(until="'redmire.sim.kernels.core.spawning' in sys.modules and not time.sleep(0.5)")
    assert python(code, XDG_CACHE_HOME=str(tmp_path / "file")) == ["False"]


@pytest.mark.slow
@only_linux
def test_a_kernel_works_whatever_is_wrong_with_the_cache_and_is_rebuilt_only_once(tmp_path):
    (tmp_path / "doubling.py").write_text("def double(x: int) -> int:\n    return 2 * x\n")
    code = """
        import resource, doubling
        from redmire.sim.compiling.kernel_cache import cache_folder
        from redmire.sim.kernels.core.jit import kernel

        def load():
            double = kernel(doubling.double)
            print(double(21), "compiled" if double.stats.cache_misses else "loaded")

        def spoil(ending, change):
            (file,) = cache_folder().rglob(f"*.{ending}")
            file.write_bytes(change(file.read_bytes()))

        def limit_files(size):
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        limit_files(100), load(), limit_files(resource.RLIM_INFINITY), load()
        spoil("nbc", lambda data: data[:500] + bytes(1000) + data[1500:]), load(), load()
        spoil("nbi", lambda data: b""), load(), load()
        limit_files(0), load()
    """
    environment = {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    shown = python(code, **environment, PYTHONDONTWRITEBYTECODE="1")
    assert set(shown[::2]) == {"42"}
    assert shown[1::2] == ["compiled", "compiled", "compiled", "loaded", "compiled", "loaded", "loaded"]
    assert not (tmp_path / "__pycache__").exists()
