"""Which effects matter most when there are too many."""

from enum import IntEnum

INTERFACE_PREFIX = "sfx/ui_"
IMPORTANT_PREFIXES = (
    INTERFACE_PREFIX,
    "sfx/player_",
    "sfx/level_up",
    "sfx/boss_",
    "sfx/bonus",
    "sfx/nuke",
    "sfx/siege_",
    "sfx/wave_",
    "sfx/expedition_",
)
WARNING_PREFIXES = ("sfx/warning", "sfx/alarm", "sfx/burrow")


class Priority(IntEnum):
    """An effect never takes the voice of one with a higher priority."""

    PLAIN = 0
    IMPORTANT = 1
    WARNING = 2


def priority_of(sound_id: str) -> Priority:
    if sound_id.startswith(WARNING_PREFIXES):
        return Priority.WARNING
    return Priority.IMPORTANT if sound_id.startswith(IMPORTANT_PREFIXES) else Priority.PLAIN
