"""Whether a replay is a run of a map's level, and a proof that the level can be won. Nothing is simulated here.

A replay outlives the edits that cannot bear on its run: other levels, names and looks, and the creatures and weapons
that it never meets, as long as those that it meets keep their places in their tables.

An own map keeps its proofs in `mods/<id>/.proofs/`. Call `keep(folder, replay)` with any run of its levels that has
ended, once the folder has what was played. `kept` gives a level's proof, if it still is one.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redmire.content.builtin import shipped_words
from redmire.content.fields import deciding, fields_of
from redmire.content.schema import Content, Mode
from redmire.game.progress.rewards import open_wares
from redmire.maps.package import MapError, MapPackage, read_map
from redmire.ranking import PLAYERS_COMMANDS, ranking, with_arrived_troopers
from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import replacing
from redmire.sim.header import RULES_VERSION, RunHeader
from redmire.sim.modes.choice import content_for, mode_of, troopers_of
from redmire.storage.replay import ENDING, REPLAY, Replay, load_replay
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape
from redmire.translation import message_of, translatable

_MET_BY_ID = ("creatures", "weapons")  # An entry of any other table may take part without being named.


class KeptProof(NamedTuple):
    replay: Replay | None
    objection: str = ""  # This translatable text says why the file that is there is no proof any more.


def keep(folder: Path, replay: Replay) -> str:
    """Keep the run as its level's proof, unless a better one is kept. Raises ResourceError if the disk refuses it.

    Returns the translatable reason why the run is no proof, or nothing if it is one.
    """
    level = replay.result.quest or replay.result.mode
    try:
        package = read_map(folder, decode_art=False)
    except MapError as error:
        return message_of(error)
    if objection := why_no_proof(package, level, replay):
        return objection
    earlier, path = kept(folder, package, level).replay, _path_of(folder, level)
    if earlier is None or ranking(replay).merit > ranking(earlier).merit:
        with explained(translatable("Cannot keep the proof '{path}'", path=path)):
            path.parent.mkdir(exist_ok=True)
            with replacing(path) as file:
                file.write(REPLAY.seal(replay))
    return ""


def kept(folder: Path, package: MapPackage, level: str) -> KeptProof:
    try:
        replay = load_replay(_path_of(folder, level))
    except ResourceError as error:
        return KeptProof(None, "" if isinstance(error, NotFound) else message_of(error))
    if not isinstance(replay, Replay):
        return KeptProof(None)
    objection = why_no_proof(package, level, replay)
    return KeptProof(None if objection else replay, objection)


def why_no_proof(package: MapPackage, level: str, replay: Replay) -> str:
    """Return the translatable reason, or nothing if the replay is a proof. Whose replay it is, the hub checks."""
    try:
        tape, verdict = replay.read_tape(), ranking(replay)
    except ResourceError as error:
        return translatable("The replay cannot be read: {cause}", cause=message_of(error))
    if (played := package.level_of(tape.header)) and played.id != level:
        return translatable("The run is of another level")
    if objection := why_not_on_map(package, tape):
        return objection
    if "autopilot" in verdict.reasons:
        return translatable("The run was not played by hand")
    if set(verdict.reasons) - {"unfinished", "lost", "scoreless"}:
        return translatable("The run is not a ranked one")
    if not _is_won(mode_of(tape.header, tape.content), replay.result):
        return translatable("The run was not won")
    return translatable("The run has no score") if verdict.reasons else ""


def why_not_on_map(package: MapPackage, tape: Tape) -> str:
    """Return the translatable reason, or nothing if the run goes the same way with the map's own content."""
    header, content = with_arrived_troopers(tape), package.content
    if header.rules or header.daily or package.level_of(header) is None:
        return translatable("The run is of no level of this map")
    if header.rules_version != RULES_VERSION:
        return translatable("The run was played under other rules than today's")
    try:
        mode = mode_of(header, content)
        troopers_of(tape.header, content)
        is_alike = _bearing_on(header, tape.content) == _bearing_on(header, content)
    except ValueError:
        is_alike = False
    if not (is_alike and content.weapons.keys() & tape.content.weapons >= set(header.unlocked_weapons or ())):
        return translatable("The level has changed since the run was played")
    # Ranking lets a mod give commands on its own tables, but a map has no code that could.
    if not all(isinstance(command, PLAYERS_COMMANDS) for __, command in tape.commands):
        return translatable("The run was changed by a mod or a cheat")
    if header.words not in (shipped_words(header.rules_version) if mode.typing else [()]):
        return translatable("The run has a word list of its own")
    if _lacks_first_unlocks(header, content):
        return translatable("The run lacks weapons, perks or wares that every player has from the start")
    return ""


def _path_of(folder: Path, level: str) -> Path:
    return folder / ".proofs" / f"{level}{ENDING}"


def _is_won(mode: Mode, result: Summary) -> bool:
    """A mode that cannot be won need only be played to its end."""
    if mode.expedition:  # The players may have gone on after the last wave.
        return result.outcome != "running" and result.waves >= len(mode.expedition.waves)
    if mode.must_win or mode.waves or mode.time_limit or mode.kill_goal or mode.siege:
        return result.outcome == "won"
    return result.outcome != "running"


def _lacks_first_unlocks(header: RunHeader, content: Content) -> bool:
    weapons, perks = content.unlocked(())
    dropping = [weapon for weapon in weapons if content.weapons[weapon].drop_weight or content.weapons[weapon].price]
    pools = header.unlocked_weapons, header.unlocked_perks, header.unlocked_wares
    firsts = dropping, perks, open_wares(content, ())
    return any(pool is not None and not set(pool).issuperset(first) for pool, first in zip(pools, firsts, strict=True))


def _bearing_on(header: RunHeader, whole: Content) -> Any:
    """Return all of the content that can decide the run, to compare. The simulation knows an entry by its place."""
    content = content_for(header, whole)
    rest = replace(content, creatures={}, weapons={})
    waiting = [*_named_by(rest), *(("weapons", weapon) for weapon in _unasked_weapons(header, content))]
    met: set[tuple[str, str]] = set()
    while waiting:
        table, entry_id = named = waiting.pop()
        if table in _MET_BY_ID and named not in met:
            met.add(named)
            waiting += _named_by(content.table(table)[entry_id])
    return deciding(rest), [
        (table, place, deciding(entry))
        for table in _MET_BY_ID
        for place, entry in enumerate(content.table(table).values())
        if (table, entry.id) in met
    ]


def _unasked_weapons(header: RunHeader, content: Content) -> Iterator[str]:
    """Yield the weapons that may drop, be sold or be evolved into."""
    for weapon in content.weapons.values():
        is_open = header.unlocked_weapons is None or weapon.id in header.unlocked_weapons
        if (
            (is_open and weapon.drop_weight)
            or weapon.evolves
            or (weapon.price and content.modes[header.mode].expedition)
        ):
            yield weapon.id


def _named_by(value: Any) -> Iterator[tuple[str, str]]:
    """Yield the table and the id of every entry that the value refers to."""
    if isinstance(value, Struct):
        for field in fields_of(type(value)):
            held = getattr(value, field.name)
            if field.refers_to:
                yield from ((field.refers_to, each) for each in ([held] if isinstance(held, str) else held or ()))
            else:
                yield from _named_by(held)
    elif isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _named_by(item)
