"""Which ranked runs a hub never takes. The game asks too, so that a player's own things are not sent for nothing."""

from redmire.content.builtin import builtin_content, shipped_words
from redmire.ranking import has_own_tables
from redmire.sim.header import RunHeader
from redmire.translation import translatable


def why_not_for_a_hub(header: RunHeader) -> str:
    """Return the reason, or nothing if the run has the released modes, quests and words."""
    if header.rules or has_own_tables(header):
        return translatable("A hub takes only the released content, and this mode or quest is a mod's")
    if header.words not in (
        shipped_words(header.rules_version) if builtin_content().modes[header.mode].typing else [()]
    ):
        return translatable("A hub takes only the released content, and this run has a word list of its own")
    return ""
