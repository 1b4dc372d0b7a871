"""The invite: one word that says where the host is, lets its bearer in, and tells the host from an impostor."""

import base64
import binascii
import io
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
NO_SECRET = bytes(SECRET_BYTES)  # An invite with this only leads to the host, who has to say yes.
MOST_ADDRESSES = 6
_VERSION, _LONGEST_TEXT, _MOST_BYTES = 2, 10_000, 298
# The fields are the version, the usual port, the secret and the fingerprint. Then come the addresses, each after a tag.
_HEAD = struct.Struct(f"<BH{SECRET_BYTES}s{FINGERPRINT_BYTES}s")
_NAME, _IPV4, _IPV6, _WITH_PORT = 0, 4, 6, 0x80
_PORT = struct.Struct("<H")
_CHECK = struct.Struct("<H")
_IN_TEXT = re.compile(rf"{PREFIX}([a-z2-7]{{20,480}})")


class Invite(NamedTuple):
    addresses: tuple[Address, ...]  # The best is first. Those that do not fit into the word are left out of it.
    secret: bytes
    fingerprint: bytes

    def __str__(self) -> str:
        port = self.addresses[-1].port if self.addresses else 0
        data = _HEAD.pack(_VERSION, port, self.secret, self.fingerprint)
        for address in self.addresses[:MOST_ADDRESSES]:
            if len(longer := data + _packed(address, port)) <= _MOST_BYTES:
                data = longer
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
        fields, addresses = io.BytesIO(data), list[Address]()
        _, port, secret, fingerprint = _HEAD.unpack(fields.read(_HEAD.size))
        while tag := fields.read(1):
            addresses.append(_unpacked(tag[0], fields, port))
        if len(addresses) > MOST_ADDRESSES:
            raise ValueError
    except (ValueError, IndexError, struct.error):
        raise NetError(translatable("That invite code is wrong: it is cut short or mistyped. Copy all of it")) from None
    return Invite(tuple(addresses), secret, fingerprint)


def _packed(address: Address, usual_port: int) -> bytes:
    name, ip = address.host.encode(), address.ip
    tag, host = (ip.version, ip.packed) if ip else (_NAME, bytes([len(name)]) + name)
    if address.port == usual_port:
        return bytes([tag]) + host
    return bytes([tag | _WITH_PORT]) + host + _PORT.pack(address.port)


def _unpacked(tag: int, fields: io.BytesIO, usual_port: int) -> Address:
    kind = tag & ~_WITH_PORT
    if kind == _IPV4:
        host = str(ipaddress.IPv4Address(fields.read(4)))
    elif kind == _IPV6:
        host = str(ipaddress.IPv6Address(fields.read(16)))
    elif kind == _NAME:
        host = address_in(fields.read(fields.read(1)[0]).decode()).host
    else:
        raise ValueError
    return Address(host, _PORT.unpack(fields.read(_PORT.size))[0] if tag & _WITH_PORT else usual_port)
