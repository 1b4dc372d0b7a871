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
    return _aligned([["seed", "outcome", *_FIGURES, "weapon"], *_rows_by_seed(results)])


def seed_rows_of_all(bots: Mapping[str, Mapping[int, Summary]]) -> str:
    """Return each seed's runs one under another."""
    each = [[[seed, name, *rest] for seed, *rest in _rows_by_seed(results)] for name, results in bots.items()]
    rows = [row for of_a_seed in zip(*each, strict=True) for row in of_a_seed]
    return _aligned([["seed", "bot", "outcome", *_FIGURES, "weapon"], *rows])


def comparison(bots: Mapping[str, Mapping[int, Summary]]) -> str:
    """Return a row for each bot. The gap's error comes from the differences seed by seed."""
    first_name, first = next(iter(bots.items()))
    rows = [["bot", "won", "died", "limit", *_FIGURES, "score gap"]]
    for name, results in bots.items():
        counts = Counter(result.outcome for result in results.values())
        figures = [_mean([figure(result) for result in results.values()]) for figure in _FIGURES.values()]
        gap = _mean([result.score - first[seed].score for seed, result in results.items()], sign="+")
        rows.append(
            [name, *(str(counts[outcome]) for outcome in _OUTCOMES), *figures, "-" if results is first else gap]
        )
    seeds = list(first)
    played = f"Seed {seeds[0]}" if len(seeds) == 1 else f"Seeds {seeds[0]} to {seeds[-1]}, as mean (standard error)"
    return f"{played}. The score gap is to {first_name}.\n{_aligned(rows)}"


def overview(name: str, results: Mapping[int, Summary]) -> str:
    """Return the outcomes, then each figure's spread over the seeds. `error` is the mean's standard error."""
    counts = Counter(result.outcome for result in results.values())
    outcomes = ", ".join(f"{counts[outcome]} {word}" for outcome, word in _OUTCOMES.items() if counts[outcome])
    rows = [["", "mean", "error", "least", "25%", "median", "75%", "most"]]
    for label, figure in _FIGURES.items():
        values = [figure(result) for result in results.values()]
        spread = np.percentile(values, [0, 25, 50, 75, 100])
        rows.append([label, f"{statistics.mean(values):,.1f}", _error(values), *(f"{value:,.1f}" for value in spread)])
    seeds = sorted(results, key=lambda seed: results[seed].ticks)
    return f"{name}: {outcomes}. Shortest: seed {seeds[0]}; longest: seed {seeds[-1]}\n{_aligned(rows)}"


def _mean(values: Sequence[float], sign: str = "") -> str:
    return f"{statistics.mean(values):{sign},.1f}" + (f" ({_error(values)})" if len(values) > 1 else "")


def _error(values: Sequence[float]) -> str:
    return f"{statistics.stdev(values) / math.sqrt(len(values)):,.1f}" if len(values) > 1 else "-"


def _rows_by_seed(results: Mapping[int, Summary]) -> list[list[str]]:
    return [
        [
            str(seed),
            _OUTCOMES[result.outcome],
            *(_number(figure(result)) for figure in _FIGURES.values()),
            result.weapon,
        ]
        for seed, result in results.items()
    ]


def _number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)
