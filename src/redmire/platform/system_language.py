"""The languages that the user has asked the system for."""

import os

import pygame

from redmire.translation import ENGLISH


def preferred_languages() -> list[str]:
    """Return tags such as "de_AT", the best first."""
    # On Linux SDL puts LANG first, though these override it.
    overriding = (tag for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES") for tag in os.environ.get(name, "").split(":"))
    own = [ENGLISH if tag.partition(".")[0] in ("C", "POSIX") else tag for tag in overriding if tag]
    known = pygame.system.get_pref_locales()
    return [*own, *("_".join(filter(None, (each["language"], each["country"]))) for each in known)]
