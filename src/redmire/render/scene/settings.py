"""The player's options that change how the world looks."""

from dataclasses import dataclass

from redmire.render.scene.palette import COLOUR_BLIND, USUAL, Palette


@dataclass
class SceneSettings:
    bodies_fade: float = 1.0  # This scales the half second that a corpse takes to settle. 0 stamps it at once.
    corpse_alpha: float = 0.8  # It applies to the corpses that are stamped from now on.
    nearest_ground: bool = False
    shake: float = 1.0
    blood: bool = True
    resolution: float = 1.0  # The world is drawn at this share of the framebuffer's width and height.
    density: float = 1.0  # This many of the framebuffer's pixels make one of the camera's viewport.
    colour_blind: bool = False
    flashes: bool = True

    @property
    def palette(self) -> Palette:
        return COLOUR_BLIND if self.colour_blind else USUAL
