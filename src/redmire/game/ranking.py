"""Which runs enter a score table. The reasons why one does not are stored, so their words never change."""

from redmire.content.builtin import builtin_content
from redmire.content.schema import Content, Mode
from redmire.sim.modes import content_for
from redmire.sim.records import RunHeader
from redmire.storage.summary import Summary

MODS, CHEATS, PRACTICE, LOCKED, SLOWED = "mods", "cheats", "practice", "locked", "slowed"
AUTOPILOT, WATCHED = "autopilot", "watched"  # online: it held seats for long; this copy had none


def has_own_tables(header: RunHeader) -> bool:
    """A mode or quest that a mod or pack brings competes with nothing else."""
    stock = builtin_content()
    return header.mode not in stock.modes or (header.quest is not None and header.quest not in stock.quests)


def is_modded(header: RunHeader, content: Content, won: set[str] | None) -> bool:
    stock = builtin_content()
    if header.rules or has_own_tables(header):
        return bool(header.rules)
    if header.arena is not None and header.arena not in stock.arenas:
        return True
    alike = content_for(header, content).plays_like(content_for(header, stock))
    return not alike or (won is not None and content.unlocked(won) != stock.unlocked(won))


def is_ranked(result: Summary, mode: Mode, unranked_because: str) -> bool:
    finished = result.outcome == "won" or (result.outcome == "died" and not mode.must_win)
    return finished and result.score > 0 and not unranked_because


def is_fair(result: Summary, unranked_because: str) -> bool:
    """Whether it counts towards medals and achievements. A slower game does, since some need it to play at all."""
    return unranked_because in ("", SLOWED) and result.mode in builtin_content().modes


def merit(result: Summary, mode: Mode) -> int:
    return -result.score if mode.best == "lowest" else result.score
