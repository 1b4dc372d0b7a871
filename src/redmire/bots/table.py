"""The table that `redmire bot` prints."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from redmire.storage.summary import Summary

_OUTCOMES = {"won": "won", "died": "died", "running": "reached the limit"}
_FIGURES: dict[str, Callable[[Summary], float]] = {
    "seconds": lambda result: result.seconds,
    "score": lambda result: result.score,
    "kills": lambda result: result.kills,
    "level": lambda result: result.level,
    "accuracy %": lambda result: 100 * result.accuracy,
}


def seed_rows(results: Mapping[int, Summary]) -> str:
    rows = [
        [
            str(seed),
            _OUTCOMES[result.outcome],
            *(_number(figure(result)) for figure in _FIGURES.values()),
            result.weapon,
        ]
        for seed, result in results.items()
    ]
    return _aligned([["seed", "outcome", *_FIGURES, "weapon"], *rows])


def overview(name: str, results: Mapping[int, Summary]) -> str:
    """Return the outcomes, then each figure's spread over the seeds. `error` is the mean's standard error."""
    counts = Counter(result.outcome for result in results.values())
    outcomes = ", ".join(f"{counts[outcome]} {word}" for outcome, word in _OUTCOMES.items() if counts[outcome])
    rows = [["", "mean", "error", "least", "25%", "median", "75%", "most"]]
    for label, figure in _FIGURES.items():
        values = [figure(result) for result in results.values()]
        error = f"{statistics.stdev(values) / math.sqrt(len(values)):,.1f}" if len(values) > 1 else "-"
        spread = np.percentile(values, [0, 25, 50, 75, 100])
        rows.append([label, f"{statistics.mean(values):,.1f}", error, *(f"{value:,.1f}" for value in spread)])
    seeds = sorted(results, key=lambda seed: results[seed].ticks)
    return f"{name}: {outcomes}. Shortest: seed {seeds[0]}; longest: seed {seeds[-1]}\n{_aligned(rows)}"


def _number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)
