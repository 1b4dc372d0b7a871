"""The options with which one replay is being watched."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from redmire.ranking import Ranking
from redmire.states.ids import State


@dataclass
class ViewOptions:
    path: Path = Path()
    way_out: State = State.REPLAYS
    names: Sequence[str] = ()
    ranking: Ranking | None = None
    hud: bool = True
    controls: bool = True
    start: int | None = None  # This is where the marked range starts.
    end: int | None = None
    wanted: int | None = None  # The timeline is on its way to this tick.
    scrubbing: bool = False
