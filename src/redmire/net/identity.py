"""How a guest proves to a host which player they are."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from redmire.net.errors import Misbehaved
from redmire.net.messages import Proof

_PURPOSE = b"Redmire seat\n"  # A signature for this is good for nothing else.


class Identity:
    def __init__(self, secret: bytes) -> None:
        self._private = Ed25519PrivateKey.from_private_bytes(secret)
        self.key = self._private.public_key().public_bytes_raw()

    def proof(self, fingerprint: bytes, ticket: bytes) -> Proof:
        """It names the lobby's certificate, so that its host cannot show it to another."""
        return Proof(self.key, self._private.sign(_PURPOSE + fingerprint + ticket))


def proven_key(proof: Proof, fingerprint: bytes, ticket: bytes) -> bytes:
    """Raises Misbehaved."""
    try:
        Ed25519PublicKey.from_public_bytes(proof.key).verify(proof.signature, _PURPOSE + fingerprint + ticket)
    except (InvalidSignature, ValueError) as error:
        raise Misbehaved("a key that is not theirs") from error
    return proof.key
