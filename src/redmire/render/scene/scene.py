"""The world's picture. It reads the run and never writes to it.

scene.new_ground("meadow", (1600, 1200), seed)
scene.start(run)
scene.absorb(run, events)  # after the ticks of a frame
scene.advance(dt)  # unless the game is frozen
scene.prepare(run, blend)  # None instead of a run shows the field behind the menus
scene.draw()
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import moderngl
import numpy as np

from redmire.render.camera import Camera
from redmire.render.scene import ambience
from redmire.render.scene.aftermath import stamp_aftermath
from redmire.render.scene.bodies.body_shader import BodyShader
from redmire.render.scene.bodies.corpses import Corpses
from redmire.render.scene.bodies.crowd import CrowdLook, CrowdRenderer
from redmire.render.scene.bodies.rout import Rout
from redmire.render.scene.bodies.specks import Specks
from redmire.render.scene.effects.mark_painter import MarkPainter
from redmire.render.scene.effects.particles import Particles
from redmire.render.scene.effects.strikes import cracks
from redmire.render.scene.effects.strokes import SLASH_GLSL
from redmire.render.scene.ground.blocks import rubble
from redmire.render.scene.ground.picture import Ground
from redmire.render.scene.ground.pools import Pools
from redmire.render.scene.ground.terrain import Use
from redmire.render.scene.lightmap import LIGHTMAP_UNIT, Lightmap
from redmire.render.scene.night import Night
from redmire.render.scene.quads import Pass, join
from redmire.render.scene.run_sprites import RunSprites, SpriteLayers
from redmire.render.scene.settings import SceneSettings
from redmire.render.scene.shapes import Shapes
from redmire.render.scene.sheets import BLOCKS, EFFECTS, SIGNS
from redmire.render.scene.stretched import Stretched
from redmire.render.sprites import SpriteBatch
from redmire.render.textures import Textures
from redmire.sim.dtypes import EventKind, Records, pair
from redmire.sim.rout import split_off_rout

if TYPE_CHECKING:
    from redmire.sim.run import Run

LONGEST_TRAIL_SECONDS = 0.1  # One frame emits for at most this long, however long it took.
MOST_RUBBLE = 1000


class Scene:
    def __init__(
        self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch, camera: Camera, seed: int
    ) -> None:
        self.settings = SceneSettings()
        self._textures, self._batch, self._camera = textures, batch, camera
        random = self._random = np.random.default_rng(seed)
        shader = self._shader = BodyShader(ctx, textures)
        self._ground = Ground(ctx, textures, batch)
        self._lightmap = Lightmap(ctx)
        self._crowd = CrowdRenderer(shader)
        self._specks, self._pools, self._reduced = Specks(ctx, textures), Pools(ctx, textures), Stretched(ctx)
        self._corpses = Corpses(shader, self._ground)
        self._rout = Rout(shader)
        self._marks, self._slashes, self._night = MarkPainter(ctx), Shapes(ctx, SLASH_GLSL), Night(ctx, textures, batch)
        self._particles = Particles(random)
        self._ambience = ambience.Ambience(random)
        self._ambience.scatter(self._ground.arena)
        self._cast: RunSprites | None = None
        self._past: Records | None = None
        self._rubble = self._cracks = join([])
        self._time = self._unseen_time = 0.0
        self._view = camera.view
        self._spreading_pools = join([])
        self._layers = SpriteLayers()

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
        """Follow a jump in time: the ground gets the stains of these STAIN records, and no others."""
        self.start(run)
        self._ground.wipe()
        self._past = past

    def absorb(self, run: Run, events: Records) -> None:
        """Turn a batch of events into particles, stains, corpses and shake."""
        cast = self._cast_of(run, anew=bool((events["kind"] == EventKind.NEW_SITE.value).any()))
        if len(events):
            events, routed = split_off_rout(events)
            if len(routed):
                self._rout.begin(routed, cast.breeds, pair(cast.world.players, "x"), self._camera.view)
            cast.chains.absorb(events, self._camera.view)
            cast.reactions.absorb(events, self.settings)
            cast.troopers.absorb(events)
            self._rubble = (
                join([self._rubble, rubble(events)])[-MOST_RUBBLE:] if cast.run.mode.terrain else self._rubble
            )
            self._cracks = join([self._cracks, cracks(cast.world, events)])[-MOST_RUBBLE:]
            self._corpses.add(events.compress(events["kind"] == EventKind.KILL))

    def advance(self, dt: float) -> None:
        """Let `dt` real seconds pass for everything cosmetic; slow motion is applied here."""
        if self._cast:
            self._cast.shake.advance(dt)
            dt *= self._cast.world.time_scale
            self._cast.troopers.advance(dt)
            self._cast.chains.particles.advance(dt)
            self._rout.advance(dt)
            self._ground.ageing.advance(dt)
        else:
            self._ambience.advance(dt, self._time, self._ground.arena)
        self._time += dt
        self._unseen_time = min(self._unseen_time + dt, LONGEST_TRAIL_SECONDS)
        self._corpses.advance(dt, self.settings)
        self._ground.stain(self._particles.advance(dt))

    def prepare(self, run: Run | None, blend: float) -> None:
        """Do the frame's work up to drawing, for the moment `blend` of the way through the last tick."""
        repainted = self._ground.refresh(self._pixels[1])
        self._lightmap.texture.use(LIGHTMAP_UNIT)
        past, self._past = self._past, None
        if run and past is not None:
            stamp_aftermath(self._cast_of(run).world, past, run.ticks, self._ground, self._corpses, self.settings)
        self._layers = self._prepare_menu(repainted) if run is None else self._prepare_run(self._cast_of(run), blend)
        resolution = 1 if self._specks.overlay else self.settings.resolution
        self._shader.scale = self._pixels[1] * resolution / self._view[3]
        self._ground.ageing.work(bloody=self.settings.blood)
        self._ground.stamp(self._rubble, BLOCKS)
        self._ground.stamp(self._cracks, SIGNS)
        self._rubble = self._cracks = join([])
        self._corpses.settle(self.settings)
        self._spreading_pools = self._corpses.prepare(self.settings)
        self._lightmap.update(self._view, self._time, self._layers.lights, in_menu=run is None)
        self._specks.paint(self._lightmap)
        self._unseen_time = 0

    def draw(self) -> None:
        """Draw what was prepared into the bound framebuffer.

        Specks need every pixel of the window, so when there are any, a lower quality reduces only what is under them.
        """
        specks = self._specks.overlay
        self._lightmap.texture.use(LIGHTMAP_UNIT)
        with self._reduced.reduced_to(self.settings.resolution, specks):
            self._draw_floor()
            if not specks:
                self._draw_fight()
        if specks:
            self._draw_fight()

    def _draw_floor(self) -> None:
        layers, view = self._layers, self._view
        self._ground.draw(view, self._lightmap.smoothed(), self.settings.nearest_ground)
        self._draw_passes([(EFFECTS, self._spreading_pools)])
        self._pools.draw(view, self._time)
        self._corpses.draw(view)
        self._draw_passes(layers.under_creatures)

    def _draw_fight(self) -> None:
        layers, view = self._layers, self._view
        self._marks.merge(layers.marks, view, self._time)
        if not layers.darkness:
            self._marks.draw_fills()
        self._draw_passes(layers.over_specks)
        self._crowd.draw(view, aloft=False)
        self._rout.draw(view, glare=self._glare)
        self._draw_passes(layers.over_walkers)
        self._crowd.draw(view, aloft=True)
        self._draw_passes(layers.over_fliers)
        if layers.darkness:
            self._night.draw(layers.darkness, layers.torches, layers.lights, view)
            self._marks.draw_fills()
        self._draw_passes([(EFFECTS, self._rout.rings(self._glare)), *layers.shining])
        self._crowd.outline_bosses(view, self.settings.palette.danger)
        self._marks.draw_outlines()
        self._slashes.draw(layers.slashes, view)
        self._draw_passes(layers.on_top)

    @property
    def _pixels(self) -> tuple[int, int]:
        width, height = (max(1, round(side * self.settings.density)) for side in self._camera.viewport)
        return width, height

    @property
    def _glare(self) -> float:
        return 1 if self.settings.flashes else 0.15

    def _draw_passes(self, passes: Iterable[Pass]) -> None:
        for texture, sprites in passes:
            if len(sprites):
                self._batch.draw(self._textures.get(texture), sprites, self._view)

    def _cast_of(self, run: Run, anew: bool = False) -> RunSprites:
        if anew or self._cast is None or self._cast.world is not run.world:
            self._particles.clear()
            self._cast = RunSprites(run, self._particles, self._random)
            self._rout.clear()
            self._pools.lay_out(run.world.tiles)
            self._rubble = self._cracks = join([])
            self._corpses.reset(self._cast.breeds)
        return self._cast

    def _prepare_menu(self, repainted: bool) -> SpriteLayers:
        if self._cast or repainted:
            self._cast = None
            self._pools.lay_out(None)
            self._specks.clear()
            self._rout.clear()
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
        return SpriteLayers()

    def _prepare_run(self, cast: RunSprites, blend: float) -> SpriteLayers:
        settings = self.settings
        view = self._view = cast.shake.shaken(self._camera.view, self._time, settings.shake)
        self._particles.view_area = cast.chains.particles.view_area = view[2] * view[3]
        look = CrowdLook(blend, self._time, all_frozen=cast.world.frozen, glare=self._glare)
        bodies = self._specks.sort_out(cast.run, cast.breeds, view, look, self._pixels, coarse=settings.resolution < 1)
        posed, layers = cast.arrange(bodies, view, blend, self._time, self._unseen_time, settings)
        self._crowd.load(posed, cast.posed_breeds, look)
        return layers
