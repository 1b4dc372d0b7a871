"""The short invite, which names a hub and a token: redmire1<token>@hub.example.org"""

import re
from typing import NamedTuple

from redmire.hub_api.address import host_of, hub_url
from redmire.net.errors import NetError
from redmire.net.invite import PREFIX
from redmire.translation import translatable

_VERSION, _TOKEN_LETTERS, _LONGEST_TEXT = "1", 24, 10_000
# A long invite is in base 32, which has no 0, 1, 8 or 9. So those digits can be this form's versions.
_IN_TEXT = re.compile(
    rf"{PREFIX}(?P<version>[0189])(?P<token>[a-z0-9]{{12,}})"
    r"(?:@(?P<hub>(?:https?://)?(?:\[[0-9a-f:.]+\]|[a-z0-9_.-]*[a-z0-9])(?::[0-9]+)?))?"
)


class ShortInvite(NamedTuple):
    hub: str  # This is a URL, as `hub_url` returns it.
    token: str

    def __str__(self) -> str:
        host = host_of(self.hub)
        return f"{PREFIX}{_VERSION}{self.token}@{host if hub_url(host) == self.hub else self.hub}"


def holds_a_short_invite(text: str) -> bool:
    return _IN_TEXT.search(text[:_LONGEST_TEXT].lower()) is not None


def short_invite_in(text: str) -> ShortInvite | None:
    """Find it in a text, such as a chat message. Raises NetError for one that is spoilt."""
    if (found := _IN_TEXT.search(text[:_LONGEST_TEXT].lower())) is None:
        return None
    if found["version"] != _VERSION:
        raise NetError(translatable("That invite is from another version of Redmire"))
    try:
        if not re.fullmatch(rf"[a-z2-7]{{{_TOKEN_LETTERS}}}", found["token"]):
            raise ValueError
        return ShortInvite(hub_url(found["hub"] or ""), found["token"])
    except ValueError:
        raise NetError(translatable("That invite code is wrong: it is cut short or mistyped. Copy all of it")) from None
