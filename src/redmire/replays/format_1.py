"""Format 1 replays name their content only by a digest. This finds that content, and makes a tape that carries it.

`content_1/` is the built-in content of the release that wrote them. Never change it.
"""

import functools
import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from redmire.content.errors import ContentError
from redmire.content.loader import load_content, merged, parse_toml
from redmire.content.schema import Content
from redmire.game.library import Overlay, read_text
from redmire.game.recording.playback import Playback
from redmire.game.run.launcher import CUSTOM_MODE
from redmire.resources.errors import ResourceError
from redmire.resources.search import SearchPath
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.modes.choice import content_for
from redmire.storage.envelope import Damaged, decode
from redmire.storage.replay import Format1Replay
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape, TimedCommands, check_commands, check_rules_version, check_tape

FROZEN = Path(__file__).parent / "content_1"
_FILES = sorted(path.relative_to(FROZEN).as_posix() for path in FROZEN.glob("content/*.toml"))
_IMPLIED_MODES = Path(__file__).with_name("format_1_modes.toml")
_ENTRY, _FORMATION = "id name description", "creature shape place to radius toughness"
_POWER = f"{_ENTRY} icon duration stats when effect on chance cooldown"
# The digest was of these fields, in this order.
_FIELDS = {
    "Content": "creatures weapons perks bonuses chapters quests modes",
    "CreatureKind": f"{_ENTRY} species sprite radius tint blood boss health speed bite xp armour flank orbit dash spit "
    "brood split burst",
    "Weapon": f"{_ENTRY} icon sound look colour casings drop_weight damage rate clip reload projectiles fan spread "
    "recoil speed range radius push pierce bounces homing burn chill impact",
    "Perk": f"{_POWER} stacks",
    "Bonus": f"{_POWER} colour drop_weight",
    "Chapter": f"{_ENTRY} ground",
    "Quest": f"{_ENTRY} start_weapon unlock_weapon unlock_perk weapon_drops waves prompts",
    "QuestPrompt": "at text duration",
    "Mode": f"{_ENTRY} arena ground start_weapon stats perks level_xp level_growth weapon_chance bonus_chance drop_gap "
    "weapons health_growth speed_growth streams set_pieces surge points_per_letter",
    "Stats": "damage fire_rate reload_speed clip spread speed damage_taken max_health xp drops bonus_time blast_radius "
    "time_scale regeneration magnet pierce bounces extra_shots burn poison chill dodge critical execute thorns aura "
    "stare revives blood_ammo endless_ammo shield freeze",
    "Effect": "blast_radius blast_damage blast_push arcs arc_damage arc_range ring_shots ring_weapon heal xp_levels "
    "perks random_weapon die",
    "Dash": "interval duration speed windup range",
    "Spit": "interval damage speed count fan range",
    "Offspring": "creature count",
    "Brood": "creature count interval",
    "Burst": "radius damage",
    "Wave": f"{_FORMATION} at count over",
    "SetPiece": f"{_FORMATION} at count over level repeat",
    "Stream": f"{_FORMATION} at rate growth",
    "Surge": "first growth limit interval mix leaders",
}


class _Tape(msgspec.Struct):
    """Its checksums hashed private details, so they are not read; the whole result is compared instead."""

    header: RunHeader
    inputs: bytearray
    commands: TimedCommands


def digest(content: Content) -> str:
    return hashlib.sha256(msgspec.json.encode(_as_then(content))).hexdigest()[:16]


def migrated_tape(replay: Format1Replay, search: SearchPath, mod_assets: Sequence[Path]) -> Tape:
    """Raises ResourceError if it is damaged, or needs content that is not here."""
    check_rules_version(replay.rules_version)
    old = decode(replay.tape, _Tape)
    check_commands(old.commands, replay.result.ticks, rules_version=1)
    rules = old.header.rules or (CustomRules() if old.header.mode == CUSTOM_MODE else None)
    header = replace(old.header, rules=rules, rules_version=1)

    def tape_with(content: Content) -> Tape:
        try:
            tape = Tape(header, content_for(header, content), old.inputs, old.commands)
        except ValueError as error:
            raise Damaged(str(error)) from error
        return check_tape(tape, replay.result.ticks)

    overlays = [(mod.id, tables) for mod in replay.mods for tables in mod.tables]
    others: list[Content] = []
    for content in _candidates(search, mod_assets, overlays):
        if digest(content) == replay.content_digest:
            return tape_with(content)
        others += [] if any(map(content.plays_like, others)) else [content]
    # The content that it was made with may have differed only in its texts, or in what this run never met.
    for content in others:
        with suppress(Damaged):
            if _verifies(tape := tape_with(content), replay.result):
                return tape
    raise ResourceError(
        "it needs the content of the resource pack that it was made with, which format 1 does not carry "
        f"(digest {replay.content_digest}). Set that pack with setresourcepaq, or put its content/ in the home folder"
    )


def _candidates(search: SearchPath, mod_assets: Sequence[Path], overlays: list[Overlay]) -> Iterator[Content]:
    with suppress(ContentError):
        yield _content(lambda name: (FROZEN / name).read_text(encoding="utf-8"), overlays)
    here = search.over(FROZEN)
    here.set_mod_folders(mod_assets)
    with suppress(ContentError, ResourceError):
        yield _content(lambda name: read_text(here, name), overlays)


def _content(read: Callable[[str], str], overlays: list[Overlay]) -> Content:
    """In format 1, a pack's file takes the place of the game's, and a mod's table merges even if it has `like`."""
    tables = functools.reduce(merged, (parse_toml(name, read(name)) for name in _FILES))
    implied = parse_toml(_IMPLIED_MODES.name, _IMPLIED_MODES.read_text(encoding="utf-8"))["modes"]
    if isinstance(modes := tables.get("modes"), Mapping):
        tables["modes"] = merged({mode: implied.get(mode, {}) for mode in modes}, modes)
    tables = functools.reduce(merged, (changes for _, changes in overlays), tables)
    return load_content(read, [("format 1", tables)], files=())


def _verifies(tape: Tape, result: Summary) -> bool:
    playback = Playback(tape, result)
    playback.seek(tape.ticks)
    return not playback.mismatch


def _as_then(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        return {name: _as_then(getattr(value, name)) for name in _FIELDS[type(value).__name__].split()}
    if isinstance(value, Mapping):
        return {key: _as_then(item) for key, item in value.items()}
    return [_as_then(item) for item in value] if isinstance(value, tuple) else value
