"""The host's end of making a connection, on any number of wires."""

import datetime
from collections.abc import Iterator
from typing import Any

from aioquic.buffer import Buffer  # type: ignore[attr-defined, unused-ignore]
from aioquic.quic.configuration import SMALLEST_MAX_DATAGRAM_SIZE
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import QuicPacketType, pull_quic_header
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from redmire.net.limits import LARGEST_FROM_GUEST
from redmire.net.link import Link, configuration, fingerprint_of
from redmire.net.token_bucket import TokenBucket
from redmire.net.wire import Wire

_CALLS_A_SECOND, _CALL_BURST = 10, 16  # Each call costs a handshake.


class Listener:
    """Its key is made anew for each lobby, and is never stored."""

    def __init__(self) -> None:
        self._wires: list[Wire] = []
        self._calls = TokenBucket(_CALLS_A_SECOND, _CALL_BURST)
        self._configuration = configuration(is_client=False)
        self._configuration.private_key = key = Ed25519PrivateKey.generate()
        self._configuration.certificate = _certificate_for(key)
        self.fingerprint = fingerprint_of(self._configuration.certificate)

    def add(self, wire: Wire) -> None:
        self._wires.append(wire)

    def remove(self, wire: Wire) -> None:
        """Close a wire. Its links fall silent, and their guests call again on all their routes."""
        self._wires.remove(wire)
        wire.close()

    def close(self) -> None:
        while self._wires:
            self._wires.pop().close()

    def deliver(self, links: list[Link], now: float) -> list[Link]:
        """Hand the packets that have come to their links, and return the links that are new."""
        new: list[Link] = []
        for wire, packet, sender in self._packets():
            try:
                header = pull_quic_header(Buffer(data=packet), self._configuration.connection_id_length)
            except ValueError:
                continue
            link = next((link for link in (*links, *new) if header.destination_cid in link.ids), None)
            calls = header.packet_type is QuicPacketType.INITIAL and len(packet) >= SMALLEST_MAX_DATAGRAM_SIZE
            if (
                not link
                and calls
                and header.version in self._configuration.supported_versions
                and self._calls.take(now)
            ):
                quic = QuicConnection(
                    configuration=self._configuration, original_destination_connection_id=header.destination_cid
                )
                new.append(link := Link(quic, wire, now, LARGEST_FROM_GUEST))
                link.ids.add(header.destination_cid)
            if link and link.wire is wire:
                link.take(packet, sender, now)
        return new

    def _packets(self) -> Iterator[tuple[Wire, bytes, Any]]:
        return ((wire, packet, sender) for wire in self._wires for packet, sender in wire.receive())


def _certificate_for(key: Ed25519PrivateKey) -> x509.Certificate:
    name, now = x509.Name.from_rfc4514_string("CN=Redmire"), datetime.datetime.now(datetime.UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
    return builder.not_valid_before(now).not_valid_after(now + datetime.timedelta(days=365)).sign(key, None)
