"""Signed requests. A signature is good for one request to one hub, at about one time."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

from redmire.hub_api.errors import Refusal, malformed
from redmire.net.identity import Identity, is_signed_by
from redmire.translation import N_

HEADER = "Redmire-Signature"
MAX_CLOCK_ERROR = 300  # This is in seconds.
_PURPOSE = "Redmire hub request 1"  # A signature for this is good for nothing else.
_FORM = re.compile(r"([0-9a-f]{64}) ([0-9]{1,12}) ([0-9a-f]{32}) ([0-9a-f]{128})")


class Call(NamedTuple):
    method: str
    host: str  # This has the port, unless that is the scheme's usual one.
    target: str  # This is the path with its query.
    body: bytes


class Signature(NamedTuple):
    key: bytes
    time: int
    nonce: str
    value: bytes

    @classmethod
    def among(cls, headers: Mapping[str, str], now: float) -> "Signature":
        """Read the header, and refuse what can be refused without the request's body."""
        if HEADER not in headers:
            raise Refusal(HTTPStatus.UNAUTHORIZED, "unsigned", f"This request needs a {HEADER} header")
        if not (parts := _FORM.fullmatch(headers[HEADER])):
            raise malformed(f"its {HEADER} is not a key, a time, a nonce and a signature")
        if abs(int(parts[2]) - now) > MAX_CLOCK_ERROR:
            message = N_("The request's time is more than {minutes} minutes from the hub's").format(
                minutes=MAX_CLOCK_ERROR // 60
            )
            raise Refusal(HTTPStatus.UNAUTHORIZED, "clock", message)
        return cls(bytes.fromhex(parts[1]), int(parts[2]), parts[3], bytes.fromhex(parts[4]))

    def check(self, call: Call) -> None:
        if not is_signed_by(self.key, self.value, _signed_text(call, self.time, self.nonce)):
            message = N_("The signature does not fit this request to {host}").format(host=call.host)
            raise Refusal(HTTPStatus.UNAUTHORIZED, "signature", message)


def signature_header(identity: Identity, call: Call, now: float) -> dict[str, str]:
    time, nonce = int(now), secrets.token_hex(16)
    return {HEADER: f"{identity.key.hex()} {time} {nonce} {identity.sign(_signed_text(call, time, nonce)).hex()}"}


def _signed_text(call: Call, time: int, nonce: str) -> bytes:
    lines = _PURPOSE, call.method, call.host.lower(), call.target, str(time), nonce
    return "\n".join([*lines, hashlib.sha256(call.body).hexdigest()]).encode()
