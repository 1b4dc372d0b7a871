"""How modes and runs are named, also those whose content has gone."""

import re
from collections.abc import Mapping

from redmire.content.achievements import Achievement
from redmire.content.builtin import builtin_content
from redmire.content.entry import Entry
from redmire.content.schema import Content
from redmire.game.run.launcher import CUSTOM_MODE
from redmire.languages.formats import date_text, numeral, with_commas
from redmire.sim.header import RULES_VERSION, TICKS_PER_SECOND
from redmire.storage.rows import ScoreTable, table_for
from redmire.storage.summary import Summary, clock_text, week_of
from redmire.storage.tape import Landmark
from redmire.translation import _, ngettext


def mode_name(content: Content, mode_id: str) -> str:
    if mode_id in content.modes:
        return content.modes[mode_id].shown_name
    return _("A mod's own") if mode_id == CUSTOM_MODE else mode_id


def run_title(content: Content, mode_id: str, quest_id: str, arena_id: str = "", *, on_a_map: bool = False) -> str:
    """A map's quest goes by its name, since its id counts on from the game's own chapters."""
    mode, quest = content.modes.get(mode_id), content.quests.get(quest_id)
    name = mode_name(content, mode_id)
    if arena_id:
        return f"{name}: {content.arenas[arena_id].shown_name if arena_id in content.arenas else arena_id}"
    if not quest_id:
        return name
    if on_a_map and quest:
        return quest.shown_name
    is_the_campaign = mode is not None and mode is next((mode for mode in content.modes.values() if mode.quests), None)
    title = _("Quest {quest}").format(quest=quest_id) if is_the_campaign else f"{name} {quest_id}"
    return f"{title}: {quest.shown_name}" if quest else title


def score_name(score: str) -> str:
    """Say what a mode's score counts."""
    return {"experience": _("Experience"), "kills": _("Kills"), "points": _("Points"), "time": _("Time")}[score]


def name_in(table: Mapping[str, Entry], entry_id: str) -> str:
    return table[entry_id].shown_name if entry_id in table else entry_id


def shown_as(name: str, *tables: Mapping[str, Entry]) -> str:
    """Translate an entry's name that was kept or sent without its id."""
    entries = (entry for table in tables for entry in table.values())
    return next((entry.shown_name for entry in entries if entry.translatable_name == name), name)


def table_title(content: Content, table: ScoreTable) -> str:
    """Its date says all there is to say of a daily or weekly run."""
    if table.daily:
        return dated_title(table.mode, table.daily)
    mutators = " + ".join(name_in(content.mutators, each) for each in table.mutators.split(","))
    title = run_title(content, table.mode, table.quest, table.arena, on_a_map=bool(table.map))
    parts = title, name_in(content.difficulties, table.difficulty)
    return with_commas(filter(None, (*parts, danger_text(table.danger) if table.danger else "", mutators)))


def dated_title(mode_id: str, daily: str) -> str:
    week = week_of(mode_id, daily)
    return _("Weekly {week}").format(week=week) if week else _("Daily {date}").format(date=date_text(daily))


def danger_text(danger: int) -> str:
    return _("Danger {level}").format(level=danger)


def waves_text(count: int) -> str:
    return ngettext("{count} wave", "{count} waves", count).format(count=count)


def result_title(content: Content, result: Summary) -> str:
    return table_title(content, table_for(result, RULES_VERSION))


def landmark_title(mark: Landmark, content: Content | None = None) -> str:
    """A tape stores its titles in English. Only a boss's name, or the number of a level or player, is taken from it."""
    found = re.search(r"\d+", mark.title)
    if mark.kind == "death":
        return _("Player {number} dies").format(number=found[0]) if found else _("Death")
    if mark.kind == "level" and found:
        return _("Level {level}").format(level=found[0])
    return shown_as(mark.title, (content or builtin_content()).creatures)


def played_text(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return (
        _("{hours} h {minutes} min").format(hours=minutes // 60, minutes=minutes % 60)
        if minutes >= 60
        else _("{minutes} min {seconds} s").format(minutes=minutes, seconds=seconds)
    )


def progress_text(achievement: Achievement, figure: int) -> str:
    if achievement.measure == "seconds":
        return f"{clock_text(figure)} / {clock_text(achievement.goal)}"
    return f"{numeral(figure)} / {numeral(achievement.goal)}"
