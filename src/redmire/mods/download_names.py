"""The endings that a download adds to a mod's name, as in `mymod-main`, `mymod-v2.1` and `mymod (1)`."""

import re
from collections.abc import Iterator

from redmire.mods.versions import ModVersion

# A bare number is no ending, since `level-1` and `level-2` are two mods.
_ENDING = re.compile(
    r"(?<=\S)(?:"
    r"-(?P<branch>main|master)"
    r"|[-_ ](?P<version>(?:v\d+(?:\.\d+)*|\d+(?:\.\d+)+)(?:[-_. ]?(?:alpha|beta|rc|dev|a|b)[-_.]?\d*)?)"
    r"| ?\(\d+\)"
    r")\Z"
)


def shorter_names(name: str) -> Iterator[str]:
    """Yield the name without its last ending, then without the last two, and so on."""
    return (name[: ending.start()] for ending in _endings(name))


def plain_name(name: str, title: str) -> str:
    """Return the name without its endings. A word of the mod's title stays, as in `dungeon-master`."""
    for ending in _endings(name):
        if ending["branch"] in title.lower().split():
            break
        name = name[: ending.start()]
    return name


def version_in(name: str) -> ModVersion:
    return ModVersion(next((ending["version"] for ending in _endings(name) if ending["version"]), ""))


def _endings(name: str) -> Iterator[re.Match[str]]:
    while ending := _ENDING.search(name):
        yield ending
        name = name[: ending.start()]
