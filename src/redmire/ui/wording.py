"""How modes and runs are named, also those whose content has gone."""

from redmire.content.schema import Content
from redmire.game.launcher import CUSTOM_MODE


def mode_name(content: Content, mode_id: str) -> str:
    if mode_id in content.modes:
        return content.modes[mode_id].name
    return "A mod's own" if mode_id == CUSTOM_MODE else mode_id


def run_title(content: Content, mode_id: str, quest_id: str, arena_id: str = "") -> str:
    mode, quest = content.modes.get(mode_id), content.quests.get(quest_id)
    name = mode_name(content, mode_id)
    if arena_id:
        return f"{name}: {content.arenas[arena_id].name if arena_id in content.arenas else arena_id}"
    if not quest_id:
        return name
    is_the_campaign = mode is not None and mode is next((mode for mode in content.modes.values() if mode.quests), None)
    return f"{'Quest' if is_the_campaign else name} {quest_id}" + (f": {quest.name}" if quest else "")
