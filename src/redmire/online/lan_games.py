"""The list of games on the LAN. It sends nothing until it is opened, and nothing once it is closed."""

from concurrent.futures import Future

from redmire.console.errors import ConsoleError
from redmire.net.lan import GameSearch, LanListing
from redmire.net.network import Network, useful_hosts
from redmire.online.context import OnlineContext
from redmire.translation import translatable


class LanGames:
    def __init__(self, context: OnlineContext) -> None:
        self._context = context
        self.search: GameSearch | None = None

    def open(self) -> None:
        """Keep `search` up to date. Raises ConsoleError."""
        self.search = self.search or _search_on(self._context.network)

    def close(self) -> None:
        if self.search:
            self.search.close()
        self.search = None

    def look_once(self) -> Future[list[LanListing]]:
        """Both this and the future raise ConsoleError."""
        search = _search_on(self._context.network)

        def look() -> list[LanListing]:
            search.wait()
            search.close()
            if search.failure:
                raise ConsoleError(search.failure)
            return search.listings

        return self._context.network.in_background(look)


def _search_on(network: Network) -> GameSearch:
    if network.lan is None:
        raise ConsoleError(translatable("Looking for games on the LAN is turned off; ask the host for an invite"))
    return network.lan.search(useful_hosts(network.own_hosts()))
