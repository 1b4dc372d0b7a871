"""How a request to a hub fails."""

from http import HTTPStatus

from redmire.translation import N_

# Players come upon these in the game. What else may be missing, only programs and the admin ask for.
_NOT_FOUND = {
    "run": N_("This hub has no such run"),
    "ranked run": N_("This hub has no such ranked run"),
    "player": N_("This hub has no such player"),
    "map": N_("This hub has no such map"),
    "version of this map": N_("This hub has no such version of this map"),
    "level": N_("This hub has no such level"),
    "mode": N_("This hub has no such mode"),
    "lobby": N_("This hub has no such lobby"),
}


class Refusal(Exception):
    """The hub will not do what was asked. Programs go by `code`, and the message is for the player."""

    def __init__(self, status: int, code: str, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.retry_after = status, code, retry_after


class HubAway(Exception):
    """No hub answered, so the request is worth making again later."""


def not_found(what: str) -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, "not_found", _NOT_FOUND.get(what, f"This hub has no such {what}"))


def malformed(cause: str) -> Refusal:
    return Refusal(HTTPStatus.BAD_REQUEST, "malformed", f"The request is malformed: {cause}")
