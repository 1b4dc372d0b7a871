"""The world's picture. It reads the run and never writes to it.

scene.new_ground("meadow", (1600, 1200), seed)
scene.start(run)
scene.absorb(run, events)  # after the ticks of a frame
scene.advance(dt)  # unless the game is frozen
scene.prepare(run, blend)  # None instead of a run shows the field behind the menus
scene.draw()
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import moderngl
import numpy as np

from redmire.render.camera import VIEW_HEIGHT, Camera
from redmire.render.scene import ailments, ambience
from redmire.render.scene.aftermath import stamp_aftermath
from redmire.render.scene.allies import ally_sprites
from redmire.render.scene.blocks import Blocks, rubble
from redmire.render.scene.body_shader import BodyShader
from redmire.render.scene.corpses import Corpses
from redmire.render.scene.crowd import Breed, Crowd, CrowdLook
from redmire.render.scene.ground import Ground
from redmire.render.scene.lightmap import LIGHTMAP_UNIT, Lightmap
from redmire.render.scene.particles import Particles
from redmire.render.scene.pickups import pickup_sprites
from redmire.render.scene.pools import Pools
from redmire.render.scene.projectiles import Projectiles
from redmire.render.scene.quads import WHITE, join
from redmire.render.scene.reactions import Reactions
from redmire.render.scene.settings import SceneSettings
from redmire.render.scene.shake import Shake
from redmire.render.scene.sheets import BLOCKS, EFFECTS
from redmire.render.scene.specks import Specks
from redmire.render.scene.stretched import Stretched
from redmire.render.scene.terrain import Use
from redmire.render.scene.troopers import BODY_SHEET, TORSO_SHEET, Troopers
from redmire.render.sprites import SpriteBatch
from redmire.render.textures import Textures
from redmire.sim.layout import EventKind, Records

if TYPE_CHECKING:
    from redmire.sim.run import Run

LONGEST_TRAIL_SECONDS = 0.1  # what one frame emits for, however long it took
MOST_RUBBLE = 1000
Pass = tuple[str, Records]  # a texture id, and the sprites to draw with it


class _Cast:
    """The parts of the scene that belong to one run."""

    def __init__(self, run: Run, particles: Particles) -> None:
        self.run = run
        world = self.world = run.world
        self.blocks = Blocks(world, run.mode.ground)
        self.breeds = [
            Breed(kind.sprite, kind.radius, kind.blood, kind.tint or WHITE, not kind.speed)
            for kind in world.creature_kinds
        ]
        self.shake = Shake()
        self.reactions = Reactions(world, particles.emit, self.shake.jolt)
        self.projectiles = Projectiles(world, particles)
        self.troopers = Troopers(world)


class Scene:
    def __init__(
        self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch, camera: Camera, seed: int
    ) -> None:
        self.settings = SceneSettings()
        self._textures, self._batch, self._camera = textures, batch, camera
        random = np.random.default_rng(seed)
        shader = BodyShader(ctx, textures)
        self._ground = Ground(ctx, textures, batch)
        self._lightmap = Lightmap(ctx)
        self._crowd = Crowd(shader)
        self._specks, self._pools, self._reduced = Specks(shader), Pools(ctx, textures), Stretched(ctx)
        self._corpses = Corpses(shader, self._ground)
        self._particles = Particles(random)
        self._ambience = ambience.Ambience(random)
        self._ambience.scatter(self._ground.arena)
        self._cast: _Cast | None = None
        self._past: Records | None = None
        self._rubble = join([])
        self._time = self._unseen_time = 0.0
        self._view = camera.view
        self._under_corpses: list[Pass] = []
        self._under_creatures: list[Pass] = []
        self._on_top: list[Pass] = []

    def new_ground(
        self, name: str, size: tuple[float, float], seed: int, use: Use = "menu", view_height: float = 0
    ) -> None:
        """Replace the ground with a clean one, made from the textures `ground/<name>_*`."""
        self._camera.arena = arena = (float(size[0]), float(size[1]))
        self._ground.choose(name, arena, seed, use, view_height)
        self._ambience.scatter(arena)

    def start(self, run: Run) -> None:
        """Forget the effects of the last run. The ground stays as it is."""
        self._cast_of(run, anew=True)
        self._past = None

    def restage(self, run: Run, past: Records) -> None:
        """The run stands at another moment: the ground gets the stains of these EVENT records, and no others."""
        self.start(run)
        self._ground.wipe()
        self._past = past

    def absorb(self, run: Run, events: Records) -> None:
        """Turn a batch of events into particles, stains, corpses and shake."""
        cast = self._cast_of(run)
        if len(events):
            cast.reactions.absorb(events, self.settings)
            cast.troopers.absorb(events)
            self._rubble = (
                join([self._rubble, rubble(events)])[-MOST_RUBBLE:] if cast.run.mode.terrain else self._rubble
            )
            self._corpses.add(events.compress(events["kind"] == EventKind.KILL))

    def advance(self, dt: float) -> None:
        """Let `dt` real seconds pass for everything cosmetic; slow motion is applied here."""
        if self._cast:
            self._cast.shake.advance(dt)
            dt *= self._cast.world.time_scale
            self._cast.troopers.advance(dt)
        else:
            self._ambience.advance(dt, self._time, self._ground.arena)
        self._time += dt
        self._unseen_time = min(self._unseen_time + dt, LONGEST_TRAIL_SECONDS)
        self._corpses.advance(dt, self.settings)
        self._ground.stain(self._particles.advance(dt))

    def prepare(self, run: Run | None, blend: float) -> None:
        """Do the frame's work up to drawing, for the moment `blend` of the way through the last tick."""
        repainted = self._ground.refresh(self._camera.viewport[1])
        self._lightmap.texture.use(LIGHTMAP_UNIT)
        past, self._past = self._past, None
        if run and past is not None:
            stamp_aftermath(self._cast_of(run).world, past, self._ground, self._corpses, self.settings)
        lights = self._prepare_menu(repainted) if run is None else self._prepare_run(self._cast_of(run), blend)
        self._ground.stamp(self._rubble, BLOCKS)
        self._rubble = join([])
        self._corpses.settle(self.settings)
        self._under_corpses = [(EFFECTS, self._corpses.prepare(self.settings))]
        self._lightmap.update(self._view, self._ground.arena, self._time, lights, misty=run is None)
        self._unseen_time = 0

    def draw(self) -> None:
        """Draw what was prepared into the bound framebuffer."""
        self._lightmap.texture.use(LIGHTMAP_UNIT)
        with self._reduced.reduced_to(self.settings.resolution):
            self._ground.draw(self._view, self.settings.nearest_ground)
            self._draw_passes(self._under_corpses)
            self._pools.draw(self._view, self._time)
            self._corpses.draw(self._view)
            self._draw_passes(self._under_creatures)
            self._specks.draw()
            self._crowd.draw(self._view)
            self._draw_passes(self._on_top)

    def _draw_passes(self, passes: list[Pass]) -> None:
        for texture, sprites in passes:
            if len(sprites):
                self._batch.draw(self._textures.get(texture), sprites, self._view)

    def _cast_of(self, run: Run, anew: bool = False) -> _Cast:
        if anew or self._cast is None or self._cast.world is not run.world:
            self._particles.clear()
            self._cast = _Cast(run, self._particles)
            self._pools.lay_out(run.world.tiles)
            self._rubble = join([])
            self._corpses.reset(self._cast.breeds)
        return self._cast

    def _prepare_menu(self, repainted: bool) -> Records:
        """Returns the lights."""
        if self._cast or repainted:
            self._cast = None
            self._pools.lay_out(None)
            self._specks.clear()
            self._particles.clear()
            self._corpses.reset(ambience.BREEDS)
        if repainted:
            kills, scorches, blood = self._ambience.old_fights(self._ground.arena)
            self._ground.stain(join([scorches, blood]) if self.settings.blood else scorches)
            self._ground.stamp_stains()
            self._corpses.add(kills)
            self._corpses.settle(self.settings, at_once=True)
        self._view = self._camera.view
        self._crowd.load(self._ambience.prowlers, ambience.BREEDS, CrowdLook())
        self._under_creatures, self._on_top = [], []
        return join([])

    def _prepare_run(self, cast: _Cast, blend: float) -> Records:
        """Returns the lights."""
        world, troopers, elapsed = cast.world, cast.troopers, self._unseen_time
        self._view = cast.shake.shaken(self._camera.view, self._time, self.settings.shake)
        self._particles.view_area = self._view[2] * self._view[3]
        pixels_high = max(1, round(self._camera.viewport[1] * self.settings.resolution))
        bodies = self._specks.sort_out(cast.run, cast.breeds, self._view, pixels_high)
        self._crowd.load(bodies, cast.breeds, CrowdLook(blend, self._time, all_frozen=world.frozen))
        noticed = ailments.noticed(world.creatures, self._view)
        ailments.emit_ailments(noticed, self._particles, elapsed)
        ice = ailments.ice_sprites(noticed, blend, world.frozen)
        # Pickups and the troopers' rings shrink less than the rest when the camera pulls back.
        emphasis = math.sqrt(max(self._view[3] / VIEW_HEIGHT, 1))
        troopers.prepare(blend, self._time, emphasis)
        pickups = pickup_sprites(world, blend, self._time, emphasis)
        shots, shot_lights = cast.projectiles.sprites(self._view, blend, elapsed)
        flashes, low, smoke, high = self._particles.sprites()
        blocks, allies = cast.blocks.sprites(self._view), ally_sprites(world, blend, self._time)
        self._under_creatures = [
            (BLOCKS, blocks.under),
            *allies.flat,
            (EFFECTS, low),
            (BODY_SHEET, join(troopers.fallen)),
        ]
        self._on_top = [
            (BLOCKS, blocks.over),
            *allies.standing,
            (EFFECTS, join([ice, smoke, high, *troopers.below, pickups.pads])),
            *pickups.icons,
            (BODY_SHEET, join(troopers.legs)),
            (TORSO_SHEET, join(troopers.torsos)),
            (EFFECTS, join([shots, *troopers.above])),
        ]
        return join([*troopers.lights, allies.lights, flashes[::-1], shot_lights, pickups.lights])
