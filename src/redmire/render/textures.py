"""Textures by id, loaded on first use and replaceable while the game runs.

Call `get` each frame and keep nothing: a reload then shows at once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PIL import Image

from redmire.resources.errors import ResourceError
from redmire.resources.images import texture_id

if TYPE_CHECKING:  # The windowless game imports this module, and may have no OpenGL.
    import moderngl

PLACEHOLDER_COLOUR = (255, 0, 255, 160)


class Textures:
    """Premultiplied, mipmapped textures. `load` reports its own failures, then raises ResourceError."""

    def __init__(self, ctx: moderngl.Context, load: Callable[[str], Image.Image]) -> None:
        self._ctx = ctx
        self._load = load
        self._loaded: dict[str, moderngl.Texture] = {}
        self._ids: dict[str, str] = {}

    def get(self, name: str) -> moderngl.Texture:
        if name not in self._ids:
            self._ids[name] = texture_id(name)
        key = self._ids[name]
        if key not in self._loaded:
            try:
                image = self._load(name)
            except ResourceError:
                image = Image.new("RGBA", (1, 1), PLACEHOLDER_COLOUR)
            self._loaded[key] = self._upload(image)
        return self._loaded[key]

    def replace(self, name: str, image: Image.Image) -> None:
        key = texture_id(name)
        if key in self._loaded:
            self._loaded[key].release()
        self._loaded[key] = self._upload(image)

    def reload(self, exists: Callable[[str], bool]) -> None:
        """Load everything again. A texture that fails keeps its old picture; one that is gone is dropped."""
        for key in list(self._loaded):
            if not exists(key):
                self._loaded.pop(key).release()
                continue
            try:
                self.replace(key, self._load(key))
            except ResourceError:
                continue

    def _upload(self, image: Image.Image) -> moderngl.Texture:
        texture = self._ctx.texture(image.size, 4, image.convert("RGBa").tobytes())
        texture.build_mipmaps()
        # Each sample reads one mip level, since trilinear filtering doubles the cost on a software renderer.
        texture.filter = (self._ctx.LINEAR_MIPMAP_NEAREST, self._ctx.LINEAR)
        texture.repeat_x = texture.repeat_y = False
        return texture
