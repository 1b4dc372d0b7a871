"""The relays that a hub's processes run. Any process can give out credentials for any of them."""

import base64
import hmac

from sqlalchemy import Connection, delete, insert, select

from redmire.hub.store.schema import relays
from redmire.hub_api.lobbies import RelayAccess

ANNOUNCED_SECONDS = 15
# coturn looks at the time only when it makes an allocation, so a game may last longer than this.
CREDENTIAL_SECONDS = 60


def announce(connection: Connection, address: str, port: int, secret: str, now: float) -> None:
    withdraw(connection, address, port)
    connection.execute(delete(relays).where(relays.c.expires <= now))
    connection.execute(
        insert(relays).values(address=address, port=port, secret=secret, expires=now + ANNOUNCED_SECONDS)
    )


def withdraw(connection: Connection, address: str, port: int) -> None:
    connection.execute(delete(relays).where(relays.c.address == address, relays.c.port == port))


def access(connection: Connection, lobby: str, user: str, now: float) -> RelayAccess | None:
    """A lobby's host and guests get the same relay. coturn counts its quota of allocations for each `user`."""
    running = connection.execute(
        select(relays).where(relays.c.expires > now).order_by(relays.c.address, relays.c.port)
    ).all()
    if not running:
        return None
    relay, username = running[int(lobby, 16) % len(running)], f"{int(now) + CREDENTIAL_SECONDS}:{user}"
    password = base64.b64encode(hmac.digest(relay.secret.encode(), username.encode(), "sha1")).decode()
    return RelayAccess(relay.address, relay.port, username, password)
