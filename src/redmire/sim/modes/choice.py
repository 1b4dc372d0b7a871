"""The mode that a header asks for, as its quest, its choices or a mod's own rules alter it."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from redmire.content.choices import Trooper
from redmire.content.expedition import Danger
from redmire.content.schema import BASE_MODE, Content, Mode, Quest
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.modes.twists import crowded, twisted

# Of the base mode, a mod's own rules keep only the pace of levels and drops, the stats and the spawner.
_KEPT_BY_CUSTOM_RULES = ("name", "description", "stats", "level_xp", "level_growth", "drop_gap", "weapons")
_DROPS = ("weapon_chance", "bonus_chance")
_SPAWNER = ("streams", "set_pieces", "surge", "health_growth", "speed_growth")


def require(name: str | None, table: Collection[str], what: str) -> str:
    """Return a name that is in the table, or raise ValueError."""
    if name is None or name not in table:
        raise ValueError(f"Unknown {what} {name!r}")
    return name


def mode_of(header: RunHeader, content: Content) -> Mode:
    """Raises ValueError if the header does not fit the content."""
    if header.rules:
        return _custom_mode(header.mode, header.rules, content)
    mode = content.modes[require(header.mode, content.modes, "mode")]
    if header.players > mode.player_limit:
        most = "one player" if mode.player_limit == 1 else f"at most {mode.player_limit} players"
        raise ValueError(f"{mode.name} takes {most}")
    if header.arena is not None and not mode.any_arena:
        raise ValueError(f"{mode.name} has no choice of arena")
    quest = content.quests[require(header.quest, content.quests, "quest")] if mode.quests else None
    mode = _of_quest(mode, quest, content) if quest else _on_terrain(mode, header.arena or mode.terrain, content)
    if header.difficulty is not None:
        difficulty = content.difficulties[require(header.difficulty, content.difficulties, "difficulty")]
        mode = twisted(mode, difficulty, quest.steepness if quest else 1)
    for mutator in header.mutators:
        mode = twisted(mode, content.mutators[require(mutator, content.mutators, "mutator")])
    if header.danger and not (mode.expedition and header.danger <= len(content.dangers)):
        raise ValueError(f"{mode.name} has no danger level {header.danger}")
    for danger in dangers_of(header, content):
        mode = twisted(mode, danger)
    return crowded(mode, header.players, content)


def dangers_of(header: RunHeader, content: Content) -> list[Danger]:
    return list(content.dangers.values())[: header.danger]


def troopers_of(header: RunHeader, content: Content) -> list[Trooper]:
    if len(header.troopers) not in (0, header.players):
        raise ValueError(f"{len(header.troopers)} troopers for {header.players} players")
    return [content.troopers[require(trooper, content.troopers, "trooper")] for trooper in header.troopers]


def with_arrivals(header: RunHeader, content: Content, arrived_as: Sequence[int]) -> RunHeader:
    """As if these troopers, by their places in the content, had been there from the start."""
    troopers = [list(content.troopers)[place] for place in arrived_as] if header.troopers else []
    return replace(header, players=header.players + len(arrived_as), troopers=(*header.troopers, *troopers))


def _of_quest(mode: Mode, quest: Quest, content: Content) -> Mode:
    return replace(
        mode,
        ground=content.chapters[quest.chapter].ground,
        start_weapon=quest.start_weapon,
        weapon_chance=mode.weapon_chance * quest.weapon_drops,
        waves=quest.waves,
        terrain=quest.terrain,
        allies=quest.allies,
    )


def content_for(header: RunHeader, content: Content) -> Content:
    """The content without the modes, quests, arenas, choices, wares and achievements that the run does not use."""
    mode = BASE_MODE if header.rules else require(header.mode, content.modes, "mode")
    quests = {name: quest for name, quest in content.quests.items() if name == header.quest}
    chapters = {quest.chapter: content.chapters[quest.chapter] for quest in quests.values()}
    used = [header.arena, header.rules and header.rules.terrain, content.modes[mode].terrain]
    used += [quest.terrain for quest in quests.values()]
    is_expedition = not header.rules and content.modes[mode].expedition is not None
    used += [site.terrain for site in content.sites.values() if is_expedition]
    arenas = {name: arena for name, arena in content.arenas.items() if name in used}
    return replace(
        content,
        modes={mode: content.modes[mode]},
        quests=quests,
        chapters=chapters,
        arenas=arenas,
        troopers={name: entry for name, entry in content.troopers.items() if name in header.troopers},
        difficulties={name: entry for name, entry in content.difficulties.items() if name == header.difficulty},
        mutators={name: entry for name, entry in content.mutators.items() if name in header.mutators},
        achievements={},
        wares=content.wares if is_expedition else {},
        sites=content.sites if is_expedition else {},
        dangers={danger.id: danger for danger in dangers_of(header, content)},
        builds={},
    )


def _on_terrain(mode: Mode, terrain: str | None, content: Content) -> Mode:
    if terrain is None:
        return mode
    return replace(mode, terrain=terrain, ground=content.arenas[require(terrain, content.arenas, "arena")].ground)


def _custom_mode(name: str, rules: CustomRules, content: Content) -> Mode:
    for wave in rules.waves:
        require(wave.creature, content.creatures, "creature")
    base = content.modes[require(BASE_MODE, content.modes, "mode")]
    kept = _KEPT_BY_CUSTOM_RULES + _DROPS * rules.drops + _SPAWNER * rules.survival_spawner
    return Mode(
        id=name,
        arena=rules.arena,
        ground=rules.ground,
        start_weapon=require(rules.start_weapon, content.weapons, "weapon"),
        perks=rules.perks,
        waves=rules.waves,
        terrain=rules.terrain and require(rules.terrain, content.arenas, "arena"),
        **{field: getattr(base, field) for field in kept},
    )
