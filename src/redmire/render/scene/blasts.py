"""Tells the blasts that pull, chill or shove from fiery ones.

An event gives only a blast's size and owner, so it is matched with the effects that this player can set off.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from redmire.content.mechanisms import Effect
from redmire.sim.kinds import Stat
from redmire.sim.layout import Records
from redmire.sim.world import World


class Nature(IntEnum):
    PLAIN = 0
    PULL = 1
    CHILL = 2
    STOMP = 3


def natures(world: World, blasts: Records) -> NDArray[np.intp]:
    found = np.zeros(len(blasts), np.intp)
    for number, player in enumerate(world.players):
        own = blasts["player"] == number
        for effect in _effects_of(world, number) if own.any() else ():
            if effect and (effect.blast_pull or effect.blast_chill):
                radius = effect.blast_radius * player["stats"][Stat.BLAST_RADIUS]
                alike = np.isclose(blasts["radius"], radius) & ((blasts["amount"] > 0) == (effect.blast_damage > 0))
                found[own & alike] = _nature(effect)
    return found


def _nature(effect: Effect) -> Nature:
    return Nature.PULL if effect.blast_pull else Nature.STOMP if effect.blast_push else Nature.CHILL


def _effects_of(world: World, number: int) -> list[Effect | None]:
    player, powers = world.players[number], (*world.bonus_kinds, *world.perk_kinds)
    held = [world.weapon_kinds[weapon].impact for weapon in (player["weapon"], player["spare"]) if weapon >= 0]
    perks = [powers[power].effect for power in np.flatnonzero(player["stacks"][: len(powers)])]
    ability = world.troopers[number].ability if world.troopers else None
    return [*held, *perks, *(bonus.effect for bonus in world.bonus_kinds), ability.effect if ability else None]
