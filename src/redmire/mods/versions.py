"""Mods' versions, which may be any text, and the entries of `needs_mods` that ask for them."""

import functools
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

_LONGEST = 100
_NUMBER = re.compile(r"\d+(?:\.\d+)*", re.ASCII)
_NEED = re.compile(r"([^<>=!~]*)(.*)", re.DOTALL)


@functools.total_ordering
class ModVersion:
    """A mod's version. Compare it with text, as in `old < "2.0"`. One without a number is older than any with one."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._number = _number_in(text[:_LONGEST])

    @property
    def number(self) -> str:
        """The version in its standard form, such as "1.0b0" for "1.0 beta". It is empty if the text has no number."""
        return str(self._number or "")

    def fits(self, wanted: SpecifierSet) -> bool:
        return not wanted or (self._number is not None and wanted.contains(self._number, prereleases=True))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ModVersion | str):
            return NotImplemented
        other = ModVersion(str(other))
        return self._number == other._number and (self._number is not None or self.text == other.text)

    def __lt__(self, other: "ModVersion | str") -> bool:
        theirs = ModVersion(str(other))._number
        return theirs is not None and (self._number is None or self._number < theirs)

    def __gt__(self, other: "ModVersion | str") -> bool:
        return ModVersion(str(other)) < self

    def __hash__(self) -> int:
        return hash(self._number or self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"ModVersion({self.text!r})"


Migration = Callable[[dict[str, Any], ModVersion], None]


def is_upgrade(old: ModVersion, new: ModVersion) -> bool:
    """Between two versions without a number, any change counts."""
    return old != new and not old > new


def call_migration(
    migration: Callable[[dict[str, Any], ModVersion], object], data: dict[str, Any], old: ModVersion
) -> None:
    result = migration(data, old)
    if result is not None and result is not data:  # The old data would otherwise pass for migrated.
        raise TypeError("a migration changes the dict that it is given, and returns nothing")


def split_need(need: str) -> tuple[str, SpecifierSet]:
    """Split "core>=2,<3" into the name and the versions. Raises ValueError."""
    match = _NEED.fullmatch(need)
    assert match
    return match[1].strip(), SpecifierSet(match[2])


def _number_in(text: str) -> Version | None:
    with suppress(InvalidVersion):
        return Version("-".join(text.split()))
    return Version(found[0]) if (found := _NUMBER.search(text)) else None
