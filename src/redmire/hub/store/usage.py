"""Counts what keys and addresses have used of their limits, and which signatures have been seen."""

import math
from http import HTTPStatus

from sqlalchemy import Connection, delete, insert, select, update

from redmire.hub.limits import Limits
from redmire.hub.store.schema import nonces, usage
from redmire.hub_api.errors import Refusal
from redmire.hub_api.signing import MAX_CLOCK_ERROR, Signature
from redmire.resources.files import MEBIBYTE
from redmire.translation import N_

_PERIODS = {"minute": 60, "hour": 3600, "day": 86_400}
_LIMITS = {
    "key_requests_a_minute": N_("{most} requests for each key in one minute"),
    "key_runs_an_hour": N_("{most} runs for each key in one hour"),
    "key_publications_a_day": N_("{most} publications for each key in one day"),
    "address_requests_a_minute": N_("{most} requests for each address in one minute"),
    "address_runs_an_hour": N_("{most} runs for each address in one hour"),
    "address_megabytes_a_day": N_("{most} megabytes for each address in one day"),
    "address_keys_a_day": N_("{most} keys for each address in one day"),
    "address_calls_a_minute": N_("{most} calls for each address in one minute"),
    "address_publications_a_day": N_("{most} publications for each address in one day"),
}


def charge(connection: Connection, limits: Limits, name: str, subject: str, now: float, amount: int = 1) -> None:
    """Add to a subject's use of a limit such as `key_runs_an_hour`, or raise Refusal. Megabytes are charged in bytes.

    A period begins with the first use.
    """
    __, unit, __, period = name.split("_")
    limit: int = getattr(limits, name)
    connection.execute(delete(usage).where(usage.c.expires <= now))
    own = (usage.c.subject == subject) & (usage.c.limit_name == name)
    used, expires = connection.execute(select(usage.c.amount, usage.c.expires).where(own)).first() or (0, None)
    if used + amount > limit * (MEBIBYTE if unit == "megabytes" else 1):
        raise over_limit(_LIMITS[name].format(most=f"{limit:,}"), (expires or now + _PERIODS[period]) - now)
    if expires is None:
        connection.execute(
            insert(usage).values(subject=subject, limit_name=name, amount=amount, expires=now + _PERIODS[period])
        )
    else:
        connection.execute(update(usage).where(own).values(amount=used + amount))


def over_limit(limit: str, seconds_to_wait: float) -> Refusal:
    seconds = math.ceil(seconds_to_wait)
    message = N_("This hub's limit is {limit}; try again in {seconds} s").format(limit=limit, seconds=f"{seconds:,}")
    return Refusal(HTTPStatus.TOO_MANY_REQUESTS, "rate", message, retry_after=seconds)


def use_up(connection: Connection, signature: Signature, now: float) -> None:
    """Raises Refusal if this signature has come before."""
    connection.execute(delete(nonces).where(nonces.c.expires < now))
    nonce = signature.key.hex() + signature.nonce
    if connection.scalar(select(nonces.c.nonce).where(nonces.c.nonce == nonce)):
        raise Refusal(HTTPStatus.UNAUTHORIZED, "replayed", "This request has been made before; sign it anew")
    # The margin covers a slow upload, and the clocks of a hub's other machines.
    connection.execute(insert(nonces).values(nonce=nonce, expires=signature.time + 3 * MAX_CLOCK_ERROR))
