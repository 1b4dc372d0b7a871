"""Announces a lobby on the LAN, and finds those of others, by multicast DNS."""

from __future__ import annotations

import logging
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from redmire.net.invite import FINGERPRINT_BYTES, MOST_ADDRESSES
from redmire.net.lan import LanListing
from redmire.net.lan_thread import LanThread
from redmire.net.limits import MAX_MEMBERS, MAX_NAME
from redmire.net.wire import Address
from redmire.resources.plain_text import plain
from redmire.translation import translatable

if TYPE_CHECKING:
    from zeroconf import ServiceInfo

_SERVICE = "_redmire._udp.local."
_RECORD_SECONDS = 15  # A host that has crashed leaves the lists soon after this.
_POLL_SECONDS, _ANSWER_SECONDS, _MISSING_SECONDS, _REQUEST_MS, _MOST_GAMES = 0.2, 1.5, 3.0, 250, 32

logging.getLogger("zeroconf").addHandler(logging.NullHandler())


class MdnsAnnouncement(LanThread):
    def __init__(self, listing: LanListing) -> None:
        self.listing = listing
        super().__init__()

    def _work(self) -> None:
        from zeroconf import Error, Zeroconf

        hosts = [address.host for address in self.listing.addresses if ":" not in address.host]
        with suppress(OSError, Error), Zeroconf(hosts) as mdns:  # The invite works without it.
            mdns.register_service(_record_of(announced := self.listing), cooperating_responders=True)
            while not self._closed.wait(_POLL_SECONDS):
                if announced != self.listing:
                    mdns.update_service(_record_of(announced := self.listing))


class MdnsSearch(LanThread):
    def __init__(self, own_hosts: list[str]) -> None:
        self._hosts = [host for host in own_hosts if ":" not in host]
        self._names: frozenset[str] = frozenset()
        self._has_waited = threading.Event()
        self.listings: list[LanListing] = []
        self.failure = ""
        super().__init__()

    def wait(self) -> None:
        self._has_waited.wait()

    def _work(self) -> None:
        from zeroconf import Error, ServiceBrowser, ServiceInfo, Zeroconf

        heard: dict[str, tuple[LanListing, float]] = {}
        try:
            with Zeroconf(self._hosts) as mdns:
                ServiceBrowser(mdns, _SERVICE, [self._note])
                began = time.monotonic()
                while not self._closed.wait(_POLL_SECONDS):
                    for name in self._names:
                        with suppress(Error, ValueError):
                            record = ServiceInfo(_SERVICE, name)
                            if not self._closed.is_set() and record.request(mdns, _REQUEST_MS):
                                heard[name] = _listing_in(record), time.monotonic()
                    since = time.monotonic() - _MISSING_SECONDS
                    heard = {name: each for name, each in heard.items() if name in self._names and each[1] > since}
                    self.listings = sorted(listing for listing, _ in heard.values())
                    if time.monotonic() - began > _ANSWER_SECONDS:
                        self._has_waited.set()
        except (OSError, Error) as error:
            self.failure = translatable(
                "Cannot look for games on this LAN: {cause}. Ask the host for an invite", cause=str(error)
            )
        finally:
            self._has_waited.set()

    def _note(self, name: str, state_change: Any, **_: object) -> None:
        if state_change.name == "Removed":
            self._names -= {name}
        elif len(self._names) < _MOST_GAMES:
            self._names |= {name}


def _record_of(listing: LanListing) -> ServiceInfo:
    from zeroconf import ServiceInfo

    fingerprint = listing.fingerprint.hex()
    return ServiceInfo(
        _SERVICE,
        f"{fingerprint}.{_SERVICE}",
        port=listing.addresses[0].port,
        properties={"name": listing.name, "players": str(listing.players), "version": listing.version},
        server=f"{fingerprint}.local.",
        parsed_addresses=[address.host for address in listing.addresses],
        host_ttl=_RECORD_SECONDS,
    )


def _listing_in(record: ServiceInfo) -> LanListing:
    """Anyone on the LAN may have written it. Raises ValueError."""
    fields = record.decoded_properties
    fingerprint, players = bytes.fromhex(record.name.split(".")[0]), int(fields.get("players") or "")
    addresses = [Address(host, record.port or 0) for host in record.parsed_addresses()]
    addresses = [each for each in addresses if each.is_callable and not each.is_loopback][:MOST_ADDRESSES]
    if len(fingerprint) != FINGERPRINT_BYTES or not 0 <= players <= MAX_MEMBERS or not addresses:
        raise ValueError("no lobby's record")
    name, version = plain(fields.get("name") or "", MAX_NAME), plain(fields.get("version") or "", 9)
    return LanListing(name, players, version, fingerprint, tuple(addresses))
