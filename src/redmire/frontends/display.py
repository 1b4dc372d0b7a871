"""Draws a frame: the world, the screen over it, then the console and what else is always on top."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING

import moderngl
from PIL.Image import Image

from redmire.app import STEP, App
from redmire.frontends.window_thread import WindowThread
from redmire.game.presentation.quality import RESOLUTIONS
from redmire.game.recording.live_run import RunRequest
from redmire.render.canvas import Canvas, Rect
from redmire.render.frame import Frame
from redmire.render.inset import InsetScene
from redmire.render.scene.scene import Scene
from redmire.render.sprites import SpriteBatch
from redmire.render.textures import Textures
from redmire.screens.base import SLIDE_MS
from redmire.screens.online.group_overlay import GroupOverlay
from redmire.states.ids import State
from redmire.ui.composition import draw_composition
from redmire.ui.console.dropdown_view import draw_dropdown
from redmire.ui.hud.debug_view import draw_debug, draw_watched
from redmire.ui.overlays import FrameMeter, draw_cursor, draw_loading, draw_loading_sign
from redmire.ui.signs import draw_tag
from redmire.ui.theme import AMBER, clamp

if TYPE_CHECKING:
    from redmire.game.presentation.terrain import TerrainPlan
    from redmire.sim.dtypes import Records
    from redmire.sim.run import Run

_PRELOADED_FOLDERS = ("ui/", "fx/", "game/", "icons/", "terrain/", "allies/")
_DEFAULT_CORPSE_ALPHA = 0.8


class Display:
    def __init__(self, ctx: moderngl.Context, app: App, seed: int) -> None:
        self._app = app
        game = self._game = app.game
        self._textures = Textures(ctx, game.library.image)
        batch = SpriteBatch(ctx)
        self._frame = Frame(ctx)
        self.canvas = Canvas(ctx, self._textures, batch)
        self.scene = Scene(ctx, self._textures, batch, game.camera, seed)
        self.inset_scene = functools.cache(lambda: InsetScene(ctx, self._textures, batch, self.scene.settings))
        self._meter = FrameMeter()
        self._group_overlay = GroupOverlay(game.online, game.machine, game.chat_line, game.hints, game.space)
        self.density = (1.0, 1.0)  # These are the pixels to a point of the window, across and down.
        self.composition = ""
        self.notice = ""  # It is drawn over every screen.
        self.text_place = Rect(0, 0, 0, 0)  # in points
        self._held_seconds = 0.0
        self._blend = 1.0
        self._showed_run = self._fades_in = False
        self._lay_ground(game.terrain.plan)
        thread = self.thread = WindowThread()
        game.terrain.on_generated.append(thread.or_later(self._lay_ground))
        game.session.on_start.append(thread.or_never(self.scene.start))
        game.session.on_jump.append(thread.or_never(self._restage))
        game.ticker.on_single_tick.append(thread.or_never(self._pass_one_tick))
        game.session.on_events.append(thread.or_never(self._absorb))
        game.machine.on_commit.append(self._on_commit)
        game.library.on_assets_changed.append(thread.or_later(lambda: self._textures.reload(game.library.has_texture)))
        game.library.on_texture_replaced.append(thread.or_later(self._textures.replace))

    def preload(self) -> Iterator[object]:
        """Load one texture each time that the iterator is advanced."""
        for folder in _PRELOADED_FOLDERS:
            yield from map(self._textures.get, self._game.library.texture_names(folder))

    def advance(self, seconds: float, real_seconds: float, part_of_step: float) -> None:
        self._meter.seconds.append(real_seconds)
        self._held_seconds = self._held_seconds + real_seconds if self._app.holding else 0
        self._apply_settings()
        ticker = self._game.ticker
        if not (self._app.holding or ticker.frozen):
            self._blend = ticker.blend(part_of_step)
            self.scene.advance(seconds * (ticker.speed if self._game.session.run_on_screen else 1))

    def catch_up(self) -> None:
        """Follow the steps that another thread has taken, as one jump in time."""
        self.thread.call_postponed()
        if run := self._game.session.run_on_screen:
            self._restage(run)

    def present(self) -> None:
        self._draw()
        self._frame.present(self._game.settings.gamma.value)

    def present_loading(self) -> None:
        """It reads nothing of the game, which may be half way from one run to the next."""
        self._begin()
        draw_loading_sign(self.canvas)
        self.canvas.flush()
        self._frame.present(self._game.settings.gamma.value)

    def capture(self) -> Image:
        self._draw()
        return self._frame.capture(self._game.settings.gamma.value)

    def _draw(self) -> None:
        game, app, canvas = self._game, self._app, self.canvas
        viewport, settings = game.viewport, game.settings
        app.follow_language()
        game.camera.viewport = viewport.pixels
        self._apply_settings()
        self._begin()
        if app.holding:
            draw_loading(canvas, self._held_seconds, "" if settings.silent_loads.on else game.library.last_loaded)
        else:
            with game.online.predicted():
                if not app.screen.covers_the_world:
                    self.scene.prepare(game.session.run_on_screen, self._blend)
                    self.scene.draw()
                if settings.debug_draw.on and (run := game.session.run_on_screen):
                    draw_debug(canvas, viewport, run.world, settings.debug_draw.whole)
                app.screen.draw(canvas)
            self._group_overlay.draw(canvas)
            draw_watched(canvas, game.inspector.watched_values())
            if darkness := self._darkness():
                canvas.fill(canvas.bounds, (0, 0, 0, darkness))
            game.toasts.draw(canvas)
            if self.notice:
                draw_tag(canvas, self.notice, canvas.bounds.center_x, canvas.bounds.bottom - 9, 13, AMBER)
        if settings.show_fps.on:
            self._meter.draw(canvas, graph=settings.show_fps.value >= 2)
        with canvas.zoomed(1 / viewport.scale):
            draw_dropdown(canvas, app.dropdown)
            self.text_place = draw_composition(canvas, self.composition)
        if viewport.pointer_seen and (app.screen.shows_cursor or app.dropdown.is_open or game.machine.paused):
            draw_cursor(canvas, *viewport.to_units(*viewport.pointer))
        canvas.flush()

    def _begin(self) -> None:
        viewport = self._game.viewport
        (width, height), (across, down) = viewport.pixels, self.density
        pixels = round(width * across), round(height * down)
        self._frame.begin(pixels)
        self.canvas.begin(pixels, viewport.scale * across)
        self._game.space.begin(self.canvas.bounds)

    def _darkness(self) -> float:
        """Besides the machine's alpha, the picture dips to black wherever one world is swapped for another."""
        machine = self._game.machine
        if machine.pending == State.QUIT:
            return 1 - clamp(machine.timeline / max(1, machine.state.limit))
        dips = machine.state.limit and (machine.pending_run is not None or self._fades_in)
        return 1 - min(machine.alpha, clamp(machine.timeline / SLIDE_MS) if dips else 1)

    def _apply_settings(self) -> None:
        settings, scene = self._game.settings, self.scene.settings
        transparency = settings.bodies_transparency.value
        scene.bodies_fade = settings.bodies_fade.value
        scene.corpse_alpha = min(1, 1 / transparency) if transparency else _DEFAULT_CORPSE_ALPHA
        scene.nearest_ground = settings.terrain_filter.value == 2
        scene.shake = settings.shake.value
        scene.blood = settings.blood.on
        scene.colour_blind, scene.flashes = settings.colour_blind.on, settings.flashes.on
        scene.resolution, scene.density = RESOLUTIONS[self._game.quality.level], self.density[1]
        self.canvas.nearest_panels = settings.nearest_panels.on

    def _lay_ground(self, plan: TerrainPlan) -> None:
        self.scene.new_ground(*plan)

    def _absorb(self, run: Run, events: Records) -> None:
        self.scene.absorb(run, self._game.online.predicted_events(events))

    def _restage(self, run: Run) -> None:
        if live := self._game.session.live:
            self.scene.restage(run, live.track.stains())
        self._blend = 1.0

    def _pass_one_tick(self) -> None:
        self.scene.advance(STEP)
        self._blend = 1.0

    def _on_commit(self, request: RunRequest | None) -> None:
        shows_run = self._game.machine.run_is_shown
        self._fades_in, self._showed_run = self._showed_run and not shows_run, shows_run
