"""The name by which a run, a score table and a replay know one version of a map."""

import hashlib
from typing import NamedTuple

SHIPPED, OWN = "game", "own"
_PARTS = 4


class MapKey(NamedTuple):
    """It is stored as its four parts with `/` between."""

    origin: str  # This is SHIPPED, OWN, or what `origin_of` gives for a hub.
    id: str  # This is the mod's id, or the map's number on its hub.
    version: int  # A hub counts a map's versions from 1. Other maps have 0.
    digest: str

    @classmethod
    def of(cls, text: str) -> "MapKey":
        """A text that is no key, as in a hand-made replay, gives one that no map has."""
        parts = text.split("/")
        if len(parts) == _PARTS and parts[2].isascii() and parts[2].isdecimal() and len(parts[2]) < 10:
            return cls(parts[0], parts[1], int(parts[2]), parts[3])
        return cls("", text, 0, "")

    @property
    def family(self) -> str:
        """All versions of a map have this in common."""
        return f"{self.origin}/{self.id}"

    @property
    def is_from_a_hub(self) -> bool:
        return self.origin not in ("", SHIPPED, OWN)

    def __str__(self) -> str:
        return "/".join(map(str, self))


def origin_of(hub_url: str) -> str:
    """A replay does not tell the address of its player's hub, so this is a hash."""
    return hashlib.sha256(hub_url.encode()).hexdigest()[:12]
