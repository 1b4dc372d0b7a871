"""How a request to a hub fails."""

from http import HTTPStatus


class Refusal(Exception):
    """The hub will not do what was asked. Programs go by `code`, and the message is for the player."""

    def __init__(self, status: int, code: str, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.retry_after = status, code, retry_after


class HubAway(Exception):
    """No hub answered, so the request is worth making again later."""


def not_found(what: str) -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, "not_found", f"This hub has no such {what}")


def malformed(cause: str) -> Refusal:
    return Refusal(HTTPStatus.BAD_REQUEST, "malformed", f"The request is malformed: {cause}")
