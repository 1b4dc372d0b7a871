"""One hub, as this player knows it. Its methods wait for the network, so the frame's thread never calls them."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from redmire.hub_api.messages import HubPlayer
from redmire.storage.player_key import secret_in

if TYPE_CHECKING:
    from redmire.hub_api.client import HubClient


class HubContact:
    """Its methods raise HubAway, Refusal, or ResourceError for a key file that cannot be used."""

    def __init__(self, url: str, home: Path, wished_name: Callable[[], str]) -> None:
        self.url = url
        self.known_as: HubPlayer | None = None  # Any thread may read this.
        self._home, self._wished_name = home, wished_name
        self._client: HubClient | None = None
        self._making_client = threading.Lock()

    @property
    def client(self) -> "HubClient":
        # Imported here so that a game without a hub never loads an HTTP client or cryptography.
        from redmire.hub_api.client import HubClient
        from redmire.net.identity import Identity

        with self._making_client:
            self._client = self._client or HubClient(self.url, Identity(secret_in(self._home)))
        return self._client

    def me(self) -> HubPlayer:
        return self.known_as or self.join()

    def join(self) -> HubPlayer:
        """Ask the hub who this key is. It takes in a key that is new to it."""
        self.known_as = self.client.join(self._wished_name())
        return self.known_as

    def rename(self, name: str) -> HubPlayer:
        self.me()
        self.known_as = self.client.rename(name)
        return self.known_as
