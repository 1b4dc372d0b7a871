"""How a run went."""

from typing import Literal, get_args

from redmire.sim.checking import Record

Outcome = Literal["running", "died", "won"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class RunResult(Record, frozen=True):
    """How a run went, for all players together."""

    outcome: Outcome
    ticks: int
    score: int  # as the mode counts it; time is in milliseconds
    kills: int
    shots: int  # projectiles fired; in Typ-o, words entered
    hits: int  # those of them that hit
    level: int  # the highest of any player
    weapon: str  # the id of the weapon held longest
    words_per_minute: float = 0.0  # Typ-o only; five letters count as a word
    accuracy: float = 0.0  # hits / shots, from 0 to 1
