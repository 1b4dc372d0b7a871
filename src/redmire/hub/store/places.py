"""Finds a score's place on a board of any size without counting the rows above it.

A board's entries are tallied on eight levels. Level 0 has a bucket for each sort key, and a bucket on each further
level covers 64 of the level below. So the entries before a key are in at most 63 buckets of each level.
"""

from sqlalchemy import Connection, bindparam, delete, func, insert, select, union_all, update

from redmire.hub.store.schema import tallies

BITS, LEVELS = 6, 8
LARGEST_KEY = 2 ** (BITS * LEVELS - 1) - 1

_BUCKETS_BEFORE = union_all(
    *(
        select(tallies.c.entries).where(
            tallies.c.board_id == bindparam("board"),
            tallies.c.level == level,
            tallies.c.bucket >= bindparam(f"first_{level}"),
            tallies.c.bucket < bindparam(f"own_{level}"),
        )
        for level in range(LEVELS)
    )
).subquery()
_ENTRIES_BEFORE = select(func.coalesce(func.sum(_BUCKETS_BEFORE.c.entries), 0))


def buckets_of(sort_key: int) -> list[int]:
    """Return the key's bucket on each level."""
    return [(sort_key + LARGEST_KEY) >> (BITS * level) for level in range(LEVELS)]


def place_of(connection: Connection, board_id: int, sort_key: int) -> int:
    bounds = {"board": board_id}
    for level, bucket in enumerate(buckets_of(sort_key)):
        bounds |= {f"first_{level}": bucket >> BITS << BITS, f"own_{level}": bucket}
    return int(connection.execute(_ENTRIES_BEFORE, bounds).scalar_one()) + 1


def tally(connection: Connection, board_id: int, sort_key: int, change: int) -> None:
    """Count one entry in, or with a change of -1 out."""
    for level, bucket in enumerate(buckets_of(sort_key)):
        own = (tallies.c.board_id == board_id) & (tallies.c.level == level) & (tallies.c.bucket == bucket)
        changed = update(tallies).where(own).values(entries=tallies.c.entries + change).returning(tallies.c.entries)
        if (left := connection.scalar(changed)) is None:
            connection.execute(insert(tallies).values(board_id=board_id, level=level, bucket=bucket, entries=change))
        elif not left:
            connection.execute(delete(tallies).where(own))
