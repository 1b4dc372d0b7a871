"""A run's state as a value, and the check that one from a file must pass, since the kernels trust their indices."""

import zlib
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from redmire.content.attacks import MAX_ATTACKS
from redmire.content.schema import MAX_PLAYERS, Content
from redmire.sim.dtypes import (
    LOOKS,
    MAX_ALLIES,
    MAX_MOUNTS,
    MAX_TIER,
    MAX_WEAPON_LEVEL,
    STAGES,
    Act,
    Cause,
    PickupKind,
    Records,
    Source,
)
from redmire.sim.header import RunHeader
from redmire.sim.kernels.core.world import DISMISSED, NOBODY, POOLS
from redmire.sim.result import OUTCOMES
from redmire.sim.tiles import ARRIVED, Tile
from redmire.sim.tuning import with_tunes

Snapshot: TypeAlias = dict[str, bytes]  # the live records of each part

_LARGEST = 1e18
_ANY = (-np.inf, np.inf)
_MOST_REPEATS = 100  # of a loop that a field counts


def layout_of(parts: Mapping[str, Records]) -> int:
    """Differs between releases whose snapshots do not fit each other."""
    return zlib.crc32(repr([(name, records.dtype.descr) for name, records in parts.items()]).encode())


def check_snapshot(
    snapshot: Snapshot,
    parts: Mapping[str, Records],
    header: RunHeader,
    content: Content,
    own_limits: Mapping[str, tuple[float, float]],
) -> None:
    """Raises ValueError unless it fits a run with these parts, header and content."""
    if snapshot.keys() != parts.keys():
        raise ValueError("the snapshot has other parts than the run")
    arrays = {name: np.frombuffer(snapshot[name], parts[name].dtype) for name in parts}
    limits = {**_limits(header, content, len(parts.get("words", ()))), **own_limits}
    for name, records in arrays.items():
        # The status comes first, so its counts have been checked by the time that a pool is.
        if len(records) != (arrays["status"][0][POOLS[name].counter] if name in POOLS else len(parts[name])):
            raise ValueError(f"the snapshot has the wrong number of {name}")
        for path, column in _columns(name, records):
            low, high = limits.get(path, (-_LARGEST if column.dtype.kind == "f" else 0, _LARGEST))
            if not ((low <= column) & (column <= high)).all():
                raise ValueError(f"the snapshot's {path} is out of range")
    if "tiles" in parts and ((arrays["tiles"]["kind"] >= Tile.RUIN) != (parts["tiles"]["kind"] >= Tile.RUIN)).any():
        raise ValueError("the snapshot has other walls than the arena")
    pickups, shots = arrays["pickups"], arrays["projectiles"]
    held = np.where(pickups["kind"] == PickupKind.WEAPON, len(content.weapons), len(content.bonuses))
    if (pickups["index"] >= held).any() or ((shots["owner"] == NOBODY) != (shots["weapon"] == NOBODY)).any():
        raise ValueError("the snapshot has a pickup or projectile of no kind")
    if (shots["source"][shots["owner"] == NOBODY] >= len(content.creatures)).any():
        raise ValueError("the snapshot has a shot of no creature")
    with_tunes(content, arrays["tunes"])
    if not np.isin(arrays["marks"]["attack"], _attack_numbers(content)).all():
        raise ValueError("the snapshot has a mark of no attack")


def _attack_numbers(content: Content) -> list[int]:
    return [
        (index * STAGES + stage) * MAX_ATTACKS + turn
        for index, kind in enumerate(content.creatures.values())
        for stage, attacks in enumerate([kind.attacks, *(phase.attacks for phase in kind.phases)])
        for turn in range(len(attacks))
    ]


def _columns(path: str, column: NDArray[Any]) -> Iterator[tuple[str, NDArray[Any]]]:
    if column.dtype.names is None:
        yield path, column
    for field in column.dtype.names or ():
        yield from _columns(f"{path}.{field}", column[field])


def _limits(header: RunHeader, content: Content, words: int) -> dict[str, tuple[float, float]]:
    """Unless it is named here, a whole number is not negative and a float is finite."""
    player, weapon, creature = header.players - 1, len(content.all_weapons()) - 1, len(content.creatures) - 1
    return {
        **{f"status.{pool.counter}": (0, pool.most) for pool in POOLS.values()},
        **{f"inputs.{axis}": _ANY for axis in ("move_x", "move_y", "aim_x", "aim_y")},
        "status.random": _ANY,
        "status.points": _ANY,
        "status.outcome": (0, len(OUTCOMES) - 1),
        "players.number": (0, player),
        "players.weapon": (0, len(content.weapons) - 1),
        "players.spare": (NOBODY, len(content.weapons) - 1),
        "players.weapon_levels": (0, MAX_WEAPON_LEVEL - 1),
        "players.hurt_by": (min(Cause), creature),
        "players.stacks": (0, _MOST_REPEATS),
        "players.mount_count": (0, MAX_MOUNTS),
        "players.mounts.weapon": (0, len(content.weapons) - 1),
        "players.mounts.tier": (0, MAX_TIER),
        "players.clip": (1, _LARGEST),
        "players.max_health": (1, _LARGEST),
        "creatures.kind": (0, creature),
        "creatures.elite": (0, len(content.elites)),
        "creatures.prey": (0, MAX_PLAYERS + MAX_ALLIES),
        "creatures.act": (0, max(Act)),
        "creatures.stage": (0, STAGES - 1),
        "creatures.turn": (0, MAX_ATTACKS - 1),
        "projectiles.source": (0, Source.OTHER),
        "effects.source": (0, Source.OTHER),
        "effects.does.weapon_levels": (0, _MOST_REPEATS),
        "creatures.attacker": (DISMISSED, player),
        "creatures.max_health": (1e-9, _LARGEST),
        "projectiles.look": (0, len(LOOKS) - 1),
        "projectiles.weapon": (NOBODY, weapon),
        "projectiles.owner": (NOBODY, player),
        "pickups.kind": (0, max(PickupKind)),
        "effects.owner": (NOBODY, player),
        "effects.weapon": (NOBODY, weapon),
        "effects.creature": (NOBODY, creature),
        "effects.does.arcs": (0, _MOST_REPEATS),
        "effects.does.ring_shots": (0, _MOST_REPEATS),
        "effects.does.ring_weapon": (0, weapon),
        "effects.does.allies": (0, _MOST_REPEATS),
        "effects.does.ally": (0, max(len(content.allies) - 1, 0)),
        "allies.kind": (0, len(content.allies) - 1),
        "allies.owner": (0, player),
        "waiting.kind": (0, creature),
        "tiles.kind": (0, max(Tile)),
        "tiles.target": (0, MAX_PLAYERS + MAX_ALLIES - 1),
        "tiles.way": (0, ARRIVED),
        "tiles.slope_x": _ANY,
        "tiles.slope_y": _ANY,
        "words.queued": (0, words - 1),
    }
