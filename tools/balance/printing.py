"""Markdown tables."""

from redmire.sim.header import TICKS_PER_SECOND


def clock(ticks: float) -> str:
    minutes, seconds = divmod(round(ticks / TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")
