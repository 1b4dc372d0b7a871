"""The name by which a run, a score table and a replay know one version of a map."""

import hashlib
import re
from typing import NamedTuple

SHIPPED, OWN = "game", "own"
_KEY = re.compile(r"([^/]+)/([^/]+)/([0-9]{1,18})/([0-9]{1,18})/([0-9a-f]{32})")


class MapKey(NamedTuple):
    """It is stored as its parts with `/` between. Only a hub's map has a `number` and a `hub_version`."""

    origin: str  # This is SHIPPED, OWN, or what `origin_of` gives for a hub.
    id: str  # This is the mod's id, or the map's id on its hub.
    number: int  # This counts the map's versions from 1.
    hub_version: int  # This is the version's id on its hub.
    digest: str

    @classmethod
    def of(cls, text: str) -> "MapKey":
        """A text that is no key gives one without an origin, which no map has."""
        if not (found := _KEY.fullmatch(text)):
            return cls("", text, 0, 0, "")
        return cls(found[1], found[2], int(found[3]), int(found[4]), found[5])

    @property
    def family(self) -> str:
        """All versions of a map have this in common."""
        return f"{self.origin}/{self.id}"

    def is_from(self, hub_url: str) -> bool:
        return self.origin == origin_of(hub_url) and self.id.isdecimal() and self.hub_version > 0

    def __str__(self) -> str:
        return "/".join(map(str, self))


def origin_of(hub_url: str) -> str:
    """A replay should not tell the address of its player's hub, so this is a hash."""
    return hashlib.sha256(hub_url.encode()).hexdigest()[:12]
