"""Runs the HTTP server and the workers until a signal comes."""

import ipaddress
import signal
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import uvicorn

from redmire.hub.hub import Hub
from redmire.hub.web.app import make_app
from redmire.hub.web.call_watch import CallWatch
from redmire.hub.worker import Worker
from redmire.resources.errors import ResourceError, explained
from redmire.sim.compiling.loader import quitting

_MOST_CONNECTIONS = 500
_GOODBYE_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    """Raises ResourceError."""
    with explained(f"Cannot listen on {host} at port {port}"):
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::", backlog=1024)
    # Connections inherit this. Without it, each answer's body waits 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def http_server(hub: Hub, proxies: Sequence[str] = ()) -> uvicorn.Server:
    """Only the `proxies` are believed when they say whom a request is from. Raises ResourceError."""
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise ResourceError(f"The proxy '{proxy}' is no IP address or network") from None
    call_watch = CallWatch(hub)
    config = uvicorn.Config(
        make_app(hub, call_watch),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(proxies),
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_graceful_shutdown=_GOODBYE_SECONDS,
    )
    return _Server(config, call_watch)


class _Server(uvicorn.Server):
    """When it stops, it answers the requests that wait for calls, which would otherwise hold it up."""

    def __init__(self, config: uvicorn.Config, call_watch: CallWatch) -> None:
        super().__init__(config)
        self._call_watch = call_watch

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._call_watch.close()
        await super().shutdown(sockets)


@contextmanager
def working(workers: Sequence[Worker]) -> Iterator[None]:
    """Run each worker on a thread. A job that is cut off at the end is taken again when its lease is over."""
    threads = [threading.Thread(target=worker.run, name=worker.kind, daemon=True) for worker in workers]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        for worker in workers:
            worker.stopping.set()
        for thread in threads:
            thread.join(_GOODBYE_SECONDS)


def stop_signal() -> threading.Event:
    """Return an event that Ctrl+C and SIGTERM set, in place of ending the process."""
    # This event also ends a compile of the kernels.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: quitting.set())
    return quitting
