"""A run's checksum. Replays store it, so what it covers is listed here and may never change for a part that exists.

A field that is left out soon shows in those that are in. A later mechanism adds a part that only its runs have.
"""

import zlib
from collections.abc import Mapping

import numpy as np

from redmire.sim.dtypes import Records

_RELEASE = ("active", "spawned")
CHECKED = {
    "status": ("ticks", "outcome", "random", "time", "god", "friendly_fire", "kills", "shots", "hits", "points"),
    "players": ("x", "y", "aim_x", "aim_y", "health", "weapon", "ammo", "level", "xp", "perks_due", "kills"),
    "powers": ("stacks", "timers"),
    "creatures": ("uid", "kind", "x", "y", "health"),
    "projectiles": ("x", "y", "damage"),
    "pickups": ("kind", "index", "x", "y", "time_left"),
    "table": ("skipped", "begun"),
    "table_waves": _RELEASE,
    "streams": ("owed", "spawned"),
    "set_pieces": ("level",),
    "set_piece_waves": _RELEASE,
    "surge": ("size", "owed", "number"),
    "typing": ("letters",),
    "words": ("bearer",),
    "allies": ("kind", "x", "y", "health", "alive"),
    "waiting": ("kind", "count"),
    "tiles": ("kind", "health"),
    "siege": ("number", "fighting", "spawned", "scrap"),
    "marks": ("x", "y", "time_left"),
    "coins": ("x", "y", "value"),
    "expedition": ("number", "phase", "site"),
    "offers": ("kind", "index", "price", "locked"),
    "purses": ("money", "mount_count"),
}


def checksum_of(parts: Mapping[str, Records], power_count: int) -> str:
    """8 hex digits. Values count as doubles, so a field may change its type or its place."""
    columns = {name: {field: records[field] for field in CHECKED.get(name, ())} for name, records in parts.items()}
    columns["powers"] = {field: parts["players"][field][:, :power_count] for field in CHECKED["powers"]}
    if "expedition" in parts:
        columns["purses"] = {field: parts["players"][field] for field in CHECKED["purses"]}
    checksum = 0
    for name in CHECKED:
        for column in columns.get(name, {}).values():
            checksum = zlib.crc32(np.ascontiguousarray(column, "<f8").data, checksum)
    return f"{checksum:08x}"
