"""The viewport's size, and the interface units that make menus look the same at any size."""

from redmire.game.settings import Settings
from redmire.render.camera import Camera

STAGE_WIDTH, STAGE_HEIGHT = 960, 720
"""Menus are laid out on a stage of this many units, centred in the viewport and as large as fits."""


class Viewport:
    def __init__(self, settings: Settings, camera: Camera) -> None:
        self._settings = settings
        self.camera = camera
        self.pointer = (settings.width.value / 2, 0.0)  # It is in the units of `pixels`.
        self.pointer_seen = False

    @property
    def pixels(self) -> tuple[int, int]:
        """The size as the system counts it. Only `Display` knows that a scaled display has more pixels."""
        return self._settings.window_size

    @property
    def scale(self) -> float:
        """The number of pixels to an interface unit."""
        width, height = self.pixels
        return min(width / STAGE_WIDTH, height / STAGE_HEIGHT)

    @property
    def zoom(self) -> float:
        """The number of interface units to a world unit."""
        return self.camera.scale / self.scale

    @property
    def size(self) -> tuple[float, float]:
        return self.to_units(*self.pixels)

    @property
    def stage_origin(self) -> tuple[float, float]:
        width, height = self.size
        return (width - STAGE_WIDTH) / 2, (height - STAGE_HEIGHT) / 2

    @property
    def stage_pointer(self) -> tuple[float, float]:
        (x, y), (left, top) = self.to_units(*self.pointer), self.stage_origin
        return x - left, y - top

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        return x / self.scale, y / self.scale

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point of the world to interface units."""
        return self.to_units(*self.camera.to_screen(float(x), float(y)))
