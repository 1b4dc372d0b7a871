"""The public lobbies on the player's hub."""

from collections.abc import Mapping

from redmire.content.schema import MAX_PLAYERS, Mode
from redmire.hub_api.lobbies import PublicLobby
from redmire.net.limits import MAX_NAME
from redmire.resources.plain_text import plain
from redmire.rivals.link import HubLink
from redmire.rivals.question import Question
from redmire.sim.header import TICKS_PER_SECOND
from redmire.translation import joined, translatable

_REFRESH_STEPS = 3 * TICKS_PER_SECOND


class HubLobbies:
    """The list as a screen shows it. The hub is asked only while `poll` is called."""

    def __init__(self, link: HubLink) -> None:
        self._question = Question[list[PublicLobby]](link)
        self.found: list[PublicLobby] = []
        self.trouble = ""

    def start(self) -> None:
        self.found, self.trouble = [], ""
        self._ask(0)

    def poll(self) -> bool:
        """Return whether the list has changed."""
        before = self.found
        if self._question.poll():
            self.found, self.trouble = self._question.answer or [], self._question.trouble
            if self._question.answer is not None:
                self._ask(_REFRESH_STEPS)
        return self.found != before

    def _ask(self, delay: int) -> None:
        self._question.ask(lambda hub: hub.client.lobbies(), delay=delay)


def summary_of(lobby: PublicLobby, modes: Mapping[str, Mode]) -> str:
    return joined(", ", [plain(lobby.host.name, MAX_NAME), facts_of(lobby, modes)])


def facts_of(lobby: PublicLobby, modes: Mapping[str, Mode]) -> str:
    listing, mode = lobby.listing, modes.get(lobby.listing.mode)
    facts = [
        *([mode.translatable_name] if mode else []),
        translatable("{count} of {most}", count=listing.players, most=MAX_PLAYERS),
        *([translatable("in a run")] if listing.playing else []),
    ]
    return joined(", ", facts)
