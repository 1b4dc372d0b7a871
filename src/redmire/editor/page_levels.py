"""Which level is played from each entry's page. An entry that no level uses gets a stand-in."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from redmire.content.errors import Place
from redmire.content.mechanisms import Post, Wave
from redmire.content.schema import BASE_MODE, Content, Mode, Quest
from redmire.editor.document import MapDocument, plain
from redmire.editor.toml_edits import EditError
from redmire.game.progress.rewards import open_wares
from redmire.maps.package import QUEST_MODE
from redmire.sim.header import RunHeader
from redmire.translation import translatable

_CROWD_HEALTH, _LARGEST_CROWD, _STAND_IN_WAVES = 600, 40, 5
_STAND_IN_NUMBER = 999
_NAMED_BY_LEVELS = ("arenas", "creatures", "weapons", "allies")


class PageLevel(NamedTuple):
    id: str  # This is the quest's or the mode's id, or the place of the entry that a stand-in is for.
    name: str
    header: RunHeader
    content: Content
    is_stand_in: bool = False


def level_for(document: MapDocument, place: Place) -> PageLevel:
    """Raises EditError if there is nothing to play."""
    content, (table, entry_id) = document.content, map(str, (*place, "")[:2])
    levels = [own_level(content, each) for each in (*document.ids("quests"), *document.ids("modes"))]
    own = [level for level in levels if level]
    if table in ("quests", "modes") and (level := own_level(content, entry_id)):
        return level
    if table == "chapters":
        own = [level for level in own if level.header.quest and level.id.partition(".")[0] == entry_id]
    elif table in ("sites", "wares", "dangers", "builds"):
        own = [level for level in own if content.modes[level.header.mode].expedition]
    elif table in _NAMED_BY_LEVELS:
        own = [level for level in own if entry_id in _words_in(plain(_entry_of(level)))]
    elif table in ("troopers", "mutators", "perks"):
        own = []
    return own[0] if own else _stand_in(content, table, entry_id)


def own_level(content: Content, level_id: str) -> PageLevel | None:
    if quest := content.quests.get(level_id):
        return PageLevel(level_id, quest.shown_name, RunHeader(QUEST_MODE, quest=level_id), content)
    mode = content.modes.get(level_id)
    return PageLevel(level_id, mode.shown_name, RunHeader(level_id), content) if mode and not mode.quests else None


def with_first_unlocks(header: RunHeader, document: MapDocument, content: Content) -> RunHeader:
    """Give the run what a new player has, with the rewards of the map's earlier quests."""
    quests = [quest for quest in content.quests if quest in document.ids("quests")]
    weapons, perks = content.unlocked(quests[: quests.index(header.quest)] if header.quest in quests else ())
    wares = open_wares(content, ()) if content.modes[header.mode].expedition else None
    return replace(header, unlocked_weapons=weapons, unlocked_perks=perks, unlocked_wares=wares)


def _entry_of(level: PageLevel) -> Quest | Mode:
    return level.content.quests[level.id] if level.header.quest else level.content.modes[level.id]


def _words_in(value: Any) -> Iterator[str]:
    """Yield every text in TOML data, and the keys of its mixes."""
    if isinstance(value, dict):
        yield from value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words_in(item)
    elif isinstance(value, str):
        yield value


def _stand_in(content: Content, table: str, entry_id: str) -> PageLevel:
    entry = content.table(table).get(entry_id) if entry_id else None
    if entry is None or table in ("quests", "modes", "chapters"):
        raise EditError(translatable("There is no level to play here. Add a quest or a mode"))
    header, quest = RunHeader(BASE_MODE), _plain_quest(content, entry.name, entry.description)
    match table:
        case "arenas":
            header = replace(header, arena=entry_id)
        case "troopers":
            header = replace(header, troopers=(entry_id,))
        case "mutators":
            header = replace(header, mutators=(entry_id,))
        case "perks":
            mode = replace(content.modes[BASE_MODE], start_perks=(entry_id,))
            content = replace(content, modes=content.modes | {BASE_MODE: mode})
        case "sites" | "wares" | "dangers" | "builds":
            header = RunHeader(next((mode.id for mode in content.modes.values() if mode.expedition), BASE_MODE))
        case "creatures" | "weapons" | "allies":
            quest = _quest_around(quest, content, table, entry_id)
            header, content = RunHeader(QUEST_MODE, quest=quest.id), replace(content, quests={quest.id: quest})
    return PageLevel(f"{table}.{entry_id}", entry.shown_name, header, content, is_stand_in=True)


def _plain_quest(content: Content, name: str, description: str) -> Quest:
    weakest = [kind.id for kind in content.creatures.values() if kind.speed and not kind.boss][:_STAND_IN_WAVES]
    waves = _waves_of(content, weakest or list(content.creatures)[:1])
    return Quest(
        id=f"{next(iter(content.chapters))}.{_STAND_IN_NUMBER}", name=name, description=description, waves=waves
    )


def _quest_around(quest: Quest, content: Content, table: str, entry_id: str) -> Quest:
    if table == "weapons":
        return replace(quest, start_weapon=entry_id, weapon_drops=False)
    if table == "allies":
        return replace(quest, allies=(Post(ally=entry_id, place=(0.45, 0.5)),))
    times = 1 if content.creatures[entry_id].boss else _STAND_IN_WAVES
    weapon = "rifle" if "rifle" in content.weapons else quest.start_weapon
    return replace(quest, waves=_waves_of(content, [entry_id] * times), start_weapon=weapon)


def _waves_of(content: Content, creatures: list[str]) -> tuple[Wave, ...]:
    """Each wave has about the same health in all, so that the small come in swarms and the big alone."""
    counts = [min(_LARGEST_CROWD, 1 + int(_CROWD_HEALTH / content.creatures[each].health)) for each in creatures]
    return tuple(
        Wave(creature=creature, at=10 * number, count=count, over=5)
        for number, (creature, count) in enumerate(zip(creatures, counts, strict=True))
    )
