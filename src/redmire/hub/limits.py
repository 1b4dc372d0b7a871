"""The limits that whoever runs a hub may change."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

_Limit = Annotated[int, msgspec.Meta(ge=1, le=10**9)]


class Limits(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    run_minutes: _Limit = 120
    check_seconds: _Limit = 1200  # This is processor time, so that a busy machine refuses no honest run.
    check_megabytes: _Limit = 1024
    clip_megabytes: _Limit = 2048
    key_requests_a_minute: _Limit = 600
    key_runs_an_hour: _Limit = 600
    key_runs_waiting: _Limit = 250
    key_megabytes: _Limit = 1024
    key_follows: _Limit = 100
    key_lobbies: _Limit = 4
    key_maps: _Limit = 50
    key_publications_a_day: _Limit = 40
    key_publications_waiting: _Limit = 3
    address_requests_a_minute: _Limit = 3000
    address_runs_an_hour: _Limit = 2400
    address_megabytes_a_day: _Limit = 1024
    address_keys_a_day: _Limit = 50
    address_lobbies: _Limit = 16
    address_calls_a_minute: _Limit = 120
    address_publications_a_day: _Limit = 100
    address_transfers: _Limit = 4
    transfers: _Limit = 32  # Each holds a map in memory.
    map_versions: _Limit = 100
    map_megabytes: _Limit = 20_480
    lobbies: _Limit = 200  # Each holds one of a server's connections.
    relay_allocations: _Limit = 200
    relay_user_allocations: _Limit = 24
    relay_kilobytes_a_second: _Limit = 1000


def limits_with(changes: Iterable[str]) -> Limits:
    """Read changes of the form NAME=VALUE. Raises ValueError."""
    given = {name: value for name, __, value in (change.partition("=") for change in changes)}
    if unknown := given.keys() - Limits.__struct_fields__:
        raise ValueError(f"There is no limit '{min(unknown)}'; there are: {', '.join(Limits.__struct_fields__)}")
    try:
        return msgspec.convert(given, Limits, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(f"A limit is a whole number from 1 to 1000000000: {error}") from error
