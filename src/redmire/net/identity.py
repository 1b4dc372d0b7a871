"""How a player proves to a host or a hub who they are."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from redmire.net.errors import Misbehaved
from redmire.net.messages import Proof

_PURPOSE = b"Redmire seat\n"  # A signature for this is good for nothing else.


class Identity:
    def __init__(self, secret: bytes) -> None:
        self._private = Ed25519PrivateKey.from_private_bytes(secret)
        self.key = self._private.public_key().public_bytes_raw()

    def sign(self, text: bytes) -> bytes:
        """The text must begin with its purpose."""
        return self._private.sign(text)

    def proof(self, fingerprint: bytes, ticket: bytes) -> Proof:
        """It names the lobby's certificate, so that its host cannot show it to another."""
        return Proof(self.key, self.sign(_PURPOSE + fingerprint + ticket))


def is_signed_by(key: bytes, signature: bytes, text: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, text)
    except (InvalidSignature, ValueError):
        return False
    return True


def proven_key(proof: Proof, fingerprint: bytes, ticket: bytes) -> bytes:
    """Raises Misbehaved."""
    if not is_signed_by(proof.key, proof.signature, _PURPOSE + fingerprint + ticket):
        raise Misbehaved("a key that is not theirs")
    return proof.key
