"""A texture that can be drawn into, and that follows a changing size."""

import moderngl


class RenderTarget:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self.texture = ctx.texture((1, 1), 4)
        self.framebuffer = ctx.framebuffer(self.texture)

    def resize(self, size: tuple[int, int]) -> None:
        """Replace the texture if its size differs, which loses what was drawn."""
        if size != self.texture.size:
            self.framebuffer.release()
            self.texture.release()
            self.texture = self._ctx.texture(size, 4)
            self.texture.repeat_x = self.texture.repeat_y = False
            self.framebuffer = self._ctx.framebuffer(self.texture)
