"""What a siege's score is made of, and which stars it earns."""

from typing import NamedTuple

from redmire.content.mechanisms import SiegeScoring


class SiegeFeats(NamedTuple):
    """What the players have done so far."""

    is_won: bool
    waves: float  # The wave that is being fought counts by the share of it that has fallen.
    lowest_health: float  # This is the least share of its health that a vital ally has had.
    seconds: float
    early_calls: int
    early_seconds: float  # The calls cut this much off the breaks.


class ScoreParts(NamedTuple):
    waves: int
    early: int
    health: int
    time: int


class Stars(NamedTuple):
    won: bool
    health: bool
    time: bool


def score_of(feats: SiegeFeats, scoring: SiegeScoring) -> ScoreParts:
    """Only a win gets points for health and time, or losing at once would pay."""
    return ScoreParts(
        waves=int(scoring.wave * feats.waves),
        early=int(scoring.early * feats.early_seconds),
        health=int(scoring.health * feats.lowest_health) * feats.is_won,
        time=int(scoring.time * max(scoring.slowest - feats.seconds, 0)) * feats.is_won,
    )


def stars_of(feats: SiegeFeats, scoring: SiegeScoring) -> Stars:
    return Stars(
        won=feats.is_won,
        health=feats.is_won and feats.lowest_health >= scoring.star_health,
        time=feats.is_won and feats.seconds < scoring.star_time,
    )
