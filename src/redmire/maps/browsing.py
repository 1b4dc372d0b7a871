"""One list of a hub's maps, which grows as the player turns its pages."""

from redmire.hub_api.maps import HubMap, HubMaps, MapOrder
from redmire.maps.fetching import listing_of
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.rivals.question import Question

_BATCH = 18


class HubListing:
    def __init__(self, link: HubLink) -> None:
        self._link, self._connection = link, link.connection
        self._question = Question[HubMaps](link)
        self._renewal = Question[tuple[int, HubMap | None]](link)
        self.show(None)

    def show(self, order: MapOrder | None, *, search: str = "", mine: bool = False, delay: int = 0) -> None:
        """Begin another list, or without an order none. `delay` is that of `Question.ask`."""
        self.maps: list[HubMap] = []
        self._order, self._search, self._mine = order, search, mine
        self._next: str | None = None
        self._question.drop()
        self._renewal.drop()
        self._fetch(None, delay)

    @property
    def is_loading(self) -> bool:
        return bool(self._link.url) and self._question.is_open and not self.trouble

    @property
    def trouble(self) -> str:
        return self._question.trouble

    def fetch_more(self) -> None:
        if self._next and not self._question.is_open:
            self._fetch(self._next)

    def renew(self, map_id: int) -> None:
        """Ask for one map again, which the player may have liked or withdrawn."""
        self._renewal.ask(lambda hub: (map_id, listing_of(hub, map_id)))

    def poll(self) -> bool:
        """Return whether there is something new to show."""
        if self._connection != self._link.connection:
            self._connection = self._link.connection
            self.show(self._order, search=self._search, mine=self._mine)
            return True
        if self._renewal.poll() and self._renewal.answer:
            map_id, renewed = self._renewal.answer
            self.maps = list(filter(None, (renewed if each.id == map_id else each for each in self.maps)))
            return True
        if not self._question.poll():
            return False
        if found := self._question.answer:
            # A map may move down the order between two requests.
            self.maps, self._next = list({each.id: each for each in (*self.maps, *found.maps)}.values()), found.next
        return True

    def _fetch(self, after: str | None, delay: int = 0) -> None:
        order, search, mine = self._order, self._search, self._mine
        if order is None:
            return

        def fetch(hub: HubContact) -> HubMaps:
            return hub.client.maps(order, search=search, author=hub.me().id if mine else 0, limit=_BATCH, after=after)

        self._question.ask(fetch, delay=delay)
