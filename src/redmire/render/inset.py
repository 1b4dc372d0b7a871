"""A second scene, which is drawn into a rectangle of a screen. The game's own scene is left as it is."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import moderngl

from redmire.render.camera import Camera
from redmire.render.canvas import Canvas, Rect
from redmire.render.scene.render_target import RenderTarget
from redmire.render.scene.scene import Scene
from redmire.render.scene.settings import SceneSettings
from redmire.render.sprites import SpriteBatch, View
from redmire.render.textures import Textures

if TYPE_CHECKING:
    from redmire.sim.run import Run


class _GivenCamera(Camera):
    given: View = (0, 0, 1600, 1200)

    @property
    def view(self) -> View:
        return self.given


class InsetScene:
    def __init__(self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch, settings: SceneSettings) -> None:
        self._ctx, self._settings = ctx, settings
        self._camera = _GivenCamera()
        self._target = RenderTarget(ctx)
        self.scene = Scene(ctx, textures, batch, self._camera, seed=0)

    def paint(self, canvas: Canvas, rect: Rect, run: Run, view: View, *, has_changed: bool) -> None:
        """The last picture is shown again unless the run, the view or a setting has changed."""
        settings = replace(self._settings, shake=0, density=1, resolution=1)
        size = max(1, round(rect.width * canvas.scale)), max(1, round(rect.height * canvas.scale))
        if has_changed or (settings, size, view) != (self.scene.settings, self._camera.viewport, self._camera.given):
            canvas.flush()
            self.scene.settings = settings
            self._draw(run, size, view)
        canvas.rendered(self._target.texture, rect)

    def _draw(self, run: Run, size: tuple[int, int], view: View) -> None:
        self._camera.viewport, self._camera.given = size, view
        window = self._ctx.fbo
        self._target.resize(size)
        self._target.framebuffer.use()
        try:
            self.scene.prepare(run, 1)
            self.scene.draw()
        finally:
            window.use()
