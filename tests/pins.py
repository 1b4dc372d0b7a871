"""Released replays, and a fingerprint of how a run goes that reads only what any release will have."""

import json
import zlib
from pathlib import Path

import numpy as np

RELEASED = Path(__file__).parent / "storage" / "released"
REPLAYS = {path.relative_to(RELEASED).as_posix(): path for path in sorted(RELEASED.rglob("*.replay"))}
FINGERPRINTS = RELEASED / "fingerprints.json"
_WATCHED = {
    "players": ("x", "y", "health", "ammo", "xp"),
    "creatures": ("uid", "x", "y", "health"),
    "projectiles": ("x", "y"),
    "pickups": ("x", "y", "index"),
}


def fingerprint(run, so_far=0):
    for pool, fields in _WATCHED.items():
        for field in fields:
            so_far = zlib.crc32(getattr(run.world, pool)[field].astype(np.float64).tobytes(), so_far)
    return so_far


def pinned_fingerprints():
    """By replay: `fingerprint` chained over every half second, as the release that recorded it gave it."""
    return json.loads(FINGERPRINTS.read_text())
