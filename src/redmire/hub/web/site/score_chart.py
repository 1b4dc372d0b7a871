"""The geometry of a run's chart. Positions are percentages, so that the chart fits any width."""

import math
from typing import NamedTuple

from redmire.hub_api.report import RunReport
from redmire.languages.formats import numeral
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.summary import Summary, clock_text, tick_text
from redmire.storage.tape import Landmark
from redmire.ui.wording.names import landmark_title

_MOST_POINTS, _MOST_LEVELS, _MOST_OTHER_MARKS = 300, 40, 20
_MOST_STEPS = 4
_TIME_STEPS = 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800


class ChartMark(NamedTuple):
    x: float
    y: float
    kind: str
    time: str
    title: str


class ScoreChart(NamedTuple):
    line: str
    values: list[tuple[float, str]]
    times: list[tuple[float, str]]
    marks: list[ChartMark]


def chart_of(report: RunReport, result: Summary) -> ScoreChart:
    """A score that is a time would give a straight line, so such a run's chart shows its kills."""
    series, length = report.kills if result.timed else report.scores, max(result.seconds, 1)
    step = _round_step(max(series) / _MOST_STEPS)
    top, last = max(math.ceil(max(series) / step), 1) * step, len(series) - 1

    def x_of(second: float) -> float:
        return round(100 * min(second / length, 1), 1)

    def y_of(value: float) -> float:
        return round(100 - 100 * max(value, 0) / top, 1)

    def mark_of(mark: Landmark) -> ChartMark:
        second = mark.tick / TICKS_PER_SECOND
        before, after = series[min(int(second), last)], series[min(int(second) + 1, last)]
        y = y_of(before + (after - before) * (second % 1))
        return ChartMark(x_of(second), y, mark.kind, tick_text(mark.tick), landmark_title(mark))

    seconds = *range(0, last, math.ceil(len(series) / _MOST_POINTS)), last
    time_step = next((each for each in _TIME_STEPS if length / each <= _MOST_STEPS + 1), 3600)
    levels = _thinned([mark for mark in report.landmarks if mark.kind == "level"], _MOST_LEVELS)
    others = _thinned([mark for mark in report.landmarks if mark.kind != "level"], _MOST_OTHER_MARKS)
    return ScoreChart(
        line=" ".join(f"{x_of(second):g},{y_of(series[second]):g}" for second in seconds),
        values=[(y_of(value), _short(value)) for value in range(0, top + 1, step)],
        times=[(x_of(second), clock_text(second)) for second in range(0, int(length) + 1, time_step)],
        marks=[mark_of(mark) for mark in sorted(levels + others, key=lambda mark: mark.tick)],
    )


def _round_step(least: float) -> int:
    power = 10 ** int(math.log10(max(least, 1)))
    return int(next(each * power for each in (1, 2, 5, 10) if each * power >= least))


def _short(value: int) -> str:
    for unit, suffix in ((10**9, "G"), (10**6, "M"), (1000, "k")):
        if value >= unit:
            return numeral(value / unit, "g") + suffix
    return str(value)


def _thinned(marks: list[Landmark], most: int) -> list[Landmark]:
    """The last one is always kept."""
    return marks[:: -max(math.ceil(len(marks) / most), 1)][::-1]
