"""The invite: one word that says where the host is, lets its bearer in, and tells the host from an impostor."""

import base64
import binascii
import ipaddress
import re
import struct
from typing import NamedTuple

from redmire.net.errors import NetError
from redmire.net.wire import Address, address_in
from redmire.storage.redaction import HIDDEN
from redmire.translation import translatable

PREFIX = "redmire"
SECRET_BYTES, FINGERPRINT_BYTES = 10, 16
_VERSION, _LONGEST_TEXT = 1, 10_000
# The fields are the version, port, secret, fingerprint, and whether the host is a name.
_HEAD = struct.Struct(f"<BH{SECRET_BYTES}s{FINGERPRINT_BYTES}s?")
_CHECK = struct.Struct("<H")
_IN_TEXT = re.compile(rf"{PREFIX}([a-z2-7]{{20,480}})")


class Invite(NamedTuple):
    address: Address
    secret: bytes
    fingerprint: bytes

    def __str__(self) -> str:
        try:
            host, is_name = ipaddress.ip_address(self.address.host).packed, False
        except ValueError:
            host, is_name = self.address.host.encode(), True
        data = _HEAD.pack(_VERSION, self.address.port, self.secret, self.fingerprint, is_name) + host
        return PREFIX + base64.b32encode(data + _CHECK.pack(binascii.crc_hqx(data, 0))).decode().rstrip("=").lower()


def holds_an_invite(text: str) -> bool:
    return _IN_TEXT.search(text[:_LONGEST_TEXT].lower()) is not None


def invite_in(text: str) -> Invite:
    """Find the invite in a text, such as a chat message."""
    if (found := _IN_TEXT.search(text[:_LONGEST_TEXT].lower())) is None:
        if HIDDEN in text:
            raise NetError(
                translatable(
                    "Invites are not saved, and this one was lost when the game quit. Ask the host for a new one"
                )
            )
        raise NetError(
            translatable('That is no invite code: one is a long word that begins with "{prefix}"', prefix=PREFIX)
        )
    try:
        whole = base64.b32decode(found[1] + "=" * (-len(found[1]) % 8), casefold=True)
        data, (check,) = whole[: -_CHECK.size], _CHECK.unpack(whole[-_CHECK.size :])
        if check != binascii.crc_hqx(data, 0):
            raise ValueError
        if data[0] != _VERSION:
            raise NetError(translatable("That invite is from another version of Redmire"))
        (_, port, secret, fingerprint, is_name), host = _HEAD.unpack_from(data), data[_HEAD.size :]
        name = address_in(host.decode()).host if is_name else str(ipaddress.ip_address(host))
    except (ValueError, struct.error):
        raise NetError(translatable("That invite code is wrong: it is cut short or mistyped. Copy all of it")) from None
    return Invite(Address(name, port), secret, fingerprint)
