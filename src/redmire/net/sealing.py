"""What a short invite's token gives its bearer: an id to show to the hub, and a key that the hub lacks.

The token is a hash of the lobby's secret and fingerprint. So a guest can check the two that it is handed, and not even
another bearer of the token can pass off a certificate of their own.
"""

import base64
import hmac
import secrets
from typing import TypeVar

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from redmire.net.errors import Misbehaved

MessageT = TypeVar("MessageT")

DETAILS, OFFER, ANSWER = b"details", b"offer", b"answer"  # These are the purposes.
_TOKEN_BYTES, _ID_BYTES, _NONCE_BYTES = 15, 16, 12


def token_for(secret: bytes, fingerprint: bytes) -> str:
    digest = hmac.digest(secret, b"Redmire token 1\n" + fingerprint, "sha256")
    return base64.b32encode(digest[:_TOKEN_BYTES]).decode().lower()


class Seal:
    """A message opens only for the `purpose` that it was sealed for, so the hub cannot pass one off as another."""

    def __init__(self, token: str) -> None:
        self.id = hmac.digest(token.encode(), b"Redmire invite id 1", "sha256")[:_ID_BYTES].hex()
        self._cipher = ChaCha20Poly1305(hmac.digest(token.encode(), b"Redmire invite key 1", "sha256"))

    def close(self, message: object, purpose: bytes) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, msgspec.msgpack.encode(message), purpose)

    def open(self, sealed: bytes, purpose: bytes, kind: type[MessageT]) -> MessageT:
        """Raises Misbehaved."""
        try:
            data = self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], purpose)
            return msgspec.msgpack.decode(data, type=kind)
        except (InvalidTag, ValueError, RecursionError) as error:
            raise Misbehaved("a message that was not sealed with the invite") from error
