"""What the hub saw while it simulated a run. A run's page is drawn from it, and a rival's pace is read from it."""

from msgspec import Struct

from redmire.storage.tape import Landmark

REPORT_VERSION = 1
KILL_CELL = 32  # Kills are counted in squares with sides of this many world units.
HIGHLIGHT_SECONDS = 8


class FinalBuild(Struct, frozen=True):
    """What a player held at the end, by content id."""

    trooper: str
    guns: list[tuple[str, int]]  # Each has its level, which is 0 in a mode where guns have none.
    mounts: list[tuple[str, int]]  # Each has its tier.
    perks: dict[str, int]
    wares: dict[str, int]


class SiteMap(Struct):
    """One arena of the run. Only an expedition has several."""

    arena: str  # This is empty for an open field.
    ground: str
    width: int
    height: int
    tiles: list[str]  # Each row has a digit for each `Tile`, as they were at the start.
    paths: list[list[tuple[int, int]]] = []  # Each player has a point for every half second.
    kills: list[tuple[int, int, int]] = []  # Each is a column, a row and a count.


class RunReport(Struct, frozen=True):
    format: int
    # These three have a value for the start, one for each whole second, and one for the end.
    scores: list[int]
    kills: list[int]
    progress: list[float]  # This is the share of a quest that is done.
    builds: list[FinalBuild]
    sites: list[SiteMap]
    landmarks: list[Landmark]
    highlight: int  # The stretch of HIGHLIGHT_SECONDS with the most kills begins at this second.
