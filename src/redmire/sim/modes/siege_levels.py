"""The levels that upgrades take a sentry through."""

from collections.abc import Iterable, Mapping

from redmire.content.schema import AllyKind


def line_of(allies: Mapping[str, AllyKind], first: str) -> list[str]:
    """Return an ally and its upgrades."""
    line = [first]
    while (upgrade := allies[line[-1]].upgrade) and upgrade not in line:
        line.append(upgrade)
    return line


def levels_of(allies: Mapping[str, AllyKind], builds: Iterable[str]) -> dict[str, tuple[int, int]]:
    """Return the level and the highest level of each ally that is in a line of upgrades."""
    lines = [line for first in builds if len(line := line_of(allies, first)) > 1]
    return {name: (level, len(line)) for line in lines for level, name in enumerate(line, 1)}
