"""The guns that a player carries: two slots, their levels, and their evolution."""

from redmire.sim.dtypes import MAX_WEAPON_LEVEL, EventKind
from redmire.sim.kernels.core.basics import emit
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import clip_size
from redmire.sim.kernels.core.world import NOBODY, Player, WorldRecord
from redmire.sim.kinds import Stat

DRAW_SECONDS = 0.15
SWAPPED_SECONDS = 2.5  # for which the condition "swapped" holds


@helper
def _load(world: WorldRecord, player: Player, weapon: int) -> None:
    player.weapon = weapon
    player.ammo = player.clip = clip_size(world, player)
    player.reloading = False
    player.reload_progress = player.shot_timer = player.recoil = player.charge = 0.0


@helper
def swap(world: WorldRecord, player: Player) -> None:
    if player.spare != NOBODY:
        weapon, ammo, wait = player.spare, player.spare_ammo, player.shot_timer
        player.spare, player.spare_ammo = player.weapon, player.ammo
        _load(world, player, weapon)
        if player.stats[Stat.SPARE_RELOAD.value] == 0:
            player.ammo = min(ammo, player.clip)
        player.shot_timer, player.drawn = max(wait, DRAW_SECONDS), SWAPPED_SECONDS
        emit(world, EventKind.SWAP, player.x, player.y, player.number, weapon)


@helper
def raise_level(world: WorldRecord, player: Player, weapon: int) -> None:
    if world.mode.weapon_xp > 0 and player.weapon_levels[weapon] < MAX_WEAPON_LEVEL - 1:
        player.weapon_levels[weapon] += 1
        event = emit(world, EventKind.WEAPON_LEVEL, player.x, player.y, player.number, weapon)
        event.amount = player.weapon_levels[weapon] + 1


@helper
def train(world: WorldRecord, player: Player, xp: float) -> None:
    """Each level of the weapon in hand costs twice the one before."""
    weapon, gained = player.weapon, player.weapon_levels[player.weapon]
    if world.mode.weapon_xp > 0 and gained < MAX_WEAPON_LEVEL - 1:
        player.training[weapon] += xp * player.stats[Stat.TRAINING.value] / (world.mode.weapon_xp << gained)
        if player.training[weapon] >= 1:
            player.training[weapon] = 0.0
            raise_level(world, player, weapon)


@helper
def equip(world: WorldRecord, player: Player, weapon: int) -> None:
    """Hand over a loaded weapon. The one in hand goes to a free slot, or else is gone."""
    if weapon == player.spare:
        swap(world, player)
    elif world.mode.spare_weapon and player.spare == NOBODY and weapon != player.weapon:
        player.spare, player.spare_ammo = player.weapon, player.ammo
    _load(world, player, weapon)
    emit(world, EventKind.WEAPON_PICKUP, player.x, player.y, player.number, weapon)


@helper
def evolve(world: WorldRecord, player: Player) -> None:
    """If the weapon in hand is ready to. It keeps its level."""
    for weapon in range(world.rules.weapon_count):
        rule, gained = world.weapon_kinds[weapon].evolves, player.weapon_levels[player.weapon]
        ready = rule.present and rule.weapon == player.weapon and gained + 1 >= rule.level
        if ready and player.stacks[world.rules.bonus_count + rule.perk] > 0:
            player.weapon_levels[weapon] = max(gained, player.weapon_levels[weapon])
            if player.spare == weapon:
                player.spare = NOBODY
            _load(world, player, weapon)
            world.status.evolutions += 1
            emit(world, EventKind.EVOLVED, player.x, player.y, player.number, weapon)
            return
