"""Guests who have found the lobby in a list, and wait for the host's yes because they have no invite."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from redmire.net.errors import Misbehaved
from redmire.net.limits import ASK_BURST, ASK_SECONDS, ASKS_A_SECOND, GIVE_UP_SECONDS, MAX_NAME, MOST_ASKING
from redmire.net.link import Link
from redmire.net.messages import Greeting
from redmire.net.token_bucket import TokenBucket
from redmire.online.chat import Chat
from redmire.resources.plain_text import plain
from redmire.translation import N_, translatable


@dataclass(eq=False)
class JoinRequest:
    number: int
    link: Link
    greeting: Greeting
    key: bytes
    since: float
    unread: list[bytes]  # A waiting guest only tells its name and troopers, so its last message is enough.

    @property
    def name(self) -> str:
        return plain(self.greeting.name, MAX_NAME) or "Trooper"


class JoinRequests:
    def __init__(self, chat: Chat) -> None:
        self._chat, self._numbers, self._bucket = chat, count(1), TokenBucket(ASKS_A_SECOND, ASK_BURST)
        self._waiting: list[JoinRequest] = []
        self._refused_at: dict[bytes, float] = {}
        # Each list that shows this lobby adds a test of whether a caller may have come from it.
        self.lists: list[Callable[[Link], bool]] = []

    def __iter__(self) -> Iterator[JoinRequest]:
        """The oldest is first."""
        return iter(list(self._waiting))

    def add(self, link: Link, greeting: Greeting, key: bytes, unread: list[bytes], now: float) -> None:
        earlier = next((each for each in self if (each.key, each.greeting.ticket) == (key, greeting.ticket)), None)
        if not any(is_listed_for(link) for is_listed_for in self.lists):
            link.close(N_("This lobby is not open to requests; ask the host for an invite"))
        elif earlier:
            earlier.link.close()
            earlier.link, earlier.unread = link, unread[-1:]
        elif key in self._refused_at:
            link.close(N_("The host has said no. You can ask again in a minute"))
        elif len(self._waiting) >= MOST_ASKING or not self._bucket.take(now):
            link.close(N_("Too many have asked to join; try again in a minute, or ask the host for an invite"))
        else:
            self._waiting.append(request := JoinRequest(next(self._numbers), link, greeting, key, now, unread[-1:]))
            self._chat.note(translatable("{name} asks to join", name=request.name))
            self._chat.log.print(f"Answer with admit {request.number} or refuse {request.number}")

    def take(self, request: JoinRequest) -> None:
        self._waiting.remove(request)

    def refuse(self, request: JoinRequest, now: float) -> None:
        self.take(request)
        self._refused_at[request.key] = now
        request.link.close(N_("The host has said no. You can ask again in a minute"))
        self._chat.note(translatable("{name} was not let in", name=request.name))

    def receive(self, now: float) -> None:
        self._refused_at = {key: at for key, at in self._refused_at.items() if now - at < ASK_SECONDS}
        for request in self:
            try:
                request.unread = request.link.messages(now)[-1:] or request.unread
                has_gone = request.link.is_silent(GIVE_UP_SECONDS / 3)
            except Misbehaved:
                has_gone = True
            if has_gone or now - request.since > ASK_SECONDS:
                self.take(request)
                request.link.close(N_("The host has not answered your request. Ask again, or ask for an invite"))
                self._chat.note(translatable("{name} no longer asks to join", name=request.name))
