"""What Windows does differently, acted out: NUL that claims to be a terminal, and a coarse thread clock."""

import ctypes
import sys
from types import SimpleNamespace

import pytest

from redmire.bench import measure
from redmire.frontends import tty


@pytest.mark.parametrize("is_console", [False, True])
def test_only_a_real_console_prompts_and_takes_colour(monkeypatch, is_console):
    kernel32 = SimpleNamespace(GetConsoleMode=lambda *_: is_console, SetConsoleMode=lambda *_: is_console)
    monkeypatch.setattr(tty, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    stream = SimpleNamespace(isatty=lambda: True, fileno=lambda: 0)
    assert (tty.is_terminal(stream), tty.takes_colour(stream)) == (is_console, is_console)


@pytest.mark.parametrize(("cpu", "expected"), [(0, 0.002), (0.0156, 0.002), (0.001, 0.001)])
def test_the_bench_times_a_frame_that_is_shorter_than_the_thread_clocks_step(monkeypatch, cpu, expected):
    clocks = SimpleNamespace(thread_time=iter([0, cpu]).__next__, perf_counter=iter([0, 0.002]).__next__)
    monkeypatch.setattr(measure, "time", clocks)
    assert measure._cpu_time(list) == expected
