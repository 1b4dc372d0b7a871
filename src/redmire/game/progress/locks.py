"""Whether a run has something in it that this profile has not opened."""

from redmire.content.choices import Trooper, Twist
from redmire.content.schema import Content
from redmire.game.progress.archive import Archive
from redmire.sim.header import RunHeader


def uses_locked(header: RunHeader, content: Content, archive: Archive) -> bool:
    """Return whether the run has a locked trooper, mutator, danger level or item. A daily or weekly may have any."""
    chosen: list[Trooper | Twist | None] = [*map(content.troopers.get, header.troopers)]
    chosen += map(content.mutators.get, header.mutators)
    weapons, perks = archive.unlocks(content, header.map)
    locked = {entry.unlocked_by for entry in chosen if entry} - {None, *archive.achieved(content)}
    locked |= {*(header.unlocked_weapons or ()), *(header.unlocked_perks or ())} - {*weapons, *perks}
    locked |= {*(header.unlocked_wares or ())}.difference(archive.open_wares(content))
    is_too_dangerous = header.danger > archive.open_danger(content, header.troopers)
    return (bool(locked) or is_too_dangerous) and not header.daily
