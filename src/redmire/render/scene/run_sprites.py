"""The parts of the scene that belong to one run, and the order in which their sprites lie."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from numpy.random import Generator

from redmire.render.camera import VIEW_HEIGHT
from redmire.render.scene import night
from redmire.render.scene.bodies.acts import Acts, mounds
from redmire.render.scene.bodies.allies import ally_sprites
from redmire.render.scene.bodies.coins import COIN, coin_sprites
from redmire.render.scene.bodies.crowd import Breed
from redmire.render.scene.bodies.elites import elite_signs
from redmire.render.scene.bodies.mounts import mount_sprites
from redmire.render.scene.bodies.pickups import pickup_sprites
from redmire.render.scene.bodies.troopers import TrooperSprites
from redmire.render.scene.effects import ailments
from redmire.render.scene.effects.chains import Chains
from redmire.render.scene.effects.glare import subdue
from redmire.render.scene.effects.marks import Marks
from redmire.render.scene.effects.particles import Particles
from redmire.render.scene.effects.projectiles import Projectiles
from redmire.render.scene.effects.reactions import Reactions
from redmire.render.scene.ground.blocks import Blocks
from redmire.render.scene.quads import WHITE, Pass, interpolated, join
from redmire.render.scene.settings import SceneSettings
from redmire.render.scene.shake import Shake
from redmire.render.scene.sheets import BLOCKS, BULLET, EFFECTS, SIGNS
from redmire.render.sprites import View
from redmire.sim.dtypes import Records

if TYPE_CHECKING:
    from redmire.sim.run import Run

NOTHING = join([])


class SpriteLayers(NamedTuple):
    """One frame's sprites and shapes, from the ground up. Night falls on all that comes before `darkness`."""

    under_creatures: tuple[Pass, ...] = ()
    over_specks: tuple[Pass, ...] = ()
    over_walkers: tuple[Pass, ...] = ()
    over_fliers: tuple[Pass, ...] = ()
    darkness: float = 0.0
    torches: Records = NOTHING
    lights: Records = NOTHING
    marks: Records = NOTHING
    shining: tuple[Pass, ...] = ()
    slashes: Records = NOTHING
    on_top: tuple[Pass, ...] = ()


class RunSprites:
    def __init__(self, run: Run, particles: Particles, random: Generator) -> None:
        self.run, self._particles = run, particles
        world = self.world = run.world
        self.breeds = [
            Breed(kind.sprite, kind.radius, kind.blood, kind.tint or WHITE, not kind.speed, kind.flies, kind.boss)
            for kind in world.creature_kinds
        ]
        self.posed_breeds = [*self.breeds, *(breed._replace(aloft=True) for breed in self.breeds)]
        self.shake = Shake()
        self.reactions = Reactions(world, particles.emit, self.shake.jolt)
        self.chains = Chains(world, random)
        self.troopers = TrooperSprites(world)
        self._blocks, self._marks = Blocks(world, run.mode.ground), Marks(world)
        self._projectiles = Projectiles(world, particles)
        self._acts = Acts(world, self._marks.attack, particles, self.shake.jolt)

    def arrange(
        self, bodies: Records, view: View, blend: float, time: float, elapsed: float, settings: SceneSettings
    ) -> tuple[Records, SpriteLayers]:
        """Return the `bodies` in their poses, and all other sprites.

        This also emits particles for the `elapsed` seconds.
        """
        world, troopers, darkness = self.world, self.troopers, self.run.mode.odds.darkness
        # Pickups, signs and troopers shrink less than the rest when the camera pulls back.
        emphasis = math.sqrt(max(view[3] / VIEW_HEIGHT, 1))
        rings, badges = elite_signs(world, bodies, blend, time, emphasis, settings.palette)
        posed, actors = self._acts.pose(bodies)
        self._acts.stir(actors, elapsed, bloody=settings.blood)
        noticed = ailments.noticed(world.creatures, view)
        ailments.emit_ailments(noticed, self._particles, elapsed, bloody=settings.blood)
        troopers.prepare(blend, time, emphasis, settings)
        pickups = pickup_sprites(world, blend, time, emphasis)
        coins = coin_sprites(world.coins, self.run.mode.odds.coin_life, blend, time, emphasis)
        mounts = mount_sprites(world, blend, time, emphasis)
        shots = self._projectiles.sprites(view, blend, elapsed, emphasis, flashes=settings.flashes)
        flashes, low, smoke, high = self._particles.sprites(flashes=settings.flashes)
        chain_lights, __, chain_smoke, chains = self.chains.particles.sprites(flashes=settings.flashes)
        blocks, allies = self._blocks.sprites(view), ally_sprites(world, blend, time)
        places, bosses = interpolated(world.players, blend)[world.players["alive"]], world.bosses()
        fire = subdue(join([chains, high, shots.effects]), places, bosses, view, emphasis)
        fires = ailments.firelight(noticed, time), chain_lights[::-1]
        return posed, SpriteLayers(
            under_creatures=(
                (BLOCKS, blocks.under),
                *allies.flat,
                (EFFECTS, low),
            ),
            over_specks=(
                (EFFECTS, join(troopers.discs)),
                (SIGNS, join([mounds(actors, blend, time), rings]) if len(actors) else rings),
            ),
            over_walkers=((BLOCKS, blocks.over), *allies.standing),
            over_fliers=((EFFECTS, join([ailments.ice_sprites(noticed, blend, world.frozen), smoke, chain_smoke])),),
            darkness=darkness,
            torches=night.torches(world.players, blend, emphasis) if darkness else NOTHING,
            lights=join([*troopers.lights, allies.lights, flashes[::-1], shots.lights, pickups.lights, *fires]),
            marks=self._marks.shapes(bosses, view, blend, settings.palette),
            shining=(
                (SIGNS, join([night.eyes(noticed, blend, time), badges]) if darkness else badges),
                (EFFECTS, join([fire, *troopers.below, allies.rings, pickups.pads, coins.glows, mounts.glows])),
                (BULLET, shots.bullets),
                (COIN, coins.faces),
                *pickups.icons,
                *mounts.guns,  # They must not hide a boss's outline or a mark.
            ),
            slashes=shots.slashes,
            on_top=(
                *troopers.bodies,
                (EFFECTS, join(troopers.above)),
                (SIGNS, join([*troopers.swirls, shots.signs])),
            ),
        )
