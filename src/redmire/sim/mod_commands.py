"""Carries out the commands by which a mod handles single things: creatures, allies, shots, tiles and players."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from redmire.content.schema import MAX_PLAYERS
from redmire.sim.commands import (
    Damage,
    Fire,
    ModsCommand,
    MoveAlly,
    MoveCreature,
    MovePlayer,
    Push,
    Remove,
    RemoveAlly,
    Retarget,
    SetTile,
)
from redmire.sim.dtypes import PLAYER_RADIUS, Records
from redmire.sim.kernels import steps as kernels
from redmire.sim.kernels.core.world import DISMISSED, NOBODY
from redmire.sim.modes.choice import require
from redmire.sim.opening import tile_health
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.sim.world import World

_TILES = {"floor": Tile.FLOOR, "rampart": Tile.RAMPART, "barricade": Tile.BARRICADE, "barrel": Tile.BARREL}


def handle(worlds: Records, world: World, command: ModsCommand) -> int:
    """Raises ValueError, having changed nothing, for a player or weapon that is not there."""
    player = getattr(command, "player", None)
    if player is not None and player >= len(world.players):
        raise ValueError(f"No player {player} in a run of {len(world.players)}; they count from 0")
    match command:
        case Fire(weapon, position, target, player):
            weapons = [kind.id for kind in world.weapon_kinds[: world.record["rules"]["weapon_count"]]]
            return kernels.fire(worlds, weapons.index(require(weapon, weapons, "weapon")), player, *position, *target)
        case MovePlayer(player, position):
            return _move(worlds, world.players[player : player + 1], position, PLAYER_RADIUS)
        case MoveCreature(uid, position):
            index = world.index_of(uid)
            return 0 if index is None else _move(worlds, world.creatures[index : index + 1], position, 0)
        case MoveAlly() | RemoveAlly():
            return _handle_ally(worlds, world, command)
        case SetTile(tile, position):
            return _set_tile(world, _TILES[tile], *position)
    return _handle_creatures(worlds, world, command)


def _handle_creatures(worlds: Records, world: World, command: Damage | Push | Remove | Retarget) -> int:
    creatures, found = world.creatures, _indices_of(world, command.creatures)
    match command:
        case Damage(_, amount, player):
            for index in found.tolist():
                kernels.damage(worlds, index, amount, NOBODY if player is None else player)
        case Push(_, (dx, dy)):
            creatures["push_x"][found] += dx
            creatures["push_y"][found] += dy
            creatures["gliding"][found] = 0
        case Remove():
            creatures["health"][found], creatures["attacker"][found] = 0, DISMISSED
        case Retarget(_, player, ally):
            place = _place_of(world, ally) if ally is not None else None
            if ally is not None and place is None:
                return 0
            creatures["prey"][found] = (
                1 + MAX_PLAYERS + place if place is not None else 0 if player is None else 1 + player
            )
            creatures["cruise"][found] = creatures["gliding"][found] = 0
    return len(found)


def _indices_of(world: World, uids: tuple[int, ...]) -> NDArray[np.intp]:
    return np.array(sorted({index for index in map(world.index_of, uids) if index is not None}), np.intp)


def _place_of(world: World, uid: int) -> int | None:
    return next(iter(np.flatnonzero(world.allies["alive"] & (world.allies["uid"] == uid)).tolist()), None)


def _handle_ally(worlds: Records, world: World, command: MoveAlly | RemoveAlly) -> int:
    if (place := _place_of(world, command.ally)) is None:
        return 0
    if isinstance(command, MoveAlly):
        return _move(worlds, world.allies[place : place + 1], command.position, 0)
    world.allies["alive"][place], world.status["flow_is_stale"] = False, True
    return 1


def _move(worlds: Records, body: Records, position: tuple[float, float], inset: float) -> int:
    x, y = kernels.nearest_free_place(worlds, *position, inset)
    body["x"], body["prev_x"], body["y"], body["prev_y"] = x, x, y, y
    return 1


def _set_tile(world: World, kind: Tile, x: float, y: float) -> int:
    """Only between floor and the tiles that break, so that every place stays within reach."""
    if not world.record["rules"]["has_tiles"]:
        raise ValueError('Walls need an arena, and this run is in the open field; give it terrain = "open"')
    row, column = int(y // TILE_SIZE), int(x // TILE_SIZE)
    if not (0 <= row < world.tiles.shape[0] and 0 <= column < world.tiles.shape[1]):
        return 0
    tile: Any = world.tiles[row, column]
    if kind == Tile.FLOOR:
        fits = Tile.RAMPART <= tile["kind"] < Tile.RUIN
    else:
        bodies = (world.players, world.creatures, world.allies[world.allies["alive"]])
        taken = any(((each["x"] // TILE_SIZE == column) & (each["y"] // TILE_SIZE == row)).any() for each in bodies)
        fits = tile["kind"] == Tile.FLOOR and not taken
    if fits:
        tile["kind"], tile["health"] = kind, tile_health(world.record["arena"], kind)
    return int(fits)
