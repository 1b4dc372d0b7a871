"""One encrypted connection. It has no clock and no thread: whoever holds it hands it packets and the time."""

import hashlib
import logging
import ssl
import statistics
import struct
from collections import deque
from typing import Any

from aioquic.quic import events
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.connection import QuicConnection
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from redmire.net import congestion
from redmire.net.errors import Misbehaved
from redmire.net.invite import FINGERPRINT_BYTES
from redmire.net.limits import GIVE_UP_SECONDS, LARGEST_DATAGRAM, MESSAGE_BURST, MESSAGES_A_SECOND, SILENT_SECONDS
from redmire.net.token_bucket import TokenBucket
from redmire.net.wire import Wire

_STREAM = 0
_LENGTH = struct.Struct("<I")
_PING_SECONDS, _PINGS_KEPT = 0.25, 16
_ACK_DELAY = 0.002  # QUIC delays acknowledgements by this. Sending as of that much later saves them a step's wait.
# QUIC sends at most 16 packets at one moment, so a step sends for several of its moments.
_MOST_BURSTS = 7
_FAREWELLS = 3  # The closing packet is sent this many times, since nothing else repeats it.

logging.getLogger("quic").addHandler(logging.NullHandler())  # A peer's faults are reported in our own words.


def configuration(*, is_client: bool) -> QuicConfiguration:
    """No authority vouches for the host: the guest compares its certificate with the invite."""
    return QuicConfiguration(
        is_client=is_client,
        alpn_protocols=["redmire"],
        congestion_control_algorithm=congestion.NAME,
        idle_timeout=GIVE_UP_SECONDS,
        max_datagram_frame_size=LARGEST_DATAGRAM + 16,
        migrate_to_preferred_address=False,
        verify_mode=ssl.CERT_NONE,
    )


def fingerprint_of(certificate: x509.Certificate) -> bytes:
    return hashlib.sha256(certificate.public_bytes(Encoding.DER)).digest()[:FINGERPRINT_BYTES]


class Link:
    def __init__(self, quic: QuicConnection, wire: Wire, now: float, largest_message: int) -> None:
        self._quic, self.wire, self._largest = quic, wire, largest_message
        self._now = self.heard_at = self._pinged_at = now
        self._pings: dict[int, float] = {}
        self._trips: deque[float] = deque(maxlen=_PINGS_KEPT)
        self._unread, self._inbox = bytearray(), list[bytes]()
        self._bucket = TokenBucket(MESSAGES_A_SECOND, MESSAGE_BURST)
        self._fault = ""
        self.ids = {quic.host_cid}
        self.is_open = False  # It opens when the handshake is done.
        self.ended: str | None = None  # Once the link has ended, this is the peer's reason, which may be empty.
        self.fingerprint = b""
        self.first_sender: Any = None  # The handshake proves that the peer is there.

    @property
    def ping(self) -> float:
        """The median round trip in seconds.

        A ping that is lost and sent again takes far longer, and would skew a mean.
        """
        return statistics.median_low(self._trips) if self._trips else 0.0

    def is_silent(self, seconds: float = SILENT_SECONDS) -> bool:
        return self.ended is not None or self._now - self.heard_at > seconds

    def take(self, packet: bytes, sender: Any, now: float) -> None:
        self._now, self.first_sender = max(self._now, now), self.first_sender or sender
        try:
            self._quic.receive_datagram(packet, sender, self._now)
        except Exception:  # Whatever a stranger's packet does to the library, it costs only this connection.
            self._fault = "a packet that cannot be read"
        self._read_events()

    def messages(self, now: float) -> list[bytes]:
        """Return the messages that have come, by stream or datagram. Raises Misbehaved."""
        self._now = max(self._now, now)
        if (timer := self._quic.get_timer()) is not None and timer <= self._now:
            self._quic.handle_timer(self._now)
            self._read_events()
        if self._fault:
            raise Misbehaved(self._fault)
        inbox, self._inbox = self._inbox, []
        return inbox

    def send(self, message: bytes) -> None:
        """Send a message that is sure to arrive, and in order."""
        if self._is_usable() and self._quic.can_send_stream_data(_STREAM):
            self._quic.send_stream_data(_STREAM, _LENGTH.pack(len(message)) + message)

    def send_datagram(self, message: bytes) -> None:
        """Send a message that may be lost or overtaken, and holds nothing up.

        A silent peer gets none, since it would only queue.
        """
        if (
            self._is_usable()
            and not self.is_silent()
            and len(message) <= (self._quic.get_datagram_frame_capacity() or 0)
        ):
            self._quic.send_datagram_frame(message)

    def flush(self, copies: int = 1) -> None:
        if self._is_usable() and self._now - self._pinged_at >= _PING_SECONDS:
            number, self._pinged_at = max(self._pings, default=0) + 1, self._now
            self._pings[number] = self._now
            self._pings.pop(number - _PINGS_KEPT, None)
            self._quic.send_ping(number)
        for _ in range(_MOST_BURSTS):
            self._now += _ACK_DELAY
            packets = self._quic.datagrams_to_send(self._now)
            for packet, to in packets * copies:
                self.wire.send(packet, to)
            if len(packets) < 2:
                break

    def close(self, reason: str = "") -> None:
        self.flush()
        self._quic.close(reason_phrase=reason)
        self.flush(_FAREWELLS)
        self.ended = self.ended or ""

    def _is_usable(self) -> bool:
        return self.is_open and not self._quic.is_closing()

    def _read_events(self) -> None:
        while (event := self._quic.next_event()) is not None and not self._fault:
            match event:
                case events.DatagramFrameReceived(data):
                    self._deliver(data)
                case events.StreamDataReceived(data, False, stream_id) if stream_id == _STREAM:
                    self._read_stream(data)
                case events.PingAcknowledged(number):
                    self.heard_at = self._now
                    if number in self._pings:
                        self._trips.append(self._now - self._pings[number])
                case events.HandshakeCompleted():
                    self.is_open, self.heard_at = True, self._now
                    self.fingerprint = b"".join(map(fingerprint_of, event.peer_certificates[:1]))
                case events.ConnectionIdIssued(connection_id):
                    self.ids.add(connection_id)
                case events.ConnectionIdRetired(connection_id):
                    self.ids.discard(connection_id)
                case events.ConnectionTerminated():
                    is_the_games = event.frame_type is None and not event.error_code
                    self.ended = event.reason_phrase if is_the_games else ""
                case events.StreamDataReceived() | events.StreamReset() | events.StopSendingReceived():
                    self._fault = "a stream that the game does not use"

    def _read_stream(self, data: bytes) -> None:
        self._unread += data
        self.heard_at = self._now
        while len(self._unread) >= _LENGTH.size and not self._fault:
            (length,) = _LENGTH.unpack_from(self._unread)
            if length > self._largest:
                self._fault = f"a message of more than {self._largest:,} bytes"
            elif len(self._unread) < (end := _LENGTH.size + length):
                return
            else:
                self._deliver(bytes(self._unread[_LENGTH.size : end]))
                del self._unread[:end]

    def _deliver(self, message: bytes) -> None:
        self.heard_at = self._now
        self._inbox.append(message)
        if not self._bucket.take(self._now):
            self._fault = f"more than {MESSAGES_A_SECOND} messages a second"
