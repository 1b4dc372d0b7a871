"""The benchmark runs and reports. No figure is judged here."""

import json

import pytest
from driving import redmire
from typer.testing import CliRunner

from redmire.cli.main import cli


def test_without_frames_it_times_only_the_tick():
    figures = json.loads(CliRunner().invoke(cli, ["bench", "--creatures", "50", "--json", "--no-frames"]).stdout)
    assert (figures["creatures"], figures["ticks_per_s"] > 0, "frame_prepare_ms" in figures) == (50, True, False)


@pytest.mark.slow
def test_bench_reports_its_figures():
    figures = json.loads(redmire("bench", "--creatures", 50, "--json", "--walls", "--threads", 2).stdout)
    assert figures["creatures"] == 50
    assert {"checksum", "ticks_per_s", "tick_p99_ms", "frame_prepare_ms", "peak_memory_mb"} <= figures.keys()
