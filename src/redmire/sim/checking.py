"""The base of the records that come from replay files, and the check of their ranges."""

from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec import Struct


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Read-only data that can be stored in a replay."""


AnyRecord = TypeVar("AnyRecord", bound=Record)


def checked(record: AnyRecord) -> AnyRecord:
    """Return a copy with every field checked, since msgspec checks only what it decodes. Raises ValueError."""
    try:
        return msgspec.convert(msgspec.to_builtins(record, enc_hook=_plain_value), type(record))
    except (msgspec.ValidationError, TypeError, UnicodeError) as error:
        raise ValueError(f"{type(record).__name__}: {error}") from None


def _plain_value(value: Any) -> Any:
    # Mods pass on positions straight from the world's arrays.
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, float):
        return float(value)
    raise TypeError(f"cannot use a value of type {type(value).__name__}")
