"""What a player should know before they start a run that someone else chose."""

from redmire.content.schema import Content
from redmire.game.progress.archive import Archive
from redmire.game.progress.locks import uses_locked
from redmire.ranking import has_changed_content
from redmire.sim.header import RunHeader
from redmire.translation import _, ngettext


def unranked_warning(header: RunHeader, content: Content, archive: Archive) -> str:
    if header.quest and header.quest not in archive.open_quests(content, header.map):
        return _("You have not reached this quest, so the run will be unranked.")
    if uses_locked(header, content, archive):
        return _("It has things that you have not unlocked, so the run will be unranked.")
    return ""


def modded_warning(header: RunHeader, content: Content) -> str:
    is_modded = has_changed_content(header, content)
    return _("A mod or pack changes this run, so it will be unranked.") if is_modded else ""


def too_few_players(header: RunHeader, seated: int) -> str:
    if header.players <= seated:
        return ""
    return ngettext(
        "This run is for {count} player, and the squad has {seated}. Go back, and let the others join.",
        "This run is for {count} players, and the squad has {seated}. Go back, and let the others join.",
        header.players,
    ).format(count=header.players, seated=seated)
