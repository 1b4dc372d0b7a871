"""A tick, and the stages that it is made of."""

import math

import numpy as np
from numpy.typing import NDArray

from redmire.sim.dtypes import Records, Source
from redmire.sim.kernels.combat.deaths import reap
from redmire.sim.kernels.combat.effects import apply_fields, resolve_effects
from redmire.sim.kernels.combat.projectiles import update_projectiles
from redmire.sim.kernels.core.flow import build_flow, flow_is_due, list_targets
from redmire.sim.kernels.core.grid import finish_notes, note_body, sort_rows
from redmire.sim.kernels.core.ground import tile_at
from redmire.sim.kernels.core.harm import report_ailments
from redmire.sim.kernels.core.jit import kernel, prefetch, shared_kernel
from redmire.sim.kernels.core.powers import refresh_stats
from redmire.sim.kernels.core.spawning import admit_waiting
from redmire.sim.kernels.core.world import CHUNK, WorldArray
from redmire.sim.kernels.creatures.attacks import attack
from redmire.sim.kernels.creatures.crowd import PREFETCH_AHEAD, note_turn, separate
from redmire.sim.kernels.creatures.gliding import is_great_horde
from redmire.sim.kernels.creatures.marks import update_marks
from redmire.sim.kernels.creatures.movement import LARGE_CROWD, move_creature
from redmire.sim.kernels.players.allies import update_allies
from redmire.sim.kernels.players.coins import update_coins
from redmire.sim.kernels.players.mounts import update_mounts
from redmire.sim.kernels.players.movement import set_pace, update_players
from redmire.sim.kernels.players.pickups import update_pickups
from redmire.sim.tiles import MAX_TILES
from redmire.sim.worker_pool import worker_pool

FEWEST_TO_SORT_IN_BANDS = 40_000  # Fewer bodies are sorted before another thread has woken.


def advance(worlds: Records) -> None:
    creatures, in_turn, flow_due, great_horde = move_players(worlds, True)
    if flow_due and great_horde:  # They walk by the old flow field while the new one is made.
        worker_pool.share(move_creatures, worlds, creatures, CHUNK, beside=_draft_flow)
        _tile_bytes(worlds, 0)[:] = _tile_bytes(worlds, MAX_TILES)
    else:
        if flow_due:
            rebuild_flow(worlds, 0, 0)
        worker_pool.share(move_creatures, worlds, creatures, creatures if in_turn else CHUNK)
    creatures, rows = attack_in_order(worlds, creatures)
    if creatures < FEWEST_TO_SORT_IN_BANDS:
        sort_bodies(worlds, 0, rows)
    else:
        worker_pool.share(sort_bodies, worlds, rows, math.ceil(rows / worker_pool.threads))
    if not (flow_due and creatures > LARGE_CROWD):  # both in one tick would make a late frame
        worker_pool.share(separate_creatures, worlds, creatures, 2 * CHUNK)
    fight(worlds)
    resolve(worlds, True)


def settle(worlds: Records) -> None:
    """Let what a command set off take effect, without time passing."""
    if move_players(worlds, False)[2]:
        rebuild_flow(worlds, 0, 0)
    if worlds["status"]["effect_count"][0]:
        sort_bodies(worlds, 0, attack_in_order(worlds, 0)[1])
    resolve(worlds, False)


def _tile_bytes(worlds: Records, base: int) -> NDArray[np.uint8]:
    """NumPy copies bytes far faster than records."""
    world = worlds[0]
    count = world["rules"]["tile_rows"] * world["rules"]["tile_columns"]
    return np.asarray(world["tiles"][base : base + count]).view(np.uint8)


def _draft_flow(worlds: Records) -> None:
    _tile_bytes(worlds, MAX_TILES)[:] = _tile_bytes(worlds, 0)
    rebuild_flow(worlds, MAX_TILES, 0)


@kernel
def move_players(worlds: WorldArray, ticking: bool) -> tuple[int, bool, bool, bool]:
    """Returns the creatures' count, and whether they take turns, the flow field is due and they are a great horde."""
    world = worlds[0]
    if ticking:
        update_players(world)
    else:
        for number in range(world.rules.player_count):
            if world.players[number].alive:
                refresh_stats(world, world.players[number])
    set_pace(world)
    if ticking:
        report_ailments(world)
    list_targets(world)
    due = flow_is_due(world) and (ticking or world.status.flow_is_stale)
    if due and not ticking:  # A command may have put a wall across a glide.
        for index in range(world.status.creature_count):
            world.creatures[index].gliding = 0
    world.status.flow_is_stale, world.scratch.great_horde = False, is_great_horde(world)
    return world.status.creature_count, world.rules.version == 1, due, world.scratch.great_horde


@kernel
def relist_targets(worlds: WorldArray) -> None:
    list_targets(worlds[0])


@shared_kernel
def rebuild_flow(worlds: WorldArray, base: int, first_target: int) -> None:
    """It leads to the targets that were listed last."""
    build_flow(worlds[0], base, first_target)


@shared_kernel
def move_creatures(worlds: WorldArray, first: int, last: int) -> None:
    world = worlds[0]
    for index in range(first, last):
        if world.rules.has_tiles:
            ahead = world.creatures[np.uint64(min(index + PREFETCH_AHEAD, last - 1))]
            if ahead.gliding <= 1:
                prefetch(world.tiles[tile_at(world, ahead.x, ahead.y)])
        wants = move_creature(world, index)
        # Under the first rules, a creature saw what the one before it had just done.
        if wants and world.rules.version == 1:
            attack(world, world.creatures[index])
        world.scratch.attackers[np.uint64(index)] = wants and world.rules.version > 1
        note_body(world, index)
        if world.scratch.great_horde:
            note_turn(world, index)


@kernel
def attack_in_order(worlds: WorldArray, moved: int) -> tuple[int, int]:
    """Returns how many creatures there are now, and how many rows their grid has."""
    world = worlds[0]
    for index in range(moved):
        if world.scratch.attackers[index]:
            attack(world, world.creatures[index])
            note_body(world, index)
    for chunk in range(moved // CHUNK + 1):
        world.status.damage[Source.FIRE.value] += world.scratch.burnt[chunk]
        world.status.damage[Source.POISON.value] += world.scratch.poisoned[chunk]
        world.status.damage[Source.BLEEDING.value] += world.scratch.bled[chunk]
        world.scratch.burnt[chunk] = world.scratch.poisoned[chunk] = world.scratch.bled[chunk] = 0.0
    for index in range(moved, world.status.creature_count):
        note_body(world, index)
        world.scratch.feels_crowd[index] = False
    finish_notes(world)
    return int(world.status.creature_count), int(world.scratch.rows)


@shared_kernel
def sort_bodies(worlds: WorldArray, first_row: int, last_row: int) -> None:
    sort_rows(worlds[0], first_row, last_row)


@shared_kernel
def separate_creatures(worlds: WorldArray, first: int, last: int) -> None:
    separate(worlds[0], first, last)


@kernel
def fight(worlds: WorldArray) -> None:
    world = worlds[0]
    update_marks(world)
    update_allies(world)
    update_mounts(world)
    update_projectiles(world)
    apply_fields(world)
    update_pickups(world)
    update_coins(world)


@kernel
def resolve(worlds: WorldArray, ticking: bool) -> None:
    world = worlds[0]
    world.scratch.any_dead |= not ticking  # a command may have written to their health
    resolve_effects(world)
    reap(world)
    admit_waiting(world)
    if ticking:
        world.status.ticks += 1
        world.status.time += world.status.step
