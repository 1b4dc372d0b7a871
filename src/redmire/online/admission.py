"""Strangers who call the host: each shows an invite and proves its key, or is turned away."""

import hmac
from collections.abc import Iterable
from typing import NamedTuple

from redmire.net.errors import Misbehaved
from redmire.net.identity import proven_key
from redmire.net.invite import NO_SECRET, Invite
from redmire.net.limits import ANSWER_SECONDS, MOST_STRANGERS
from redmire.net.link import Link
from redmire.net.messages import FROM_GUEST, VERSION, FromGuest, Greeting, Proof, decode
from redmire.online.join_requests import JoinRequests
from redmire.online.roster import Roster
from redmire.resources.plain_text import plain
from redmire.translation import N_

_WRONG_INVITE = N_("That invite code is wrong or no longer holds; ask the host for a new one")


class Entrant(NamedTuple):
    link: Link
    greeting: Greeting
    key: bytes
    unread: list[bytes]


class Admission:
    def __init__(self, roster: Roster, requests: JoinRequests) -> None:
        self._roster, self._requests = roster, requests
        self._strangers: dict[Link, float] = {}
        self._greetings: dict[Link, Greeting] = {}  # These strangers have yet to prove their key.
        self._old_secrets: list[bytes] = []
        self._members_keys: set[bytes] = set()  # These may still use an old secret, also after they have left.

    @property
    def links(self) -> list[Link]:
        return list(self._strangers)

    def remember(self, key: bytes) -> None:
        self._members_keys.add(key)

    def revoke(self, key: bytes, secret: bytes) -> None:
        """After a kick, the secret so far holds only for the other members."""
        self._members_keys.discard(key)
        self._old_secrets.append(secret)

    def add(self, links: Iterable[Link], now: float) -> None:
        self._strangers |= dict.fromkeys(links, now)

    def hear(self, link: Link, invite: Invite, now: float) -> Entrant | None:
        """Return the stranger once it may enter. One who has to ask goes to the join requests."""
        try:
            messages = link.messages(now)
            if messages and link not in self._greetings:
                self._hear_greeting(link, decode(FROM_GUEST, messages.pop(0)), invite)
            if messages and link in self._greetings:
                del self._strangers[link]
                return self._hear_proof(link, messages, invite, now)
            is_oldest_of_too_many = len(self._strangers) > MOST_STRANGERS and link is next(iter(self._strangers))
            if link.ended is None and now - self._strangers[link] < ANSWER_SECONDS and not is_oldest_of_too_many:
                return None
        except Misbehaved:
            pass
        self._strangers.pop(link, None)
        self._greetings.pop(link, None)
        link.close()
        return None

    def _hear_greeting(self, link: Link, greeting: FromGuest, invite: Invite) -> None:
        if not isinstance(greeting, Greeting):
            raise Misbehaved("no greeting")
        is_member = any(peer.link and hmac.compare_digest(peer.ticket, greeting.ticket) for peer in self._roster)
        if not (is_member or _shows(greeting, [NO_SECRET, invite.secret, *self._old_secrets])):
            link.close(_WRONG_INVITE)
        elif greeting.version != VERSION:
            link.close(
                N_("The host has another version of Redmire: protocol {theirs}, not {ours}").format(
                    theirs=VERSION, ours=plain(greeting.version, 9)
                )
            )
        else:
            self._greetings[link] = greeting

    def _hear_proof(self, link: Link, messages: list[bytes], invite: Invite, now: float) -> Entrant | None:
        greeting = self._greetings.pop(link)
        if not isinstance(proof := decode(FROM_GUEST, messages[0]), Proof):
            raise Misbehaved("no key")
        key = proven_key(proof, invite.fingerprint, greeting.ticket)
        known = self._roster.returning(key, greeting.ticket)
        valid = [invite.secret, *(self._old_secrets if key in self._members_keys else ())]
        if _shows(greeting, valid) or (known and known.ticket == greeting.ticket):
            return Entrant(link, greeting, key, messages[1:])
        if greeting.secret == NO_SECRET:
            self._requests.add(link, greeting, key, messages[1:], now)
        elif _shows(greeting, self._old_secrets):
            link.close(_WRONG_INVITE)
        else:
            raise Misbehaved("another's ticket")
        return None


def _shows(greeting: Greeting, secrets: Iterable[bytes]) -> bool:
    return any(hmac.compare_digest(greeting.secret, secret) for secret in secrets)
