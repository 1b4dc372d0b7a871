"""Runs coturn as the hub's STUN server and relay.

Both ends of a relayed game hold an allocation here, so the relay refuses every destination but its own address.
"""

import ipaddress
import logging
import secrets
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from redmire.hub.hub import Hub
from redmire.hub.limits import Limits
from redmire.hub.store import relays
from redmire.resources.errors import ResourceError, explained

log = logging.getLogger("redmire.hub")

_START_SECONDS, _GOODBYE_SECONDS = 20, 5
_ALLOCATION_SECONDS = 120  # An allocation that its game does not renew is freed after this.
# The shell ends coturn when its input closes, which happens however the hub ends. It also ends when coturn does.
_GUARD = 'exec 3<&0; "$0" -c "$1" & relay=$!; (read -r line <&3; kill -9 $relay) & wait $relay; kill $!'


class RelayPlace(NamedTuple):
    public: str  # Players reach the relay here.
    own: str  # This is the machine's own address, which differs from the public one behind a 1:1 NAT.
    port: int


def place_at(host: str, port: int) -> RelayPlace:
    """Raises ResourceError."""
    with explained(f"Cannot run a relay at '{host}'"), socket.socket(type=socket.SOCK_DGRAM) as probe:
        public = ipaddress.IPv4Address(socket.gethostbyname(host))
        if public.is_loopback or public.is_unspecified or public.is_multicast:
            raise ResourceError("A relay needs the IPv4 address that players reach it at; name it with --relay-address")
        probe.connect((str(public), port))  # This sends nothing. It only picks the address that faces that way.
        return RelayPlace(str(public), probe.getsockname()[0], port)


def coturn_program() -> str:
    """Raises ResourceError."""
    if (program := shutil.which("turnserver")) is None:
        raise ResourceError(
            "--relay needs coturn's program turnserver. On Debian or Ubuntu, run: apt install coturn; "
            "systemctl disable --now coturn. On macOS, run: brew install coturn"
        )
    return program


def configuration(place: RelayPlace, limits: Limits, secret: str) -> str:
    lines = [
        f"listening-ip={place.own}",
        f"listening-port={place.port}",
        f"relay-ip={place.own}",
        *([f"external-ip={place.public}/{place.own}"] if place.public != place.own else []),
        "realm=redmire",
        "use-auth-secret",
        f"static-auth-secret={secret}",
        f"total-quota={limits.relay_allocations}",
        f"user-quota={limits.relay_user_allocations}",
        f"max-bps={limits.relay_kilobytes_a_second * 1000}",
        f"max-allocate-lifetime={_ALLOCATION_SECONDS}",
        "denied-peer-ip=0.0.0.0-255.255.255.255",
        "denied-peer-ip=::-ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff",
        f"allowed-peer-ip={place.own}",
        *("no-multicast-peers", "no-tcp-relay", "no-tls", "no-dtls", "no-cli", "no-software-attribute"),
        # Without these, its answers would be large enough to amplify a flood.
        *("no-rfc5780", "no-stun-backward-compatibility", "response-origin-only-with-rfc5780"),
        "relay-threads=1",
        "log-file=stdout",
        'pidfile=""',
        "userdb=:memory:",
    ]
    return "\n".join(lines) + "\n"


@contextmanager
def relaying(hub: Hub, program: str, place: RelayPlace) -> Iterator[None]:
    """Keep coturn running, and known to the hub's other processes. Raises ResourceError."""
    coturn, stopping = _Coturn(hub, program, place), threading.Event()

    def keep_up() -> None:
        while not stopping.wait(relays.ANNOUNCED_SECONDS / 5):
            try:
                coturn.keep_up()
            except ResourceError as error:
                log.warning("The relay will keep trying: %s", error)

    keeper = threading.Thread(target=keep_up, name="relay", daemon=True)
    coturn.keep_up()
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join(_GOODBYE_SECONDS)
        coturn.stop()
        with suppress(ResourceError), hub.database.writing() as connection:
            relays.withdraw(connection, place.public, place.port)


class _Coturn:
    def __init__(self, hub: Hub, program: str, place: RelayPlace) -> None:
        self._hub, self._program, self._place = hub, program, place
        self._secret = secrets.token_hex(32)
        self._guard: subprocess.Popen[bytes] | None = None

    def keep_up(self) -> None:
        if self._guard and self._guard.poll() is not None:
            log.warning("coturn has ended, and is started again")
            self.stop()
        if self._guard is None:
            self._start()
        with self._hub.database.writing() as connection:
            relays.announce(connection, self._place.public, self._place.port, self._secret, self._hub.clock())

    def stop(self) -> None:
        if self._guard:
            self._guard.communicate()
        self._guard = None

    def _start(self) -> None:
        address = self._place.own, self._place.port
        # Only this user can read the folder, and it is gone as soon as coturn has read the secret.
        with (
            explained(f"Cannot run a relay on {address[0]} at port {address[1]}"),
            tempfile.TemporaryDirectory(prefix="redmire-relay-", ignore_cleanup_errors=True) as folder,
        ):
            # coturn would share a port that is in use, without a word.
            with socket.socket(type=socket.SOCK_DGRAM) as udp, socket.create_server(address):
                udp.bind(address)
            settings = Path(folder, "turnserver.conf")
            settings.write_text(configuration(self._place, self._hub.limits, self._secret), "utf-8")
            self._guard = guard = subprocess.Popen(
                ["/bin/sh", "-c", _GUARD, self._program, settings],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,  # Its log would hold the players' addresses.
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            deadline = time.monotonic() + _START_SECONDS
            while guard.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(address, 1):
                    return
                time.sleep(0.05)
        self.stop()
        raise ResourceError(f"{self._program} did not begin to listen on {address[0]} at port {address[1]}")
