"""How much may be under way. QUIC's usual rule takes all loss for congestion, and would stall on bad Wi-Fi."""

from collections.abc import Iterable

from aioquic.quic.congestion.base import QuicCongestionControl, register_congestion_control
from aioquic.quic.packet_builder import QuicSentPacket

NAME = "redmire"
_LEAST_WINDOW, _MOST_WINDOW = 32_000, 1_000_000  # These are bytes. The least window holds a second and a half of play.
_PROBING_WINDOW, _PROBE_EVERY = 6000, 5.0
_QUEUE_SECONDS, _HEAVY_LOSS = 0.05, 0.2
_CUT, _SMOOTHING, _LOSS_SMOOTHING = 0.7, 0.1, 0.02


class _ByDelay(QuicCongestionControl):
    """It backs off when the round trip grows or loss is heavy, so that a snapshot does not delay the others' ticks."""

    def __init__(self, *, max_datagram_size: int) -> None:
        self.congestion_window = _LEAST_WINDOW
        self._shortest_trip, self._trip, self._loss, self._cut_at = float("inf"), 0.0, 0.0, 0.0
        self._probed_at = float("-inf")

    def on_packet_sent(self, *, packet: QuicSentPacket) -> None:
        self.bytes_in_flight += packet.sent_bytes

    def on_packet_acked(self, *, now: float, packet: QuicSentPacket) -> None:
        self._loss -= self._loss * _LOSS_SMOOTHING
        if self.congestion_window == _PROBING_WINDOW:
            pass  # A measurement of the round trip ends the probe.
        elif self._is_delayed() or self._loss > _HEAVY_LOSS:
            if now - self._cut_at > self._trip:
                self._cut(now)
        elif self.bytes_in_flight > self.congestion_window / 4:
            self.congestion_window = min(_MOST_WINDOW, self.congestion_window + packet.sent_bytes)
        self.bytes_in_flight -= packet.sent_bytes

    def on_packets_expired(self, *, packets: Iterable[QuicSentPacket]) -> None:
        self.bytes_in_flight -= sum(packet.sent_bytes for packet in packets)

    def on_packets_lost(self, *, now: float, packets: Iterable[QuicSentPacket]) -> None:
        for packet in packets:
            self.bytes_in_flight -= packet.sent_bytes
            self._loss += (1 - self._loss) * _LOSS_SMOOTHING

    def on_persistent_congestion(self) -> None:
        self.congestion_window = _LEAST_WINDOW

    def on_rtt_measurement(self, *, now: float, rtt: float) -> None:
        self._shortest_trip = min(self._shortest_trip, rtt)
        self._trip += (rtt - self._trip) * _SMOOTHING
        if self.congestion_window == _PROBING_WINDOW and now - self._probed_at > 2 * rtt:
            self.congestion_window, self._shortest_trip, self._trip = _LEAST_WINDOW, rtt, rtt

    def _is_delayed(self) -> bool:
        return self._trip - self._shortest_trip > _QUEUE_SECONDS

    def _cut(self, now: float) -> None:
        """If the delay outlasts every cut, the way may have grown longer. We then empty our queue, and measure anew."""
        self._cut_at = now
        if self.congestion_window == _LEAST_WINDOW and self._is_delayed() and now - self._probed_at > _PROBE_EVERY:
            self.congestion_window, self._probed_at = _PROBING_WINDOW, now
        else:
            self.congestion_window = max(_LEAST_WINDOW, int(self.congestion_window * _CUT))


register_congestion_control(NAME, _ByDelay)
