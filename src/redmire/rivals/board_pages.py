"""One view of one board, a page at a time."""

import math
from typing import NamedTuple

from redmire.hub_api.board import Board
from redmire.hub_api.messages import BoardPage, BoardRow, HubRun, View
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.rivals.question import Question

PAGE_LENGTH = 10
_AROUND_LENGTH = 5 * PAGE_LENGTH
_SETTLING_STEPS = 6  # A player who leafs through the tables asks only for the last one.


def players_of(run: HubRun) -> set[int]:
    return {run.player_id, *(player.id for player in run.team)}


class Listing(NamedTuple):
    page: BoardPage
    me: int
    followed: set[int]


class BoardPages:
    """The top is fetched page by page. The other views come whole, and open on the player's own row."""

    def __init__(self, link: HubLink) -> None:
        self._link = link
        self._question = Question[Listing](link)
        self.show(None, "top")

    def show(self, board: Board | None, view: View) -> None:
        self._board, self._view = board, view
        self._connection = self._link.connection
        self.listing: Listing | None = None  # It stays while another page of the same view is on its way.
        self.page = 0
        self._cursors: list[str | None] = [None]
        self.reload()

    def reload(self) -> None:
        board, view, after = self._board, self._view, self._cursors[-1]
        if board is None:
            self._question.drop()
            return

        def fetch(hub: HubContact) -> Listing:
            me, limit = hub.me().id, PAGE_LENGTH if view == "top" else _AROUND_LENGTH
            page = hub.client.board(board, view, player=me, limit=limit, after=after)
            return Listing(page, me, {player.id for player in hub.client.profile(me).following})

        self._question.ask(fetch, delay=0 if self.listing else _SETTLING_STEPS)

    @property
    def is_loading(self) -> bool:
        return self._question.is_open and not self.trouble

    @property
    def trouble(self) -> str:
        return self._question.trouble

    @property
    def pages(self) -> int:
        if self.listing is None:
            return 1
        page = self.listing.page
        return max(1, math.ceil((page.entries if self._view == "top" else len(page.rows)) / PAGE_LENGTH))

    @property
    def rows(self) -> list[BoardRow]:
        first = 0 if self._view == "top" else self.page * PAGE_LENGTH
        return self.listing.page.rows[first : first + PAGE_LENGTH] if self.listing else []

    def turn(self, direction: int) -> None:
        """The top has no way round from its first page to its last, since each page leads only to the next."""
        if self._view != "top":
            self.page = (self.page + direction) % self.pages
        elif self.listing and not self.is_loading and (direction > 0 or self.page):
            if direction < 0:
                self._cursors.pop()
            else:
                following = self.listing.page.next
                self._cursors = [*self._cursors, following] if following else [None]
            self.page = len(self._cursors) - 1
            self.reload()

    def poll(self) -> bool:
        """Return whether there is something new to show."""
        if self._connection != self._link.connection:
            self.show(self._board, self._view)
            return True
        if not self._question.poll():
            return False
        is_first, self.listing = self.listing is None, self._question.answer
        if self.listing and self._view != "top":
            rows, me = self.listing.page.rows, self.listing.me
            own = next((index for index, row in enumerate(rows) if me in players_of(row.run)), len(rows))
            opening = own // PAGE_LENGTH if self._view == "around" or own < len(rows) else 0
            self.page = min(opening if is_first else self.page, self.pages - 1)
        return True
